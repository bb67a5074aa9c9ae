"""What the lab's commands share: their options, and the printing of their tables."""

from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryFile
from typing import Annotated

import typer

from pushluck.cli.output import console, new_table, print_note, printable
from pushluck.cli.solving import solve_if_needed
from pushluck.game.errors import PushluckError
from pushluck.game.protocols import Game
from pushluck.lab.bot_files import is_bot_file
from pushluck.lab.reports.tables import TextTable

_ROOMY_COLUMNS = 5

Seed = Annotated[
    int | None, typer.Option("--seed", metavar="N", help="The same seed plays the same games.")
]
TimeLimit = Annotated[
    float, typer.Option("--time-limit", metavar="SECONDS", help="For each move of a bot file.")
]
Out = Annotated[
    Path | None, typer.Option("--out", metavar="DIR", help="Write an HTML page and a CSV here.")
]
DecimalComma = Annotated[
    bool, typer.Option("--decimal-comma", help="Write the CSV for an Excel that shows 0,5.")
]


def solve_for(game: Game, bots: Iterable[str]) -> None:
    solve_if_needed(game, [who for who in bots if not is_bot_file(who)])


def check_folder(folder: Path | None) -> None:
    """Find out before the long work, not after it."""
    if folder is None:
        return
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError as error:
        reason = "It is a file" if isinstance(error, FileExistsError) else error.strerror
        raise PushluckError(f"The report cannot go in {folder}: {reason}.") from None


def print_table(content: TextTable) -> None:
    table = new_table(*content.headings)
    labels, *figures = table.columns
    labels.overflow = "fold"
    for column in figures:
        column.no_wrap = True
    if len(figures) > _ROOMY_COLUMNS:
        table.padding = (0, 0)
    for row in content.rows:
        table.add_row(*map(printable, row))
    console.print(table, "")


def say_written(paths: Iterable[Path]) -> None:
    print_note(printable(f"Wrote {' and '.join(map(str, paths))}"))
