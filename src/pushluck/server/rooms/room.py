"""A room: who sits in it, and what has happened."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self, TypeAlias, TypeVar

from pydantic import BaseModel

from pushluck.catalog import find_game
from pushluck.game.protocols import Game, State
from pushluck.game.record import Record
from pushluck.game.rules import Setting
from pushluck.game.seats import SEATS, Scores, Seat
from pushluck.server.errors import NoSeatError
from pushluck.server.rooms.history import History, RoomEvent
from pushluck.server.rooms.tokens import hashed, new_room_id
from pushluck.server.store.store import Row, Write

Mode: TypeAlias = Literal["bot", "screen", "table", "friend"]
PEOPLE = ("human", "friend")

# Why a token or an invitation has stopped working, and what its holder is told.
Ending: TypeAlias = Literal["moved", "left", "joined", "used", "replaced", "cancelled"]
ENDINGS: dict[Ending, str] = {
    "moved": "Your seat in this game has moved to another device.",
    "left": "You gave up your seat when you deleted this game.",
    "joined": "This invitation has been used already. If that was you, open the game in the "
    "browser that you joined with.",
    "used": "This link has been used already, and the seat is on the device that used it.",
    "replaced": "A newer link has taken the place of this one. Ask for the latest.",
    "cancelled": "Since this link was made, its seat has been given up or moved by another link.",
}
_MOST_ENDINGS = 40

_Item = TypeVar("_Item")


def with_seat(pair: tuple[_Item, _Item], seat: Seat, item: _Item) -> tuple[_Item, _Item]:
    return (pair[0], item) if seat else (item, pair[1])


def swapped(pair: tuple[_Item, _Item]) -> tuple[_Item, _Item]:
    return pair[1], pair[0]


class Details(BaseModel, frozen=True):
    """All of a room but its events. It is stored as JSON, so a new field needs a default.

    `tokens`, `invites` and the keys of `ended` are hashes. `wins` and `draws` count earlier games
    only. `absent` marks who has yet to come to a rematch, and `were_bots` the seats that a bot
    played in the record that the room began from.
    """

    game: str
    rules: dict[str, Setting]
    head_start: Scores
    mode: Mode
    players: tuple[str, str]
    names: tuple[str, str]
    tokens: tuple[str | None, str | None]
    invites: tuple[str | None, str | None] = (None, None)
    waiting: bool = False
    hints: tuple[bool, bool] = (False, False)
    wins: Scores = (0, 0)
    draws: int = 0
    rematch: str | None = None
    ended: dict[str, Ending] = {}
    absent: tuple[bool, bool] = (False, False)
    hints_declined: bool = False
    were_bots: tuple[bool, bool] = (False, False)

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    def with_token(self, seat: Seat, token: str | None, old_one: Ending) -> Self:
        ended = self._ended(self.tokens[seat], token, old_one)
        return self.but(tokens=with_seat(self.tokens, seat, token), ended=ended)

    def with_invite(self, seat: Seat, invite: str | None, old_one: Ending) -> Self:
        ended = self._ended(self.invites[seat], invite, old_one)
        return self.but(invites=with_seat(self.invites, seat, invite), ended=ended)

    def with_present(self, seat: Seat) -> Self | None:
        """None if that player had come already."""
        return self.but(absent=with_seat(self.absent, seat, False)) if self.absent[seat] else None

    def _ended(self, old: str | None, new: str | None, ending: Ending) -> dict[str, Ending]:
        if old is None or old == new:
            return self.ended
        return dict([*self.ended.items(), (old, ending)][-_MOST_ENDINGS:])


@dataclass(frozen=True, slots=True)
class Change:
    """What a request would do to a room. It takes effect only once it is stored."""

    events: Sequence[RoomEvent] = ()
    details: Details | None = None
    by_bot: bool = False
    rematch: Write | None = None
    delete: bool = False


def first_write(details: Details, events: Iterable[RoomEvent], lifetime: int | None) -> Write:
    """A new room. With a `lifetime` in seconds, it expires unless a person moves in it."""
    lines = [str(event) for event in events]
    now = int(time.time())
    expires = None if lifetime is None else now + lifetime
    row = Row(new_room_id(), 0, len(lines), now, now, expires, details.model_dump_json())
    return Write(row, lines)


class Room:
    def __init__(self, row: Row, lines: Iterable[str]) -> None:
        self.row = row
        self.details = details = Details.model_validate_json(row.details)
        self.game: Game = find_game(details.game, details.rules)
        self.history = History(Record(self.game, details.names, details.head_start))
        self._fingerprint = (-1, "")
        for line in lines:
            self.history.add(self.history.read(line))

    @property
    def seq(self) -> int:
        return self.history.seq

    @property
    def record(self) -> Record:
        return self.history.record

    @property
    def state(self) -> State:
        return self.record.state

    @property
    def at_table(self) -> bool:
        return self.details.mode == "table"

    @property
    def can_undo(self) -> bool:
        return self.at_table and bool(self.record.steps)

    @property
    def people(self) -> list[bool]:
        """Whether a person has played each seat from the start."""
        return [not (self.is_bot(seat) or self.details.were_bots[seat]) for seat in SEATS]

    @property
    def fingerprint(self) -> str | None:
        """The same for a game and its copies. None until the end: it would betray hidden cards."""
        if not self.state.outcome:
            return None
        if self._fingerprint[0] != self.seq:
            played = [self.game.name, self.game.rules, *self.details.head_start]
            text = "\n".join(map(str, [*played, *self.record.events]))
            self._fingerprint = self.seq, hashed(text)[:16]
        return self._fingerprint[1]

    @property
    def hints(self) -> tuple[bool, bool]:
        """Each seat's consent. A bot never minds."""
        first, second = (self.details.hints[seat] or self.is_bot(seat) for seat in SEATS)
        return first, second

    @property
    def hints_allowed(self) -> bool:
        return self.details.mode != "friend" or all(self.hints) or bool(self.state.outcome)

    @property
    def hints_asked_by(self) -> Seat | None:
        """The friend whose request for hints has had no answer."""
        if self.hints_allowed or self.details.hints_declined:
            return None
        return next((seat for seat in SEATS if self.details.hints[seat]), None)

    @property
    def tally(self) -> tuple[Scores, int]:
        """Wins by seat, and draws, this game included."""
        wins, draws, outcome = self.details.wins, self.details.draws, self.state.outcome
        if outcome is None:
            return wins, draws
        if outcome.winner is None:
            return wins, draws + 1
        return with_seat(wins, outcome.winner, wins[outcome.winner] + 1), draws

    def is_bot(self, seat: Seat) -> bool:
        return self.details.players[seat] not in PEOPLE

    def seat_of(self, token: str | None) -> Seat | None:
        """The seat that a token proves. With no token, None: a spectator."""
        return None if token is None else self.proved_seat(token)

    def proved_seat(self, token: str | None) -> Seat:
        if token is None:
            raise NoSeatError("Only a player in this game can do that.")
        proof = hashed(token)
        for seat in SEATS:
            if self.details.tokens[seat] == proof:
                return seat
        if ending := self.details.ended.get(proof):
            raise NoSeatError(ENDINGS[ending])
        raise NoSeatError("That is not a seat in this game. It may have moved to another device.")

    def write_for(self, change: Change) -> Write:
        is_played = bool(change.events) and not change.by_bot
        # A finished game keeps the time when it ended.
        is_settled = self.state.outcome and not change.events
        row = self.row._replace(
            version=self.row.version + 1,
            seq=self.seq + len(change.events),
            updated=self.row.updated if is_settled else int(time.time()),
            expires=None if is_played else self.row.expires,
            details=change.details.model_dump_json() if change.details else self.row.details,
        )
        return Write(row, [str(event) for event in change.events], change.rematch, change.delete)

    def apply(self, change: Change, stored: Row) -> None:
        self.row = stored
        self.details = change.details or self.details
        self.record.names = self.details.names
        for event in change.events:
            self.history.add(event)
