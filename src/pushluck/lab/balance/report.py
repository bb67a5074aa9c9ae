"""The designer's report as files: one page with plots, and a spreadsheet."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from pushluck.game.balance import Balance
from pushluck.game.protocols import Game
from pushluck.game.rules import spell
from pushluck.lab.balance import wording
from pushluck.lab.balance.grid import measures_of
from pushluck.lab.reports import page, plots
from pushluck.lab.reports.tables import csv_bytes


def write_report(
    folder: Path,
    game: Game,
    balances: Sequence[Balance],
    varied: Sequence[str],
    decimal_comma: bool,
) -> list[Path]:
    parts = _grid(game, balances, varied) if len(balances) > 1 else _one(game, balances[0])
    credit = page.paragraph(f"A game by {game.author}, played perfectly by both sides.")
    method = [page.heading("Method"), page.paragraph(wording.method(game))]
    title = f"The balance of {wording.title(game, varied if len(balances) > 1 else ())}"
    spreadsheet = csv_bytes(_spreadsheet(balances), decimal_comma)
    return page.write_report(folder / "balance", title, [credit, *parts, *method], spreadsheet)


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


def _one(game: Game, balance: Balance) -> Iterator[str]:
    yield page.gallery(map(page.table, [wording.answers(balance), wording.rule_uses(balance)]))
    yield page.paragraph(wording.asleep(balance))
    yield page.gallery(
        [head_start_plot(balance), *(detail_plot(game, balance, name) for name in balance.details)]
    )


def _grid(game: Game, balances: Sequence[Balance], varied: Sequence[str]) -> Iterator[str]:
    drawn = []
    for key, base in {"first": 0.5, "rounds": 0, "against_beginner": 0.5, "comeback": 0}.items():
        figure = wording.FIGURES[key]
        named = [(wording.values_of(each, varied), getattr(each, key)) for each in balances]
        if named := [(name, value) for name, value in named if value is not None]:
            drawn.append(plots.bars(figure.question, named, figure.spell, base))
    yield page.table(wording.comparison(balances, varied))
    yield from map(page.paragraph, wording.asleep_in_grid(balances, varied))
    yield page.gallery(drawn)
    yield page.heading("Each set of rules")
    for each in balances:
        yield page.folded(wording.name_of(each, varied), _one(game, each))


def _spreadsheet(balances: Sequence[Balance]) -> list[list[object]]:
    rows = [_cells(each) for each in balances]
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
