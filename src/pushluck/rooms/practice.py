"""Positions to try in Practice, the course and Today's five. `hints.explore` has their answers."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Annotated

from pushluck.catalog import find_game
from pushluck.coach.daily import MARGINS, daily_position
from pushluck.coach.practice import lesson_position, practice_position
from pushluck.coach.stable_random import StableRandom
from pushluck.game.base import Game
from pushluck.game.errors import PushluckError
from pushluck.game.jobs import Priority
from pushluck.game.language import t
from pushluck.game.protocols import View
from pushluck.rooms import payloads
from pushluck.rooms.requests import Request
from pushluck.rooms.validation import Bounds, Number
from pushluck.rooms.views import view_payload

LESSON_POSITIONS = 7
# Which of them are near misses. It changes from one try at a lesson to the next.
_NEAR_MISSES = ((3, 5), (2, 5), (3, 4), (2, 6), (4, 6))


@dataclass(frozen=True, slots=True)
class Seed:
    seed: Number
    habit: str | None = None


@dataclass(frozen=True, slots=True)
class Drill:
    """Each run of LESSON_POSITIONS seeds is one lesson: an example, then the positions to try."""

    rule: str
    seed: Number


@dataclass(frozen=True, slots=True)
class OneOfFive:
    """`date` is the player's own, so the server's clock has no say."""

    date: str
    number: Annotated[Number, Bounds(1, len(MARGINS))]


def practise(request: Request, query: Seed) -> payloads.Practice:
    stream = StableRandom(query.seed)
    return _asked(request, query, lambda game: practice_position(game, stream, query.habit))


def course(request: Request) -> payloads.Course:
    thumb = find_game(request.path["game"]).thumb
    return {
        "rules": [
            {
                "key": each.key,
                "title": t(each.title),
                "sentence": t(each.sentence),
                "why": t(each.why),
            }
            for each in (thumb.rules if thumb else ())
        ]
    }


def drill(request: Request, query: Drill) -> payloads.Practice:
    stream = StableRandom(f"{query.rule}/{query.seed}")
    lesson, place = divmod(query.seed, LESSON_POSITIONS)
    is_near = place in _NEAR_MISSES[lesson % len(_NEAR_MISSES)]
    return _asked(request, query, lambda game: lesson_position(game, stream, query.rule, is_near))


def daily(request: Request, query: OneOfFive) -> payloads.Practice:
    try:
        day = date.fromisoformat(query.date)
    except ValueError:
        raise PushluckError(
            t("'date' is not right. Write a real date, as in 2027-01-31.")
        ) from None
    return _asked(request, query, lambda game: daily_position(game, day, query.number))


def _asked(request: Request, key: object, find: Callable[[Game], View]) -> payloads.Practice:
    game = find_game(request.path["game"])
    found = request.work.answer(game, (game, key), lambda _: find(game), Priority.REVIEW)
    numbers = game.position_numbers(found)
    return {
        "view": view_payload(game, game.position(found.mine, found.theirs, **numbers)),
        "rules": game.rules.settings(),
        "position": {"game": game.name, "mine": found.mine, "theirs": found.theirs, **numbers},
    }
