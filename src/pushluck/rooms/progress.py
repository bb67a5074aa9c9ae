"""Progress: each player's figures for one game, and what a browser's games add up to."""

from dataclasses import dataclass
from typing import Annotated

from pushluck.coach import level
from pushluck.coach.fairness import Rolls, gap_between, rolls_of
from pushluck.coach.habits import LEAST_GAMES, costliest_habit, habits_of
from pushluck.coach.level import Costs, costs_of, level_of
from pushluck.coach.verdict import has_outplayed
from pushluck.game.jobs import Priority
from pushluck.game.record import Record
from pushluck.game.seats import SEATS, Seat, other
from pushluck.rooms import payloads
from pushluck.rooms.requests import Request
from pushluck.rooms.reviews import Reading, open_review
from pushluck.rooms.validation import Bounds

Count = Annotated[int, Bounds(0, 10**10)]


@dataclass(frozen=True, slots=True)
class Slips:
    """For each of a player's games: by name, a habit's `loss` in millionths, and its `times`."""

    games: Annotated[tuple[dict[str, tuple[Count, Count]], ...], Bounds(most=100)]


@dataclass(frozen=True, slots=True)
class Career:
    """A player's `costs` in each game, oldest first, and all their `rolls`, then the bots'."""

    games: Annotated[tuple[Costs, ...], Bounds(most=100)]
    rolls: tuple[Rolls, Rolls]


def habits(request: Request) -> payloads.Habits:
    room, _, (record, review, *_), _ = open_review(request, Reading())
    players = room.details.players
    costs = request.work.answer(
        room.game,
        ("costs", record.text(), players),
        lambda _: [costs_of(room.game, review, seat, players[other(seat)]) for seat in SEATS],
        Priority.REVIEW,
    )
    figures: list[payloads.PlayerHabits] = [
        {
            "given_up": review.lost_in_play(seat),
            "judged": review.good_moves(seat)[1],
            "unjudged": sum(each.seat == seat and each.unjudged for each in review.moments),
            "best_moves": review.count(seat, "best"),
            "best_turn": _best_turn(record, seat),
            "habits": habits_of(review.moments, seat),
            "good_moves": review.good_moves(seat)[0],
            "outplayed": has_outplayed(review, seat),
            "costs": costs[seat],
            "rolls": rolls_of(record, seat),
        }
        for seat in SEATS
    ]
    return {"players": figures}


def main_habit(request: Request, body: Slips) -> payloads.MainHabit:
    return {"habit": costliest_habit(body.games), "too_soon": len(body.games) < LEAST_GAMES}


def career(request: Request, body: Career) -> payloads.Career:
    return {
        "level": level_of(body.games),
        "games_needed": max(0, level.LEAST_GAMES - len(body.games)),
        "gap": gap_between(*body.rolls),
    }


def _best_turn(record: Record, seat: Seat) -> int:
    own = (step for step in record.steps if step.before.mover == seat)
    return max((step.after.scores[seat] - step.before.scores[seat] for step in own), default=0)
