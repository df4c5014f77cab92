"""!about, whose headline answers the part of the method that was asked about."""

from itertools import pairwise

import numpy as np

from bot.engine.command import command
from bot.engine.context import Context
from bot.lookup.method import facet_of, general_matter_of, term_of
from bot.replies import wording
from bot.replies.reply import Button, Question, Reply
from core.history import History
from core.league import League
from core.playoffs.simulation import SEASONS
from core.server_league.outline import Outline
from core.team import Team

RECENT = 20  # seasons
A_LOT = 0.9  # the share of teams that have less luck
IN_SHORT = "Expected wins are those that a team's scored and allowed usually bring. Luck is its wins beyond them."
ONLY_SCORES = "Expected wins go only by what a team really scored and allowed"
BY_POINTS = (
    "A record keeps the points that its table gives for a draw or an overtime loss. Expected points allow for them at "
    "that season's rates, so getting more than the usual share counts as luck."
)
MEANINGS = {
    "clinch": "A team has clinched when no results can take a place from it, and is eliminated when none can bring it "
    "one. I say so only with a proof.",
    "games_behind": "Games behind (GB) is how many times a team must win while the leader loses, to draw level. A win "
    "or a loss alone moves it by half.",
    "magic_number": "A magic number is how many of a team's wins and its chief rival's losses, in any mix, clinch.",
    "in_hand": "A team has games in hand when it has played fewer than a rival, and so has more points still to win.",
    "wild_card": "A wild card is a playoff place for one of the best teams that got none through its division. "
    "`!standings nfl rules` says how many there are.",
    "bye": "A team with a bye skips the first round of the playoffs. In the NFL it is also each team's week off.",
    "tiebreaker": "A tiebreaker ranks teams that finish level. `!standings nfl rules` has a league's, in order.",
}
ANSWERS = {
    "simulations": f"Odds come from {SEASONS:,} simulated seasons. Each plays the games that are left by the teams' "
    "ratings, and is ranked by the league's real tiebreakers.",
    "others": "Most sites use one fixed Pythagorean exponent. Luck here goes by Pythagenpat, whose exponent grows with "
    "scoring, so the two may differ a little. A team's card shows both.",
    "xg": f"{ONLY_SCORES}: actual goals, runs or points. I have no xG, shots or play-by-play.",
    "shootout": "A shoot-out counts as one goal for its winner, as in the NHL's standings. Its loser keeps a point.",
    "overtime": f"{BY_POINTS} Outside hockey, a loss in overtime is a loss like any other.",
    "ties": "A tie is half a win in a table by W%, such as the NFL's, but in MLB it is no decision. "
    f"Hockey and soccer go by points. {BY_POINTS}",
    "playoffs": "Only regular-season games count, in every league. Playoff, play-in and preseason games are left out.",
    "schedule": f"{ONLY_SCORES}, with no allowance for opponents or venue. The ratings of `!power` allow for both.",
    "margins": f"{ONLY_SCORES}. All of it counts in full, blowouts, garbage time and empty nets too.",
    "players": f"{ONLY_SCORES}. Players, coaches and injuries count only as far as they show in the scores.",
    "deductions": "A deduction counts in the table, and neither in luck nor in expected points.",
    "fantasy": "In fantasy, luck goes by all-play and takes no exponent: a team's record had it met every other team "
    "each week. Without weekly scores, it goes by points for, weighed against the league's average.",
}


@command("about", "The method, the data and their credits", examples=["about"], section="server", quick=True)
def about(context: Context) -> Reply:
    """Where the formulas and the numbers come from, and which seasons are in the store."""
    leagues = [history.league for history in context.professional.values()]
    exponents = wording.joined(f"{league.exponent:g} in {league.name}" for league in leagues)
    covered = []
    for history in context.professional.values():
        logged = [season for season in history.played.values() if season.read_games]
        games = f"games for {wording.spans(logged)}" if logged else "no games synced"
        covered.append(f"{history.league.name}: {wording.span(list(history.played.values()))}, {games}.")
    return Reply(
        "About xwin",
        _gist(context, leagues, exponents),
        [
            "The linear formula adds a fixed step to .500 for each run, point or goal of differential. The "
            f"Pythagorean one is scored^k / (scored^k + allowed^k), where the exponent k is {exponents}. Pythagenpat, "
            "which luck goes by, is the same with an exponent that grows with the scoring in a team's games.",
            'The linear formula is from Stanley Rothman, "A New Formula to Predict a Team\'s Winning Percentage", '
            "SABR Baseball Research Journal, Fall 2014. The Pythagorean one is Bill James's.",
            "",
            *covered,
            "",
            "The information used here was obtained free of charge from and is copyrighted by Retrosheet. "
            "Interested parties may contact Retrosheet at www.retrosheet.org.",
            "The information used herein was obtained free of charge from and is copyrighted by the Hockey Databank "
            "project. For more information about the Hockey Databank project please visit "
            "http://sports.groups.yahoo.com/group/hockey-databank",
            "England's tables are modified from the Fjelstul English Football Database, © 2024 Joshua C. Fjelstul, "
            "Ph.D., CC BY-SA 4.0.",
        ],
        notes=[
            "Also from: the Lahman Baseball Database (SABR, CC BY-SA 3.0); MLB Advanced Media; nflverse (CC BY 4.0); "
            "FiveThirtyEight (MIT, CC BY 4.0) and Neil Paine; sportsdataverse (CC BY 4.0) and ESPN; "
            "Basketball-Reference; NBA.com; NHL.com; WNBA.com; openfootball (CC0); engsoccerdata; football-data.co.uk."
        ],
    )


