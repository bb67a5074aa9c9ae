"""Two people at one keyboard, in a real terminal."""

import re
from pathlib import Path

import pytest

from tests.terminal.tmux import needs_tmux, playing

pytestmark = needs_tmux
ANNS_CARD, BOS_CARD = "│  5 │", "│  3 │"


@pytest.fixture(params=["on", "off"], ids="alternate screen {}".format)
def terminal(request):
    Path("from.txt").write_text("game cards\nfirst Ann\nsecond Bo\ndeal 1 5 5 / 3 3 3 / 2")
    arguments = "cards", "--from", "from.txt", "--second", "human"
    with playing(*arguments, alternate_screen=request.param) as terminal:
        yield terminal


def hands_in(shown):
    return [card for card in (ANNS_CARD, BOS_CARD) if card in shown]


def test_neither_hand_stays_on_the_screen_or_in_the_scrollback(terminal):
    assert hands_in(terminal.once_it_shows("Ann, press Enter")) == []
    terminal.type("Enter")
    shown = terminal.once_it_shows("Ann>")
    assert hands_in(shown) == [ANNS_CARD]
    assert shown.startswith("Don't Tell Me The Odds")
    assert not re.search(r"\x1b\[(\d+;)*[349][0-7]m", terminal.tmux("capture-pane", "-p", "-e"))

    terminal.type("?", "Enter")
    terminal.once_it_shows("Press Enter for more")
    terminal.type("q", "Enter", "1", "Enter")
    assert hands_in(terminal.once_it_shows("Bo, press Enter")) == []
    terminal.type("Enter")
    assert hands_in(terminal.once_it_shows("Bo>")) == [BOS_CARD]

    terminal.type("C-c")
    shown = terminal.once_it_shows("ended 130")
    assert hands_in(shown) == []
    assert "The game is saved" in shown


@pytest.mark.parametrize("key", ["C-z", "C-\\"])
def test_the_other_keys_that_stop_a_program_leave_no_hand_either(terminal, key):
    terminal.once_it_shows("Ann, press Enter")
    terminal.type("Enter")
    assert hands_in(terminal.once_it_shows("Ann>")) == [ANNS_CARD]
    terminal.type(key)
    shown = terminal.once_it_shows("ended 130")
    assert hands_in(shown) == []
    assert "The game is saved" in shown
