"""The shapes of what a client is sent. docs/programmers/http-api.md says what the keys mean.

`python -m scripts.payload_types` writes the browser's types from these.
"""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, NotRequired, TypeAlias, TypedDict

from pushluck.coach.fairness import Gap, Rolls
from pushluck.coach.grades import Grade
from pushluck.coach.habits import Habit, LastingHabit
from pushluck.coach.hints import NamedRule
from pushluck.coach.level import Costs, Level
from pushluck.coach.report.graph import Graph
from pushluck.coach.review import Change, Split
from pushluck.game.guide import Guide
from pushluck.game.jobs import Status
from pushluck.game.notes import Mode as Mode
from pushluck.game.rules import Preset, Setting
from pushluck.game.seats import Seat

# Why a token or an invitation has stopped working.
Ending: TypeAlias = Literal[
    "moved", "left", "freed", "joined", "used", "replaced", "cancelled", "declined"
]
# An `empty` seat is open to the invitation. An `absent` player has yet to come to a rematch.
SeatState: TypeAlias = Literal["bot", "empty", "absent", "seated", "left"]
ReactionName: TypeAlias = Literal["hello", "nice", "wow", "ouch", "laugh", "thanks"]
Rules: TypeAlias = Mapping[str, Any]

# Each game fills these in. The browser's type of that name covers every game.
GameName: TypeAlias = Annotated[str, "GameName"]
View: TypeAlias = Annotated[Mapping[str, object], "View"]
GameEvent: TypeAlias = Annotated[Mapping[str, object], "GameEvent"]
Turn: TypeAlias = Annotated[Mapping[str, object], "SheetLine"]


class Refusal(TypedDict):
    error: str
    line: NotRequired[int]


class Waiting(TypedDict):
    waiting: Literal[True]
    solving: Status | None


class Solvable(TypedDict):
    refusal: str | None


class RuleOption(TypedDict):
    name: str
    default: Setting
    meaning: str
    min: NotRequired[int]
    max: NotRequired[int]
    choices: NotRequired[Sequence[Setting]]


class CatalogGame(TypedDict):
    name: GameName
    title: str
    author: str
    url: str
    options: list[RuleOption]
    presets: Sequence[Preset]
    bots: Sequence[str]
    most_players: int
    guide: Guide
    hidden_cards: bool
    default_names: Sequence[str]


class Catalog(TypedDict):
    games: list[CatalogGame]


class CommonView(TypedDict):
    """A view is these keys and those of its game's board."""

    seat: Seat | None
    mine: int | None
    theirs: int | None
    scores: Sequence[int]
    mover: Seat | None
    legal: Sequence[str]


class TutorialStep(TypedDict):
    event: GameEvent | None
    view: View
    sheet: Sequence[Turn]
    say: str
    move: str | None
    why_not: str


class Tutorial(TypedDict):
    rules: Rules
    steps: list[TutorialStep]


class Standing(TypedDict):
    game: GameName
    rules: Rules
    names: Sequence[str]
    scores: Sequence[int]
    over: bool
    winner: Seat | None
    places: NotRequired[Sequence[int]]
    out: NotRequired[Sequence[Seat]]


class RecordReply(Standing):
    mode: Mode | None
    players: Sequence[str] | None
    text: str
    encoding: str | None
    started: int | None
    public_events: list[str]
    solvable: bool
    labels: Sequence[str]


class Records(TypedDict):
    records: list[str | None]
    seqs: list[int | None]


class EmptySeats(TypedDict):
    empty: NotRequired[Sequence[Seat]]


class Outline(Standing, EmptySeats):
    id: str
    seq: int
    reason: Literal["target", "draw", "resigned"] | None
    mode: Mode
    players: Sequence[str]
    seat: Seat | None
    mover: Seat | None
    waiting: bool
    absent: Sequence[bool]
    rematch: str | None
    people: Sequence[bool]
    fingerprint: str | None
    created: int
    updated: int
    head_start: Sequence[int]


class Closing(TypedDict):
    """New keys go last, both in a summary and in a room."""

    solvable: bool
    named: Sequence[bool]
    colours: Sequence[int]
    preset: bool
    asking: Sequence[bool]
    # The names as a page shows them, in its language.
    labels: NotRequired[Sequence[str]]
    challenges: NotRequired[Sequence[Sequence[str]] | None]


class Summary(Outline, Closing):
    pass


