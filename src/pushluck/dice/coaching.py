"""The coach for dice: the names of events, people's habits, and positions worth practising."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from math import ceil
from random import Random

from pushluck.dice.against import against
from pushluck.dice.analysis import analysis_of
from pushluck.dice.bots import read_plan
from pushluck.dice.events import Roll
from pushluck.dice.position import dice_position
from pushluck.dice.reasons import notes, reason
from pushluck.dice.state import DiceState, DiceView
from pushluck.game.coaching import Choices, Coaching, Cost
from pushluck.game.errors import PositionError
from pushluck.game.language import marked, t
from pushluck.game.protocols import Event, Policy, Step

_MOVES = {"roll": marked("Roll"), "stop": marked("Stop"), "resign": marked("Resign")}
HABITS = {
    "stop-behind": marked("You stop too early when behind."),
    "stop-ahead": marked("You stop too early when level or ahead."),
    "roll-behind": marked("You roll too long when behind."),
    "roll-ahead": marked("You roll too long when level or ahead."),
}
_TIPS = {
    "stop-behind": marked("When you are behind, dare one more roll."),
    "stop-ahead": marked("Roll a little longer before you bank."),
    "roll-behind": marked("Even when you are behind, bank a big scrap."),
    "roll-ahead": marked("When you are level or ahead, bank a little sooner."),
}
# What the wrong move gives up: enough to matter, and not so much that anyone would see it.
_LEAST_LOSS, _MOST_LOSS = 0.01, 0.06


def move_name(move: str) -> str:
    return t(_MOVES[move])


def event_name(event: Event) -> str:
    if isinstance(event, Roll):
        return t("Roll {faces}", faces=event.faces_in_words())
    return move_name(event.move)


def step_name(step: Step[DiceState]) -> str:
    if step.event.move == "stop":
        return t("Stop on {scrap}", scrap=step.before.scrap)
    return event_name(step.event)


def habit(view: DiceView, move: str, best: str) -> str:
    return f"{move}-{'behind' if view.mine < view.theirs else 'ahead'}"


def tip(view: DiceView, move: str, best: str) -> str:
    if view.stopping_wins:
        return t("When stopping wins the game, stop.")
    if view.to_beat is not None and best == "roll":
        return t("On your last turn, roll until you are ahead.")
    if view.mine + view.scrap >= view.rules.target and best == "roll":
        return t("They still get a last turn, so build a bigger lead before you stop.")
    if view.scrap < view.rules.odds.break_even and best == "stop":
        return t("When banking makes you likely to win, a smaller scrap is enough.")
    return t(_TIPS[habit(view, move, best)])


def puzzles(choices: list[DiceView], stream: Random) -> Iterator[DiceView]:
    """The scores of one of a game's turns, with a scrap for which either answer is as likely.

    So the scores cannot give the answer away.
    """
    turns = list({(view.seat, view.scores): view for view in choices}.values())
    if not turns:
        return
    # Every game has early turns, and few late ones allow both answers, so the late count for more.
    [turn] = stream.choices(turns, [turn.rules.target / 10 + max(turn.scores) for turn in turns])
    analysis = analysis_of(turn.rules)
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


def variations(turn: DiceView, stream: Random, is_plain: bool) -> Iterator[DiceView]:
    """These scores with some other scraps, short of a sure win."""
    views = [v for v in _with_every_scrap(turn) if not v.stopping_wins and v.to_beat is None]
    rule_of_thumb, analysis = read_plan("hard", turn.rules), analysis_of(turn.rules)
    for view in stream.sample(views, len(views) // 3):
        if not is_plain or analysis.advise(view).best in rule_of_thumb(view):
            yield view


def bots_cost(choices: Choices, bot: Policy, cost: Cost) -> float:
    """The bot plays each turn on the player's rolls. Any further rolls are averaged over."""

    @cache
    def after_a_roll(view: DiceView) -> float:
        total, odds = 0.0, view.rules.odds
        for added, ways in odds.sums.items():
            then = replace(view, scrap=view.scrap + added)
            [move] = bot(then)
            total += (
                ways / odds.rolls * (cost(then, move) + (move == "roll" and after_a_roll(then)))
            )
        return total

    total, has_stopped = 0.0, False
    for view, played in choices:
        if has_stopped and view.rolls > 1:
            continue
        [move] = bot(view)
        total, has_stopped = total + cost(view, move), move == "stop"
        # Chasing a finished score, which may be far off, no bot goes wrong.
        if played == "stop" and not has_stopped and view.to_beat is None:
            total += after_a_roll(view)
    return total


def odds(step: Step[DiceState]) -> tuple[float, bool] | None:
    """Of a double."""
    rules = step.before.rules
    if rules.bust == "doubles" and isinstance(step.event, Roll):
        return float(rules.odds.bust_chance), rules.is_bust(step.event.faces)
    return None


def _with_every_scrap(turn: DiceView) -> Iterator[DiceView]:
    """From where a timid player thinks of stopping, to well past the target."""
    rules = turn.rules
    even = ceil(rules.odds.break_even)
    for scrap in range(max(1, even // 3), rules.target - turn.mine + even):
        try:
            yield dice_position(rules, turn.seat, turn.mine, turn.theirs, scrap)
        except PositionError:
            continue  # No run of rolls adds up to this scrap.


COACHING = Coaching(
    move_name=move_name,
    event_name=event_name,
    step_name=step_name,
    position_words=lambda view: f"scrap {view.scrap}",
    position_phrases=lambda view: [[t("scrap") + " ", view.scrap]],
    reason=reason,
    notes=notes,
    against=against,
    habits=HABITS,
    habit=habit,
    tip=tip,
    puzzles=puzzles,
    bots_cost=bots_cost,
    odds=odds,
    variations=variations,
)
