"""Today's five: positions that follow from the game and the date alone, from easy to hard."""

from datetime import date
from itertools import islice

from pushluck.coach.practice import bots_choices
from pushluck.coach.stable_random import StableRandom
from pushluck.game.base import Game
from pushluck.game.protocols import View

# By how much winning chance the best move beats the next best. The closer, the harder.
MARGINS = ((0.05, 1.0), (0.035, 0.05), (0.025, 0.035), (0.017, 0.025), (0.01, 0.017))
# So many come first where a rule of thumb is right.
_PLAIN = 2
_TRIES_A_GAME = 4
# About one card round's worth. A rare kind of answer would cost many solves to insist on.
_TRIES_A_PLACE = 180


def daily_position(game: Game, day: date, number: int) -> View:
    """`number` counts from 1. Each is found by itself, so the first need not wait for the rest."""
    stream = StableRandom(f"{game.name}/{day.isoformat()}/{number}")
    least, most = MARGINS[number - 1]
    variations = game.coaching().variations
    # The other bots may break a tie by a rounding error, and those differ between Pythons.
    views = (
        view
        for choices in bots_choices(game, ["random"], stream)
        for like in stream.sample(choices, min(_TRIES_A_GAME, len(choices)))
        for view in variations(like, stream, number <= _PLAIN)
    )
    while True:
        # The answer's place among the moves is drawn first, so that no place is a good guess.
        place = stream.random()
        for view in islice(views, _TRIES_A_PLACE):
            advice = game.analysis().advise(view)
            *_, second, best = sorted(advice.moves.values())
            is_in_place = advice.best == view.legal[int(place * len(view.legal))]
            if is_in_place and least <= best - second < most:
                return view
