import copy
import pickle

import pyspiel
import pytest

import pushluck
import pushluck.envs.openspiel
from pushluck.envs import nodes
from tests.project.test_docs import blocks


def after(game, *words):
    state = pyspiel.load_game(game).new_initial_state()
    for word in words:
        state.apply_action(state.string_to_action(word))
    return state


@pytest.mark.parametrize(
    "name",
    [
        "pushluck_dice",
        "pushluck_dice(target=20,dice=1,bust=ones,tie=draw)",
        "pushluck_cards",
        "pushluck_cards(target=30,rider=optional,rider_scores=False,tens=0)",
    ],
)
def test_openspiels_own_check_passes(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=2, serialize=True, verbose=False)


def test_house_rules_are_parameters_and_survive_copying():
    game = pyspiel.load_game("pushluck_dice", {"target": 7, "finish": "immediate"})
    for each in (game, copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        state = each.new_initial_state()
        for word in ("roll", "roll 3 4", "stop"):
            state.apply_action(state.string_to_action(word))
        assert state.returns() == [1, -1]
    with pytest.raises(pushluck.RulesError, match="target must be"):
        pyspiel.load_game("pushluck_dice", {"target": 1})


def test_the_same_total_by_other_cards_is_another_information_state():
    def known(up, theirs, played):
        deal = [f"deal {up}", "deal 1 2 5", f"deal {theirs}"]
        return after("pushluck_cards", *deal, "play 2", f"play {played}").information_state_string()

    assert known(4, "3 3 10", 3) == known(4, "3 4 4", 3)
    assert known(4, "3 4 4", 3) != known(3, "3 4 4", 4)


def test_an_endless_game_is_cut_off_as_a_draw(monkeypatch):
    monkeypatch.setattr(nodes, "MOST_MOVES", 2)
    state = after("pushluck_dice", "roll", "roll 1 1", "roll", "roll 2 2")
    assert state.is_terminal() and state.returns() == [0, 0]


def test_the_examples_in_the_docs_run():
    names = {}
    for block in blocks("docs/programmers/environments.md", "python"):
        exec(block, names)
    assert not names["table"].agents and names["state"].is_chance_node()
