"""All of a room but its events: one record for each seat, and how a seat changes hands."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Annotated, Any, Self

from pushluck.game.notes import PEOPLE
from pushluck.game.seats import MOST_PLAYERS, Names, Scores, Seat
from pushluck.rooms.payloads import Ending, Mode, SeatState
from pushluck.rooms.validation import Bounds, read_as

# It also gives the player's token on a page.
Colour = Annotated[int, Bounds(0, MOST_PLAYERS - 1)]

_MOST_ENDINGS = 40
# Every release stores the seats as lists. These are their keys, by the field that each holds.
_LISTS = {
    "player": "players",
    "name": "names",
    "head_start": "head_start",
    "token": "tokens",
    "invite": "invites",
    "hints": "hints",
    "wins": "wins",
    "was_bot": "were_bots",
    "sat_before": "sat_before",
    "colour": "colours",
    "asking": "asking",
}


@dataclass(frozen=True, slots=True)
class SeatDetails:
    """`token` and `invite` are hashes. An invitation fills an empty seat, or moves a taken one.

    `wins` counts earlier games only. `was_bot` marks a seat that a bot played in the record that
    the room began from. In a rematch, `sat_before` is the player's place in the game before.
    One who is `resting` walked out of a game, and stays on the bench until they ask to play.
    `asking` is the hash of the token of another device, which has asked to take the seat over.
    """

    state: SeatState
    player: str
    name: str
    head_start: int
    token: str | None
    invite: str | None = None
    hints: bool = False
    wins: int = 0
    was_bot: bool = False
    sat_before: int = 0
    colour: int = 0
    resting: bool = False
    asking: str | None = None


@dataclass(frozen=True, slots=True)
class Details:
    """It is stored as JSON, so a new field needs a default.

    A run of rematches is linked by `before` and `rematch`, and each room lists all its players.
    Those who had not come when it began, or had left, are on its `bench`. A place is an index in
    `everyone`. `ended` says why each of its hashes stopped working.
    """

    game: str
    rules: dict[str, Any]
    mode: Mode
    seats: tuple[SeatDetails, ...]
    waiting: bool = False
    draws: int = 0
    rematch: str | None = None
    ended: dict[str, Ending] = field(default_factory=dict)
    hints_declined: bool = False
    before: str | None = None
    bench: tuple[SeatDetails, ...] = ()

    @property
    def everyone(self) -> tuple[SeatDetails, ...]:
        return self.seats + self.bench

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(seat.player for seat in self.seats)

    @property
    def names(self) -> Names:
        return tuple(seat.name for seat in self.seats)

    @property
    def wins(self) -> Scores:
        return tuple(seat.wins for seat in self.seats)

    @property
    def empty(self) -> list[Seat]:
        return [seat for seat, each in enumerate(self.seats) if each.state == "empty"]

    @property
    def is_deserted(self) -> bool:
        return not any(seat.token for seat in self.seats)

    def seat_with(self, token: str) -> Seat | None:
        return next((seat for seat, each in enumerate(self.seats) if each.token == token), None)

    def has_invited(self, invite: str) -> bool:
        """Whether this is the invitation for friends, be it open or used."""
        is_open = any(self.seats[seat].invite == invite for seat in self.empty)
        return is_open or self.ended.get(invite) == "joined"

    def at_device_of(self, seat: Seat) -> list[Seat]:
        """Between friends, the `human` seats share the device that made the room."""
        if self.mode != "friend" or self.seats[seat].player != "human":
            return [seat]
        return [each for each, player in enumerate(self.players) if player == "human"]

    def traced(self, earlier: Mapping[int, SeatDetails]) -> dict[int, SeatDetails]:
        """Records by their players' places in the game before, now by their places in this one."""
        places = enumerate(each.sat_before for each in self.everyone)
        return {place: earlier[before] for place, before in places if before in earlier}

    def with_everyone(self, everyone: Sequence[SeatDetails]) -> Self:
        count = len(self.seats)
        return replace(self, seats=tuple(everyone[:count]), bench=tuple(everyone[count:]))

    def with_seat(self, place: int, **changes: Any) -> Self:
        everyone = list(self.everyone)
        everyone[place] = replace(everyone[place], **changes)
        return self.with_everyone(everyone)

    def invited(self, seat: Seat, invite: str | None, old_one: Ending) -> Self:
        old = self.seats[seat].invite
        return self if old == invite else self._ending(old, old_one).with_seat(seat, invite=invite)

    def taken(self, seat: Seat, token: str, invitation: Ending) -> Self:
        """An empty seat is filled, or a taken one moves to another device."""
        old = self.seats[seat]
        details = self.invited(seat, None, invitation)._ending(old.token, "moved")
        return details.with_seat(seat, token=token, state=old.state if old.token else "seated")

    def asked_for(self, seat: Seat, asker: str | None) -> Self:
        """Whoever asked for the seat before is turned down."""
        return self._ending(self.seats[seat].asking, "declined").with_seat(seat, asking=asker)

    def given_up(self, seat: Seat, why: Ending = "left") -> Self:
        details = self.invited(seat, None, "cancelled")._ending(self.seats[seat].token, why)
        return details.asked_for(seat, None).with_seat(seat, token=None, state="left")

    def arrived(self, seats: Sequence[Seat]) -> Self:
        """A rematch no longer waits for these players."""
        details = self
        for seat in seats:
            if self.seats[seat].state == "absent":
                details = details.with_seat(seat, state="seated")
        return details

    def with_colour(self, seat: Seat, colour: int) -> Self:
        """Whoever had that colour gets the seat's old one."""
        details, old = self, self.seats[seat].colour
        for place, each in enumerate(self.everyone):
            if each.colour == colour:
                details = details.with_seat(place, colour=old)
        return details.with_seat(seat, colour=colour)

    def with_tally_of_name(self, seat: Seat) -> Self:
        """Give a seat the wins and the colour that wait on the bench under its player's name."""
        own = self.seats[seat]
        for place, known in enumerate(self.bench, len(self.seats)):
            if known.state == "left" and known.name.casefold() == own.name.casefold():
                # The place stays, since later games count places.
                details = self.with_seat(place, state="empty").with_seat(seat, wins=known.wins)
                return details.with_colour(seat, known.colour)
        return self

    def _ending(self, secret: str | None, why: Ending) -> Self:
        if secret is None:
            return self
        return replace(self, ended=dict([*self.ended.items(), (secret, why)][-_MOST_ENDINGS:]))


