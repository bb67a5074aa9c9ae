"""The moves in turn, until the game ends or the players leave."""

import time

from rich.text import Text

from pushluck.cli.boards import board_for
from pushluck.cli.boards.scene import Scene, short_names
from pushluck.cli.playing.asking import RESIGN, Question, QuitError
from pushluck.cli.playing.coaching import Coach
from pushluck.cli.playing.players import Player
from pushluck.cli.playing.saving import SaveFile
from pushluck.cli.playing.screens import NEWS_LINES, Transcript, at_keyboard
from pushluck.game.match import Match
from pushluck.game.protocols import MOST_MOVES, Step
from pushluck.game.seats import SEATS, Seat

BOT_SECONDS = 0.8
ROUND_END_SECONDS = 1.8


class GameLoop:
    def __init__(
        self,
        match: Match,
        players: tuple[Player, Player],
        coach: Coach,
        file: SaveFile,
        screen: Transcript,
    ) -> None:
        self._match, self._players, self._file, self._screen = match, players, file, screen
        self._coach = coach
        self._board = board_for(match.record.game)
        self._names = short_names(match.record.names)
        self._people = [seat for seat in SEATS if players[seat].bot is None]
        # Between moves, a hand is in sight only if one person has the screen alone.
        self._viewer = self._people[0] if len(self._people) == 1 else None

    def play(self) -> None:
        """Return when the game is over, or raise QuitError, EOFError or KeyboardInterrupt."""
        self._open()
        moves = 0
        while (seat := self._match.mover) is not None:
            steps = self._move(seat)
            if self._people:
                self._save()
            self._tell(steps)
            moves += 1
            if not self._people and moves >= MOST_MOVES:
                self._screen.tell(Text(f"The bots have not finished in {moves:,} moves."))
                raise QuitError

    def _open(self) -> None:
        first, second = self._names
        self._screen.tell(
            Text(f"{first} against {second}. {self._match.record.game.guide()['aim']}")
        )
        if self._people and self._screen.is_live:
            self._screen.tell(Text("Type a key from the list, then press Enter.", "dim"))
        for step in self._match.record.steps[1 - NEWS_LINES :]:
            self._screen.tell(self._board.tell(step, self._names))

    def _move(self, seat: Seat) -> list[Step]:
        bot = self._players[seat].bot
        if bot is None:
            move = self._ask(seat)
        else:
            self._pause(BOT_SECONDS)
            move = self._match.choose(bot)
        return [self._match.resign(seat)] if move == RESIGN else self._match.play(move)

    def _ask(self, seat: Seat) -> str:
        record, viewer = self._match.record, self._viewer
        if viewer is None and self._board.needs_hand(self._match.view(seat)):
            viewer = seat
            if at_keyboard():
                if not self._screen.is_live:
                    self._screen.tell(Text("This screen cannot rub out a hand, so look away."))
                Question(self._screen, Scene.of(record), seat, self._coach).hand_over()
        return Question(self._screen, Scene.of(record, viewer), seat, self._coach).move()

    def _tell(self, steps: list[Step]) -> None:
        move, *deals = steps
        self._screen.tell(self._board.tell(move, self._names))
        for deal in deals:
            self._pause(ROUND_END_SECONDS, after=-1)
            self._screen.tell(self._board.tell(deal, self._names))

    def _pause(self, seconds: float, after: int | None = None) -> None:
        """Give the players time to see what is happening."""
        if self._screen.is_live:
            scene = Scene.of(self._match.record, self._viewer, after)
            self._screen.show(self._board.draw(scene))
            time.sleep(seconds)

    def _save(self) -> None:
        self._file.save(self._match.record)
        if self._file.failure:
            self._screen.tell(Text(f"Not saved: {self._file.failure.strerror}.", "red"))
