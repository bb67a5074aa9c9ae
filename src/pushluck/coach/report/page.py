"""A review as one HTML page, to save and share."""

from collections.abc import Sequence

from pushluck.coach.grades import MARKS, loss_in_words
from pushluck.coach.hints import opponent_of, ranked_moves
from pushluck.coach.remarks import opening, remark
from pushluck.coach.report.graph import STAR, graph_of
from pushluck.coach.review import Moment, Review, in_hindsight
from pushluck.coach.verdict import caveats
from pushluck.game.language import current, t
from pushluck.game.names import is_unnamed, label
from pushluck.game.record import Record
from pushluck.game.seats import SEATS, Seat
from pushluck.game.templates import render
from pushluck.game.words import percent, thousands

# By these first lines, a report is told from any other file.
_OPENING = '<!doctype html>\n<html {}>\n<meta name="generator" content="pushluck review">\n'
OPENING = _OPENING.format('lang="en"')
MOST_MOVES_LISTED = 2_000


def report_html(
    record: Record,
    review: Review,
    players: Sequence[str],
    side: Seat = 0,
    you: Seat | None = None,
    covered: bool = False,
) -> str:
    """It follows the chance of `side`, and calls `you` "You". `covered` is as for `caveats`."""
    record = in_hindsight(record)
    names = [
        t("You") if seat == you and is_unnamed(name) else label(name)
        for seat, name in enumerate(record.names)
    ]
    opponents = [opponent_of(record.names, players, seat) for seat in SEATS]
    spoken = current.get()
    language = f'lang="{spoken.language}"' + (' dir="rtl"' if spoken.direction == "rtl" else "")
    return _OPENING.format(language) + render(
        "coach/report/report.html",
        record=record,
        review=review,
        side=side,
        you=you,
        names=names,
        opening=opening(record, review, players, side, you),
        caveats=caveats(review, covered),
        graph=graph_of(review, side),
        listed=_listed(review),
        coaching=record.game.coaching(),
        reason_for=lambda m: m.choice(opponents[m.seat]).reason(m.move),
        remark=remark,
        loss_in_words=loss_in_words,
        ranked_moves=ranked_moves,
        thousands=thousands,
        percent=percent,
        SEATS=SEATS,
        MARKS=MARKS,
        STAR=STAR,
    )


def _listed(review: Review) -> Sequence[Moment]:
    """Of a very long game, only the costliest moves and the luckiest."""
    if len(review.moments) <= MOST_MOVES_LISTED:
        return review.moments
    costly = [each for seat in SEATS for each in review.costliest(seat, MOST_MOVES_LISTED // 2)]
    numbers = {each.number for each in (*costly, *map(review.luckiest, SEATS)) if each}
    return [moment for moment in review.moments if moment.number in numbers]
