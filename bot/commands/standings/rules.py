"""How a season's playoff places are handed out, and how its ties are broken."""

from bot.lookup.scope import Scope
from bot.replies import wording
from bot.replies.race import no_playoff_places, rules_known
from bot.replies.reply import Button, Reply
from bot.replies.steps import step_name
from core.errors import Refusal
from core.league import League
from core.playoffs.finishes import byes, field_size
from core.rules.formats import Ladder, PlayoffFormat
from core.season import Season


def the_rules(scope: Scope) -> Reply:
    season, league = scope.seasons[-1], scope.history.league
    rules = league.race_rules(season.year)
    if rules is None:
        raise Refusal(
            f"I know the {league.name} {rules_known(league)}." if league.professional else no_playoff_places(league)
        )
    places, ties = _places(season, rules), _ties(league, rules)
    headline, *lines = [*ties, places] if "tiebreak" in scope.query.topics else [places, *ties]
    return Reply(
        f"The rules · {season.label} {league.name}",
        headline,
        lines,
        buttons=[Button("As it stands", f"standings {scope.words} playoff picture")],
        figures={"league": league.name},
    )


def _places(season: Season, rules: PlayoffFormat) -> str:
    clubs = [team.club for team in season.teams.values()]
    if rules.relegated:
        return f"There are no playoffs: the top club is champion, and the last {rules.relegated} go down."
    conferences = sorted({club.conference for club in clubs})
    each = field_size(season, rules)
    by_division = rules.by_division * len({club.group for club in clubs}) // len(conferences)
    field = f"{rules.places} of the {len(clubs)} teams make the playoffs"
    sentences = [
        f"{field}, {each} each from the {wording.joined(conferences, 'and the')}." if conferences[1:] else f"{field}."
    ]
    if by_division:
        first = "division winners" if rules.by_division == 1 else f"teams in the top {rules.by_division} of a division"
        others = (
            f", and {wording.count(each - by_division, 'wild card')} for the best of the rest"
            if each > by_division
            else ""
        )
        sentences.append(f"That is the {by_division} {first}{others}.")
    elif play_in := rules.play_in:
        low, high = wording.ordinal(play_in.direct + 1), wording.ordinal(play_in.entrants)
        sentences.append(f"The top {play_in.direct} are in, and {low} to {high} may meet in a play-in for the rest.")
    else:
        sentences.append(f"They are the best by {'points' if season.scheme.by_points else 'record'}.")
    if resting := byes(season, rules):
        sentences.append("The top seed has a bye." if resting == 1 else f"The top {resting} seeds have a bye.")
    return " ".join(sentences)


def _ties(league: League, rules: PlayoffFormat) -> list[str]:
    def steps(ladder: Ladder) -> str:
        named = (step_name(step, league) for step in ladder.steps(teams=2) if step != "games_over_500")
        return ", then ".join(dict.fromkeys(named))

    in_a_division, elsewhere = steps(rules.division_ties), steps(rules.conference_ties)
    if in_a_division == elsewhere or not rules.by_division:
        return [f"Two level teams are parted by {elsewhere}."]
    return [f"Two level teams of one division are parted by {in_a_division}.", f"Any other two go by {elsewhere}."]
