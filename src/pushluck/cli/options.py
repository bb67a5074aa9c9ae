"""The arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from pushluck.catalog import find_game, load_record
from pushluck.game.errors import PushluckError, RecordError
from pushluck.game.protocols import Game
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
Threads = Annotated[
    int | None,
    typer.Option("--threads", metavar="N", help="How many threads. Default: one a core."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON only.")]


def chosen_game(name: str, house_rules: list[str] | None) -> Game:
    """The game that a GameName and its HouseRules ask for."""
    return find_game(name, read_settings(house_rules or ()))


def open_record(path: Path) -> Record:
    try:
        return load_record(path)
    except RecordError as error:
        raise PushluckError(f"{path}, {error}") from None
