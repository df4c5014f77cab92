"""Which team a question means. Two fits in one league get a question back, never a guess."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.engine.context import Context
from bot.lookup.leagues import covered
from bot.lookup.likeliest_team import find_matches
from bot.lookup.matches import Match, Naming, leagues_of
from bot.lookup.seasons import no_such_season
from bot.parsing.query import PRONOUNS, SPLITS, TOTALS, Query
from bot.parsing.values import Mention, Years
from bot.replies import wording
from bot.replies.articles import the
from bot.replies.reply import Button, Question
from core.errors import Refusal
from core.server_league.outline import Outline
from core.team import Club
from data.names import Meaning, TeamKey, handle

MOST_CHOICES = 10
MOST_OTHERS = 3

# The parts of a question that a button for another team repeats.
REPEATED = SPLITS | TOTALS | {"point", "wins", "length", "points", "pct", "ending", "order", "top", "contrast"}

Again = Callable[[str], str]  # from the words for one team and its season, the command line that asks the same of it


class Chosen(NamedTuple):
    match: Match
    others: list[Button]  # the same question of other teams that the words fit
    query: Query  # with the team, and with the century of a two-digit year


class Offers(NamedTuple):
    """Makes the buttons that ask the same question of other teams."""

    context: Context
    query: Query
    again: Again | None
    best: Match

    @property
    def years_typed(self) -> str:
        return self.query.said.get("years", "")

    def of(self, matches: Sequence[Match], *, as_asked: bool = False) -> list[Button]:
        """`as_asked` keeps the seasons as they were typed, in place of each match's own."""
        tagged = any(match.history.league.key != self.best.history.league.key for match in matches)
        buttons = []
        for match in matches[:MOST_CHOICES]:
            label = f"{match.label} ({match.history.league.name})" if tagged else match.label
            words = f"{match.handle} {self.years_typed}" if as_asked else match.words
            buttons.append(self._button(label, words))
        return buttons

    def of_unloaded(self, outline: Outline, club: Club) -> Button:
        words = f"{handle(outline.key, club.franchise)} {self.years_typed}"
        return self._button(f"{club.name} ({outline.name})", words)

    def _button(self, label: str, words: str) -> Button:
        ask = self.again or same_question(self.context, self.query)
        return Button(label, ask(words))


def choose_team(
    context: Context, query: Query, *, ranges: bool = True, again: Again | None = None, ahead: bool = False
) -> Chosen:
    """The franchise meant, and the season that it is best known by among those asked for.

    A question that looks `ahead` may be about a new club that has only fixtures.
    """
    if not query.teams:
        query = query._replace(teams=_unnamed(context, query))
    matches, unloaded = find_matches(context, query, ranges=ranges)
    best = matches[0]
    offers = Offers(context, query, again, best)
    _check_not_an_outsider(query, matches, offers)
    if not ahead and best.franchise not in best.history.franchises:
        raise _new_club(best)
    if not best.played:
        dropped = [match for match in matches if match.naming == Naming.DROPPED]
        raise _absent(best, offers.of([best, *dropped]))

    others = _others(context, query, matches, offers, ranges=ranges) if len(matches) > 1 else []
    others += [offers.of_unloaded(outline, club) for outline, club in unloaded[:MOST_OTHERS]]
    if isinstance(query.years, Years) and query.years.short and not query.years.paired:
        query = query._replace(years=Years(best.year, best.year))
    return Chosen(best, others, query)


def _check_not_an_outsider(query: Query, matches: list[Match], offers: Offers) -> None:
    """A name that our teams have dropped more likely means a team of a league that isn't covered."""
    best = matches[0]
    is_named_in_full = len(query.teams) > 1  # as the Sacramento Monarchs are
    if best.naming < Naming.DROPPED or query.league or is_named_in_full:
        return
    if outside := [mention.meaning.outside for mention in query.teams if mention.meaning.outside]:
        name, year = wording.quoted(query.team_words), best.history.league.label(best.year)
        called = f"was called {name} in {year}" if offers.years_typed else f"is called {name} today"
        under_that_name = [match.last_named for match in matches]
        buttons = offers.of(list(dict.fromkeys(matches + under_that_name)))
        raise Question(f"No team that I cover {called}, and I don't cover {outside[0]}.", buttons)


