"""Card games with `perfect`, played a block at a time so that their rounds are solved in lanes."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice
from threading import Event
from typing import TypeAlias

import numpy as np

from pushluck.cards.analysis import CardAnalysis
from pushluck.cards.game import CardGame
from pushluck.cards.results import result_values
from pushluck.cards.rounds import round_with
from pushluck.cards.solved_round import SolvedRound
from pushluck.cards.state import CardState
from pushluck.game.protocols import Game
from pushluck.game.seats import Scores, other
from pushluck.lab.bouts import Bout
from pushluck.lab.contestants import Contestant
from pushluck.solving.threads import thread_pool

_BLOCK = 4000
# The fewest games that move on together: enough to fill the lanes for every up-card.
_WAVE = 300
# A solved round takes about 2 MB, so these two bound the memory.
_ROUNDS_PER_JOB = 48
_MOST_JOBS = 6

# The bouts that wait on each pair of scores (the starter's, the rival's), with one up-card.
_Waiting: TypeAlias = dict[Scores, list[Bout]]


def play_in_blocks(
    game: Game,
    seats: Sequence[Contestant],
    bouts: Iterator[Bout],
    threads: int,
    report: Callable[[int], None],
) -> Iterator[Bout]:
    """`report` is told how many games' worth of work is done, since they all end late."""
    assert isinstance(game, CardGame)
    analysis, begun = game.analysis(), 0
    with thread_pool(threads) as (pool, stop):
        while block := list(islice(bouts, _BLOCK)):
            begun += len(block)
            while block:
                wave = _lowest(block)
                for solved, waiting in _solve(analysis, wave, pool, stop, min(threads, _MOST_JOBS)):
                    perfect = solved.mix
                    policies = [perfect if each.is_perfect else each.policy for each in seats]
                    for bout in waiting:
                        bout.play_on(policies)
                yield from (bout for bout in wave if bout.is_over)
                block = [bout for bout in block if not bout.is_over]
                points_to_go = sum(game.rules.target - max(bout.state.scores) for bout in block)
                report(begun - points_to_go // game.rules.target)


def _lowest(block: list[Bout]) -> list[Bout]:
    """The sum of the scores only rises, so games that meet on the same scores share a solve."""
    sums = sorted(sum(bout.state.scores) for bout in block)
    highest = sums[min(_WAVE, len(sums)) - 1]
    return [bout for bout in block if sum(bout.state.scores) <= highest]


def _deal(wave: list[Bout]) -> Iterator[tuple[int, _Waiting]]:
    """Deal each bout its next round, and share the rounds out into jobs."""
    by_up: dict[int, _Waiting] = defaultdict(lambda: defaultdict(list))
    for bout in wave:
        bout.deal()
        state = bout.state
        assert isinstance(state, CardState)
        scores = state.scores[state.starter], state.scores[other(state.starter)]
        by_up[state.table[0]][scores].append(bout)
    for up, waiting in by_up.items():
        pairs = list(waiting.items())
        jobs = -(-len(pairs) // _ROUNDS_PER_JOB)
        yield from ((up, dict(pairs[job::jobs])) for job in range(jobs))


def _solve(
    analysis: CardAnalysis, wave: list[Bout], pool: ThreadPoolExecutor, stop: Event, ahead: int
) -> Iterator[tuple[SolvedRound, list[Bout]]]:
    """In an order that does not depend on the threads, since a bot file may keep notes."""
    jobs: deque[Future[list[tuple[SolvedRound, list[Bout]]]]] = deque()
    for up, waiting in _deal(wave):
        jobs.append(pool.submit(_solve_job, analysis, up, waiting, stop))
        if len(jobs) >= ahead:
            yield from jobs.popleft().result()
    while jobs:
        yield from jobs.popleft().result()


def _solve_job(
    analysis: CardAnalysis, up: int, waiting: _Waiting, stop: Event
) -> list[tuple[SolvedRound, list[Bout]]]:
    round_, values, groups = round_with(analysis.rules, up), analysis.values, list(waiting.values())
    starter, rival = np.array(list(waiting)).T
    at_stake = result_values(analysis.rules, starter, rival, values, values)
    equilibria = round_.solve_many(at_stake, analysis.gap, stop, strategies=True)
    return [(SolvedRound(round_, each), groups[each.number]) for each in equilibria]
