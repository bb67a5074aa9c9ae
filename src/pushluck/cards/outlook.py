"""What a card move leads to: how the round then ends, as the mover sees it."""

from dataclasses import dataclass

from pushluck.cards import scoring
from pushluck.cards.analysis import analysis_of
from pushluck.cards.view import CardView
from pushluck.game.seats import Seat, other


@dataclass(frozen=True, slots=True)
class RoundEnd:
    """One way for the round to end. `lead` is how far the mover gains on the opponent by it."""

    chance: float
    kind: str
    lead: int
    ends_game: bool


@dataclass(frozen=True, slots=True)
class Outlook:
    """Both sides play on perfectly, and the opponent's hand is guessed from their moves so far."""

    move: str
    ends: tuple[RoundEnd, ...]

    def gains(self, *kinds: str) -> float:
        """The chance that the mover gains points, in one of these ways or in any."""
        return sum(end.chance for end in self._ends(1, kinds))

    def loses(self, *kinds: str) -> float:
        return sum(end.chance for end in self._ends(-1, kinds))

    def gain(self, *kinds: str) -> float:
        """How many points that is on average, when it happens."""
        points = sum(end.chance * end.lead for end in self._ends(1, kinds))
        return points / (self.gains(*kinds) or 1)

    def loss(self, *kinds: str) -> float:
        points = sum(end.chance * -end.lead for end in self._ends(-1, kinds))
        return points / (self.loses(*kinds) or 1)

    @property
    def points(self) -> float:
        """The mover's points less the opponent's, on average."""
        return sum(end.chance * end.lead for end in self.ends)

    @property
    def wins_game(self) -> float:
        return sum(end.chance for end in self._ends(1, ()) if end.ends_game)

    @property
    def loses_game(self) -> float:
        return sum(end.chance for end in self._ends(-1, ()) if end.ends_game)

    def _ends(self, sign: int, kinds: tuple[str, ...]) -> list[RoundEnd]:
        return [e for e in self.ends if sign * e.lead > 0 and (not kinds or e.kind in kinds)]


def outlook(view: CardView, move: str) -> Outlook:
    rules = view.rules
    # In a result, seat 0 is the round's starter.
    me: Seat = 0 if view.seat == view.starter else 1
    before = (view.theirs, view.mine) if me else (view.mine, view.theirs)
    ends = []
    for result, chance in analysis_of(rules).solved_round(view).endings(view, move).items():
        ending = result.ending
        scores = scoring.settle(before, ending)
        if result.stolen:
            ending = scoring.steal_ending(rules, scores, other(ending.seat))
            scores = scoring.settle(scores, ending)
        lead = scores[me] - scores[other(me)] - (view.mine - view.theirs)
        kind = "bust" if ending.kind == "exact" else ending.kind
        ends.append(RoundEnd(chance, kind, lead, max(scores) >= rules.target))
    return Outlook(move, tuple(ends))
