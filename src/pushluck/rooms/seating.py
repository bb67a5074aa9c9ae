"""Who sits where: invitations, moving a seat, consent to hints, and who has left."""

import time
from dataclasses import dataclass, replace
from itertools import count
from typing import Annotated

from pushluck.game.errors import IllegalMoveError
from pushluck.game.language import marked, t
from pushluck.game.names import default_name
from pushluck.game.resign import Resign
from pushluck.game.seats import MOST_PLAYERS, Seat, check_seat, check_two
from pushluck.game.words import MAX_NAME, read_name
from pushluck.rooms import payloads
from pushluck.rooms.details import Colour, Details
from pushluck.rooms.errors import ConflictError, ForbiddenError
from pushluck.rooms.play import Seq, check_answers_latest
from pushluck.rooms.rematches import close_gap
from pushluck.rooms.requests import Key, Request
from pushluck.rooms.returning import way_back
from pushluck.rooms.room import ENDINGS, Change, Room
from pushluck.rooms.tokens import derived, hashed, new_secret
from pushluck.rooms.validation import Bounds

# How long a turn must have stood still before the others may play on without its player.
IDLE_SECONDS = 30

_UNKNOWN = marked("This link is not for this game. It may have been cut short: ask for it again.")
# Schema 1 kept no trace of an invitation once it was used.
_UNTRACED = marked("This invitation has been used already, or is not for this game.")


@dataclass(frozen=True, slots=True)
class Invited:
    invite: str
    key: Key | None = None

    def new_token(self) -> str:
        """The token that joining gives. With a key it is the same every time."""
        return new_secret() if self.key is None else derived(self.key, f"join {self.invite}")


@dataclass(frozen=True, slots=True)
class Joining(Invited):
    """The `colour` is given unless somebody who has come already has it."""

    name: str | None = None
    colour: Colour | None = None


@dataclass(frozen=True, slots=True)
class Inviting:
    seat: Seat
    same: bool = False


@dataclass(frozen=True, slots=True)
class Consent:
    agree: bool


@dataclass(frozen=True, slots=True)
class Dropping(Seq):
    seats: Annotated[tuple[Seat, ...], Bounds(1, MOST_PLAYERS)]


@dataclass(frozen=True, slots=True)
class Freeing:
    """`name` is whoever should go, so that a repeated request spares the seat's next guest."""

    seat: Seat
    name: str


def invitation(request: Request, body: Invited) -> payloads.Invitation:
    with request.room() as room:
        judged = _judge(room, body.invite, body.new_token())
    return {**judged, **way_back(request.rooms, room, body.invite)}


def join(request: Request, body: Joining) -> payloads.Seated:
    token = body.new_token()

    def decide(room: Room) -> Change:
        details, judged = room.details, _judge(room, body.invite, token, body.name)
        seat, moves_seat = judged["seat"], judged["moves_seat"]
        if seat is None:
            raise ForbiddenError(judged["refusal"])
        if body.name and body.name.strip():
            details = details.with_seat(seat, name=_own_name(details, seat, read_name(body.name)))
            if not moves_seat and judged["state"] == "open":
                details = details.with_tally_of_name(seat)
        if judged["state"] == "open":
            taken = [each.colour for each in details.seats if each.token]
            if body.colour is not None and body.colour not in taken and not moves_seat:
                details = details.with_colour(seat, body.colour)
            details = details.taken(seat, hashed(token), "used" if moves_seat else "joined")
            details = _still_waiting(details, room.still_in)
        return Change(details=details)

    return {"seat": request.change(decide).room.proved_seat(token), "token": token}


def invite(request: Request, body: Inviting) -> payloads.Invite:
    secret = new_secret()

    def decide(room: Room) -> Change:
        nonlocal secret
        is_own_seat = room.proved_seat(request.token) == body.seat
        details = room.details
        if not is_own_seat and body.seat not in details.empty:
            raise ForbiddenError(t("That seat is taken. Only its player can move it."))
        if body.same and request.token:
            secret = standing_invite(request.token, room.row.id, is_own_seat)
        for seat in [body.seat] if is_own_seat else details.empty:
            details = details.invited(seat, hashed(secret), "replaced")
        return Change(details=details)

    request.change(decide)
    return {"invite": secret}


def agree_to_hints(room: Room, token: str | None, body: Consent) -> Change:
    """Agreeing asks the other player, even one who has said no before."""
    check_two(len(room.seats))
    details = room.details.with_seat(room.proved_seat(token), hints=body.agree)
    return Change(details=replace(details, hints_declined=not body.agree))


