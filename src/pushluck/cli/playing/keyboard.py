"""Read a terminal one key at a time."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

ENTER = "\n"
# Arrows and function keys end in a letter, which must not be taken for a move.
_ESCAPE_SEQUENCE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|O.|[ -~])?")
_WORD_AND_ENTER = re.compile(r"[^\n]{2,}(?=\n)")
_INTERRUPT, _ENDS_OF_INPUT = "\x03", ("\x04", "\x1a")


class Keyboard:
    def __init__(self) -> None:
        self._waiting = ""

    def read(self) -> str:
        """One key, or EOFError. A line that comes all at once, pasted or scripted, stays whole."""
        while not self._waiting:
            self._take_in()
        line = _WORD_AND_ENTER.match(self._waiting)
        key = line[0] if line else self._waiting[0]
        self._waiting = self._waiting[len(key) :]
        if key == _INTERRUPT:
            raise KeyboardInterrupt
        if key in _ENDS_OF_INPUT:
            raise EOFError
        return key

    def forget(self, lines_too: bool = False) -> None:
        """Drop keys that were pressed before there was a question to answer."""
        while _has_input():
            self._take_in()
        if _INTERRUPT in self._waiting:
            raise KeyboardInterrupt
        self._waiting = "" if lines_too else self._waiting[: self._waiting.rfind(ENTER) + 1]

    def _take_in(self) -> None:
        self._waiting += _ESCAPE_SEQUENCE.sub("", _read_input()).replace("\r", ENTER)


if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def open_keyboard() -> Iterator[Keyboard]:
        yield Keyboard()

    def _has_input() -> bool:
        return msvcrt.kbhit()

    def _read_input() -> str:
        if (key := msvcrt.getwch()) in "\x00\xe0":  # An arrow or function key: its code follows.
            msvcrt.getwch()
            return ""
        return key

else:
    import select
    import termios
    import tty

    @contextmanager
    def open_keyboard() -> Iterator[Keyboard]:
        """Until it closes, keys are not echoed and need no Enter. Ctrl-C works as ever."""
        terminal = sys.stdin.fileno()
        settings = termios.tcgetattr(terminal)
        try:
            tty.setcbreak(terminal, termios.TCSANOW)
            yield Keyboard()
        finally:
            with suppress(termios.error):  # The window may have been closed.
                termios.tcsetattr(terminal, termios.TCSANOW, settings)

    def _has_input() -> bool:
        return bool(select.select([sys.stdin], [], [], 0)[0])

    def _read_input() -> str:
        if not (data := os.read(sys.stdin.fileno(), 4096)):
            raise EOFError
        return data.decode(errors="replace")
