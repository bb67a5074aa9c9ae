"""The names that a record gives to players who have none. They are data, as moves are.

Stored games and requests hold them too, so they cannot be reworded, and `label` puts them in the
reader's language. The first release's records have no notes, so only a name tells of a bot.
"""

import re

from pushluck.game.language import marked, t
from pushluck.game.seats import MOST_PLAYERS, Names, Seat

_BOT_NAME = re.compile(r"(\S+)\sbot|Bot\s(\S+)")
_LEVEL_LABELS = (
    marked("Easy bot"),
    marked("Medium bot"),
    marked("Hard bot"),
    marked("Perfect bot"),
)


def default_name(seat: Seat) -> str:
    return f"Player {seat + 1}"


def default_names(players: int) -> Names:
    return tuple(map(default_name, range(players)))


_DEFAULT_NAMES = default_names(MOST_PLAYERS)


def is_unnamed(name: str) -> bool:
    """A rematch moves its players round, so any default name may be in any seat."""
    return name in _DEFAULT_NAMES


def bot_name(bot: str, twin: int | None = None) -> str:
    """`twin` counts the bots of one kind in a game, from 1."""
    return f"{bot.capitalize()} bot {twin or ''}".strip()


def bot_called(name: str) -> str | None:
    """From "Medium bot" or "Bot hold:20", the word that asks for that bot."""
    found = _BOT_NAME.fullmatch(name)
    return (found[1] or found[2]).lower() if found else None


def label(name: str) -> str:
    """What a page calls this player."""
    if is_unnamed(name):
        return t("Player {number}", number=name[-1])
    if name[:-2] in _LEVEL_LABELS and name[-2] == " " and name[-1].isdigit():
        return f"{t(name[:-2])} {name[-1]}"
    return t(name) if name in _LEVEL_LABELS else name
