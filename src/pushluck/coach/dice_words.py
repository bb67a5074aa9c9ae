"""The dice game's moves and positions, in the words of its buttons."""

from pushluck.dice.events import Roll
from pushluck.dice.state import DiceView
from pushluck.game.protocols import Event


def move_name(move: str) -> str:
    return move.capitalize()


def event_name(event: Event) -> str:
    if not isinstance(event, Roll):
        return move_name(event.move)
    *others, last = map(str, event.faces)
    return f"Roll {', '.join(others)} and {last}" if others else f"Roll {last}"


def position_words(view: DiceView) -> str:
    return f"scrap {view.scrap}"
