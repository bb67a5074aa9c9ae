"""The dice game itself: a frozen state, and the state that each event leads to."""

from dataclasses import dataclass, replace
from random import Random

from pushluck.dice.events import Roll, Stop
from pushluck.dice.rules import DiceRules
from pushluck.game.errors import IllegalMoveError
from pushluck.game.protocols import Event
from pushluck.game.resign import Resign
from pushluck.game.seats import Outcome, Scores, Seat, award, other
from pushluck.game.words import quote


def outcome_after_turn(rules: DiceRules, scores: Scores, seat: Seat) -> Outcome | None:
    """Whether the game is over, now that `seat` has ended a turn on these scores."""
    first, second = scores
    reply_is_due = seat == 0 and rules.finish == "equal-turns"
    if reply_is_due or max(scores) < rules.target:
        return None
    if first != second:
        return Outcome(0 if first > second else 1, "target")
    return Outcome(None, "draw") if rules.tie == "draw" else None


@dataclass(frozen=True, slots=True)
class DiceView:
    """The game from one seat. `scrap` and `rolls` are those of the turn in play."""

    rules: DiceRules
    seat: Seat
    mine: int
    theirs: int
    scrap: int
    rolls: int
    mover: Seat | None
    legal: tuple[str, ...]

    @property
    def scores(self) -> Scores:
        return (self.theirs, self.mine) if self.seat else (self.mine, self.theirs)

    @property
    def to_beat(self) -> int | None:
        """On the last turn of the game, the finished score that the second player must beat."""
        first = self.scores[0]
        return first if self.mover == 1 and first >= self.rules.target else None

    @property
    def playoff(self) -> bool:
        return self.mover is not None and min(self.scores) >= self.rules.target

    @property
    def stopping_wins(self) -> bool:
        if "stop" not in self.legal:
            return False
        banked = award(self.scores, self.seat, self.scrap)
        outcome = outcome_after_turn(self.rules, banked, self.seat)
        return outcome is not None and outcome.winner == self.seat

    def for_spectator(self) -> "DiceView":
        return replace(self, legal=())

    def describe(self) -> str:
        return f"scrap {self.scrap}, rolls {self.rolls}"


@dataclass(frozen=True, slots=True)
class DiceState:
    rules: DiceRules
    scores: Scores = (0, 0)
    turn: Seat = 0
    scrap: int = 0
    rolls: int = 0
    outcome: Outcome | None = None

    @property
    def mover(self) -> Seat | None:
        return None if self.outcome else self.turn

    @property
    def legal(self) -> tuple[str, ...]:
        if self.outcome:
            return ()
        return ("roll", "stop") if self.scrap else ("roll",)

    def view(self, seat: Seat) -> DiceView:
        return DiceView(
            rules=self.rules,
            seat=seat,
            mine=self.scores[seat],
            theirs=self.scores[other(seat)],
            scrap=self.scrap,
            rolls=self.rolls,
            mover=self.mover,
            legal=self.legal if seat == self.turn else (),
        )

    def after(self, event: Event) -> "DiceState":
        self._check_not_over()
        match event:
            case Roll(faces):
                return self._roll(faces)
            case Stop():
                self._check("stop")
                return self._end_turn(points=self.scrap)
            case Resign():
                return replace(self, outcome=event.outcome)
        raise _no_such_move(event.move)

    def sample(self, move: str, dice: Random) -> Event:
        self._check(move)
        if move == "stop":
            return Stop()
        return Roll(tuple(dice.randint(1, self.rules.sides) for _ in range(self.rules.dice)))

    def chances(self, move: str) -> list[tuple[Event, float]]:
        self._check(move)
        if move == "stop":
            return [(Stop(), 1.0)]
        return [(Roll(faces), 1 / self.rules.odds.rolls) for faces in self.rules.every_roll()]

    def _roll(self, faces: tuple[int, ...]) -> "DiceState":
        rules = self.rules
        if len(faces) != rules.dice:
            dice = "one die" if rules.dice == 1 else f"{rules.dice} dice"
            raise IllegalMoveError(f"A roll is of {dice}, but this one shows {len(faces)}.")
        if not all(1 <= face <= rules.sides for face in faces):
            raise IllegalMoveError(f"A die shows a number from 1 to {rules.sides}.")
        if rules.is_bust(faces):
            return self._end_turn(points=0)
        return DiceState(rules, self.scores, self.turn, self.scrap + sum(faces), self.rolls + 1)

    def _end_turn(self, points: int) -> "DiceState":
        scores = award(self.scores, self.turn, points)
        outcome = outcome_after_turn(self.rules, scores, self.turn)
        return DiceState(self.rules, scores, other(self.turn), outcome=outcome)

    def _check(self, move: str) -> None:
        self._check_not_over()
        if move == "stop" and not self.scrap:
            raise IllegalMoveError("A turn opens with a roll: you cannot stop on an empty scrap.")
        if move not in self.legal:
            raise _no_such_move(move)

    def _check_not_over(self) -> None:
        if self.outcome:
            raise IllegalMoveError("The game is over, so there are no more moves.")


def _no_such_move(move: str) -> IllegalMoveError:
    return IllegalMoveError(f"{quote(move)} is not a move of the dice game: roll or stop.")
