"""Three to six in the terminal."""

import json
from pathlib import Path

import pytest
from rich.cells import cell_len

from pushluck import load_record, start
from tests.terminal.test_boards import drawn

THREE = "game dice; players 3; first Ann; second Bo; third Cy"
ANN_ON_104 = "scores 97 97 90; roll 3 4; stop"


def write(lines=""):
    Path("three.txt").write_text(f"{THREE}; {lines}".replace(";", "\n"))


def seats(*whos):
    return [word for who in whos for word in ("--player", who)]


def test_people_and_bots_play_a_whole_game_and_all_are_ranked(run):
    options = ["--name", "Ann", "--name", "Bo", "--seed", "1", "--save", "saved.txt"]
    players = seats("human", "easy", "human", "easy")
    result = run("play", "dice", *players, *options, "--rule", "target=30", keys=["r", "s"] * 50)
    record = load_record("saved.txt")
    assert record.names == ("Ann", "Easy bot 1", "Bo", "Easy bot 2")
    assert f"wins with {max(record.state.scores)}!" in result.out
    for name, score in zip(record.names, record.state.scores, strict=True):
        assert f"{name} {score}" in result.words.partition("wins with")[2]
    assert "review" not in result.out


@pytest.mark.parametrize(
    ("lines", "keys", "told"),
    [
        ("scores 97 0 0; roll 3 4", [], "Bo and Cy get one last turn to beat 104"),
        (ANN_ON_104, [], "Bo must beat 104: that takes 8 more."),
        (f"{ANN_ON_104}; roll 3 5", [], "stopping now leads, with 1 to play"),
        (f"{ANN_ON_104}; roll 3 4; stop; roll 1 1", [], "Playoff! Set a score for Bo and Cy"),
        (
            f"rules tie=draw; {ANN_ON_104}; roll 3 4; stop; roll 1 1",
            [],
            "a draw between Ann and Bo, on 104. 1st Ann 104 1st Bo 104 3rd Cy 90",
        ),
        ("scores 9 0 0", ["resign", "y"] * 2, "1st Cy 0 2nd Bo 0 resigned 3rd Ann 9 resigned"),
        ("roll 3 4; stop; resign second; roll 1 1", [], "7 leads +7 Bo"),
        ("", ["h"], "The coach is for two players, and this game has three."),
    ],
)
def test_the_players_are_told(run, lines, keys, told):
    write(lines)
    assert told in run("play", "dice", "--from", "three.txt", keys=keys).words


def test_bots_play_on_when_the_only_person_resigns(run):
    run("play", "dice", *seats("human", "easy", "hard"), "--save", "s.txt", keys=["resign", "y"])
    assert load_record("s.txt").state.outcome.reason == "target"


@pytest.mark.parametrize("dice", [2, 3])
def test_six_long_names_fit_80_columns_and_14_rows(dice):
    match = start("dice", {"dice": dice, "target": 200}, names=["龙" * 100] * 6, seed=1)
    while not match.outcome:
        match.play(match.choose("easy"))
        if len(match.record.steps) % 25 == 0 or match.outcome:
            board = drawn(match.record)
            assert len(board) <= 14 or match.outcome
            # Nothing is cut or folded to make it fit.
            assert max(map(cell_len, drawn(match.record, width=200))) <= 80


def test_replay_has_a_score_and_a_place_for_each_seat(run):
    write("scores 0 0 97; resign second; roll 1 1; roll 3 4; stop")
    standing = json.loads(run("replay", "three.txt", "--json").out)
    expected = {"scores": [0, 0, 104], "winner": 2, "places": [2, 3, 1], "out": [1]}
    assert {key: standing[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("review three.txt", "A review is for two"),
        ("play dice --from three.txt --tutor", "coach is for two"),
        ("play dice --from three.txt --meter", "coach is for two"),
        ("play dice --from three.txt --second perfect", "perfect bot is for two"),
        ("play dice --from three.txt --player human --player easy", "has three players"),
        ("play cards" + " --player human" * 3, "for two players"),
        ("play dice" + " --player human" * 7, "two to six"),
        ("play dice --player human", "once for each seat"),
        ("play dice --player human --player easy --second hard", "one or the other"),
        ("play dice --head-start 0,0" + " --player human" * 3, "three scores"),
        ("play dice --name A --name B --name C", "once for each person"),
    ],
)
def test_what_cannot_be_done_gets_one_message(run, arguments, cause):
    write()
    result = run(*arguments.split())
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert cause in result.err
