"""The card game's built-in bots, apart from `perfect`.

`duel` and `reading` rely on their being blind to the order of the cards on the table, and to the
scores except through `CardRules.scores_for_bots`.
"""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from pushluck.cards import scoring
from pushluck.cards.dealing import every_card, every_hand
from pushluck.cards.thumb import RULES_OF_THUMB
from pushluck.cards.view import CardView
from pushluck.game.bots import random_bot
from pushluck.game.errors import BotError
from pushluck.game.language import t
from pushluck.game.protocols import Policy
from pushluck.game.thumb import THUMB
from pushluck.game.words import quote


def greedy(view: CardView) -> dict[str, float]:
    """The best expected points now, its own less the opponent's, with no look ahead."""
    return {max(view.legal, key=lambda move: _points_now(view, move)): 1.0}


def timid(view: CardView) -> dict[str, float]:
    """Goes for it only with a better than even chance, and always parts with its lowest card."""
    if "go" in view.legal:
        riders = every_card(view.hidden_cards())
        chance = sum(p * _stakes(view, view.total, card).chance for card, p in riders)
        if chance > 0.5:
            return {"go": 1.0}
    return {view.legal[0]: 1.0}


@dataclass(frozen=True, slots=True)
class Thoughtful:
    """Looks one move ahead. `care` is how much it minds leaving the opponent a bust, up to 1."""

    care: float

    def __call__(self, view: CardView) -> dict[str, float]:
        if view.phase != "play":
            return greedy(view)
        their_hands = _hands(tuple(view.hidden_cards().items()), view.their_cards)
        return {max(view.legal, key=lambda move: self._points(view, move, their_hands)): 1.0}

    def _points(self, view: CardView, move: str, their_hands: "_Hands") -> float:
        if move == "go":
            blind = _blind_go_points(view, view.total)
            riders = {card: _go_points(view, view.total, card) for card in view.hidden_cards()}
            return sum(
                p * min([blind, *(riders[card] for card in hand)]) for hand, p in their_hands
            )

        held = list(view.hand)
        total = view.total + held.pop(held.index(int(move.split()[1])))
        if points := _bust_points(view, total):
            return points
        goes = (_go_points(view, total, card, theirs=True) for card in held)
        their_go = min([_blind_go_points(view, total, theirs=True), *goes])
        busts = {card: _bust_points(view, total + card) for card in view.hidden_cards()}
        their_best = sum(
            p * max([their_go, *(busts[card] for card in hand if busts[card])])
            for hand, p in their_hands
        )
        return -(their_go + self.care * (their_best - their_go))


_Hands = list[tuple[tuple[int, ...], float]]


@lru_cache(maxsize=4096)
def _hands(hidden: tuple[tuple[int, int], ...], size: int) -> _Hands:
    return list(every_hand(Counter(dict(hidden)), size))


def _points_now(view: CardView, move: str) -> float:
    word, _, card = move.partition(" ")
    if word == "play":
        return _bust_points(view, view.total + int(card))
    if word == "go":
        return _blind_go_points(view, view.total)
    if card == "blind":
        return -_blind_go_points(view, view.total, theirs=True)
    return -_go_points(view, view.total, 0 if card == "none" else int(card), theirs=True)


def _bust_points(view: CardView, total: int) -> int:
    ending = scoring.bust_ending(view.rules, total, view.seat)
    return ending.points if ending else 0


def _stakes(view: CardView, total: int, rider: int, theirs: bool = False) -> scoring.Stakes:
    """Of the bot's own go, or of the opponent's."""
    own, others = view.rules.scores_for_bots(view.mine, view.theirs)
    return scoring.stakes(view.rules, total, rider, (others, own) if theirs else (own, others))


def _go_points(view: CardView, total: int, rider: int, theirs: bool = False) -> float:
    stakes = _stakes(view, total, rider, theirs)
    return stakes.chance * stakes.pays - (1 - stakes.chance) * stakes.miss_points


def _blind_go_points(view: CardView, total: int, theirs: bool = False) -> float:
    riders = every_card(view.hidden_cards())
    return sum(p * _go_points(view, total, card, theirs) for card, p in riders)


BOTS: dict[str, Policy] = {
    "easy": timid,
    "medium": Thoughtful(care=0.15),
    "hard": Thoughtful(care=1.0),
    "random": random_bot,
    "greedy": greedy,
    THUMB: RULES_OF_THUMB,
}


def find_bot(name: str) -> Policy:
    if name not in BOTS:
        raise BotError(
            t(
                "The card game has no bot {name}. Try easy, medium, hard, perfect, "
                "thumb, random or greedy.",
                name=quote(name),
            )
        )
    return BOTS[name]
