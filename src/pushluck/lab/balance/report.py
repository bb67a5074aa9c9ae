"""The designer's report as files: one page with plots, and a spreadsheet."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pushluck.game.balance import Balance
from pushluck.game.base import Game
from pushluck.game.rules import spell
from pushluck.lab.balance import wording
from pushluck.lab.balance.grid import measures_of
from pushluck.lab.balance.wording import Report
from pushluck.lab.reports import plots
from pushluck.lab.reports.page import write_files
from pushluck.lab.reports.tables import TextTable, csv_bytes


def write_report(folder: Path, report: Report, decimal_comma: bool) -> list[Path]:
    others = [each for each in report.balances if each is not report.baseline]
    changes = [(report.name_of(each), " ".join(report.changes(each))) for each in others]
    return write_files(
        folder,
        "balance",
        csv_bytes(_spreadsheet(report), decimal_comma),
        title=f"The balance of {report.title}",
        report=report,
        wording=wording,
        changes=TextTable(("Rules", "Against the baseline"), changes, wordy=True),
        comparisons=_comparisons(report),
        plots_of=partial(_plots, report.game),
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


def _plots(game: Game, balance: Balance) -> list[str]:
    details = (detail_plot(game, balance, name) for name in balance.details)
    return [head_start_plot(balance), *details]


def _comparisons(report: Report) -> Iterator[str]:
    for key, base in {"first": 0.5, "rounds": 0, "against_beginner": 0.5, "comeback": 0}.items():
        named = [(report.name_of(each), getattr(each, key)) for each in report.balances]
        if named := [(name, value) for name, value in named if value is not None]:
            yield plots.bars(report.question(key), named, wording.FIGURES[key].spell, base)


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
