"""The command that starts pushluck on this computer, for messages that say what to type."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

# Set by play.py, which starts a pushluck that is not on the PATH.
LAUNCHER_VARIABLE = "PUSHLUCK_LAUNCHER"


def command(*arguments: str) -> str:
    """A pushluck command, begun as this one was and quoted for this system's shell."""
    return f"{os.environ.get(LAUNCHER_VARIABLE) or _join(*_program())} {_join(*arguments)}".strip()


def public_command(*arguments: str) -> str:
    """The same for anyone to read: if it would name a folder, the manual's command instead."""
    if not {"/", "\\"} & set(command()):
        return command(*arguments)
    program = "python play.py" if os.environ.get(LAUNCHER_VARIABLE) else "pushluck"
    return f"{program} {_join(*arguments)}".strip()


def _program() -> list[str]:
    script = Path(sys.argv[0])
    if script.stem == "pushluck":
        return [_shortest(script)]
    return [_shortest(Path(sys.executable)), "-m", "pushluck"]


def _shortest(program: Path) -> str:
    name = program.name.removesuffix(".exe")
    on_path = shutil.which(name)
    return name if on_path and Path(on_path).parent == program.parent else str(program)


def _join(*words: str) -> str:
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
