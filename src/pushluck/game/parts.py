"""Spot a part of a game in free text, so that it is never lost in a title or a name."""

import re
from collections.abc import Iterator
from functools import cache

from pushluck.game.base import Game
from pushluck.game.rules import spell
from pushluck.game.seats import COUNT_NAMES
from pushluck.game.spelling import plain_words

_SCORE = r"(\d{1,3})\b"
_IN_ANY_GAME = {
    rf"\bto (?:reach )?{_SCORE}": r"rules target=\1",
    rf"\b{_SCORE} points?\b": r"rules target=\1",
    rf"(?<!final )\b(?:scores?|head start) (?:\w+ )?{_SCORE} (?:\w+ )?{_SCORE}": r"scores \1 \2",
    rf"\bstarts (?:on|with) {_SCORE}": r"scores \1 0",
    r"\bresign": "resign first",
    **{
        rf"\b(?:{count}|{word}) players?\b|\bplayers (?:{count}|{word})\b": f"players {count}"
        for count, word in COUNT_NAMES.items()
        if count > 2
    },
}
_BETWEEN_NAMES = re.compile(r"(?i)(?:[,;&]|\s(?:and|vs?\.?|versus)(?=\s))+")


def parts_in(text: str, game: Game) -> Iterator[str]:
    """The lines of a record that the text seems to mean: "Race to 50" is "rules target=50"."""
    words = [game.verbs.get(word, word) for word in plain_words(text)]
    for pattern, line in _patterns(game):
        yield from (found.expand(line) for found in pattern.finditer(" ".join(words)))
    listed = _BETWEEN_NAMES.split(text.rpartition(":")[2].rstrip(",; ."))
    if words[:1] in (["players"], ["names"]):
        listed = listed if len(listed) > 1 else words[1:]
    elif " " not in text or not all(name.strip().isalpha() and name.istitle() for name in listed):
        return
    if len(listed) > 2:
        yield f"players {len(listed)}"


@cache
def _patterns(game: Game) -> list[tuple[re.Pattern[str], str]]:
    verbs = "|".join(game.verbs)
    patterns = {**_IN_ANY_GAME, rf"\b(?:{verbs})(?: [a-z?]+)? \d\d?\b.*": r"\g<0>"}
    for name, option in game.rules.options().items():
        label, line = name.replace("_", "[ _]"), rf"rules {name}=\1"
        # "Dice 2026" is only a title.
        values = r"\d" if name == game.name else r"\d+"
        if isinstance(option.allowed, range):
            patterns[rf"\b({values}) {label}\b"] = line
        else:
            values = "|".join(map(spell, option.allowed))
        patterns[rf"\b{label} (?:(?:score|is|of|on) )*({values})\b"] = line
    return [(re.compile(pattern), line) for pattern, line in patterns.items()]
