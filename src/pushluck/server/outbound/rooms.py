"""A room as one seat, or a spectator, is told it."""

from dataclasses import asdict
from typing import Any

from pydantic_core import to_json

from pushluck.game.record import standing_json
from pushluck.game.seats import SEATS, Seat
from pushluck.server.outbound.dice import turn_json
from pushluck.server.outbound.views import event_json, view_json
from pushluck.server.rooms.live import LiveRoom
from pushluck.server.rooms.room import Room

# A client keeps the turns that it has, so only its first look at a room needs many.
SHEET_TURNS = 60
FIRST_SHEET_TURNS = 1_000
_MOST_BYTES_KEPT = 10_000


def summary_json(room: Room, seat: Seat | None) -> dict[str, Any]:
    details, outcome = room.details, room.state.outcome
    return {
        "id": room.row.id,
        "seq": room.seq,
        **standing_json(room.record),
        "rules": details.rules,
        "reason": outcome.reason if outcome else None,
        "mode": details.mode,
        "players": details.players,
        "seat": seat,
        "mover": room.state.mover,
        "waiting": details.waiting,
        "absent": details.absent,
        "rematch": details.rematch,
        "people": room.people,
        "fingerprint": room.fingerprint,
        "created": room.row.created,
        "updated": room.row.updated,
    }


def tell_room(
    live: LiveRoom, token: str | None, since: int | None = None, *, is_first: bool = False
) -> bytes:
    """The room as JSON. A mover's socket gets what the mover was answered, so that is kept."""
    seat = live.room.seat_of(token)
    since = live.room.seq - 1 if since is None else since
    if is_first:
        return to_json(_room_json(live, seat, since, FIRST_SHEET_TURNS))
    if seat in live.told and live.told[seat][0] == since:
        return live.told[seat][1]
    told = to_json(_room_json(live, seat, since, SHEET_TURNS))
    if len(told) <= _MOST_BYTES_KEPT:
        live.told[seat] = since, told
    return told


def _room_json(live: LiveRoom, seat: Seat | None, since: int, turns: int) -> dict[str, Any]:
    room = live.room
    sheet = room.history.sheet
    view = view_json(room.state, sheet.latest, seat, room.at_table)
    wins, draws = room.tally
    return {
        **summary_json(room, seat),
        "head_start": room.details.head_start,
        "legal": view["legal"],
        "can_undo": seat is not None and room.can_undo,
        "tally": wins,
        "draws": draws,
        "connected": [live.is_connected(each) for each in SEATS],
        "hints": room.hints,
        "hints_allowed": room.hints_allowed,
        "hints_asked_by": room.hints_asked_by,
        "solving": asdict(live.solving) if live.solving else None,
        "trouble": live.trouble,
        "view": view,
        "sheet": [turn_json(line) for line in sheet.lines[-turns:]],
        "log": [
            {
                "seq": entry.seq,
                "seat": entry.seat,
                "event": event_json(entry.event),
                "view": view
                if entry.seq == room.seq
                else view_json(entry.state, entry.line, seat, room.at_table),
            }
            for entry in room.history.since(since)
        ],
    }
