"""The rulings for three to six at dice: games worked by hand, and a second model of them."""

from random import Random

import pytest

import pushluck
from pushluck import IllegalMoveError, Outcome, RulesError
from pushluck.dice.events import Roll, Stop
from pushluck.dice.sheet import DiceSheet, turns
from pushluck.game.resign import Resign
from pushluck.game.seats import award, other
from pushluck.game.standings import places, ranking
from tests.engine.games import dice, record_of, refusal

SEVEN, BUST = "roll 3 4; stop", "roll 1 1"
# The first and third are level on 104 when the round ends, and the second is on 50.
TIED = f"players 3; scores 97 50 97; {SEVEN}; {BUST}; {SEVEN}"


def movers_view(lines):
    state = dice(lines)
    return state.view(state.mover)


class TestTheEnd:
    def test_everyone_has_as_many_turns(self):
        lines = f"players 4; scores 97 0 98 0; {SEVEN}; {BUST}; {SEVEN}"
        assert (dice(lines).outcome, dice(lines).mover) == (None, 3)
        assert dice(f"{lines}; {BUST}").outcome == Outcome(2, "target")

    def test_everyone_plays_the_playoff_and_anyone_can_win_it(self):
        assert movers_view(TIED).playoff
        fifty_five = "; ".join(["roll 5 6"] * 5)
        assert dice(f"{TIED}; {BUST}; {fifty_five}; stop; {BUST}").outcome == Outcome(1, "target")

    def test_a_tie_before_the_last_seat_is_no_playoff_yet(self):
        view = movers_view(f"players 3; scores 97 97 0; {SEVEN}; {SEVEN}")
        assert (view.playoff, view.to_beat) == (False, 104)

    def test_a_draw_is_between_the_leaders_only(self):
        state = dice(f"rules tie=draw; {TIED}")
        assert [state.outcome.worth(seat) for seat in range(3)] == [0.5, 0, 0.5]
        assert (state.outcome.winner, places(state), ranking(state)) == (None, (1, 3, 1), [0, 2, 1])

    def test_an_immediate_finish_does_not_wait(self):
        state = dice(f"players 3; rules finish=immediate; scores 0 93 99; {BUST}; {SEVEN}")
        assert state.outcome == Outcome(1, "target")


class TestResigning:
    def test_out_of_turn_it_leaves_the_turn_alone_and_is_skipped(self):
        lines = "players 3; roll 3 4; resign second"
        assert (dice(lines).mover, dice(lines).scrap) == (0, 7)
        assert dice(f"{lines}; stop").mover == 2

    def test_in_turn_the_scrap_is_lost(self):
        state = dice("players 3; scores 5 0 0; roll 3 4; resign first")
        assert (state.scores, state.scrap, state.mover) == ((5, 0, 0), 0, 1)

    def test_the_score_stays_but_does_not_count(self):
        state = dice(f"players 3; scores 97 1 2; {SEVEN}; resign first; {BUST}; {BUST}")
        assert (state.scores, state.outcome, state.mover) == ((104, 1, 2), None, 1)
        assert (state.view(1).theirs, state.view(1).to_beat, places(state)) == (2, None, (3, 2, 1))

    @pytest.mark.parametrize("rest", [f"{BUST}; resign third", f"resign third; {BUST}"])
    def test_the_round_ends_without_the_last_seat(self, rest):
        assert dice(f"players 3; scores 97 0 0; {SEVEN}; {rest}").outcome == Outcome(0, "target")

    def test_the_last_player_left_wins(self):
        state = dice("players 3; scores 90 0 50; resign third; resign first")
        assert state.outcome == Outcome(1, "resigned")
        assert (state.out, places(state)) == ((2, 0), (2, 1, 3))

    def test_only_once_and_only_from_a_seat(self):
        assert "already resigned" in refusal("dice", "players 3; resign third; resign third")
        assert "three players" in refusal("dice", "players 3; resign fourth")
        assert "two players" in refusal("dice", "resign third")
        assert "two players" in refusal("cards", "resign third")


@pytest.mark.parametrize(
    ("lines", "move"),
    [
        # Past the target and the first player, but not yet past the second.
        (f"players 4; scores 97 99 98 0; {SEVEN}; {SEVEN}; roll 3 5", "roll"),
        (f"players 4; scores 97 99 98 0; {SEVEN}; {SEVEN}; roll 4 5", "stop"),
        (f"players 4; scores 97 99 98 0; {SEVEN}; {SEVEN}; resign second; roll 3 5", "stop"),
        # Far behind in a playoff, holding would be hopeless.
        (f"players 3; scores 50 97 97; {BUST}; {SEVEN}; {SEVEN}; roll 5 6; roll 5 6", "roll"),
        ("players 3; scores 50 97 97; roll 5 6; roll 5 6", "stop"),
    ],
)
def test_a_bot_facing_finished_scores_rolls_until_ahead_of_them_all(lines, move):
    assert pushluck.Match(record_of("dice", lines)).choose("easy") == move


def test_the_sheet_keeps_its_rounds_when_seats_are_skipped():
    steps = record_of("dice", f"players 3; roll 3 4; resign first; {BUST}; {SEVEN}; {SEVEN}").steps
    lines = [(t["round"], t["seat"], t["points"], t["bust"]) for t in turns(steps)]
    assert lines == [(1, 0, 0, False), (1, 1, 0, True), (1, 2, 7, False), (2, 1, 7, False)]