def leave(request: Request) -> None:
    """Delete the room, unless a friend still has a seat in it: the game is theirs too."""

    def decide(room: Room) -> Change:
        seat = room.proved_seat(request.token)
        details = room.details.given_up(seat)
        if details.mode != "friend" or (details.is_deserted and not details.rematch):
            return Change(delete=True)
        if details.waiting and details.seats[seat].player == "friend" and not room.state.outcome:
            return Change(details=_reopened(details, seat, keeps_name=bool(room.record.steps)))
        is_playing = seat in room.still_in and not room.state.outcome
        return Change([Resign(seat)] if is_playing else [], details)

    # With a rematch it goes in a second step, once the later games have heard who left.
    room = request.change(decide).loaded
    if room and room.details.is_deserted:
        close_gap(request.rooms, room)
        request.change(lambda room: Change(delete=True) if room.details.is_deserted else None)


def drop(room: Room, token: str | None, body: Dropping) -> Change:
    """Play on without friends who have not come, or one who has walked away from their turn."""
    room.proved_seat(token)
    check_answers_latest(room, body.seq)
    details, state = room.details, room.state
    if room.is_for_two or details.mode != "friend":
        raise IllegalMoveError(
            t("Only three or more with friends' devices can play on without one.")
        )
    for seat in body.seats:
        state = state.after(Resign(check_seat(seat, len(room.seats))))
        if seat not in details.empty:
            _check_walked_away(room, seat)
        elif state.outcome and state.outcome.reason == "resigned":
            raise IllegalMoveError(t("A game needs two players, so wait until one more has come."))
    staying = [seat for seat in room.still_in if seat not in body.seats]
    details = _still_waiting(details.arrived(body.seats), staying)
    return Change([Resign(seat) for seat in body.seats], details)


def free(room: Room, token: str | None, body: Freeing) -> Change | None:
    """The host gives a guest's seat back to the invitation."""
    details = room.details
    if details.seats[room.proved_seat(token)].player != "human":
        raise ForbiddenError(t("Only whoever sent the invitation can free a seat."))
    if not details.waiting or room.state.outcome:
        raise ConflictError(t("A seat can be freed only before the game begins."))
    held = details.seats[check_seat(body.seat, len(room.seats))]
    if (held.player, held.state, held.name) != ("friend", "seated", body.name):
        return None
    details = details.given_up(body.seat, "freed")
    return Change(details=_reopened(details, body.seat, keeps_name=False))


def standing_invite(token: str, room_id: str, is_own_seat: bool) -> str:
    """An invitation that a token's holder can ask for again, so a link once sent stays good."""
    return derived(token, f"{'move' if is_own_seat else 'invite'} {room_id}")


def _judge(room: Room, invite: str, new_token: str, name: str | None = None) -> payloads.Invitation:
    details, proof, own = room.details, hashed(invite), hashed(new_token)
    if (seat := details.seat_with(own)) is not None:
        return {"state": "yours", "seat": seat, "moves_seat": False, "refusal": None}
    invited = [seat for seat in room.seats if details.seats[seat].invite == proof]
    # A key gives one token, which may still hold a seat on another device or in a rematch.
    is_spent = details.ended.get(own) == "moved" or (own in details.ended and details.rematch)
    if invited and not is_spent:
        # In a game that is played on from a record, a friend's name finds their own score.
        wanted, playing = (name or "").strip().casefold(), room.still_in
        seat = max(invited, key=lambda s: (details.names[s].casefold() == wanted, s in playing))
        moves_seat = seat not in details.empty
        return {"state": "open", "seat": seat, "moves_seat": moves_seat, "refusal": None}
    if ending := details.ended.get(own) or details.ended.get(proof):
        return {"state": ending, "seat": None, "moves_seat": False, "refusal": t(ENDINGS[ending])}
    if not details.ended and details.mode == "friend" and not details.waiting:
        return {"state": "joined", "seat": None, "moves_seat": False, "refusal": _UNTRACED}
    return {"state": "unknown", "seat": None, "moves_seat": False, "refusal": _UNKNOWN}


def _own_name(details: Details, seat: Seat, name: str) -> str:
    """A second Sam is "Sam (2)". The page asks for another name first, but two may race."""
    taken = {each.casefold() for at, each in enumerate(details.names) if at != seat}
    stem = name[: MAX_NAME - 4]
    numbered = (f"{stem} ({number})" for number in count(2))
    while name.casefold() in taken:
        name = next(numbered)
    return name


def _still_waiting(details: Details, playing: list[Seat]) -> Details:
    return replace(details, waiting=any(seat in playing for seat in details.empty))


def _reopened(details: Details, seat: Seat, keeps_name: bool) -> Details:
    """A seat that is given up before the start goes back to the invitation."""
    invite = details.seats[details.empty[0]].invite
    name = details.seats[seat].name if keeps_name else default_name(seat)
    return details.with_seat(seat, state="empty", name=name, invite=invite)


def _check_walked_away(room: Room, seat: Seat) -> None:
    if room.is_bot(seat) or seat != room.state.mover or room.details.waiting:
        raise ForbiddenError(t("You can play on without a person only while it is their turn."))
    if time.time() - room.row.updated < IDLE_SECONDS:
        raise ForbiddenError(
            t(
                "Give them a moment. "
                "You can play on without them once {seconds} seconds have passed with no move.",
                seconds=IDLE_SECONDS,
            )
        )
