"""A review as one HTML page, to save and share."""

from collections.abc import Iterable
from dataclasses import dataclass
from importlib.resources import files

from pushluck.coach.grades import MARKS
from pushluck.coach.hints import explain, opponent_of, ranked_moves
from pushluck.coach.report.markup import Content, Markup, tag
from pushluck.coach.review import Moment, Review, in_hindsight
from pushluck.coach.verdict import caveats, spoken_names, verdict
from pushluck.game.coaching import Coaching, coaching_of
from pushluck.game.record import DEFAULT_NAMES, Record
from pushluck.game.seats import SEATS, Seat, other
from pushluck.game.words import percent

# By these first lines, a report is told from any other file.
OPENING = '<!doctype html>\n<html lang="en">\n<meta name="generator" content="pushluck review">\n'
MOST_MOVES_LISTED = 2_000
_MOST_POINTS = 2_000
_MOST_MARKS = 100

_HEAD = """<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
"""
_METHOD = (
    "A mistake is the winning chance that a move gave up against perfect play, judged only on "
    "what the player could see. Luck is everything else: dice, deals and guesses. Chances are won "
    "and lost many times in a game, so a part can be over 100%."
)


@dataclass(frozen=True, slots=True)
class _Report:
    """It follows the chance of `side`, and calls the seat `you` "You"."""

    record: Record
    review: Review
    coaching: Coaching
    side: Seat
    you: Seat | None

    def name(self, seat: Seat) -> str:
        name = self.record.names[seat]
        return "You" if seat == self.you and name in DEFAULT_NAMES else name

    def player(self, seat: Seat) -> Markup:
        return tag("bdi", self.name(seat), look=f"seat-{seat}")

    def whose(self, seat: Seat) -> Markup:
        words = "Your" if seat == self.you else f"{self.name(seat)}'s"
        return tag("bdi", words, look=f"seat-{seat}")

    def event_name(self, moment: Moment) -> str:
        return self.coaching.event_name(self.record.steps[moment.number - 1].event)

    def chance(self, firsts: float) -> float:
        return 1 - firsts if self.side else firsts


def report_html(
    record: Record, review: Review, side: Seat = 0, you: Seat | None = None, covered: bool = False
) -> str:
    """It follows the chance of `side`. `covered` is as for `caveats`."""
    record = in_hindsight(record)
    game, report = record.game, _Report(record, review, coaching_of(record.game), side, you)
    rules = f" · house rules: {game.rules}" if game.rules.changes() else None
    first, second = record.state.scores
    score = [report.player(0), f" {first}, ", report.player(1), f" {second}"]
    credit = [tag("a", game.title, href=game.url, rel="noreferrer"), f" is by {game.author}."]
    content = tag(
        "main",
        tag("p", game.title, " · ", score, rules, look="about"),
        tag("h1", verdict(review, record.state.outcome, spoken_names(record.names, you))),
        tag("div", _split(report), _players(report), look="pair"),
        [tag("p", sentence, look="caveat") for sentence in caveats(review, covered)],
        tag("h2", report.whose(side), " winning chance"),
        _graph(report),
        _costliest(report),
        _moves(report),
        tag("details", tag("summary", "The record"), tag("pre", record.text())),
        tag("p", _METHOD, " Reviewed by pushluck. ", credit, look="about"),
    )
    title = tag("title", f"{report.name(0)} against {report.name(1)}: a review")
    style = tag("style", Markup(files(__package__).joinpath("report.css").read_text("utf-8")))
    return f"{OPENING}{_HEAD}{title}\n{style}\n{content}\n</html>\n"


