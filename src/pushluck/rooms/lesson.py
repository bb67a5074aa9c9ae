"""The lesson's figures, trials between pupils' strategies, and each game's map."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Annotated

from pushluck.game.jobs import Priority, Result
from pushluck.game.seats import SEATS
from pushluck.lesson import figures, trials
from pushluck.rooms import payloads
from pushluck.rooms.requests import Request
from pushluck.rooms.validation import Bounds, Number


@dataclass(frozen=True, slots=True)
class Strategies:
    strategies: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class NewTrial(Strategies):
    games: Number


@dataclass(frozen=True, slots=True)
class Opponent:
    seat: Annotated[Number, Bounds(0, 1)]
    theirs: Number


def plain_figures(request: Request) -> figures.Figures:
    return figures.plain_figures()


def opponent_figures(request: Request) -> figures.OpponentFigures:
    return _answer(request, "opponent", figures.opponent_figures, Priority.HINT)


def mixing_figures(request: Request) -> figures.MixingFigures:
    return _answer(request, "mixing", figures.mixing_figures, Priority.REVIEW)


def strategy_map(request: Request, query: Opponent) -> figures.StrategyMap:
    draw = partial(figures.map_figures, SEATS[query.seat], query.theirs)
    return _answer(request, query, draw, Priority.HINT)


def go_map(request: Request) -> figures.GoMap:
    return _answer(request, "go map", figures.go_map_figures, Priority.REVIEW)


def exact(request: Request, body: Strategies) -> payloads.Shares:
    shares = partial(trials.exact_shares, body.strategies)
    return {"shares": _answer(request, body, shares, Priority.REVIEW)}


def trial(request: Request, body: NewTrial) -> trials.Trial:
    play = partial(trials.run_trial, body.strategies, body.games, Random())
    return request.work.run(play, Priority.REVIEW)


def _answer(request: Request, key: object, work: Callable[[], Result], when: Priority) -> Result:
    return request.work.answer(figures.SOLVED_GAME, ("lesson", key), lambda _: work(), when)
