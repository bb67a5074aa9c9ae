"""Positions worth practising, drawn from games between bots that err as people do."""

from collections.abc import Iterator, Sequence
from random import Random

from pushluck.game.base import Game
from pushluck.game.bots import choose
from pushluck.game.errors import PositionError
from pushluck.game.language import t
from pushluck.game.protocols import DEAL, View
from pushluck.game.record import Record

_MOST_GAMES = 200


def practice_position(game: Game, stream: Random) -> View:
    coach = game.coaching()
    games = bots_choices(game, coach.practice_players, stream)
    return next(view for choices in games for view in coach.puzzles(choices, stream))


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
