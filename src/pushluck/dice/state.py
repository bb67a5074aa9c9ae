"""The dice game itself: a frozen state, and the state that each event leads to."""

from dataclasses import dataclass, replace
from random import Random
from typing import TypeAlias

from pushluck.dice.events import Roll, Stop
from pushluck.dice.rules import DiceRules
from pushluck.game.errors import IllegalMoveError
from pushluck.game.language import t, tn
from pushluck.game.protocols import Event
from pushluck.game.resign import Resign
from pushluck.game.seats import SEAT_NAMES, Outcome, Scores, Seat, award, other
from pushluck.game.words import quote

Seats: TypeAlias = tuple[Seat, ...]


def still_in(players: int, out: Seats, after: Seat = -1) -> list[Seat]:
    return [seat for seat in range(after + 1, players) if seat not in out]


def best_rival(scores: Scores, seat: Seat, out: Seats) -> int:
    """The best score among the others still in or, once they have all left, among them all."""
    rivals = [each for each in range(len(scores)) if each != seat]
    return max(scores[each] for each in [each for each in rivals if each not in out] or rivals)


def outcome_after_turn(
    rules: DiceRules, scores: Scores, seat: Seat, out: Seats = ()
) -> Outcome | None:
    """Whether the game is over, now that `seat` has ended a turn on these scores."""
    if max(scores) < rules.target:
        return None
    if rules.finish == "equal-turns" and still_in(len(scores), out, after=seat):
        return None
    playing = still_in(len(scores), out)
    highest = max(scores[each] for each in playing)
    if highest < rules.target:
        return None
    leaders = tuple(each for each in playing if scores[each] == highest)
    if len(leaders) == 1:
        return Outcome(leaders[0], "target")
    return Outcome(None, "draw", leaders) if rules.tie == "draw" else None


@dataclass(frozen=True, slots=True)
class DiceView:
    """The game from one seat. `scrap` and `rolls` are those of the turn in play.

    `theirs` is the best score among the others still in, and `out` has those who resigned.
    Only a game for three or more needs the last two fields: read `scores` and `playoff`.
    """

    rules: DiceRules
    seat: Seat
    mine: int
    theirs: int
    scrap: int
    rolls: int
    mover: Seat | None
    legal: tuple[str, ...]
    out: Seats = ()
    all_scores: Scores = ()
    after_tie: bool = False

    @property
    def scores(self) -> Scores:
        if self.all_scores:
            return self.all_scores
        return (self.theirs, self.mine) if self.seat else (self.mine, self.theirs)

    @property
    def to_come(self) -> Seats:
        """Who has a turn after the mover's, before the scores are next checked."""
        if self.mover is None:
            return ()
        return tuple(still_in(len(self.scores), self.out, after=self.mover))

    @property
    def to_beat(self) -> int | None:
        """In the last round, the score that the mover must pass to win.

        There is none for the first of a playoff's leaders to move, who sets the score.
        """
        scores, target = self.scores, self.rules.target
        if self.mover is None or max(scores) < target:
            return None
        best = best_rival(scores, self.mover, self.out)
        if best < target:
            return None
        finished = any(scores[seat] >= target for seat in still_in(self.mover, self.out))
        return best if finished or scores[self.mover] < best else None

    @property
    def playoff(self) -> bool:
        return self.mover is not None and (self.after_tie or min(self.scores) >= self.rules.target)

    @property
    def stopping_wins(self) -> bool:
        if "stop" not in self.legal:
            return False
        banked = award(self.scores, self.seat, self.scrap)
        outcome = outcome_after_turn(self.rules, banked, self.seat, self.out)
        return outcome is not None and outcome.winner == self.seat

    def for_spectator(self) -> "DiceView":
        return replace(self, legal=())

    def describe(self) -> str:
        scores = f"scores {list(self.all_scores)}, " if self.all_scores else ""
        return f"{scores}scrap {self.scrap}, rolls {self.rolls}"


@dataclass(frozen=True, slots=True)
class DiceState:
    """`after_tie` marks a playoff among three or more. With two, the scores alone show it."""

    rules: DiceRules
    scores: Scores = (0, 0)
    turn: Seat = 0
    scrap: int = 0
    rolls: int = 0
    outcome: Outcome | None = None
    out: Seats = ()
    after_tie: bool = False

    @property
    def mover(self) -> Seat | None:
        return None if self.outcome else self.turn

    @property
    def legal(self) -> tuple[str, ...]:
        if self.outcome:
            return ()
        return ("roll", "stop") if self.scrap else ("roll",)

    def view(self, seat: Seat) -> DiceView:
        scores = self.scores
        is_pair = len(scores) == 2
        return DiceView(
            rules=self.rules,
            seat=seat,
            mine=scores[seat],
            theirs=scores[other(seat)] if is_pair else best_rival(scores, seat, self.out),
            scrap=self.scrap,
            rolls=self.rolls,
            mover=self.mover,
            legal=self.legal if seat == self.turn else (),
            out=self.out,
            all_scores=() if is_pair else scores,
            after_tie=self.after_tie,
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
                return self._resign(event)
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
            raise IllegalMoveError(
                tn(
                    "A roll is of one die, but this one shows {shown}.",
                    "A roll is of {count} dice, but this one shows {shown}.",
                    rules.dice,
                    shown=len(faces),
                )
            )
        if not all(1 <= face <= rules.sides for face in faces):
            raise IllegalMoveError(t("A die shows a number from 1 to {sides}.", sides=rules.sides))
        if rules.is_bust(faces):
            return self._end_turn(points=0)
        scrap, rolls = self.scrap + sum(faces), self.rolls + 1
        return DiceState(
            rules, self.scores, self.turn, scrap, rolls, None, self.out, self.after_tie
        )

    def _end_turn(self, points: int) -> "DiceState":
        rules, out, players = self.rules, self.out, len(self.scores)
        scores = award(self.scores, self.turn, points)
        outcome = outcome_after_turn(rules, scores, self.turn, out)
        if to_come := still_in(players, out, after=self.turn):
            return DiceState(rules, scores, to_come[0], 0, 0, outcome, out, self.after_tie)
        playing = still_in(players, out)
        is_tied = players > 2 and not outcome and max(scores[s] for s in playing) >= rules.target
        return DiceState(rules, scores, playing[0], 0, 0, outcome, out, is_tied)

    def _resign(self, event: Resign) -> "DiceState":
        event.check_seated(len(self.scores))
        if event.seat in self.out:
            raise IllegalMoveError(
                t("The {seat} player has already resigned.", seat=SEAT_NAMES[event.seat])
            )
        left = replace(self, out=(*self.out, event.seat))
        playing = still_in(len(self.scores), left.out)
        if len(playing) == 1:
            return replace(left, outcome=Outcome(playing[0], "resigned"))
        # A playoff is off once nobody who is left has reached the target.
        if max(self.scores[seat] for seat in playing) < self.rules.target:
            left = replace(left, after_tie=False)
        return left._end_turn(points=0) if event.seat == self.turn else left

    def _check(self, move: str) -> None:
        self._check_not_over()
        if move == "stop" and not self.scrap:
            raise IllegalMoveError(
                t("A turn opens with a roll: you cannot stop on an empty scrap.")
            )
        if move not in self.legal:
            raise _no_such_move(move)

    def _check_not_over(self) -> None:
        if self.outcome:
            raise IllegalMoveError(t("The game is over, so there are no more moves."))


def _no_such_move(move: str) -> IllegalMoveError:
    return IllegalMoveError(
        t("{move} is not a move of the dice game: roll or stop.", move=quote(move))
    )
