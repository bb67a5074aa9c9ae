"""Single keys and the rematch, in a real terminal."""

from pathlib import Path

from pushluck import load_record
from pushluck.cli.boards.plain import single_keys
from tests.terminal.tmux import needs_tmux, playing


def from_lines(game, lines, *options):
    Path("saved.txt").write_text(f"game {game}; first Ann; second Bo; {lines}".replace(";", "\n"))
    return playing(game, "--from", "saved.txt", "--save", "saved.txt", "--seed", "1", *options)


def test_every_move_has_a_key_of_its_own():
    legal = ["play -2", "play 1", "play 10", "play 12", "go"]
    assert single_keys(legal) == ["c", "1", "t", "d", "g"]


@needs_tmux
def test_a_card_takes_one_key_and_an_arrow_is_not_an_ace():
    with from_lines("cards", "deal 1 2 10 / 3 3 3 / 2", "--second", "human") as terminal:
        terminal.once_it_shows("Ann, press Enter")
        terminal.type("Enter")
        terminal.once_it_shows("[t] play 10")
        terminal.type("Up", "T")
        terminal.once_it_shows("Bo, press Enter")
        assert load_record("saved.txt").state.table == (2, 10)


@needs_tmux
def test_a_rematch_passes_the_start_on_and_keeps_head_starts_and_the_tally():
    with from_lines("dice", "players 3; third Cy; scores 1 2 97; roll 1 1; roll 3 4") as terminal:
        terminal.once_it_shows("Bo>")
        terminal.type("x")
        terminal.once_it_shows("Really resign?")
        terminal.type("Enter", "y")
        terminal.once_it_shows("Cy>")
        terminal.type("r")
        terminal.once_it_shows("Stopping now wins")
        terminal.type("s")
        terminal.once_it_shows("Rematch? Bo would go first.")
        terminal.type("s", "Enter", "y")
        terminal.once_it_shows("Bo>")
        terminal.type("C-d")
        terminal.once_it_shows("ended 0")
        terminal.type("echo is back")
        terminal.once_it_shows("echo is back")
    assert load_record("saved.txt").state.outcome.winner == 2
    rematch = max(Path("data/games").iterdir(), key=lambda file: "won before" in file.read_text())
    record = load_record(rematch)
    assert (record.names, record.state.scores) == (("Bo", "Cy", "Ann"), (2, 97, 1))
    assert "# won before: 0 1 0, drawn 0" in rematch.read_text()
