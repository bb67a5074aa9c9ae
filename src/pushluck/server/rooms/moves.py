"""Moves in a room. Each function judges a request and says what it would change."""

from random import SystemRandom

from pushluck.game.errors import IllegalMoveError
from pushluck.game.protocols import DEAL, Event, State
from pushluck.game.resign import Resign
from pushluck.game.words import read_move
from pushluck.server.errors import ConflictError, ForbiddenError, LimitError
from pushluck.server.rooms.history import Undo
from pushluck.server.rooms.room import Change, Room

# Short of a record's limits, so that whatever is played here can be exported and read back.
MAX_EVENTS = 100_000

_DICE = SystemRandom()


def play(room: Room, token: str | None, seq: int, move: str) -> Change:
    seat = room.proved_seat(token)
    _check_answers_latest(room, seq)
    if room.at_table:
        return Change([_table_event(room, read_move(move))])
    if room.state.mover not in (seat, None):
        raise ForbiddenError("It is not your turn.")
    return Change(_events_of(room.state, read_move(move)), room.details.with_present(seat))


def play_for_bot(room: Room, seq: int, move: str) -> Change:
    _check_answers_latest(room, seq)
    return Change(_events_of(room.state, move), by_bot=True)


def undo(room: Room, token: str | None, seq: int) -> Change:
    room.proved_seat(token)
    _check_answers_latest(room, seq)
    if not room.at_table:
        raise IllegalMoveError("A move can be taken back only at a real table.")
    if not room.can_undo:
        raise IllegalMoveError("There is nothing to take back.")
    return Change([Undo()])


def resign(room: Room, token: str | None) -> Change:
    event = Resign(room.proved_seat(token))
    room.state.after(event)
    return Change([event])


def deal_if_due(state: State) -> list[Event]:
    is_due = state.mover is None and not state.outcome
    return [state.sample(DEAL, _DICE)] if is_due else []


def _events_of(state: State, move: str) -> list[Event]:
    """The move's event and any deal after it, which are stored together or not at all."""
    event = state.sample(move, _DICE)
    return [event, *deal_if_due(state.after(event))]


def _table_event(room: Room, line: str) -> Event:
    """What happened at the table. The server lends its dice, but it never draws a card."""
    if line == "roll":
        return room.state.sample(line, _DICE)
    event = room.game.read_event(line.split())
    room.state.after(event)
    return event


def _check_answers_latest(room: Room, seq: int) -> None:
    if seq != room.seq:
        raise ConflictError("The game has moved on since then, so that was not played.")
    if seq >= MAX_EVENTS:
        raise LimitError(f"A game here can have at most {MAX_EVENTS:,} moves.")
