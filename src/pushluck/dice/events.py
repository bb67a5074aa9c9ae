"""What can happen in the dice game, and how a record writes it."""

from collections.abc import Sequence
from dataclasses import dataclass

from pushluck.game.errors import NotationError
from pushluck.game.language import t
from pushluck.game.protocols import Event, PublicEvent
from pushluck.game.resign import RESIGN_FORMS, Resign
from pushluck.game.words import all_of, quote, read_number, verb_forms

VERBS = verb_forms("roll rolls rolled", "stop stops stopped", RESIGN_FORMS)


@dataclass(frozen=True, slots=True)
class Roll(PublicEvent):
    faces: tuple[int, ...]
    move = "roll"

    def faces_in_words(self) -> str:
        return all_of(self.faces)

    def __str__(self) -> str:
        return " ".join(["roll", *map(str, self.faces)])


@dataclass(frozen=True, slots=True)
class Stop(PublicEvent):
    move = "stop"

    def __str__(self) -> str:
        return "stop"


def read_event(words: Sequence[str]) -> Event:
    match words:
        case ["roll", *faces]:
            return Roll(tuple(read_number(face) for face in faces if face != "/"))
        case ["stop"]:
            return Stop()
        case ["resign", *who]:
            return Resign.read(who)
    raise NotationError(
        t(
            "{line} is not a line of the dice game. Its lines look like `roll 3 4`, "
            "`stop` and `resign first`.",
            line=quote(" ".join(words)),
        )
    )
