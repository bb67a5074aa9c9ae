"""A run of games between the same players. Each room names the next, where the seats move on."""

from dataclasses import dataclass, replace

from pushluck.game.seats import Seat
from pushluck.rooms import payloads
from pushluck.rooms.errors import ConflictError
from pushluck.rooms.play import deal_if_due
from pushluck.rooms.registry import LiveRoom
from pushluck.rooms.requests import Request
from pushluck.rooms.room import Change, Details, Room, first_write, seated_as, starting_with
from pushluck.rooms.tokens import hashed


@dataclass(frozen=True, slots=True)
class Wanted:
    unfinished: bool = False


def rematch(request: Request, query: Wanted) -> payloads.Rematch:
    live = _next_game(request, request.rooms.open(request.room_id))
    while query.unfinished and live.room.state.outcome:
        live = _next_game(request, live)
    request.rooms.change(live.id, lambda room: arrive(room, request.token))
    return {"id": live.id, "seat": live.room.proved_seat(request.token)}


def arrive(room: Room, token: str | None) -> Change | None:
    """A player comes to a rematch that another asked for."""
    details = room.details.with_present(room.proved_seat(token))
    return Change(details=details) if details else None


def _next_game(request: Request, live: LiveRoom) -> LiveRoom:
    """The room's rematch, made now unless the caller has a seat in one."""
    seat = live.room.proved_seat(request.token)
    gone = live.room.details.rematch
    following = request.rooms.rematch_of(live.room)
    if following and request.token and _is_still_in(following.room, request.token, seat):
        return following
    request.count_new_room()
    request.rooms.change(live.id, lambda room: _make_rematch(request, room, gone))
    return request.rooms.open(live.room.details.rematch or "")


def _is_still_in(following: Room, token: str, seat_before: Seat) -> bool:
    """Whether a player of the game before has a seat in its rematch. False if they gave it up."""
    details, proof = following.details, hashed(token)
    if proof in details.tokens:
        return True
    ending, was_seated = details.ended.get(proof), seat_before in details.sat_before
    if ending == "moved" or (was_seated and all(details.tokens)):
        raise ConflictError("Your seat in the rematch has moved to another device. Play on there.")
    if not was_seated or sum(map(bool, details.tokens)) > 1:
        raise ConflictError("The others have begun a rematch in which you have no seat.")
    return False


def _make_rematch(request: Request, room: Room, gone: str | None) -> Change | None:
    """None if there is one already. `gone` names an earlier rematch that it takes the place of."""
    details, caller = room.details, room.proved_seat(request.token)
    if not room.state.outcome:
        raise ConflictError("Finish this game, or resign, before a rematch.")
    if details.rematch not in (None, gone):
        return None
    # The start passes on, and whoever has left or never came has no seat.
    in_turn = starting_with(1, len(room.seats))
    order = tuple(seat for seat in in_turn if details.tokens[seat] or room.is_bot(seat))
    if len(order) < 2:
        who = "Your friend is" if room.is_for_two else "Your friends are"
        raise ConflictError(f"{who} not in this game. Start a new one to invite them.")
    wins, draws = room.tally
    here = details.at_device_of(caller) if details.mode == "friend" else room.seats
    following = Details(
        game=details.game,
        rules=details.rules,
        mode=details.mode,
        head_start=seated_as(details.head_start, order),
        players=seated_as(details.players, order),
        names=seated_as(details.names, order),
        tokens=seated_as(details.tokens, order),
        invites=(None,) * len(order),
        hints=seated_as(details.hints, order),
        hints_declined=details.hints_declined,
        wins=seated_as(wins, order),
        draws=draws,
        absent=tuple(seat not in here and not room.is_bot(seat) for seat in order),
        were_bots=(False,) * len(order),
        sat_before=order,
    )
    events = [] if room.at_table else deal_if_due(room.game.start(following.head_start))
    write = first_write(following, events, request.lifetime)
    return Change(details=replace(details, rematch=write.row.id), rematch=write)
