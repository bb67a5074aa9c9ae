"""Dice games between built-in bots, in a compiled loop. Tests tie it to the engine."""

from collections.abc import Sequence
from concurrent.futures import wait
from functools import lru_cache
from random import Random
from threading import Event
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pushluck.dice import solver
from pushluck.dice.analysis import analysis_of
from pushluck.dice.events import Roll, Stop
from pushluck.dice.kernel import PERFECT, RANDOM, THUMB, Player, plan_stops, thumb_choice
from pushluck.dice.rules import DiceRules
from pushluck.dice.state import DiceState
from pushluck.game import protocols
from pushluck.game.analysis import Progress
from pushluck.game.protocols import MOST_MOVES, Policy
from pushluck.game.seats import SEATS
from pushluck.solving.compiling import kernel
from pushluck.solving.sequence_form import Ints
from pushluck.solving.threads import thread_pool

# The places in a tally, after each seat's wins.
ABANDONED, MOVES, DRAWS = range(2, 5)
NEVER = 2**31 - 1
# The loop returns to Python this often, so that Ctrl-C is prompt.
_MOVES_AT_A_TIME = 5_000_000
_REPORT_SECONDS = 0.1

_STEP = np.uint64(0x9E3779B97F4A7C15)
_MIXERS = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)


class Setup(NamedTuple):
    """The rules, and perfect play if a bot needs it.

    `points[roll]` is what each equally likely roll adds, or 0 for a bust. From
    `switches[start[seat, mine, theirs]]` on are the scraps at which perfect play changes from
    rolling to stopping and back, then NEVER.
    """

    points: Ints
    target: int
    immediate: bool
    playoff: bool
    most_moves: int
    start: NDArray[np.int32]
    switches: NDArray[np.int32]
    stops_level: bool


def simulate(
    rules: DiceRules, bots: Sequence[str], games: int, seed: int, threads: int, progress: Progress
) -> list[int]:
    first, second = (solver.player_named(bot, rules) for bot in bots)
    setup = setup_for(rules, solver.PERFECT in (first, second))
    start, done = np.uint64(_start_of(seed)), [0] * threads

    def play_share(share: int, stop: Event) -> Ints:
        begin, end = games * share // threads, games * (share + 1) // threads
        # Padded, so that no two threads' tallies share a cache line.
        game, tally = begin, np.zeros(32, np.int64)
        while game < end and not stop.is_set():
            with np.errstate(over="ignore"):  # Uncompiled, the generator's wrapping would warn.
                game = _play_games(setup, (first, second), start, game, end, tally)
            done[share] = game - begin
        return tally[:DRAWS]

    with thread_pool(threads) as (pool, stop):
        jobs = [pool.submit(play_share, share, stop) for share in range(threads)]
        while wait(jobs, _REPORT_SECONDS).not_done:
            progress(sum(done), games)
        progress(games, games)
        return [int(count) for count in np.sum([job.result() for job in jobs], axis=0)]


def replay(
    rules: DiceRules, bots: Sequence[Policy], seed: int, number: int
) -> list[protocols.Event]:
    """One of the compiled loop's games, played through the engine on the same random bits."""

    def mixed(counter: int) -> int:
        return int(_mixed(np.uint64(counter % 2**64)))

    state, rolls, step = DiceState(rules), list(rules.every_roll()), int(_STEP)
    counter, bits = mixed(_start_of(seed) + number * step), 0
    events: list[protocols.Event] = []
    while not state.outcome and len(events) < MOST_MOVES:
        stop = bots[state.turn](state.view(state.turn)).get("stop", 0)
        if stop == 1 or (stop and bits & 1):
            events.append(Stop())
        else:
            bits = mixed(counter := counter + step)
            events.append(Roll(rolls[(bits >> 13) * len(rolls) >> 51]))
        state = state.after(events[-1])
    return events


def _start_of(seed: int) -> int:
    return Random(f"{seed}/games").getrandbits(64)


@lru_cache(maxsize=4)
def setup_for(rules: DiceRules, with_perfect: bool) -> Setup:
    target = rules.target
    start, switches, stops_level = np.zeros((2, target + 1, target + 1), np.int32), [NEVER], False
    if with_perfect:
        analysis = analysis_of(rules)
        turns = [(s, mine, theirs) for s in SEATS for mine, theirs in np.ndindex(target, target)]
        for turn in [*turns, (SEATS[0], target, target)]:
            rolling = np.append(analysis.turns.rolling(*turn), 0)
            start[turn] = len(switches)
            switches += [*(np.flatnonzero(np.diff(rolling)) + 1).tolist(), NEVER]
        stops_level = not analysis.turns.rolling(1, target, target + 1)[1]
    return Setup(
        points=np.array([0 if rules.is_bust(roll) else sum(roll) for roll in rules.every_roll()]),
        target=target,
        immediate=rules.finish == "immediate",
        playoff=rules.tie == "playoff",
        most_moves=MOST_MOVES,
        start=start,
        switches=np.array(switches, np.int32),
        stops_level=stops_level,
    )


@kernel
def _mixed(counter: np.uint64) -> np.uint64:
    """SplitMix64 (Steele, Lea and Flood, 2014): random bits for each step of a counter."""
    bits = (counter ^ (counter >> np.uint64(30))) * _MIXERS[0]
    bits = (bits ^ (bits >> np.uint64(27))) * _MIXERS[1]
    return bits ^ (bits >> np.uint64(31))


@kernel
def _play_games(
    setup: Setup,
    players: tuple[Player, Player],
    seed: np.uint64,
    game: int,
    end: int,
    tally: Ints,
) -> int:
    """Add to the tally from game number `game` on. Returns the first that was not played."""
    points, start, switches, target = setup.points, setup.start, setup.switches, setup.target
    every_roll, spent = np.uint64(len(points)), 0
    while game < end and spent < _MOVES_AT_A_TIME:
        counter = _mixed(seed + np.uint64(game) * _STEP)
        seat = mine = theirs = moves = 0
        result = ABANDONED
        while result == ABANDONED and moves < setup.most_moves:
            player, chasing = players[seat], seat == 1 and theirs >= target
            scrap = rolls = switch = 0
            stops = False
            if player.kind == PERFECT and not chasing:
                switch = start[seat, min(mine, target), min(theirs, target)]
            while not stops:
                counter += _STEP
                bits = _mixed(counter)
                # The top 51 bits pick the roll, and the lowest is the random bot's coin.
                added = points[(bits >> np.uint64(13)) * every_roll >> np.uint64(51)]
                rolls += 1
                if added == 0:
                    scrap = 0
                    break
                scrap += added
                if player.kind == RANDOM:
                    stops = bool(bits & np.uint64(1))
                elif player.kind == THUMB:
                    stops = thumb_choice(target, seat, mine, theirs, scrap)[1]
                elif player.kind != PERFECT:
                    stops = plan_stops(player, target, seat, mine, theirs, scrap, rolls)
                elif chasing:
                    stops = mine + scrap + setup.stops_level > theirs
                else:
                    while scrap >= switches[switch]:
                        stops, switch = not stops, switch + 1
            mine += scrap
            moves += rolls + stops
            if max(mine, theirs) >= target and (seat or setup.immediate):
                if mine != theirs:
                    result = seat if mine > theirs else 1 - seat
                elif not setup.playoff:
                    result = DRAWS
            seat, mine, theirs = 1 - seat, theirs, mine
        tally[result if moves <= setup.most_moves else ABANDONED] += 1
        tally[MOVES] += min(moves, setup.most_moves)
        spent += moves
        game += 1
    return game
