"""A game in play: a record, and the randomness that moves it on."""

from random import Random, SystemRandom

from pushluck.game.bots import BotFunction, bot_for, choose
from pushluck.game.errors import IllegalMoveError
from pushluck.game.language import t
from pushluck.game.protocols import DEAL, Step, View
from pushluck.game.record import Record
from pushluck.game.resign import Resign
from pushluck.game.seats import Outcome, Scores, Seat, check_seat
from pushluck.game.words import read_move


def random_stream(seed: int | str | None, purpose: str) -> Random:
    """The dice and each bot draw from their own stream, so no bot can disturb the dice."""
    return SystemRandom() if seed is None else Random(f"{seed}/{purpose}")


class Match:
    """Plays on from a record, which it leaves unchanged. Deals happen by themselves.

    The same seed and moves give the same game, even one resumed from its record. With no seed,
    chance is the system's randomness.
    """

    def __init__(self, record: Record, seed: int | str | None = None) -> None:
        self._dice = random_stream(seed, "dice")
        self._bot_streams = [random_stream(seed, f"bot {seat}") for seat in record.seats]
        if seed is not None:
            self._skip_draws(record.steps)
        self.record = record.with_events(record.game.fill_unseen(record.steps, self._dice))
        self._deal_if_due()

    @property
    def scores(self) -> Scores:
        return self.record.state.scores

    @property
    def outcome(self) -> Outcome | None:
        return self.record.state.outcome

    @property
    def mover(self) -> Seat | None:
        """Who is to move. None once the game is over."""
        return self.record.state.mover

    @property
    def legal(self) -> tuple[str, ...]:
        return self.record.state.legal

    def view(self, seat: Seat) -> View:
        return self.record.state.view(check_seat(seat, self.record.players))

    def play(self, move: str) -> list[Step]:
        """Make the mover's move. Returns its step, and the next deal if it ended a round."""
        step = self.record.add(self.record.state.sample(read_move(move), self._dice))
        return [step, *self._deal_if_due()]

    def choose(self, bot: BotFunction | str) -> str:
        """The move that a bot, given by name or as a function, picks for the mover."""
        if self.mover is None:
            raise IllegalMoveError(t("The game is over."))
        record = self.record
        policy = bot_for(record.game, bot, record.players) if isinstance(bot, str) else bot
        return choose(policy, self.view(self.mover), self._bot_streams[self.mover])

    def resign(self, seat: Seat) -> Step:
        return self.record.add(Resign(check_seat(seat, self.record.players)))

    def _skip_draws(self, steps: list[Step]) -> None:
        """Use up the draws that these steps took, so that a resumed game does not repeat them."""
        for step in steps:
            if isinstance(step.event, Resign):
                continue
            step.before.sample(step.event.move, self._dice)
            if step.before.mover is not None and len(step.before.legal) > 1:
                self._bot_streams[step.before.mover].random()

    def _deal_if_due(self) -> list[Step]:
        if self.outcome or self.mover is not None:
            return []
        return [self.record.add(self.record.state.sample(DEAL, self._dice))]
