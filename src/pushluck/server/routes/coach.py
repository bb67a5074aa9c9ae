"""The coach in a room: advice during play, and the review."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from pushluck.coach.hints import hint_for, opponent_of
from pushluck.coach.report.page import report_html
from pushluck.game.errors import PositionError
from pushluck.game.jobs import Priority
from pushluck.game.protocols import State, View
from pushluck.game.seats import SEATS, Seat
from pushluck.server.errors import ConflictError, ForbiddenError, RefusedError
from pushluck.server.outbound.coach import Reviewed, habits_json, hint_json, review_json
from pushluck.server.outbound.rooms import summary_json
from pushluck.server.outbound.views import view_for
from pushluck.server.reach import command_for
from pushluck.server.replies import JsonReply
from pushluck.server.rooms.room import Room
from pushluck.server.routes.caller import services_of, token_of

router = APIRouter(prefix="/api/rooms/{room_id}")

MOST_MOVES_REVIEWED = 2_000

Side = Annotated[int | None, Query(ge=0, le=1)]


@router.get("/advice")
async def advice(request: Request, room_id: str, seq: int | None = None) -> JsonReply:
    services = services_of(request)
    room = (await services.rooms.open(room_id)).room
    seat = room.proved_seat(token_of(request))
    _check_consent(room)
    seq = room.seq if seq is None else seq
    state = _state_at(room, seq)
    view = view_for(state, seat, room.at_table)
    if state.outcome:
        told = {"chance": state.outcome.worth(view.seat), "hint": None}
    else:
        opponent = opponent_of(room.record.names, view.seat)
        told = await services.work.answer(
            room.game, (view, opponent), lambda: _advice_json(room, view, opponent), Priority.HINT
        )
    return JsonReply({"seq": seq, "seat": view.seat, **told})


@router.get("/review")
async def review(
    request: Request, room_id: str, side: Side = None, shared: bool = False
) -> JsonReply:
    room = (await services_of(request).rooms.open(room_id)).room
    seat = room.seat_of(token_of(request))
    summary = {**summary_json(room, seat), "head_start": room.details.head_start}
    covered = _is_covered(room, shared)
    reviewed = await _reviewed(request, room, covered)
    told = await asyncio.to_thread(
        review_json, reviewed, _side(room, seat, side), _people(room), _you(room, seat), covered
    )
    return JsonReply({"room": summary, **told})


@router.get("/review/answers/{number}")
async def answer(request: Request, room_id: str, number: int, shared: bool = False) -> JsonReply:
    room = (await services_of(request).rooms.open(room_id)).room
    hint = (await _reviewed(request, room, _is_covered(room, shared))).hints.get(number)
    if hint is None:
        raise PositionError("That move is not one that the review judged.")
    return JsonReply({"hint": hint_json(hint)})


@router.get("/review/habits")
async def habits(request: Request, room_id: str) -> JsonReply:
    room = (await services_of(request).rooms.open(room_id)).room
    reviewed = await _reviewed(request, room)
    return JsonReply({"players": await asyncio.to_thread(habits_json, reviewed.review)})


@router.get("/review/report")
async def report(
    request: Request, room_id: str, side: Side = None, shared: bool = False
) -> Response:
    room = (await services_of(request).rooms.open(room_id)).room
    seat, covered = room.seat_of(token_of(request)), _is_covered(room, shared)
    reviewed = await _reviewed(request, room, covered)
    reader = _side(room, seat, side), _you(room, seat), covered
    page = await asyncio.to_thread(report_html, reviewed.record, reviewed.review, *reader)
    download = f'attachment; filename="{room.game.name}-{room.row.id[:6]}.html"'
    return Response(page, media_type="text/html", headers={"Content-Disposition": download})


def _people(room: Room) -> list[Seat]:
    return [seat for seat in SEATS if not room.is_bot(seat)]


def _side(room: Room, seat: Seat | None, asked: int | None) -> Seat:
    if asked is not None:
        return SEATS[asked]
    return (_people(room) or SEATS)[0] if seat is None else seat


def _you(room: Room, seat: Seat | None) -> Seat | None:
    return seat if room.details.mode in ("bot", "friend") else None


def _is_covered(room: Room, shared: bool) -> bool:
    """Whether there are cards to keep off a screen that both players can see."""
    if not shared or room.details.mode != "screen" or room.state.outcome:
        return False
    return any(event.seen_by(None) != event for event in room.record.events)


def _check_consent(room: Room) -> None:
    if not room.hints_allowed:
        raise ForbiddenError("Until the game is over, the coach helps only if you both agree.")


def _state_at(room: Room, seq: int) -> State:
    """A page shows a bot's moves one by one, so it asks about positions that have just passed."""
    if seq == 0:
        return room.record.start
    for entry in room.history.since(seq - 1)[:1]:
        if entry.seq == seq:
            return entry.state
    raise ConflictError("That is not one of this game's latest positions.")


def _advice_json(room: Room, view: View, opponent: str) -> dict[str, Any]:
    return {
        "chance": room.game.analysis().chance(view),
        "hint": hint_json(hint_for(view, opponent)) if view.legal else None,
    }


async def _reviewed(request: Request, room: Room, covered: bool = False) -> Reviewed:
    """Until the game is over, it is made only from what the caller has seen."""
    seat = room.seat_of(token_of(request))
    if not room.state.outcome and seat is None:
        raise ForbiddenError("Spectators can see the review once the game is over.")
    _check_consent(room)
    if len(room.record.steps) > MOST_MOVES_REVIEWED:
        raise RefusedError(
            f"Here a review can have at most {MOST_MOVES_REVIEWED:,} moves. "
            f"Save the record, and give it to `{command_for(request, 'review')}`."
        )
    # Copied before anything is awaited, since the game may move on meanwhile.
    record = room.record.seen_by(None if covered else seat)
    work = services_of(request).work
    return await work.answer(room.game, record.text(), lambda: Reviewed.of(record), Priority.REVIEW)
