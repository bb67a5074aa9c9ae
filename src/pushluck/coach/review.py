"""A record's result, split into luck and each player's mistakes.

A mistake is the winning chance that a move gave up against perfect play, judged only on what the
player could see, unless it was the best move against the bot that was played.
Luck is every other change in the chance: dice, deals and guesses.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pushluck.coach.grades import MARKS, Grade, chance_given_up, grade, is_best_only_against_bot
from pushluck.coach.hints import Choice, bot_adviser
from pushluck.game.analysis import Advice, Adviser, Analysis, Progress, no_progress
from pushluck.game.base import Game
from pushluck.game.coaching import Opponent
from pushluck.game.protocols import Step, View
from pushluck.game.record import Record
from pushluck.game.resign import Resign
from pushluck.game.seats import REVIEW_IS_FOR_TWO, SEATS, Seat, check_two, other
from pushluck.game.words import as_shown


@dataclass(frozen=True, slots=True)
class Moment:
    """One event, the `number`th of its record counting from 1. `seat` is None for a deal.

    `chance` (afterwards) and `luck` are the first player's; `loss` is the mover's. Only a real
    choice from a hand that the record shows has `view`, `advice` and a `grade`. Any other real
    choice is `unjudged`. A `guess` is a choice whose luck came from the hidden hand alone.
    `against` is the advice against the built-in bot in the other seat. A move that has a `loss`,
    but is the best against that bot, is `for_bot` and has the grade "best".
    """

    number: int
    seat: Seat | None
    line: str
    move: str
    chance: float
    luck: float
    loss: float
    grade: Grade | None
    unjudged: bool
    view: View | None
    advice: Advice | None
    guess: bool = False
    against: Advice | None = None
    for_bot: bool = False

    @property
    def mistake(self) -> float:
        """How much of the loss counts against the mover's play."""
        return self.loss if self.grade and not self.for_bot else 0.0

    def choice(self, opponent: Opponent) -> Choice:
        """For a moment that has a grade."""
        assert self.view and self.advice
        return Choice(self.view, opponent, self.advice, self.against, in_review=True)


@dataclass(frozen=True, slots=True)
class Split:
    """One player's chance and the changes in it, rounded to 0.1% so that they still add up.

    `own` and `others` are all that each player gave up. A Change tells the kinds apart.
    """

    start: float
    luck: float
    own: float
    others: float
    end: float


@dataclass(frozen=True, slots=True)
class Change:
    """A row of a review's table: how far one cause moved a player's chance. `seat` is its maker."""

    cause: Literal["luck", "mistakes", "for_bot", "resigning"]
    seat: Seat | None
    size: float


@dataclass(frozen=True, slots=True)
class Review:
    """In the first player's chance, `start + luck - mistakes[0] + mistakes[1] == end`.

    So `mistakes` is all that each player gave up, with moves `for_bot` and resigning.
    `head_start` is how much of `start` is owed to a lead on the score sheet.
    """

    start: float
    luck: float
    mistakes: tuple[float, float]
    end: float
    moments: tuple[Moment, ...]
    head_start: float = 0.0

    def split(self, seat: Seat) -> Split:
        start, end = (1 - self.start, 1 - self.end) if seat else (self.start, self.end)
        start, end = (round(as_shown(chance), 3) for chance in (start, end))
        own, others = -round(self.mistakes[seat], 3), round(self.mistakes[other(seat)], 3)
        # Luck is whatever is left, so it takes up the rounding too.
        return Split(start, round(end - start - own - others, 3), own, others, end)

    def changes(self, side: Seat) -> list[Change]:
        """What took this player's chance from the start of their `split` to its end."""
        changes = []
        for seat, sign in ((side, -1), (other(side), 1)):
            own = [moment for moment in self.moments if moment.seat == seat]
            changes.append(Change("mistakes", seat, sign * round(self.lost_in_play(seat), 3)))
            if for_bot := sum(moment.loss for moment in own if moment.for_bot):
                changes.append(Change("for_bot", seat, sign * round(for_bot, 3)))
            if own and own[-1].move == "resign":
                changes.append(Change("resigning", seat, sign * round(own[-1].loss, 3)))
        split = self.split(side)
        luck = split.end - split.start - sum(change.size for change in changes)
        return [Change("luck", None, round(luck, 3)), *changes]

    def lost_in_play(self, seat: Seat) -> float:
        """The chance that a player's mistakes gave up."""
        return sum((moment.mistake for moment in self.moments if moment.seat == seat), 0.0)

    def costliest(self, seat: Seat | None = None, most: int = 3) -> list[Moment]:
        """The flagged moves that gave up most, worst first, by one player or by both."""
        flagged = [
            moment
            for moment in self.moments
            if moment.grade in MARKS and seat in (None, moment.seat)
        ]
        return sorted(flagged, key=lambda moment: -moment.loss)[:most]

    def count(self, seat: Seat, grade: Grade) -> int:
        """How many of a player's moves got this grade."""
        return sum(moment.seat == seat and moment.grade == grade for moment in self.moments)

    def good_moves(self, seat: Seat) -> tuple[int, int]:
        """How many of a player's moves were not flagged, and how many were judged."""
        good = self.count(seat, "best") + self.count(seat, "good")
        return good, good + sum(self.count(seat, grade) for grade in MARKS)

    def luckiest(self, seat: Seat) -> Moment | None:
        """A player's luckiest moment, which is the other's unluckiest."""
        sign = -1 if seat else 1
        lucky = [moment for moment in self.moments if sign * moment.luck > 1e-9]
        return max(lucky, key=lambda moment: sign * moment.luck, default=None)


