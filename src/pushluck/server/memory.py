"""Keep a server within the memory that it is allowed."""

import asyncio
import gc
import sys
import time
from contextlib import suppress
from pathlib import Path

# Numba's compiler, and the solves of house rules that it makes possible, need this many megabytes.
ENOUGH_TO_SOLVE = 1500
# A move takes about 1 KB, so rooms get a quarter of the memory. Imports and reviews need the rest.
MOVES_PER_MEGABYTE = 250
# The server is in a lull when it uses less than this share of a core, as about ten games do.
_LULL_SHARE, _LULL_SECONDS = 0.01, 30
_SECONDS_BETWEEN_COLLECTIONS = 3600
_CONTAINER_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")


def container_megabytes() -> int | None:
    for path in _CONTAINER_LIMITS:
        with suppress(OSError, ValueError):
            return int(Path(path).read_text()) // 2**20
    return None


def keep_within(megabytes: int | None) -> bool:
    """Whether it is too little. If so, the server does without Numba, as the static site does.

    The presets need no solve, and `rooms/work.py` then refuses every large one.
    """
    is_short = megabytes is not None and megabytes < ENOUGH_TO_SOLVE
    if is_short:
        sys.modules["numba"] = None  # type: ignore[assignment]
    return is_short


async def collect_in_lulls() -> None:
    """A full collection frees little, and stops 750 games for 0.6 s."""
    while True:
        used = time.process_time()
        await asyncio.sleep(_LULL_SECONDS)
        if time.process_time() - used < _LULL_SHARE * _LULL_SECONDS:
            gc.collect()
            await asyncio.sleep(_SECONDS_BETWEEN_COLLECTIONS)
