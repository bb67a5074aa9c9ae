"""Who sits in a seat: a person, or a bot."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pushluck.game.base import Game
from pushluck.game.bots import bot_for
from pushluck.game.names import default_name
from pushluck.game.notes import Notes
from pushluck.game.protocols import Policy
from pushluck.game.seats import Scores, Seat
from pushluck.game.words import MAX_NAME
from pushluck.lab.bot_files import BotFile, is_bot_file

HUMAN = "human"
# A record says only that a bot file played, so that opening a record never runs a program.
BOT_FILE = "file"
# Nobody else is kept waiting, so a file may think for longer than in a contest.
_SECONDS_PER_MOVE = 30


@dataclass(frozen=True, slots=True)
class Player:
    """`who` is the word that the command line knows the player by. A person has no `bot`."""

    who: str
    bot: Policy | None

    def default_name(self, seat: Seat) -> str:
        if self.bot is None:
            return default_name(seat)
        if isinstance(self.bot, BotFile):
            name = "".join(filter(str.isprintable, self.bot.path.stem)).strip()
            return name[:MAX_NAME] or default_name(seat)
        return f"{self.who.capitalize()} bot" if self.who.isalpha() else f"Bot {self.who}"

    def leave(self) -> None:
        if isinstance(self.bot, BotFile):
            self.bot.close()


@dataclass(frozen=True, slots=True)
class Lineup:
    """The players by seat, and how their earlier games in this run ended."""

    players: tuple[Player, ...]
    wins: Scores
    draws: int = 0

    @property
    def has_people(self) -> bool:
        return any(player.bot is None for player in self.players)

    @property
    def notes(self) -> Notes:
        words = (BOT_FILE if isinstance(each.bot, BotFile) else each.who for each in self.players)
        return Notes(players=tuple(words), wins=self.wins, draws=self.draws)


def usual_names(players: Sequence[Player]) -> list[str]:
    """Among three or more, bots of one kind get numbers that stay with them in a rematch."""
    names = [player.default_name(seat) for seat, player in enumerate(players)]
    return [
        f"{name[: MAX_NAME - 2]} {names[: seat + 1].count(name)}"
        if len(names) > 2 and names.count(name) > 1
        else name
        for seat, name in enumerate(names)
    ]


def find_player(game: Game, who: str, players: int) -> Player:
    if is_bot_file(who):
        return Player(who.strip(), BotFile(Path(who.strip()), _SECONDS_PER_MOVE))
    who = "".join(who.lower().split())
    return Player(who, None if who == HUMAN else bot_for(game, who, players))
