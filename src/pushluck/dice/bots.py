"""The dice game's built-in bots. All but `random`, `thumb` and `perfect` follow a Plan."""

from dataclasses import dataclass
from math import ceil
from typing import Any

from pushluck.dice.rules import DiceRules
from pushluck.dice.state import DiceView
from pushluck.dice.thumb import RULES_OF_THUMB
from pushluck.game.bots import random_bot
from pushluck.game.errors import BotError
from pushluck.game.language import t
from pushluck.game.protocols import Policy
from pushluck.game.thumb import THUMB
from pushluck.game.words import quote

LIMITS = {"hold": 1000, "rolls": 100, "behind": 500}

# The share of the break-even scrap at which each level stops: timid, and blind to the score.
_NERVE = {"easy": 0.28, "medium": 0.51, "hard": 0.85}


@dataclass(frozen=True, slots=True)
class Plan:
    """Stop on `hold` points or after `rolls` rolls, unless still `behind` by that many or more.

    A zero leaves that part out. Every plan stops on reaching the target, and facing a finished
    score rolls until ahead.
    """

    hold: int = 0
    rolls: int = 0
    behind: int = 0

    def __call__(self, view: DiceView) -> dict[str, float]:
        # Facing a finished score, any seat is placed as the second of two is.
        position = int(view.to_beat is not None), view.mine, view.theirs, view.scrap, view.rolls
        return {
            "stop" if view.scrap and plan_stops(self, view.rules.target, *position) else "roll": 1.0
        }


def plan_stops(
    plan: Any, target: int, seat: Any, mine: Any, theirs: Any, scrap: Any, rolls: Any
) -> Any:
    """Written without branches, since the solvers also compile it and give it arrays."""
    banked = mine + scrap
    facing_finish = (seat == 1) & (theirs >= target)
    before_finish = (seat == 0) | (theirs < target)
    has_enough = (plan.hold > 0) & (scrap >= plan.hold) | (plan.rolls > 0) & (rolls >= plan.rolls)
    is_near = (plan.behind == 0) | (theirs - banked < plan.behind)
    reaches_target = (mine < target) & (banked >= target)
    return facing_finish & (banked > theirs) | before_finish & (
        reaches_target | has_enough & is_near
    )


def find_bot(name: str, rules: DiceRules) -> Policy:
    """Any but `perfect`."""
    unplanned: dict[str, Policy] = {"random": random_bot, THUMB: RULES_OF_THUMB}
    return unplanned.get(name) or read_plan(name, rules)


def read_plan(name: str, rules: DiceRules) -> Plan:
    """The plan of a level, or one spelled out as in "hold:20" or "hold:20+rolls:4+behind:10"."""
    if name in _NERVE:
        return Plan(hold=ceil(_NERVE[name] * rules.odds.break_even))
    parts: dict[str, int] = {}
    for part in name.split("+"):
        word, _, number = (text.strip() for text in part.partition(":"))
        if word not in LIMITS or word in parts:
            raise BotError(
                t(
                    "The dice game has no bot {name}. Try easy, medium, hard, perfect, thumb, "
                    "random, hold:20 or rolls:3.",
                    name=quote(name),
                )
            )
        is_number = number.isascii() and number.isdigit() and len(number) < 10
        if not (is_number and 1 <= int(number) <= LIMITS[word]):
            raise BotError(
                t(
                    "In {word}:N, N is a whole number from 1 to {most}.",
                    word=word,
                    most=LIMITS[word],
                )
            )
        parts[word] = int(number)
    if set(parts) == {"behind"}:
        raise BotError("behind:N needs a rule for stopping too, as in hold:20+behind:10.")
    return Plan(**parts)
