"""The report's moves: each with its position, its grade and what was better."""

from collections.abc import Iterable

from pushluck.cards.view import CardView
from pushluck.coach.games import coach_for
from pushluck.coach.grades import MARKS
from pushluck.coach.hints import explain, opponent_of, ranked_moves
from pushluck.coach.report.markup import Content, Markup, tag
from pushluck.coach.report.reader import Reader
from pushluck.coach.review import Moment
from pushluck.dice.state import DiceView
from pushluck.game.percent import percent
from pushluck.game.record import Record


def costly_move(reader: Reader, moment: Moment) -> Markup:
    """The answer is folded away, so that a reader can try first."""
    assert moment.view and moment.advice and moment.seat is not None
    record, advice = reader.record, moment.advice
    move_name = coach_for(record.game.rules).move_name
    hint = explain(moment.view, advice, opponent_of(record.names, moment.seat), moment.move)
    chances = [
        tag(
            "li",
            tag(
                "span", move_name(move), tag("small", " (played)") if move == moment.move else None
            ),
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
        tag("h3", link, ": ", reader.player(moment.seat), f" gave up {moment.loss:.1%}"),
        tag("p", _position(record, moment), look="position"),
        answer,
    )


def move_table(reader: Reader, moments: Iterable[Moment]) -> Markup:
    chance = [reader.whose(reader.side), " chance"]
    headings = [tag("th", words, scope="col") for words in ("#", "Move", chance)]
    rows = [
        tag(
            "tr",
            tag("th", moment.number, scope="row"),
            tag("td", _move(reader, moment)),
            tag("td", percent(reader.chance(moment.chance), 0)),
            id=f"move-{moment.number}",
        )
        for moment in moments
    ]
    return tag("table", tag("thead", tag("tr", headings)), tag("tbody", rows), look="moves")


def _move(reader: Reader, moment: Moment) -> Markup:
    record = reader.record
    mover = [reader.player(moment.seat), ": "] if moment.seat is not None else None
    event = coach_for(record.game.rules).event_name(record.steps[moment.number - 1].event)
    position = tag("div", _position(record, moment), look="position")
    return tag("div", position, tag("div", mover, tag("b", event), _judgement(record, moment)))


def _judgement(record: Record, moment: Moment) -> Content:
    if moment.unjudged:
        return tag("small", "Not judged")
    if moment.advice is None or moment.grade not in MARKS:
        return None
    best = coach_for(record.game.rules).move_name(moment.advice.best)
    words = f" {moment.grade.capitalize()}: {best} wins {moment.loss:.1%} more"
    return tag("small", tag("span", MARKS[moment.grade], look=f"mark {moment.grade}"), words)


def _position(record: Record, moment: Moment) -> Content:
    """The board as the mover saw it, just before the move."""
    before = record.steps[moment.number - 1].before
    first, second = (
        tag("b", score, look=f"seat-{seat}") for seat, score in enumerate(before.scores)
    )
    parts = [tag("span", first, " to ", second)]
    view = None if before.mover is None else before.view(before.mover)
    if isinstance(view, DiceView):
        parts.append(tag("span", "scrap ", tag("b", view.scrap)))
    elif isinstance(view, CardView):
        parts.append(tag("span", "table ", _cards(view.table), f"= {view.total}"))
        if view.phase == "rider":
            parts.append(tag("span", "a rider is due"))
        if view.phase in ("play", "rider") and (view.hand or view.unseen):
            parts.append(tag("span", "hand ", _cards([*view.hand, *"?" * view.unseen])))
    return [[part, " "] for part in parts]


def _cards(ranks: Iterable[int | str]) -> Content:
    return [[tag("span", "A" if rank == 1 else rank, look="card"), " "] for rank in ranks]
