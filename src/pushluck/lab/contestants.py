"""A bot as the lab knows it: built in, a file or a function."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from os import PathLike, fspath
from pathlib import Path
from typing import TypeAlias

from pushluck.game.base import Game
from pushluck.game.bots import BotFunction
from pushluck.game.errors import BotError
from pushluck.game.optional import OwnBot
from pushluck.game.protocols import Policy
from pushluck.lab.bot_files import SECONDS_PER_MOVE, BotFile, check_time_limit, is_bot_file
from pushluck.lab.bot_functions import CheckedBot

# A built-in bot's name, the path of a .py file, or a function like that file's `choose`.
Bot: TypeAlias = str | PathLike[str] | BotFunction


@dataclass(frozen=True, slots=True)
class Contestant:
    name: str
    policy: Policy

    @property
    def own(self) -> OwnBot | None:
        """None for a built-in bot."""
        return self.policy if isinstance(self.policy, BotFile | CheckedBot) else None

    @property
    def is_perfect(self) -> bool:
        return self.name == "perfect" and not self.own


def built_in(game: Game, who: str) -> Contestant:
    name = "".join(who.lower().split())
    return Contestant(name, game.quick_bot(who.strip().lower()))


@contextmanager
def opened(
    game: Game, bots: Sequence[Bot], seconds: float = SECONDS_PER_MOVE
) -> Iterator[list[Contestant]]:
    """A file named twice gets two processes, so that neither can learn the other's hand."""
    check_time_limit(seconds)
    with ExitStack() as stack:
        contestants = []
        for who in bots:
            if callable(who):
                contestants.append(Contestant(getattr(who, "__name__", "bot"), CheckedBot(who)))
            elif not isinstance(who, str | PathLike):
                raise BotError(f"A bot is a name, a .py file or a function, not {who!r}.")
            elif is_bot_file(who := fspath(who)):
                file = BotFile(Path(who.strip()), seconds, repeatable=True)
                stack.callback(file.close)
                contestants.append(Contestant(file.path.stem, file))
            else:
                contestants.append(built_in(game, who))
        yield contestants
