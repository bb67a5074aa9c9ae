import copy
import pickle

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import (
    generate_playthrough,
    ismcts,
    mcts,
    outcome_sampling_mccfr,
)
from open_spiel.python.observation import make_observation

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


def test_an_observer_that_is_not_a_players_is_none():
    cards, kinds = pyspiel.load_game("pushluck_cards"), pyspiel.PrivateInfoType
    for public, private in [
        (True, kinds.NONE),
        (True, kinds.ALL_PLAYERS),
        (False, kinds.SINGLE_PLAYER),
    ]:
        kind = pyspiel.IIGObservationType(
            public_info=public, perfect_recall=False, private_info=private
        )
        assert make_observation(cards, kind) is None


def test_resampling_draws_the_other_hand_by_its_chance_and_changes_nothing_seen():
    def hands(theirs):
        state = after(
            "pushluck_cards", "deal 4", "deal 1 2 5", f"deal {theirs}", "play 2", "play 3"
        )
        drawn = [state.resample_from_infostate(0, iter([n / 1000]).__next__) for n in range(1000)]
        assert {each.information_state_string(0) for each in drawn} == {
            state.information_state_string(0)
        }
        assert all(len(each.history()) == len(state.history()) for each in drawn)
        return [each.node.state.hands[1] for each in drawn]

    # Of the 17 unseen cards, 4 are 3s. C(17, 3) - C(13, 3) = 394 hands hold one, 54 with the 10.
    for theirs in ("3 3 10", "1 3 4"):
        assert sum(10 in hand for hand in hands(theirs)) / 1000 == pytest.approx(54 / 394, abs=0.01)


@pytest.mark.parametrize("name", ["pushluck_dice(target=10)", "pushluck_cards(target=10)"])
def test_openspiels_own_tools_play_it(name):
    game, chance = pyspiel.load_game(name), np.random.RandomState(1)
    assert "GameType" in generate_playthrough.playthrough(name, None, seed=1)
    rollouts = mcts.RandomRolloutEvaluator(1, chance)
    searching = ismcts.ISMCTSBot(game, rollouts, 2, 10, random_state=chance)
    if "dice" in name:
        searching = mcts.MCTSBot(game, 2, 10, rollouts, random_state=chance)
    state = game.new_initial_state()
    while not state.is_terminal():
        searches = state.current_player() == 0
        state.apply_action(
            searching.step(state) if searches else chance.choice(state.legal_actions())
        )
    assert sorted(state.returns()) == [-1, 1]
    outcome_sampling_mccfr.OutcomeSamplingSolver(game).iteration()
    assert rl_environment.Environment(game).reset().observations["legal_actions"][0]
