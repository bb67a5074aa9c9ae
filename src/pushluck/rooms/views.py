"""The one place where a room becomes something that a seat, or a spectator, may see."""

from collections.abc import Callable
from typing import cast

from pushluck.game.base import Game
from pushluck.game.language import t
from pushluck.game.names import is_unnamed, label
from pushluck.game.protocols import DEAL, State, View
from pushluck.game.record import Record, standing_json
from pushluck.game.seats import Seat
from pushluck.rooms import payloads
from pushluck.rooms.registry import LiveRoom
from pushluck.rooms.room import Entry, Room, Undo

# A client keeps the turns that it has, so only its first look at a room needs many.
SHEET_TURNS = 60
FIRST_SHEET_TURNS = 1_000

_UNDO = payloads.Undo(type="undo")


def view_for(room: Room, state: State, seat: Seat | None) -> View:
    """What the caller may know. Whoever keeps score at a real table sees as the mover does."""
    if seat is None:
        return state.view(0).for_spectator()
    return state.view(state.mover if room.at_table and state.mover is not None else seat)


def view_payload(game: Game, view: View, turn: payloads.Turn | None = None) -> payloads.View:
    common: payloads.CommonView = {
        "seat": view.seat,
        "mine": view.mine,
        "theirs": view.theirs,
        "scores": view.scores,
        "mover": view.mover,
        "legal": view.legal,
    }
    return {**common, **game.board(view, turn)}


def standing_payload(record: Record) -> payloads.Standing:
    return cast(payloads.Standing, {**standing_json(record), "rules": record.game.rules.settings()})


def summary_payload(room: Room, seat: Seat | None) -> payloads.Summary:
    return {**_outline(room, seat), **_closing(room)}


def _outline(room: Room, seat: Seat | None) -> payloads.Outline:
    details, outcome = room.details, room.state.outcome
    empty: payloads.EmptySeats = {} if room.is_for_two else {"empty": details.empty}
    return {
        **standing_payload(room.record),
        **empty,
        "id": room.row.id,
        "seq": room.seq,
        "reason": outcome.reason if outcome else None,
        "mode": details.mode,
        "players": details.players,
        "seat": seat,
        "mover": room.state.mover,
        "waiting": details.waiting,
        "absent": [each.state == "absent" for each in details.seats],
        "rematch": details.rematch,
        "people": room.people,
        "fingerprint": room.fingerprint,
        "created": room.row.created,
        "updated": room.row.updated,
        "head_start": room.record.start.scores,
    }


def _closing(room: Room) -> payloads.Closing:
    return {
        "solvable": room.is_solvable,
        "named": [not is_unnamed(name) for name in room.record.names],
        "colours": [each.colour for each in room.details.seats],
        "preset": room.is_preset,
        "asking": [each.asking is not None for each in room.details.seats],
        "labels": [label(name) for name in room.record.names],
        "challenges": room.challenges,
    }


def room_payload(
    live: LiveRoom, token: str | None, since: int | None = None, turns: int = SHEET_TURNS
) -> payloads.Room:
    """Its log has what happened after `since`, or else the latest entry."""
    with live.lock:
        room = live.room
        seat = room.seat_of(token)
        sheet = room.turns[-turns:]
        entries = room.entries_since(room.seq - 1 if since is None else since)
        log = [_entry_payload(room, entry, seat) for entry in entries]
        turn = sheet[-1] if sheet else None
        view = log[-1]["view"] if log else _seen(room, room.state, turn, seat)
        wins, draws = room.tally
        here = live.seats_here()
        return {
            **_outline(room, seat),
            "legal": cast(payloads.CommonView, view)["legal"],
            "can_undo": seat is not None and room.can_undo,
            "tally": wins,
            "draws": draws,
            "connected": [each in here or room.is_bot(each) for each in room.seats],
            "hints": room.hints,
            "hints_allowed": room.hints_allowed,
            "hints_asked_by": room.hints_asked_by,
            "solving": live.solving,
            "trouble": live.trouble and t(live.trouble),
            "view": view,
            "sheet": sheet,
            "log": log,
            "seats": [each.state for each in room.details.seats],
            **_closing(room),
            "reactions": [live.reactions.get(each) for each in room.seats],
            "bench": [
                {"name": each.name, "wins": each.wins, "colour": each.colour}
                for each in room.details.bench
                if each.state != "empty"
            ],
        }


def answer_payload(live: LiveRoom, token: str | None, since: int | None) -> payloads.Room:
    with live.lock:
        room = room_payload(live, token, since)
        if room["seat"] in live.watchers.values():
            live.answers[room["seat"], since] = room
        return room


class Watch:
    """One client following one room. Nothing is queued, so a slow client costs nothing."""

    def __init__(
        self, live: LiveRoom, token: str | None, since: int | None, on_change: Callable[[], object]
    ) -> None:
        self._live, self._token, self._since, self._on_change = live, token, since, on_change
        self._seat = live.room.seat_of(token)
        self._turns = FIRST_SHEET_TURNS
        self._has_news = True
        with live.lock:
            self._announce_if_alone()
            live.watchers[self._notify] = self._seat

    def update(self) -> payloads.Room | None:
        """The room with its log since the last update, or None if nothing has changed."""
        with self._live.lock:
            if not self._has_news:
                return None
            # The token is checked every time, since its seat can move to another device.
            seat = self._live.room.seat_of(self._token)
            room = self._live.answers.pop((seat, self._since), None)
            if room is None or self._turns != SHEET_TURNS:
                room = room_payload(self._live, self._token, self._since, self._turns)
            self._has_news, self._since, self._turns = False, room["seq"], SHEET_TURNS
            return room

    def close(self) -> None:
        with self._live.lock:
            del self._live.watchers[self._notify]
            self._announce_if_alone()

    def _notify(self) -> None:
        self._has_news = True
        self._on_change()

    def _announce_if_alone(self) -> None:
        """The others see a seat come with its first watcher, and go with its last."""
        if self._seat is not None and self._seat not in self._live.watchers.values():
            self._live.announce()


def _entry_payload(room: Room, entry: Entry, seat: Seat | None) -> payloads.Entry:
    event = entry.event
    return {
        "seq": entry.seq,
        "seat": entry.seat,
        "event": _UNDO if isinstance(event, Undo) else room.game.event_json(event),
        "view": _seen(room, entry.state, entry.turn, seat),
        "line": None if isinstance(event, Undo) else str(event.seen_by(seat)),
    }


def _seen(room: Room, state: State, turn: payloads.Turn | None, seat: Seat | None) -> payloads.View:
    view = view_payload(room.game, view_for(room, state, seat), turn)
    if seat is None:
        return {**view, "seat": None, "mine": None, "theirs": None}
    if room.at_table and state.mover is None and not state.outcome:
        return {**view, "legal": (DEAL,)}
    return view
