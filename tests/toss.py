"""A third game, with all that `Game` asks for and nothing optional.

In turn, toss a coin for a point, or pass. The first to the target wins, so passing is a mistake.
"""

from dataclasses import dataclass, field, replace
from functools import cache

from pushluck.game.analysis import Advice, Solution
from pushluck.game.base import Game
from pushluck.game.bots import LEVELS, random_bot
from pushluck.game.errors import BotError, IllegalMoveError, NotationError
from pushluck.game.guide import section
from pushluck.game.resign import RESIGN_FORMS, Resign
from pushluck.game.rules import PUBLISHED, Rules, number
from pushluck.game.seats import Outcome, award, resigned_of_two
from pushluck.game.words import verb_forms


@dataclass(frozen=True)
class TossRules(Rules):
    target: int = number(1, 1, 9, "The score to reach.")


@dataclass(frozen=True)
class TossEvent:
    move: str
    points: int = 0

    def seen_by(self, seat):
        return self

    def __str__(self):
        return f"toss {self.points}" if self.move == "toss" else "pass"


@dataclass(frozen=True)
class TossState:
    """Nothing is hidden, so a state with a `seat` serves as a view."""

    rules: TossRules
    scores: tuple = (0, 0)
    mover: int | None = 0
    outcome: Outcome | None = None
    legal: tuple = ("toss", "pass")
    seat: int = 0

    @property
    def mine(self):
        return self.scores[self.seat]

    @property
    def theirs(self):
        return self.scores[1 - self.seat]

    def view(self, seat):
        return replace(self, seat=seat, legal=self.legal if seat == self.mover else ())

    @property
    def out(self):
        return resigned_of_two(self.outcome)

    def describe(self):
        return repr(self)

    def for_spectator(self):
        return replace(self, legal=())

    def chances(self, move):
        if move not in self.legal:
            raise IllegalMoveError("Toss or pass.")
        sides = 2 if move == "toss" else 1
        return [(TossEvent(move, points), 1 / sides) for points in range(sides)]

    def sample(self, move, dice):
        return dice.choice(self.chances(move))[0]

    def after(self, event):
        if self.outcome:
            raise IllegalMoveError("The game is over.")
        if isinstance(event, Resign):
            return TossState(self.rules, self.scores, None, event.outcome, ())
        scores = award(self.scores, self.mover, event.points)
        if max(scores) < self.rules.target:
            return TossState(self.rules, scores, 1 - self.mover)
        return TossState(self.rules, scores, None, Outcome(self.mover, "target"), ())


@cache
def movers_chance(mine, theirs):
    """From the points that each still needs. Two tails in a row lead back to the same position."""
    if theirs == 0:
        return 0
    after_my_head = 1 - movers_chance(theirs, mine - 1)
    after_their_head = movers_chance(mine, theirs - 1)
    return (2 * after_my_head + after_their_head) / 3


class TossAnalysis:
    def __init__(self, start):
        self.start = start

    def is_solved(self):
        return True

    def warm_up(self):
        pass

    def solve(self, **options):
        return Solution(self.firsts_chance(self.start), 0.0)

    def firsts_chance(self, state):
        return self.chance(state.view(0))

    def chance(self, view):
        if view.outcome:
            return view.outcome.worth(view.seat)
        mine, theirs = view.rules.target - view.mine, view.rules.target - view.theirs
        return movers_chance(mine, theirs) if view.legal else 1 - movers_chance(theirs, mine)

    def advise(self, view):
        moves = {
            move: sum(p * self.chance(view.after(e).view(view.seat)) for e, p in view.chances(move))
            for move in view.legal
        }
        return Advice(moves, "toss", {"toss": 1.0, "pass": 0.0})


@dataclass(frozen=True)
class TossGame(Game):
    name, title, author, url = "toss", "Toss", "the tests", "https://example.org/toss"
    presets = (PUBLISHED,)
    verbs = verb_forms("toss", "pass", RESIGN_FORMS)
    position_fields = ()

    rules: TossRules = field(default_factory=TossRules)

    def with_rules(self, settings):
        return TossGame(TossRules.read(settings))

    def start(self, scores=(0, 0)):
        self.rules.check_head_start(scores)
        return TossState(self.rules, tuple(scores))

    def position(self, mine, theirs):
        return self.start((mine, theirs))

    def position_numbers(self, view):
        return {}

    def guide(self):
        toss = section("toss", "Toss, or pass", "A head is a point.")
        aim = f"Race to {self.rules.target}."
        return {"aim": aim, "sections": [toss], "rulings": [], "pieces": {}}

    def board(self, view, turn=None):
        return {"needs": view.rules.target - view.mine}

    def event_json(self, event):
        return {"type": event.move}

    def read_event(self, words):
        match words:
            case ["toss", ("0" | "1") as points]:
                return TossEvent("toss", int(points))
            case ["pass"]:
                return TossEvent("pass")
            case ["resign", *who]:
                return Resign.read(who)
        raise NotationError("Write `toss 0`, `toss 1` or `pass`.")

    def bot(self, name):
        if name not in ("random", "keen", "thumb", *LEVELS):
            raise BotError("Toss has no such bot.")
        return random_bot if name == "random" else lambda view: {"toss": 1.0}

    def analysis(self):
        return TossAnalysis(self.start())
