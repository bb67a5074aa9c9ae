"""The card solver, against an outside solver's figures, a linear program and the engine itself."""

from functools import cache
from threading import Event

import numpy as np
import pytest

import pushluck
from pushluck.cards.analysis import analysis_of
from pushluck.cards.bots import greedy
from pushluck.cards.duel import BEST_FOE, Duel
from pushluck.cards.results import bands, finish_values
from pushluck.cards.rounds import every_round, round_with
from pushluck.cards.rules import CardRules
from pushluck.cards.solver import solve_game
from pushluck.cards.state import CardState
from pushluck.game.analysis import no_progress
from pushluck.solving.plans import first_plan
from tests.solver.engine_walk import best_response, round_value
from tests.solver.games import SHORT_CARDS

PUBLISHED = analysis_of(CardRules())


def at_stake(rules, starter, rival, values):
    return finish_values(rules, np.array([starter]), np.array([rival]), values, values)[0]


def test_the_shipped_values_match_an_independent_solver():
    assert PUBLISHED.is_solved()
    assert PUBLISHED.values[0, 0] == pytest.approx(0.49713, abs=2e-5)
    assert PUBLISHED.values[99, 99] == pytest.approx(0.43931, abs=2e-5)


@pytest.mark.parametrize(
    ("target", "scores"), [(100, (0, 0)), (100, (31, 77)), (100, (95, 88)), (50, (12, 30))]
)
def test_the_shipped_values_are_what_the_solver_finds(target, scores):
    shipped = analysis_of(CardRules(target=target))
    assert shipped.is_solved()
    stakes = at_stake(shipped.rules, *scores, shipped.values)
    rounds = every_round(shipped.rules)
    found = sum(r.chance * next(r.solve_many([stakes], 1e-5, Event())).value for r in rounds)
    assert found == pytest.approx(shipped.values[scores], abs=(1e-4 + 1e-5) / 2)


@pytest.mark.parametrize(
    ("changes", "scores"),
    [
        ({"bust_at": 14}, (85, 93)),
        (
            {"bust_at": 13, "rider": "optional", "rider_scores": False, "starter": "winner"},
            (40, 60),
        ),
        (
            {"bust_at": 13, "tens": 2, "steal": "bonus", "starter": "loser", "double_at": 12},
            (92, 70),
        ),
    ],
    ids=str,
)
def test_a_small_round_matches_a_linear_program(changes, scores):
    rules, values = CardRules(**changes), PUBLISHED.values
    found = round_with(rules, 10).solve_one(at_stake(rules, *scores, values), 1e-4)
    exact = round_value(CardState(rules, scores), 10, values)
    assert found.value == pytest.approx(exact, abs=5e-5)


def test_nobody_gains_against_the_moves_that_the_bot_really_makes():
    """The certificate plans for every line and many scores at once, and the bot for one."""
    scores, values = (93, 91), PUBLISHED.values
    start, bot = CardState(PUBLISHED.rules, scores), cache(PUBLISHED.policy)
    best = [best_response(start, 10, values, seat, bot) for seat in (0, 1)]
    duel = Duel(start.rules, "perfect", BEST_FOE, values, 1e-4)
    duel.starting[:] = values
    starter, rival = np.array([(99, 99), scores, (80, 85)]).T
    certified = duel.play_round(round_with(start.rules, 10), starter, rival, Event())[1]
    assert [1 - best[1], best[0]] == pytest.approx(certified, abs=1e-6)
    assert 0 <= sum(best) - 1 <= 2e-4


def test_a_plan_for_one_line_is_bit_for_bit_the_plan_for_all():
    round_, values = round_with(PUBLISHED.rules, 5), PUBLISHED.values
    games = [at_stake(round_.rules, *scores, values) for scores in [(92, 90), (84, 97), (10, 20)]]
    strategies = [round_.solve_one(each, 1e-4).strategy for each in games]
    together, start = first_plan(strategies, 1), first_plan(strategies[:1], 1)
    lines, _ = together.next_lines()
    together, changed = together.next(lines), 0
    for line in lines:
        alone = start.next(np.array([line]))
        mine, all_of_mine = alone.sides[1], together.sides[1]
        moves = mine.in_tree[mine.opening_moves]
        assert np.array_equal(
            alone.policy[1][mine.opening_moves],
            together.policy[1][np.isin(all_of_mine.in_tree, moves), 0],
        )
        changed += abs(alone.policy[1][mine.opening_moves] - start.policy[1][moves]).max() > 0.1
    assert changed


def test_values_are_the_same_on_any_number_of_threads():
    rules = CardRules(target=30, bust_at=12, miss_points=20, bust_points=20, double_at=2)
    one, three = (solve_game(rules, 1e-3, threads, no_progress) for threads in (1, 3))
    assert np.array_equal(one, three)


def test_values_that_start_from_a_neighbour_are_those_of_each_round_solved_alone():
    rules = CardRules(target=24, bust_at=12, double_at=7)
    values, rounds = solve_game(rules, 1e-4, 2, no_progress), every_round(rules)
    for scores in [(0, 0), (1, 22), (13, 5), (23, 0), (22, 21)]:
        stakes = at_stake(rules, *scores, values)
        alone = sum(each.chance * each.solve_one(stakes, 1e-5).value for each in rounds)
        assert alone == pytest.approx(values[scores], abs=(1e-4 + 1e-5) / 2)


def test_the_certificate_holds_over_a_whole_game():
    first = pushluck.solve("cards", SHORT_CARDS).first
    worst = pushluck.exploit("cards", "perfect", SHORT_CARDS)
    # The solved value is itself right only to half the gap, so it may fall just below a bound.
    assert -5e-5 < first - worst.as_first < 0.001
    assert -5e-5 < 1 - first - worst.as_second < 0.001
    assert worst.as_first + worst.as_second < 1


def test_exploit_matches_a_best_response_found_in_the_engine():
    rules = CardRules(target=10, bust_at=12)
    duel = Duel(rules, "greedy", BEST_FOE, None, 1e-4)
    [[found, _]] = duel.play_round(round_with(rules, 10), np.array([9]), np.array([9]), Event())
    # On 9 to 9 any points win, so no later round is needed.
    foes = best_response(CardState(rules, (9, 9)), 10, None, 1, cache(greedy))
    assert found == pytest.approx(1 - foes, abs=1e-12)


@pytest.mark.parametrize("changes", [{}, {"miss_points": 1}, {"rider_scores": False, "target": 20}])
def test_a_round_depends_only_on_earlier_bands(changes):
    rules = CardRules(**changes)
    values = np.full((rules.target, rules.target), np.nan)
    for starter, rival in bands(rules):
        assert not np.isnan(finish_values(rules, starter, rival, values, values)).any()
        values[starter, rival] = 0.5
    assert not np.isnan(values).any()
