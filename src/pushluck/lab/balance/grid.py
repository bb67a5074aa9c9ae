"""Measure a grid of rule sets, here or on a cluster, keeping each one as soon as it is done."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, as_completed
from contextlib import contextmanager, suppress
from dataclasses import asdict
from importlib import import_module
from pathlib import Path

from pushluck.catalog import game_of
from pushluck.game.analysis import Progress, no_progress, part_of
from pushluck.game.balance import Balance, Measures
from pushluck.game.base import Game
from pushluck.game.errors import PushluckError
from pushluck.game.folders import cache_folder, write_atomically
from pushluck.game.rules import Rules
from pushluck.solving.threads import thread_count

# Raise this with any change to what is measured, or to the bots that it is measured against.
VERSION = 1
_CONNECT_SECONDS = 10


def measures_of(game: Game) -> Measures:
    if not (measures := game.measures()):
        raise PushluckError(f"{game.title} has no balance report.")
    return measures


def measure(
    rules: Rules, players: str = "perfect", threads: int = 1, progress: Progress = no_progress
) -> Balance:
    return measures_of(game_of(rules)).measure(rules, players, threads, progress)


def recall(rules: Rules, players: str) -> Balance | None:
    """What an earlier run measured. A damaged file is only a miss."""
    try:
        digest, _, text = _path(rules, players).read_bytes().partition(b"\n")
    except OSError:
        return None
    return Balance(**json.loads(text)) if digest == _digest(rules, players, text) else None


def measure_all(
    variants: Sequence[Rules],
    scheduler: str | None = None,
    threads: int | None = None,
    progress: Progress = no_progress,
    players: str = "perfect",
) -> list[Balance]:
    """Progress counts only the variants still to do, so that the time left is true."""
    threads = thread_count(threads)
    found = {rules: balance for rules in variants if (balance := recall(rules, players))}
    to_do = [rules for rules in dict.fromkeys(variants) if rules not in found]
    if scheduler is not None:
        with _cluster(scheduler) as executor:
            jobs = {executor.submit(measure, rules, players): rules for rules in to_do}
            for done, job in enumerate(as_completed(jobs), 1):
                found[jobs[job]] = _keep(jobs[job], players, job.result())
                progress(done, len(jobs))
    else:
        # One variant at a time on every thread, so that an interruption loses the least.
        for place, rules in enumerate(to_do):
            part = part_of(progress, place, len(to_do))
            found[rules] = _keep(rules, players, measure(rules, players, threads, part))
    return [found[rules] for rules in variants]


def _keep(rules: Rules, players: str, balance: Balance) -> Balance:
    text = json.dumps(asdict(balance)).encode()
    with suppress(OSError):
        write_atomically(_path(rules, players), _digest(rules, players, text) + b"\n" + text)
    return balance


def _path(rules: Rules, players: str) -> Path:
    return cache_folder() / "balance" / f"{_digest(rules, players, b'').decode()[:32]}.txt"


def _digest(rules: Rules, players: str, text: bytes) -> bytes:
    measures = measures_of(game_of(rules))
    key = f"{rules.cache_key()} {players} {VERSION} {measures.solver_version} {measures.gap}"
    return hashlib.sha256(key.encode() + text).hexdigest().encode()


@contextmanager
def _cluster(scheduler: str) -> Iterator[Executor]:
    try:
        distributed = import_module("distributed")
    except ImportError:
        raise PushluckError(
            '--scheduler needs Dask. In a clone of pushluck, run: pip install ".[dask]"'
        ) from None
    try:
        client = distributed.Client(scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise PushluckError(f"No Dask scheduler answers at {scheduler}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, _CONNECT_SECONDS)
        except TimeoutError:
            raise PushluckError(f"The Dask scheduler at {scheduler} has no workers.") from None
        try:
            yield client.get_executor(pure=False)
        except PushluckError:
            raise
        except Exception as error:  # A lost worker, or one without pushluck, can raise anything.
            raise PushluckError(
                f"The cluster failed ({type(error).__name__}: {error}). Its scheduler and workers "
                "all need this version of pushluck. The variants that are done have been kept."
            ) from None
