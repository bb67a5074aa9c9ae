"""Every number that the lesson and its answer key show, as JSON."""

from fractions import Fraction
from functools import cache, lru_cache
from typing import TypedDict

from pushluck.cards.board import StakesJson, stakes_json
from pushluck.cards.game import CardGame
from pushluck.cards.position import card_position
from pushluck.cards.rules import DIE_SIDES, RANKS
from pushluck.cards.scoring import Stakes, stakes
from pushluck.dice.game import DiceGame
from pushluck.dice.rules import DiceRules
from pushluck.game.seats import SEATS, Seat
from pushluck.lesson import trials

LONGEST_RUN = 10
HIGHEST_SCRAP = 80
GO_TOTALS = range(5, 15)

# The question of the game's article: stop with 70 on the scrap?
BIG_SCRAP = 70
OPPONENTS = (0, 80)

# A first move at 0 to 0 at which perfect play is close to tossing a coin.
MIXING_HAND, MIXING_UP = (1, 3, 4), 4

_DICE, _CARDS = DiceGame(), CardGame()
# Figures wait for this game to be solved. The card game's values are shipped.
SOLVED_GAME = _DICE


class Ratio(TypedDict):
    top: int
    bottom: int
    value: float


class RollOutcome(TypedDict):
    faces: tuple[int, ...]
    sum: int
    bust: bool


class Balance(TypedDict):
    scrap: int
    risk: int
    gain: int


class AverageTurn(TypedDict):
    stop: int
    average: float


class GoFigures(StakesJson):
    hits: int
    gain: float


class Figures(TypedDict):
    outcomes: list[RollOutcome]
    busts: int
    bust_chance: Ratio
    largest_roll: int
    mean_safe_roll: float
    break_even: float
    survival: list[Ratio]
    balance: list[Balance]
    turns: list[AverageTurn]
    best_stop: int
    die_sides: int
    double_at: int
    goes: list[GoFigures]
    trials: dict[str, int]


class RollOrStop(TypedDict):
    theirs: int
    scrap: int
    roll: float
    stop: float


class OpponentFigures(TypedDict):
    choices: list[RollOrStop]
    perfect_first: float
    twin: str
    twin_first: float


class MixedCard(TypedDict):
    card: int
    share: float
    chance: float


class MixingFigures(TypedDict):
    up: int
    cards: list[MixedCard]
    mixing: float
    predictable: float


class MapStretch(TypedDict):
    move: str
    low: int
    high: int | None


class StrategyMap(TypedDict):
    seat: Seat
    theirs: int
    highest: list[int]
    stretches: list[list[MapStretch]]


class GoCell(TypedDict):
    total: int
    biggest: int
    share: float


class GoMap(TypedDict):
    cells: list[GoCell]


@cache
def plain_figures() -> Figures:
    """All that needs no solver."""
    rules, odds = _DICE.rules, _DICE.rules.odds
    averages = {stop: _average_turn(rules, stop) for stop in range(1, HIGHEST_SCRAP + 1)}
    # What one more roll gains, added up over all its outcomes.
    gain = sum(points * ways for points, ways in odds.sums.items())
    rolls, scraps = rules.every_roll(), range(HIGHEST_SCRAP + 1)
    return {
        "outcomes": [{"faces": f, "sum": sum(f), "bust": rules.is_bust(f)} for f in rolls],
        "busts": odds.busts,
        "bust_chance": _fraction(odds.bust_chance),
        "largest_roll": max(odds.sums),
        "mean_safe_roll": float(odds.mean_safe_roll),
        "break_even": float(odds.break_even),
        "survival": [_fraction((1 - odds.bust_chance) ** run) for run in range(LONGEST_RUN + 1)],
        "balance": [{"scrap": scrap, "risk": odds.busts * scrap, "gain": gain} for scrap in scraps],
        "turns": [{"stop": stop, "average": float(mean)} for stop, mean in averages.items()],
        "best_stop": max(averages, key=averages.__getitem__),
        "die_sides": DIE_SIDES,
        "double_at": _CARDS.rules.double_at,
        "goes": [_go(stakes(_CARDS.rules, total, rider)) for rider in RANKS for total in GO_TOTALS],
        "trials": {**trials.LIMITS, "strategies": trials.MOST_STRATEGIES},
    }


@cache
def opponent_figures() -> OpponentFigures:
    """The first player on 0 with a big scrap, and what going first is worth."""
    analysis = _DICE.analysis()
    choices: list[RollOrStop] = []
    for theirs in OPPONENTS:
        roll, stop = analysis.turns.roll_and_stop(0, 0, theirs, BIG_SCRAP)
        choices.append({"theirs": theirs, "scrap": BIG_SCRAP, "roll": roll, "stop": stop})
    twin = f"hold:{plain_figures()['best_stop']}"
    return {
        "choices": choices,
        "perfect_first": analysis.solve().first,
        "twin": twin,
        "twin_first": analysis.compare(twin, twin).as_first,
    }


@cache
def mixing_figures() -> MixingFigures:
    # Imported here because it loads Numba, which the plain figures do without.
    from pushluck.lesson.predictable import chance_when_known, favourites_only

    analysis = _CARDS.analysis()
    view = card_position(_CARDS.rules, 0, 0, MIXING_HAND, [MIXING_UP])
    advice, solved = analysis.advise(view), analysis.solved_round(view)
    return {
        "up": MIXING_UP,
        "cards": [
            {"card": card, "share": advice.mix[move], "chance": advice.moves[move]}
            for card, move in zip(MIXING_HAND, view.legal, strict=True)
        ],
        "mixing": chance_when_known(solved, solved.strategy.policy[0]),
        "predictable": chance_when_known(solved, favourites_only(solved)),
    }


@lru_cache(maxsize=256)
def map_figures(seat: Seat, theirs: int) -> StrategyMap:
    from pushluck.dice.strategy_map import highest_opponent, strategy_map

    analysis = _DICE.analysis()
    return {
        "seat": seat,
        "theirs": theirs,
        "highest": [highest_opponent(analysis, each) for each in SEATS],
        "stretches": [
            [{"move": each.move, "low": each.low, "high": each.high} for each in stretches]
            for stretches in strategy_map(analysis, seat, theirs)
        ],
    }


def go_map_figures() -> GoMap:
    from pushluck.cards.go_map import go_shares

    shares = go_shares(CardGame().analysis())
    return {
        "cells": [
            {"total": total, "biggest": biggest, "share": round(float(share), 3)}
            for (total, biggest), share in shares.items()
        ]
    }


def _average_turn(rules: DiceRules, threshold: int) -> Fraction:
    """The points of an average turn that stops on `threshold` or more."""
    odds = rules.odds
    worth: dict[int, Fraction] = {}
    for scrap in reversed(range(threshold)):
        landings = ((scrap + points, ways) for points, ways in odds.sums.items())
        total = sum(ways * worth.get(landing, Fraction(landing)) for landing, ways in landings)
        worth[scrap] = Fraction(total, odds.rolls)
    return worth[0]


def _fraction(fraction: Fraction) -> Ratio:
    return {"top": fraction.numerator, "bottom": fraction.denominator, "value": float(fraction)}


def _go(at_stake: Stakes) -> GoFigures:
    """`gain` is the points that a go wins, less those that it gives away, on average."""
    hits = round(at_stake.chance * DIE_SIDES)
    gain = (hits * at_stake.pays - (DIE_SIDES - hits) * at_stake.miss_points) / DIE_SIDES
    return {**stakes_json(at_stake), "hits": hits, "gain": gain}
