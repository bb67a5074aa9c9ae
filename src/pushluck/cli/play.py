"""`pushluck play`: a game in the terminal."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from pushluck.catalog import find_game
from pushluck.cli.options import HouseRules, RulesPath, chosen_game, open_record
from pushluck.cli.playing.coaching import Coach
from pushluck.cli.playing.players import BOT_FILE, HUMAN, Lineup, Player, find_player, usual_names
from pushluck.cli.playing.saving import last_saved, open_save_file
from pushluck.cli.playing.series import play_series
from pushluck.game.base import Game
from pushluck.game.errors import RulesError
from pushluck.game.match import Match
from pushluck.game.names import default_names
from pushluck.game.notes import PEOPLE, Notes, read_notes
from pushluck.game.record import Record, check_players
from pushluck.game.seats import COUNT_NAMES, SEAT_NAMES, check_two
from pushluck.game.words import read_number, split_words

USUAL_PLAYERS = (HUMAN, "medium")


def play(
    game: Annotated[str | None, typer.Argument(metavar="GAME", help="dice or cards.")] = None,
    first: Annotated[
        str | None, typer.Option(metavar="WHO", help="human, or a bot. Default: human.")
    ] = None,
    second: Annotated[
        str | None, typer.Option(metavar="WHO", help="human, or a bot. Default: medium.")
    ] = None,
    player: Annotated[
        list[str] | None,
        typer.Option(metavar="WHO", help="Instead, once for each seat. Dice takes up to six."),
    ] = None,
    name: Annotated[
        list[str] | None,
        typer.Option("--name", metavar="NAME", help="Once for each person, or for each seat."),
    ] = None,
    first_name: Annotated[
        str | None, typer.Option(metavar="NAME", help="The first player's name.")
    ] = None,
    second_name: Annotated[
        str | None, typer.Option(metavar="NAME", help="The second player's name.")
    ] = None,
    head_start: Annotated[
        str | None, typer.Option(metavar="N,N", help="The scores to start on, such as 0,30.")
    ] = None,
    rule: HouseRules = None,
    rules_file: RulesPath = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed and moves repeat a game.")
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Save here, instead of in your data folder."),
    ] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on with the last saved game and its players.")
    ] = False,
    source: Annotated[
        Path | None, typer.Option("--from", metavar="FILE", help="Go on from a record.")
    ] = None,
    tutor: Annotated[
        bool, typer.Option("--tutor", help="Have the coach speak up before a costly move.")
    ] = False,
    meter: Annotated[
        bool, typer.Option("--meter", help="Show your winning chance at each move.")
    ] = False,
) -> None:
    """Play in the terminal, against bots or friends.

    The bots are easy, medium, hard, perfect, thumb and random; for dice also hold:N and rolls:N;
    for cards also greedy; or your own .py file. The game is saved as you play, so you can leave at
    any time. Press h for a hint.

    \b
    Examples:
      pushluck play dice
      pushluck play cards --second human --first-name Ann --second-name Bo
      pushluck play dice --second hard --rule target=50 --head-start 20,0
      pushluck play dice --player human --player human --player easy --name Ann --name Bo
      pushluck play --resume
    """
    if player and (first, second) != (None, None):
        raise RulesError("--player takes the place of --first and --second. Use one or the other.")
    if rules_file and (save or source or resume):
        raise RulesError(
            "A game under a rules file has no record, so no --save, --from or --resume."
        )
    if resume:
        if source:
            raise RulesError("--resume finds the last game by itself, so it takes no --from.")
        source = last_saved(None if game is None else find_game(game).name)
        save = save or source
    if source:
        record = _go_on(source, game, rule, head_start)
        notes = read_notes(source.read_bytes(), record, (BOT_FILE,)) if source.is_file() else None
    elif game is None:
        raise RulesError("Name a game, as in `play dice` or `play cards`, or give --resume.")
    else:
        chosen = chosen_game(game, rule, rules_file)
        record, notes = _begin(chosen, head_start, len(player or USUAL_PLAYERS)), None
    notes = notes or Notes(wins=(0,) * record.players)
    if tutor or meter:
        check_two(record.players)
    whos = player or _usual_players(record, notes, resume, first, second)
    if len(whos) != record.players:
        raise RulesError(
            f"That game has {COUNT_NAMES[record.players]} players. Give --player once for each."
        )
    with ExitStack() as leaving:
        players: list[Player] = []
        for who in whos:
            players.append(find_player(record.game, who, record.players))
            leaving.callback(players[-1].leave)
        usual = record.names if source else usual_names(players)
        names = _names(usual, players, name or [], (first_name, second_name))
        match = Match(Record(record.game, names, record.start.scores, record.events), seed)
        lineup = Lineup(tuple(players), notes.wins, notes.draws)
        file = None if rules_file else open_save_file(match.record, lineup.notes, save, source)
        raise typer.Exit(play_series(match, lineup, Coach(record.game, tutor, meter), file, seed))


def _begin(game: Game, head_start: str | None, seats: int) -> Record:
    if seats == 1:
        raise RulesError("Give --player once for each seat, as in --player human --player easy.")
    check_players(game, seats)
    words = ["0"] * seats if head_start is None else split_words(head_start)
    if len(words) != seats:
        raise RulesError(
            f"A head start is {COUNT_NAMES[seats]} scores, "
            f"as in --head-start {'0,' * (seats - 1)}30."
        )
    return Record(game, default_names(seats), tuple(map(read_number, words)))


def _go_on(path: Path, name: str | None, rule: list[str] | None, head_start: str | None) -> Record:
    if head_start is not None:
        raise RulesError("A game from a record has begun already, so it takes no --head-start.")
    record = open_record(path)
    game = chosen_game(record.game.name if name is None else name, rule)
    if record.game.name != game.name:
        raise RulesError(f"{path} is a game of {record.game.name}, not of {game.name}.")
    if rule and record.game.rules != game.rules:
        raise RulesError(f"{path} has other rules, and they cannot change now. Leave out --rule.")
    return record


def _usual_players(
    record: Record, notes: Notes, resume: bool, first: str | None, second: str | None
) -> list[str]:
    """Who plays without --player. A game for two has its own players back only on --resume."""
    whos = list(USUAL_PLAYERS)
    if resume or record.players > 2:
        whos = [
            HUMAN if who in PEOPLE else who for who in notes.players or [HUMAN] * record.players
        ]
    whos[:2] = whos[0] if first is None else first, whos[1] if second is None else second
    if notes.players and BOT_FILE in whos:
        seat = SEAT_NAMES[whos.index(BOT_FILE)]
        how = f"with --{seat} FILE" if record.players == 2 else "with --player for each seat"
        raise RulesError(
            f"The {seat} player was a bot file, which a record never runs. Name it again, {how}."
        )
    return whos


def _names(
    usual: Sequence[str],
    players: Sequence[Player],
    given: Sequence[str],
    first_two: tuple[str | None, str | None],
) -> list[str]:
    if given and first_two != (None, None):
        raise RulesError("--name takes the place of --first-name and --second-name.")
    is_for_all = len(given) == len(players)
    seats = [seat for seat, each in enumerate(players) if is_for_all or each.bot is None]
    if len(given) > len(seats):
        raise RulesError("Give --name once for each person, or once for each seat.")
    chosen = dict(zip(seats, given, strict=False) if given else enumerate(first_two))
    return [name if (new := chosen.get(at)) is None else new for at, name in enumerate(usual)]
