"""The NumPy back end against the compiled one, and compiling when the cache fails."""

import json
import os
import subprocess
import sys

import numpy as np
import pytest

import pushluck
from pushluck.cards.analysis import analysis_of
from pushluck.cards.results import finish_values
from pushluck.cards.rounds import round_with
from pushluck.cards.rules import CardRules
from pushluck.catalog import GAMES
from pushluck.dice import solver
from pushluck.dice.rules import DiceRules
from pushluck.solving import cfr, numpy_passes, passes
from pushluck.solving.plans import played_reach
from pushluck.solving.values import Game, find_values

PASSES = [name for name in vars(passes) if hasattr(getattr(passes, name), "py_func")]


def python(code, **environment):
    done = subprocess.run(
        [sys.executable, "-W", "error", "-c", code],
        capture_output=True,
        text=True,
        env=os.environ | environment,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("scores", [[(93, 91)], [(20, 35), (99, 96)]], ids=str)
def test_card_strategies_are_the_compiled_ones_bit_for_bit(scores, monkeypatch):
    round_, values = round_with(CardRules(bust_at=17), 10), analysis_of(CardRules()).values
    at_stake = finish_values(round_.rules, *np.array(scores).T, values, values)

    def played():
        strategies = [round_.solve_one(each, 1e-4).strategy for each in at_stake]
        [(_, value, _)] = find_values(round_.solver, round_.mixes, [Game(at_stake[0])], 1e-3, bool)
        reach = [np.ravel(played_reach(strategies, player)) for player in (0, 1)]
        return np.hstack([value, *reach])

    compiled = played()
    assert len(PASSES) == 8
    for name in PASSES:
        monkeypatch.setattr(passes, name, getattr(numpy_passes, name))
    for module in (cfr, pushluck.solving.values):
        monkeypatch.setattr(module, "_iterate", module._iterate.py_func)
    assert np.array_equal(played(), compiled)


@pytest.mark.parametrize(
    "changes",
    [
        {"target": 40},
        {"target": 25, "dice": 1, "bust": "ones", "finish": "immediate"},
        {"target": 30, "dice": 3, "sides": 4, "tie": "draw"},
    ],
    ids=str,
)
@pytest.mark.parametrize(
    "bots",
    [
        (None, None),
        ("hold:20", None),
        ("thumb", "thumb"),
        ("random", "perfect"),
        ("perfect", "rolls:3+behind:5"),
    ],
    ids=str,
)
def test_dice_values_are_the_compiled_ones(changes, bots, monkeypatch):
    rules = DiceRules(**changes)
    players = tuple(solver.player_named(bot, rules) if bot else solver.BEST for bot in bots)
    dice = solver.kernel_rules(rules, players)
    perfect = solver.unpack(solver.play_out(solver.kernel_rules(rules)), rules.target)
    compiled = solver.play_out(dice, players, perfect)
    monkeypatch.setattr(solver, "HAS_NUMBA", False)
    assert solver.play_out(dice, players, perfect) == pytest.approx(compiled, abs=1e-9)


def answers():
    return [
        pushluck.advise(pushluck.position("cards", hand=[1, 2], table=[10, 3, 1], mine=83)).moves,
        pushluck.advise(pushluck.position("dice", seat=0, mine=20, theirs=60, scrap=40)).moves,
        [pushluck.compare("dice", "hold:9", "rolls:2", {"target": 20}).as_first],
        [pushluck.simulate("dice", "easy", "hard", games=20, seed=1).moves],
    ]


def test_everything_answers_alike_where_numba_cannot_be_imported():
    told = python(
        "import json, runpy, sys; sys.modules['numba'] = None; "
        f"print(json.dumps(runpy.run_path({__file__!r})['answers']()))"
    )
    assert json.loads(told) == [pytest.approx(each, abs=1e-12) for each in answers()]


@pytest.mark.parametrize("name", GAMES)
def test_every_preset_ships_with_its_values(name):
    for preset in GAMES[name].presets:
        file = GAMES[name].with_rules(preset["rules"]).analysis().file
        assert file.shipped.exists()
        if name == "dice":
            fresh = solver.play_out(solver.kernel_rules(DiceRules(**preset["rules"])))
            assert file.numbers(pytest.fail) == pytest.approx(fresh, abs=1e-12)


def test_a_damaged_or_unwritable_cache_of_kernels_is_compiled_again(tmp_path):
    code = "from pushluck.dice.kernel import should_roll; print(should_roll(0.6, 0.5))"
    assert python(code, NUMBA_CACHE_DIR=str(tmp_path)) == "True\n"
    for suffix in ("nbc", "nbi"):
        [file] = tmp_path.rglob(f"*.{suffix}")
        whole = file.read_bytes()
        file.write_bytes(whole[: len(whole) // 2])
        assert python(code, NUMBA_CACHE_DIR=str(tmp_path)) == "True\n"
        assert file.stat().st_size > len(whole) * 0.9
    if sys.platform != "win32":
        full_disk = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))"
        folders = {"NUMBA_CACHE_DIR": str(tmp_path / "full"), "PYTHONDONTWRITEBYTECODE": "1"}
        assert python(f"{full_disk}; {code}", **folders) == "True\n"
