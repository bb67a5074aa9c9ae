"""Set up a new room from what a player asked for."""

from dataclasses import dataclass, replace
from random import SystemRandom
from typing import Annotated

from pydantic import BaseModel, StrictInt, StringConstraints

from pushluck.catalog import GAMES, find_game, read_record
from pushluck.game.errors import RulesError
from pushluck.game.match import Match
from pushluck.game.protocols import Game
from pushluck.game.record import DEFAULT_NAMES, Record
from pushluck.game.seats import SEATS, Seat
from pushluck.game.words import one_of, read_name
from pushluck.server.rooms.moves import MAX_EVENTS
from pushluck.server.rooms.notes import Notes, read_notes
from pushluck.server.rooms.room import PEOPLE, Details, Mode, first_write, swapped
from pushluck.server.rooms.seating import standing_invite
from pushluck.server.rooms.tokens import derived, hashed, new_room_id, new_secret
from pushluck.server.store.store import Write

Player = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, max_length=80)]
# A secret that a caller makes up, so that it can repeat a request whose reply was lost.
Key = Annotated[str, StringConstraints(min_length=16, max_length=100)]


class NewRoom(BaseModel, extra="forbid"):
    game: str | None = None
    first: Player = "human"
    second: Player = "human"
    rules: dict[str, object] | None = None
    names: tuple[str | None, str | None] | None = None
    scores: tuple[StrictInt, StrictInt] | None = None
    toss: bool = False
    table: bool = False
    record: str | None = None
    key: Key | None = None


@dataclass(frozen=True, slots=True)
class Setup:
    """A room ready to be stored, and its secrets, which are told once and never kept."""

    game: Game
    details: Details
    write: Write
    tokens: list[str | None]
    invite: str | None

    def secrets_in(self, stored: Details) -> tuple[list[str | None], str | None]:
        """The tokens by seat, and the invitation. An earlier try may have tossed the other way."""
        own = {hashed(token): token for token in self.tokens if token}
        is_open = self.invite is not None and hashed(self.invite) in stored.invites
        return [own.get(proof or "") for proof in stored.tokens], self.invite if is_open else None


def set_up(wanted: NewRoom, lifetime: int) -> Setup:
    record, notes = _starting_record(wanted)
    players, names = (wanted.first, wanted.second), wanted.names or (None, None)
    if wanted.toss and SystemRandom().getrandbits(1):
        players, names = swapped(players), swapped(names)
        record = Record(record.game, head_start=swapped(record.start.scores))
    mode = _mode(record.game, players, wanted.table)
    secret = derived(wanted.key, repr(wanted)) if wanted.key else new_secret()
    room_id = new_room_id(secret)
    unused = (derived(secret, f"token {number}") for number in SEATS)
    tokens = [next(unused) if player == "human" else None for player in players]
    host = next(filter(None, tokens), secret)
    invite = standing_invite(host, room_id, is_own_seat=False) if mode == "friend" else None
    invites = [invite if player == "friend" else None for player in players]
    first_was, second_was = notes.players or ("human", "human")
    first_name, second_name = (_name(names[seat], players[seat], record, seat) for seat in SEATS)
    details = Details(
        game=record.game.name,
        rules=record.game.rules.settings(),
        head_start=record.start.scores,
        mode=mode,
        players=players,
        names=(first_name, second_name),
        tokens=_hashes(tokens),
        invites=_hashes(invites),
        waiting=invite is not None,
        wins=notes.wins,
        draws=notes.draws,
        were_bots=(first_was not in PEOPLE, second_was not in PEOPLE),
    )
    # Somebody has played an imported game, so it is kept.
    is_played = bool(record.steps) and any(player in PEOPLE for player in players)
    events = record.events if wanted.table else Match(record).record.events
    write = first_write(details, events, None if is_played else lifetime)
    created, updated = notes.started or write.row.created, notes.last_move or write.row.updated
    row = write.row._replace(id=room_id, created=created, updated=updated)
    return Setup(record.game, details, replace(write, row=row), tokens, invite)


def read_import(source: str | bytes) -> tuple[Record, Notes]:
    record = read_record(source)
    if len(record.steps) > MAX_EVENTS:
        raise RulesError(
            f"A game here can have at most {MAX_EVENTS:,} moves, "
            f"and this record has {len(record.steps):,}."
        )
    return record, read_notes(source, record)


def _starting_record(wanted: NewRoom) -> tuple[Record, Notes]:
    if wanted.record is None:
        if wanted.game is None:
            raise RulesError(f"Name the game to play: {one_of(GAMES)}.")
        game = find_game(wanted.game, wanted.rules)
        return Record(game, head_start=wanted.scores or (0, 0)), Notes()
    if wanted.rules or wanted.scores or wanted.toss:
        raise RulesError("A record has its own rules, head start and first player.")
    record, notes = read_import(wanted.record)
    if wanted.game and find_game(wanted.game).name != record.game.name:
        raise RulesError(f"That record is of the other game, {record.game.title}.")
    return record, notes


def _mode(game: Game, players: tuple[str, str], table: bool) -> Mode:
    for player in players:
        if player not in PEOPLE:
            # The game knows only its built-in bots, so no file can be named here.
            game.bot(player)
    if players == ("human", "human"):
        return "table" if table else "screen"
    if table:
        raise RulesError("At a real table, both players are `human`.")
    if players == ("friend", "friend"):
        raise RulesError("Only one seat can be a friend's. Take the other as `human`.")
    return "friend" if "friend" in players else "bot"


def _name(given: str | None, player: str, record: Record, seat: Seat) -> str:
    if given and given.strip():
        return read_name(given)
    recorded = record.names[seat]
    if player in PEOPLE or (record.state.outcome and recorded != DEFAULT_NAMES[seat]):
        return recorded
    return read_name(f"{player.capitalize()} bot")


def _hashes(secrets: list[str | None]) -> tuple[str | None, str | None]:
    first, second = (hashed(secret) if secret else None for secret in secrets)
    return first, second
