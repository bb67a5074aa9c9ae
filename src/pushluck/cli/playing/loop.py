"""A game at the prompt, from its first move until it ends or the players leave."""

from contextlib import suppress

from rich.text import Text

from pushluck.cli.boards import board_for
from pushluck.cli.boards.scene import Scene, short_names
from pushluck.cli.output import console, printable
from pushluck.cli.playing.asking import RESIGN, Question, QuitError
from pushluck.cli.playing.coaching import Coach
from pushluck.cli.playing.players import Player
from pushluck.cli.playing.saving import SaveFile
from pushluck.cli.playing.screens import (
    NEWS_LINES,
    Transcript,
    at_keyboard,
    can_redraw,
    open_screen,
)
from pushluck.cli.solving import solved_analysis
from pushluck.game.command import command
from pushluck.game.errors import PushluckError
from pushluck.game.match import Match
from pushluck.game.protocols import MOST_MOVES, Step
from pushluck.game.seats import Seat
from pushluck.game.words import all_of
from pushluck.lab.bot_files import is_bot_file

INTERRUPTED = 130
BOT_SECONDS = 0.8
# With more players there are more bots to sit through.
PARTY_BOT_SECONDS = 0.5
ROUND_END_SECONDS = 1.8


class GameLoop:
    def __init__(
        self, match: Match, players: tuple[Player, ...], coach: Coach, file: SaveFile | None
    ) -> None:
        self._match, self._players, self._coach, self._file = match, players, coach, file
        self._record, self._screen = match.record, Transcript()
        self._board = board_for(match.record.game)
        self._names = short_names(match.record.names)
        self._people = [seat for seat in match.record.seats if players[seat].bot is None]
        # Between moves, a hand is in sight only if one person has the screen alone.
        self._viewer = self._people[0] if len(self._people) == 1 else None

    def run(self, seed: int | None) -> int:
        """Play, save, and say what to type next. Returns the exit status."""
        status = 0
        try:
            needs_values = self._coach.flags or any(p.who == "perfect" for p in self._players)
            if needs_values and not self._match.outcome:
                coached = self._coach.players if self._coach.flags else ()
                solved_analysis(self._record.game, players=coached)
            with suppress(QuitError, EOFError), open_screen() as self._screen:
                self._play()
        except KeyboardInterrupt:
            status = INTERRUPTED
        finally:
            if self._file:
                self._file.save(self._record)
        self._show_standing()
        self._say_where_saved(seed)
        return status

    def _play(self) -> None:
        self._open()
        moves = 0
        while (seat := self._match.mover) is not None:
            step, *deals = self._move(seat)
            if self._has_people_left():
                self._save()
            self._tell(step)
            for deal in deals:
                self._pause(ROUND_END_SECONDS, after=-1)
                self._tell(deal)
            moves += not self._has_people_left()
            if moves >= MOST_MOVES:
                self._screen.tell(Text(f"The bots have not finished in {moves:,} moves."))
                return

    def _open(self) -> None:
        names = self._names
        who = " against ".join(names) if len(names) == 2 else f"{all_of(names)} play"
        self._screen.tell(Text(f"{who}. {self._record.game.guide()['aim']}"))
        if self._people and self._screen.is_live:
            self._screen.tell(Text("Press a key from the list. There is no need for Enter.", "dim"))
        for step in self._record.steps[1 - NEWS_LINES :]:
            self._tell(step)

    def _move(self, seat: Seat) -> list[Step]:
        bot = self._players[seat].bot
        if bot is None:
            move = self._ask(seat)
        else:
            # Nobody has to sit through the rest of a game that they have resigned.
            if self._has_people_left() or not self._people:
                self._pause(BOT_SECONDS if len(self._players) == 2 else PARTY_BOT_SECONDS)
            move = self._match.choose(bot)
        return [self._match.resign(seat)] if move == RESIGN else self._match.play(move)

    def _has_people_left(self) -> bool:
        return bool(set(self._people).difference(self._record.state.out))

    def _ask(self, seat: Seat) -> str:
        record, viewer = self._record, self._viewer
        if viewer is None and self._board.needs_hand(self._match.view(seat)):
            viewer = seat
            if at_keyboard():
                if not self._screen.is_live:
                    self._screen.tell(Text("This screen cannot rub out a hand, so look away."))
                Question(self._screen, Scene.of(record), seat, self._coach).hand_over()
        return Question(self._screen, Scene.of(record, viewer), seat, self._coach).move()

    def _tell(self, step: Step) -> None:
        self._screen.tell(self._board.tell(step, self._names))

    def _pause(self, seconds: float, after: int | None = None) -> None:
        """Give the players time to see what is happening."""
        if self._screen.is_live:
            scene = Scene.of(self._record, self._viewer, after)
            self._screen.show(self._board.draw(scene))
            self._screen.pause(seconds)

    def _save(self) -> None:
        if not self._file:
            return
        self._file.save(self._record)
        if self._file.failure:
            self._screen.tell(Text(f"Not saved: {self._file.failure.strerror}.", "red"))

    def _show_standing(self) -> None:
        scene = Scene.of(self._record)
        console.print()
        if scene.state.outcome:
            console.print(self._board.draw(scene), "")
        if can_redraw():  # The news went with the screen that it was drawn on.
            for step in self._record.steps[-NEWS_LINES:]:
                console.print(self._board.tell(step, self._names))
        console.print(scene.standing())

    def _say_where_saved(self, seed: int | None) -> None:
        if not self._file:
            console.print("A game under a rules file is not saved.")
            return
        path, whos = str(self._file.path), [player.who for player in self._players]
        if self._file.failure:
            console.print(self._record.text(), soft_wrap=True)
            raise PushluckError(
                f"The game cannot be saved in {path}: {self._file.failure.strerror}. "
                "Its record is above: copy it into a file to keep it."
            )
        if self._match.outcome:
            console.print(printable(f"The record is in {path}"), soft_wrap=True)
            is_pair = len(whos) == 2
            console.print("Was it luck? To see:" if is_pair else "To see its moves again:")
            arguments = ["review", path] if is_pair else ["replay", path, "--moves"]
        else:
            flags = ["--first", "--second"] if len(whos) == 2 else ["--player"] * len(whos)
            seats = [word for pair in zip(flags, whos, strict=True) for word in pair]
            # A record never runs a bot file, so that has to be named again.
            resume = command("play", "--resume", *(seats if any(map(is_bot_file, whos)) else []))
            console.print(
                printable(f"The game is saved. To go on with it: {resume}"), soft_wrap=True
            )
            console.print("Or, even after other games:")
            arguments = ["play", self._record.game.name, "--from", path, *seats]
            arguments += self._coach.flags
            arguments += [] if self._file.is_automatic else ["--save", path]
            arguments += [] if seed is None else ["--seed", str(seed)]
        console.print(printable(f"  {command(*arguments)}"), style="bold", soft_wrap=True)