def _split(report: _Report) -> Markup:
    side = report.side
    split = report.review.split(side)
    rows: list[tuple[Content, str]] = [
        ("At the start", percent(split.start)),
        ("Luck", f"{split.luck:+z.1%}"),
        ([report.whose(side), " mistakes"], f"{split.own:+z.1%}"),
        ([report.whose(other(side)), " mistakes"], f"{split.others:+z.1%}"),
        ("At the end" if report.record.state.outcome else "Now", percent(split.end)),
    ]
    caption = tag("caption", report.whose(side), " winning chance")
    return tag("table", caption, [_row(label, [figure]) for label, figure in rows], look="ledger")


def _players(report: _Report) -> Markup:
    names = [tag("th", report.player(seat), scope="col") for seat in SEATS]
    counts = [
        _row(
            [tag("span", mark, look=f"mark {grade}"), f" {grade.capitalize()}"],
            [report.review.count(seat, grade) for seat in SEATS],
        )
        for grade, mark in MARKS.items()
    ]
    luckiest = _row("Luckiest moment", [_luckiest(report, seat) for seat in SEATS])
    return tag("table", tag("tr", tag("th", "Moves", scope="col"), names), counts, luckiest)


def _luckiest(report: _Report, seat: Seat) -> Content:
    moment = report.review.luckiest(seat)
    if moment is None:
        return "none"
    return tag("a", f"+{abs(moment.luck):.0%}", href=f"#move-{moment.number}")


def _row(label: Content, cells: list[Content]) -> Markup:
    return tag("tr", tag("th", label, scope="row"), [tag("td", cell) for cell in cells])


def _costliest(report: _Report) -> Content:
    seats = report.side, other(report.side)
    moves = [
        _costly_move(report, moment) for seat in seats for moment in report.review.costliest(seat)
    ]
    return [tag("h2", "The costliest moves"), tag("div", moves, look="pair")] if moves else None


