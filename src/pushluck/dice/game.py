"""Push Your Luck as a Game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar

from pushluck.dice.board import board, event_json
from pushluck.dice.bots import find_bot
from pushluck.dice.challenges import challenges_in
from pushluck.dice.events import VERBS, read_event
from pushluck.dice.guide import guide
from pushluck.dice.lab.encoding import encoding_of
from pushluck.dice.position import FIELDS, DicePosition, dice_position
from pushluck.dice.rules import DiceRules
from pushluck.dice.sheet import DiceSheet
from pushluck.dice.state import DiceState, DiceView
from pushluck.dice.thumb import RULES_OF_THUMB
from pushluck.dice.tutorial import SCRIPT
from pushluck.game.analysis import Chances, Progress
from pushluck.game.balance import Measures
from pushluck.game.base import Game
from pushluck.game.coaching import Coaching
from pushluck.game.errors import PositionError
from pushluck.game.guide import Guide
from pushluck.game.language import t
from pushluck.game.numbers import plain
from pushluck.game.optional import Encoding, OwnBot
from pushluck.game.positions import PositionField
from pushluck.game.protocols import Event, Policy
from pushluck.game.record import check_players
from pushluck.game.rules import PUBLISHED, QUICK, Preset
from pushluck.game.seats import (
    MOST_PLAYERS,
    PERFECT_IS_FOR_TWO,
    SEAT_NAMES,
    SEATS,
    Scores,
    check_two,
)
from pushluck.game.thumb import RulesOfThumb
from pushluck.game.tutorial import Cue
from pushluck.game.words import one_of

if TYPE_CHECKING:
    from pushluck.dice.analysis import DiceAnalysis

# Without Numba, this many steps of the solver take a few seconds in a browser.
_QUICK_STEPS = 60_000_000
_PIG = Preset(
    name="pig", title="Classic Pig", rules={"dice": 1, "bust": "ones", "finish": "immediate"}
)


@dataclass(frozen=True, slots=True)
class DiceGame(Game[DiceRules, DiceState, DiceView]):
    name: ClassVar[str] = "dice"
    title: ClassVar[str] = "Push Your Luck"
    author: ClassVar[str] = "David Shaw"
    url: ClassVar[str] = "https://blog.doublehelix.csiro.au/push-your-luck/"
    presets: ClassVar[tuple[Preset, ...]] = (PUBLISHED, QUICK, _PIG)
    verbs: ClassVar[Mapping[str, str]] = VERBS
    position_fields: ClassVar[tuple[PositionField, ...]] = FIELDS
    thumb: ClassVar[RulesOfThumb | None] = RULES_OF_THUMB
    most_players: ClassVar[int] = MOST_PLAYERS
    is_compiled: ClassVar[bool] = True
    has_exact_duels: ClassVar[bool] = True

    rules: DiceRules = field(default_factory=DiceRules)

    read_event = staticmethod(read_event)
    board = staticmethod(board)
    event_json = staticmethod(event_json)
    challenges_in = staticmethod(challenges_in)

    def with_rules(self, settings: Mapping[str, object]) -> "DiceGame":
        return DiceGame(DiceRules.read(plain(settings)))

    def start(self, scores: Scores = (0, 0)) -> DiceState:
        check_players(self, len(scores))
        self.rules.check_head_start(scores := plain(scores), len(scores))
        return DiceState(self.rules, tuple(scores))

    def position(
        self, mine: int, theirs: int, seat: object = None, scrap: int = 0, **others: Any
    ) -> DiceView:
        if others:
            raise PositionError(
                t("The dice game has no {choices}. Give seat and scrap.", choices=one_of(others))
            )
        for each in SEATS:
            if str(seat).strip().lower() in (str(each), SEAT_NAMES[each]):
                return dice_position(self.rules, each, mine, theirs, scrap)
        raise PositionError(
            t("Say which seat is to move: first or second. Advice is for two players.")
        )

    def position_numbers(self, view: DiceView) -> DicePosition:
        return {"seat": view.seat, "scrap": view.scrap}

    def guide(self) -> Guide:
        return guide(self.rules)

    def tutorial(self) -> Sequence[Cue]:
        return SCRIPT

    def sheet(self) -> DiceSheet:
        return DiceSheet()

    def bot(self, name: str) -> Policy:
        name = name.strip().lower()
        return self._perfect if name == "perfect" else find_bot(name, self.rules)

    def _perfect(self, view: DiceView) -> Mapping[str, float]:
        check_two(len(view.scores), PERFECT_IS_FOR_TWO)
        return self.analysis().advise(view).mix

    def analysis(self) -> "DiceAnalysis":
        from pushluck.dice.analysis import analysis_of

        return analysis_of(self.rules)

    def is_quick_without_numba(self) -> bool:
        target, odds = self.rules.target, self.rules.odds
        return target**2 * (target + odds.safe_lead) * max(odds.sums) <= _QUICK_STEPS

    def simulate(
        self, bots: Sequence[str], games: int, seed: int, threads: int, progress: Progress
    ) -> list[int]:
        from pushluck.dice.lab.simulation import simulate

        return simulate(self.rules, bots, games, seed, threads, progress)

    def replay(self, bots: Sequence[str], seed: int, number: int) -> list[Event]:
        from pushluck.dice.lab.simulation import replay

        return replay(self.rules, [self.bot(name) for name in bots], seed, number)

    def duel(self, bot: str | OwnBot, rival: str | OwnBot | None, progress: Progress) -> Chances:
        from pushluck.dice.lab.duel import duel

        return duel(self.rules, bot, rival, progress)

    def coaching(self) -> Coaching:
        from pushluck.dice.coaching import COACHING

        return COACHING

    def measures(self) -> Measures:
        from pushluck.dice.lab.balance import MEASURES

        return MEASURES

    def encoding(self) -> Encoding:
        return encoding_of(self.rules)
