"""The house rules of the dice game, and what one roll can bring under them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import product
from math import ceil, log
from typing import Literal

from pushluck.game.errors import RulesError
from pushluck.game.language import t
from pushluck.game.rules import Rules, choice, number

# Nobody gains by rolling on once a lead is caught less often than this. Doubling the lead that
# follows from it changes no value, which the tests check.
_RARELY_CAUGHT = 0.05


@dataclass(frozen=True, slots=True)
class RollOdds:
    """Of `rolls` equally likely rolls, `busts` bust and `sums[n]` add n to the scrap."""

    rolls: int
    busts: int
    sums: dict[int, int]

    @property
    def bust_chance(self) -> Fraction:
        return Fraction(self.busts, self.rolls)

    @property
    def mean_safe_roll(self) -> Fraction:
        points = sum(total * ways for total, ways in self.sums.items())
        return Fraction(points, self.rolls - self.busts)

    @property
    def break_even(self) -> Fraction:
        """The scrap at which a roll loses, on average, as many points as it gains."""
        return self.mean_safe_roll * (1 - self.bust_chance) / self.bust_chance

    @property
    def safe_lead(self) -> int:
        """How far past the target the solver follows a turn."""
        rolls = log(_RARELY_CAUGHT, 1 - self.bust_chance)
        return ceil(rolls * self.mean_safe_roll) + max(self.sums)


@dataclass(frozen=True)
class DiceRules(Rules):
    target: int = number(100, 2, 500, "The score to reach.")
    dice: int = number(2, 1, 3, "How many dice are rolled.")
    sides: int = number(6, 2, 20, "How many sides each die has.")
    bust: Literal["doubles", "ones"] = choice(
        "doubles", "ones", meaning="What wipes the scrap: two dice that match, or any 1."
    )
    finish: Literal["equal-turns", "immediate"] = choice(
        "equal-turns",
        "immediate",
        meaning="Whether the second player gets a reply, or the first to bank the target wins.",
    )
    tie: Literal["playoff", "draw"] = choice(
        "playoff", "draw", meaning="What level scores at or past the target lead to."
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.bust == "doubles" and self.dice == 1:
            raise RulesError(t("One die can never roll a double, so nobody busts. Add bust=ones."))
        if self.bust == "doubles" and self.dice > self.sides:
            raise RulesError(
                t(
                    "{dice} dice with {sides} sides always show a double, so every roll busts.",
                    dice=self.dice,
                    sides=self.sides,
                )
            )

    def is_bust(self, faces: Sequence[int]) -> bool:
        return 1 in faces if self.bust == "ones" else len(set(faces)) < len(faces)

    def every_roll(self) -> Iterator[tuple[int, ...]]:
        return product(range(1, self.sides + 1), repeat=self.dice)

    @cached_property
    def odds(self) -> RollOdds:
        sums = Counter(sum(faces) for faces in self.every_roll() if not self.is_bust(faces))
        rolls = self.sides**self.dice
        return RollOdds(rolls, rolls - sums.total(), dict(sorted(sums.items())))
