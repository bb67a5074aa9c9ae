"""A hint: each move's winning chance, and why the best one is best, from the mover's view alone."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pushluck.catalog import game_of
from pushluck.coach.grades import MISTAKE, chance_given_up, is_best_only_against_bot
from pushluck.game.analysis import Advice, Adviser
from pushluck.game.base import Game
from pushluck.game.coaching import INACCURACY, PERFECT, Coaching, Opponent
from pushluck.game.errors import BotError, IllegalMoveError
from pushluck.game.language import t
from pushluck.game.names import is_unnamed, label
from pushluck.game.notes import PEOPLE
from pushluck.game.protocols import View
from pushluck.game.seats import Names, Seat, other
from pushluck.game.words import one_of, quote, read_move


@dataclass(frozen=True, slots=True)
class NamedRule:
    game: str
    key: str
    sentence: str


@dataclass(frozen=True, slots=True)
class Hint:
    """`sentence` is the reason. `notes` are further sentences, for a player who wants more.

    `advice` is against perfect play, and `chances` against the opponent that the hint is for.
    `hit` is the chance that going for it now would hit, where that is a move. `caveat` is empty
    unless the best move works only on this bot. `rule` is the rule of thumb that it comes down to,
    if any.
    """

    advice: Advice
    sentence: str
    notes: tuple[str, ...]
    hit: float | None = None
    chances: dict[str, float] = field(default_factory=dict)
    caveat: str = ""
    rule: NamedRule | None = None

    def in_full(self) -> str:
        """For the terminal."""
        rule = f"Rule of thumb: {self.rule.sentence}" if self.rule else ""
        return " ".join(filter(None, [self.sentence, self.caveat, rule]))


@dataclass(frozen=True, slots=True)
class Choice:
    """A position with a move to make. `against` is the advice against a built-in bot, if any."""

    view: View
    opponent: Opponent
    advice: Advice
    against: Advice | None
    in_review: bool = False

    @property
    def shown(self) -> Advice:
        """A screen has one measure: the bot that is there, or else perfect play."""
        return self.against if self.against and not self.in_review else self.advice

    @property
    def coach(self) -> Coaching:
        return game_of(self.view.rules).coaching()

    def is_costly(self, move: str) -> bool:
        """Whether the tutor speaks up before this move."""
        measures = self.advice, self.against or self.advice
        return all(chance_given_up(advice, move) >= MISTAKE for advice in measures)

    def is_best_only_against_bot(self, move: str) -> bool:
        return is_best_only_against_bot(self.advice, self.against, move)

    def reason(self, played: str | None = None) -> str:
        """Why the best move beats the one `played`, or else the next best."""
        if self.in_review and played and self.is_best_only_against_bot(played):
            return self._only_against_bot(played)
        return self.coach.reason(self.view, self.shown, self._shown_opponent, played)

    def hint(self, played: str | None = None) -> Hint:
        best = self.shown.best
        return Hint(
            self.advice,
            self.reason(played),
            self.coach.notes(self.view, self.shown, self._shown_opponent),
            self.coach.hit(self.view, self.opponent.player),
            (self.against or self.advice).moves,
            self._only_against_bot(best) if self.is_best_only_against_bot(best) else "",
            self._rule(played),
        )

    def _rule(self, played: str | None) -> NamedRule | None:
        """The rule that gives the best move, if the one played, or else any other, is flagged."""
        game, advice = game_of(self.view.rules), self.shown
        others = [played] if played not in (None, advice.best) else self.view.legal
        matters = any(
            chance_given_up(advice, move) >= INACCURACY and not self.is_best_only_against_bot(move)
            for move in others
        )
        if not (game.thumb and matters and game == game.with_rules({})):
            return None
        key, move = game.thumb.ruling(self.view)
        [rule] = [rule for rule in game.thumb.rules if rule.key == key]
        return NamedRule(game.name, key, t(rule.sentence)) if move == advice.best else None

    @property
    def _shown_opponent(self) -> Opponent:
        return (
            self.opponent if self.shown is self.against else Opponent(self.opponent.name, PERFECT)
        )

    def _only_against_bot(self, move: str) -> str:
        name, bot = self.coach.move_name(move), self.opponent.name
        return t(
            '"{name}" is best against {bot}, but not against a perfect player.', name=name, bot=bot
        )


def choice_in(view: View, opponent: Opponent) -> Choice:
    game = game_of(view.rules)
    advice, adviser = game.analysis().advise(view), bot_adviser(game, opponent.player)
    return Choice(view, opponent, advice, adviser.advise(view) if adviser else None)


def bot_adviser(game: Game, player: str) -> Adviser | None:
    """None for `perfect`, and for those whose play is not known: people, and their own bots."""
    if (player := player.strip().lower()) in (*PEOPLE, PERFECT):
        return None
    try:
        game.bot(player)
    except BotError:
        return None
    return game.coaching().against(game.rules, player)


def adviser_against(game: Game, player: str) -> Adviser:
    return bot_adviser(game, player) or game.analysis()


def read_player(game: Game, typed: str) -> str:
    """A built-in bot's name or "human", as a caller typed it."""
    if (player := typed.strip().lower()) not in PEOPLE:
        game.bot(player)
    return player


def read_played(view: View, typed: str) -> str:
    """A legal move, in any spelling."""
    if (move := read_move(typed)) not in view.legal:
        raise IllegalMoveError(
            t(
                "{move} is not a move here. Try {choices}.",
                move=quote(move),
                choices=one_of(view.legal),
            )
        )
    return move


def ranked_moves(advice: Advice) -> list[str]:
    """The best move, then the others by their chances."""
    return sorted(advice.moves, key=lambda move: (move != advice.best, -advice.moves[move]))


def opponent_of(names: Names, players: Sequence[str], seat: Seat) -> Opponent:
    """The other player, who may be "You" on screen if they gave no name."""
    name, player = names[other(seat)], players[other(seat)]
    return Opponent(t("your opponent") if is_unnamed(name) else label(name), player)
