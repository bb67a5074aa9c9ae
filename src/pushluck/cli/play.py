"""`pushluck play`: a game in the terminal."""

import signal
from pathlib import Path
from typing import Annotated

import typer

from pushluck.cli.boards import board_for
from pushluck.cli.boards.scene import Scene
from pushluck.cli.options import GameName, HouseRules, chosen_game, open_record
from pushluck.cli.output import console, printable
from pushluck.cli.playing.asking import QuitError
from pushluck.cli.playing.coaching import Coach
from pushluck.cli.playing.loop import GameLoop
from pushluck.cli.playing.players import HUMAN, Player, find_player
from pushluck.cli.playing.saving import SaveFile, open_save_file
from pushluck.cli.playing.screens import NEWS_LINES, can_redraw, open_screen
from pushluck.cli.solving import solved_analysis
from pushluck.game.command import command
from pushluck.game.errors import PushluckError, RulesError
from pushluck.game.match import Match
from pushluck.game.protocols import Game
from pushluck.game.record import Record
from pushluck.game.seats import Scores
from pushluck.game.words import read_number, split_words

INTERRUPTED = 130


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
    _play_and_save(match, players, Coach(record.game, tutor, meter), file, seed)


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


def _leave_cleanly_on_signals() -> None:
    """Each acts as Ctrl-C, so the terminal is put back and no hand is left on it."""
    for name in ("SIGTERM", "SIGTSTP", "SIGQUIT", "SIGBREAK"):
        if number := getattr(signal, name, None):
            signal.signal(number, signal.default_int_handler)


def _play_and_save(
    match: Match, players: tuple[Player, Player], coach: Coach, file: SaveFile, seed: int | None
) -> None:
    _leave_cleanly_on_signals()
    status = 0
    try:
        needs_values = coach.flags or any(player.who == "perfect" for player in players)
        if needs_values and not match.outcome:
            solved_analysis(match.record.game)
        with open_screen() as screen:
            GameLoop(match, players, coach, file, screen).play()
    except (QuitError, EOFError):
        pass
    except KeyboardInterrupt:
        status = INTERRUPTED
    finally:
        file.save(match.record)
        for player in players:
            player.leave()
    _show_standing(match.record)
    _say_where_saved(match.record, players, coach, file, seed)
    raise typer.Exit(status)


def _show_standing(record: Record) -> None:
    board, scene = board_for(record.game), Scene.of(record)
    console.print()
    if record.state.outcome:
        console.print(board.draw(scene), "")
    if can_redraw():  # The news went with the screen that it was drawn on.
        for step in record.steps[-NEWS_LINES:]:
            console.print(board.tell(step, scene.names))
    console.print(scene.standing())


def _say_where_saved(
    record: Record, players: tuple[Player, Player], coach: Coach, file: SaveFile, seed: int | None
) -> None:
    if file.failure:
        console.print(record.text(), soft_wrap=True)
        raise PushluckError(
            f"The game cannot be saved in {file.path}: {file.failure.strerror}. "
            "Its record is above: copy it into a file to keep it."
        )
    if record.state.outcome:
        console.print(printable(f"The record is in {file.path}"), soft_wrap=True)
        _offer("Was it luck? To see:", ["review", str(file.path)])
        return
    arguments = ["play", record.game.name, "--from", str(file.path)]
    arguments += ["--first", players[0].who, "--second", players[1].who, *coach.flags]
    if not file.is_automatic:
        arguments += ["--save", str(file.path)]
    if seed is not None:
        arguments += ["--seed", str(seed)]
    _offer("The game is saved. To go on with it:", arguments)


def _offer(reason: str, arguments: list[str]) -> None:
    console.print(reason)
    console.print(printable(f"  {command(*arguments)}"), style="bold", soft_wrap=True)
