"""Putting fixtures into a league's latest season: a round robin, or games as typed."""

import math
from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta

from bot.commands.league import doubts, telling
from bot.commands.league.choosing import KEY, WHICH, all_leagues, is_set_apart, league_and_rest, named_first, unnamed
from bot.commands.league.entering import check_kept_as_games, check_new_names, save, split_anyway
from bot.engine.command import Option, command
from bot.engine.context import Context
from bot.parsing.fixtures import has_fixture, read_fixtures
from bot.parsing.schedule_wish import Wish, read_wish
from bot.replies import wording
from bot.replies.reply import Button, Question, Reply
from core.errors import Refusal
from core.game import Game, Stage, game_day
from core.server_league.limits import MAX_GAMES, MAX_LENGTH, MAX_TEAMS, MAX_WEEK, check_count
from core.server_league.round_robin import Round, rounds_to_add
from data.servers.scorebook import Scorebook
from data.spreadsheets.names import why_no_team

EXAMPLE = "`!league schedule Sharks, Jets, Owls, Cats`"


@command(
    "league schedule",
    "Make a round robin, or add fixtures",
    examples=["league schedule Sharks, Jets, Owls, Cats twice", "league schedule Jets at Sharks week 9"],
    options=[WHICH, Option("games", "Sharks, Jets, Owls twice from May 8; or Sharks v Jets May 8")],
    section="league",
    access="scorekeeper",
    aliases=["league fixture"],
)
def schedule(context: Context) -> Reply:
    """List the teams, or none for the league's own. Add `twice` or `10 weeks`, and `from May 8` or `every 2 weeks`.
    Games that are there already stay and count as meetings; `replace` redraws the fixtures. Or type fixtures, one to a
    line, with the home side first: `Sharks v Jets May 8`. `!league edit` moves one and `!league remove` removes it."""
    today = game_day(context.request.now)
    book, typed = _book_and_rest(context, today)
    check_kept_as_games(book)
    text, insists = split_anyway(typed)
    if has_fixture(text, book.teams):
        return _add_fixtures(context, book, text, today, insists)
    if book.captain:
        raise Refusal(f"This is a log of {book.captain}'s games. Type its fixtures: `!league schedule at Jets May 8`.")
    wish = read_wish(text, book.teams, today)
    again = f"league schedule {book.league.key}"
    check_new_names(book, wish.teams)
    if not insists and (found := list(doubts.about_list(wish.teams, book))):
        raise doubts.ask_about(found, again, text)
    teams = wish.teams or book.latest_teams()
    if len(teams) < 2:
        raise _too_few(teams, again, text)
    return _draw_up(context, book, wish._replace(teams=tuple(teams)), today, f"{again} {text}".strip())


def _book_and_rest(context: Context, today: date) -> tuple[Scorebook, str]:
    """The league's name may also be its first team's, or begin it."""
    text = context.text.strip()
    named, _ = named_first(context, text)
    if len(all_leagues(context)) > 1 and not named and not KEY.match(text):
        games, _ = split_anyway(text)
        return Scorebook(context.db, unnamed(context, _teams_in(games, today))), text
    league, rest = league_and_rest(context)
    book = Scorebook(context.db, league)
    if rest and not is_set_apart(league, text):
        long_names = tuple(team.casefold() for team in book.teams if len(team) >= len(league.name))
        if text.casefold().startswith(long_names) and not rest.casefold().startswith(long_names):
            return book, text
    return book, rest


def _teams_in(text: str, today: date) -> Sequence[str]:
    if has_fixture(text):
        return [team for typed in read_fixtures(text, (), today) for team in typed.game.teams]
    return read_wish(text, (), today).teams


def _too_few(teams: Sequence[str], again: str, text: str) -> Refusal:
    if teams and " " in teams[0]:
        with_commas = text.replace(teams[0], ", ".join(teams[0].split()))
        button = Button("Each word is a team", f"{again} {with_commas}")
        return Question(f"Put commas between the teams: {EXAMPLE}.", [button])
    return Refusal(f"A round robin takes two teams or more. List them: {EXAMPLE}.")


def _add_fixtures(context: Context, book: Scorebook, text: str, today: date, insists: bool) -> Reply:
    games = [typed.as_stored for typed in read_fixtures(text, book.teams, today, book.captain)]
    names = [team for game in games for team in game.teams if team not in book.teams]
    if placeholder := next(filter(why_no_team, names), None):
        raise Refusal(f"{wording.quoted(placeholder)} is no team. Leave a game out until both of its teams are known.")
    check_new_names(book, names)
    if not insists and (found := [*doubts.about_names(games, book), *doubts.about_fixtures(games, book)]):
        raise doubts.ask_about(found, f"league schedule {book.league.key}", text)
    added = [f"#{game.number} {telling.in_full(game)}" for game in map(book.write, games)]
    return save(context, book, [*telling.listed("Scheduled", "fixture", added), *telling.newcomers(book.newcomers)])


