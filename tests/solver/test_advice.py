"""Advice in single positions, on and off the path of perfect play."""

from random import Random

import pytest

import pushluck
from pushluck.cards.rules import CardRules
from pushluck.cards.state import CardState
from tests.solver.engine_walk import Worth
from tests.solver.games import SHORT_CARDS


def cards(**position):
    return pushluck.advise(pushluck.position("cards", **position))


def test_a_rider_worked_by_hand():
    # Any hit or miss ends the game, so the chance is the chance of a miss.
    advice = cards(mine=95, theirs=99, hand=[1, 3], table=[4, 2], rider=True)
    assert advice.moves["rider 1"] == pytest.approx(6 / 20)
    assert advice.moves["rider 3"] == pytest.approx(8 / 20)


def test_the_last_card_worked_by_hand():
    # Left in the deck: one 1, two 2s, three 3s, three 4s, four 5s and the 10. A number above
    # 20 cannot be hit. Playing the 4 would make the opponent go at 14.
    advice = cards(mine=99, theirs=99, hand=[4], table=[1, 1, 1, 2, 2, 3])
    deck = {1: 1, 2: 2, 3: 3, 4: 3, 5: 4, 10: 1}

    def hits(total):
        return sum(n * max(0, 21 - total - card) for card, n in deck.items()) / 14 / 20

    assert advice.moves == pytest.approx({"go": hits(10), "play 4": 1 - hits(14)})
    assert advice.mix == {"play 4": 1, "go": 0}


def test_a_sure_win_is_taken_after_a_blunder():
    advice = cards(mine=95, theirs=95, hand=[1, 2, 4], table=[10, 5], rider=False)
    assert advice.moves["play 4"] < 0.2
    advice = cards(mine=95, theirs=95, hand=[1, 10], table=[5, 5, 4])
    assert (advice.best, advice.moves["play 10"], advice.mix["play 10"]) == ("play 10", 1, 1)


def careless_positions(rules, scores, rounds):
    """Both sides play at random and are slow to go, so perfect play meets few of these."""
    choices = Random(3)
    for seed in range(rounds):
        match = pushluck.start("cards", rules, scores=scores, seed=seed)
        while match.scores == scores and match.legal != ("roll",):
            yield match.view(match.mover)
            weights = [0.2 if move == "go" else 1 for move in match.legal]
            match.play(choices.choices(match.legal, weights)[0])


@pytest.mark.parametrize(
    ("rules", "scores"),
    [
        *((None, scores) for scores in [(0, 0), (45, 70), (90, 84), (99, 99)]),
        ({**SHORT_CARDS, "rider": "optional", "tens": 2}, (3, 5)),
    ],
    ids=str,
)
def test_perfect_answers_well_after_random_moves(rules, scores):
    losses = []
    for view in careless_positions(rules, scores, 60):
        advice = pushluck.advise(view)
        top = advice.moves[advice.best]
        assert top == max(advice.moves.values())
        assert all(0 <= chance <= 1 for chance in advice.moves.values())
        assert sum(advice.mix.values()) == pytest.approx(1)
        assert all(top - advice.moves[move] < 0.005 for move in advice.moves if advice.mix[move])
        losses.append(top - sum(advice.mix[m] * advice.moves[m] for m in advice.moves))
    assert sum(losses) / len(losses) < 2e-4


def test_a_win_on_the_spot_is_never_passed_up():
    wins = 0
    for view in careless_positions(None, (96, 97), 150):
        if view.phase == "play" and view.total + max(view.hand, default=0) > 20:
            advice, wins = pushluck.advise(view), wins + 1
            assert {advice.moves[move] for move in advice.moves if advice.mix[move]} == {1}
    assert wins > 10


@pytest.mark.parametrize(
    ("position", "best"),
    [
        ({"mine": 99, "theirs": 99, "hand": [1, 5], "table": [10, 4, 5]}, "play 5"),
        ({"mine": 83, "theirs": 84, "hand": [1, 2], "table": [5, 5, 3, 1]}, "play 2"),
    ],
)
def test_the_solvers_noise_is_not_played(position, best):
    advice = cards(**position)
    assert (advice.best, advice.mix[best]) == (best, 1)


@pytest.mark.parametrize(
    ("game", "position", "reason"),
    [
        ("dice", {"seat": "first", "scrap": 2}, "No run of safe rolls"),
        ("dice", {"seat": "first", "mine": 100, "theirs": 40}, "game is over"),
        ("dice", {"seat": "second", "mine": 101, "theirs": 100}, "game is over"),
        ("dice", {"seat": "second", "mine": 100, "theirs": 101}, "no turn banks 1"),
        ("dice", {"seat": "first", "mine": -1}, "0 or more"),
        ("dice", {"seat": "third"}, "first or second"),
        ("dice", {"seat": "first", "hand": [1]}, "no hand"),
        ("cards", {"hand": [1, 2, 3], "table": [4], "mine": 100}, "from 0 to 99"),
        ("cards", {"hand": [1, 2], "table": [4]}, "you hold 3, not 2"),
        ("cards", {"hand": [10, 2, 3], "table": [10]}, "only one 10"),
        ("cards", {"hand": [3, 3, 3], "table": [3, 3]}, "one 3 too many"),
        ("cards", {"hand": [1, 2, 7], "table": [4]}, "A card is"),
        ("cards", {"hand": [1, 2], "table": [10, 5, 5]}, "is a bust"),
        ("cards", {"hand": [1, 2, 3], "table": [4], "rider": True}, "may not go"),
        ("cards", {"hand": [1, 2, 3], "table": []}, "up-card"),
    ],
)
def test_an_impossible_position_says_why(game, position, reason):
    with pytest.raises(pushluck.PositionError, match=reason):
        pushluck.position(game, **position)


@pytest.mark.parametrize("table", [(10, 5, 1), (5, 10, 1), (4, 5, 5, 1)])
def test_best_is_the_best_move_in_the_engine_after_a_blunder(table):
    """Perfect play never leaves a total that a 5 busts when any points win."""
    hand = [1, 5] if len(table) == 3 else [2, 5]
    advice = cards(mine=99, theirs=99, hand=hand, table=table)
    state = CardState(CardRules(), (99, 99), "play", hands=(tuple(hand), ()), table=table)
    assert advice.best == "play 5"
    assert advice.mix["play 5"] == 1
    assert advice.moves["play 5"] == pytest.approx(Worth(None).of_move(state, "play 5"))
