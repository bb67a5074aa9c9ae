"""All that a client can ask. The server mounts this table, and the site's worker calls by name."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from pushluck.rooms import (
    hints,
    lesson,
    play,
    practice,
    progress,
    reactions,
    records,
    rematches,
    returning,
    reviews,
    seating,
    setup,
    tutorial,
)


class Operation(NamedTuple):
    """`function` takes a Request, then its `body` or `query`, read as that dataclass.

    A body of `bytes` is passed as it came. A `slow` operation may wait for a job. One that `plays`
    takes the room, the token and the body instead, and gives a Change. Its answer is the room.
    """

    method: str
    path: str
    function: Callable[..., Any]
    body: type[Any] | None = None
    query: type[Any] | None = None
    slow: bool = False
    plays: bool = False


_slow = partial(Operation, slow=True)
_plays = partial(Operation, plays=True)

ROOM = "/api/rooms/{room}"

# A static site and its server are updated apart, so they compare these. Raise LEVEL with any
# addition to the API, and OLDEST_LEVEL only if play with a host or page below it cannot work.
LEVEL, OLDEST_LEVEL = 3, 1

# They are tried in order, so the busiest comes first.
OPERATIONS = (
    _plays("POST", f"{ROOM}/moves", play.move, body=play.Move),
    Operation("GET", ROOM, play.look, query=play.Since),
    _plays("POST", f"{ROOM}/undo", play.undo, body=play.Seq),
    _plays("POST", f"{ROOM}/resign", play.resign),
    Operation("POST", "/api/summaries", play.summarise, body=play.HeldRooms),
    Operation("GET", "/api/catalog", setup.catalog),
    Operation("POST", "/api/guide", setup.guide, body=setup.GameChoice),
    Operation("POST", "/api/solvable", setup.solvable, body=setup.GameChoice),
    Operation("GET", "/api/tutorial/{game}", tutorial.tutorial),
    Operation("POST", "/api/rooms", setup.create, body=setup.NewRoom),
    Operation("POST", f"{ROOM}/rematch", rematches.rematch, query=rematches.Wanted),
    Operation("POST", f"{ROOM}/invitation", seating.invitation, body=seating.Invited),
    Operation("POST", f"{ROOM}/join", seating.join, body=seating.Joining),
    Operation("POST", f"{ROOM}/invites", seating.invite, body=seating.Inviting),
    Operation("POST", f"{ROOM}/ask", returning.ask, body=returning.Asking),
    Operation("POST", f"{ROOM}/admit", returning.admit, body=returning.Admitting),
    _plays("POST", f"{ROOM}/hints", seating.agree_to_hints, body=seating.Consent),
    _plays("POST", f"{ROOM}/drop", seating.drop, body=seating.Dropping),
    _plays("POST", f"{ROOM}/free", seating.free, body=seating.Freeing),
    Operation("POST", f"{ROOM}/reactions", reactions.react, body=reactions.Reacting),
    Operation("DELETE", ROOM, seating.leave),
    Operation("GET", f"{ROOM}/record", records.export),
    Operation("POST", "/api/exports", records.export_many, body=play.HeldRooms),
    Operation("POST", "/api/records", records.read_file, body=bytes),
    _slow("GET", f"{ROOM}/advice", hints.advice, query=hints.AtSeq),
    _slow("POST", "/api/positions", hints.explore, body=hints.Position),
    _slow("GET", "/api/practice/{game}", practice.practise, query=practice.Seed),
    Operation("GET", "/api/course/{game}", practice.course),
    _slow("GET", "/api/course/{game}/position", practice.drill, query=practice.Drill),
    _slow("GET", "/api/daily/{game}", practice.daily, query=practice.OneOfFive),
    _slow("GET", f"{ROOM}/review", reviews.review, query=reviews.Reading),
    _slow("GET", f"{ROOM}/review/answers/{{number}}", reviews.answer, query=reviews.Reading),
    _slow("GET", f"{ROOM}/review/habits", progress.habits),
    Operation("POST", "/api/habits", progress.main_habit, body=progress.Slips),
    Operation("POST", "/api/career", progress.career, body=progress.Career),
    _slow("GET", f"{ROOM}/review/report", reviews.report, query=reviews.Reading),
    Operation("GET", "/api/learn/figures", lesson.plain_figures),
    _slow("GET", "/api/learn/opponent", lesson.opponent_figures),
    _slow("GET", "/api/learn/mixing", lesson.mixing_figures),
    _slow("POST", "/api/learn/exact", lesson.exact, body=lesson.Strategies),
    _slow("POST", "/api/learn/trials", lesson.trial, body=lesson.NewTrial),
    _slow("GET", "/api/strategy-map", lesson.strategy_map, query=lesson.Opponent),
    _slow("GET", "/api/go-map", lesson.go_map),
)
BY_NAME = {operation.function.__name__: operation for operation in OPERATIONS}
