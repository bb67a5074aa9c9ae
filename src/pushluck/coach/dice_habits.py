"""How people go wrong at dice: their habits, and the positions worth practising."""

from collections.abc import Iterator
from math import ceil
from random import Random

from pushluck.dice.game import DiceGame
from pushluck.dice.position import dice_position
from pushluck.dice.state import DiceView
from pushluck.game.errors import PositionError

HABITS = {
    "stop-behind": "You stop too early when behind.",
    "stop-ahead": "You stop too early when level or ahead.",
    "roll-behind": "You roll too long when behind.",
    "roll-ahead": "You roll too long when level or ahead.",
}
PRACTICE_PLAYERS = ("easy", "medium", "hard")
# What the wrong move gives up: enough to matter, and not so much that anyone would see it.
_LEAST_LOSS, _MOST_LOSS = 0.01, 0.06


def habit(view: DiceView, move: str, best: str) -> str:
    return f"{move}-{'behind' if view.mine < view.theirs else 'ahead'}"


def puzzles(choices: list[DiceView], stream: Random) -> Iterator[DiceView]:
    """The scores of one of a game's turns, with a scrap for which either answer is as likely.

    So the scores cannot give the answer away.
    """
    turns = list({(view.seat, view.scores): view for view in choices}.values())
    if not turns:
        return
    # Every game has early turns, and few late ones allow both answers, so the late count for more.
    [turn] = stream.choices(turns, [turn.rules.target / 10 + max(turn.scores) for turn in turns])
    analysis = DiceGame(turn.rules).analysis()
    by_answer: dict[str, list[DiceView]] = {"roll": [], "stop": []}
    for view in _with_every_scrap(turn):
        advice = analysis.advise(view)
        loss = abs(advice.moves["roll"] - advice.moves["stop"])
        if _LEAST_LOSS <= loss <= _MOST_LOSS and not view.stopping_wins and view.to_beat is None:
            by_answer[advice.best].append(view)
    if all(by_answer.values()):
        answer = stream.choice(turn.legal)
        # People expect to roll on a small scrap and stop on a large one, so favour the reverse.
        power = 3 if answer == "roll" else -3
        yield from stream.choices(by_answer[answer], [v.scrap**power for v in by_answer[answer]])


def _with_every_scrap(turn: DiceView) -> Iterator[DiceView]:
    """From where a timid player thinks of stopping, to well past the target."""
    rules = turn.rules
    even = ceil(rules.odds.break_even)
    for scrap in range(max(1, even // 3), rules.target - turn.mine + even):
        try:
            yield dice_position(rules, turn.seat, turn.mine, turn.theirs, scrap)
        except PositionError:
            continue  # No run of rolls adds up to this scrap.
