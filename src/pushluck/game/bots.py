"""What the bots of all games share."""

from collections.abc import Mapping
from random import Random

from pushluck.game.protocols import Policy, View

LEVELS = ("easy", "medium", "hard", "perfect")


def random_bot(view: View) -> dict[str, float]:
    return dict.fromkeys(view.legal, 1 / len(view.legal))


def choose(bot: Policy, view: View, stream: Random) -> str:
    """Draw a bot's move. It is not asked when there is only one."""
    if len(view.legal) == 1:
        return view.legal[0]
    return draw(bot(view), stream)


def draw(chances: Mapping[str, float], stream: Random) -> str:
    return stream.choices(list(chances), list(chances.values()))[0]
