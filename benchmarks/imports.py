"""An import at the limit, beside pandas reading the same file: `python -m benchmarks.imports`."""

import random
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from functools import partial
from io import BytesIO
from statistics import median
from timeit import repeat
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

import pandas as pd

from core.server_league.limits import MAX_GAMES, MAX_TEAMS
from data.spreadsheets.read import read
from data.spreadsheets.write import to_csv

TODAY = date(2026, 12, 1)

Rows = Sequence[Sequence[object]]


def workbook(sheets: dict[str, Rows | str]) -> bytes:
    """An xlsx file of sheets given as rows, or as the XML of their rows."""
    relation = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    entries = "".join(f'<sheet name="{name}" sheetId="{n}" r:id="s{n}"/>' for n, name in enumerate(sheets, 1))
    links = "".join(
        f'<Relationship Id="s{n}" Type="{relation}/worksheet" Target="worksheets/sheet{n}.xml"/>'
        for n in range(1, len(sheets) + 1)
    )
    root = f'<Relationship Id="w" Type="{relation}/officeDocument" Target="xl/workbook.xml"/>'
    parts = {
        "_rels/.rels": f"<Relationships>{root}</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns:r="{relation}"><sheets>{entries}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
        "xl/styles.xml": '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    }
    for n, rows in enumerate(sheets.values(), 1):
        xml = rows if isinstance(rows, str) else "".join(_row(line, row) for line, row in enumerate(rows, 1))
        parts[f"xl/worksheets/sheet{n}.xml"] = f"<worksheet><sheetData>{xml}</sheetData></worksheet>"
    content = BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        for name, xml in parts.items():
            archive.writestr(name, xml)
    return content.getvalue()


def _row(line: int, row: Sequence[object]) -> str:
    return f'<row r="{line}">{"".join(_cell(f"{chr(65 + i)}{line}", value) for i, value in enumerate(row))}</row>'


def _cell(address: str, value: object) -> str:
    if isinstance(value, date):
        return f'<c r="{address}" s="1"><v>{(value - date(1899, 12, 30)).days}</v></c>'
    if isinstance(value, str):
        return f'<c r="{address}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
    return "" if value is None else f'<c r="{address}"><v>{value}</v></c>'


def games(score: Callable[[], float]) -> list[tuple[date, str, str, float, float]]:
    """Twenty summers of games."""
    teams = [f"{random.choice(('North', 'South'))} Club {n}" for n in range(MAX_TEAMS)]
    days = sorted(date(random.randint(2007, 2026), 4, 1) + timedelta(random.randrange(180)) for _ in range(MAX_GAMES))
    pairs = (random.sample(teams, 2) for _ in days)
    return [(day, home, away, score(), score()) for day, (home, away) in zip(days, pairs, strict=True)]


def seconds(job: Callable[[], object]) -> float:
    return median(repeat(job, setup="import gc; gc.enable()", number=1, repeat=5))


def main() -> None:
    random.seed(0)
    header = ("Date", "Home", "Away", "Home Score", "Away Score")
    plain, decimal = games(partial(random.randrange, 15)), games(lambda: random.randrange(600, 1600) / 10)
    spelled = [(f"{day:%d %b %Y}", home, away, f"{ours}-{theirs}") for day, home, away, ours, theirs in plain]
    read_excel = partial(pd.read_excel, engine="calamine")
    files: dict[str, tuple[bytes, Callable[[BytesIO], object]]] = {
        "CSV": (to_csv(header, plain), pd.read_csv),
        "CSV, decimal scores": (to_csv(header, decimal), pd.read_csv),
        "CSV, 3 Apr 2026 and 3-1": (to_csv((*header[:3], "Score"), spelled), pd.read_csv),
        "xlsx": (workbook({"Games": [header, *plain]}), read_excel),
    }
    print(f"{'':24}{'MB':>5}{'pandas':>9}{'import':>9}")
    for name, (content, load) in files.items():
        assert sum(len(season.games) for season in read(content, today=TODAY).results.seasons) == MAX_GAMES
        theirs = seconds(partial(lambda load, content: load(BytesIO(content)), load, content))
        ours = seconds(partial(read, content, today=TODAY))
        print(f"{name:24}{len(content) / 2**20:5.1f}{theirs:8.2f}s{ours:8.2f}s")


if __name__ == "__main__":
    main()
