"""Which of two teams is better, and who would win."""

from bot.lookup.matchup import Matchup
from bot.lookup.pair import Pair
from bot.lookup.table_points import topics_in
from bot.lookup.teams import Found
from bot.replies import card, phrasing, wording
from bot.replies.articles import the
from bot.replies.orders import order_meant
from core.formulas import best_of

MEASURES = frozenset({"luck", "record", "differential", "scored", "allowed"})


def verdicts(ours: Found, theirs: Found, pair: Pair, chances: Matchup) -> list[str]:
    """Who is better, and who would win a particular game if there is one. The one that was asked comes first."""
    better = _who_is_better(ours, theirs, pair, chances)
    can_tell = chances.rated or not _too_few_games(ours, theirs)
    if not (chances.fixture or (pair.visiting and can_tell)):
        return [better]
    game = _one_game(ours, theirs, chances)
    asks_who_is_better = pair.topics & (MEASURES | {"neutral"}) or pair.says("better", "worse")
    return [better, game] if asks_who_is_better and not pair.visiting else [game, better]


def _asks_for_the_lesser(pair: Pair) -> bool:
    """As "who was worse?" and "who was unluckier?" do, and "better or worse?" does not."""
    is_low = pair.says("worse", "weaker") or bool(pair.topics & {"bad", "unlucky"})
    return is_low and not (pair.says("better", "luckier") or "strong" in pair.topics)


def _too_few_games(ours: Found, theirs: Found) -> bool:
    return min(ours.team.record.contested, theirs.team.record.contested) < ours.season.league.enough


def _named(found: Found, *, opening: bool = False) -> str:
    return the(found.team.club, found.label, opening=opening)


def _one_game(ours: Found, theirs: Found, chances: Matchup) -> str:
    """Their next meeting, or else a game at the second team's ground."""
    favored, other = (ours, theirs) if chances.in_the_game >= 0.5 else (theirs, ours)
    odds = wording.chance(max(chances.in_the_game, 1 - chances.in_the_game))
    game, draws = chances.fixture, phrasing.draws_as_half(ours.season.league)
    if game is None:
        venue = " at home" if favored is theirs else " away"
        return f"{_named(favored, opening=True)} would beat {_named(other)} in {odds} of games{venue}{draws}."
    venue = " at home" if favored.match.franchise == game.home else " away"
    if game.neutral or not ours.season.league.professional:
        venue = ""
    when = wording.when(game) or " in their next game"
    return f"{the(favored.team.club, opening=True)} are {odds} to beat {the(other.team.club)}{venue}{when}{draws}."


def _who_is_better(ours: Found, theirs: Found, pair: Pair, chances: Matchup) -> str:
    league = ours.season.league
    if _too_few_games(ours, theirs):
        too_few = "That is too few games" if ours.stretch.words else "It is too early"
        return f"{too_few} to say who is better."
    topics = topics_in(league, pair.first) | topics_in(league, pair.second)
    if "deserved" in topics:  # "who should have the better record?"
        topics = topics - {"record"} | {"expected"}
    order = order_meant(pair.first.order or pair.second.order, topics, "expected", league.scheme)
    if order.name != "expected":
        best_first = not _asks_for_the_lesser(pair)
        first, second = sorted((ours, theirs), key=lambda found: order.merit(found.team), reverse=best_first)
        had = order.phrase.format(order.figure(first.team))
        runner_up = f"{_named(second)} {order.figure(second.team)}"
        return f"{_named(first, opening=True)} had {had}{first.stretch.clause}, and {runner_up}."
    verdict = _who_would_win(ours, theirs, pair, chances)
    if _asks_for_the_lesser(pair):
        worse = theirs if chances.neutral >= 0.5 else ours
        verdict = f"The worse team: {worse.label}. {verdict}"
    if "expected" not in {*topics, pair.first.order, pair.second.order}:
        return verdict
    one, other = card.earned_record(ours.team), card.earned_record(theirs.team)
    return f"{_named(ours, opening=True)} played like {one} team, and {_named(theirs)} like {other} team. {verdict}"


def _who_would_win(ours: Found, theirs: Found, pair: Pair, chances: Matchup) -> str:
    chance, league = chances.neutral, ours.season.league
    favored, other = (ours, theirs) if chance >= 0.5 else (theirs, ours)
    odds = max(chance, 1 - chance)
    basis = f"Going by games{ours.stretch.clause}, " if ours.stretch.words else ""
    would_beat = f"{_named(favored, opening=not basis)} would beat {_named(other)}"
    ground = " on neutral ground" if pair.visiting or chances.fixture else ""
    verdict = f"{basis}{would_beat} in {wording.chance(odds)} of games{ground}{phrasing.draws_as_half(league)}"
    series = league.final_best_of
    if series == 1:
        return f"{verdict}."
    length = "seven" if series == 7 else series
    return f"{verdict}, and take {wording.chance(best_of(series, odds))} of best-of-{length}s."
