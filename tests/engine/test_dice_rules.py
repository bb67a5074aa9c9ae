"""Push Your Luck: each published rule, ruling and house rule, as a game worked by hand."""

from fractions import Fraction

import pytest

from pushluck import Outcome, RulesError, start
from pushluck.dice.rules import DiceRules
from pushluck.dice.sheet import turns
from tests.engine.games import dice, record_of, refusal

FIRST_WINS, SECOND_WINS = Outcome(0, "target"), Outcome(1, "target")
LEVEL_ON_104 = "scores 97 95; roll 3 4; stop; roll 4 5; stop"


class TestPublishedRules:
    def test_the_players_take_turns(self):
        assert dice("").mover == 0
        assert dice("roll 1 2; stop").mover == 1
        assert dice("roll 1 2; stop; roll 1 3; stop").mover == 0

    def test_a_turn_opens_with_a_roll(self):
        assert dice("").legal == ("roll",)
        assert "empty scrap" in refusal("dice", "roll 1 2; stop; stop")

    def test_different_dice_add_their_sum_to_the_scrap(self):
        state = dice("roll 3 4; roll 6 5")
        assert (state.scrap, state.scores, state.legal) == (18, (0, 0), ("roll", "stop"))

    def test_there_is_no_limit_on_rolls(self):
        state = dice("roll 1 2;" * 200)
        assert (state.scrap, state.mover, state.outcome) == (600, 0, None)

    def test_stopping_writes_the_scrap_on_the_score_sheet(self):
        state = dice("roll 3 4; roll 1 5; stop")
        assert (state.scores, state.scrap) == ((13, 0), 0)

    @pytest.mark.parametrize("face", range(1, 7))
    def test_any_double_wipes_the_scrap_and_ends_the_turn(self, face):
        state = dice(f"scores 20 0; roll 3 4; roll {face} {face}")
        assert (state.scores, state.scrap, state.mover) == ((20, 0), 0, 1)

    def test_a_double_writes_a_zero_for_the_turn(self):
        record = record_of("dice", "roll 3 4; stop; roll 1 2; roll 2 2; roll 5 6; stop; roll 1 3")
        sheet = [(turn["seat"], turn["points"], turn["score"]) for turn in turns(record.steps)]
        assert sheet == [(0, 7, 7), (1, 0, 0), (0, 11, 18), (1, None, 0)]

    def test_scores_are_checked_only_after_both_turns(self):
        assert dice("scores 98 0; roll 3 4; stop").outcome is None
        assert dice("scores 98 0; roll 3 4; stop; roll 1 2; stop").outcome == FIRST_WINS

    def test_if_both_are_over_100_the_higher_score_wins(self):
        assert dice("scores 98 98; roll 3 4; stop; roll 3 5; stop").outcome == SECOND_WINS
        assert dice("scores 98 98; roll 3 4; stop; roll 1 5; stop").outcome == FIRST_WINS


class TestRulings:
    def test_the_first_player_may_roll_on_past_100(self):
        assert dice("scores 99 0; roll 5 6; roll 5 6; stop").scores == (121, 0)

    def test_the_second_player_has_to_stop_to_bank_the_reply(self):
        ahead = "scores 98 99; roll 1 2; stop; roll 5 6"
        assert dice(ahead).outcome is None
        assert dice(f"{ahead}; roll 4 4").outcome == FIRST_WINS

    def test_the_second_player_may_stop_behind(self):
        state = dice("scores 98 10; roll 1 2; stop; roll 1 2; stop")
        assert (state.scores, state.outcome) == ((101, 13), FIRST_WINS)

    def test_the_first_player_gets_no_reply(self):
        assert dice("scores 90 97; roll 1 1; roll 1 3; stop").outcome == SECOND_WINS

    def test_a_double_completes_a_turn_as_a_stop_does(self):
        assert dice("scores 98 0; roll 3 4; stop; roll 6 6").outcome == FIRST_WINS

    def test_exactly_100_counts(self):
        assert dice("scores 93 0; roll 3 4; stop; roll 1 1").outcome == FIRST_WINS
        assert dice("scores 92 0; roll 3 4; stop; roll 1 1").outcome is None

    def test_exactly_100_counts_for_both(self):
        assert dice("scores 93 93; roll 3 4; stop; roll 3 4; stop").view(0).playoff

    def test_104_to_104_plays_another_whole_round(self):
        state = dice(LEVEL_ON_104)
        assert (state.scores, state.mover, state.outcome) == ((104, 104), 0, None)
        assert dice(f"{LEVEL_ON_104}; roll 1 2; stop").outcome is None
        state = dice(f"{LEVEL_ON_104}; roll 1 2; stop; roll 1 3; stop")
        assert (state.scores, state.outcome) == ((107, 108), SECOND_WINS)

    def test_a_playoff_goes_on_until_a_round_ends_with_a_leader(self):
        still_level = f"{LEVEL_ON_104}; roll 1 1; roll 2 2; roll 1 4; stop; roll 2 3; stop"
        assert (dice(still_level).scores, dice(still_level).outcome) == ((109, 109), None)
        assert dice(f"{still_level}; roll 1 2; stop; roll 3 3").outcome == FIRST_WINS


class TestHouseRules:
    def test_target(self):
        assert dice("rules target=7; roll 3 4; stop; roll 1 1").outcome == FIRST_WINS

    def test_with_three_dice_any_two_that_match_bust(self):
        assert dice("rules dice=3; roll 1 2 3").scrap == 6
        assert dice("rules dice=3; roll 1 2 3; roll 4 2 4").mover == 1

    def test_sides(self):
        assert dice("rules sides=20; roll 19 20").scrap == 39
        assert "1 to 4" in refusal("dice", "rules sides=4; roll 1 5")

    def test_with_bust_on_ones_a_double_is_safe(self):
        assert dice("rules bust=ones; roll 6 6").scrap == 12
        assert dice("rules bust=ones; roll 6 6; roll 5 1").mover == 1

    def test_an_immediate_finish_needs_a_stop_and_gives_no_reply(self):
        pig = "rules dice=1 bust=ones finish=immediate; scores 95 99; roll 5"
        assert dice(pig).outcome is None
        assert dice(f"{pig}; stop").outcome == FIRST_WINS

    def test_a_draw_is_worth_half_a_win(self):
        outcome = dice(f"rules tie=draw; {LEVEL_ON_104}").outcome
        assert (outcome.winner, outcome.worth(0), outcome.worth(1)) == (None, 0.5, 0.5)

    @pytest.mark.parametrize(
        ("rules", "reason"),
        [
            ({"dice": 1}, "never"),
            ({"dice": 3, "sides": 2}, "always"),
            ({"target": 1}, "2 to 500"),
            ({"target": 501}, "2 to 500"),
            ({"target": True}, "2 to 500"),
            ({"target": 50.0}, "2 to 500"),
            ({"dice": 4}, "1 to 3"),
            ({"sides": 21}, "2 to 20"),
            ({"bust": "twos"}, "doubles or ones"),
            ({"tens": 1}, "no house rule"),
        ],
    )
    def test_impossible_rules_are_refused_with_the_reason(self, rules, reason):
        with pytest.raises(RulesError, match=reason):
            start("dice", rules)


def test_the_odds_behind_the_articles_tips():
    odds = DiceRules().odds
    assert (odds.bust_chance, odds.mean_safe_roll, odds.break_even) == (Fraction(1, 6), 7, 35)
    assert max(odds.sums) == 11
