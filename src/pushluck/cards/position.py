"""A card position given by its numbers, checked for whether a game can reach it."""

from collections.abc import Sequence
from typing import TypedDict

from pushluck.cards.events import UNSEEN_HAND, Deal, Go, Play, read_card, sorted_hand
from pushluck.cards.rules import HAND_SIZE, CardRules
from pushluck.cards.state import CardState
from pushluck.cards.view import CardView
from pushluck.game.errors import IllegalMoveError, PositionError
from pushluck.game.language import t
from pushluck.game.positions import PositionField
from pushluck.game.seats import Seat
from pushluck.game.words import one_of, split_words


def _read_cards(text: str) -> list[int]:
    return [read_card(word) for word in split_words(text)]


_CARDS = tuple[int, ...]
FIELDS = (
    PositionField("hand", _CARDS, "the cards you still hold", "1,3,5", _read_cards),
    PositionField("table", _CARDS, "the up-card, then the cards played", "4,2", _read_cards),
    PositionField("rider", bool, "your opponent has just gone for it"),
)


class CardPosition(TypedDict):
    hand: tuple[int, ...]
    table: tuple[int, ...]
    rider: bool


def card_position(
    rules: CardRules,
    mine: int,
    theirs: int,
    hand: Sequence[int],
    table: Sequence[int],
    rider: bool = False,
) -> CardView:
    """The mover's view, with the round's starter in the first seat.

    `table` is the up-card, then the cards played. `rider` means the opponent has just gone for it.
    """
    if not all(type(score) is int and 0 <= score < rules.target for score in (mine, theirs)):
        raise PositionError(
            t(
                "In a game still being played, both scores are from 0 to {highest}.",
                highest=rules.target - 1,
            )
        )
    if not all(type(card) is int and card in rules.ranks for card in (*hand, *table)):
        raise PositionError(t("A card is {choices}.", choices=one_of(rules.ranks)))
    if not 1 <= len(table) <= 1 + 2 * HAND_SIZE:
        raise PositionError(t("The table holds the up-card, then at most six cards played."))
    if len(table) > 1 and sum(table) >= rules.bust_at:
        raise PositionError(t("The round is over: a total of {total} is a bust.", total=sum(table)))

    up, *played = table
    seat: Seat = 1 if (len(played) + rider) % 2 else 0
    laid = played[seat::2]
    if len(hand) + len(laid) != HAND_SIZE:
        raise PositionError(
            t(
                "With this table you have played {played} of your {hand_size} cards, "
                "so you hold {left}, not {held}.",
                played=len(laid),
                hand_size=HAND_SIZE,
                left=HAND_SIZE - len(laid),
                held=len(hand),
            )
        )
    dealt = sorted_hand([*hand, *laid])
    state = CardState(rules, (theirs, mine) if seat else (mine, theirs))
    try:
        state = state.after(Deal((UNSEEN_HAND, dealt) if seat else (dealt, UNSEEN_HAND), up))
        for card in played:
            state = state.after(Play(card))
        return (state.after(Go()) if rider else state).view(seat)
    except IllegalMoveError as error:
        raise PositionError(f"No game reaches this position. {error}") from None
