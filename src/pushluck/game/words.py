"""Words for people and from them: lists, points, chances, numbers, moves and names."""

import unicodedata
from collections.abc import Iterable

from pushluck.game.errors import NotationError, RulesError
from pushluck.game.language import current, t, tn

MAX_DIGITS = 9
MAX_NAME = 100
_MAX_QUOTE = 40
_CERTAIN = 1e-9
# These reorder the text around them, so a name could disguise the rest of a line.
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def quote(text: str) -> str:
    """A user's text made safe for an error message: short, and with control codes escaped."""
    return repr(text if len(text) <= _MAX_QUOTE else text[:_MAX_QUOTE] + "...")


def one_of(choices: Iterable[object]) -> str:
    """A list in words, such as "1, 2 or 3"."""
    *most, last = map(str, choices)
    return t("{most} or {last}", most=", ".join(most), last=last) if most else last


def all_of(things: Iterable[object]) -> str:
    *most, last = map(str, things)
    return t("{most} and {last}", most=", ".join(most), last=last) if most else last


def points(count: int) -> str:
    return tn("{count} point", "{count} points", count)


def split_words(text: str) -> list[str]:
    """Lower-case words. Commas count as spaces, and a slash is a word by itself."""
    return text.lower().replace(",", " ").replace("/", " / ").split()


def verb_forms(*verbs: str) -> dict[str, str]:
    """From "roll rolls rolled", each of the three words with the first."""
    return {form: forms.split()[0] for forms in verbs for form in forms.split()}


def read_number(word: str) -> int:
    if not (word.isascii() and word.isdigit()):
        raise NotationError(t("{word} is not a whole number, 0 or more.", word=quote(word)))
    if len(word) > MAX_DIGITS:
        raise NotationError(t("A number can have at most {most} digits.", most=MAX_DIGITS))
    return int(word)


def read_move(text: str) -> str:
    """A move's name in its one spelling: "Play  A" is "play 1"."""
    return " ".join("1" if word in ("a", "ace") else word for word in split_words(text))


def read_name(text: str) -> str:
    name = text.strip()
    if not name:
        raise RulesError(t("A player's name cannot be empty."))
    if len(name) > MAX_NAME:
        raise RulesError(t("A name can have at most {most} characters.", most=MAX_NAME))
    if any(map(_is_control, name)):
        raise RulesError(t("A name cannot hold control characters."))
    return name


def _is_control(character: str) -> bool:
    category = unicodedata.category(character)
    return category in ("Cc", "Cs", "Zl", "Zp") or character in _DIRECTION_CONTROLS


def as_shown(chance: float, places: int = 1) -> float:
    """A chance that is not certain, kept from rounding to 0% or 100%."""
    least = 0.1 ** (places + 2)
    return min(1 - least, max(least, chance)) if _CERTAIN <= chance <= 1 - _CERTAIN else chance


def percent(chance: float, places: int = 1) -> str:
    number = f"{as_shown(chance, places):z.{places}%}".removesuffix("%")
    return current.get().percentage.format(with_point(number))


def with_point(number: str) -> str:
    """With the reader's own decimal mark."""
    return number.replace(".", current.get().point)


def thousands(number: int) -> str:
    """Where a comma is the decimal mark, a space sets off the thousands."""
    return f"{number:,}".replace(",", "," if current.get().point == "." else "\xa0")
