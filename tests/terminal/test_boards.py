"""What the boards show and say."""

import os
import subprocess
import sys

import pytest
from hypothesis import given
from rich.cells import cell_len
from rich.console import Console

from pushluck import Record
from pushluck.cli.boards import board_for
from pushluck.cli.boards.scene import Scene
from tests.engine.games import played_records, record_of

ANN_GOES_ON_9 = "deal 2 1 1 / 3 2 5 / 4; play 2; play 3; go"
BO_CAN_MAKE_20 = "deal 5 4 1 / 1 5 2 / 10; play 5"
EXACTLY_20 = "scores 0 30; deal 5 1 1 / 5 4 2 / 10; play 5; play 5"
ANN_ON_104 = "scores 97 90; roll 3 4; stop"


def drawn(record, viewer=None, width=80):
    picture = board_for(record.game).draw(Scene.of(record, viewer))
    lines = Console(width=width).render_lines(picture, pad=False)
    return ["".join(segment.text for segment in line).rstrip() for line in lines]


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_shows_its_pips(face):
    board = "".join(drawn(record_of("dice", f"rules dice=1 bust=ones; roll {face}")))
    assert board.count("●") + board.count(" o ") == face


def test_the_sheets_are_written_turn_by_turn(go_on):
    result = go_on("dice", "roll 3 4; stop; roll 2 2; roll 5 6; stop; roll 1 2; roll 4 5")
    for expected in ("Turn Ann Bo", "1 +7 7 0 0", "2 +11 18 ...", "Scrap: Bo 3 + 9 = 12"):
        assert expected in result.words


@pytest.mark.parametrize(
    ("game", "lines", "told"),
    [
        ("dice", ANN_ON_104, "Last turn! Bo must beat 104: that takes 15 more."),
        ("dice", f"{ANN_ON_104}; roll 3 4; roll 3 4", "stopping now ties, for a playoff"),
        ("dice", f"{ANN_ON_104}; roll 3 4; roll 3 5", "stopping now wins"),
        ("dice", f"{ANN_ON_104}; roll 3 4; roll 3 4; stop", "Playoff!"),
        ("dice", f"rules tie=draw; {ANN_ON_104}; roll 3 4; roll 3 4; stop", "draw, 104 to 104"),
        ("dice", "rules dice=3; roll 1 2 4", "Ann rolls 1, 2 and 4: 7 on the scrap."),
        ("dice", "roll 3 4; roll 5 5", "a double, so it is a bust! That wipes 7 points."),
        (
            "cards",
            f"{ANN_GOES_ON_9}; rider 2",
            "9 + rider 2: need 11 (50%), a hit pays you 22, a miss gives Bo 10",
        ),
        ("cards", f"{ANN_GOES_ON_9}; rider 2; roll 11", "a hit, doubled! That gains 22 points."),
        ("cards", f"{ANN_GOES_ON_9}; rider 2; roll 10", "a miss! Bo gains 10 points."),
        ("cards", "deal 5 10 1 / 5 4 2 / 5; play 10; play 4; go; rider 2", "No roll can reach 21"),
        ("cards", "deal 5 10 1 / 5 4 2 / 5; play 5; play 4; play 10", "24: a bust! That gains 5"),
        (
            "cards",
            ANN_GOES_ON_9.removesuffix("; go"),
            "you need 10 to 19, as Bo adds a rider first. "
            "A hit pays you 20 to 38 (double). A miss pays Bo 10.",
        ),
        (
            "cards",
            "rules tens=2; deal 5 4 1 / 1 5 10 / 10; play 5",
            "Bust: 5 pays you 10 (a roll of 20 then takes only the 10), 10 pays you 5. Play a card",
        ),
        ("cards", f"scores 0 85; {BO_CAN_MAKE_20}", "a roll of 20 then takes all 95"),
        ("cards", f"rules steal=bonus; scores 0 85; {BO_CAN_MAKE_20}", "takes only the 10"),
        ("cards", EXACTLY_20, "Roll 20 (5%) to steal all 40 from Bo."),
        ("cards", f"{EXACTLY_20}; roll 20", "Ann rolls 20 and steals 40 points from Bo!"),
        ("cards", f"{EXACTLY_20}; roll 19", "no steal"),
    ],
)
def test_the_players_are_told(go_on, game, lines, told):
    assert told in go_on(game, lines).words


def test_the_card_board_shows_the_viewers_hand_and_no_other():
    def board(second_hand, viewer):
        return drawn(record_of("cards", f"deal 1 2 5 / {second_hand} / 4; play 2"), viewer)

    assert [word for word in board("3 3 10", 0)[-2].split() if word.isdigit()] == ["1", "5"]
    assert board("3 3 10", 0) == board("1 1 4", 0)
    assert board("3 3 10", None) == board("1 1 4", None)
    assert board("3 3 10", 1) != board("1 1 4", 1)


def test_a_bots_hand_changes_nothing_that_is_printed(go_on):
    first, second = (
        go_on("cards", f"deal 1 2 5 / {hand} / 4", ["?", "x"], second="greedy").out
        for hand in ("3 3 10", "1 1 4")
    )
    assert first == second


@given(played_records())
def test_a_board_in_play_fits_80_columns_and_14_rows(record):
    named = Record(record.game, ("龙" * 100, "龙" * 99), record.start.scores, record.events)
    lines = drawn(named, viewer=0, width=200)
    assert max(map(cell_len, lines)) <= 80
    assert len(drawn(named, viewer=0)) <= 14 or record.state.outcome


@pytest.mark.parametrize("game", ["dice", "cards"])
def test_a_console_without_utf_8_gets_a_plain_board(game):
    ended = subprocess.run(
        [sys.executable, "-m", "pushluck", "play", game, "--first-name", "Zoë", "--seed", "1"],
        input=b"\xff\nr\n",
        capture_output=True,
        env={**os.environ, "PYTHONIOENCODING": "ascii"},
        check=True,
    )
    shown = ended.stdout.decode("ascii")
    assert "+----" in shown
    assert "??" not in shown
