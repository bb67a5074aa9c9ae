"""`pushluck play`, with its moves piped in."""

from pathlib import Path

import pytest

from pushluck import load_record

DEAL = "deal 1 2 5 / 3 3 10 / 4"
BO_CAN_WIN = "scores 97 99; roll 3 4; stop; roll 5 6"


def saved_moves():
    return [event.move for event in load_record("saved.txt").events]


@pytest.mark.parametrize(
    ("game", "keys"),
    [("dice", ["r", "s"]), ("cards", ["r", "g", "b", "1", "2", "3", "4", "5"])],
)
def test_a_whole_game_against_a_bot(run, game, keys):
    options = ["--seed", "4", "--save", "saved.txt", "--rule", "target=40", "--second", "random"]
    result = run("play", game, *options, keys=keys * 100)
    record = load_record("saved.txt")
    assert result.status == 0
    assert f"{record.names[record.state.outcome.winner]} wins" in result.out
    assert "\x1b" not in result.out


@pytest.mark.parametrize(("game", "bot"), [("dice", "rolls:3"), ("cards", "greedy")])
def test_a_seed_repeats_a_game_and_no_seed_does_not(run, game, bot):
    def played(*seed):
        run("play", game, "--first", bot, "--second", "random", "--save", "saved.txt", *seed)
        return Path("saved.txt").read_text()

    assert played("--seed", "0") == played("--seed", "0") != played("--seed", "1")
    assert played() != played()


@pytest.mark.parametrize(
    ("game", "lines", "key", "move"),
    [
        *(("dice", "roll 1 2", key, "stop") for key in ("s", "S", " Stop ", "stop\r")),
        *(("dice", "roll 1 2", key, "roll") for key in ("r", "ROLL", "\ufeffr")),
        *(("cards", DEAL, key, "play 1") for key in ("1", "a", "Play  A", "play 1")),
        *(("cards", f"{DEAL}; play 1", key, "play 10") for key in ("10", "t")),
        *(("cards", f"{DEAL}; play 1", key, "go") for key in ("g", "Go", "go for it")),
        *(("cards", f"{DEAL}; play 1; go", key, "rider 5") for key in ("5", "rider 5")),
        *(("cards", f"{DEAL}; play 1; go", key, "rider blind") for key in ("b", "blind")),
        ("cards", f"rules rider=optional; {DEAL}; play 1; go", "n", "rider none"),
    ],
)
def test_a_move_by_key_or_by_name(go_on, game, lines, key, move):
    go_on(game, lines, [key])
    assert saved_moves()[-1] == move


@pytest.mark.parametrize(
    ("game", "lines", "key", "answer"),
    [
        ("dice", "", "s", "empty scrap"),
        ("dice", "", "x", "not a move"),
        ("dice", "", "", "Type a key (r)"),
        ("dice", "", "roll 5 6", "not a move of the dice game"),
        pytest.param("dice", "", "x" * 1000 + "r", "not a move", id="overlong"),
        ("cards", DEAL, "g", "starter may not go"),
        ("cards", DEAL, "3", "holds no 3"),
        ("cards", f"{DEAL}; play 1; go", "n", "rider is required"),
        ("cards", f"{DEAL}; play 1; go", "rider blind 5", "Chance decides"),
        ("cards", DEAL, "?", "Our rulings"),
    ],
)
def test_anything_else_is_answered_and_asks_again(go_on, game, lines, key, answer):
    result = go_on(game, lines, [key])
    assert answer in result.words
    assert result.out.count("Ann> ") == 2
    assert load_record("saved.txt").steps == load_record("from.txt").steps


@pytest.mark.parametrize(
    ("keys", "then"),
    [(["r"], []), (["r", "r"], []), (["r", "n", "s"], ["stop"]), (["r", "Y"], ["roll"])],
)
def test_it_asks_before_someone_rolls_away_a_win(go_on, keys, then):
    assert "Roll anyway?" in go_on("dice", BO_CAN_WIN, keys).out
    assert saved_moves()[3:] == then


def test_it_does_not_ask_a_first_player_who_builds_a_lead(go_on):
    result = go_on("dice", "scores 97 0; roll 3 4", ["r"])
    assert "Bo gets one last turn to beat 104" in result.words
    assert saved_moves() == ["roll", "roll"]


def test_resigning_asks_first(go_on):
    assert "Bo wins by resignation" in go_on("dice", "", ["resign", "y"]).out
    assert "Unfinished" in go_on("dice", "", ["resign", "n"]).out


def test_names_and_a_head_start(run):
    names = ["--first-name", "[red]Ann :smile:", "--second-name", "Bo"]
    result = run("play", "dice", *names, "--head-start", "5,30", "--save", "saved.txt")
    record = load_record("saved.txt")
    assert (record.names, record.state.scores) == (("[red]Ann :smile:", "Bo"), (5, 30))
    assert "[red]Ann :smile:> " in result.out


def test_a_record_with_unseen_cards_goes_on(go_on):
    go_on("cards", "deal 1 1 4 / ? ? ? / 2; play 1", second="greedy")
    record = load_record("saved.txt")
    assert len(record.steps) > 2
    assert "?" not in record.text()


def test_perfect_solves_new_rules_and_plays(go_on):
    result = go_on("dice", "rules target=10; roll 5 6; stop; roll 1 2", second="perfect")
    assert saved_moves()[3] == "roll"  # Stopping on 3 against a finished 11 loses.
    assert "solver" in result.err


def test_a_finished_record_is_shown_and_nothing_is_asked(go_on):
    result = go_on("dice", f"{BO_CAN_WIN}; stop", ["r"])
    assert "Bo wins, 110 to 104!" in result.out
    assert "> " not in result.out


def test_bots_that_would_never_finish_are_stopped(run, monkeypatch):
    monkeypatch.setattr("pushluck.cli.playing.loop.MOST_MOVES", 50)
    bots = ["--first", "hold:1000", "--second", "hold:1000", "--save", "saved.txt"]
    result = run("play", "dice", *bots, "--rule", "sides=2", "--rule", "target=500")
    assert "not finished in 50 moves" in result.out
    assert len(saved_moves()) == 50


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chess", "no game 'chess'"),
        ("dice --second nobody", "no bot 'nobody'"),
        ("dice --rule target=1", "2 to 500"),
        ("dice --rule target", "NAME=VALUE"),
        ("dice --head-start 100,0", "below the target"),
        ("dice --head-start 5", "two scores"),
        ("dice --first-name=", "cannot be empty"),
        ("dice --from missing.txt", "missing.txt: No such file"),
        ("dice --from bad.txt", "bad.txt, line 2"),
        ("cards --from good.txt", "a game of dice"),
        ("dice --from good.txt --rule target=50", "other rules"),
        ("dice --from good.txt --head-start 1,1", "begun already"),
        ("dice --save .", "not an ordinary file"),
        ("dice --save good.txt/below.txt", "cannot be saved"),
    ],
)
def test_bad_input_gets_one_message_before_play_begins(run, arguments, cause):
    Path("good.txt").write_text("game dice")
    Path("bad.txt").write_text("game dice\nstop")
    result = run("play", *arguments.split(), keys=["r"])
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert cause in result.err
