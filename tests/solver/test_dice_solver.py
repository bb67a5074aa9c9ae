"""The dice solver, against published values and against brute force on the engine itself."""

from dataclasses import replace

import numpy as np
import pytest
from scipy import sparse

import pushluck
from pushluck.catalog import find_game
from pushluck.dice import solver
from pushluck.dice.rules import DiceRules

PIG = {"dice": 1, "bust": "ones", "finish": "immediate"}
SMALL_GAMES = [
    {"target": 9, "sides": 3},
    {"target": 8, "sides": 3, "tie": "draw"},
    {"target": 7, "sides": 3, "finish": "immediate"},
    {"target": 5, "sides": 3, "dice": 1, "bust": "ones"},
    {"target": 13, "sides": 3, "dice": 3},
]


def test_pig_matches_neller_and_presser():
    assert pushluck.solve("dice", PIG).first == pytest.approx(0.5306, abs=5e-5)
    hold_20 = pushluck.exploit("dice", "hold:20", PIG)
    assert (hold_20.as_first, hold_20.as_second) == pytest.approx((0.4776, 0.4126), abs=5e-5)
    piglet = pushluck.solve("dice", {**PIG, "sides": 2, "target": 4})
    assert piglet.first == pytest.approx(4 / 7, abs=1e-12)


def test_going_second_is_the_advantage():
    assert pushluck.solve("dice").first == pytest.approx(0.443010901, abs=1e-9)


def brute_force(game, first, second):
    """The first player's chance in every state, by value iteration. A bot of None plays best."""
    target, cut_off = game.rules.target, 80 if first == "random" else 40
    bots = [name and game.bot(name) for name in (first, second)]

    def simplified(state):
        """Drops what cannot matter, so that the states are few."""
        level = max(0, min(state.scores) - target)
        scores = (state.scores[0] - level, state.scores[1] - level)
        winning = max(scores[0], target) - scores[1] + 1
        scrap = min(state.scrap, winning) if state.turn else state.scrap
        rolls = min(state.rolls, 3) if "rolls" in str((first, second)[state.turn]) else 0
        return replace(state, scores=scores, scrap=scrap, rolls=rolls)

    states, number, options = [game.start()], {game.start(): 0}, []
    for state in states:
        moves = {}
        for move in ("stop",) if state.mover == 0 and state.scrap > cut_off else state.legal:
            moves[move] = []
            for event, chance in state.chances(move):
                after = simplified(state.after(event))
                if number.setdefault(after, len(states)) == len(states):
                    states.append(after)
                moves[move].append((number[after], chance))
        bot = bots[state.turn]
        options.append((moves, bot(state.view(state.turn)) if bot and len(moves) > 1 else None))
    return states, settle(states, options)


def settle(states, options):

    def matrix(index):
        entries = [
            (row, after, chance)
            for row, (moves, _) in enumerate(options)
            if moves
            for after, chance in list(moves.values())[index]
        ]
        rows, columns, chances = zip(*entries, strict=True)
        return sparse.csr_array((chances, (rows, columns)), shape=(len(states),) * 2)

    rolling, stopping = matrix(0), matrix(-1)
    ended = np.array([state.outcome.worth(0) if state.outcome else 0.0 for state in states])
    firsts_turn = np.array([state.turn == 0 for state in states])
    rolls = np.array([mix.get("roll", 0.0) if mix else np.nan for _, mix in options])
    values = ended
    for _ in range(900):
        roll, stop = rolling @ values, stopping @ values
        best = np.where(firsts_turn, np.maximum(roll, stop), np.minimum(roll, stop))
        values = ended + np.where(np.isnan(rolls), best, rolls * roll + (1 - rolls) * stop)
    return values


@pytest.mark.parametrize("rules", SMALL_GAMES, ids=str)
def test_every_position_matches_brute_force(rules):
    game = find_game("dice", rules)
    states, values = brute_force(game, None, None)
    for state, value in zip(states, values, strict=True):
        if not state.outcome and state.scrap < 20:
            assert game.analysis().chance(state.view(0)) == pytest.approx(value, abs=1e-9), state


