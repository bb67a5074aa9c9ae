"""Look at a room, and move in it."""

from functools import partial

from fastapi import APIRouter, Request
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, StrictInt, ValidationError

from pushluck.server.outbound.rooms import tell_room
from pushluck.server.replies import JsonReply
from pushluck.server.rooms import moves
from pushluck.server.routes.caller import services_of, token_of

router = APIRouter()


class Answer(BaseModel, extra="forbid"):
    seq: StrictInt


class Move(Answer):
    move: str


async def move(request: Request) -> JsonReply:
    room_id, token = request.path_params["room_id"], token_of(request)
    try:
        body = Move.model_validate_json(await request.body())
    except ValidationError as error:
        problem = error.errors()[0]
        raise RequestValidationError([{**problem, "loc": ("body", *problem["loc"])}]) from None
    play = partial(moves.play, token=token, seq=body.seq, move=body.move)
    live = await services_of(request).rooms.change(room_id, play)
    return JsonReply(tell_room(live, token, body.seq))


# A plain route, since FastAPI's reading of parameters is a large part of a move's cost.
router.add_route("/api/rooms/{room_id}/moves", move, methods=["POST"])


@router.get("/api/rooms/{room_id}")
async def look(request: Request, room_id: str, since: int | None = None) -> JsonReply:
    live = await services_of(request).rooms.open(room_id)
    return JsonReply(tell_room(live, token_of(request), since, is_first=True))


@router.post("/api/rooms/{room_id}/undo")
async def undo(request: Request, room_id: str, body: Answer) -> JsonReply:
    token = token_of(request)
    take_back = partial(moves.undo, token=token, seq=body.seq)
    live = await services_of(request).rooms.change(room_id, take_back)
    return JsonReply(tell_room(live, token, body.seq))


@router.post("/api/rooms/{room_id}/resign")
async def resign(request: Request, room_id: str) -> JsonReply:
    token = token_of(request)
    live = await services_of(request).rooms.change(room_id, partial(moves.resign, token=token))
    return JsonReply(tell_room(live, token))
