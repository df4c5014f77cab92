from bot.commands.compare import head_to_head, several
from bot.commands.compare.table import record_figures, side_by_side
from bot.commands.compare.verdicts import verdicts
from bot.engine.command import Option, command
from bot.engine.context import Context
from bot.lookup.cues import Cues
from bot.lookup.matchup import matchup
from bot.lookup.pair import Pair, find_pair, read_pair
from bot.lookup.sides import sides_of
from bot.lookup.stretch import no_games
from bot.lookup.teams import Found
from bot.parsing.query import SPLITS, TEAM_SEASON
from bot.parsing.scan import scan
from bot.replies import footnotes
from bot.replies.orders import key_to
from bot.replies.reply import Button, Question, Reply, RestsOn
from bot.replies.rows import team_rows
from core.formulas import best_of
from core.meetings import Meetings, meetings
from core.season import Season

PARTS = TEAM_SEASON | SPLITS | {"range", "ending", "odds", "order"}
BY_RATINGS = "The chances come from the ratings of `!power`, which allow for opponents and for last season."
QUICK_SEASONS = 30  # whose games the event loop has time to search for two teams' meetings


@command(
    "compare",
    "Two teams side by side, and who would win",
    examples=["compare NYY 2013 vs BOS 2013", "compare 96 bulls vs 2017 warriors", "compare Mets 1969 vs 1986"],
    options=[
        Option("first", "A team and its season", "teams", required=True),
        Option("second", "Another of the same league", "teams", "vs {}", required=True),
    ],
    aliases=["comparison", "h2h"],
    quick=True,
)
def compare(context: Context) -> Reply:
    """Any two team-seasons of one league, with their meetings in a season, a range or `all time`. `Texans at
    Packers` allows for the venue. Two teams of a running season get the chance that `!games` gives. Any others go by
    expected W% and log5, which takes each team as good as it was against its own era. Three or more are put in
    order."""
    scanned = scan(context.text, context.names)
    if len(sides := sides_of(Cues(scanned))) > 2:
        return several.in_order(context, scanned, sides)
    pair = read_pair(context, PARTS)
    both = find_pair(context, pair)
    ours, theirs = both
    history, league = ours.match.history, ours.season.league
    _check_is_of_no_season_to_come(pair, ours)
    chances = matchup(context, pair, ours, theirs)
    figures: dict[str, object] = {"league": league.name, "game": chances.in_the_game, "neutral": chances.neutral}
    if league.final_best_of == 7:
        figures["best_of_seven"] = best_of(7, chances.neutral)
    sentences = verdicts(ours, theirs, pair, chances)

    shared = head_to_head.shared_seasons(ours, theirs)
    logged = [season for season in shared if season.read_games]
    if len(logged) > QUICK_SEASONS:
        context.state.leave_event_loop()
    unknown_playoffs = []
    if logged:
        met = meetings(logged, ours.match.franchise, theirs.match.franchise)
        figures |= {"meetings": record_figures(met.regular), "playoff_meetings": record_figures(met.playoffs)}
        sentences = _with_meetings(sentences, pair, ours, theirs, met, logged)
        unknown_playoffs = head_to_head.unknown_playoffs(ours, met, logged)
        if unknown_playoffs and pair.has_an_ending:
            sentences = [*unknown_playoffs, *sentences]
    elif shared and head_to_head.is_asked_for(pair, ours, theirs):
        raise no_games(context, history, shared, pair.first._replace(phrases=pair.first.phrases + pair.second.phrases))

    table = side_by_side(both)
    suffixes = dict.fromkeys(found.stretch.suffix for found in both)
    notes: list[str] = []
    for found in both:
        notes += [*footnotes.about_games(found.season, found.match.franchise), *found.notes]
    seasons = [*ours.rests_on.seasons, *theirs.rests_on.seasons]
    return Reply(
        f"{ours.label} {'at' if pair.visiting else 'vs'} {theirs.label}{''.join(suffixes)}",
        sentences[0],
        sentences[1:],
        table,
        notes=[
            *key_to([name for name, *_ in table.rows], league.scheme),
            *([BY_RATINGS] if chances.rated else []),
            *dict.fromkeys(notes),
            *(note for note in unknown_playoffs if note not in sentences),
            *footnotes.about_league(history),
        ],
        buttons=[*(Button(found.match.label, f"xwin {found.match.words}") for found in both), *ours.others],
        figures=figures,
        rows=team_rows(league, [ours.team, theirs.team]),
        rests_on=RestsOn(history, seasons, present=ours.rests_on.present or theirs.rests_on.present),
    )


def _check_is_of_no_season_to_come(pair: Pair, ours: Found) -> None:
    of_one_game = pair.says("win", "who wins", "beat") or (pair.says("prediction") and not pair.says("season"))
    if "future" in pair.topics and not ours.season.running and not of_one_game:
        message = "I can't compare two teams' seasons to come. `!project` has each team's."
        raise Question(message, [Button("Projection", f"project {ours.season.league.key}")])


def _with_meetings(
    sentences: list[str], pair: Pair, ours: Found, theirs: Found, met: Meetings, seasons: list[Season]
) -> list[str]:
    """Their record against each other goes before the verdict, beside it or after it, by how plainly it was asked."""
    record, *last_game = head_to_head.sentences(ours, theirs, met, seasons)
    verdict, *rest = sentences
    if head_to_head.is_asked_for(pair, ours, theirs):
        may_ask_either = "meetings" not in pair.topics and not pair.has_an_ending
        also = [verdict] if may_ask_either else head_to_head.in_all_seasons(pair, ours, theirs)
        return [" ".join([record, *also]), *last_game]
    if pair.first.names_a_season and not pair.topics and met.last:  # a bare "vs" may ask for either
        return [f"{verdict} {record}", *rest, *last_game]
    return [*sentences, record]
