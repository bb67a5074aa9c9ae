"""Who leads a game, who has left it, and in what place each player stands."""

from pushluck.game.protocols import State
from pushluck.game.seats import Seat


def places(state: State) -> tuple[int, ...]:
    """Each seat's place, from 1. Level scores share one, as in 1, 1, 3.

    Those who resigned come last whatever they scored, and the first to leave is last of all.
    """
    out, winners = state.out, state.outcome.leaders if state.outcome else ()
    merits = [
        (seat in winners, seat not in out, out.index(seat) if seat in out else score)
        for seat, score in enumerate(state.scores)
    ]
    return tuple(1 + sum(rival > merit for rival in merits) for merit in merits)


def ranking(state: State) -> list[Seat]:
    """The seats from first place to last."""
    return sorted(range(len(state.scores)), key=places(state).__getitem__)
