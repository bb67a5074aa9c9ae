"""Positions worth practising, drawn from games between bots that err as people do."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations
from random import Random

from pushluck.coach.grades import chance_given_up
from pushluck.game.base import Game
from pushluck.game.bots import choose
from pushluck.game.coaching import INACCURACY
from pushluck.game.errors import PositionError
from pushluck.game.language import t
from pushluck.game.protocols import DEAL, View
from pushluck.game.record import Record
from pushluck.game.thumb import THUMB
from pushluck.game.words import one_of, quote

_MOST_GAMES = 2000
_WORTH_TESTING = 0.01


def practice_position(game: Game, stream: Random, habit: str | None = None) -> View:
    """With a `habit`, one in which a move of that kind is a mistake."""
    coach = game.coaching()
    games = bots_choices(game, coach.practice_players, stream)
    if habit is None:
        kind = coach.kind(stream.choice(next(choices for choices in games if choices)))
        alike = ([view for view in choices if coach.kind(view) == kind] for choices in games)
        return next(view for choices in alike for view in coach.puzzles(choices, stream))
    _check_known(habit, coach.habits)

    def is_habit(view: View, move: str, best: str) -> bool:
        return coach.habit is not None and coach.habit(view, move, best) == habit

    def may_test(view: View) -> bool:
        pairs = permutations(view.legal, 2)
        return coach.may_show(view, habit) and any(is_habit(view, *pair) for pair in pairs)

    def tests(view: View) -> bool:
        advice = game.analysis().advise(view)
        poor = [move for move in view.legal if chance_given_up(advice, move) >= _WORTH_TESTING]
        return any(is_habit(view, move, advice.best) for move in poor)

    found = (coach.puzzles(list(filter(may_test, choices)), stream) for choices in games)
    return next(view for views in found for view in views if tests(view))


def lesson_position(game: Game, stream: Random, key: str, is_near_miss: bool) -> View:
    """One for this rule's lesson, in which the rules of thumb give clearly the best move."""
    thumb = game.thumb
    rules = {rule.key: rule for rule in thumb.rules} if thumb else {}
    _check_known(key, rules)
    assert thumb
    is_wanted = rules[key].nearly if is_near_miss else rules[key].shows

    def is_clear(view: View) -> bool:
        advice, move = game.analysis().advise(view), thumb.ruling(view).move
        others = (other for other in view.legal if other != move)
        return all(chance_given_up(advice, other) >= INACCURACY for other in others)

    games = bots_choices(game, [THUMB, THUMB, "medium"], stream)
    found = ([view for view in each if is_wanted(view, thumb.ruling(view))] for each in games)
    return next(filter(is_clear, (stream.choice(views) for views in found if views)))


def _check_known(key: str, keys: Iterable[str]) -> None:
    if key not in keys:
        raise PositionError(
            t("This game has no {name}. Try {choices}.", name=quote(key), choices=one_of(keys))
        )


def bots_choices(game: Game, players: Sequence[str], stream: Random) -> Iterator[list[View]]:
    """The real choices in one game after another, each between two of these bots."""
    for _ in range(_MOST_GAMES):
        state, choices = Record(game).start, []
        bots = [game.bot(name) for name in stream.choices(players, k=2)]
        while not state.outcome:
            move = DEAL
            if state.mover is not None:
                view = state.view(state.mover)
                move = choose(bots[state.mover], view, stream)
                if len(view.legal) > 1:
                    choices.append(view)
            state = state.after(state.sample(move, stream))
        yield choices
    raise PositionError(t("Under these rules hardly any position is misplayed."))
