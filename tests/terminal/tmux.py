"""A real terminal to play in."""

import os
import shlex
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from uuid import uuid4

import pytest

needs_tmux = pytest.mark.skipif(
    not shutil.which("tmux") and not os.environ.get("CI"), reason="needs tmux"
)


class Terminal:
    def __init__(self):
        self._command = ["tmux", "-u", "-f", os.devnull, "-L", f"pushluck-{uuid4().hex}"]

    def tmux(self, *arguments):
        return subprocess.check_output([*self._command, *arguments], encoding="utf-8")

    def type(self, *keys):
        self.tmux("send-keys", *keys)

    def once_it_shows(self, text):
        """The screen and all of its scrollback."""
        deadline = time.monotonic() + 60
        while text not in (shown := self.tmux("capture-pane", "-p", "-S", "-")):
            assert time.monotonic() < deadline, shown
            time.sleep(0.05)
        return shown


@contextmanager
def playing(*arguments, alternate_screen="on"):
    """Run `play`. Afterwards the terminal shows the exit status, and echoes what is typed."""
    game = [sys.executable, "-m", "pushluck", "play", *arguments]
    command = shlex.join(["env", "NO_COLOR=1", "PYTHONUTF8=1", *game])
    terminal = Terminal()
    shell = f"trap : INT TSTP QUIT; {command}; echo ended $?; cat >/dev/null"
    setting = ["set", "-g", "alternate-screen", alternate_screen, ";"]
    terminal.tmux(*setting, "new-session", "-d", "-x", "80", "-y", "24", "sh", "-c", shell)
    try:
        yield terminal
    finally:
        terminal.tmux("kill-server")
