"""A person's own bot: a .py file, run in its own process and shown nothing but its view."""

import json
import os
import pickle
import signal
import subprocess
import sys
import weakref
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Any

from pushluck.game.errors import BotError
from pushluck.game.protocols import Policy, View
from pushluck.lab.bot_functions import describe_position

SECONDS_PER_MOVE = 2.0
MOST_SECONDS = 3600
_SECONDS_TO_LOAD = 10.0
_LONGEST_ANSWER = 1_000_000
# A task, such as working out a whole turn, has the time of this many moves.
_MOVES_PER_TASK = 30


class BotFileError(BotError):
    """`reason` is a sentence, with the position if the bot had been asked for a move."""

    def __init__(self, path: Path, reason: str) -> None:
        super().__init__(path, reason)
        self.path, self.reason = path, reason

    def __str__(self) -> str:
        return f"{self.path}: {self.reason}"


def is_bot_file(who: str) -> bool:
    return who.strip().lower().endswith(".py")


def check_time_limit(seconds: float) -> None:
    if not 0 < seconds <= MOST_SECONDS:
        raise BotError(f"The time limit is in seconds, above 0 and at most {MOST_SECONDS}.")


class BotFile:
    """An OwnBot. Its process ends at its first failure, on `close`, or when Python exits.

    What it prints goes to standard error, unless `quiet`. If `repeatable`, its own `random`
    always starts the same way, which tells it nothing about the dice.
    """

    def __init__(
        self,
        path: Path,
        seconds: float = SECONDS_PER_MOVE,
        *,
        quiet: bool = False,
        repeatable: bool = False,
    ) -> None:
        check_time_limit(seconds)
        self.path, self._seconds = path, seconds
        if not os.path.isfile(path):
            raise BotFileError(path, "There is no such file.")
        command = [sys.executable, "-B", "-P", "-m", "pushluck.lab.bot_host", str(path.absolute())]
        self._process = subprocess.Popen(
            [*command, "repeatable" if repeatable else "fresh"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL if quiet else None,
            env={**os.environ, "PYTHONHASHSEED": "0"},
            start_new_session=True,
        )
        self.close = weakref.finalize(self, _end, self._process)
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=_listen, args=(self._process.stdout, self._answers), daemon=True).start()
        try:
            self._answer(max(seconds, _SECONDS_TO_LOAD), None)
        except KeyboardInterrupt:
            self.close()
            raise

    def __call__(self, view: View) -> dict[str, float]:
        self._send(view)
        return dict.fromkeys(view.legal, 0.0) | dict(self._answer(self._seconds, view))

    def run(self, task: Callable[[Policy], Any], view: View) -> Any:
        self._send(task)
        return self._answer(self._seconds * _MOVES_PER_TASK, view)

    def _send(self, request: object) -> None:
        assert self._process.stdin
        with suppress(OSError, ValueError):  # If it has gone, its missing answer says so.
            self._process.stdin.write(pickle.dumps(request))
            self._process.stdin.flush()

    def _answer(self, seconds: float, view: View | None) -> Any:
        try:
            answer = json.loads(self._answers.get(timeout=seconds))
        except Empty:
            answer = {"error": f"took longer than the limit of {seconds:g} s"}
        except ValueError:
            answer = {"error": "exited"}
        if "error" not in answer:
            return answer["result"]
        self.close()
        failure = answer["error"].rstrip(".")
        if view is None:
            raise BotFileError(self.path, f"It did not load: it {failure}.")
        position = answer.get("position") or describe_position(view)
        raise BotFileError(self.path, f"It {failure}. Position: {position}.")


def _listen(pipe: IO[bytes], answers: SimpleQueue[bytes]) -> None:
    """A thread does the reading, since Windows cannot wait on a pipe with a time limit."""
    with pipe:
        while line := pipe.readline(_LONGEST_ANSWER):
            if line.strip():
                answers.put(line)
    answers.put(b"")


def _end(process: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError):
        if hasattr(os, "killpg"):  # Any process that the bot has started goes too.
            os.killpg(process.pid, signal.SIGKILL)
        else:
            process.kill()
    process.wait()
    with suppress(OSError):
        assert process.stdin
        process.stdin.close()
