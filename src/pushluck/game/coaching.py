"""What the coach says about one game. Whatever a game leaves out is said plainly, or not at all."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple, TypeAlias

from pushluck.game.analysis import Advice, Adviser
from pushluck.game.language import t
from pushluck.game.protocols import Event, Policy, View
from pushluck.game.words import percent

# A move that gives up less winning chance than this is a good one.
INACCURACY = 0.005
PERFECT = "perfect"
PRACTICE_PLAYERS = ("easy", "medium", "hard")

# Words, numbers and rows of cards, in order, for the saved review to draw.
Phrase: TypeAlias = list[str | int | list[str]]
# One player's positions in a game, each with the move that was made.
Choices: TypeAlias = Sequence[tuple[Any, str]]
# The winning chance that a move gives up in a position.
Cost: TypeAlias = Callable[[Any, str], float]


class Opponent(NamedTuple):
    """`player` is a built-in bot's name. Anything else is taken for a person."""

    name: str = "your opponent"
    player: str = "human"


def _plain_reason(view: View, advice: Advice, opponent: Opponent, played: str | None) -> str:
    return t(
        "{move} wins {chance} of the time.",
        move=advice.best.capitalize(),
        chance=percent(advice.moves[advice.best]),
    )


def _cost_in_same_positions(choices: Choices, bot: Policy, cost: Cost) -> float:
    return sum(share * cost(view, move) for view, _ in choices for move, share in bot(view).items())


@dataclass(frozen=True, slots=True)
class Coaching:
    """Each `Any` is that game's own kind of view.

    `against(rules, bot)` advises against a built-in bot other than `perfect`, if it can.
    `reason` and `notes` explain advice, and their opponent is the one that it was found against.
    `hit(view, player)` is the chance that going for it would hit.
    `habit(view, move, best)` gives the key, in `habits`, of a move's kind of mistake, and
    `tip(view, move, best)` says how to avoid it. `may_show(view, habit)` saves solving positions
    in which that habit is hardly ever a mistake.
    `puzzles(choices, stream)` picks positions worth practising from a game between two of the
    `practice_players`, and each `kind(view)` of them comes up as often as it does in games.
    `variations(view, stream, is_plain)` gives positions like this one that need no further solve,
    for Today's five. Plain ones are those that a rule of thumb gets right.
    `bots_cost(choices, bot, cost)` is what a bot would have given up in a player's place.
    `odds(step)` is the chance of a roll that players count, such as a double, and whether it came.
    """

    move_name: Callable[[str], str] = str.capitalize
    event_name: Callable[[Event], str] = lambda event: str(event).capitalize()
    # In a list that shows no position beside it.
    step_name: Callable[[Any], str] = lambda step: str(step.event).capitalize()
    position_words: Callable[[Any], str] = lambda view: ""
    position_phrases: Callable[[Any], list[Phrase]] = lambda view: []
    reason: Callable[[Any, Advice, Opponent, str | None], str] = _plain_reason
    notes: Callable[[Any, Advice, Opponent], tuple[str, ...]] = lambda view, advice, opponent: ()
    hit: Callable[[Any, str], float | None] = lambda view, player: None
    against: Callable[[Any, str], Adviser | None] = lambda rules, bot: None
    habits: Mapping[str, str] = field(default_factory=dict)
    habit: Callable[[Any, str, str], str] | None = None
    may_show: Callable[[Any, str], bool] = lambda view, habit: True
    tip: Callable[[Any, str, str], str] = lambda view, move, best: ""
    practice_players: tuple[str, ...] = PRACTICE_PLAYERS
    puzzles: Callable[[list[Any], Random], Iterable[View]] = lambda choices, stream: choices[-1:]
    kind: Callable[[Any], object] = lambda view: None
    bots_cost: Callable[[Choices, Policy, Cost], float] = _cost_in_same_positions
    odds: Callable[[Any], tuple[float, bool] | None] = lambda step: None
    variations: Callable[[Any, Random, bool], Iterable[View]] = lambda view, stream, plain: [view]