def model(scores, target, immediate, draws, chance):
    """The rulings as two loops. It yields each event, who was to move, and then the leaders."""
    playing = list(range(len(scores)))
    while True:
        for seat in range(len(scores)):
            scrap = 0
            while seat in playing:
                if chance.random() < 0.04:
                    playing.remove(leaver := chance.choice(playing))
                    yield Resign(leaver), seat
                    if len(playing) == 1:
                        return playing
                elif scrap and chance.random() < 0.6:
                    scores[seat] += scrap
                    yield Stop(), seat
                    if immediate and scores[seat] >= target:
                        return [seat]
                    break
                else:
                    one, two = chance.randint(1, 3), chance.randint(1, 3)
                    yield Roll((one, two)), seat
                    if one == two:
                        break
                    scrap += one + two
        highest = max(scores[seat] for seat in playing)
        leaders = [seat for seat in playing if scores[seat] == highest]
        if highest >= target and (draws or len(leaders) == 1):
            return leaders


def test_the_engine_agrees_with_the_model():
    endings, playoffs = set(), 0
    for seed in range(600):
        chance = Random(seed)
        players, immediate, draws = chance.randint(2, 6), seed % 5 == 0, seed % 2 == 0
        rules = {"target": 8, "sides": 3, "tie": "draw" if draws else "playoff"}
        rules["finish"] = "immediate" if immediate else "equal-turns"
        record, scores = pushluck.start("dice", rules, players=players).record, [0] * players
        game, gone = model(scores, 8, immediate, draws, chance), set()
        try:
            while True:
                event, mover = next(game)
                assert record.state.mover == mover
                view = record.state.view(mover)
                rivals = [view.scores[s] for s in range(players) if s != mover and s not in gone]
                assert view.theirs == max(rivals)
                playoffs += view.playoff and players > 2
                after = record.add(event).after
                assert after.scores == tuple(scores)
                if event == Stop():
                    assert view.stopping_wins == bool(
                        after.outcome and after.outcome.winner == mover
                    )
                gone |= {event.seat} if isinstance(event, Resign) else set()
        except StopIteration as end:
            assert list(record.state.outcome.leaders) == end.value
        assert pushluck.read_record(record.text()).steps == record.steps
        endings.add((record.state.outcome.reason, players > 2))
    assert len(endings) == 6
    assert playoffs > 20


def test_taking_back_any_step_leaves_the_sheet_as_it_was():
    lines = f"players 4; roll 3 4; resign third; roll 1 2; resign first; {BUST}; {SEVEN}; roll 1 2"
    steps, sheet = record_of("dice", lines).steps, DiceSheet()
    for step in steps:
        sheet.write(step)
    for kept in reversed(range(len(steps))):
        sheet.undo(steps[:kept])
        assert sheet.lines == turns(steps[:kept])


class TestFromPython:
    def test_a_seeded_game_resumes_as_if_it_had_never_stopped(self):
        def played(match, moves):
            while not match.outcome and len(match.record.steps) < moves:
                match.play(match.choose("random"))
            return match.record

        whole = played(pushluck.start("dice", players=5, seed=1), 9999)
        half = played(pushluck.start("dice", players=5, seed=1), 40)
        assert played(pushluck.Match(half, seed=1), 9999).text() == whole.text()

    def test_each_name_is_a_seat(self):
        view = pushluck.start("dice", names=["Ann", "Bo", "Cy"], scores=(1, 9, 5)).view(2)
        assert (view.scores, view.mine, view.theirs) == ((1, 9, 5), 5, 9)

    @pytest.mark.parametrize(
        ("game", "options", "cause"),
        [
            ("cards", {"players": 3}, "for two players"),
            *(("dice", {"players": count}, "two to six") for count in (0, 1, 7, "4", 10**9)),
            ("dice", {"players": 3, "names": ("Ann", "Bo")}, "3 players, but 2 names"),
            ("dice", {"players": 3, "scores": (0, 0)}, "three scores"),
        ],
    )
    def test_a_game_that_cannot_be_seated(self, game, options, cause):
        with pytest.raises(RulesError, match=cause):
            pushluck.start(game, **options)

    @pytest.mark.parametrize(
        "ask",
        [
            lambda match: match.choose("perfect"),
            lambda match: match.record.game.bot("perfect")(match.view(0)),
            lambda match: pushluck.advise(match.view(0)),
            lambda match: pushluck.hint(match.view(0)),
            lambda match: pushluck.review(match.record),
        ],
    )
    def test_what_rests_on_the_solver_says_that_it_is_for_two(self, ask):
        with pytest.raises(RulesError, match="for two players, and this game has four"):
            ask(pushluck.start("dice", players=4))

    def test_a_seat_that_is_not_there_is_never_taken_for_another(self):
        with pytest.raises(IllegalMoveError, match="up to 2 for the third"):
            pushluck.start("dice", players=3).view(3)
        with pytest.raises(ValueError, match="no one opponent"):
            other(2)
        with pytest.raises(ValueError, match="no seat 2"):
            award((0, 0), 2, 5)
        assert award((1, 2, 3), 2, 5) == (1, 2, 8)
