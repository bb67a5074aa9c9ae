"""What a page is sent to draw the dice game."""

from typing import NotRequired, TypedDict

from pushluck.dice.events import Roll
from pushluck.dice.sheet import Turn
from pushluck.dice.state import DiceView
from pushluck.game.protocols import Event
from pushluck.game.seats import Seat


class DiceBoard(TypedDict):
    scrap: int
    rolls: int
    to_beat: int | None
    to_come: tuple[Seat, ...]
    out: tuple[Seat, ...]
    playoff: bool
    stopping_wins: bool
    bust: bool
    turn: Turn | None


class DiceEvent(TypedDict):
    type: str
    faces: NotRequired[tuple[int, ...]]


def board(view: DiceView, turn: Turn | None = None) -> DiceBoard:
    return {
        "scrap": view.scrap,
        "rolls": view.rolls,
        "to_beat": view.to_beat,
        "to_come": view.to_come,
        "out": view.out,
        "playoff": view.playoff,
        "stopping_wins": view.stopping_wins,
        "bust": turn is not None and turn["bust"],
        "turn": turn,
    }


def event_json(event: Event) -> DiceEvent:
    return (
        {"type": "roll", "faces": event.faces} if isinstance(event, Roll) else {"type": event.move}
    )
