"""The process that a bot file runs in: pickled views come in, and lines of JSON go out.

Every line is an object. It holds "error" if the file failed, and "chances" if it has moved.
"""

import json
import os
import pickle
import random
import signal
import sys
import traceback
from collections.abc import Callable, Mapping
from math import fsum, isfinite
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from types import ModuleType
from typing import IO, Any

from pushluck.game.errors import RecordError
from pushluck.game.lines import MAX_BYTES, read_lines
from pushluck.game.words import one_of, read_move

# Chances typed as 0.33, 0.33 and 0.33 are near enough.
_ROUNDING = 0.011
_LONGEST_TEXT = 200


class _RejectedError(Exception):
    pass


def main(path: Path, repeatable: bool) -> None:
    # The pipes move out of the way of `print` and `input`.
    pipe, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    views: SimpleQueue[Any] = SimpleQueue()
    Thread(target=_listen, args=(pipe, views), daemon=True).start()
    if repeatable:
        random.seed(0)

    def answer(**reply: object) -> None:
        answers.write(json.dumps(reply) + "\n")

    try:
        choose = _load(path)
        answer()
        while True:
            view = views.get()
            legal = view.legal
            answer(chances=_read_chances(choose(view), legal))
    except _RejectedError as error:
        answer(error=str(error))
    except BaseException as error:
        answer(error=_describe(error, path))


def _listen(pipe: IO[bytes], views: SimpleQueue[Any]) -> None:
    """The pipe closes when pushluck ends or is killed, which a bot stuck in a loop would miss."""
    try:
        while True:
            views.put(pickle.load(pipe))
    finally:
        if hasattr(os, "killpg"):
            os.killpg(os.getpid(), signal.SIGKILL)
        os._exit(1)


def _load(path: Path) -> Callable[[Any], object]:
    try:
        with path.open("rb") as file:
            source = "\n".join(read_lines(file.read(MAX_BYTES + 1)))
    except RecordError as error:
        reason = error.reason.replace("A record", "A bot file").rstrip(".")
        raise _RejectedError(f"cannot be read: {reason}") from None
    # Last on the path, so that a classmate's random.py cannot stand in for Python's.
    sys.path.append(str(path.parent))
    sys.argv = [str(path)]
    module = sys.modules["pushluck_bot"] = ModuleType("pushluck_bot")
    module.__file__ = str(path)
    exec(compile(source, path, "exec"), vars(module))
    choose: object = vars(module).get("choose")
    if not callable(choose):
        raise _RejectedError("has no function choose(view)")
    return choose


def _read_chances(reply: object, legal: tuple[str, ...]) -> list[float]:
    """The chance of each legal move, in order."""
    given = {reply: 1} if isinstance(reply, str) else reply
    if not isinstance(given, Mapping):
        raise _RejectedError(f"returned {_short(repr(reply))}, not a move or {{move: chance}}")
    chances = dict.fromkeys(legal, 0.0)
    for name, chance in given.items():
        number = float(chance) if hasattr(chance, "__float__") else -1.0
        if not (isfinite(number) and number >= 0):
            raise _RejectedError(
                f"gave {_short(repr(name))} the chance {_short(repr(chance))}, "
                "which is not a number from 0 to 1"
            )
        move = read_move(name) if isinstance(name, str) else ""
        if move in chances:
            chances[move] += number
        elif number:
            raise _RejectedError(
                f"made the illegal move {_short(repr(name))} (it may {one_of(map(repr, legal))})"
            )
    if abs((total := fsum(chances.values())) - 1) > _ROUNDING:
        raise _RejectedError(f"gave chances that add up to {total:g}, not 1")
    return list(chances.values())


def _describe(error: BaseException, path: Path) -> str:
    if isinstance(error, SyntaxError) and error.filename == str(path):
        return f"has a syntax error on line {error.lineno}: {error.msg}"
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == str(path)]
    where = f" on line {lines[-1]}" if lines else ""
    if isinstance(error, SystemExit):
        return f"exited{where}"
    detail = f": {_short(str(error))}" if str(error) else ""
    return f"raised {type(error).__name__}{where}{detail}"


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST_TEXT else text[:_LONGEST_TEXT] + "..."


if __name__ == "__main__":
    main(Path(sys.argv[1]), repeatable=sys.argv[2] == "repeatable")
