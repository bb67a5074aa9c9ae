"""Many card positions for the price of one solve: the same round, dealt again and again."""

from collections.abc import Iterator
from random import Random

from pushluck.cards.analysis import analysis_of
from pushluck.cards.events import Deal, sorted_hand
from pushluck.cards.rules import HAND_SIZE
from pushluck.cards.state import CardState
from pushluck.cards.view import CardView
from pushluck.game.bots import draw

_DEALS = 60
# The highest card is nearly always the best rider, so that would be a safe guess.
_HIGHEST_RIDERS_KEPT = 0.1


def variations(like: CardView, stream: Random, is_plain: bool) -> Iterator[CardView]:
    """The choices of perfect players with these scores and this up-card."""
    rules, up = like.rules, like.table[0]
    if abs(like.mine - like.theirs) > rules.target / 4:
        return  # With so large a lead, few moves matter.
    for _ in range(_DEALS):
        cards = stream.sample(list(rules.deck([up]).elements()), 2 * HAND_SIZE)
        deal = Deal((sorted_hand(cards[:HAND_SIZE]), sorted_hand(cards[HAND_SIZE:])), up)
        state = CardState(rules, like.scores).after(deal)
        while state.mover is not None and len(state.legal) > 1:
            view = state.view(state.mover)
            advice = analysis_of(rules).advise(view)
            is_usual = advice.best == f"rider {max(view.hand, default=0)}"
            if stream.random() < _HIGHEST_RIDERS_KEPT or is_plain or not is_usual:
                yield view
            state = state.after(state.sample(draw(advice.mix, stream), stream))
