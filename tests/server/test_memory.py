from itertools import accumulate
from types import SimpleNamespace

import pytest

from pushluck.server import memory


def test_a_full_collection_waits_for_a_lull_and_then_for_an_hour(monkeypatch):
    # The CPU's clock, read before and after each wait: three busy ones, and a quiet one.
    clock, seen = accumulate([0, 20, 0, 1, 0, 0.5, 0, 0.1]), []

    async def sleep(seconds):
        seen.append(seconds)
        if seconds == 3600:
            raise InterruptedError

    monkeypatch.setattr(memory, "time", SimpleNamespace(process_time=lambda: next(clock)))
    monkeypatch.setattr(memory, "asyncio", SimpleNamespace(sleep=sleep))
    monkeypatch.setattr(memory, "gc", SimpleNamespace(collect=lambda: seen.append("collected")))
    with pytest.raises(InterruptedError):
        memory.collect_in_lulls().send(None)
    assert seen == [30, 30, 30, 30, "collected", 3600]
