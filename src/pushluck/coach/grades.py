"""How much winning chance a move gave up, and what to call that."""

from typing import Literal, TypeAlias

from pushluck.game.analysis import Advice
from pushluck.game.coaching import INACCURACY
from pushluck.game.language import t
from pushluck.game.words import percent

Grade: TypeAlias = Literal["best", "good", "inaccuracy", "mistake", "blunder"]

MISTAKE, BLUNDER = 0.02, 0.05
# The values against a bot are kept to nine places or so.
_TIE = 1e-9
# The grades that a review flags, and the marks that chess gives them.
MARKS: dict[Grade, str] = {"inaccuracy": "?!", "mistake": "?", "blunder": "??"}


def chance_given_up(advice: Advice, move: str) -> float:
    """Perfect play's moves are level but for the solver's tolerance, which is nobody's mistake."""
    loss = max(0.0, advice.moves[advice.best] - advice.moves[move])
    return 0.0 if advice.mix[move] and loss < INACCURACY else loss


def is_best_only_against_bot(advice: Advice, against: Advice | None, move: str) -> bool:
    """Whether a move that would be flagged against perfect play is the best against a bot."""
    is_flagged = chance_given_up(advice, move) >= INACCURACY
    return is_flagged and against is not None and chance_given_up(against, move) < _TIE


def grade(loss: float) -> Grade:
    if loss >= INACCURACY:
        return "blunder" if loss >= BLUNDER else "mistake" if loss >= MISTAKE else "inaccuracy"
    return "good" if loss else "best"


def loss_in_words(loss: float) -> str:
    """It is never rounded up into a worse grade than the move's own."""
    shown = round(loss, 3)
    if not shown:
        return t("under {percent}", percent=percent(0.001))
    return percent(shown if grade(shown) == grade(loss) else shown - 0.001)
