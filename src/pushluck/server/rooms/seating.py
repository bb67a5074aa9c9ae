"""Who sits where: invitations, moving a seat, consent to hints and leaving."""

from dataclasses import dataclass
from typing import Literal

from pushluck.game.resign import Resign
from pushluck.game.seats import SEATS, Seat, other
from pushluck.game.words import read_name
from pushluck.server.errors import ForbiddenError
from pushluck.server.rooms.room import ENDINGS, Change, Details, Ending, Room, with_seat
from pushluck.server.rooms.tokens import derived, hashed, new_secret

_UNKNOWN = "This link is not for this game. It may have been cut short: ask for it again."
# Schema 1 kept no trace of an invitation once it was used.
_UNTRACED = "This invitation has been used already, or is not for this game."


@dataclass(frozen=True, slots=True)
class Invitation:
    """What using an invitation would do. `yours` is one that the caller's own key has used."""

    state: Literal["open", "yours", "unknown"] | Ending
    seat: Seat | None = None
    moves_seat: bool = False
    refusal: str | None = None


def token_for(invite: str, key: str | None) -> str:
    """The token that joining gives. With a key it is the same every time."""
    return new_secret() if key is None else derived(key, f"join {invite}")


def standing_invite(token: str, room_id: str, is_own_seat: bool) -> str:
    """An invitation that a token's holder can ask for again, so a link once sent stays good."""
    return derived(token, f"{'move' if is_own_seat else 'invite'} {room_id}")


def judge_invitation(room: Room, invite: str, new_token: str) -> Invitation:
    details, proof, own = room.details, hashed(invite), hashed(new_token)
    for seat in SEATS:
        if details.tokens[seat] == own:
            return Invitation("yours", seat)
        if details.invites[seat] == proof:
            return Invitation("open", seat, moves_seat=not _is_empty(details, seat))
    if ending := details.ended.get(own) or details.ended.get(proof):
        return Invitation(ending, refusal=ENDINGS[ending])
    if not details.ended and details.mode == "friend" and not details.waiting:
        return Invitation("joined", refusal=_UNTRACED)
    return Invitation("unknown", refusal=_UNKNOWN)


def join(room: Room, invite: str, new_token: str, name: str | None) -> Change:
    details, invitation = room.details, judge_invitation(room, invite, new_token)
    seat = invitation.seat
    if seat is None:
        raise ForbiddenError(invitation.refusal)
    if name and name.strip():
        details = details.but(names=with_seat(details.names, seat, read_name(name)))
    if invitation.state == "open":
        details = details.with_invite(seat, None, "used" if invitation.moves_seat else "joined")
        details = details.with_token(seat, hashed(new_token), "moved")
        details = details.but(waiting=details.waiting and invitation.moves_seat)
    return Change(details=details)


def invite(room: Room, token: str | None, seat: Seat, new_invite: str) -> Change:
    details = room.details
    if room.proved_seat(token) != seat and not _is_empty(details, seat):
        raise ForbiddenError("That seat is taken. Only its player can move it.")
    return Change(details=details.with_invite(seat, hashed(new_invite), "replaced"))


def arrive(room: Room, token: str | None) -> Change | None:
    """A player comes to a rematch that the other asked for."""
    details = room.details.with_present(room.proved_seat(token))
    return Change(details=details) if details else None


def agree_to_hints(room: Room, token: str | None, agree: bool) -> Change:
    """Agreeing asks the other player, even one who has said no before."""
    details, seat = room.details, room.proved_seat(token)
    hints = with_seat(details.hints, seat, agree)
    return Change(details=details.but(hints=hints, hints_declined=not agree))


def leave(room: Room, token: str | None) -> Change:
    """Delete the room, unless a friend still has a seat in it: the game is theirs too."""
    details = room.details
    seat = room.proved_seat(token)
    if details.mode != "friend" or details.tokens[other(seat)] is None:
        return Change(delete=True)
    return Change(
        events=[] if room.state.outcome else [Resign(seat)],
        details=details.with_token(seat, None, "left").with_invite(seat, None, "cancelled"),
    )


def _is_empty(details: Details, seat: Seat) -> bool:
    return details.waiting and details.players[seat] == "friend"