class Summaries(TypedDict):
    rooms: list[Summary | None]
    damaged: list[str]
    gone: list[str]
    unseated: list[str]


class Undo(TypedDict):
    type: Literal["undo"]


class Entry(TypedDict):
    seq: int
    seat: Seat | None
    event: GameEvent
    view: View
    line: NotRequired[str | None]


class Reaction(TypedDict):
    """`at` is in milliseconds since 1970."""

    name: ReactionName
    at: int


class Benched(TypedDict):
    name: str
    wins: int
    colour: int


class Room(Summary):
    legal: Sequence[str]
    can_undo: bool
    tally: Sequence[int]
    draws: int
    connected: Sequence[bool]
    hints: Sequence[bool]
    hints_allowed: bool
    hints_asked_by: Seat | None
    solving: Status | None
    trouble: str | None
    view: View
    sheet: Sequence[Turn]
    log: list[Entry]
    seats: Sequence[SeatState]
    reactions: Sequence[Reaction | None]
    bench: Sequence[Benched]


class NewRoomReply(TypedDict):
    id: str
    tokens: list[str | None]
    invite: str | None
    mode: Mode
    players: Sequence[str]
    names: Sequence[str]
    labels: NotRequired[Sequence[str]]


class WayBack(TypedDict):
    away: NotRequired[Sequence[str]]
    latest: NotRequired[str]


class Invitation(WayBack):
    """What using an invitation would do. `yours` is one that the caller's own key has used."""

    state: Literal["open", "yours", "unknown"] | Ending
    seat: Seat | None
    moves_seat: bool
    refusal: str | None


class Asked(TypedDict):
    """`tokens` is None until another player has let the caller in."""

    id: str
    tokens: Sequence[str | None] | None


class Invite(TypedDict):
    invite: str


class Seated(TypedDict):
    seat: Seat
    token: str


class Rematch(TypedDict):
    id: str
    seat: Seat


class HintMove(TypedDict):
    move: str
    chance: float
    share: float
    loss: float
    grade: Grade
    costly: bool
    name: str
    sound: bool
    reason: str | None
    loss_in_words: NotRequired[str]


class Hint(TypedDict):
    moves: list[HintMove]
    sentence: str
    notes: Sequence[str]
    hit: float | None
    chances: Mapping[str, float]
    against: list[HintMove] | None
    caveat: str
    rule: NotRequired[NamedRule | None]


class Advice(TypedDict):
    seq: int
    seat: Seat
    chance: float
    hint: Hint | None
    chance_against: NotRequired[float]


class Answer(TypedDict):
    hint: Hint


class ReviewMove(TypedDict):
    number: int
    seat: Seat | None
    line: str
    move: str
    chance: float
    luck: float
    loss: float
    grade: Grade | None
    unjudged: bool
    hand: Sequence[int] | None
    hint: Hint | None
    event: GameEvent
    view: View
    name: str
    remark: str
    for_bot: bool
    loss_in_words: NotRequired[str]


class Review(TypedDict):
    room: Summary
    start: float
    luck: float
    mistakes: Sequence[float]
    end: float
    split: Split
    verdict: str
    caveats: Sequence[str]
    covered: bool
    try_again: list[list[int]]
    luckiest: list[int | None]
    side: Seat
    headers: str
    view: View
    sheet: Sequence[Turn]
    moves: list[ReviewMove]
    graph: Graph
    opening: Sequence[str]
    changes: Sequence[Change]


class PlayerHabits(TypedDict):
    given_up: float
    judged: int
    unjudged: int
    best_moves: int
    best_turn: int
    habits: list[Habit]
    good_moves: int
    outplayed: NotRequired[bool]
    costs: NotRequired[Costs]
    rolls: NotRequired[Rolls]


class Habits(TypedDict):
    players: list[PlayerHabits]


class MainHabit(TypedDict):
    habit: LastingHabit | None
    too_soon: bool


class Career(TypedDict):
    level: Level | None
    games_needed: int
    gap: Gap | None


class CourseRule(TypedDict):
    key: str
    title: str
    sentence: str
    why: str


class Course(TypedDict):
    rules: list[CourseRule]


class Explored(TypedDict):
    view: View
    rules: Rules
    hint: Hint


class Practice(TypedDict):
    view: View
    rules: Rules
    position: Mapping[str, Any]


class Shares(TypedDict):
    shares: list[float]
