import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random
from runpy import run_path

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import pushluck
from pushluck.catalog import game_of
from pushluck.envs import pettingzoo
from pushluck.envs.encoding import features
from pushluck.envs.pettingzoo import env

GAMES = [
    ("dice", {}),
    ("dice", {"target": 12, "sides": 3, "tie": "draw"}),
    ("cards", {}),
    ("cards", {"target": 30, "rider": "optional", "tens": 4}),
]


def play_out(table, seed):
    """Random play to the end. Returns each agent's reward."""
    choices, rewards = Random(seed), {}
    for agent in table.agent_iter():
        seen, rewards[agent], ended, cut_off, _ = table.last()
        legal = np.flatnonzero(seen["action_mask"])
        table.step(None if ended or cut_off else choices.choice(legal))
    return [rewards["player_0"], rewards["player_1"]]


@pytest.mark.filterwarnings("ignore:.*[Oo]bservation")
@pytest.mark.parametrize(("game", "rules"), GAMES)
def test_pettingzoos_own_checks_pass(game, rules):
    api_test(env(game, **rules), num_cycles=200)
    seed_test(lambda: env(game, **rules), num_cycles=100)


@pytest.mark.parametrize(("game", "rules"), GAMES)
def test_house_rules_survive_a_seeded_reset_and_rewards_follow_the_record(game, rules):
    table = env(game, render_mode="ansi", **rules)
    records = []
    for seed in (1, None, 2, 1):
        table.reset(seed=seed)
        rewards = play_out(table, 0)
        record = pushluck.read_record(table.render())
        assert record.game.rules.changes() == rules
        assert rewards == {0: [1, -1], 1: [-1, 1], None: [0, 0]}[record.state.outcome.winner]
        records.append(record.text())
    assert records[0] == records[3] and len(set(records)) == 3


@pytest.mark.parametrize(("scrap", "shown"), [(300, 300), (10**6, 2000)])
def test_a_huge_scrap_stays_inside_the_observation_space(scrap, shown):
    view = pushluck.position("dice", {"target": 20}, seat="first", scrap=scrap)
    seen = features(game_of(view.rules), view)
    assert env("dice", target=20).observation_space("player_0")["observation"].contains(seen)
    assert seen[4] == shown


def test_an_observation_shows_the_table_in_order_and_nothing_of_the_other_hand():
    def seen(deal, *plays):
        record = pushluck.read_record("\n".join(["game cards", f"deal {deal}", *plays]))
        return features(record.game, record.state.view(0)).tolist()

    usual = seen("1 2 5 / 3 3 10 / 4", "play 2", "play 3")
    assert usual == [0, 1, 0, 0, 1, 0, 9, 1, 0, 0, 0, 1, 0, 4, 2, 3, 0, 0, 0, 0]
    assert usual == seen("1 2 5 / 3 4 4 / 4", "play 2", "play 3")
    assert usual != seen("1 2 5 / 4 4 10 / 3", "play 2", "play 4")


@pytest.mark.parametrize("action", [1, 2, -1, None, "roll", 0.0])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    table = env("dice")
    table.reset(seed=1)
    before = replace(table.unwrapped.view("player_0"))
    with pytest.raises(pushluck.IllegalMoveError):
        table.step(action)
    assert table.unwrapped.view("player_0") == before


def test_an_endless_game_is_cut_off_as_a_draw(monkeypatch):
    monkeypatch.setattr(pettingzoo, "MOST_MOVES", 5)
    table = env("dice")
    table.reset(seed=1)
    assert play_out(table, 0) == [0, 0]


def test_a_missing_extra_is_named():
    script = """
import importlib, sys
sys.modules.update(pettingzoo=None, pyspiel=None)
for name in ("pettingzoo", "openspiel"):
    try:
        importlib.import_module(f"pushluck.envs.{name}")
    except ImportError as error:
        print(error)
"""
    said = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert [line.split("run: ")[1] for line in said.splitlines()] == [
        'pip install ".[pettingzoo]"',
        'pip install ".[openspiel]"',
    ]


def test_the_example_agent_learns_and_is_judged_exactly(capsys):
    example = run_path(str(Path(__file__).parents[2] / "examples" / "train_agent.py"))
    example["main"](500)
    untrained, *_, trained = re.findall(r"(\S+)% short", capsys.readouterr().out)
    assert 0 <= float(trained) < float(untrained) - 2
