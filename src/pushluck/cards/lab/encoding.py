"""The card game in numbers. A deal is three draws: the up-card, then each hand."""

from functools import lru_cache
from itertools import combinations_with_replacement

from pushluck.cards.codes import Codes
from pushluck.cards.dealing import every_card, every_hand
from pushluck.cards.events import Deal
from pushluck.cards.rules import HAND_SIZE, RANKS, CardRules
from pushluck.cards.state import CardState
from pushluck.cards.view import CardView
from pushluck.game.optional import Draw, Encoding
from pushluck.game.protocols import DEAL

_HANDS = list(combinations_with_replacement(RANKS, HAND_SIZE))


def _features(view: CardView) -> list[tuple[int, int]]:
    table = [*view.table, *[0] * (1 + 2 * HAND_SIZE - len(view.table))]
    return [
        (view.starter == view.seat, 1),
        (view.phase == "rider", 1),
        (view.total, view.rules.bust_at + max(RANKS)),
        *((view.hand.count(rank), HAND_SIZE) for rank in RANKS),
        *((card, max(RANKS)) for card in table),
    ]


def _draws(state: CardState, move: str, drawn: tuple[int, ...]) -> dict[int, Draw]:
    if move == DEAL:
        return _deal(state.rules, drawn)
    draws = [Draw(str(event), chance, event) for event, chance in state.chances(move)]
    if move == "rider blind":
        return dict(zip(map(RANKS.index, sorted(+state.undealt())), draws, strict=True))
    return dict(enumerate(draws))


@lru_cache(maxsize=1024)
def _deal(rules: CardRules, drawn: tuple[int, ...]) -> dict[int, Draw]:
    if not drawn:
        return {RANKS.index(up): Draw(f"deal {up}", p, None) for up, p in every_card(rules.deck())}
    up, first = RANKS[drawn[0]], _HANDS[drawn[1]] if drawn[1:] else ()
    return {
        _HANDS.index(hand): Draw(
            " ".join([DEAL, *map(str, hand)]), chance, Deal((first, hand), up) if first else None
        )
        for hand, chance in every_hand(rules.deck([up, *first]))
    }


ENCODING = Encoding(Codes(RANKS).moves, _features, _draws, most_draws=len(_HANDS), has_secrets=True)
