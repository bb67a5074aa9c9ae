"""The report's graph of one side's winning chance. Each mark links to its move."""

from pushluck.coach.games import coach_for
from pushluck.coach.grades import MARKS
from pushluck.coach.report.markup import Markup, tag
from pushluck.coach.report.reader import Reader
from pushluck.coach.review import Moment, Review
from pushluck.game.seats import SEATS, other

_MOST_POINTS = 2_000
_MOST_MARKS = 100


def graph(reader: Reader, review: Review) -> Markup:
    chances = [review.start, *(moment.chance for moment in review.moments)]
    chances = [reader.chance(firsts) for firsts in chances]
    last = max(1, len(review.moments))
    shown = [*range(0, len(chances), 1 + last // _MOST_POINTS), len(review.moments)]
    line = " ".join(f"{100 * at / last:.2f},{100 * (1 - chances[at]):.2f}" for at in shown)
    # The line stretches with the page. The marks are placed apart from it, so they stay round.
    stretched = tag(
        "svg",
        tag("polygon", look=f"behind seat-{other(reader.side)}", points=f"0,0 {line} 100,0"),
        tag("polygon", look=f"ahead seat-{reader.side}", points=f"0,100 {line} 100,100"),
        tag("path", look="level", d="M0 50H100"),
        tag("polyline", points=line),
        viewBox="0 0 100 100",
        preserveAspectRatio="none",
        aria_hidden="true",
    )
    flagged = [(moment, moment.grade or "") for moment in review.costliest(most=_MOST_MARKS)]
    lucky = [(moment, "luck") for moment in map(review.luckiest, SEATS) if moment]
    marks = [_mark(reader, moment, kind, last) for moment, kind in [*flagged[::-1], *lucky]]
    key = [
        tag("span", tag("span", mark, look=f"mark {kind}"), f" {kind}")
        for kind, mark in [*MARKS.items(), ("luck", "★")]
    ]
    return tag(
        "figure",
        tag("small", "A sure win: ", reader.player(reader.side)),
        tag("svg", stretched, marks, look="graph", role="group", aria_label="Winning chance"),
        tag("small", "A sure win: ", reader.player(other(reader.side))),
        tag("figcaption", key),
    )


def _mark(reader: Reader, moment: Moment, kind: str, last: int) -> Markup:
    across, down = f"{moment.number / last:.2%}", f"{1 - reader.chance(moment.chance):.2%}"
    if kind == "luck":
        shape = tag("text", "★", look=kind, x=across, y=down, dy=7)
    else:
        shape = tag("circle", look=kind, cx=across, cy=down, r=4 if kind == "inaccuracy" else 6)
    record = reader.record
    event = coach_for(record.game.rules).event_name(record.steps[moment.number - 1].event)
    title = tag("title", f"Move {moment.number}, {event}: {kind}")
    return tag("a", title, shape, href=f"#move-{moment.number}")
