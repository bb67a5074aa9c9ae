"""Printing that is safe in any terminal, through any pipe and with any user's text."""

import io
import json
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

from rich import box
from rich.console import Console
from rich.table import Table

from pushluck.game.analysis import Chances, Progress, no_progress
from pushluck.game.words import percent

# Rich finds the streams afresh at each print. It honours NO_COLOR and leaves pipes unstyled.
console = Console(markup=False, emoji=False, highlight=False)
error_console = Console(markup=False, emoji=False, highlight=False, stderr=True)


def prepare_streams() -> None:
    """A character that the console lacks becomes `?`, not a crash."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def can_show(characters: str) -> bool:
    try:
        characters.encode(console.encoding)
    except UnicodeEncodeError:
        return False
    return True


def printable(text: object) -> str:
    """Text such as a file's name, with its control codes spelled out rather than obeyed."""
    return "".join(map(_visible, str(text)))


def _visible(character: str) -> str:
    is_code = unicodedata.category(character) in ("Cc", "Cs")
    return ascii(character)[1:-1] if is_code else character


def new_table(first: str, *numbers: str) -> Table:
    """A table with a column of labels, then columns of numbers."""
    table = Table(first, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in numbers:
        table.add_column(heading, justify="right")
    return table


def chances_table(chances: Chances) -> Table:
    table = new_table("Seat", "Wins")
    table.add_row("going first", percent(chances.as_first, 3))
    table.add_row("going second", percent(chances.as_second, 3))
    table.add_row("overall", percent(chances.overall, 3), style="bold")
    return table


def print_json(value: object) -> None:
    """One line of JSON on standard output."""
    print(json.dumps(value, allow_nan=False), flush=True)


def print_note(message: str) -> None:
    """Say what is going on, on standard error, so that `--json` output stays clean."""
    error_console.print(message, style="dim", soft_wrap=True)


def print_error(message: str) -> None:
    lines = "\n".join(map(printable, message.split("\n")))
    error_console.print(f"Error: {lines}", style="red", soft_wrap=True)


def describe_error(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."
    return str(error)


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """A bar on standard error that goes when the work ends. Only a terminal gets one."""
    if not error_console.is_interactive:
        yield no_progress
        return
    from rich import progress

    bar = progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeRemainingColumn(),
        console=error_console,
        transient=True,
        redirect_stdout=False,
    )
    with bar:
        task = bar.add_task(printable(label), total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
