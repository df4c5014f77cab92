"""Questions about the professional leagues, and about the bot."""

from benchmarks.cases.case import ALL_HISTORY, CHART, LOOKUP, PROJECTION, SIMULATION, TEXT, Case
from benchmarks.cases.draws import Draws


def cases(draw: Draws) -> list[Case]:
    return [*_one_season(draw), *_all_history(draw), *_forecasts(draw), *_race(draw), *_charts(draw)]


def _one_season(draw: Draws) -> list[Case]:
    return [
        Case("xwin", LOOKUP, "xwin", draw.team_season),
        Case("xwin, with chat and a typo", LOOKUP, "xwin", draw.chatty),
        Case("xwin, typed numbers", LOOKUP, "xwin", draw.numbers),
        Case("xwin, season under way", TEXT, "xwin", draw.team),
        Case("xwin, on a date", TEXT, "xwin", draw.dated),
        Case("xwin, a stretch of games", TEXT, "xwin", draw.stretch),
        Case("xwin, a plain question", TEXT, "xwin", lambda: {"team": f"who won in {draw.year(1995)} mlb"}),
        Case("need", LOOKUP, "need", lambda: {"target": draw.wins(110)}),
        Case("need, points", LOOKUP, "need", lambda: {"target": f"{draw.randint(70, 120)} points", "league": "nhl"}),
        Case("need, a team's season", LOOKUP, "need", lambda: draw.team_season(target=".600")),
        Case("need, season under way", TEXT, "need", lambda: draw.team(target=".550")),
        Case("standings", TEXT, "standings", draw.season),
        Case("standings, season under way", TEXT, "standings", draw.league),
        Case("standings, wild card", TEXT, "standings", lambda: {"division": "nfc wild card"}),
        Case("standings, on a date", TEXT, "standings", lambda: {"league": "mlb", "season": draw.day()}),
        Case("standings, a stretch", TEXT, "standings", lambda: {"league": "mlb", "season": draw.stretch()["season"]}),
        Case("luck", TEXT, "luck", lambda: draw.season("years")),
        Case("best, a franchise", TEXT, "best", draw.team),
        Case("compare", TEXT, "compare", draw.pair),
        Case("whatif", TEXT, "whatif", lambda: draw.team_season(scored=f"+{draw.randint(1, 90)}", allowed="-5")),
        Case("accuracy", TEXT, "accuracy", lambda: draw.season("years")),
        Case("recap", TEXT, "recap", draw.league),
        Case("recap, a team", TEXT, "recap", draw.team),
        Case("records, one season", TEXT, "records", lambda: draw.season("years")),
        Case("paper", TEXT, "paper"),
        Case("trust, one point", TEXT, "trust", lambda: {"league": "mlb", "games": str(draw.randint(1, 150))}),
        Case("help", TEXT, "help"),
        Case("league help", TEXT, "league help"),
        Case("league template", TEXT, "league template"),
        Case("about", TEXT, "about"),
        Case("settings", TEXT, "settings show"),
        Case("status", TEXT, "status"),
    ]


def _all_history(draw: Draws) -> list[Case]:
    return [
        Case("xwin, at home in all history", ALL_HISTORY, "xwin", lambda: draw.team(season="at home all time")),
        Case("compare, all their meetings", ALL_HISTORY, "compare", draw.rivals),
        Case("best, champions ever", ALL_HISTORY, "best", lambda: draw.league(years="champions all time")),
        Case("best, franchises", ALL_HISTORY, "best", lambda: draw.league(years="franchises since 2000")),
        Case("luck, all history", ALL_HISTORY, "luck", lambda: draw.league(years="all")),
        Case("worst, all history", ALL_HISTORY, "worst", lambda: draw.league(years="all")),
        Case("accuracy, all history", ALL_HISTORY, "accuracy", lambda: draw.league(years="all")),
        Case("standings, all history", ALL_HISTORY, "standings", lambda: draw.league(season="all time")),
        Case("records", ALL_HISTORY, "records", draw.league),
        Case("records, a team", ALL_HISTORY, "records", draw.team),
        Case("records, a top ten", ALL_HISTORY, "records", lambda: draw.league(record="longest winning streak")),
        Case("odds, a start", ALL_HISTORY, "odds", lambda: {"league": "nfl", "start": f"{draw.randint(0, 4)}-2"}),
    ]


def _forecasts(draw: Draws) -> list[Case]:
    return [
        Case("games, today", TEXT, "games", draw.league),
        Case("games, a team", TEXT, "games", draw.team),
        Case("games, on a date", PROJECTION, "games", lambda: {"league": "mlb", "when": draw.day()}),
        Case("power, now", TEXT, "power", draw.league),
        Case("power, on a date", PROJECTION, "power", lambda: {"league": "mlb", "season": draw.day()}),
        Case("recap, on a date", PROJECTION, "recap", lambda: {"league": "mlb", "when": draw.day()}),
        Case("need, on a date", PROJECTION, "need", lambda: draw.dated(target=draw.wins(100))),
        Case("project, typed numbers", TEXT, "project", draw.numbers),
        Case("project, a team", PROJECTION, "project", draw.team),
        Case("project, a league on a date", PROJECTION, "project", lambda: {"league": "mlb", "season": draw.day()}),
    ]


def _race(draw: Draws) -> list[Case]:
    return [
        Case("odds, a team", TEXT, "odds", draw.contender),
        Case("odds, a league", TEXT, "odds", lambda: {"league": draw.choice(draw.racing)}),
        Case("need, the playoffs", TEXT, "need", draw.aim),
        Case("root", TEXT, "root", draw.contender),
        Case("odds, on a date", SIMULATION, "odds", draw.in_a_race),
        Case("need, the playoffs on a date", SIMULATION, "need", lambda: draw.in_a_race(target="playoffs")),
        Case("root, on a date", SIMULATION, "root", draw.in_a_race),
        Case("odds, a scenario", SIMULATION, "odds", lambda: draw.contender(scenario=draw.scenario())),
        Case("odds, a place", TEXT, "odds", lambda: draw.contender(scenario=f"top {draw.randint(2, 3)}")),
        Case("odds, since last week", SIMULATION, "odds", lambda: draw.contender(scenario="since last week")),
        Case("need, the cut line", TEXT, "need", lambda: {"target": "cutoff", "league": draw.choice(draw.racing)}),
        Case("need, to clinch this week", SIMULATION, "need", lambda: draw.contender(target="clinch this week")),
        Case("standings, a gap", TEXT, "xwin", lambda: draw.contender(season="games back")),
    ]


def _charts(draw: Draws) -> list[Case]:
    return [
        Case("history", CHART, "history", draw.team),
        Case("history, one season", CHART, "history", lambda: {"team": "NYY", "years": draw.year()}),
        Case("fit", CHART, "fit", lambda: draw.season("years")),
        Case("fit, all history", CHART, "fit", lambda: draw.league(years="all")),
        Case("trust", CHART, "trust", draw.with_a_past),
        Case("odds, a chart", CHART, "odds", lambda: draw.contender(scenario="chart")),
    ]
