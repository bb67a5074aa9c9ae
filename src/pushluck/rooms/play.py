"""Look at rooms, and move in one."""

from dataclasses import dataclass
from random import SystemRandom
from typing import Annotated

from pushluck.game.errors import IllegalMoveError
from pushluck.game.language import t
from pushluck.game.protocols import DEAL, Event, State
from pushluck.game.resign import Resign
from pushluck.game.seats import Seat
from pushluck.game.words import read_move, thousands
from pushluck.rooms import payloads
from pushluck.rooms.details import Details
from pushluck.rooms.errors import (
    ConflictError,
    DamagedError,
    ForbiddenError,
    LimitError,
    NoRoomError,
    NoSeatError,
)
from pushluck.rooms.requests import Request
from pushluck.rooms.room import MAX_EVENTS, Change, Room, Undo
from pushluck.rooms.validation import Bounds, Number
from pushluck.rooms.views import FIRST_SHEET_TURNS, room_payload, summary_payload

_DICE = SystemRandom()


@dataclass(frozen=True, slots=True)
class Since:
    since: Number | None = None


@dataclass(frozen=True, slots=True)
class Seq:
    seq: int


@dataclass(frozen=True, slots=True)
class Move(Seq):
    move: str


@dataclass(frozen=True, slots=True)
class HeldRoom:
    id: str
    token: str | None


@dataclass(frozen=True, slots=True)
class HeldRooms:
    rooms: Annotated[tuple[HeldRoom, ...], Bounds(most=100)]


def look(request: Request, query: Since) -> payloads.Room:
    live = request.rooms.open(request.room_id)
    return room_payload(live, request.token, query.since, FIRST_SHEET_TURNS)


def summarise(request: Request, body: HeldRooms) -> payloads.Summaries:
    found: payloads.Summaries = {"rooms": [], "damaged": [], "gone": [], "unseated": []}
    for held in body.rooms:
        try:
            with request.rooms.reading(held.id) as room:
                found["rooms"].append(summary_payload(room, room.seat_of(held.token)))
        except (NoRoomError, NoSeatError, DamagedError) as error:
            found["rooms"].append(None)
            if isinstance(error, NoSeatError):
                found["unseated"].append(held.id)
            else:
                found["gone" if isinstance(error, NoRoomError) else "damaged"].append(held.id)
    return found


def move(room: Room, token: str | None, body: Move) -> Change:
    seat = room.proved_seat(token)
    check_answers_latest(room, body.seq)
    mover = room.state.mover
    if room.at_table and (mover is None or not room.is_bot(mover)):
        return Change([_table_event(room, read_move(body.move))])
    if mover not in (seat, None):
        raise ForbiddenError(t("It is not your turn."))
    return Change(events_of(room.state, read_move(body.move)), arrival(room, seat))


def arrival(room: Room, seat: Seat) -> Details | None:
    """The details once a player has come to a rematch. None if they had come already."""
    if room.details.seats[seat].state != "absent":
        return None
    return room.details.arrived(room.details.at_device_of(seat))


def undo(room: Room, token: str | None, body: Seq) -> Change:
    room.proved_seat(token)
    check_answers_latest(room, body.seq)
    if not room.at_table:
        raise IllegalMoveError(t("A move can be taken back only at a real table."))
    if not room.can_undo:
        raise IllegalMoveError(t("There is nothing to take back."))
    return Change([Undo()] * room.undo_length)


def resign(room: Room, token: str | None, body: None) -> Change:
    event = Resign(room.proved_seat(token))
    room.state.after(event)
    return Change([event])


def check_answers_latest(room: Room, seq: int) -> None:
    if seq != room.seq:
        raise ConflictError(t("The game has moved on since then, so that was not played."))
    if seq >= MAX_EVENTS:
        raise LimitError(
            t("A game here can have at most {most} moves.", most=thousands(MAX_EVENTS))
        )


def events_of(state: State, move: str) -> list[Event]:
    """The move's event and any deal after it, which are stored together or not at all."""
    event = state.sample(move, _DICE)
    return [event, *deal_if_due(state.after(event))]


def deal_if_due(state: State) -> list[Event]:
    is_due = state.mover is None and not state.outcome
    return [state.sample(DEAL, _DICE)] if is_due else []


def _table_event(room: Room, line: str) -> Event:
    """What happened at the table. The app lends its dice, but it never draws a card."""
    if line == "roll":
        return room.state.sample(line, _DICE)
    event = room.game.read_event(line.split())
    room.state.after(event)
    return event
