"""What can be played, and setting up a room from what a player asked for."""

from dataclasses import dataclass, replace
from random import SystemRandom
from typing import Annotated, Any

from pushluck.catalog import GAMES, find_game
from pushluck.game.base import Game
from pushluck.game.bots import LEVELS, bot_for
from pushluck.game.errors import RulesError
from pushluck.game.guide import Guide
from pushluck.game.language import t
from pushluck.game.match import Match
from pushluck.game.names import bot_name, default_name, default_names, label
from pushluck.game.notes import PEOPLE, Notes
from pushluck.game.record import Record, check_players
from pushluck.game.rules import Option
from pushluck.game.seats import COUNT_NAMES
from pushluck.game.words import one_of, read_name
from pushluck.rooms import payloads
from pushluck.rooms.details import Colour, Details, SeatDetails
from pushluck.rooms.records import read_import
from pushluck.rooms.requests import Key, Request
from pushluck.rooms.room import first_write
from pushluck.rooms.seating import standing_invite
from pushluck.rooms.tokens import derived, hashed, new_room_id, new_secret
from pushluck.rooms.validation import Bounds, check_length
from pushluck.rooms.work import TOO_SLOW, is_quick_to_solve

Player = Annotated[str, Bounds(most=80)]
Count = Annotated[int, Bounds(0, 100_000)]
_FIRST_STATES: dict[str, payloads.SeatState] = {"human": "seated", "friend": "empty"}


@dataclass(frozen=True, slots=True)
class GameChoice:
    game: str
    rules: dict[str, Any] | None = None


@dataclass(frozen=True, slots=True)
class Tallied:
    name: str
    wins: Count
    colour: Colour


@dataclass(frozen=True, slots=True)
class NewRoom:
    """`tally` and `draws` carry a run on with other players, who are known by their names."""

    game: str | None = None
    first: Player | None = None
    second: Player | None = None
    players: tuple[Player, ...] | None = None
    rules: dict[str, Any] | None = None
    names: tuple[str | None, ...] | None = None
    scores: tuple[int, ...] | None = None
    toss: bool = False
    table: bool = False
    record: str | None = None
    key: Key | None = None
    tally: Annotated[tuple[Tallied, ...], Bounds(most=100)] = ()
    draws: Count = 0
    colours: tuple[Colour | None, ...] | None = None


def catalog(request: Request) -> payloads.Catalog:
    return {"games": [_catalog_game(game) for game in GAMES.values()]}


def guide(request: Request, body: GameChoice) -> Guide:
    return find_game(body.game, body.rules).guide()


def solvable(request: Request, body: GameChoice) -> payloads.Solvable:
    is_quick = is_quick_to_solve(find_game(body.game, body.rules))
    return {"refusal": None if is_quick else t(TOO_SLOW)}


