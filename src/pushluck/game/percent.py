"""A chance as a percentage."""

_CERTAIN = 1e-9


def as_shown(chance: float, places: int = 1) -> float:
    """A chance that is not certain, kept from rounding to 0% or 100%."""
    least = 0.1 ** (places + 2)
    return min(1 - least, max(least, chance)) if _CERTAIN <= chance <= 1 - _CERTAIN else chance


def percent(chance: float, places: int = 1) -> str:
    return f"{as_shown(chance, places):z.{places}%}"
