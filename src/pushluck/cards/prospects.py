"""A player's winning chance once a round's choices are made, from the values before each deal."""

from dataclasses import dataclass

import numpy as np

from pushluck.cards import scoring
from pushluck.cards.results import finish_values
from pushluck.cards.state import CardState
from pushluck.cards.view import CardView
from pushluck.game.errors import PositionError
from pushluck.game.language import t
from pushluck.game.seats import Seat, other
from pushluck.solving.values_file import Floats


@dataclass(frozen=True, eq=False)
class Prospects:
    """The winning chance of a round's starter, by the starter's score and then the other's.

    It is `starting` when the player starts, and `opponent_starting` when the opponent does.
    """

    starting: Floats
    opponent_starting: Floats

    def before_deal(self, state: CardState, seat: Seat) -> float:
        if state.outcome:
            return state.outcome.worth(seat)
        if max(state.scores) >= state.rules.target:
            return float(state.scores[seat] >= state.rules.target)
        starter = state.starter
        if state.ending:
            starter = scoring.next_starter(state.rules, starter, state.ending)
        scores = state.scores[starter], state.scores[other(starter)]
        return float(
            self.starting[scores] if starter == seat else 1 - self.opponent_starting[scores]
        )

    def after_choices(self, view: CardView) -> float:
        """From the roll on, when hands no longer matter."""
        state = CardState(
            view.rules,
            view.scores,
            view.phase,
            view.starter,
            view.mover or 0,
            table=view.table,
            rider=view.rider,
            ending=view.ending,
        )
        if view.mover is not None:
            rolls = state.chances("roll")
            return sum(p * self.before_deal(state.after(roll), view.seat) for roll, p in rolls)
        if view.phase != "deal" or max(view.scores) >= view.rules.target:
            raise PositionError(t("The game is over."))
        return self.before_deal(state, view.seat)

    def after_finishes(self, view: CardView) -> Floats:
        """After each of the round's finishes, as `results` numbers them."""
        mine, theirs = np.array([view.mine]), np.array([view.theirs])
        own, others = self.starting, self.opponent_starting
        if view.seat == view.starter:
            return finish_values(view.rules, mine, theirs, own, others).ravel()
        return 1 - finish_values(view.rules, theirs, mine, others, own).ravel()
