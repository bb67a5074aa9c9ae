"""The games by name."""

from collections.abc import Mapping
from os import PathLike
from typing import Any, cast

from pushluck.cards.game import CardGame
from pushluck.dice.game import DiceGame
from pushluck.game.base import Game
from pushluck.game.errors import RulesError
from pushluck.game.language import t
from pushluck.game.lines import read_file
from pushluck.game.reader import parse_record
from pushluck.game.record import Record
from pushluck.game.rules import Rules
from pushluck.game.spelling import plain_words
from pushluck.game.words import one_of, quote

GAMES: dict[str, Game] = {"dice": DiceGame(), "cards": CardGame()}


def _words_of(name: str) -> frozenset[str]:
    return frozenset(plain_words(name)) - {"the", "game"}


_BY_WORDS = {
    _words_of(name): game
    for game in GAMES.values()
    for name in (game.name, game.name.removesuffix("s"), game.title, f"{game.title} {game.name}")
}


def find_game(name: str, rules: Mapping[str, object] | None = None) -> Game:
    """A game by its name or its title, under these house rules, whose values may be text."""
    game = GAMES.get(name) or _BY_WORDS.get(_words_of(name))
    if game is None:
        raise RulesError(
            t("There is no game {name}. Choose {choices}.", name=quote(name), choices=one_of(GAMES))
        )
    return game.with_rules(rules) if rules else game


def game_of(rules: Rules) -> Game:
    """The game that these house rules belong to."""
    [game] = (game for game in GAMES.values() if isinstance(rules, type(game.rules)))
    make: Any = type(game)
    return cast(Game, make(rules))


def read_record(source: str | bytes) -> Record:
    """Read a record's text, or the bytes of its file. A bad one raises RecordError."""
    return parse_record(source, GAMES.values(), find_game)


def load_record(path: str | PathLike[str]) -> Record:
    """Read a record's file, without reading past the limit on its size."""
    return read_record(read_file(path))
