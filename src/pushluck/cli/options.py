"""The arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from pushluck.catalog import find_game, read_record
from pushluck.cli.output import print_note, printable
from pushluck.game.base import Game
from pushluck.game.errors import PushluckError, RecordError
from pushluck.game.lines import read_file, read_text
from pushluck.game.record import Record
from pushluck.game.rules import read_settings

GameName = Annotated[str, typer.Argument(metavar="GAME", help="dice or cards.")]
HouseRules = Annotated[
    list[str] | None,
    typer.Option(
        "--rule",
        metavar="NAME=VALUE",
        help="A house rule; repeat it for more. The command `rules GAME` lists them.",
    ),
]
RulesPath = Annotated[
    Path | None,
    typer.Option(
        "--rules-file", metavar="FILE", help="For cards: your own deck and scoring, in Python."
    ),
]
Threads = Annotated[
    int | None,
    typer.Option("--threads", metavar="N", help="How many threads. Default: one a core."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON only.")]


def chosen_game(name: str, house_rules: list[str] | None, file: Path | None = None) -> Game:
    """The game that a GameName, its HouseRules and its RulesPath ask for."""
    return with_rules_file(find_game(name, read_settings(house_rules or ())), file)


def with_rules_file(game: Game, file: Path | None) -> Game:
    return game if file is None else game.with_rules_file(file)


def read_record_file(path: Path | str) -> Record:
    record = read_record(data := read_file(path))
    if encoding := read_text(data)[1]:
        note = f"{path} was read as {encoding}. If a name looks wrong, save the file as UTF-8."
        print_note(printable(note))
    return record


def open_record(path: Path) -> Record:
    try:
        return read_record_file(path)
    except RecordError as error:
        raise PushluckError(f"{path}, {error}") from None
