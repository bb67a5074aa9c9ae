"""The split of a result into luck and mistakes."""

from dataclasses import astuple

import pytest

import pushluck
from pushluck.coach.habits import habits_of
from tests.solver.games import SHORT_CARDS, played, within_interval


def review(text):
    return pushluck.review(pushluck.read_record(text.replace("; ", "\n")))


def test_a_last_turn_worked_by_hand():
    found = review("game dice; scores 95 90; roll 2 3; stop; roll 6 5; roll 2 2")
    rolled_away = found.moments[-1]
    # Stopping on 101 wins. Rolling risks 1 in 6, and the double then loses the other 5 in 6.
    assert (rolled_away.loss, rolled_away.luck) == pytest.approx((1 / 6, 5 / 6))
    assert (rolled_away.grade, found.end) == ("blunder", 1)
    assert found.mistakes[1] == pytest.approx(1 / 6)
    assert found.costliest(1) == [rolled_away] == [found.luckiest(0)]
    [habit] = habits_of(found.moments, 1)
    assert (habit.name, habit.times, habit.loss) == ("roll-behind", 1, pytest.approx(1 / 6))


def test_a_missed_bust_worked_by_hand():
    found = review(
        "game cards; scores 99 99; deal 1 5 10 / 2 4 4 / 5; play 5; play 2; go; rider 4; roll 16"
    )
    assert found.moments[3].advice.best == "play 10"
    assert "miss-bust" in [habit.name for habit in habits_of(found.moments, 0)]
    assert found.moments[-1].luck == pytest.approx(1 - 5 / 20)


@pytest.mark.parametrize(("game", "seed"), [("dice", 1), ("dice", 2), ("cards", 1)])
def test_the_parts_add_up_wherever_the_record_ends(game, seed):
    record = played(game, {}, ("random", "easy"), seed, scores=(60, 55)).record
    for length in range(len(record.steps) + 1):
        found = pushluck.review(record.with_events(record.events[:length]))
        first, second = found.mistakes
        assert min(first, second) >= 0
        assert found.start + found.luck - first + second == pytest.approx(found.end, abs=1e-9)
        for seat, sign in enumerate((1, -1)):
            *parts, end = (float(f"{100 * part:.1f}") for part in astuple(found.split(seat)))
            assert sum(parts) == pytest.approx(end, abs=1e-9)
            assert parts[1] == pytest.approx(100 * sign * found.luck, abs=0.3)
    assert found.end == record.state.outcome.worth(0)


def test_resigning_gives_up_what_was_left():
    found = review("game dice; resign second")
    assert (found.luck, found.end) == pytest.approx((0, 1))
    assert found.mistakes == pytest.approx((0, 1 - 0.443010901))
    assert found.costliest() == []


def test_a_hand_never_shown_is_not_judged():
    found = review("game cards; deal 1 2 5 / ? ? ? / 4; play 2; play 3; go; rider 1; roll 17")
    assert [m.unjudged for m in found.moments] == [False, False, True, False, True, False]
    assert [m.seat for m in found.moments if m.grade] == [0, 0]
    assert found.mistakes[1] == 0


def test_a_hand_that_is_played_out_is_judged():
    moves = "play 1; play 1; play 2; play 2; play 3; go; rider blind 4; roll 17"
    hidden = review(f"game cards; deal ? ? ? / ? ? ? / 4; {moves}")
    shown = review(f"game cards; deal 1 2 3 / 1 2 5 / 4; {moves}")
    assert hidden.mistakes == (shown.mistakes[0], 0)
    assert hidden.mistakes[0] > 0


@pytest.mark.parametrize(
    ("game", "rules", "bot", "games"),
    [("dice", {}, "hold:20", 400), ("cards", SHORT_CARDS, "greedy", 300)],
)
def test_against_perfect_luck_averages_zero_and_mistakes_match_compare(game, rules, bot, games):
    records = (played(game, rules, (bot, "perfect"), seed).record for seed in range(games))
    reviews = [pushluck.review(record) for record in records]
    loss = reviews[0].start - pushluck.compare(game, bot, "perfect", rules).as_first
    assert within_interval([each.luck for each in reviews], 0)
    assert within_interval([each.mistakes[0] for each in reviews], loss)
    perfects = [m for each in reviews for m in each.moments if m.seat == 1 and m.advice]
    assert {moment.grade for moment in perfects} == {"best"}
    if game == "cards":
        assert any(moment.move != moment.advice.best for moment in perfects), "it never mixed"
