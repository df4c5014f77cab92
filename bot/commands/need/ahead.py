"""What a goal such as the playoffs takes from here on."""

from typing import NamedTuple, Self

from bot.commands.need import answers
from bot.commands.need.target import Target
from bot.engine.context import Context
from bot.lookup import prepared
from bot.lookup.race import Race
from bot.replies import chances, wording
from bot.replies.articles import capitalised
from bot.replies.race import GOALS, about_odds
from bot.replies.reply import Button, Reply, Table
from core.playoffs.enough import Rung
from core.playoffs.odds import Odds
from core.record import Record
from core.rules.formats import Goal

LIKELY = 0.5
MOST_ROWS = 12


class Finish(NamedTuple):
    """The words for ending on some total, in the terms of the team's table."""

    final: str  # 10-7, or 92 points
    heading: str  # over a column of runs
    run: str  # what that takes from here: 4-1, or 12
    way: str  # all of that, as the subject of a sentence

    @classmethod
    def of(cls, record: Record, left: int, rung: Rung) -> Self:
        target = Target.in_the_table(rung.total, record.scheme)
        final, more = target.as_a_finish(record, record.games + left), target.more(record)
        if record.scheme.by_points:
            run = wording.number(more)
            way = f"Taking {run} more, to finish on {final}," if record.games else f"Finishing on {final}"
            return cls(final, "More", run, way)
        run = wording.rounded_record(more, left, ties=0)
        way = f"Going {run}, to finish {final}," if record.games else f"Finishing {final}"
        return cls(final, "Going", run, way)


def answer(context: Context, race: Race, record: Record, goal: Goal) -> Reply:
    asked, team = (race.history, race.season, race.cutoff, race.scenario), race.franchise
    odds = prepared.odds(context, *asked)
    proof = prepared.proofs(context, *asked, odds.maybe_settled)[team].get(goal)
    chance, left = odds.chances[team][goal], odds.games[team] - record.games
    figures: dict[str, object] = {"league": race.history.league.name, "chance": chance, "remaining": left}
    figures |= {"clinched": proof is True, "eliminated": proof is False}
    buttons = [Button("Their odds", f"odds {race.words}")]
    if len(odds.coming.rows):
        buttons.append(Button("Whom to root for", f"root {race.words}"))
    headline = _where_they_stand(race, record, left, goal, chance, proof)
    notes = about_odds(race.standing(), odds, team, simulated=proof is None)
    reply = Reply("", headline, notes=notes, buttons=buttons, figures=figures)
    if proof is not None:
        return reply

    needs = prepared.needs(context, *asked, team)
    magic_number = needs.magic_numbers[goal] if record.games else None
    figures["magic_number"] = magic_number
    figures[f"by_{record.scheme.nouns}"] = {wording.number(rung.total): rung.chances[goal] for rung in needs.rungs}
    sentences = [headline]
    lines: list[str] = []
    if left and needs.rungs:
        likely = next((rung for rung in needs.rungs if rung.chances[goal] > LIKELY), None)
        sentences.append(_what_makes_it_likely(record, left, needs.rungs, likely, goal))
        if likely and likely is not needs.rungs[0]:
            league, target = race.history.league, Target.in_the_table(likely.total, record.scheme)
            differential, lines = answers.what_a_run_takes(league, record, race.standing().norms_ahead, target, left)
            unit = f"{target.noun}s"
            figures |= {unit: target.total, f"{unit}_needed": target.more(record), "differential": differential}
        reply.table = _table(record, left, worth_showing(needs.rungs, goal), odds, team, goal)
        reply.notes = ["Odds is how likely each finish is, and Then is their chance if it comes.", *reply.notes]
    if "magic" in race.query.topics:
        sentences.insert(0, _magic(race, goal, magic_number))
    elif magic_number:
        lines.append(_magic(race, goal, magic_number))
    reply.headline, reply.lines = " ".join(sentences), lines
    return reply


def _where_they_stand(race: Race, record: Record, left: int, goal: Goal, chance: float, proof: bool | None) -> str:
    if proof is None:
        statement = f"their chance of {GOALS[goal]} is {chances.percent(chance)}"
    elif goal == "survival":
        statement = "they are safe from relegation" if proof else "they are relegated"
    elif proof:
        statement = f"they {'clinch' if race.scenario else 'have clinched'} {GOALS[goal]}"
    else:
        statement = f"they are {chances.ELIMINATED} from the race for {GOALS[goal]}"
    standing = f"at {wording.standing(record)} with {wording.count(left, 'game')} left" if record.games else ""
    sentence = ", ".join(filter(None, [standing, race.supposed.words, statement]))
    return f"{capitalised(sentence)}."


def _what_makes_it_likely(record: Record, left: int, rungs: list[Rung], likely: Rung | None, goal: Goal) -> str:
    if likely is None:
        best = rungs[-1]
        wins_out = best.total == record.points + left * record.scheme.points.win
        even = "winning out" if wins_out else Finish.of(record, left, best).final
        return f"Even {even} leaves it at {chances.percent(best.chances[goal])}, so they need help."
    finish, then = Finish.of(record, left, likely), chances.percent(likely.chances[goal])
    if likely is rungs[0]:
        return f"It is likely even at {finish.final} ({then})."
    return f"{finish.way} makes it likely ({then})."


def _magic(race: Race, goal: Goal, number: int | None) -> str:
    prize = GOALS["direct" if goal == "playoffs" and race.rules.play_in else goal]
    if number and race.season.scheme.by_points:
        return f"Their magic number for {prize} is {number}: points that they take, plus those that the rival drops."
    if number:
        return f"Their magic number for {prize} is {number}: their own wins, plus losses by the rival to beat."
    if race.scenario:
        return "I can't give a magic number in a scenario."
    return f"They have no magic number for {prize}{' yet' if race.before_opening_day else ''}."


def worth_showing(rungs: list[Rung], goal: Goal) -> list[Rung]:
    """From the last total that is hopeless to the first that is safe, the most wins first."""
    hopeless = [at for at, rung in enumerate(rungs) if rung.chances[goal] < 0.01]
    safe = [at for at, rung in enumerate(rungs) if rung.chances[goal] > 0.99]
    shown = rungs[max(hopeless, default=0) : min(safe, default=len(rungs)) + 1]
    while len(shown) > MOST_ROWS:
        nearer_certain = 0 if shown[0].chances[goal] < 1 - shown[-1].chances[goal] else -1
        del shown[nearer_certain]
    return shown[::-1]


def _table(record: Record, left: int, rungs: list[Rung], odds: Odds, team: str, goal: Goal) -> Table:
    how_often = {tally.total: tally.seasons / odds.seasons for tally in odds.by_total[team]}
    finishes = [Finish.of(record, left, rung) for rung in rungs]
    columns = {"Finish": [finish.final for finish in finishes]}
    if record.games:
        columns[finishes[0].heading] = [finish.run for finish in finishes]
    columns["Odds"] = [chances.percent(how_often.get(rung.total, 0)) for rung in rungs]
    columns["Then"] = [chances.percent(rung.chances[goal]) for rung in rungs]
    return Table.of_columns(columns)
