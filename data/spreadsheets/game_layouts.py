"""The layouts that a table of games might have. Each is only a candidate until the file has been read by it."""

from dataclasses import replace
from itertools import combinations, product

from core.errors import Refusal
from data.spreadsheets import cells, headings, remarks
from data.spreadsheets.finder import Finder, names_first
from data.spreadsheets.layout import Layout
from data.spreadsheets.roles import ALL_SIDES, EITHER_WAY, HOME_AWAY, TEAM_OPPONENT, Role, Sides
from data.spreadsheets.table import Column

Pair = tuple[Column, Column]

MOST = 12  # columns that are tried for one role
_SCORE_LIKE = f".*(?:score|result|final|total|run|{headings.GOALS}|{headings.POINTS}).*"
_DETAILS = (Role.RESULT, Role.VENUE, Role.NEUTRAL, Role.STATUS, Role.FORFEIT, Role.OVERTIME, Role.NOTES)


def game_layouts(finder: Finder) -> list[Layout]:
    when = finder.details(Role.STAGE, Role.CONSOLATION, Role.SEASON, Role.YEAR, Role.DATE, Role.WEEK)
    finder = finder.without(when)
    possible = _possible_sides(finder)
    teams = _teams(finder, possible)
    if not teams or not teams.sides:
        lone = sum(column.holds(_is_team) for column in finder.free) <= 1 and possible == list(ALL_SIDES)
        sides = TEAM_OPPONENT if lone else EITHER_WAY if EITHER_WAY in possible else possible[0]
        roles = sides[1:] if lone else sides
        return [Layout(sides, {}, missing=tuple(role for role in roles if not finder.chosen.get(role)) or sides)]
    sides = teams.sides
    if teams.missing:
        return [teams]
    finder = finder.without(teams.columns)
    layouts = [teams.adding(scores) for scores in _scores(finder, sides, teams)]
    if not layouts:
        scores = (sides.first_score, sides.second_score)
        return [replace(teams, missing=tuple(role for role in scores if not finder.chosen.get(role)) or scores)]
    if teams.columns.keys() == {Role.TEAM}:
        ids = finder.headed(Role.GAME, bool)[:3]
        shared = [column for column in ids if len(set(column.cells)) < len(column.cells)]  # not an id of the row itself
        layouts = [layout.adding({Role.GAME: column}) for layout in layouts for column in shared] or layouts
    return [layout.adding(when | _details(finder.without(layout.columns), sides)) for layout in layouts[:50]]


def _possible_sides(finder: Finder) -> list[Sides]:
    chosen = {role for role, column in finder.chosen.items() if column and any(role in each for each in ALL_SIDES)}
    possible = [sides for sides in ALL_SIDES if chosen <= set(sides)]
    if not possible:
        sets = "; or ".join(", ".join(f"`{role}`" for role in sides) for sides in ALL_SIDES)
        raise Refusal(f"Those roles don't go together. Choose from {sets}.")
    return possible


def _details(finder: Finder, sides: Sides) -> dict[Role, Column]:
    found = finder.details(*_DETAILS)
    for role, side in zip((Role.OWNER, Role.SECOND_OWNER), headings.SIDE_WORDS[sides], strict=True):
        heading = headings.owner(side) + (f"|{headings.OWNER}" if (sides, role) == (TEAM_OPPONENT, Role.OWNER) else "")
        for column in finder.headed(role) if role in finder.chosen else names_first(finder.under(heading, bool))[:1]:
            found[role] = column
    return found


def _is_team(text: str) -> bool:
    is_mark = len(text) > 1 and (remarks.VENUE.fullmatch(text) or cells.flag(text) is not None)
    return cells.is_name(text) and not is_mark


def _overlap(pair: Pair) -> float:
    """The share of names that are in both columns. Of Team and Owner, it shows which one Opponent goes by."""
    first, second = ({remarks.opponent(text).casefold() for text in set(column.cells) if text} for column in pair)
    return len(first & second) / (len(first | second) or 1)


def _best_pair(firsts: list[Column], seconds: list[Column]) -> Pair | None:
    def merit(pair: Pair) -> tuple[bool, bool, float]:
        overlap = _overlap(pair)
        return overlap > 0.3, not any(headings.fits(c.heading, ".*(?:owner|manager|id).*") for c in pair), overlap

    pairs = [(first, second) for first, second in product(firsts[:6], seconds[:6]) if first is not second]
    return max(pairs, key=merit, default=None)