def create(request: Request, body: NewRoom) -> payloads.NewRoomReply:
    """The tokens and the invitation are given out here, and only their hashes are kept."""
    request.count_new_room(len(body.record or ""))
    record, notes = _starting_record(body)
    count = record.players
    players = _players(body) or ("human",) * count
    if len(players) != count:
        raise RulesError(
            t(
                "That record is for {players}. List as many `players`.",
                players=t(COUNT_NAMES[count]),
            )
        )
    names = (None,) * count if body.names is None else body.names
    colours = body.colours or (None,) * count
    check_length("names", names, count)
    check_length("colours", colours, count)
    if body.toss:
        first, scores = SystemRandom().randrange(count), record.start.scores
        players, names = players[first:] + players[:first], names[first:] + names[:first]
        colours = colours[first:] + colours[:first]
        record = Record(record.game, record.names, scores[first:] + scores[:first])
    mode = _mode(record.game, players, body.table)
    secret = derived(body.key, repr(body)) if body.key else new_secret()
    room_id = new_room_id(secret)
    tokens = [derived(secret, f"token {number}") for number in range(players.count("human"))]
    invite = standing_invite(tokens[0] if tokens else secret, room_id, is_own_seat=False)
    unused, named = iter(tokens), _names(names, players, record)
    seats = tuple(
        SeatDetails(
            state=_FIRST_STATES.get(player, "bot"),
            player=player,
            name=named[seat],
            head_start=record.start.scores[seat],
            token=hashed(next(unused)) if player == "human" else None,
            invite=hashed(invite) if player == "friend" else None,
            wins=notes.wins[seat],
            was_bot=notes.players is not None and notes.players[seat] not in PEOPLE,
            colour=seat,
        )
        for seat, player in enumerate(players)
    )
    out = record.state.out if count > 2 else ()
    waiting = any(each == "friend" and seat not in out for seat, each in enumerate(players))
    rules = record.game.rules.settings()
    details = Details(record.game.name, rules, mode, seats, waiting, notes.draws + body.draws)
    details = _with_tally(details, body.tally)
    for seat, colour in enumerate(colours):
        details = details if colour is None else details.with_colour(seat, colour)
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
        "tokens": [by_hash.get(seat.token) for seat in stored.seats],
        "invite": invite if any(seat.invite == hashed(invite) for seat in stored.seats) else None,
        "mode": stored.mode,
        "players": stored.players,
        "names": stored.names,
        "labels": [label(name) for name in stored.names],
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
        "most_players": game.most_players,
        "guide": game.guide(),
        "hidden_cards": game.has_hands,
        "default_names": default_names(game.most_players),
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
        players = _players(wanted)
        count = 2 if players is None else len(players)
        if wanted.scores is not None:
            check_length("scores", wanted.scores, count)
        if wanted.game is None:
            raise RulesError(t("Name the game to play: {choices}.", choices=one_of(GAMES)))
        game = find_game(wanted.game, wanted.rules)
        check_players(game, count)
        return Record(game, default_names(count), wanted.scores), Notes(wins=(0,) * count)
    if wanted.rules or wanted.scores or wanted.toss:
        raise RulesError(t("A record has its own rules, head start and first player."))
    record, notes = read_import(wanted.record)
    if wanted.game and find_game(wanted.game).name != record.game.name:
        raise RulesError(t("That record is of the other game, {title}.", title=record.game.title))
    return record, notes


def _with_tally(details: Details, tally: tuple[Tallied, ...]) -> Details:
    """Whoever has no seat waits on the bench, where a friend who joins by that name finds it."""
    bench = tuple(
        SeatDetails(
            "left", "friend", read_name(each.name), 0, None, wins=each.wins, colour=each.colour
        )
        for each in tally
    )
    details = replace(details, bench=bench)
    for seat, player in enumerate(details.players):
        if player != "friend":
            details = details.with_tally_of_name(seat)
    return details


def _players(wanted: NewRoom) -> tuple[str, ...] | None:
    """None if the request does not say who plays."""
    pair, players = (wanted.first, wanted.second), wanted.players
    if pair != (None, None):
        if players is not None:
            raise RulesError(t("Give either `players`, or `first` and `second`."))
        players = tuple("human" if player is None else player for player in pair)
    return None if players is None else tuple(player.strip().lower() for player in players)


def _mode(game: Game, players: tuple[str, ...], table: bool) -> payloads.Mode:
    for player in players:
        if player not in PEOPLE:
            # The game knows only its built-in bots, so no file can be named here.
            bot_for(game, player, len(players))
    humans, is_for_two = players.count("human"), len(players) == 2
    if table:
        if is_for_two and humans < 2:
            raise RulesError(t("At a real table, both players are `human`."))
        if not humans or "friend" in players:
            raise RulesError(t("A real table has at least one `human`, and no `friend`."))
        return "table"
    if set(players) == {"friend"}:
        raise RulesError(
            t("Only one seat can be a friend's. Take the other as `human`.")
            if is_for_two
            else t("Not every seat can be a friend's. Take one as `human`.")
        )
    if "friend" in players:
        return "friend"
    return "screen" if humans > 1 else "bot"


def _names(
    given: tuple[str | None, ...], players: tuple[str, ...], record: Record
) -> tuple[str, ...]:
    names = []
    for seat, (name, player, recorded) in enumerate(zip(given, players, record.names, strict=True)):
        if name and name.strip():
            names.append(read_name(name))
        elif player in PEOPLE or (record.state.outcome and recorded != default_name(seat)):
            names.append(recorded)
        else:
            has_twin = len(players) > 2 and players.count(player) > 1
            twin = players[: seat + 1].count(player) if has_twin else None
            names.append(read_name(bot_name(player, twin)))
    return tuple(names)
