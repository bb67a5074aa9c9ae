"""What the coach says to one player: what went well, one thing to try, and a word on a move."""

from collections.abc import Sequence

from pushluck.coach.habits import tip_for
from pushluck.coach.review import Moment, Review
from pushluck.coach.verdict import Subject, verdict
from pushluck.game.language import marked, t, tn
from pushluck.game.notes import PEOPLE
from pushluck.game.record import Record
from pushluck.game.seats import Seat

_LUCK_WORTH_EXPLAINING = 0.02


def opening(
    record: Record, review: Review, players: Sequence[str], side: Seat, you: Seat | None
) -> list[str]:
    """A review's first sentences. The verdict on luck and play leads only if no praise is due."""
    praise, tip = encouragement(record, review, players, side, you)
    judged = verdict(review, record.state.outcome, record.names, you)
    return [*filter(None, [praise, tip, judged] if praise else [judged, tip])]


def encouragement(
    record: Record, review: Review, players: Sequence[str], seat: Seat, you: Seat | None = None
) -> tuple[str, str]:
    """What went well, and one thing to try. Either may be empty, and both are for a bot."""
    good, judged = review.good_moves(seat)
    if players[seat] not in PEOPLE or not judged:
        return "", ""
    outcome = record.state.outcome
    won = bool(outcome and outcome.winner == seat)
    player = Subject(record.names[seat], seat == you)
    # Good moves can give up a little each, and the table counts that among the mistakes.
    causes = {
        change.cause for change in review.changes(seat) if change.seat == seat and change.size
    }
    if causes <= {"for_bot"}:
        if won:
            return player.did(
                marked("You won, with no mistakes!"), marked("{name} won, with no mistakes!")
            ), ""
        return player.did(marked("You made no mistakes!"), marked("{name} made no mistakes!")), ""
    tip = tip_for(review.costliest(seat, most=judged))
    return _praise(player, won, good, judged), tip and t("One thing to try: {tip}", tip=tip)


def remark(moment: Moment) -> str:
    """Why a move's grade may not fit how it turned out. Empty for most."""
    movers_luck = -moment.luck if moment.seat else moment.luck
    if not moment.guess or abs(movers_luck) < _LUCK_WORTH_EXPLAINING:
        return ""
    if movers_luck > 0:
        return t("It happened to work against the hidden hand.")
    return t("The hidden hand happened to have an answer to it.")


def _praise(player: Subject, won: bool, good: int, choices: int) -> str:
    if not good:
        return player.did(marked("You won!"), marked("{name} won!")) if won else ""
    blanks = {"name": player.label, "choices": choices}
    if won and player.is_you:
        return tn(
            "You won, with {count} good move out of {choices}!",
            "You won, with {count} good moves out of {choices}!",
            good,
            **blanks,
        )
    if won:
        return tn(
            "{name} won, with {count} good move out of {choices}!",
            "{name} won, with {count} good moves out of {choices}!",
            good,
            **blanks,
        )
    if player.is_you:
        return tn(
            "You made {count} good move out of {choices}.",
            "You made {count} good moves out of {choices}.",
            good,
            **blanks,
        )
    return tn(
        "{name} made {count} good move out of {choices}.",
        "{name} made {count} good moves out of {choices}.",
        good,
        **blanks,
    )
