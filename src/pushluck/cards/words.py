"""The card game's moves and positions, in the words of its buttons."""

from pushluck.cards.events import Deal, Rider
from pushluck.cards.view import CardView
from pushluck.game.coaching import Phrase
from pushluck.game.protocols import Event

_MOVES = {"go": "Go for it", "rider blind": "Blind rider", "rider none": "No rider"}


def card_name(card: int) -> str:
    return "ace" if card == 1 else str(card)


def move_name(move: str) -> str:
    words = ("ace" if word == "1" else word for word in move.split())
    return _MOVES.get(move) or " ".join(words).capitalize()


def event_name(event: Event) -> str:
    if isinstance(event, Deal):
        return f"Deal, {card_name(event.up)} up"
    if isinstance(event, Rider) and event.blind:
        return f"Blind rider, {card_name(event.card)}"
    return str(event).capitalize() if event.move == "roll" else move_name(event.move)


def position_words(view: CardView) -> str:
    return f"total {view.total}, hand {' '.join(map(card_name, view.hand)) or 'empty'}"


def position_phrases(view: CardView) -> list[Phrase]:
    table, hand = (["A" if c == 1 else str(c) for c in cards] for cards in (view.table, view.hand))
    phrases: list[Phrase] = [["table ", table, f"= {view.total}"]]
    if view.phase == "rider":
        phrases.append(["a rider is due"])
    if view.phase in ("play", "rider") and (hand or view.unseen):
        phrases.append(["hand ", [*hand, *"?" * view.unseen]])
    return phrases
