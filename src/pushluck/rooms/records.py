"""Save a room's record, and import one."""

from contextlib import suppress

from pushluck.catalog import read_record
from pushluck.game.errors import RulesError
from pushluck.game.language import t
from pushluck.game.lines import read_text
from pushluck.game.names import label
from pushluck.game.notes import PEOPLE, Notes, read_notes, with_notes
from pushluck.game.protocols import DEAL
from pushluck.game.record import Record
from pushluck.game.resign import Resign
from pushluck.game.seats import Seat
from pushluck.game.words import thousands
from pushluck.rooms import payloads
from pushluck.rooms.errors import DamagedError, NoRoomError, NoSeatError
from pushluck.rooms.play import HeldRooms
from pushluck.rooms.requests import Download, Request
from pushluck.rooms.room import MAX_EVENTS, Room
from pushluck.rooms.views import standing_payload
from pushluck.rooms.work import is_quick_to_solve


def export(request: Request) -> Download:
    with request.room() as room:
        text = _text_for(room, room.seat_of(request.token))
    return Download(f"{room.file_stem}.txt", "text/plain", text)


def export_many(request: Request, body: HeldRooms) -> payloads.Records:
    """At one screen either player may read the file, so it holds no hand until the game is over."""
    records: list[str | None] = [None] * len(body.rooms)
    seqs: list[int | None] = [None] * len(body.rooms)
    for at, held in enumerate(body.rooms):
        with (
            suppress(NoRoomError, NoSeatError, DamagedError),
            request.rooms.reading(held.id) as room,
        ):
            seat = room.proved_seat(held.token)
            records[at] = _text_for(room, None if room.details.mode == "screen" else seat)
            seqs[at] = room.seq
    return {"records": records, "seqs": seqs}


def _text_for(room: Room, seat: Seat | None) -> str:
    """The record as a seat may read it. Between friends, whoever saves it is the `human`."""
    details, row = room.details, room.row
    players = details.players
    if seat is not None and players[seat] == "friend":
        others = ("friend" if each in PEOPLE else each for each in players)
        players = tuple("human" if at == seat else each for at, each in enumerate(others))
    notes = Notes(details.mode, players, row.created, row.updated, details.wins, details.draws)
    return with_notes(room.record.seen_by(seat), notes)


def read_file(request: Request, body: bytes) -> payloads.RecordReply:
    request.count_reading(len(body))
    record, notes = read_import(body)
    return {
        **standing_payload(record),
        "mode": notes.mode,
        "players": notes.players,
        "text": with_notes(record, notes),
        "encoding": read_text(body)[1],
        "started": notes.started,
        "public_events": [str(event.seen_by(None)) for event in record.events],
        "solvable": is_quick_to_solve(record.game),
        "labels": [label(name) for name in record.names],
    }


def read_import(source: str | bytes) -> tuple[Record, Notes]:
    record = read_record(source)
    # At the limit, a room still deals and still lets players resign.
    moves = sum(event.move not in (DEAL, Resign.move) for event in record.events)
    if moves > MAX_EVENTS:
        raise RulesError(
            t(
                "A game here can have at most {most} moves, and this record has {moves}.",
                most=thousands(MAX_EVENTS),
                moves=thousands(moves),
            )
        )
    return record, read_notes(source, record)
