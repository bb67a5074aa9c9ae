"""Positions outside any room: one to explore, or one to practise."""

from random import Random
from typing import Annotated, Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field, StrictInt

from pushluck.api import position
from pushluck.cards.view import CardView
from pushluck.catalog import find_game
from pushluck.coach.hints import hint_for
from pushluck.coach.practice import practice_position
from pushluck.dice.state import DiceView
from pushluck.game.jobs import Priority
from pushluck.game.protocols import View
from pushluck.game.words import MAX_DIGITS
from pushluck.server.outbound.coach import hint_json
from pushluck.server.outbound.views import seated_view_json
from pushluck.server.replies import JsonReply
from pushluck.server.routes.caller import services_of

router = APIRouter(prefix="/api")

Points = Annotated[StrictInt, Field(lt=10**MAX_DIGITS)]


class Position(BaseModel, extra="forbid"):
    """The arguments of `pushluck.position`."""

    game: str
    rules: dict[str, object] | None = None
    mine: Points = 0
    theirs: Points = 0
    seat: StrictInt | None = None
    scrap: Points | None = None
    hand: list[StrictInt] | None = None
    table: list[StrictInt] | None = None
    rider: bool = False


@router.post("/positions")
async def explore(request: Request, body: Position) -> JsonReply:
    game, view = find_game(body.game, body.rules), position(**body.model_dump())
    work = services_of(request).work
    hint = await work.answer(game, view, lambda: hint_json(hint_for(view)), Priority.HINT)
    return JsonReply({**_board_json(view), "hint": hint})


@router.get("/practice/{name}")
async def practise(request: Request, name: str, seed: int) -> JsonReply:
    """The answer is not here: POST /api/positions gives it."""
    game, work = find_game(name), services_of(request).work
    found = await work.answer(
        game, (game, seed), lambda: practice_position(game, Random(seed)), Priority.REVIEW
    )
    numbers = {"game": game.name, **_numbers_of(found)}
    return JsonReply({**_board_json(position(**numbers)), "position": numbers})


def _board_json(view: View) -> dict[str, Any]:
    return {"view": seated_view_json(view), "rules": view.rules.settings()}


def _numbers_of(view: View) -> dict[str, Any]:
    scores = {"mine": view.mine, "theirs": view.theirs}
    if isinstance(view, DiceView):
        return {**scores, "seat": view.seat, "scrap": view.scrap}
    assert isinstance(view, CardView)
    return {**scores, "hand": view.hand, "table": view.table, "rider": view.phase == "rider"}
