"""Asking for a rematch. A run never forks: from any of its games, it goes on at its end."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from pushluck.game.errors import RulesError
from pushluck.game.language import t
from pushluck.game.seats import Seat
from pushluck.rooms import payloads
from pushluck.rooms.details import SeatDetails
from pushluck.rooms.errors import ConflictError, DamagedError, NoRoomError
from pushluck.rooms.play import arrival, deal_if_due
from pushluck.rooms.registry import Rooms
from pushluck.rooms.requests import Request
from pushluck.rooms.room import Change, Room, first_write
from pushluck.rooms.runs import going_on
from pushluck.rooms.tokens import hashed


@dataclass(frozen=True, slots=True)
class Wanted:
    """`without` is seats that have resigned and are to rest, as in "1,3"."""

    unfinished: bool = False
    without: str = ""


def rematch(request: Request, query: Wanted) -> payloads.Rematch:
    room = request.rooms.open(request.room_id).room
    seat = room.proved_seat(request.token)
    # The records of those at the caller's device, which are traced from game to game.
    asking = {each: room.details.seats[each] for each in room.details.at_device_of(seat)}
    own, resting = asking[seat], _leavers(room, query.without)
    request.rooms.pass_on(room)
    while True:
        room = _following(request, room, asking, resting)
        asking, resting = room.details.traced(asking), []
        is_seated = _has_seat(room, asking, own)
        if not (is_seated or room.state.outcome):
            request.rooms.change(room.row.id, partial(_stop_resting, token=own.token))
            raise ConflictError(
                t(
                    "The others have begun a rematch in which you have no seat. "
                    "You can play in the next one, once it is over."
                )
            )
        if is_seated and not (room.state.outcome and (query.unfinished or _was_given_up(room))):
            live = request.rooms.change(room.row.id, lambda room: arrive(room, request.token))
            return {"id": live.id, "seat": live.room.proved_seat(request.token)}


def arrive(room: Room, token: str | None) -> Change | None:
    """A player comes to a rematch that another asked for."""
    details = arrival(room, room.proved_seat(token))
    return Change(details=details) if details else None


def close_gap(rooms: Rooms, room: Room) -> None:
    """Link the games on either side of one that is about to be deleted."""
    gone, following = room.details, rooms.rematch_of(room)

    def link_back(later: Room) -> Change | None:
        details = replace(later.details, before=gone.before)
        for place, each in details.traced(dict(enumerate(gone.everyone))).items():
            details = details.with_seat(place, sat_before=each.sat_before)
        return Change(details=details) if later.details.before == room.row.id else None

    def link_on(earlier: Room) -> Change | None:
        details = replace(earlier.details, rematch=gone.rematch)
        return Change(details=details) if earlier.details.rematch == room.row.id else None

    if following and gone.before:
        with suppress(NoRoomError, DamagedError):
            rooms.change(following.id, link_back)
            rooms.change(gone.before, link_on)


def _leavers(room: Room, without: str) -> list[Seat]:
    out = {str(seat): seat for seat in room.seats if seat not in room.still_in}
    listed = without.split(",") if without else []
    if any(each not in out for each in listed):
        raise RulesError(t("`without` lists seats that have resigned from this game, as in 1,3."))
    return [out[each] for each in listed]


def _stop_resting(room: Room, token: str | None) -> Change | None:
    for place, each in enumerate(room.details.everyone):
        if each.resting and each.token == token:
            return Change(details=room.details.with_seat(place, resting=False))
    return None


def _following(
    request: Request, room: Room, asking: dict[int, SeatDetails], resting: list[Seat]
) -> Room:
    """The room's rematch, made now if it has none."""
    gone = room.details.rematch
    if following := request.rooms.rematch_of(room):
        return following.room
    request.count_new_room()
    make = partial(_make_rematch, request=request, asking=asking, resting=resting, gone=gone)
    made = request.rooms.change(room.row.id, make).room.details.rematch
    return request.rooms.open(made or "").room


def _has_seat(room: Room, asking: dict[int, SeatDetails], own: SeatDetails) -> bool:
    """Whether the caller plays in this later game. Refused if that seat is on another device."""
    details = room.details
    holder = next((details.everyone[at].token for at, each in asking.items() if each is own), None)
    if holder != own.token and (holder or details.ended.get(own.token or "") == "moved"):
        raise ConflictError(
            t("Your seat in the rematch has moved to another device. Play on there.")
        )
    return any(each.token == own.token for each in details.seats)


def _was_given_up(room: Room) -> bool:
    """Whether a player resigned by deleting it, and another game has taken its place."""
    is_resigned = room.state.outcome and room.state.outcome.reason == "resigned"
    has_left = any(each.state == "left" for each in room.details.seats)
    return bool(is_resigned and has_left and room.details.rematch)


def _make_rematch(
    room: Room,
    request: Request,
    asking: dict[int, SeatDetails],
    resting: list[Seat],
    gone: str | None,
) -> Change | None:
    """None if there is one already. `gone` names a deleted one that it takes the place of."""
    details, everyone = room.details, going_on(room)
    if not room.state.outcome:
        raise ConflictError(t("Finish this game, or resign, before a rematch."))
    if details.rematch not in (None, gone):
        return None
    # Whoever asks is back in, though they may have deleted the games in between.
    for place, each in enumerate(everyone):
        token = each.token or (asking[place].token if place in asking else None)
        if token and (place in asking or details.mode != "friend"):
            each = replace(each, state="seated", token=token)
        is_caller = token == hashed(request.token or "")
        everyone[place] = replace(
            each, resting=(each.resting or place in resting) and not is_caller
        )
    # The start passes on, and latecomers play last.
    everyone.insert(len(room.seats) - 1, everyone.pop(0))
    seats = tuple(
        each for each in everyone if each.state not in ("empty", "left") and not each.resting
    )
    if len(seats) < 2:
        raise ConflictError(
            t("Your friend is not in this game. Start a new one to invite them.")
            if room.is_for_two
            else t("Your friends are not in this game. Start a new one to invite them.")
        )
    following = replace(
        details,
        seats=seats,
        bench=tuple(each for each in everyone if each not in seats),
        waiting=False,
        draws=room.tally[1],
        ended={},
        before=room.row.id,
        rematch=None,
    )
    start = room.game.start(tuple(each.head_start for each in seats))
    write = first_write(following, [] if room.at_table else deal_if_due(start), request.lifetime)
    # A request for a seat goes on to the rematch, and can be granted only there.
    settled = details.with_everyone([replace(each, asking=None) for each in details.everyone])
    return Change(details=replace(settled, rematch=write.row.id), rematch=write)
