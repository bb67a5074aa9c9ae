"""The designer's report as files: one page with plots, and a spreadsheet."""

from collections.abc import Iterator
from pathlib import Path

from pushluck.game.balance import Balance
from pushluck.game.protocols import Game
from pushluck.game.rules import spell
from pushluck.lab.balance import wording
from pushluck.lab.balance.grid import measures_of
from pushluck.lab.balance.wording import Report
from pushluck.lab.reports import page, plots
from pushluck.lab.reports.tables import TextTable, csv_bytes


def write_report(folder: Path, report: Report, decimal_comma: bool) -> list[Path]:
    credit = page.paragraph(f"A game by {report.game.author}.")
    body = _grid(report) if report.is_grid else _one(report, report.baseline)
    parts = [credit, *body, page.heading("Method"), page.paragraph(report.method())]
    spreadsheet = csv_bytes(_spreadsheet(report), decimal_comma)
    return page.write_report(
        folder / "balance", f"The balance of {report.title}", parts, spreadsheet
    )


def head_start_plot(balance: Balance) -> str:
    seat, fairest = "first" if balance.first < 0.5 else "second", max(balance.head_start)
    shown = balance.head_starts[: max(3 * fairest, 20) + 1]
    axis = f"Head start for the {seat} player"
    return plots.curve("The first player's chance after a head start", shown, axis, fairest)


def detail_plot(game: Game, balance: Balance, name: str) -> str:
    shown, values = measures_of(game).details[name], list(balance.details[name].items())
    if shown.axis:
        return plots.columns(shown.title, values, shown.axis)
    return plots.bars(shown.title, values, wording.UNITS[shown.unit])


def _one(report: Report, balance: Balance) -> Iterator[str]:
    yield page.gallery(map(page.table, [report.answers(balance), wording.rule_uses(balance)]))
    yield page.paragraph(wording.asleep(balance))
    details = (detail_plot(report.game, balance, name) for name in balance.details)
    yield page.gallery([head_start_plot(balance), *details])


def _grid(report: Report) -> Iterator[str]:
    drawn = []
    for key, base in {"first": 0.5, "rounds": 0, "against_beginner": 0.5, "comeback": 0}.items():
        named = [(report.name_of(each), getattr(each, key)) for each in report.balances]
        if named := [(name, value) for name, value in named if value is not None]:
            drawn.append(plots.bars(report.question(key), named, wording.FIGURES[key].spell, base))
    others = [each for each in report.balances if each is not report.baseline]
    changes = [(report.name_of(each), " ".join(report.changes(each))) for each in others]
    yield page.table(report.comparison())
    yield page.heading("What changed")
    yield page.table(TextTable(("Rules", "Against the baseline"), changes, wordy=True))
    yield from map(page.paragraph, report.asleep())
    yield page.gallery(drawn)
    yield page.heading("Each set of rules")
    for each in report.balances:
        yield page.folded(report.name_of(each), _one(report, each))


def _spreadsheet(report: Report) -> list[list[object]]:
    rows = [_cells(each) for each in report.balances]
    if report.is_grid:
        for row, each in zip(rows, report.balances, strict=True):
            if report.game.rules.file:
                row["rules_file"] = report.file_of(each)
            row["baseline"] = spell(each is report.baseline)
            row |= {f"difference: {key}": n for key, n in report.differences(each).items()}
    headings = list(dict.fromkeys(name for row in rows for name in row))
    return [[*headings], *([row.get(name) for name in headings] for row in rows)]


def _cells(balance: Balance) -> dict[str, object]:
    tables = {"uses": balance.rule_uses, **balance.details}
    return {
        **{name: spell(value) for name, value in balance.rules.items()},
        "first": balance.first,
        "rounds": balance.rounds,
        "head_start_first": balance.head_start[0],
        "head_start_second": balance.head_start[1],
        **{key: getattr(balance, key) for key in list(wording.FIGURES)[3:]},
        "asleep": "; ".join(balance.asleep),
        **{f"{name}: {row}": value for name in tables for row, value in tables[name].items()},
    }
