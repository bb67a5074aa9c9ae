"""The dice game's board."""

from typing import Any

from pushluck.dice.board import board
from pushluck.dice.state import DiceView
from pushluck.server.rooms.sheet import SheetLine


def dice_board(view: DiceView, line: SheetLine | None) -> dict[str, Any]:
    return {**board(view, line)}


def turn_json(line: SheetLine) -> dict[str, Any]:
    return {**line}
