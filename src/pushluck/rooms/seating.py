"""Who sits where: invitations, moving a seat, consent to hints and leaving."""

from dataclasses import dataclass, replace

from pushluck.game.resign import Resign
from pushluck.game.seats import Seat
from pushluck.game.words import read_name
from pushluck.rooms import payloads
from pushluck.rooms.errors import ForbiddenError
from pushluck.rooms.requests import Key, Request
from pushluck.rooms.room import ENDINGS, Change, Details, Room, with_seat
from pushluck.rooms.tokens import derived, hashed, new_secret

_UNKNOWN = "This link is not for this game. It may have been cut short: ask for it again."
# Schema 1 kept no trace of an invitation once it was used.
_UNTRACED = "This invitation has been used already, or is not for this game."


@dataclass(frozen=True, slots=True)
class Invited:
    invite: str
    key: Key | None = None

    def new_token(self) -> str:
        """The token that joining gives. With a key it is the same every time."""
        return new_secret() if self.key is None else derived(self.key, f"join {self.invite}")


@dataclass(frozen=True, slots=True)
class Joining(Invited):
    name: str | None = None


@dataclass(frozen=True, slots=True)
class Inviting:
    seat: Seat
    same: bool = False


@dataclass(frozen=True, slots=True)
class Consent:
    agree: bool


def invitation(request: Request, body: Invited) -> payloads.Invitation:
    with request.room() as room:
        return _judge(room, body.invite, body.new_token())


def join(request: Request, body: Joining) -> payloads.Seated:
    token = body.new_token()

    def decide(room: Room) -> Change:
        details, judged = room.details, _judge(room, body.invite, token)
        seat, moves_seat = judged["seat"], judged["moves_seat"]
        if seat is None:
            raise ForbiddenError(judged["refusal"])
        if body.name and body.name.strip():
            details = replace(details, names=with_seat(details.names, seat, read_name(body.name)))
        if judged["state"] == "open":
            details = details.with_invite(seat, None, "used" if moves_seat else "joined")
            details = details.with_token(seat, hashed(token), "moved")
            details = replace(details, waiting=details.waiting and moves_seat)
        return Change(details=details)

    return {"seat": request.change(decide).room.proved_seat(token), "token": token}


def invite(request: Request, body: Inviting) -> payloads.Invite:
    secret = new_secret()

    def decide(room: Room) -> Change:
        nonlocal secret
        is_own_seat = room.proved_seat(request.token) == body.seat
        if not is_own_seat and not _is_empty(room.details, body.seat):
            raise ForbiddenError("That seat is taken. Only its player can move it.")
        if body.same and request.token:
            secret = standing_invite(request.token, room.row.id, is_own_seat)
        return Change(details=room.details.with_invite(body.seat, hashed(secret), "replaced"))

    request.change(decide)
    return {"invite": secret}


def agree_to_hints(room: Room, token: str | None, body: Consent) -> Change:
    """Agreeing asks the other player, even one who has said no before."""
    hints = with_seat(room.details.hints, room.proved_seat(token), body.agree)
    return Change(details=replace(room.details, hints=hints, hints_declined=not body.agree))


def leave(request: Request) -> None:
    """Delete the room, unless a friend still has a seat in it: the game is theirs too."""

    def decide(room: Room) -> Change:
        seat = room.proved_seat(request.token)
        details = room.details.with_token(seat, None, "left").with_invite(seat, None, "cancelled")
        if details.mode != "friend" or not any(details.tokens):
            return Change(delete=True)
        return Change([] if room.state.outcome else [Resign(seat)], details)

    request.change(decide)


def standing_invite(token: str, room_id: str, is_own_seat: bool) -> str:
    """An invitation that a token's holder can ask for again, so a link once sent stays good."""
    return derived(token, f"{'move' if is_own_seat else 'invite'} {room_id}")


def _judge(room: Room, invite: str, new_token: str) -> payloads.Invitation:
    details, proof, own = room.details, hashed(invite), hashed(new_token)
    for seat in room.seats:
        if details.tokens[seat] == own:
            return {"state": "yours", "seat": seat, "moves_seat": False, "refusal": None}
        if details.invites[seat] == proof:
            moves_seat = not _is_empty(details, seat)
            return {"state": "open", "seat": seat, "moves_seat": moves_seat, "refusal": None}
    if ending := details.ended.get(own) or details.ended.get(proof):
        return {"state": ending, "seat": None, "moves_seat": False, "refusal": ENDINGS[ending]}
    if not details.ended and details.mode == "friend" and not details.waiting:
        return {"state": "joined", "seat": None, "moves_seat": False, "refusal": _UNTRACED}
    return {"state": "unknown", "seat": None, "moves_seat": False, "refusal": _UNKNOWN}


def _is_empty(details: Details, seat: Seat) -> bool:
    return details.waiting and details.players[seat] == "friend"
