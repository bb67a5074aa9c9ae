"""The house rules of the card game, and its deck."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from pushluck.game.rules import Rules, RulesFile, choice, number
from pushluck.game.seats import Scores

RANKS = (1, 2, 3, 4, 5, 10)
_FOUR_OF_EACH = dict.fromkeys(RANKS, 4)
HAND_SIZE = 3
DIE_SIDES = 20
# An exact duel asks a bot about every position once for each group of scores that it tells apart.
_BOTS_SCORE_STEPS = 5


@dataclass(frozen=True)
class CardRulesFile(RulesFile):
    """A rules file's answer in every case that can arise, under one set of house rules.

    Pairs of scores that the file treats alike, for both players, form a group:
    `group[mine * target + theirs]` is its number, and `group_scores` has a pair from each.
    `goes[total, rider]` holds the need, a hit's points and a miss's, for one group after another.
    """

    defines: frozenset[str] = field(compare=False)
    deck: Mapping[int, int] = field(compare=False)
    goes: Mapping[tuple[int, int], Sequence[int]] = field(compare=False)
    busts: Mapping[int, int] = field(compare=False)
    group: Sequence[int] = field(compare=False)
    group_scores: Sequence[Scores] = field(compare=False)


@dataclass(frozen=True)
class CardRules(Rules):
    target: int = number(100, 10, 200, "The score to reach.")
    double_at: int = number(9, 2, 20, "A hit pays double from this total up, before the rider.")
    bust_at: int = number(20, 12, 20, "The total that busts.")
    tens: int = number(1, 0, 4, "How many 10s the deck holds.")
    miss_points: int = number(10, 1, 50, "What a miss gives the opponent.")
    bust_points: int = number(5, 1, 50, "What a bust gains the player who made it.")
    exact_points: int = number(10, 1, 50, "What landing exactly on the bust total gains.")
    rider: Literal["required", "optional"] = choice(
        "required", "optional", meaning="Whether the opponent has to add a rider."
    )
    rider_scores: bool = choice(True, False, meaning="Whether a hit pays for the rider too.")
    steal: Literal["score", "bonus", "off"] = choice(
        "score",
        "bonus",
        "off",
        meaning="What a steal takes: the whole score, only the points just gained, or no steals.",
    )
    starter: Literal["alternate", "winner", "loser"] = choice(
        "alternate", "winner", "loser", meaning="Who starts the next round."
    )
    file: CardRulesFile | None = field(default=None, kw_only=True, repr=False)

    @property
    def ranks(self) -> tuple[int, ...]:
        return tuple(self.file.deck) if self.file else RANKS

    def file_defines(self, name: str) -> bool:
        return self.file is not None and name in self.file.defines

    def deck(self, without: Iterable[int | None] = ()) -> Counter[int]:
        """How many of each rank are left. A count below zero means too many were taken."""
        deck = Counter(self.file.deck if self.file else {**_FOUR_OF_EACH, 10: self.tens})
        deck.subtract(card for card in without if card is not None)
        return deck

    def scores_for_bots(self, mine: int, theirs: int) -> Scores:
        """The scores at which the built-in bots, other than `perfect`, judge a go.

        They score just as the real ones do, unless a rules file tells very many scores apart.
        Then each is the middle of its fifth of the way to the target.
        """
        if self.file is None:
            return 0, 0
        if len(self.file.group_scores) <= _BOTS_SCORE_STEPS**2:
            return self.file.group_scores[self.file.group[mine * self.target + theirs]]
        mine, theirs = (
            (2 * (score * _BOTS_SCORE_STEPS // self.target) + 1)
            * self.target
            // (2 * _BOTS_SCORE_STEPS)
            for score in (mine, theirs)
        )
        return mine, theirs
