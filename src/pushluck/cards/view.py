"""What one player of the card game may know, and the moves that follow from it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from pushluck.cards.events import Rider
from pushluck.cards.rules import CardRules
from pushluck.cards.scoring import Ending, Stakes, stakes
from pushluck.game.errors import PositionError
from pushluck.game.language import t
from pushluck.game.seats import Scores, Seat, award, other

# What is due: a deal, a card or a go, a rider, the roll of a go, or the roll for a steal.
Phase: TypeAlias = Literal["deal", "play", "rider", "roll", "steal"]


def legal_moves(
    rules: CardRules, phase: Phase, table: tuple[int, ...], playable: Iterable[int]
) -> tuple[str, ...]:
    """The mover's moves, given the cards that the mover could put down."""
    ranks = sorted(set(playable))
    if phase == "play":
        go = ["go"] if len(table) > 1 else []
        return (*(f"play {rank}" for rank in ranks), *go)
    if phase == "rider":
        none = ["rider none"] if rules.rider == "optional" else []
        return (*(f"rider {rank}" for rank in ranks), "rider blind", *none)
    return () if phase == "deal" else ("roll",)


@dataclass(frozen=True, slots=True)
class CardView:
    """The game from one seat. Between rounds it still shows the round that has just ended.

    `table` is the up-card, then the cards played, which the players laid in turn from `starter`.
    `unseen` counts cards of one's own hand that the record never showed.
    """

    rules: CardRules
    seat: Seat
    mine: int
    theirs: int
    hand: tuple[int, ...]
    unseen: int
    their_cards: int
    table: tuple[int, ...]
    starter: Seat
    phase: Phase
    rider: Rider | None
    ending: Ending | None
    mover: Seat | None
    legal: tuple[str, ...]

    @property
    def scores(self) -> Scores:
        return (self.theirs, self.mine) if self.seat else (self.mine, self.theirs)

    @property
    def total(self) -> int:
        return sum(self.table)

    @property
    def stakes(self) -> Stakes | None:
        """Known once the rider is down."""
        return self.stakes_with(self.rider.card) if self.rider else None

    def stakes_with(self, rider: int) -> Stakes:
        """Of a go at this total with this rider, at the scores on which the round began."""
        scores, ending = self.scores, self.ending
        if ending:
            scores = award(scores, ending.seat, -ending.points)
        roller = self.starter if len(self.table) % 2 else other(self.starter)
        return stakes(self.rules, self.total, rider, (scores[roller], scores[other(roller)]))

    def hidden_cards(self) -> Counter[int]:
        """The cards that this player has not seen: the opponent's hand and the deck together."""
        rider = [self.rider.card] if self.rider and self.rider.card else []
        return +self.rules.deck(without=[*self.hand, *self.table, *rider])

    def for_spectator(self) -> "CardView":
        return replace(self, hand=(), unseen=len(self.hand) + self.unseen, legal=())

    def describe(self) -> str:
        rider = ", a rider is due" if self.phase == "rider" else ""
        return f"hand {list(self.hand)}, table {list(self.table)}{rider}"


def check_hand_seen(view: CardView) -> None:
    if view.unseen:
        raise PositionError(t("This player's hand was never shown, so there is no telling."))
