"""What can be played, and setting up a room from what a player asked for."""

from dataclasses import dataclass, replace
from random import SystemRandom
from typing import Annotated, Any

from pushluck.catalog import GAMES, find_game
from pushluck.game.bots import LEVELS
from pushluck.game.errors import RulesError
from pushluck.game.guide import Guide
from pushluck.game.match import Match
from pushluck.game.optional import HasHands
from pushluck.game.protocols import Game
from pushluck.game.record import DEFAULT_NAMES, Record
from pushluck.game.rules import Option
from pushluck.game.seats import SEATS, Seat
from pushluck.game.words import one_of, read_name
from pushluck.rooms import payloads
from pushluck.rooms.records import Notes, read_import
from pushluck.rooms.requests import Key, Request
from pushluck.rooms.room import PEOPLE, Details, first_write, rotated
from pushluck.rooms.seating import standing_invite
from pushluck.rooms.tokens import derived, hashed, new_room_id, new_secret
from pushluck.rooms.validation import Bounds
from pushluck.rooms.work import TOO_SLOW, is_quick_to_solve

Player = Annotated[str, Bounds(most=80)]


@dataclass(frozen=True, slots=True)
class GameChoice:
    game: str
    rules: dict[str, Any] | None = None


@dataclass(frozen=True, slots=True)
class NewRoom:
    game: str | None = None
    first: Player = "human"
    second: Player = "human"
    rules: dict[str, Any] | None = None
    names: tuple[str | None, str | None] | None = None
    scores: tuple[int, int] | None = None
    toss: bool = False
    table: bool = False
    record: str | None = None
    key: Key | None = None


def catalog(request: Request) -> payloads.Catalog:
    return {"games": [_catalog_game(game) for game in GAMES.values()]}


def guide(request: Request, body: GameChoice) -> Guide:
    return find_game(body.game, body.rules).guide()


def solvable(request: Request, body: GameChoice) -> payloads.Solvable:
    is_quick = is_quick_to_solve(find_game(body.game, body.rules))
    return {"refusal": None if is_quick else TOO_SLOW}


def create(request: Request, body: NewRoom) -> payloads.NewRoomReply:
    """The tokens and the invitation are given out here, and only their hashes are kept."""
    request.count_new_room(len(body.record or ""))
    record, notes = _starting_record(body)
    players = tuple(player.strip().lower() for player in (body.first, body.second))
    names = body.names or (None, None)
    if body.toss and SystemRandom().getrandbits(1):
        players, names = rotated(players), rotated(names)
        record = Record(record.game, head_start=rotated(record.start.scores))
    mode = _mode(record.game, players, body.table)
    secret = derived(body.key, repr(body)) if body.key else new_secret()
    room_id = new_room_id(secret)
    tokens = [derived(secret, f"token {number}") for number in range(players.count("human"))]
    invite = standing_invite(tokens[0] if tokens else secret, room_id, is_own_seat=False)
    unused = iter(tokens)
    first_name, second_name = (_name(names[seat], players[seat], record, seat) for seat in SEATS)
    details = Details(
        game=record.game.name,
        rules=record.game.rules.settings(),
        head_start=record.start.scores,
        mode=mode,
        players=players,
        names=(first_name, second_name),
        tokens=tuple(hashed(next(unused)) if each == "human" else None for each in players),
        invites=tuple(hashed(invite) if each == "friend" else None for each in players),
        waiting=mode == "friend",
        wins=notes.wins,
        draws=notes.draws,
        were_bots=tuple(each not in PEOPLE for each in notes.players or ["human"] * len(players)),
    )
    if "perfect" in players and not record.state.outcome:
        request.work.check_queue(record.game)
    # Somebody has played an imported game, so it is kept.
    is_played = bool(record.steps) and any(player in PEOPLE for player in players)
    events = record.events if body.table else Match(record).record.events
    write = first_write(details, events, None if is_played else request.lifetime)
    created, updated = notes.started or write.row.created, notes.last_move or write.row.updated
    row = write.row._replace(id=room_id, created=created, updated=updated)
    # An earlier try with the same key may have made the room, and tossed the other way.
    stored = request.rooms.create(replace(write, row=row)).room.details
    by_hash: dict[str | None, str] = {hashed(token): token for token in tokens}
    return {
        "id": room_id,
        "tokens": [by_hash.get(proof) for proof in stored.tokens],
        "invite": invite if hashed(invite) in stored.invites else None,
        "mode": stored.mode,
        "players": stored.players,
        "names": stored.names,
    }


def _catalog_game(game: Game) -> payloads.CatalogGame:
    return {
        "name": game.name,
        "title": game.title,
        "author": game.author,
        "url": game.url,
        "options": [_rule_option(name, option) for name, option in game.rules.options().items()],
        "presets": game.presets,
        "bots": LEVELS,
        "guide": game.guide(),
        "hidden_cards": isinstance(game, HasHands),
    }


def _rule_option(name: str, option: Option) -> payloads.RuleOption:
    common: payloads.RuleOption = {
        "name": name,
        "default": option.default,
        "meaning": option.meaning,
    }
    if isinstance(option.allowed, range):
        return {**common, "min": option.allowed[0], "max": option.allowed[-1]}
    return {**common, "choices": option.allowed}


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


def _mode(game: Game, players: tuple[str, ...], table: bool) -> payloads.Mode:
    for player in players:
        if player not in PEOPLE:
            # The game knows only its built-in bots, so no file can be named here.
            game.bot(player)
    if set(players) == {"human"}:
        return "table" if table else "screen"
    if table:
        raise RulesError("At a real table, both players are `human`.")
    if set(players) == {"friend"}:
        raise RulesError("Only one seat can be a friend's. Take the other as `human`.")
    return "friend" if "friend" in players else "bot"


def _name(given: str | None, player: str, record: Record, seat: Seat) -> str:
    if given and given.strip():
        return read_name(given)
    recorded = record.names[seat]
    if player in PEOPLE or (record.state.outcome and recorded != DEFAULT_NAMES[seat]):
        return recorded
    return read_name(f"{player.capitalize()} bot")
