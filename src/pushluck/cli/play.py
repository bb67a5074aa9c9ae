"""`pushluck play`: a game in the terminal."""

from pathlib import Path
from typing import Annotated

import typer

from pushluck.cli.options import GameName, HouseRules, chosen_game, open_record
from pushluck.cli.playing.coaching import Coach
from pushluck.cli.playing.loop import GameLoop
from pushluck.cli.playing.players import HUMAN, find_player
from pushluck.cli.playing.saving import open_save_file
from pushluck.game.errors import RulesError
from pushluck.game.match import Match
from pushluck.game.protocols import Game
from pushluck.game.record import Record
from pushluck.game.seats import Scores
from pushluck.game.words import read_number, split_words


def play(
    game: GameName,
    first: Annotated[str, typer.Option(metavar="WHO", help="human, or a bot.")] = HUMAN,
    second: Annotated[str, typer.Option(metavar="WHO", help="human, or a bot.")] = "medium",
    first_name: Annotated[
        str | None, typer.Option(metavar="NAME", help="The first player's name.")
    ] = None,
    second_name: Annotated[
        str | None, typer.Option(metavar="NAME", help="The second player's name.")
    ] = None,
    head_start: Annotated[
        str | None, typer.Option(metavar="N,N", help="The two scores to start on, such as 0,30.")
    ] = None,
    rule: HouseRules = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed and moves repeat a game.")
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Save here, instead of in your data folder."),
    ] = None,
    resumed: Annotated[
        Path | None, typer.Option("--from", metavar="FILE", help="Go on from a record.")
    ] = None,
    tutor: Annotated[
        bool, typer.Option("--tutor", help="Have the coach speak up before a costly move.")
    ] = False,
    meter: Annotated[
        bool, typer.Option("--meter", help="Show your winning chance at each move.")
    ] = False,
) -> None:
    """Play in the terminal, against a bot or a friend.

    The bots are easy, medium, hard, perfect and random; for dice also hold:N and rolls:N; for
    cards also greedy; or your own .py file. The game is saved as you play, so you can leave at any
    time. Type h for a hint.

    \b
    Examples:
      pushluck play dice
      pushluck play cards --second human --first-name Ann --second-name Bo
      pushluck play dice --second hard --rule target=50 --head-start 20,0
    """
    chosen = chosen_game(game, rule)
    if resumed and head_start is not None:
        raise RulesError("A game from a record has begun already, so it takes no --head-start.")
    record = _resume(resumed, chosen, bool(rule)) if resumed else _begin(chosen, head_start)
    players = (find_player(record.game, first), find_player(record.game, second))
    names = record.names if resumed else (players[0].default_name(0), players[1].default_name(1))
    names = (
        names[0] if first_name is None else first_name,
        names[1] if second_name is None else second_name,
    )
    match = Match(Record(record.game, names, record.start.scores, record.events), seed)
    file = open_save_file(match.record, save, resumed)
    raise typer.Exit(GameLoop(match, players, Coach(record.game, tutor, meter), file).run(seed))


def _begin(game: Game, head_start: str | None) -> Record:
    words = ["0", "0"] if head_start is None else split_words(head_start)
    if len(words) != 2:
        raise RulesError("A head start is two scores, as in --head-start 0,30.")
    scores: Scores = (read_number(words[0]), read_number(words[1]))
    return Record(game, head_start=scores)


def _resume(path: Path, game: Game, rules_given: bool) -> Record:
    record = open_record(path)
    if record.game.name != game.name:
        raise RulesError(f"{path} is a game of {record.game.name}, not of {game.name}.")
    if rules_given and record.game.rules != game.rules:
        raise RulesError(f"{path} has other rules, and they cannot change now. Leave out --rule.")
    return record
