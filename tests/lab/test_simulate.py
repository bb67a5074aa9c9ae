import tracemalloc
from collections import Counter
from math import sqrt
from random import Random
from weakref import WeakSet

import pytest

import pushluck
from pushluck.catalog import find_game
from pushluck.dice.events import Roll, Stop
from pushluck.dice.lab.simulation import setup_for
from pushluck.lab import simulation
from pushluck.lab.contestants import Contestant, built_in
from pushluck.lab.simulation import SeededGame, play_games
from tests.lab.bots import SMALL_CARDS

DICE_CASES = [
    ({"target": 40}, "perfect", "hold:20"),
    ({"target": 40}, "hold:20+rolls:4+behind:10", "perfect"),
    ({"target": 8, "sides": 3}, "perfect", "perfect"),
    ({}, "thumb", "thumb"),
    ({"target": 8, "sides": 3}, "random", "random"),
    ({"target": 8, "sides": 3}, "rolls:2", "random"),
    ({"target": 8, "sides": 3, "tie": "draw"}, "easy", "perfect"),
    ({"target": 30, "dice": 1, "bust": "ones", "finish": "immediate"}, "random", "perfect"),
    ({"target": 50, "dice": 3, "sides": 20}, "perfect", "rolls:3"),
]
STEP, MASK = 0x9E3779B97F4A7C15, 2**64 - 1


def split_mix(counter):
    bits = counter & MASK
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & MASK
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & MASK
    return bits ^ bits >> 31


def through_the_engine(game, bots, seed, number):
    """The compiled loop's game of this number, with the engine and the bots deciding all else."""
    counter = split_mix(Random(f"{seed}/games").getrandbits(64) + number * STEP)
    rolls, state, moves, bits = list(game.rules.every_roll()), game.start(), 0, 0
    while not state.outcome:
        mix = game.bot(bots[state.mover])(state.view(state.mover))
        if mix.get("stop") == 1 or (mix.get("stop") == 0.5 and bits & 1):
            state = state.after(Stop())
        else:
            counter += STEP
            bits = split_mix(counter)
            state = state.after(Roll(rolls[(bits >> 13) * len(rolls) >> 51]))
        moves += 1
    return state.outcome.winner, moves


def test_the_generator_is_splitmix64():
    assert split_mix(STEP) == 0xE220A8397B1DCDAF  # Its well-known first output from seed 0.


@pytest.mark.parametrize(("rules", "first", "second"), DICE_CASES)
def test_the_compiled_loop_plays_the_very_games_that_the_engine_does(rules, first, second):
    game = find_game("dice", rules)
    played = [through_the_engine(game, (first, second), 5, number) for number in range(200)]
    winners = Counter(winner for winner, _ in played)
    result = pushluck.simulate("dice", first, second, rules, games=200, seed=5)
    assert (result.wins, result.draws) == ((winners[0], winners[1]), winners[None])
    assert result.moves == sum(moves for _, moves in played)


def assert_agrees_with_compare(game, first, second, rules, games):
    result = pushluck.simulate(game, first, second, rules, games=games, seed=1)
    exact = pushluck.compare(game, first, second, rules).as_first
    assert (result.wins[0] + result.draws / 2) / games == pytest.approx(exact, abs=2 / sqrt(games))


@pytest.mark.parametrize(("rules", "first", "second"), DICE_CASES)
def test_dice_games_agree_with_the_exact_chance(rules, first, second):
    assert_agrees_with_compare("dice", first, second, rules, 300_000)


def test_card_games_agree_with_the_exact_chance():
    assert_agrees_with_compare("cards", "random", "greedy", SMALL_CARDS, 1500)


@pytest.mark.parametrize(
    ("game", "rules", "games"), [("dice", {"target": 40}, 10_001), ("cards", SMALL_CARDS, 40)]
)
def test_a_seed_gives_one_result_on_any_number_of_threads(game, rules, games):
    def played(seed, threads):
        result = pushluck.simulate(
            game, "perfect", "random", rules, games=games, seed=seed, threads=threads
        )
        return result.wins, result.moves

    assert played(-(2**70), 1) == played(-(2**70), 7) != played(2**70, 1)


