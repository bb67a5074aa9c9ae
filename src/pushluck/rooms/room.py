"""A room: who sits in it, and what has happened. Its log only grows: an undo is an event too."""

import time
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TypeAlias

from pushluck.catalog import find_game
from pushluck.game.base import Game
from pushluck.game.challenges import challenges_met
from pushluck.game.language import marked, t
from pushluck.game.protocols import DEAL, Event, State, Step
from pushluck.game.record import Record
from pushluck.game.resign import Resign
from pushluck.game.seats import Scores, Seat, award
from pushluck.game.words import split_words
from pushluck.rooms import payloads
from pushluck.rooms.details import Details, read_details, write_details
from pushluck.rooms.errors import NoSeatError
from pushluck.rooms.payloads import Ending
from pushluck.rooms.store import Row, Write
from pushluck.rooms.tokens import hashed, new_room_id
from pushluck.rooms.work import is_preset, is_quick_to_solve

# Short of a record's limits, so that whatever is played here can be exported and read back.
MAX_EVENTS = 100_000
MAX_LOG = 200

# What the holder of a token or an invitation is told once it has stopped working.
ENDINGS: dict[Ending, str] = {
    "moved": marked("Your seat in this game has moved to another device."),
    "left": marked("You gave up your seat when you deleted this game."),
    "freed": marked("The host has freed your seat. Open the invitation to join again."),
    "joined": marked("This invitation has been used already, and every seat is taken."),
    "used": marked("This link has been used already, and the seat is on the device that used it."),
    "replaced": marked("A newer link has taken the place of this one. Ask for the latest."),
    "cancelled": marked(
        "Since this link was made, its seat has been given up or moved by another link."
    ),
    "declined": marked("The other players did not let you take that seat."),
}


class Undo:
    def __str__(self) -> str:
        return "undo"


class Redeal(Undo):
    """Takes back the whole round in play, with its deal."""

    def __str__(self) -> str:
        return "redeal"


_TAKING_BACK = {str(event): event for event in (Undo(), Redeal())}
RoomEvent: TypeAlias = Event | Undo


@dataclass(frozen=True, slots=True)
class Entry:
    """One event, who made it, and how things stood just after it. It holds hidden cards."""

    seq: int
    seat: Seat | None
    event: RoomEvent
    state: State
    turn: payloads.Turn | None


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
    row = Row(new_room_id(), 0, len(lines), now, now, expires, write_details(details))
    return Write(row, lines)


