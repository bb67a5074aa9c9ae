"""Keep a few of each bot's lost games, and save them as records for `review`."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import zip_longest
from pathlib import Path

from pushluck.game.base import Game
from pushluck.game.folders import write_atomically
from pushluck.game.protocols import Event
from pushluck.game.record import Record
from pushluck.game.seats import other
from pushluck.game.words import MAX_NAME

EACH = 3


class LostGames:
    """A bot's games are against different opponents, as far as it has lost to several."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._kept: dict[str, dict[str, list[Record]]] = defaultdict(dict)

    def has_enough(self, names: tuple[str, str]) -> bool:
        return not (self._wants(*names) or self._wants(*names[::-1]))

    def add(self, names: tuple[str, str], events: Sequence[Event]) -> None:
        if self.has_enough(names):
            return
        record = Record(self._game, (_fit(names[0]), _fit(names[1])), events=events)
        if (outcome := record.state.outcome) and outcome.winner is not None:
            loser, winner = names[other(outcome.winner)], names[outcome.winner]
            if self._wants(loser, winner):
                self._kept[loser].setdefault(winner, []).append(record)

    def write(self, folder: Path) -> list[Path]:
        paths, numbers = [], Counter[str]()
        for loser, by_winner in self._kept.items():
            stem = re.sub(r"\W+", "-", _fit(loser)).strip("-") or "bot"
            in_turn = [each for row in zip_longest(*by_winner.values()) for each in row if each]
            for record in in_turn[:EACH]:
                numbers[stem.casefold()] += 1
                paths.append(folder / f"{stem}-lost-{numbers[stem.casefold()]}.txt")
                write_atomically(paths[-1], record.text().encode())
        return paths

    def _wants(self, loser: str, winner: str) -> bool:
        kept = self._kept[loser]
        return len(kept) < EACH and len(kept.get(winner, ())) < EACH


def _fit(name: str) -> str:
    """A file can have a name that a player cannot."""
    return "".join(filter(str.isprintable, name)).strip()[:MAX_NAME] or "bot"
