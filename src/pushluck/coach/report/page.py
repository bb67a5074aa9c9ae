"""The report's page."""

from importlib.resources import files

from pushluck.coach.grades import MARKS
from pushluck.coach.report.graph import graph
from pushluck.coach.report.markup import Content, Markup, tag
from pushluck.coach.report.moves import costly_move, move_table
from pushluck.coach.report.reader import Reader
from pushluck.coach.review import Moment, Review, in_hindsight
from pushluck.coach.verdict import caveats, spoken_names, verdict
from pushluck.game.percent import percent
from pushluck.game.record import Record
from pushluck.game.seats import SEATS, Seat, other

# By these first lines, a report is told from any other file.
OPENING = '<!doctype html>\n<html lang="en">\n<meta name="generator" content="pushluck review">\n'
MOST_MOVES_LISTED = 2_000

_HEAD = """<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
"""
_METHOD = (
    "A mistake is the winning chance that a move gave up against perfect play, judged only on "
    "what the player could see. Luck is everything else: dice, deals and guesses. Chances are won "
    "and lost many times in a game, so a part can be over 100%."
)


def report_html(
    record: Record, review: Review, side: Seat = 0, you: Seat | None = None, covered: bool = False
) -> str:
    """It follows the chance of `side`. `covered` is as for `caveats`."""
    record = in_hindsight(record)
    game, reader = record.game, Reader(record, side, you)
    rules = f" · house rules: {game.rules}" if game.rules.changes() else None
    first, second = record.state.scores
    score = [reader.player(0), f" {first}, ", reader.player(1), f" {second}"]
    credit = [tag("a", game.title, href=game.url, rel="noreferrer"), f" is by {game.author}."]
    content = tag(
        "main",
        tag("p", game.title, " · ", score, rules, look="about"),
        tag("h1", verdict(review, record.state.outcome, spoken_names(record.names, you))),
        tag("div", _ledger(reader, review), _players(reader, review), look="pair"),
        [tag("p", sentence, look="caveat") for sentence in caveats(review, covered)],
        tag("h2", reader.whose(side), " winning chance"),
        graph(reader, review),
        _costliest(reader, review),
        _moves(reader, review),
        tag("details", tag("summary", "The record"), tag("pre", record.text())),
        tag("p", _METHOD, " Reviewed by pushluck. ", credit, look="about"),
    )
    title = tag("title", f"{reader.name(0)} against {reader.name(1)}: a review")
    style = tag("style", Markup(files(__package__).joinpath("report.css").read_text("utf-8")))
    return f"{OPENING}{_HEAD}{title}\n{style}\n{content}\n</html>\n"


def _ledger(reader: Reader, review: Review) -> Markup:
    side = reader.side
    split = review.split(side)
    rows: list[tuple[Content, str]] = [
        ("At the start", percent(split.start)),
        ("Luck", f"{split.luck:+z.1%}"),
        ([reader.whose(side), " mistakes"], f"{split.own:+z.1%}"),
        ([reader.whose(other(side)), " mistakes"], f"{split.others:+z.1%}"),
        ("At the end" if reader.record.state.outcome else "Now", percent(split.end)),
    ]
    caption = tag("caption", reader.whose(side), " winning chance")
    return tag("table", caption, [_row(label, [figure]) for label, figure in rows], look="ledger")


def _players(reader: Reader, review: Review) -> Markup:
    names = [tag("th", reader.player(seat), scope="col") for seat in SEATS]
    counts = [
        _row(
            [tag("span", mark, look=f"mark {grade}"), f" {grade.capitalize()}"],
            [review.count(seat, grade) for seat in SEATS],
        )
        for grade, mark in MARKS.items()
    ]
    luckiest = _row("Luckiest moment", [_luckiest(review, seat) for seat in SEATS])
    return tag("table", tag("tr", tag("th", "Moves", scope="col"), names), counts, luckiest)


def _luckiest(review: Review, seat: Seat) -> Content:
    moment = review.luckiest(seat)
    if moment is None:
        return "none"
    return tag("a", f"+{abs(moment.luck):.0%}", href=f"#move-{moment.number}")


def _row(label: Content, cells: list[Content]) -> Markup:
    return tag("tr", tag("th", label, scope="row"), [tag("td", cell) for cell in cells])


def _costliest(reader: Reader, review: Review) -> Content:
    seats = reader.side, other(reader.side)
    moves = [costly_move(reader, moment) for seat in seats for moment in review.costliest(seat)]
    return [tag("h2", "The costliest moves"), tag("div", moves, look="pair")] if moves else None


def _moves(reader: Reader, review: Review) -> Content:
    if len(review.moments) <= MOST_MOVES_LISTED:
        return [tag("h2", "Every move"), move_table(reader, review.moments)]
    picked: list[Moment | None] = [*map(review.luckiest, SEATS)]
    picked += [each for seat in SEATS for each in review.costliest(seat, MOST_MOVES_LISTED // 2)]
    by_number = {moment.number: moment for moment in picked if moment}
    return [
        tag("h2", "The moves that mattered most"),
        tag("p", f"The game has {len(review.moments):,} moves, too many to list."),
        move_table(reader, (by_number[number] for number in sorted(by_number))),
    ]