@pytest.mark.parametrize(
    ("rules", "first", "second"),
    [
        (SMALL_GAMES[3], "random", "hold:4+rolls:3+behind:2"),
        (SMALL_GAMES[0], "rolls:2+behind:1", "random"),
        (SMALL_GAMES[1], "perfect", "rolls:1"),
        (SMALL_GAMES[2], "random", "perfect"),
        (SMALL_GAMES[3], "hold:3", "perfect"),
        (SMALL_GAMES[0], "thumb", "perfect"),
        (SMALL_GAMES[3], None, "thumb"),
        (SMALL_GAMES[3], "rolls:3", None),
        (SMALL_GAMES[4], None, "random"),
    ],
    ids=str,
)
def test_duels_match_brute_force(rules, first, second):
    _, values = brute_force(find_game("dice", rules), first, second)
    if first and second:
        found = pushluck.compare("dice", first, second, rules).as_first
    elif first:
        found = pushluck.exploit("dice", first, rules).as_first
    else:
        found = 1 - pushluck.exploit("dice", second, rules).as_second
    assert found == pytest.approx(values[0], abs=1e-9)


@pytest.mark.parametrize(
    "rules",
    [{}, {"sides": 20, "target": 40}, {"dice": 3, "sides": 2, "bust": "ones", "target": 30}],
    ids=str,
)
def test_doubling_the_cut_off_changes_nothing(rules):
    dice = solver.kernel_rules(find_game("dice", rules).rules)
    doubled = dice._replace(margin=2 * dice.margin)
    assert solver.play_out(doubled) == pytest.approx(solver.play_out(dice), abs=1e-12)


def best(seat, mine, theirs, scrap):
    view = pushluck.position("dice", seat=seat, mine=mine, theirs=theirs, scrap=scrap)
    return pushluck.advise(view).best


def test_the_best_policy_is_not_one_threshold():
    moves = [best("first", 0, 50, scrap) for scrap in (45, 55, 75, 85)]
    assert moves == ["roll", "stop", "stop", "roll"]


def test_seventy_is_enough_only_when_level():
    assert (best("first", 0, 0, 70), best("first", 0, 80, 70)) == ("stop", "roll")


def test_a_hopeless_chase_still_rolls_and_a_huge_scrap_stops():
    assert best("second", 0, 999_999_999, 7) == "roll"
    assert best("first", 0, 0, 999_999_999) == "stop"


def test_a_last_turn_worked_by_hand():
    # Three behind: only 1-2 and 2-1 of the 30 safe rolls fail to get ahead, and they draw level.
    view = pushluck.position("dice", seat="second", mine=90, theirs=100, scrap=7)
    assert pushluck.advise(view).moves == pytest.approx(
        {"roll": 28 / 36 + 2 / 36 * 5 / 6, "stop": 0}
    )


def test_perfect_cannot_be_exploited():
    first, chances = pushluck.solve("dice").first, pushluck.exploit("dice", "perfect")
    assert (chances.as_first, chances.as_second) == pytest.approx((first, 1 - first), abs=1e-12)


@pytest.mark.parametrize(("level", "wins"), [("easy", 0.25), ("medium", 0.38), ("hard", 0.46)])
def test_each_level_is_as_strong_as_promised(level, wins):
    assert pushluck.compare("dice", level, "perfect").overall == pytest.approx(wins, abs=0.01)


@pytest.mark.parametrize("hold", [40, 70, 100])
@pytest.mark.parametrize("dice", [1, 3])
def test_two_players_who_hardly_ever_bank_share_the_game(hold, dice):
    """Who banks first is a fair coin, to within the chance of banking, which is under 1e-6."""
    rules = {"dice": dice, "sides": 2, "bust": "ones"}
    chances = pushluck.compare("dice", f"hold:{hold}", f"hold:{hold}", rules)
    assert (chances.as_first, chances.as_second) == pytest.approx((0.5, 0.5), abs=0.01)


def test_a_race_between_two_rare_events_worked_by_hand():
    """Each wins by its first stop: 50 safe rolls in a row, or 49 from a head start of one roll."""
    rules = {"dice": 1, "sides": 2, "bust": "ones", "finish": "immediate", "target": 100}
    dice = solver.kernel_rules(DiceRules(**rules))
    bold = solver.player_named("hold:100", DiceRules(**rules))
    turns = solver.unpack(solver.play_out(dice, (bold, bold)), 100).turns
    assert turns[0, 2, 0] == pytest.approx(2 / 3, abs=1e-12)
