"""Who has entered: built-in bots, files and folders of files, each under a name of its own."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from pushluck.game.base import Game
from pushluck.game.errors import BotError
from pushluck.lab.bot_files import is_bot_file
from pushluck.lab.contestants import built_in

MOST_ENTRIES = 100


@dataclass(frozen=True, slots=True)
class Entry:
    """A built-in bot has no path."""

    name: str
    path: Path | None = None


def read_entries(game: Game, words: Sequence[str]) -> list[Entry]:
    """An entry given twice counts once. Different ones with one name are numbered: "ann (2)"."""
    found: dict[object, Entry] = {}
    for word in words:
        for entry in _entries(game, word):
            found.setdefault(os.path.realpath(entry.path) if entry.path else entry, entry)
    if not 2 <= len(found) <= MOST_ENTRIES:
        raise BotError(f"A tournament takes from 2 to {MOST_ENTRIES} entries, not {len(found)}.")

    named: dict[str, Entry] = {}
    wanted = {entry.name for entry in found.values()}
    # A built-in bot keeps its name, whatever a file is called.
    for entry in sorted(found.values(), key=lambda entry: entry.path is not None):
        name, copy = entry.name, 1
        while name in named or (copy > 1 and name in wanted):
            copy += 1
            name = f"{entry.name} ({copy})"
        named[name] = Entry(name, entry.path)
    return list(named.values())


def _entries(game: Game, word: str) -> Iterator[Entry]:
    is_folder = os.path.isdir(word)
    if is_bot_file(word) and not is_folder:
        path = Path(word.strip())
        if not path.exists():
            raise BotError(f"There is no file {path}.")
        yield Entry(path.stem, path)
        return
    try:
        yield Entry(built_in(game, word).name)
    except BotError:
        if not is_folder and os.path.dirname(word):
            raise BotError(f"{word} is not a folder or a .py file.") from None
        if not is_folder:
            raise
        yield from _folder(Path(word))


def _folder(folder: Path) -> list[Entry]:
    """Names that begin with `_` are left for shared code, and `.` for the system's litter."""
    paths = [path for path in sorted(folder.iterdir()) if is_bot_file(path.name)]
    paths = [path for path in paths if not (path.name.startswith(("_", ".")) or path.is_dir())]
    if not paths:
        raise BotError(f"The folder {folder} holds no .py files.")
    return [Entry(path.stem, path) for path in paths]
