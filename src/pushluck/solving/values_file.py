"""Solved values on disk: a checksum, then the numbers. A damaged file is only a miss."""

import hashlib
from contextlib import suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from pushluck.game.folders import cache_folder, write_atomically

Floats = NDArray[np.float64]

_DIGEST_SIZE = hashlib.sha256().digest_size


class ValuesFile:
    """`key` spells out all that the values depend on: game, rules, solver version and gap."""

    def __init__(self, key: str, shipped: Path) -> None:
        self.key, self._name = key, f"{hashlib.sha256(key.encode()).hexdigest()[:32]}.bin"
        self.shipped = shipped / self._name

    @property
    def cached(self) -> Path:
        return cache_folder() / "values" / self._name

    def read(self) -> Floats | None:
        for path in (self.shipped, self.cached):
            with suppress(OSError):
                data = path.read_bytes()
                digest, numbers = data[:_DIGEST_SIZE], data[_DIGEST_SIZE:]
                if digest == _digest(self.key, numbers):
                    return np.frombuffer(numbers, "<f8").astype(np.float64)
        return None

    def write(self, path: Path, values: Floats) -> None:
        numbers = values.astype("<f8").tobytes()
        write_atomically(path, _digest(self.key, numbers) + numbers)

    def cache(self, values: Floats) -> None:
        """A cache that cannot be written costs time later, never the answer now."""
        with suppress(OSError):
            self.write(self.cached, values)


def _digest(key: str, numbers: bytes) -> bytes:
    return hashlib.sha256(key.encode() + numbers).digest()
