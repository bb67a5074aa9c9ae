"""A room's review. Until the game is over, it is made only from what the caller has seen."""

from dataclasses import dataclass
from functools import partial
from itertools import product
from typing import Annotated, NamedTuple

from pushluck.coach.grades import loss_in_words
from pushluck.coach.hints import opponent_of
from pushluck.coach.remarks import opening, remark
from pushluck.coach.report.graph import graph_of
from pushluck.coach.report.page import report_html
from pushluck.coach.review import Review, in_hindsight, review_record
from pushluck.coach.verdict import caveats
from pushluck.game.analysis import Progress
from pushluck.game.errors import PositionError
from pushluck.game.jobs import Priority
from pushluck.game.language import t
from pushluck.game.record import Record
from pushluck.game.seats import SEATS, Seat
from pushluck.game.words import thousands
from pushluck.rooms import payloads
from pushluck.rooms.errors import ForbiddenError, RefusedError
from pushluck.rooms.hints import check_consent, hint_payload
from pushluck.rooms.requests import Download, Request
from pushluck.rooms.room import Room
from pushluck.rooms.validation import Bounds, Number
from pushluck.rooms.views import summary_payload, view_payload

MOST_MOVES_REVIEWED = 2_000


@dataclass(frozen=True, slots=True)
class Reading:
    """`side` is the seat whose boards are drawn. With `shared`, both players see the screen."""

    side: Annotated[Number, Bounds(0, 1)] | None = None
    shared: bool = False


class Reviewed(NamedTuple):
    """A record as it was reviewed, with words for each judged move, and for each side and "you"."""

    record: Record
    review: Review
    hints: dict[int, payloads.Hint]
    openings: dict[tuple[Seat, Seat | None], list[str]]


class Reader(NamedTuple):
    """Whose boards are drawn, who is called "you", and whether hands are kept off the screen."""

    side: Seat
    you: Seat | None
    covered: bool


def review(request: Request, query: Reading) -> payloads.Review:
    """People's costliest moves come without their hints, so that they can be tried again."""
    room, summary, (record, review, hints, openings), (side, you, covered) = open_review(
        request, query
    )
    game = record.game
    to_try = [
        [moment.number for moment in review.costliest(seat) if not room.is_bot(seat)]
        for seat in room.seats
    ]
    withheld = {number for numbers in to_try for number in numbers}
    sheet = game.sheet()
    moves: list[payloads.ReviewMove] = []
    for moment, step in zip(review.moments, record.steps, strict=True):
        if sheet:
            sheet.write(step)
        turn = sheet.lines[-1] if sheet and sheet.lines else None
        moves.append(
            {
                "number": moment.number,
                "seat": moment.seat,
                "line": moment.line,
                "move": moment.move,
                "chance": moment.chance,
                "luck": moment.luck,
                "loss": moment.loss,
                "grade": moment.grade,
                "unjudged": moment.unjudged,
                "hand": game.hand(moment.view) if moment.view else None,
                "hint": None if moment.number in withheld else hints.get(moment.number),
                "event": game.event_json(step.event),
                "view": view_payload(game, step.after.view(side), turn),
                "name": game.coaching().step_name(step),
                "remark": remark(moment),
                "for_bot": moment.for_bot,
                "loss_in_words": loss_in_words(moment.loss),
            }
        )
    return {
        "room": summary,
        "start": review.start,
        "luck": review.luck,
        "mistakes": review.mistakes,
        "end": review.end,
        "split": review.split(side),
        "verdict": " ".join(openings[side, you]),
        "caveats": caveats(review, covered),
        "covered": covered,
        "try_again": to_try,
        "luckiest": [each.number if each else None for each in map(review.luckiest, room.seats)],
        "side": side,
        "headers": record.with_events([]).text(),
        "view": view_payload(game, record.start.view(side)),
        "sheet": sheet.lines if sheet else [],
        "moves": moves,
        "graph": graph_of(review, side),
        "opening": openings[side, you],
        "changes": review.changes(side),
    }


def answer(request: Request, query: Reading) -> payloads.Answer:
    _, _, reviewed, _ = open_review(request, query)
    for number, hint in reviewed.hints.items():
        if str(number) == request.path["number"]:
            return {"hint": hint}
    raise PositionError(t("That move is not one that the review judged."))


def report(request: Request, query: Reading) -> Download:
    room, _, reviewed, reader = open_review(request, query)
    page = report_html(reviewed.record, reviewed.review, room.details.players, *reader)
    return Download(f"{room.file_stem}.html", "text/html", page)


def open_review(
    request: Request, query: Reading
) -> tuple[Room, payloads.Summary, Reviewed, Reader]:
    """The summary is of the room as it was reviewed: the game may move on meanwhile."""
    with request.room() as room:
        seat = room.seat_of(request.token)
        if not room.state.outcome and seat is None:
            raise ForbiddenError(t("Spectators can see the review once the game is over."))
        check_consent(room)
        if len(room.record.steps) > MOST_MOVES_REVIEWED:
            raise RefusedError(
                t(
                    "Here a review can have at most {most} moves. Save the record, "
                    "and give it to `{command}`.",
                    most=thousands(MOST_MOVES_REVIEWED),
                    command=request.caller.command("review"),
                )
            )
        summary, reader = summary_payload(room, seat), _reader(room, seat, query)
        record = room.record.seen_by(None if reader.covered else seat)
    players = room.details.players
    work = partial(_review, record, players)
    found = request.work.answer(room.game, (record.text(), players), work, Priority.REVIEW, players)
    return room, summary, found, reader


def _reader(room: Room, seat: Seat | None, query: Reading) -> Reader:
    if query.side is not None:
        side = room.seats[query.side]
    else:
        people = [each for each in room.seats if not room.is_bot(each)]
        side = (people or room.seats)[0] if seat is None else seat
    is_shared = query.shared and room.details.mode == "screen" and not room.state.outcome
    covered = is_shared and any(event.seen_by(None) != event for event in room.record.events)
    return Reader(side, seat if room.details.mode in ("bot", "friend") else None, covered)


def _review(record: Record, players: tuple[str, ...], progress: Progress) -> Reviewed:
    review, hints = review_record(record, players, progress), {}
    to_try = {moment.number for seat in SEATS for moment in review.costliest(seat)}
    for moment in review.moments:
        if moment.view:
            choice = moment.choice(opponent_of(record.names, players, moment.view.seat))
            hints[moment.number] = hint_payload(choice, moment.move)
            if moment.number in to_try:
                hints[moment.number]["moves"] = hint_payload(choice)["moves"]
    readers = product(SEATS, (*SEATS, None))
    openings = {reader: opening(record, review, players, *reader) for reader in readers}
    return Reviewed(in_hindsight(record), review, hints, openings)
