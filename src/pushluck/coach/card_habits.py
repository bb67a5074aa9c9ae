"""How people go wrong at cards: their habits, and the positions worth practising."""

from collections.abc import Iterator
from random import Random
from statistics import fmean

from pushluck.cards.dealing import every_hand
from pushluck.cards.game import CardGame
from pushluck.cards.view import CardView

HABITS = {
    "miss-bust": "You pass up busts, which are sure points.",
    "hasty-bust": "You take a bust when there is more to be had.",
    "leave-bust": "You leave totals that your opponent can bust.",
    "go-soon": "You go for it when playing a card is better.",
    "go-late": "You play a card when going for it is better.",
    "wrong-card": "You play the wrong card.",
    "wrong-rider": "You pick the wrong rider.",
}
PRACTICE_PLAYERS = ("easy", "medium", "hard")
_WORTH_PRACTISING = 0.01
_TRIES_A_GAME = 6


def habit(view: CardView, move: str, best: str) -> str:
    if view.phase == "rider":
        return "wrong-rider"
    if _busts(view, move) != _busts(view, best):
        return "hasty-bust" if _busts(view, move) else "miss-bust"
    if move == "go":
        return "go-soon"
    if not _busts(view, move) and _bust_risk(view, move) > _bust_risk(view, best) + 0.25:
        return "leave-bust"
    return "go-late" if best == "go" else "wrong-card"


def puzzles(choices: list[CardView], stream: Random) -> Iterator[CardView]:
    """Some of one game's choices, each kept as often as the practice players misplay it."""
    for view in stream.sample(choices, min(_TRIES_A_GAME, len(choices))):
        game = CardGame(view.rules)
        chances = game.analysis().advise(view).moves
        top = max(chances.values())
        poor = [move for move, chance in chances.items() if top - chance >= _WORTH_PRACTISING]
        mixes = (game.bot(name)(view) for name in PRACTICE_PLAYERS)
        if stream.random() < fmean(sum(mix.get(move, 0) for move in poor) for mix in mixes):
            yield view


def _busts(view: CardView, move: str) -> bool:
    return move != "go" and view.total + int(move.split()[1]) >= view.rules.bust_at


def _bust_risk(view: CardView, move: str) -> float:
    """The share of the opponent's possible hands that can bust after this move."""
    if move == "go":
        return 0
    needed = view.rules.bust_at - view.total - int(move.split()[1])
    hands = every_hand(view.hidden_cards(), view.their_cards)
    return sum(chance for hand, chance in hands if hand and max(hand) >= needed)