def write_details(details: Details) -> str:
    stored = asdict(details)
    seats = stored.pop("seats")
    stored |= {key: [seat[name] for seat in seats] for name, key in _LISTS.items()}
    stored["absent"] = [seat["state"] == "absent" for seat in seats]
    return json.dumps(stored, ensure_ascii=False, separators=(",", ":"))


def read_details(text: str) -> Details:
    stored = json.loads(text)
    count = len(stored["names"])
    # Schema 1 has none, and in the first game of a run it may be of any length.
    if len(stored.get("sat_before", ())) != count:
        stored["sat_before"] = [*range(1, count), 0]
    stored.setdefault("colours", range(count))
    lists = {name: stored[key] for name, key in _LISTS.items() if key in stored}
    seats = [dict(zip(lists, seat, strict=True)) for seat in zip(*lists.values(), strict=True)]
    for seat, is_absent in zip(seats, stored.get("absent", [False] * count), strict=True):
        seat["state"] = _stored_state(seat, is_absent)
    return read_as(Details, {**stored, "seats": seats}, allow_extra=True)


def _stored_state(seat: dict[str, Any], is_absent: bool) -> SeatState:
    if seat["player"] not in PEOPLE:
        return "bot"
    if seat["token"]:
        return "absent" if is_absent else "seated"
    return "empty" if seat["invite"] else "left"