def test_blocks_of_card_games_are_those_that_perfect_plays_one_at_a_time(monkeypatch):
    monkeypatch.setattr(simulation, "_BLOCK", 12)
    monkeypatch.setattr(simulation, "_BATCH", 5)
    game = find_game("cards", SMALL_CARDS)

    def endings(name):
        seats = [built_in(game, "medium"), Contestant(name, game.bot("perfect"))]
        return {each.number: each.state for each in play_games(game, seats, 20, 3, 2)}

    assert endings("perfect") == endings("perfect, asked move by move")


@pytest.mark.parametrize("name", ["easy", "medium", "hard", "greedy"])
def test_remembering_a_card_bots_answers_changes_none(name):
    game = find_game("cards")
    remembering, plain = built_in(game, name), Contestant(name, game.bot(name))
    played = [list(play_games(game, [bot, bot], 4, 1, 1)) for bot in (remembering, plain)]
    assert [each.state for each in played[0]] == [each.state for each in played[1]]


def test_each_turn_gets_the_same_dice_however_the_earlier_ones_went():
    def openings(bot):
        game, seen = find_game("dice", {"target": 500}), []

        def watching(view):
            seen.append(view.scrap)
            return {"stop": 1.0}

        SeededGame(game, 1, 0).play_on([game.bot(bot), watching])
        return seen[:12]

    assert openings("rolls:1") == openings("rolls:5")


def test_memory_does_not_grow_with_the_dice_games():
    pushluck.simulate("dice", "random", "random", games=1)
    tracemalloc.start()
    pushluck.simulate("dice", "random", "random", {"target": 10}, games=1_000_000, threads=2)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 500_000


@pytest.mark.parametrize("name", ["easy", "perfect"])
def test_finished_card_games_are_let_go(monkeypatch, name):
    monkeypatch.setattr(simulation, "_BLOCK", 5)
    game, alive = find_game("cards", SMALL_CARDS), WeakSet()
    for each in play_games(game, [built_in(game, name), built_in(game, "easy")], 20, 1, 1):
        alive.add(each)
        assert len(alive) <= 10


def test_progress_moves_while_a_block_is_in_play():
    game, reports = find_game("cards", SMALL_CARDS), []
    seats = [built_in(game, "perfect"), built_in(game, "easy")]
    list(play_games(game, seats, 20, 1, 1, lambda done, total: reports.append(done / total)))
    assert 0 < reports[0] < reports[-1] == 1


def test_an_endless_dice_game_is_abandoned_and_reported(run):
    hopeless = "--rule dice=3 --rule sides=3 --rule target=500"
    result = run(*f"simulate dice hold:1000 hold:1000 --games 3 {hopeless} --json".split())
    assert '"wins": [0, 0], "draws": 3, "abandoned": 3, "moves": 300000' in result.out
    assert "Abandoned as draws after 100,000 moves: 3" in result.err


def test_the_engines_games_are_abandoned_too(monkeypatch):
    assert setup_for(find_game("dice").rules, False).most_moves == simulation.MOST_MOVES
    monkeypatch.setattr(simulation, "MOST_MOVES", 7)
    result = pushluck.simulate("cards", "easy", "easy", games=2, seed=1)
    assert (result.draws, result.abandoned, result.moves) == (2, 2, 14)


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("simulate dice easy easy --games 0", "number of games"),
        ("simulate dice easy easy --games 1000000000001", "number of games"),
        ("simulate dice easy easy --threads 0", "threads"),
        ("simulate dice easy greedy", "no bot 'greedy'"),
        ("simulate dice easy gone.py", "gone.py: There is no such file"),
        ("simulate dice easy easy --time-limit nan", "time limit"),
        ("exploit dice gone.py", "gone.py: There is no such file"),
        ("exploit cards bot.py", "only built-in bots"),
    ],
)
def test_bad_input_gets_one_message(write, run, command, reason):
    write("bot.py", "choose = print")
    result = run(*command.split())
    assert (result.status, result.out) == (2, "") and reason in result.err
