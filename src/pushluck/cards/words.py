"""The card game's moves and positions, in the words of its buttons."""

from pushluck.cards.events import Deal, Rider, Roll
from pushluck.cards.view import CardView
from pushluck.game.coaching import Phrase
from pushluck.game.language import marked, t
from pushluck.game.protocols import Event
from pushluck.game.resign import Resign

_MOVES = {
    "go": marked("Go for it"),
    "roll": marked("Roll"),
    "rider blind": marked("Blind rider"),
    "rider none": marked("No rider"),
}


def card_name(card: int) -> str:
    return t("ace") if card == 1 else str(card)


def move_name(move: str) -> str:
    if move in _MOVES:
        return t(_MOVES[move])
    verb, rank = move.split()
    card = card_name(int(rank))
    return t("Play {card}", card=card) if verb == "play" else t("Rider {card}", card=card)


def event_name(event: Event) -> str:
    match event:
        case Deal():
            return t("Deal, {card} up", card=card_name(event.up))
        case Rider(blind=True):
            return t("Blind rider, {card}", card=card_name(event.card))
        case Roll():
            return t("Roll {faces}", faces=event.face)
    return t("Resign") if isinstance(event, Resign) else move_name(event.move)


def position_words(view: CardView) -> str:
    return f"total {view.total}, hand {' '.join(map(card_name, view.hand)) or 'empty'}"


def position_phrases(view: CardView) -> list[Phrase]:
    table, hand = (["A" if c == 1 else str(c) for c in cards] for cards in (view.table, view.hand))
    phrases: list[Phrase] = [[t("table") + " ", table, f"= {view.total}"]]
    if view.phase == "rider":
        phrases.append([t("a rider is due")])
    if view.phase in ("play", "rider") and (hand or view.unseen):
        phrases.append([t("hand") + " ", [*hand, *"?" * view.unseen]])
    return phrases
