"""Getting a seat back: a player whose device has lost it asks, and another player lets them in."""

from dataclasses import dataclass

from pushluck.game.language import t
from pushluck.game.protocols import DEAL
from pushluck.game.seats import Seat, check_seat
from pushluck.rooms import payloads
from pushluck.rooms.errors import ConflictError, ForbiddenError
from pushluck.rooms.play import deal_if_due
from pushluck.rooms.registry import LiveRoom, Rooms
from pushluck.rooms.requests import Key, Request
from pushluck.rooms.room import ENDINGS, Change, Redeal, Room, RoomEvent
from pushluck.rooms.tokens import derived, hashed


@dataclass(frozen=True, slots=True)
class Asking:
    """`name` is the player's, which stays the same from game to game as their seat does not."""

    invite: str
    name: str
    key: Key
    withdraw: bool = False


@dataclass(frozen=True, slots=True)
class Admitting:
    seat: Seat
    agree: bool


def way_back(rooms: Rooms, room: Room, invite: str) -> payloads.WayBack:
    """The run's latest game, and the players whose seats this invitation can ask for there."""
    found: payloads.WayBack = {}
    if room.details.has_invited(hashed(invite)):
        latest = _latest(rooms, room)
        details = latest.room.details
        held = {seat for seat, each in enumerate(details.seats) if each.token}
        # Somebody on another device has to let them in.
        if away := [seat for seat in _away(latest) if held - {*details.at_device_of(seat)}]:
            found["away"] = [details.names[seat] for seat in away]
        if latest.id != room.row.id:
            found["latest"] = latest.id
    return found


def ask(request: Request, body: Asking) -> payloads.Asked:
    """It is about the latest game of the run, and is repeated to hear the answer.

    Players who shared a device come back together.
    """
    invited_to = request.rooms.open(request.room_id).room
    if not invited_to.details.has_invited(hashed(body.invite)):
        raise ForbiddenError(t("Only the invitation to this game can ask for a seat in it."))
    live = _latest(request.rooms, invited_to)
    rematch = live.room.details.rematch

    def token_for(name: str) -> str:
        return derived(body.key, f"ask {body.invite} {name}")

    def decide(room: Room) -> Change | None:
        details, proof = room.details, hashed(token_for(body.name))
        if details.seat_with(proof) is not None or details.rematch != rematch:
            return None
        seat = next((seat for seat in room.seats if details.names[seat] == body.name), None)
        is_waiting = seat is not None and details.seats[seat].asking == proof
        if body.withdraw and not is_waiting:
            return None
        if ending := details.ended.get(proof):
            raise ForbiddenError(t(ENDINGS[ending]))
        if seat is None or not (body.withdraw or seat in _away(live)):
            raise ConflictError(t("That seat is in use just now, so it cannot be asked for."))
        if is_waiting and not body.withdraw:
            return None
        for each in details.at_device_of(seat):
            asker = None if body.withdraw else hashed(token_for(details.names[each]))
            details = details.asked_for(each, asker)
        return Change(details=details)

    seats = request.rooms.change(live.id, decide).room.details.seats
    offered = [(seat, token_for(seat.name)) for seat in seats]
    tokens = [token if seat.token == hashed(token) else None for seat, token in offered]
    return {"id": live.id, "tokens": tokens if any(tokens) else None}


def admit(request: Request, body: Admitting) -> None:
    live = request.rooms.open(request.room_id)

    def decide(room: Room) -> Change | None:
        details, own = room.details, room.proved_seat(request.token)
        together = details.at_device_of(check_seat(body.seat, len(room.seats)))
        if not details.seats[body.seat].asking:
            return None
        if body.agree and (own in together or body.seat not in _away(live)):
            raise ConflictError(t("That player is here, so their seat stays where it is."))
        for seat in together:
            asker = details.seats[seat].asking
            if asker and body.agree and details.seats[seat].token:
                details = details.with_seat(seat, asking=None).taken(seat, asker, "cancelled")
            details = details.asked_for(seat, None)
        return Change(_dealt_afresh(room) if body.agree else (), details)

    request.change(decide)


def _dealt_afresh(room: Room) -> list[RoomEvent]:
    """Otherwise a player could ask for the other's seat, let themselves in, and see that hand."""
    deal = next((step for step in reversed(room.record.steps) if step.event.move == DEAL), None)
    return [Redeal(), *deal_if_due(deal.before)] if deal and not room.state.outcome else []


def _away(live: LiveRoom) -> list[Seat]:
    room, here = live.room, live.seats_here()
    return [seat for seat in room.seats if room.details.seats[seat].token and seat not in here]


def _latest(rooms: Rooms, room: Room) -> LiveRoom:
    live = rooms.find(room.row.id)
    while following := rooms.rematch_of(live.room):
        live = following
    return live
