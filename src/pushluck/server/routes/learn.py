"""The lesson's figures, trials between pupils' strategies, and the strategy map."""

from collections.abc import Callable
from functools import lru_cache, partial
from random import Random
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel

from pushluck.dice.game import DiceGame
from pushluck.game.jobs import Priority
from pushluck.game.seats import SEATS, Seat
from pushluck.lesson import figures, trials
from pushluck.server.replies import JsonReply
from pushluck.server.routes.caller import services_of

router = APIRouter(prefix="/api")


class Strategies(BaseModel, extra="forbid"):
    strategies: list[str]


class TrialRequest(Strategies):
    games: int


@router.get("/learn/figures")
def plain_figures() -> JsonReply:
    return JsonReply(figures.plain_figures())


@router.get("/learn/opponent")
async def opponent_figures(request: Request) -> JsonReply:
    return await _when_ready(request, "opponent", figures.opponent_figures, Priority.HINT)


@router.get("/learn/mixing")
async def mixing_figures(request: Request) -> JsonReply:
    return await _when_ready(request, "mixing", figures.mixing_figures, Priority.REVIEW)


@router.post("/learn/exact")
async def exact(request: Request, body: Strategies) -> JsonReply:
    def shares() -> object:
        return {"shares": trials.exact_shares(body.strategies)}

    return await _when_ready(request, tuple(body.strategies), shares, Priority.REVIEW)


@router.post("/learn/trials")
async def trial(request: Request, body: TrialRequest) -> JsonReply:
    """Each trial is played afresh, so a second request cannot collect the first one's."""
    play = partial(trials.run_trial, body.strategies, body.games, Random())
    return JsonReply(await services_of(request).work.run(play, Priority.REVIEW, may_refuse=True))


@router.get("/strategy-map")
async def map_of_strategy(
    request: Request, seat: Annotated[int, Query(ge=0, le=1)], theirs: int
) -> JsonReply:
    draw = partial(_map_json, SEATS[seat], theirs)
    return await _when_ready(request, (seat, theirs), draw, Priority.HINT)


@lru_cache(maxsize=256)
def _map_json(seat: Seat, theirs: int) -> dict[str, Any]:
    # Imported here because it loads Numba, which would slow the server's start.
    from pushluck.dice.strategy_map import highest_opponent, strategy_map

    analysis = DiceGame().analysis()
    return {
        "seat": seat,
        "theirs": theirs,
        "highest": [highest_opponent(analysis, each) for each in SEATS],
        "stretches": strategy_map(analysis, seat, theirs),
    }


async def _when_ready(
    request: Request, key: object, work: Callable[[], object], priority: Priority
) -> JsonReply:
    answer = services_of(request).work.answer
    return JsonReply(await answer(DiceGame(), ("lesson", key), work, priority))
