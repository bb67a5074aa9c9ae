"""Hints and reviews as a client is told them."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any, Self

from pushluck.cards.view import CardView
from pushluck.coach.grades import chance_given_up, grade, is_costly
from pushluck.coach.habits import habits_of
from pushluck.coach.hints import Hint, explain, opponent_of, ranked_moves
from pushluck.coach.review import Moment, Review, in_hindsight, review_record
from pushluck.coach.verdict import caveats, lost_in_play, spoken_names, verdict
from pushluck.game.protocols import Step
from pushluck.game.record import Record
from pushluck.game.seats import SEATS, Seat
from pushluck.server.outbound.dice import turn_json
from pushluck.server.outbound.views import event_json, view_json
from pushluck.server.rooms.sheet import Sheet


@dataclass(frozen=True, slots=True)
class Reviewed:
    """A record as it was reviewed, with the hint for each judged move by its number."""

    record: Record
    review: Review
    hints: dict[int, Hint]

    @classmethod
    def of(cls, record: Record) -> Self:
        review = review_record(record)
        hints = {
            moment.number: explain(
                moment.view, moment.advice, opponent_of(record.names, moment.view.seat), moment.move
            )
            for moment in review.moments
            if moment.view and moment.advice
        }
        return cls(in_hindsight(record), review, hints)


def hint_json(hint: Hint) -> dict[str, Any]:
    advice = hint.advice
    moves = [
        {
            "move": move,
            "chance": advice.moves[move],
            "share": advice.mix[move],
            "loss": chance_given_up(advice, move),
            "grade": grade(chance_given_up(advice, move)),
            "costly": is_costly(advice, move),
        }
        for move in ranked_moves(advice)
    ]
    return {"moves": moves, "sentence": hint.sentence, "notes": hint.notes}


def review_json(
    reviewed: Reviewed, side: Seat, people: list[Seat], spoken_to: Seat | None, covered: bool
) -> dict[str, Any]:
    """Boards are drawn from `side`. People's costliest moves come without their answers."""
    record, review = reviewed.record, reviewed.review
    to_try = [
        [moment.number for moment in review.costliest(seat) if seat in people] for seat in SEATS
    ]
    withheld = {*to_try[0], *to_try[1]}
    hints = {number: hint for number, hint in reviewed.hints.items() if number not in withheld}
    sheet = Sheet()
    moments = [
        {
            **_moment_json(moment, hints.get(moment.number)),
            "event": event_json(step.event),
            "view": view_json(step.after, sheet.latest, side),
        }
        for moment, step in zip(review.moments, _written_on(sheet, record.steps), strict=True)
    ]
    return {
        **{key: getattr(review, key) for key in ("start", "luck", "mistakes", "end")},
        "split": asdict(review.split(side)),
        "verdict": verdict(review, record.state.outcome, spoken_names(record.names, spoken_to)),
        "caveats": caveats(review, covered),
        "covered": covered,
        "try_again": to_try,
        "luckiest": [moment and moment.number for moment in map(review.luckiest, SEATS)],
        "side": side,
        "headers": record.with_events([]).text(),
        "view": view_json(record.start, None, side),
        "sheet": [turn_json(line) for line in sheet.lines],
        "moves": moments,
    }


def habits_json(review: Review) -> list[dict[str, Any]]:
    return [
        {
            "given_up": lost_in_play(review, seat),
            "judged": sum(each.seat == seat and bool(each.grade) for each in review.moments),
            "unjudged": sum(each.seat == seat and each.unjudged for each in review.moments),
            "habits": [asdict(habit) for habit in habits_of(review.moments, seat)],
        }
        for seat in SEATS
    ]


def _moment_json(moment: Moment, hint: Hint | None) -> dict[str, Any]:
    keys = ("number", "seat", "line", "move", "chance", "luck", "loss", "grade", "unjudged")
    return {
        **{key: getattr(moment, key) for key in keys},
        "hand": moment.view.hand if isinstance(moment.view, CardView) else None,
        "hint": hint_json(hint) if hint else None,
    }


def _written_on(sheet: Sheet, steps: list[Step]) -> Iterator[Step]:
    """Each step, just after it has been written on the sheet."""
    for index, step in enumerate(steps):
        sheet.write(index, step)
        yield step
