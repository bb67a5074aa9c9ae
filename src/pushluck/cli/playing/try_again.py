"""Put each player's costliest moves to the reader again, and only then give the answer."""

from collections.abc import Sequence
from contextlib import suppress

from rich.text import Text

from pushluck.cli.boards import board_for
from pushluck.cli.boards.plain import TerminalBoard, key_for
from pushluck.cli.boards.scene import Scene
from pushluck.cli.output import console
from pushluck.cli.playing.asking import QUIT_WORDS, QuitError, menu
from pushluck.cli.playing.coaching import hint_lines
from pushluck.cli.playing.screens import Transcript
from pushluck.coach.grades import chance_given_up, loss_in_words
from pushluck.coach.review import Moment, Review
from pushluck.game.coaching import INACCURACY, Opponent
from pushluck.game.record import Record
from pushluck.game.seats import SEATS, other

GIVE_UP = ("?", "answer")


def try_again(record: Record, review: Review, players: Sequence[str]) -> None:
    moments = [moment for seat in SEATS for moment in review.costliest(seat)]
    if not moments:
        console.print("No move was costly enough to try again.")
    with suppress(QuitError, EOFError):
        for moment in moments:
            _try(record, moment, players)
    console.print()


def _try(record: Record, moment: Moment, players: Sequence[str]) -> None:
    view = moment.view
    assert view
    board, scene = board_for(record.game), Scene.of(record, view.seat, moment.number - 1)
    choice = moment.choice(Opponent(scene.names[other(view.seat)], players[other(view.seat)]))
    notice = board.notice(view, scene.names)
    keys = [*((key_for(move), move) for move in view.legal), GIVE_UP, ("q", "quit")]
    Transcript().show(board.draw(scene), *filter(None, [notice]), menu(keys))
    move = _ask(
        board, f"Move {moment.number}. What should {scene.names[view.seat]} do? ", view.legal
    )
    if move is not None:
        loss = chance_given_up(choice.advice, move)
        right = loss < INACCURACY or choice.is_best_only_against_bot(move)
        reply = "Right!" if right else f"Not that: it gives up {loss_in_words(loss)}."
        console.print(reply, style="bold green" if right else "bold red")
    played = record.game.coaching().move_name(moment.move)
    console.print(f"In the game it was {played}, which gave up {loss_in_words(moment.loss)}.")
    console.print(*hint_lines(choice, move or moment.move), sep="\n")


def _ask(board: TerminalBoard, question: str, legal: tuple[str, ...]) -> str | None:
    """A legal move, or None from a reader who gives up."""
    while (answer := Transcript().ask(Text(question, "bold"))) not in GIVE_UP:
        if answer in QUIT_WORDS:
            raise QuitError
        if (move := board.move_meant(answer, legal)) in legal:
            return move
        console.print("Type a key from the list, then press Enter.", style="red")
    return None
