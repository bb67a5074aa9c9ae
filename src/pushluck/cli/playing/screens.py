"""Where a game is shown: redrawn in place in a terminal, or line after line anywhere else."""

import os
import sys
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Group, RenderableType
from rich.control import Control
from rich.segment import ControlType, Segment, SegmentLines
from rich.text import Text

from pushluck.cli.output import console, printable
from pushluck.cli.playing.keyboard import ENTER, Keyboard, open_keyboard

NEWS_LINES = 4
LONGEST_ANSWER = 1000
# Long enough for the Enter that some people press after any key.
HABIT_SECONDS = 0.5


def at_keyboard() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def can_redraw() -> bool:
    return at_keyboard() and sys.stdout.isatty() and not console.is_dumb_terminal


class Transcript:
    """For pipes and plain terminals. Nothing is ever rubbed out."""

    is_live = False

    def tell(self, news: Text) -> None:
        console.print(news)

    def show(self, board: RenderableType, *notes: Text) -> None:
        console.print(Group(Text(), board, *notes))

    def complain(self, board: RenderableType, notes: list[Text], complaint: Text) -> None:
        console.print(complaint)

    def page(self, text: RenderableType) -> None:
        console.print(text)

    def pause(self, seconds: float = HABIT_SECONDS, before_enter: bool = False) -> None:
        """Give the players time to look. `before_enter` keeps an early Enter from answering."""

    def ask(self, prompt: Text, takes_enter: bool = False) -> str:
        """One answer, in lower case, or EOFError. Enter alone is the empty one."""
        console.print(prompt, end="", soft_wrap=True)
        answer = _read_line().lstrip("\ufeff").strip()
        if not (at_keyboard() and sys.stdout.isatty()):
            console.print(printable(answer))
        return answer.lower()


class LiveScreen(Transcript):
    """Draws on the terminal's alternate screen, which has no scrollback to keep a hand in.

    Each answer is one key.
    """

    is_live = True

    def __init__(self, keyboard: Keyboard) -> None:
        self._keyboard = keyboard
        self._news: deque[Text] = deque(maxlen=NEWS_LINES)

    def tell(self, news: Text) -> None:
        self._news.append(news)

    def show(self, board: RenderableType, *notes: Text) -> None:
        above, below = (console.render_lines(part, pad=False) for part in (board, Group(*notes)))
        news = console.render_lines(Group(*self._news), pad=False) if self._news else []
        # The oldest news gives way, so that the prompt never pushes the scores off the top.
        room = console.height - len(above) - len(below) - 4
        between = [[], *news[-room:], []] if room > 0 else [[]] * (room + 2)
        _redraw([*above, *between, *below])

    def complain(self, board: RenderableType, notes: list[Text], complaint: Text) -> None:
        self.show(board, *notes, complaint)

    def page(self, text: RenderableType) -> None:
        lines, height = console.render_lines(text, pad=False), max(1, console.height - 2)
        for top in range(0, len(lines), height):
            _redraw(lines[top : top + height])
            if not top:
                self.pause(before_enter=True)
            more = "Enter for more, or q" if top + height < len(lines) else "Enter"
            if self.ask(
                Text(f"Press {more} to go back to the game. ", "reverse"), takes_enter=True
            ):
                return

    def pause(self, seconds: float = HABIT_SECONDS, before_enter: bool = False) -> None:
        time.sleep(seconds)
        self._keyboard.forget(lines_too=before_enter)

    def ask(self, prompt: Text, takes_enter: bool = False) -> str:
        console.print(prompt, end="", soft_wrap=True)
        while (key := self._keyboard.read()) in (ENTER, " ") and not takes_enter:
            pass
        console.print()
        return key.strip().lower()


@contextmanager
def open_screen() -> Iterator[Transcript]:
    if not can_redraw():
        yield Transcript()
        return
    console.set_alt_screen(True)
    try:
        with open_keyboard() as keyboard:
            yield LiveScreen(keyboard)
    finally:
        _clear()
        console.set_alt_screen(False)


def _read_line() -> str:
    """The end of an overlong line is dropped, lest it be taken for the next move."""
    line = rest = sys.stdin.readline(LONGEST_ANSWER) if sys.stdin else ""
    if not line:
        raise EOFError
    while len(rest) == LONGEST_ANSWER and not rest.endswith("\n"):
        rest = sys.stdin.readline(LONGEST_ANSWER)
    return line


def _redraw(lines: list[list[Segment]]) -> None:
    with console:  # One write, so that nothing flickers.
        _clear()
        console.print(SegmentLines(lines, new_lines=True))


def _clear() -> None:
    if console.legacy_windows:
        # The old console has no alternate screen, but this empties its scrollback.
        os.system("cls")
        return
    # Row by row: with no alternate screen, a cleared screen can go into the scrollback.
    erase = Control((ControlType.ERASE_IN_LINE, 2))
    with console:
        for row in reversed(range(console.height)):
            console.control(Control.move_to(0, row), erase)