def _are_strangers(pair: Pair) -> bool:
    """Whether two long columns have no name in common, as when one has names and the other abbreviations."""
    return all(3 < len(column.sample) < len(column.cells) / 2 for column in pair) and not _overlap(pair)


def _teams(finder: Finder, possible: list[Sides]) -> Layout | None:
    """The columns of the teams, by the best evidence that there is."""

    def both(sides: Sides, pair: Pair) -> Layout:
        return Layout(sides, {sides.first: pair[0], sides.second: pair[1]})

    for sides in possible:
        pair = _best_pair(finder.headed(sides.first, _is_team), finder.headed(sides.second, _is_team))
        if pair and (sides.second in finder.chosen or sides != TEAM_OPPONENT or not _are_strangers(pair)):
            return both(sides, pair)

    names = finder.unheaded(_is_team)
    matches = finder.headed(Role.MATCH, cells.MATCH.fullmatch)
    if len(names) == 1 and Role.MATCH not in finder.chosen:
        matches += finder.unheaded(cells.MATCH.fullmatch)
    if matches and (HOME_AWAY in possible or EITHER_WAY in possible):
        sides = HOME_AWAY if finder.headed(Role.HOME_SCORE) or EITHER_WAY not in possible else EITHER_WAY
        return Layout(sides, {Role.MATCH: matches[0]})

    ours, theirs = finder.headed(Role.TEAM, _is_team), finder.headed(Role.OPPONENT, _is_team)
    # Numbers under Team are teams, unless they are the only scores that a log's own team has.
    numbered = finder.headed(Role.SCORED) and finder.under(headings.CLUB, bool)
    if (theirs or Role.OPPONENT in finder.chosen) and not (ours or numbered) and TEAM_OPPONENT in possible:
        return Layout(TEAM_OPPONENT, {Role.OPPONENT: theirs[0]} if theirs else {})

    # Teams may go by numbers, where the headings leave no doubt about the scores.
    for sides in [] if theirs else possible:
        scores = finder.headed(sides.first_score) + finder.headed(sides.second_score) + finder.under(headings.SCORE)
        firsts, seconds = ([c for c in finder.headed(role, bool) if c not in scores] for role in sides[:2])
        if scores and (pair := _best_pair(firsts, seconds)) and (_overlap(pair) or not (ours or names)):
            return both(sides, pair)

    pair = _unheaded_teams(finder, possible)
    if pair:
        for home, away in (pair, pair[::-1]):
            if home in finder.headed(Role.HOME) or away in finder.headed(Role.AWAY):
                return both(HOME_AWAY, (home, away))
        if finder.headed(Role.HOME_SCORE) and finder.headed(Role.AWAY_SCORE) and HOME_AWAY in possible:
            return Layout(HOME_AWAY, {}, missing=(Role.HOME, Role.AWAY))
        if EITHER_WAY in possible:
            swapped = pair[1] is finder.chosen.get(Role.FIRST_TEAM) or pair[0] is finder.chosen.get(Role.SECOND_TEAM)
            return both(EITHER_WAY, (pair[1], pair[0]) if swapped else pair)

    if TEAM_OPPONENT in possible and (ours := ours or finder.headed(Role.TEAM, bool)):
        return Layout(TEAM_OPPONENT, {Role.TEAM: ours[0]})
    if len(names) == 1 and finder.unheaded(lambda text: cells.SCORELINE.fullmatch(text) and text[0].isalpha()):
        return Layout(TEAM_OPPONENT, {Role.OPPONENT: names[0]})
    return None


def _unheaded_teams(finder: Finder, possible: list[Sides]) -> Pair | None:
    """The two columns that share the most names, from left to right."""
    said = [column for sides in possible for role in sides[:2] if (column := finder.chosen.get(role))]
    headed = finder.under(f"{headings.CLUB}|player|{headings.FOR_ROLE[Role.HOME]}", _is_team)
    headed += finder.under(headings.FOR_ROLE[Role.AWAY], _is_team)
    unheaded = finder.unheaded(lambda text: _is_team(text) and (len(text) > 7 or cells.outcome(text) is None))
    named = sorted({*said, *headed, *unheaded}, key=lambda column: column.position)[:MOST]
    pairs = [pair for pair in combinations(named, 2) if set(said) <= set(pair)]
    pair = max(pairs, key=_overlap, default=None)
    if not pair or _overlap(pair):
        return pair
    one_round = len(named) == 2 and len(headed) != 1 and len(pair[0].sample) == len(pair[0].cells)
    return pair if one_round else None


