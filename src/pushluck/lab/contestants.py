"""A bot as the lab knows it, whether built in or a file."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from pushluck.game.optional import Batched
from pushluck.game.protocols import Game, Policy
from pushluck.lab.bot_files import SECONDS_PER_MOVE, BotFile, check_time_limit, is_bot_file


@dataclass(frozen=True, slots=True)
class Contestant:
    name: str
    policy: Policy

    @property
    def is_file(self) -> bool:
        return isinstance(self.policy, BotFile)

    @property
    def is_perfect(self) -> bool:
        return self.name == "perfect" and not self.is_file


def built_in(game: Game, who: str) -> Contestant:
    name = "".join(who.lower().split())
    policy = game.quick_bot(who.strip().lower()) if isinstance(game, Batched) else game.bot(who)
    return Contestant(name, policy)


@contextmanager
def opened(
    game: Game, bots: Sequence[str], seconds: float = SECONDS_PER_MOVE
) -> Iterator[list[Contestant]]:
    """A file named twice gets two processes, so that neither can learn the other's hand."""
    check_time_limit(seconds)
    with ExitStack() as stack:
        contestants = []
        for who in bots:
            if is_bot_file(who):
                file = BotFile(Path(who.strip()), seconds, repeatable=True)
                stack.callback(file.close)
                contestants.append(Contestant(file.path.stem, file))
            else:
                contestants.append(built_in(game, who))
        yield contestants