def in_hindsight(record: Record) -> Record:
    """The record as a review reads it: a hand's unseen cards are named if they came out later."""
    game = record.game
    return record.with_events(game.with_hindsight(record.steps)) if game.has_hands else record


def review_record(
    record: Record, players: Sequence[str], progress: Progress = no_progress
) -> Review:
    """It uses every card in the record, so give a player only a review of what they may see."""
    check_two(record.players, REVIEW_IS_FOR_TWO)
    analysis = record.game.analysis()
    record = in_hindsight(record)
    start = chance = analysis.firsts_chance(record.start)
    advisers = [bot_adviser(record.game, players[other(seat)]) for seat in SEATS]
    moments = []
    for number, step in enumerate(record.steps, 1):
        moments.append(_moment(analysis, advisers, record.game, number, step, chance))
        chance = moments[-1].chance
        progress(number, len(record.steps))
    first, second = (sum((m.loss for m in moments if m.seat == seat), 0.0) for seat in (0, 1))
    luck = sum((moment.luck for moment in moments), 0.0)
    return Review(start, luck, (first, second), chance, tuple(moments), _head_start(record, start))


def _head_start(record: Record, start: float) -> float:
    first, second = record.start.scores
    gain = start - record.game.analysis().firsts_chance(Record(record.game).start)
    return gain if gain * (first - second) > 0 else 0.0


def _moment(
    analysis: Analysis,
    advisers: Sequence[Adviser | None],
    game: Game,
    number: int,
    step: Step,
    before: float,
) -> Moment:
    event, seat = step.event, step.before.mover
    view, advice, against = None, None, None
    loss, unjudged, for_bot = 0.0, False, False
    if isinstance(event, Resign):
        # Resigning is a choice, not luck: it gives up all the chance that was left.
        seat = event.seat
        loss = 1 - before if seat else before
    elif seat is not None and len(step.before.legal) > 1:
        seen = step.before.view(seat)
        unjudged = game.has_unseen(seen)
        if not unjudged:
            view, advice = seen, analysis.advise(seen)
            against = adviser.advise(seen) if (adviser := advisers[seat]) else None
            loss = chance_given_up(advice, event.move)
            for_bot = is_best_only_against_bot(advice, against, event.move)
    after = analysis.firsts_chance(step.after)
    return Moment(
        number=number,
        seat=seat,
        line=str(event),
        move=event.move,
        chance=after,
        luck=after - before + (-loss if seat else loss),
        loss=loss,
        grade=grade(0 if for_bot else loss) if advice else None,
        unjudged=unjudged,
        view=view,
        advice=advice,
        guess=bool(game.has_hands and advice) and str(event) == event.move,
        against=against,
        for_bot=for_bot,
    )
