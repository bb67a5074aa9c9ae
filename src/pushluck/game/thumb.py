"""Rules of thumb: a few sentences that play a game well, and the bot `thumb` that follows them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

THUMB = "thumb"


class Ruling(NamedTuple):
    """The key of the rule that settles a position, and the move that it gives."""

    rule: str
    move: str


@dataclass(frozen=True, slots=True)
class RuleOfThumb:
    """One rule, and its lesson. The words are still to be translated.

    The lesson drills positions for which `shows(view, ruling)` holds, mixed with those for which
    `nearly` does: they look like the rule's, but call for another move.
    """

    key: str
    title: str
    sentence: str
    why: str
    shows: Callable[[Any, Ruling], bool]
    nearly: Callable[[Any, Ruling], bool]


@dataclass(frozen=True, slots=True)
class RulesOfThumb:
    """The rules in the order in which they are taught, and `ruling(view)`, which applies them."""

    rules: tuple[RuleOfThumb, ...]
    ruling: Callable[[Any], Ruling]

    def __call__(self, view: Any) -> dict[str, float]:
        """The bot."""
        return {self.ruling(view).move if len(view.legal) > 1 else view.legal[0]: 1.0}
