"""What the lab's commands share: their options, and the printing of their tables."""

from collections.abc import Iterable
from os.path import isfile
from pathlib import Path
from tempfile import TemporaryFile
from typing import Annotated

import typer

from pushluck.cli.output import chances_table, console, new_table, print_note, printable
from pushluck.cli.solving import solve_if_needed
from pushluck.game.analysis import Chances
from pushluck.game.base import Game
from pushluck.game.command import command
from pushluck.game.errors import PushluckError
from pushluck.lab.bot_files import is_bot_file
from pushluck.lab.comparing import OwnChances
from pushluck.lab.lost_games import LostGames
from pushluck.lab.reports.tables import TextTable, percent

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
Save = Annotated[
    Path | None,
    typer.Option("--save", metavar="DIR", help="Save a few of each bot's lost games here."),
]
DecimalComma = Annotated[
    bool, typer.Option("--decimal-comma", help="Write the CSV for an Excel that shows 0,5.")
]


def solve_for(game: Game, bots: Iterable[str]) -> None:
    solve_if_needed(game, [who for who in bots if not is_bot_file(who)])


def solve_to_judge(game: Game, bots: Iterable[str]) -> None:
    """Before a file's chances are calculated, it is watched in games against `perfect`."""
    judged = game.has_exact_duels
    solve_for(
        game, ["perfect" if judged and is_bot_file(who) and isfile(who) else who for who in bots]
    )


def check_folder(folder: Path | None, what: str = "The report") -> None:
    """Find out before the long work, not after it."""
    if folder is None:
        return
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError as error:
        reason = "It is a file" if isinstance(error, FileExistsError) else error.strerror
        raise PushluckError(f"{what} cannot go in {folder}: {reason}.") from None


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


def save_lost(lost: LostGames | None, folder: Path | None) -> None:
    if lost and folder and (paths := lost.write(folder)):
        review = command("review", str(paths[0]))
        print_note(printable(f"Lost games saved in {folder}: {len(paths)}. Try: {review}"))


def print_chances(title: str, chances: Chances) -> None:
    console.print(printable(title), style="bold")
    console.print(chances_table(chances))
    if not chances.exact:
        interval = f"Simulated: overall, give or take {percent(chances.margin)} (95% interval)."
        console.print(interval, style="dim")
    if isinstance(chances, OwnChances) and chances.mistakes:
        console.print("\nWhere the file gave up most, in games against perfect", style="bold")
        for each in chances.mistakes:
            console.print(f"{percent(each.loss):>6}  {each.move}, where {each.best} is best")
            console.print(f"        {each.position}", style="dim")