def _others(context: Context, query: Query, matches: list[Match], offers: Offers, *, ranges: bool) -> list[Button]:
    """For the teams of other leagues that fit too. If the best has no better claim than another, it asks which."""
    best, *rest = matches
    league = best.history.league
    rivals = [match for match in rest if match.naming == best.naming]
    as_asked = ranges and not (query.record or query.tally or query.wins is not None)
    if any(match.history is best.history and match.outdated == best.outdated for match in rivals):
        more = f" These are the first {MOST_CHOICES}." if len(rivals) >= MOST_CHOICES else ""
        buttons = offers.of([best, *rivals], as_asked=as_asked)
        raise Question(f"More than one team or season fits that. Which do you mean?{more}", buttons)
    alternatives = _alternatives(best, rest)
    displaced = [match for match in alternatives if league.gives_way and not match.history.league.gives_way]
    if displaced and query.unknown and league.key != context.default_league:  # as in "Warren Moon Oilers 1993"
        strange = wording.quoted(" ".join(query.unknown))
        buttons = offers.of([best, *displaced])
        raise Question(f"More than one team fits that, and I don't know {strange}. Which?", buttons)
    namesakes = [match for match in alternatives if match.naming == best.naming]
    seed = next((each for each in query.phrases if each.part == "remark" and each.text.endswith("seed")), None)
    if seed and namesakes and not best.team.playoffs:  # as in "the 2012 Kings were an 8 seed"
        raise Question("More than one team fits that. Which?", offers.of([*namesakes, best]))
    if bearers := [match for match in namesakes if _is_slang_for_anothers_name(context, query, best, match)]:
        raise Question("More than one team fits that. Which?", offers.of([*bearers, best]))
    return offers.of(alternatives, as_asked=as_asked)


def _is_slang_for_anothers_name(context: Context, query: Query, best: Match, other: Match) -> bool:
    """As "Wings 2025" is Detroit's slang and Dallas's own nickname, with only the order of the leagues between them."""
    name = query.team_words.lower()
    if name != other.team.club.nickname.lower() or name == best.team.club.nickname.lower():
        return False
    league = best.history.league
    is_one_year = isinstance(query.years, Years) and query.years.first == query.years.last and not query.typed_as_winter
    is_cued = query.unit or league.key == context.default_league or best.key == context.state.settings.team
    return is_one_year and not is_cued and league.gives_way == other.history.league.gives_way


def _alternatives(best: Match, others: Sequence[Match]) -> list[Match]:
    """Those that fit as well, and those that only the order of the leagues put behind."""
    yields = best.history.league.gives_way
    alike = [match for match in others if match.history.league.gives_way == yields and match.naming == best.naming]
    across = [match for match in others if match.history.league.gives_way != yields and match.played]
    fitting = [match for match in across if match.naming <= max(best.naming, Naming.TODAYS)]
    return alike[:MOST_OTHERS] + fitting[:MOST_OTHERS]


def same_question(context: Context, query: Query) -> Again:
    asked = query.words(REPEATED)
    topics = [each.text for each in query.phrases if each.part == "topic" and each.value in ("all", "list", "record")]
    return lambda team: " ".join([context.request.command, team, asked, *dict.fromkeys(topics)])


def handle_in(words: str) -> str:
    """The team alone, from the words for a team and its season that an `Again` is given."""
    return words.split()[0]


def meaning_of(context: Context, team: TeamKey) -> Meaning | None:
    """What its handle means, which is that team and no other."""
    word = handle(*team).lower()
    return next((names.meanings[word] for names in context.names if word in names.meanings), None)


def favorite(context: Context) -> tuple[Mention, ...]:
    team = context.favorite()
    meaning = meaning_of(context, team) if team else None
    return (Mention("your team", Meaning(meaning.teams)),) if meaning else ()


def own_team_in(context: Context, key: str) -> tuple[Mention, ...]:
    """The asker's, in one of the server's leagues."""
    if (mentions := favorite(context)) and key in leagues_of(mentions):
        return mentions
    clubs = context.outlines[key].clubs
    example = f"`!favorite {clubs[0].name}`" if clubs else "`!favorite`"
    raise Refusal(f"Which team of {context.league_names[key]}? Name it, or set yours once, as in {example}.")


def _unnamed(context: Context, query: Query) -> tuple[Mention, ...]:
    if query.passed_over:
        words = wording.quoted(" ".join(query.passed_over))
        raise Refusal(
            f"I can't answer that: I don't know a team called {words}. "
            f"I cover {covered(context)}, and this server's leagues."
        )
    if query.maybe and not query.topics & PRONOUNS:
        return (query.maybe,)
    if query.league in context.outlines:
        return own_team_in(context, query.league)
    if mentions := favorite(context):
        return mentions
    raise Refusal("Which team? Name one, as in `!xwin NYY 2013`, or set yours once with `!favorite NYY`.")


def _new_club(match: Match) -> Question:
    who = the(match.team.club, opening=True)
    return Question(
        f"{who} are new to the league in {match.season.label}, and I have no result of theirs yet.",
        [Button("Their games", f"games {match.handle}"), Button("Projection", f"project {match.handle}")],
    )


def _absent(match: Match, buttons: list[Button]) -> Refusal:
    history, club = match.history, match.team.club
    if match.year not in history.played:
        return no_such_season(history, match.year, buttons[:1])
    asked = history.seasons[match.year]
    seasons = wording.spans(history.seasons[year] for year in history.franchises[club.franchise])
    absence = f"were not in the {history.league.name_in(match.year)}" if history.league.relegates else "did not play"
    tense = "have no games yet" if club.franchise in asked.teams else absence
    return Question(f"{the(club, opening=True)} {tense} in {asked.label}. I have {seasons}.", buttons)