def _gist(context: Context, leagues: list[League], exponents: str) -> str:
    asked = context.text.lower()
    if term := term_of(asked):
        return MEANINGS[term]
    facet = facet_of(asked)
    own = [league for league in context.state.leagues.values() if league.name.lower().removesuffix(" league") in asked]
    is_of_fantasy = "fantasy" in asked or any(league.fantasy for league in own)
    if is_of_fantasy and general_matter_of(asked) == "lasting":
        raise Question(
            "I don't measure whether luck lasts in a fantasy league. A team's history has its luck in each season.",
            [Button("In professional leagues", "about does luck carry over")],
        )
    if facet in (None, "exponent") and is_of_fantasy:
        facet = "fantasy"
    if facet is None:
        return _in_general(context, general_matter_of(asked))
    if facet != "exponent":
        return ANSWERS[facet]
    others = [f"{each:g} in {league.name}" for league in leagues for each in league.other_exponents]
    same = "The formula is the same in every league, but its exponent is not. " if "formula" in asked else ""
    return (
        f"{same}The Pythagorean exponent is {exponents}. Cards also show {wording.joined(others)}, which many sites "
        "use. Luck goes by none of these, but by Pythagenpat, whose exponent grows with scoring."
    )


def _in_general(context: Context, matter: str | None) -> str:
    histories = context.professional.values()
    if matter == "own_seasons" and context.outlines:
        return f"I have {wording.joined(map(_seasons_kept, context.outlines.values()))}."
    if matter in ("coverage", "own_seasons"):
        spans = (f"{each.league.name} from {next(iter(each.played.values())).label}" for each in histories)
        return f"{IN_SHORT} It has constants of its own for {wording.joined(spans)}, and for a server's leagues."
    if matter == "a_lot":
        amounts = wording.joined(map(_a_lot, histories))
        return f"In a season, only one team in ten has more luck, good or bad, than {amounts}."
    if matter == "lasting":
        return _whether_luck_lasts({each.league.name: _share_that_fell(each) for each in histories})
    if matter == "predicting":
        context.state.leave_event_loop()
        return _which_predicts_better({each.league.name: _links_to_next_season(each) for each in histories})
    if matter == "by_league":
        ranked = sorted(((np.mean(_luck_a_game(each)), each.league.name) for each in histories), reverse=True)
        told = wording.joined(f"{share:.1%} in {name}" for share, name in ranked)
        return f"Luck counts most in {ranked[0][1]}. As a share of its games, a team's luck averages {told}."
    if matter == "points":
        return (
            "Expected points (xPts) are the table points that a team's goals for and against usually bring, at that "
            "season's rates of draws or overtime. Luck is its points beyond them."
        )
    if matter == "origin":
        return "Bill James made the Pythagorean formula. The linear one is Stanley Rothman's, from 2014."
    if matter == "sources":
        return "The games come from public feeds, which are credited below. `!status` says how fresh they are."
    if matter == "price":
        leagues = (each.league for each in histories)
        prices = (f"{1 / (each.slope * each.slope_length):.1f} {each.unit} in {each.name}" for each in leagues)
        return f"By the linear formula, one more win takes {wording.joined(prices)}."
    return f"{IN_SHORT} Expected W% is scored^k / (scored^k + allowed^k), where k grows with the scoring."


def _seasons_kept(league: Outline) -> str:
    first, last = league.labels[0], league.labels[-1]
    return f"{league.name} for {first}" if first == last else f"{league.name} from {first} to {last}"


def _recent_teams(history: History) -> list[Team]:
    return [team for season in history.finished[-RECENT:] for team in season.ranked]


def _luck_a_game(history: History) -> list[float]:
    """Of each recent team, in wins, whether it was good or bad."""
    return [abs(team.luck_a_game) for team in _recent_teams(history)]


def _a_lot(history: History) -> str:
    luck = [abs(team.luck) for team in _recent_teams(history)]
    return f"{np.quantile(luck, A_LOT):.1f} {history.league.scheme.nouns} in {history.league.name}"


def _share_that_fell(history: History) -> float | None:
    luck = np.quantile(_luck_a_game(history), A_LOT)
    after = history.next_seasons.after(float(luck))
    return after.fell if after else None


def _whether_luck_lasts(shares: dict[str, float | None]) -> str:
    told = wording.joined(f"{share:.0%} in {name}" for name, share in shares.items() if share is not None)
    untold = [name for name, share in shares.items() if share is None]
    too_few = f" I have too few such teams in {wording.joined(untold)}." if untold else ""
    return f"Luck seldom lasts. Of teams with a lot of it, these did worse the next season: {told}.{too_few}"


def _which_predicts_better(links: dict[str, tuple[float, float]]) -> str:
    ahead = sum(expected > real for expected, real in links.values())
    told = wording.joined(f"{expected:.2f} to {real:.2f} in {name}" for name, (expected, real) in links.items())
    return (
        f"Expected W% foretells the next season better than the record does in {ahead} of {len(links)} leagues. "
        f"Over the last {RECENT} seasons, their correlations with it were {told}."
    )


def _links_to_next_season(history: History) -> tuple[float, float]:
    """How the next season's results correlate with expected W%, and with the record."""
    figures = [
        (later.teams[team.club.franchise].record.share, team.earned, team.record.share)
        for earlier, later in pairwise(history.finished[-RECENT:])
        for team in earlier.ranked
        if team.club.franchise in later.teams
    ]
    _, expected, real = np.atleast_2d(np.corrcoef(figures, rowvar=False))[0]
    return expected, real
