"""The rule sets that `--rule` and `--vary` ask for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from math import prod

from pushluck.game.errors import RulesError
from pushluck.game.rules import Rules, spell
from pushluck.game.words import quote

MOST_VARIANTS = 1000


@dataclass(frozen=True, slots=True)
class Grid:
    """`skipped` says why each impossible combination was left out."""

    varied: list[str]
    variants: list[Rules]
    skipped: list[str]


def read_grid(kind: type[Rules], fixed: Mapping[str, str], vary: Sequence[str]) -> Grid:
    """Every combination of texts like "target=50,100". A value that fits in none is an error."""
    choices: dict[str, list[str]] = {}
    for text in vary:
        name, _, listed = (part.strip() for part in text.lower().partition("="))
        if name in choices or name in fixed:
            raise RulesError(f"The house rule {quote(name)} is given twice.")
        choices[name] = list(dict.fromkeys(listed.replace(",", " ").split()))
        if not choices[name]:
            raise RulesError(
                f"Write --vary as NAME=V1,V2, such as target=50,100, not {quote(text)}."
            )
    if (count := prod(map(len, choices.values()))) > MOST_VARIANTS:
        raise RulesError(f"That makes {count:,} rule sets. The most is {MOST_VARIANTS:,}.")

    variants, refused, used = [], [], set[tuple[str, str]]()
    for combination in product(*choices.values()):
        settings = dict(zip(choices, combination, strict=True))
        try:
            variants.append(kind.read({**fixed, **settings}))
            used.update(settings.items())
        except RulesError as error:
            refused.append((settings, error))
    for settings, refusal in refused:
        if not (variants and used.issuperset(settings.items())):
            raise refusal
    skipped = [f"{label(each)}: {why}" for each, why in refused]
    return Grid(list(choices), list(dict.fromkeys(variants)), skipped)


def nearest_to_published(kind: type[Rules], variants: Sequence[Mapping[str, object]]) -> int:
    """The place of the first of the settings that change the fewest rules."""
    options = kind.options().items()
    changes = [sum(each[name] != option.default for name, option in options) for each in variants]
    return changes.index(min(changes))


def label(settings: Mapping[str, object]) -> str:
    return " ".join(f"{name}={spell(value)}" for name, value in settings.items())