def _moves(report: _Report) -> Content:
    if len(report.review.moments) <= MOST_MOVES_LISTED:
        return [tag("h2", "Every move"), _move_table(report, report.review.moments)]
    picked: list[Moment | None] = [*map(report.review.luckiest, SEATS)]
    picked += [
        each for seat in SEATS for each in report.review.costliest(seat, MOST_MOVES_LISTED // 2)
    ]
    by_number = {moment.number: moment for moment in picked if moment}
    return [
        tag("h2", "The moves that mattered most"),
        tag("p", f"The game has {len(report.review.moments):,} moves, too many to list."),
        _move_table(report, (by_number[number] for number in sorted(by_number))),
    ]


def _graph(report: _Report) -> Markup:
    review = report.review
    chances = [report.chance(c) for c in (review.start, *(m.chance for m in review.moments))]
    last = max(1, len(review.moments))
    shown = [*range(0, len(chances), 1 + last // _MOST_POINTS), len(review.moments)]
    line = " ".join(f"{100 * at / last:.2f},{100 * (1 - chances[at]):.2f}" for at in shown)
    # The line stretches with the page. The marks are placed apart from it, so they stay round.
    stretched = tag(
        "svg",
        tag("polygon", look=f"behind seat-{other(report.side)}", points=f"0,0 {line} 100,0"),
        tag("polygon", look=f"ahead seat-{report.side}", points=f"0,100 {line} 100,100"),
        tag("path", look="level", d="M0 50H100"),
        tag("polyline", points=line),
        viewBox="0 0 100 100",
        preserveAspectRatio="none",
        aria_hidden="true",
    )
    flagged = [(moment, moment.grade or "") for moment in review.costliest(most=_MOST_MARKS)]
    lucky = [(moment, "luck") for moment in map(review.luckiest, SEATS) if moment]
    marks = [_mark(report, moment, kind, last) for moment, kind in [*flagged[::-1], *lucky]]
    key = [
        tag("span", tag("span", mark, look=f"mark {kind}"), f" {kind}")
        for kind, mark in [*MARKS.items(), ("luck", "★")]
    ]
    return tag(
        "figure",
        tag("small", "A sure win: ", report.player(report.side)),
        tag("svg", stretched, marks, look="graph", role="group", aria_label="Winning chance"),
        tag("small", "A sure win: ", report.player(other(report.side))),
        tag("figcaption", key),
    )


def _mark(report: _Report, moment: Moment, kind: str, last: int) -> Markup:
    across, down = f"{moment.number / last:.2%}", f"{1 - report.chance(moment.chance):.2%}"
    if kind == "luck":
        shape = tag("text", "★", look=kind, x=across, y=down, dy=7)
    else:
        shape = tag("circle", look=kind, cx=across, cy=down, r=4 if kind == "inaccuracy" else 6)
    title = tag("title", f"Move {moment.number}, {report.event_name(moment)}: {kind}")
    return tag("a", title, shape, href=f"#move-{moment.number}")


def _costly_move(report: _Report, moment: Moment) -> Markup:
    """The answer is folded away, so that a reader can try first."""
    assert moment.view and moment.advice and moment.seat is not None
    advice, played = moment.advice, tag("small", " (played)")
    hint = explain(moment.view, advice, opponent_of(report.record.names, moment.seat), moment.move)
    chances = [
        tag(
            "li",
            tag("span", report.coaching.move_name(move), played if move == moment.move else None),
            tag("meter", value=f"{advice.moves[move]:.3f}", aria_hidden="true"),
            tag("b", percent(advice.moves[move])),
        )
        for move in ranked_moves(advice)
    ]
    answer = tag(
        "details",
        tag("summary", "What would you do?"),
        tag("ul", chances, look="chances"),
        tag("p", " ".join([hint.sentence, *hint.notes])),
    )
    link = tag("a", f"Move {moment.number}", href=f"#move-{moment.number}")
    return tag(
        "article",
        tag("h3", link, ": ", report.player(moment.seat), f" gave up {moment.loss:.1%}"),
        tag("p", _position(report, moment), look="position"),
        answer,
    )


def _move_table(report: _Report, moments: Iterable[Moment]) -> Markup:
    chance = [report.whose(report.side), " chance"]
    headings = [tag("th", words, scope="col") for words in ("#", "Move", chance)]
    rows = [
        tag(
            "tr",
            tag("th", moment.number, scope="row"),
            tag("td", _move(report, moment)),
            tag("td", percent(report.chance(moment.chance), 0)),
            id=f"move-{moment.number}",
        )
        for moment in moments
    ]
    return tag("table", tag("thead", tag("tr", headings)), tag("tbody", rows), look="moves")


def _move(report: _Report, moment: Moment) -> Markup:
    mover = [report.player(moment.seat), ": "] if moment.seat is not None else None
    event = report.event_name(moment)
    position = tag("div", _position(report, moment), look="position")
    return tag("div", position, tag("div", mover, tag("b", event), _judgement(report, moment)))


def _judgement(report: _Report, moment: Moment) -> Content:
    if moment.unjudged:
        return tag("small", "Not judged")
    if moment.advice is None or moment.grade not in MARKS:
        return None
    best = report.coaching.move_name(moment.advice.best)
    words = f" {moment.grade.capitalize()}: {best} wins {moment.loss:.1%} more"
    return tag("small", tag("span", MARKS[moment.grade], look=f"mark {moment.grade}"), words)


def _position(report: _Report, moment: Moment) -> Content:
    """The board as the mover saw it, just before the move."""
    before = report.record.steps[moment.number - 1].before
    first, second = (
        tag("b", score, look=f"seat-{seat}") for seat, score in enumerate(before.scores)
    )
    parts = [tag("span", first, " to ", second)]
    if before.mover is not None:
        phrases = report.coaching.position_phrases(before.view(before.mover))
        parts += [tag("span", map(_drawn, phrase)) for phrase in phrases]
    return [[part, " "] for part in parts]


def _drawn(part: str | int | list[str]) -> Content:
    if isinstance(part, list):
        return [[tag("span", card, look="card"), " "] for card in part]
    return tag("b", part) if isinstance(part, int) else part
