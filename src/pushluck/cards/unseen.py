"""Cards that a record's writer did not see: which of them came out later, and drawing the rest."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from pushluck.cards.events import Deal, Play, Rider, sorted_hand
from pushluck.cards.rules import HAND_SIZE
from pushluck.cards.state import CardState
from pushluck.game.protocols import Event, Step
from pushluck.game.seats import SEATS, Seat


def fill_unseen(steps: Sequence[Step[CardState]], dice: Random) -> list[Event]:
    """The same events, with cards drawn for any still held unseen in the round in play."""
    events = [step.event for step in steps]
    now = steps[-1].after if steps else None
    if now and now.mover is not None:
        dealt_at = _deals(steps)[-1]
        undealt, hands = now.undealt(), []
        for seat in SEATS:
            known = _known_cards(seat, steps[dealt_at:])
            drawn = dice.sample(list(undealt.elements()), HAND_SIZE - len(known))
            undealt.subtract(drawn)
            hands.append(sorted_hand(known + drawn))
        events[dealt_at] = Deal((hands[0], hands[1]), now.table[0])
    return events


def with_hindsight(steps: Sequence[Step[CardState]]) -> list[Event]:
    """The same events, with each deal naming the unseen cards that its round went on to show."""
    events = [step.event for step in steps]
    for dealt_at, end in pairwise([*_deals(steps), len(steps)]):
        deal = events[dealt_at]
        assert isinstance(deal, Deal)
        first, second = (
            sorted_hand([*_known_cards(seat, steps[dealt_at:end]), *[None] * HAND_SIZE][:HAND_SIZE])
            for seat in SEATS
        )
        events[dealt_at] = Deal((first, second), deal.up)
    return events


def _deals(steps: Sequence[Step]) -> list[int]:
    return [number for number, step in enumerate(steps) if isinstance(step.event, Deal)]


def shown_cards(seat: Seat, round_steps: Sequence[Step]) -> list[int]:
    """The cards that a player has put down from the hand in a round."""
    shown = []
    for step in round_steps:
        match step.event:
            case Play(card) | Rider(card, blind=False) if card and step.before.mover == seat:
                shown.append(card)
    return shown


def _known_cards(seat: Seat, round_steps: Sequence[Step[CardState]]) -> list[int]:
    last = round_steps[-1].after
    return shown_cards(seat, round_steps) + [card for card in last.hands[seat] if card is not None]
