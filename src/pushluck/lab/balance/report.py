"""The designer's report as files: one page with plots, and a spreadsheet."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from pushluck.game.folders import write_atomically
from pushluck.game.protocols import Game
from pushluck.game.rules import spell
from pushluck.lab.balance import wording
from pushluck.lab.balance.figures import Balance
from pushluck.lab.reports import page, plots
from pushluck.lab.reports.tables import csv_bytes, percent


def write_report(
    folder: Path,
    game: Game,
    balances: Sequence[Balance],
    varied: Sequence[str],
    decimal_comma: bool,
) -> list[Path]:
    parts = _grid(balances, varied) if len(balances) > 1 else _one(balances[0])
    credit = page.paragraph(f"A game by {game.author}, played perfectly by both sides.")
    method = [page.heading("Method"), page.paragraph(wording.method(game))]
    title = f"The balance of {wording.title(game, varied if len(balances) > 1 else ())}"
    files = {
        folder / "balance.html": page.page_bytes(title, [credit, *parts, *method]),
        folder / "balance.csv": csv_bytes(_spreadsheet(balances), decimal_comma),
    }
    for path, data in files.items():
        write_atomically(path, data)
    return list(files)


def head_start_plot(balance: Balance) -> str:
    seat, fairest = "first" if balance.first < 0.5 else "second", max(balance.head_start)
    shown = balance.head_starts[: max(3 * fairest, 20) + 1]
    axis = f"Head start for the {seat} player"
    return plots.curve("The first player's chance after a head start", shown, axis, fairest)


def detail_plot(balance: Balance, name: str) -> str:
    (title, axis), values = wording.DETAILS[name], list(balance.details[name].items())
    if name in ("turns", "go_totals"):
        return plots.columns(title, values, axis)
    return plots.bars(title, values, lambda value: wording.detail(name, value))


def _one(balance: Balance) -> Iterator[str]:
    yield page.gallery(map(page.table, [wording.answers(balance), wording.rule_uses(balance)]))
    yield page.paragraph(wording.asleep(balance))
    yield page.gallery(
        [head_start_plot(balance), *(detail_plot(balance, name) for name in balance.details)]
    )


def _grid(balances: Sequence[Balance], varied: Sequence[str]) -> Iterator[str]:
    named = [(wording.values_of(each, varied), each) for each in balances]
    first = [(name, each.first) for name, each in named]
    rounds = [(name, each.rounds) for name, each in named]
    skill = [(name, each.against_beginner) for name, each in named]
    comebacks = [(name, each.comeback) for name, each in named if each.comeback is not None]
    drawn = [
        plots.bars("The first player wins", first, percent, base=0.5),
        plots.bars("Rounds in a game", rounds, "{:.1f}".format),
        plots.bars("Perfect play beats a beginner", skill, percent, base=0.5),
        plots.bars("Whoever trails at halfway wins", comebacks, percent) if comebacks else "",
    ]
    yield page.table(wording.comparison(balances, varied))
    yield from map(page.paragraph, wording.asleep_in_grid(balances, varied))
    yield page.gallery(drawn)
    yield page.heading("Each set of rules")
    for each in balances:
        yield page.folded(wording.name_of(each, varied), _one(each))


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
        "comeback": balance.comeback,
        "against_beginner": balance.against_beginner,
        "against_random": balance.against_random,
        "decisions": balance.decisions,
        "real_choices": balance.real_choices,
        "asleep": "; ".join(balance.asleep),
        **{f"{name}: {row}": value for name in tables for row, value in tables[name].items()},
    }
