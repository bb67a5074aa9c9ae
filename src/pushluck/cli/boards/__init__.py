"""The terminal's boards: all that the terminal knows about each game."""

from pushluck.cli.boards.cards import CardTerminalBoard
from pushluck.cli.boards.dice import DiceTerminalBoard
from pushluck.cli.boards.plain import TerminalBoard
from pushluck.game.base import Game

_BOARDS = {"dice": DiceTerminalBoard, "cards": CardTerminalBoard}


def board_for(game: Game) -> TerminalBoard:
    return _BOARDS.get(game.name, TerminalBoard)()
