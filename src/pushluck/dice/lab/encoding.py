"""The dice game in numbers."""

from pushluck.dice.rules import DiceRules
from pushluck.dice.state import DiceState
from pushluck.game.optional import MOST_POINTS, Draw, Encoding


def encoding_of(rules: DiceRules) -> Encoding:
    state = DiceState(rules, scrap=1)
    draws = {
        move: {n: Draw(str(event), p, event) for n, (event, p) in enumerate(state.chances(move))}
        for move in state.legal
    }
    return Encoding(
        actions=state.legal,
        features=lambda view: [(view.scrap, MOST_POINTS), (view.rolls, MOST_POINTS)],
        draws=lambda state, move, drawn: draws[move],
        most_draws=rules.odds.rolls,
        has_secrets=False,
    )