class Room:
    def __init__(self, row: Row, lines: Iterable[str]) -> None:
        self.row = row
        self.details = details = read_details(row.details)
        self.game: Game = find_game(details.game, details.rules)
        self.record = Record(self.game, details.names, tuple(s.head_start for s in details.seats))
        self.seats: Sequence[Seat] = self.record.seats
        self.is_solvable = is_quick_to_solve(self.game)
        self.is_preset = is_preset(self.game)
        self.seq = 0
        # The `seq` after a person's latest move.
        self.person_seq = 0
        self._sheet = self.game.sheet()
        self._log: deque[Entry] = deque(maxlen=MAX_LOG)
        self._fingerprint = (-1, "")
        self._challenges: tuple[int, list[list[str]]] = (-1, [])
        for line in lines:
            self._add(_TAKING_BACK.get(line) or self.game.read_event(split_words(line)))

    @property
    def state(self) -> State:
        return self.record.state

    @property
    def at_table(self) -> bool:
        return self.details.mode == "table"

    @property
    def file_stem(self) -> str:
        return f"{self.game.name}-{self.row.id[:6]}"

    @property
    def turns(self) -> Sequence[payloads.Turn]:
        """The score sheet, in a game that keeps one."""
        return self._sheet.lines if self._sheet else ()

    @property
    def can_undo(self) -> bool:
        return self.undo_length > 0

    @property
    def undo_length(self) -> int:
        """How many events an undo takes back: a person's latest, and the bots' since."""
        for count, step in enumerate(reversed(self.record.steps if self.at_table else []), 1):
            if (seat := _maker(step)) is None or not self.is_bot(seat):
                return count
        return 0

    @property
    def is_for_two(self) -> bool:
        return len(self.seats) == 2

    @property
    def still_in(self) -> list[Seat]:
        out = self.state.out
        return [seat for seat in self.seats if seat not in out]

    @property
    def people(self) -> list[bool]:
        """Whether a person has played each seat from the start."""
        return [each.state != "bot" and not each.was_bot for each in self.details.seats]

    @property
    def fingerprint(self) -> str | None:
        """The same for a game and its copies. None until the end: it would betray hidden cards."""
        if not self.state.outcome:
            return None
        if self._fingerprint[0] != self.seq:
            played = [self.game.name, self.game.rules, *self.record.start.scores]
            text = "\n".join(map(str, [*played, *self.record.events]))
            self._fingerprint = self.seq, hashed(text)[:16]
        return self._fingerprint[1]

    @property
    def challenges(self) -> list[list[str]] | None:
        """Those that each seat met, once a game under a preset is over."""
        if not (self.state.outcome and self.is_preset):
            return None
        if self._challenges[0] != self.seq:
            self._challenges = self.seq, challenges_met(self.record)
        return self._challenges[1]

    @property
    def hints(self) -> list[bool]:
        """Each seat's consent. A bot never minds."""
        return [each.hints or each.state == "bot" for each in self.details.seats]

    @property
    def hints_allowed(self) -> bool:
        is_agreed = self.details.mode != "friend" or all(self.hints) or bool(self.state.outcome)
        return is_agreed and self.is_for_two

    @property
    def hints_asked_by(self) -> Seat | None:
        """The friend whose request for hints has had no answer."""
        if self.hints_allowed or self.details.hints_declined:
            return None
        return next((seat for seat in self.seats if self.details.seats[seat].hints), None)

    @property
    def tally(self) -> tuple[Scores, int]:
        """Wins by seat, and draws, this game included."""
        wins, draws, outcome = self.details.wins, self.details.draws, self.state.outcome
        if outcome is None:
            return wins, draws
        if outcome.winner is None:
            return wins, draws + 1
        return award(wins, outcome.winner, 1), draws

    def is_bot(self, seat: Seat) -> bool:
        return self.details.seats[seat].state == "bot"

    def seat_of(self, token: str | None) -> Seat | None:
        """The seat that a token proves. With no token, None: a spectator."""
        return None if token is None else self.proved_seat(token)

    def proved_seat(self, token: str | None) -> Seat:
        if token is None:
            raise NoSeatError(t("Only a player in this game can do that."))
        proof = hashed(token)
        if (seat := self.details.seat_with(proof)) is not None:
            return seat
        if ending := self.details.ended.get(proof):
            raise NoSeatError(t(ENDINGS[ending]))
        raise NoSeatError(
            t("That is not a seat in this game. It may have moved to another device.")
        )

    def entries_since(self, seq: int) -> list[Entry]:
        newest_first = islice(reversed(self._log), max(0, self.seq - max(0, seq)))
        return list(newest_first)[::-1]

    def write_for(self, change: Change) -> Write:
        is_played = bool(change.events) and not change.by_bot
        # A finished game keeps the time when it ended.
        is_settled = self.state.outcome and not change.events
        row = self.row._replace(
            version=self.row.version + 1,
            seq=self.seq + len(change.events),
            updated=self.row.updated if is_settled else int(time.time()),
            expires=None if is_played else self.row.expires,
            details=write_details(change.details) if change.details else self.row.details,
        )
        return Write(row, [str(event) for event in change.events], change.rematch, change.delete)

    def apply(self, change: Change, stored: Row) -> None:
        self.row = stored
        self.details = change.details or self.details
        self.record.names = self.details.names
        for event in change.events:
            self._add(event)

    def _add(self, event: RoomEvent) -> None:
        if isinstance(event, Undo):
            seat, step = None, self.record.steps.pop()
            if isinstance(event, Redeal):
                while step.event.move != DEAL:
                    step = self.record.steps.pop()
                # The log shows the hands that were taken back.
                self._log.clear()
            if self._sheet:
                self._sheet.undo(self.record.steps)
        else:
            step = self.record.add(event)
            seat = _maker(step)
            if self._sheet:
                self._sheet.write(step)
        self.seq += 1
        if seat is None or not self.is_bot(seat):
            self.person_seq = self.seq
        turn = self.turns[-1] if self.turns else None
        self._log.append(Entry(self.seq, seat, event, self.state, turn))


def _maker(step: Step) -> Seat | None:
    return step.event.seat if isinstance(step.event, Resign) else step.before.mover
