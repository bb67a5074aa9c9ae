"""The whole card game: one round for each pair of scores, solved from the highest sum down."""

from collections.abc import Callable, Iterator
from threading import Event
from typing import TypeAlias

import numpy as np

from pushluck.cards.results import bands, finish_values
from pushluck.cards.rounds import Round, every_round
from pushluck.cards.rules import CardRules
from pushluck.game.analysis import Progress
from pushluck.solving.sequence_form import Ints
from pushluck.solving.threads import thread_pool
from pushluck.solving.values_file import Floats

# Works on one up-card from many scores (the starter's, the rival's). Its result has a row for each.
RoundJob: TypeAlias = Callable[[Round, Ints, Ints, Event], Floats]

_SMALLEST_SHARE = 32


def sweep(
    rules: CardRules, job: RoundJob, threads: int, progress: Progress, shared_by: int | None = None
) -> Iterator[tuple[Ints, Ints, Floats]]:
    """Yield each band's scores with the job's results there, averaged over the up-cards.

    The next band starts only when the caller asks for it, and so can use what the caller stored.
    The work is cut up as if for `shared_by` threads.
    """
    rounds = every_round(rules)
    shared_by = shared_by or threads
    parts = [-(-shared_by // len(rounds))] * len(rounds)
    # Small jobs at the end, so that the threads finish together.
    parts[-2:] = [shared_by] * len(parts[-2:])
    done = 0
    with thread_pool(threads) as (pool, stop):
        for starter, rival in bands(rules):
            # Each pair follows a neighbour, outward from the close games, which take longest.
            order = np.lexsort((abs(starter - rival), starter > rival))
            jobs = [
                (each, share, pool.submit(job, each, starter[share], rival[share], stop))
                for each, count in zip(rounds, parts, strict=True)
                for share in _shares(order, count)
            ]
            mean = np.zeros((len(order), *jobs[0][2].result().shape[1:]))
            for each, share, work in jobs:
                mean[share] += each.chance * work.result()
            yield starter, rival, np.clip(mean, 0, 1)
            done += len(order)
            progress(done, rules.target**2)


def _shares(order: Ints, most: int) -> list[Ints]:
    """A share too small to keep its lanes busy would cost more than it saves."""
    count = max(1, min(most, len(order) // _SMALLEST_SHARE))
    return np.array_split(order, count)


def solve_game(rules: CardRules, gap: float, threads: int, progress: Progress) -> Floats:
    """`values[mine, theirs]`: the winning chance of a round's starter, before the deal."""
    values = np.zeros((rules.target, rules.target))

    def solve(round_: Round, starter: Ints, rival: Ints, stop: Event) -> Floats:
        found = np.zeros(len(starter))
        at_stake = finish_values(rules, starter, rival, values, values)
        for equilibrium in round_.solve_many(at_stake, gap, stop):
            found[equilibrium.number] = equilibrium.value
        return found

    # A round starts from its neighbour's work, so a fixed cut keeps the values the same anywhere.
    for starter, rival, found in sweep(rules, solve, threads, progress, shared_by=2):
        values[starter, rival] = found
    return values
