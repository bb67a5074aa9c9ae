"""Don't Tell Me The Odds as a Game."""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from pushluck.cards.board import board, event_json
from pushluck.cards.bots import find_bot
from pushluck.cards.challenges import challenges_in
from pushluck.cards.events import VERBS, read_event
from pushluck.cards.guide import guide
from pushluck.cards.position import FIELDS, CardPosition, card_position
from pushluck.cards.rules import CardRules
from pushluck.cards.state import CardState
from pushluck.cards.thumb import RULES_OF_THUMB
from pushluck.cards.tutorial import SCRIPT
from pushluck.cards.unseen import fill_unseen, with_hindsight
from pushluck.cards.view import CardView
from pushluck.game.balance import Measures
from pushluck.game.base import Game
from pushluck.game.coaching import Coaching
from pushluck.game.errors import PositionError
from pushluck.game.guide import Guide
from pushluck.game.language import t
from pushluck.game.numbers import plain
from pushluck.game.optional import Encoding, Judge
from pushluck.game.positions import PositionField
from pushluck.game.protocols import Policy
from pushluck.game.rules import PUBLISHED, QUICK, Preset
from pushluck.game.seats import Scores
from pushluck.game.thumb import RulesOfThumb
from pushluck.game.tutorial import Cue
from pushluck.game.words import one_of

if TYPE_CHECKING:
    from pushluck.cards.analysis import CardAnalysis


@dataclass(frozen=True, slots=True)
class CardGame(Game[CardRules, CardState, CardView]):
    name: ClassVar[str] = "cards"
    title: ClassVar[str] = "Don't Tell Me The Odds"
    author: ClassVar[str] = "Collin Krueger"
    url: ClassVar[str] = "https://collinkrueger.com/dont-tell-me-the-odds.html"
    presets: ClassVar[tuple[Preset, ...]] = (PUBLISHED, QUICK)
    verbs: ClassVar[Mapping[str, str]] = VERBS
    position_fields: ClassVar[tuple[PositionField, ...]] = FIELDS
    thumb: ClassVar[RulesOfThumb | None] = RULES_OF_THUMB
    has_hands: ClassVar[bool] = True
    is_solved_by_round: ClassVar[bool] = True
    usual_games: ClassVar[int] = 500
    usual_tournament_games: ClassVar[int] = 2400

    rules: CardRules = field(default_factory=CardRules)

    read_event = staticmethod(read_event)
    board = staticmethod(board)
    event_json = staticmethod(event_json)
    challenges_in = staticmethod(challenges_in)
    fill_unseen = staticmethod(fill_unseen)
    with_hindsight = staticmethod(with_hindsight)

    def with_rules(self, settings: Mapping[str, object]) -> "CardGame":
        return CardGame(CardRules.read(plain(settings)))

    def with_rules_file(self, path: Path) -> "CardGame":
        from pushluck.cards.rules_file import read_rules_file

        return CardGame(read_rules_file(self.rules, path))

    def start(self, scores: Scores = (0, 0)) -> CardState:
        self.rules.check_head_start(scores := plain(scores))
        return CardState(self.rules, (scores[0], scores[1]))

    def position(self, mine: int, theirs: int, **details: Any) -> CardView:
        if others := [name for name in details if name not in CardPosition.__annotations__]:
            raise PositionError(
                t("A card position has no {choices}. Give hand and table.", choices=one_of(others))
            )
        if "table" not in details:
            raise PositionError(t("Give the table: the up-card, then the cards played."))
        return card_position(self.rules, mine, theirs, details.pop("hand", ()), **details)

    def position_numbers(self, view: CardView) -> CardPosition:
        return {"hand": view.hand, "table": view.table, "rider": view.phase == "rider"}

    def guide(self) -> Guide:
        return guide(self.rules)

    def tutorial(self) -> Sequence[Cue]:
        return SCRIPT

    def hand(self, view: CardView) -> tuple[int, ...]:
        return view.hand

    def has_unseen(self, view: CardView) -> bool:
        return view.unseen > 0

    def bot(self, name: str) -> Policy:
        name = name.strip().lower()
        if name == "perfect":
            return lambda view: self.analysis().policy(view)
        return find_bot(name)

    def analysis(self) -> "CardAnalysis":
        from pushluck.cards.analysis import analysis_of

        return analysis_of(self.rules)

    def quick_bot(self, name: str) -> Policy:
        """All but `perfect` heed the scores little and the table's order not at all."""
        policy, answers = self.bot(name), {}

        def remembered(view: CardView) -> Mapping[str, float]:
            scores = view.rules.scores_for_bots(view.mine, view.theirs)
            case = (scores, view.phase, view.hand, *sorted(view.table))
            if case not in answers:
                answers[case] = policy(view)
            return answers[case]

        return policy if name == "perfect" else remembered

    def solve_rounds(
        self, dealt: Sequence[CardState], threads: int
    ) -> Generator[tuple[Policy, Judge, list[int]], None, None]:
        from pushluck.cards.lab.simulation import solve_rounds

        return solve_rounds(self.analysis(), dealt, threads)

    def coaching(self) -> Coaching:
        from pushluck.cards.coaching import COACHING

        return COACHING

    def measures(self) -> Measures:
        from pushluck.cards.lab.balance import MEASURES

        return MEASURES

    def encoding(self) -> Encoding:
        from pushluck.cards.lab.encoding import ENCODING

        return ENCODING
