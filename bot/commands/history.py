import math

from bot.engine.command import TEAM, YEARS, command
from bot.engine.context import Context
from bot.lookup.seasons import seasons_meant
from bot.lookup.teams import find_team, season_words
from bot.parsing.parse import parse
from bot.replies import footnotes, wording
from bot.replies.reply import Button, Chart, Label, Reply, Series, Table
from bot.replies.rows import team_rows


@command(
    "history",
    "A chart of a franchise's record and what it earned",
    examples=["history Cubs", "history Patriots 2000-2019"],
    options=[TEAM, YEARS],
)
def history(context: Context) -> Reply:
    """Actual and expected W% over the years, with the franchise's best, luckiest and unluckiest seasons."""
    query = parse(context.text, context.names, ("season", "range"))
    years = query.said.get("season", "")
    found = find_team(context, query, lambda match: f"history {match.handle} {years}", whole=True)
    all_seasons, club = found.match.history, found.team.club
    league, teams = all_seasons.league, all_seasons.franchises[club.franchise]
    if "season" in query.said:
        teams = {s.year: teams[s.year] for s in seasons_meant(all_seasons, query, ranges=True) if s.year in teams}

    done = [team for team in teams.values() if not all_seasons.seasons[team.season].running] or list(teams.values())
    picks = {
        "Best": max(done, key=lambda team: team.earned),
        "Luckiest": max(done, key=lambda team: team.luck),
        "Unluckiest": min(done, key=lambda team: team.luck),
    }
    labels = {year: all_seasons.seasons[year].label for year in teams}
    luck = sum(team.luck for team in teams.values())
    title = f"{club.name}, {wording.span([all_seasons.seasons[year] for year in teams])}"
    gap = (
        f"{wording.count(abs(luck), 'game', digits=0)} {'more' if luck > 0 else 'fewer'} than"
        if round(luck)
        else "what"
    )
    best = labels[picks["Best"].season]
    headline = f"In {wording.count(len(teams), 'season')} they won {gap} they earned. Their best was {best}."
    xs = range(min(teams), max(teams) + 1)
    chart = Chart(
        title,
        "Season",
        "Winning percentage",
        f"Line chart of actual and expected winning percentage for the {title}. {headline}",
        [
            Series("Actual", xs, [teams[year].record.pct if year in teams else math.nan for year in xs]),
            Series("Expected", xs, [teams[year].earned if year in teams else math.nan for year in xs]),
        ],
        [
            Label(f"{name} {labels[team.season]}", team.season, team.record.pct)
            for name, team in picks.items()
            if xs[1:]
        ],
        between=True,
    )
    cells = [(name, labels[t.season], str(t.record), wording.signed(t.luck)) for name, t in picks.items()]
    return Reply(
        f"{title} · {league.name}",
        headline,
        table=Table(("", "", "W-L", "Luck"), cells, left=2),
        notes=footnotes.about_league(all_seasons),
        buttons=[
            *(Button(name, f"xwin {found.match.handle} {season_words(team.season)}") for name, team in picks.items()),
            *found.others,
        ],
        chart=chart,
        csv=query.download(title, team_rows(league, teams.values())),
        figures={"league": league.name, "luck": luck} | {name.lower(): team.season for name, team in picks.items()},
        rows=team_rows(league, teams.values()),
        rests_on=found.rests_on._replace(seasons=[all_seasons.seasons[year] for year in teams]),
    )
