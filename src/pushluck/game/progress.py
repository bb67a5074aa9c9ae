"""One progress bar for work that comes in parts."""

from pushluck.game.analysis import Progress

_STEPS = 10_000


def part_of(progress: Progress, place: int, parts: int) -> Progress:
    """The Progress of one of several equal parts, each of which may count in its own units."""
    return lambda done, total: progress(place * _STEPS + done * _STEPS // total, parts * _STEPS)
