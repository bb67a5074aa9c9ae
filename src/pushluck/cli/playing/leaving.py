"""What is left on the screen after a game: how it stands, and the command for what is next."""

from pushluck.cli.boards import board_for
from pushluck.cli.boards.scene import Scene
from pushluck.cli.output import console, printable
from pushluck.cli.playing.coaching import Coach
from pushluck.cli.playing.players import Player
from pushluck.cli.playing.saving import SaveFile
from pushluck.cli.playing.screens import NEWS_LINES, can_redraw
from pushluck.game.command import command
from pushluck.game.errors import PushluckError
from pushluck.game.record import Record


def show_standing(record: Record) -> None:
    board, scene = board_for(record.game), Scene.of(record)
    console.print()
    if record.state.outcome:
        console.print(board.draw(scene), "")
    if can_redraw():  # The news went with the screen that it was drawn on.
        for step in record.steps[-NEWS_LINES:]:
            console.print(board.tell(step, scene.names))
    console.print(scene.standing())


def say_where_saved(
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
