"""What the bots of all games share."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, TypeAlias

from pushluck.game.base import Game
from pushluck.game.protocols import Policy, View
from pushluck.game.seats import PERFECT_IS_FOR_TWO, check_two

LEVELS = ("easy", "medium", "hard", "perfect")

# A person's own bot: a view in, and a move or the chance of each move out.
BotFunction: TypeAlias = Callable[[Any], str | Mapping[str, float]]


def random_bot(view: View) -> dict[str, float]:
    return dict.fromkeys(view.legal, 1 / len(view.legal))


def bot_for(game: Game, name: str, players: int) -> Policy:
    """A built-in bot, if it can play in a game of so many."""
    if name.strip().lower() == "perfect":
        check_two(players, PERFECT_IS_FOR_TWO)
    return game.bot(name)


def choose(bot: BotFunction, view: View, stream: Random) -> str:
    """Draw a bot's move. It is not asked when there is only one."""
    if len(view.legal) == 1:
        return view.legal[0]
    reply = bot(view)
    return draw({reply: 1} if isinstance(reply, str) else reply, stream)


def draw(chances: Mapping[str, float], stream: Random) -> str:
    return stream.choices(list(chances), list(chances.values()))[0]
