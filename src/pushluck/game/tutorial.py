"""A guided game for a newcomer: set events, each with what to say once it has happened."""

from typing import NamedTuple

from pushluck.game.seats import Seat

LEARNER: Seat = 0


class Cue(NamedTuple):
    """A line of a record, or None for the start. A cue that says nothing passes by itself.

    `why_not` answers a legal move that is not the next cue's. Neither sentence holds a figure:
    they name the keys of the learner's view payload and `rules`, as in "{rules[target]}".
    """

    event: str | None
    say: str = ""
    why_not: str = ""
