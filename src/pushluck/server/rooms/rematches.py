"""A run of games between the same players. Each room names the next, where the seats swap."""

from pushluck.game.seats import SEATS, other
from pushluck.server.errors import ConflictError
from pushluck.server.rooms.moves import deal_if_due
from pushluck.server.rooms.room import Change, Details, Room, first_write, swapped, with_seat
from pushluck.server.rooms.tokens import hashed


def rematch(room: Room, token: str | None, gone: str | None, lifetime: int) -> Change | None:
    """None if there is one already. `gone` names an earlier rematch that it takes the place of."""
    details = room.details
    seat = room.proved_seat(token)
    if not room.state.outcome:
        raise ConflictError("Finish this game, or resign, before a rematch.")
    if details.rematch not in (None, gone):
        return None
    if details.tokens[other(seat)] is None and not room.is_bot(other(seat)):
        raise ConflictError("Your friend is not in this game. Start a new one to invite them.")
    wins, draws = room.tally
    following = Details(
        game=details.game,
        rules=details.rules,
        mode=details.mode,
        head_start=swapped(details.head_start),
        players=swapped(details.players),
        names=swapped(details.names),
        tokens=swapped(details.tokens),
        hints=swapped(details.hints),
        hints_declined=details.hints_declined,
        wins=swapped(wins),
        draws=draws,
        # The rival takes the seat that the caller had.
        absent=with_seat((False, False), seat, details.mode == "friend"),
    )
    events = [] if room.at_table else deal_if_due(room.game.start(following.head_start))
    write = first_write(following, events, lifetime)
    return Change(details=details.but(rematch=write.row.id), rematch=write)


def carry_over(earlier: Room, room: Room) -> Change | None:
    """Bring a rematch into line with the game before it, where a seat moved or a result changed."""
    wins, draws = earlier.tally
    details = room.details.but(wins=swapped(wins), draws=draws)
    for seat in SEATS:
        holder, new_holder = details.tokens[seat], earlier.details.tokens[other(seat)]
        if holder and new_holder and earlier.details.ended.get(holder) == "moved":
            details = details.with_token(seat, new_holder, "moved")
            details = details.with_invite(seat, None, "cancelled")
    return None if details == room.details else Change(details=details)


def is_still_in(following: Room, token: str) -> bool:
    """Whether a player of the game before has a seat in its rematch. False if they gave it up."""
    details, proof = following.details, hashed(token)
    if proof in details.tokens:
        return True
    if details.ended.get(proof) == "moved" or all(details.tokens):
        raise ConflictError("Your seat in the rematch has moved to another device. Play on there.")
    return False