def _scores(finder: Finder, sides: Sides, teams: Layout) -> list[dict[Role, Column]]:
    """Every choice of scores that has the best evidence that there is."""
    chosen = [finder.chosen.get(role) for role in (Role.SCORE, sides.first_score, sides.second_score)]
    if in_one_cell := [column for column in chosen if column and column.holds(_is_scoreline)]:
        return [{Role.SCORE: in_one_cell[0]}]

    def headed(score: Role, team: Role) -> list[Column]:
        columns = finder.headed(score)
        if score in finder.chosen:
            return columns
        unplayed = [column for column in columns if not column.holds(cells.SCORELINE.fullmatch)]
        # A heading as bare as "Home" or "Them" is a score's if it stands over numbers.
        bare = finder.under(headings.FOR_ROLE[team], cells.is_number)
        bare = [column for column in bare if not headings.fits(column.heading, headings.OTHER)]
        return ([column for column in columns if column.holds(cells.is_number)] or unplayed or bare)[:MOST]

    def each(pairs: list[Pair]) -> list[dict[Role, Column]]:
        return [{sides.first_score: one, sides.second_score: other} for one, other in pairs if one is not other]

    ours, theirs = headed(sides.first_score, sides.first), headed(sides.second_score, sides.second)
    plain = finder.under(f"(?:{headings.SCORE})[12ab]?", cells.is_number)[:MOST]
    if len(goals := finder.under("g", cells.is_number)) == 2:  # one G alone is the number of the game
        plain = goals
    if sides == TEAM_OPPONENT and theirs and not ours:
        # Ours may be plain "Score", or be headed with the team's name.
        ours = plain or [c for c in finder.unheaded(cells.is_number) if abs(c.position - theirs[0].position) == 1]
    if found := each(list(product(ours, theirs))):
        return found
    if sides == TEAM_OPPONENT and teams.get(Role.TEAM):
        # The other score is in the game's other row. With no PA beside it, PF may well be personal fouls.
        own = ours if Role.SCORED in finder.chosen else [c for c in chosen[:1] if c] or plain or ours
        twins = teams.get(Role.OPPONENT) and len(plain) == 2 and plain[0].heading == plain[1].heading
        if own and not twins:
            return [{Role.SCORED: column} for column in own]
    if any(chosen):
        return []
    scorelines = finder.headed(Role.SCORE, lambda text: _is_scoreline(text) or cells.is_day(text))
    if not scorelines and len(plain) < 2:
        scorelines = finder.unheaded(lambda text: _is_scoreline(text) and not cells.TIME.fullmatch(text))
    if scorelines:
        return [{Role.SCORE: column} for column in scorelines]
    unplayed = [{Role.SCORE: column} for column in finder.headed(Role.SCORE) if not column.sample]
    return each(_unheaded_scores(finder, sides, teams, plain)) or unplayed[:1]


def _is_scoreline(text: str) -> bool:
    return bool(cells.SCORELINE.fullmatch(text)) and not cells.is_day(text)


def _unheaded_scores(finder: Finder, sides: Sides, teams: Layout, plain: list[Column]) -> list[Pair]:
    """Two columns of numbers that don't say whose they are go with the teams from left to right."""
    positions = [column.position for column in teams.columns.values()]
    numbers = plain
    if len(plain) < 2 and (len(positions) == 2 or teams.get(Role.MATCH)):
        others = finder.unheaded(cells.is_number)
        if any(headings.is_known(column.heading) for column in teams.columns.values()):
            others = [c for c in others if len(c.heading) <= 3 or headings.fits(c.heading, _SCORE_LIKE)]
        numbers = sorted(plain + others, key=lambda column: column.position)[:MOST]
        # A number to the left of both teams is more likely an id than a score.
        later = [column for column in numbers if column.position > min(positions)]
        if len(later) >= 2 or (len(later) == 1 and not plain):
            numbers = later
    pairs = list(combinations(numbers, 2))
    return pairs if positions == sorted(positions) else [(second, first) for first, second in pairs]