def _draw_up(context: Context, book: Scorebook, wish: Wish, today: date, again: str) -> Reply:
    """`again` is the command that asked for it."""
    teams = set(wish.teams)
    regular = [game for game in book.games() if game.stage is Stage.REGULAR]
    among = [game for game in regular if teams.issuperset(game.teams)]
    fixtures = [game for game in among if not game.played]
    dropped = fixtures if wish.replace else []
    for game in dropped:
        book.remove(game)
    gone = {game.number for game in dropped}
    kept = [game for game in among if game.number not in gone]
    busy = [game for game in regular if game.number not in gone and not teams.isdisjoint(game.teams)]

    first_week = wish.first_week or _weeks_taken(busy, teams) + 1
    rounds = _rounds(wish, kept, first_week)
    redraw = [Button("Redraw the fixtures", f"{again} replace")] if fixtures and not dropped else []
    if not rounds:
        raise _nothing_to_add(wish, kept, again, redraw)
    added = _fixtures(rounds, first_week, wish.opening_day(today), timedelta(wish.interval or 7))
    most = _most_games([*busy, *added], teams)
    check_count("games a team in a season", most, MAX_LENGTH)
    book.add_all(added)

    lines = telling.round_robin(wish.teams, added, kept, len(dropped))
    if book.season.length not in (None, most):
        lines.append(f"The season is set to {book.season.length} games a team: `!league length {most}` fits this.")
    return save(context, book, [*lines, *telling.newcomers(book.newcomers)], redraw)


def _weeks_taken(games: Sequence[Game], teams: set[str]) -> int:
    """Games that have no week are taken to have filled one each."""
    return max((game.week for game in games), default=0) or _most_games(games, teams)


def _most_games(games: Sequence[Game], teams: set[str]) -> int:
    """The most that any one of those teams has."""
    counts = Counter(team for game in games for team in game.teams if team in teams)
    return max(counts.values(), default=0)


def _rounds(wish: Wish, kept: Sequence[Game], first_week: int) -> list[Round]:
    """A number of weeks is the whole season's, unless the first of them is given too."""
    count = len(wish.teams)
    check_count("teams", count, MAX_TEAMS)
    legs = wish.legs or 1
    weeks_left = None
    if wish.weeks:
        weeks_left = wish.weeks if wish.first_week else max(wish.weeks - first_week + 1, 0)
        weeks_a_leg = count - 1 + count % 2
        legs = wish.legs or math.ceil(wish.weeks / weeks_a_leg)
    size = wish.weeks * (count // 2) if wish.weeks and not wish.legs else legs * math.comb(count, 2)
    check_count("games", size, MAX_GAMES)  # before the work of drawing them up
    rounds = rounds_to_add(wish.teams, legs, kept)[:weeks_left]
    check_count("weeks", first_week + len(rounds) - 1, MAX_WEEK)
    return rounds


def _fixtures(rounds: Sequence[Round], first_week: int, opening: date | None, interval: timedelta) -> list[Game]:
    if opening and (date.max - opening) / interval < len(rounds):
        raise Refusal("That schedule would run off the calendar. Put its rounds closer together.")
    fixtures = []
    for index, pairings in enumerate(rounds):
        day = opening + interval * index if opening else None
        week = first_week + index
        fixtures += [
            Game(home, away, home_score=math.nan, away_score=math.nan, result=math.nan, day=day, week=week)
            for home, away in pairings
        ]
    return fixtures


def _nothing_to_add(wish: Wish, kept: Sequence[Game], again: str, redraw: list[Button]) -> Question:
    if not kept:
        return Question(
            "These teams' games against others fill those weeks. Nothing was changed; ask for more.", redraw
        )
    have = f"These {len(wish.teams)} teams have that schedule already: {telling.tally(kept)}. Nothing was changed."
    advice = ["`replace` redraws the fixtures."] if redraw else []
    if wish.legs or wish.weeks:
        return Question(" ".join([have, *advice]), redraw)
    advice.append("`twice` adds return games, and `!league season` starts afresh.")
    return Question(" ".join([have, *advice]), [Button("Add return games", f"{again} twice"), *redraw])
