"""The dice game's own challenges. Their words are in web/games/dice/about.js."""

from collections.abc import Iterator

from pushluck.dice.events import Stop
from pushluck.dice.state import DiceState
from pushluck.game.protocols import Step
from pushluck.game.seats import Seat


def challenges_in(step: Step[DiceState]) -> Iterator[tuple[Seat, str]]:
    if not isinstance(step.event, Stop):
        return
    seat, outcome = step.before.turn, step.after.outcome
    view = step.before.view(seat)
    for points in (50, 100):
        if view.scrap >= points:
            yield seat, f"bank-{points}"
    if outcome and outcome.winner == seat and (view.to_beat or 0) - view.mine >= 30:
        yield seat, "chase"
