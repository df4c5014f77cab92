"""What a total takes: for any team, in hindsight, and from here on."""

from bot.commands.need.target import Target, whole_above
from bot.parsing.query import Query
from bot.replies import footnotes, phrasing, wording
from bot.replies.reply import Reply
from core.article import published_formulas
from core.forecast.points import in_table_terms
from core.forecast.projection import Projection
from core.formulas import linear, linear_differential, pythagorean_differential
from core.history import History
from core.league import League
from core.norms import Norms
from core.record import Record
from core.scheme import Scheme
from core.season import Season

# The results short of a win that bring points, by their letter in a record: as one, and as several.
LESSER_RESULTS = {"D": ("draw", "draws"), "T": ("tie", "ties"), "OTL": ("overtime loss", "overtime losses")}


def for_any_team(history: History, season: Season, games: int, target: Target, query: Query) -> Reply:
    league = history.league
    pct = target.pct_for(target.total, games, season.norms_ahead)
    differential = linear_differential(league, pct, games)
    figures = target.figures(league) | {"games": games, "differential": differential}
    gap = f"{wording.signed(differential)} {league.unit}{phrasing.baseline(league)}"
    a_game = wording.signed(differential / games, 2)
    if target.scheme.by_points:
        goal, rates = str(target), f"{target.total / games:.2f} {target.noun}s a game, and {a_game} {league.unit}"
    else:
        goal = wording.pct(pct) if query.wins is None else str(target)
        rates = f"{wording.pct(pct)}, and {a_game}"
    sentences = [
        f"A differential of {gap} gives an even chance of {goal}.",
        f"That is {rates} a game, by the linear formula.",
    ]
    if season.scoring and "Pythagorean" in published_formulas(league):
        other = pythagorean_differential(pct, 2 * season.scoring * games, league.exponent)
        figures["pythagorean_differential"] = other
        level = f"{season.label} scoring ({season.scoring:.1f} {league.unit} a game)"
        sentences.append(f"Pythagorean asks for {wording.signed(other)} at {level}.")
    notes = []
    if odds := history.playoff_bar:
        since = league.label(league.playoff_formats[-1].since)
        figures["playoff_chance"] = odds.chance(pct)
        if query.wins is None and query.pct is None and query.points is None:
            sentences.insert(0, f"Since {since}, about {target} has made the playoffs half the time.")
            notes.append("That is history's bar, not this season's race.")
        else:
            often = f"{target} makes the playoffs {wording.chance(odds.chance(pct))} of the time"
            comes_first = query.endings or query.says("enough")
            sentences.insert(0 if comes_first else len(sentences), f"{often}, going by {since} onward.")
    notes += footnotes.about_league(history)
    title = f"{target} in {games} games · {league.name}"
    return Reply(title, sentences[0], sentences[1:], notes=notes, figures=figures)


def in_hindsight(league: League, record: Record, norms: Norms, target: Target) -> Reply:
    """The differential that the target took in a season that is over, and how theirs compares."""
    counted = target.counting(record)
    to_earn = target.total - counted.extra_points - counted.unscored_points
    needed = target.differential_for(league, to_earn, record.contested, norms)
    gap, theirs = needed - record.differential, wording.signed(record.differential, 0)
    headline = f"An even chance of {target} takes {wording.signed(needed)}"
    if gap > 0:
        headline += f". That is {gap:.1f} {league.unit} better than their {theirs}, {phrasing.ways_to_gain(league)}."
    else:
        headline += f", and their {theirs} had {-gap:.1f} {league.unit} to spare."
    expected = norms.points_at(counted, linear(league, record.differential, record.contested))
    really = f"had {wording.table_points(record)}" if target.noun == "point" else f"won {record.wins}"
    baseline = f"By the linear formula their {theirs} was worth {expected:.1f} {target.noun}s; they really {really}."
    figures = target.figures(league) | {"differential": needed, "change": gap, f"expected_{target.noun}s": expected}
    return Reply(str(target), headline, [baseline], figures=figures)


def from_here(
    league: League, record: Record, norms: Norms, target: Target, left: int, projection: Projection | None
) -> Reply:
    """Without a projection, only the record is known, and so neither their chance nor their pace."""
    counted, worth, more = target.counting(record), target.scheme.points, target.more(record)
    figures = target.figures(league) | {"remaining": left, f"{target.noun}s_needed": max(more, 0)}
    their_chance = ""
    if projection:
        chance = in_table_terms(projection, counted, norms).chance(target.total)
        figures["chance"] = chance
        their_chance = f" Their chance is {wording.chance(chance)}."
    standing = f"{wording.standing(record)} with {wording.count(left, 'game')} left"
    lines: list[str] = []
    if more <= 0:
        headline = f"They have reached {target}: they are {standing}."
    elif more > left * worth.win:
        most = wording.number(counted.points + left * worth.win)
        headline = f"{target} is out of reach: at {standing}, {most} is the most."
    elif more <= left * worth.loss:
        headline = f"They are sure of {target}, even if they lose out: they are {standing}."
    else:
        run = f"need {wording.number(more)} more" if target.scheme.by_points else f"must go {more}-{left - more}"
        headline = f"At {standing}, they {run} to reach {target}.{their_chance}"
        figures["differential"], lines = what_a_run_takes(league, record, norms, target, left, pace=bool(projection))
    return Reply(str(target), headline, lines, figures=figures)


def what_a_run_takes(
    league: League, record: Record, norms: Norms, target: Target, left: int, *, pace: bool = True
) -> tuple[float, list[str]]:
    """The differential that reaches the target in the games left, and sentences that say it."""
    more = target.more(record)
    needed = target.differential_for(league, more, left, norms)
    if target.scheme.by_points:
        run = f"{target.amount(more)} from {wording.count(left, 'game')}"
    else:
        run = f"Winning {more} of the last {left}" if record.games else f"Winning {more} of {left}"
    takes = f"{run} usually takes {wording.signed(needed)} {league.unit}, or {wording.signed(needed / left, 2)} a game."
    if pace and record.contested:
        takes += f" So far they are at {wording.signed(record.differential / record.contested, 2)}."
    ways = [f"They get there with {_ways(record.scheme, more, left)}."] if target.noun == "point" else []
    return needed, [*ways, takes]


def _ways(scheme: Scheme, more: float, left: int) -> str:
    """The fewest wins that are enough alone, or one fewer with the lesser results that make up for it."""
    points = scheme.points
    beyond_losses = more - left * points.loss
    wins = whole_above(beyond_losses / points.swing)
    alone = wording.count(wins, "win")
    letter = next((letter for letter in LESSER_RESULTS if letter in scheme.order.split("-")), None)
    gain = (points.worths.overtime_loss if letter == "OTL" else points.tie) - points.loss
    if letter is None or not gain:
        return alone
    fewer = wins - 1
    lesser = whole_above((beyond_losses - fewer * points.swing) / gain)
    if fewer + lesser > left:
        return alone
    one, several = LESSER_RESULTS[letter]
    instead = f"{lesser} {one if lesser == 1 else several}"
    return f"{alone}, or {fewer} and {instead}" if fewer else f"{alone}, or {instead}"
