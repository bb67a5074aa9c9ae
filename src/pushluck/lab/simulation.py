"""Many games between two bots: playing them, and counting them up."""

import secrets
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from random import Random
from time import perf_counter
from typing import NamedTuple

from pushluck.game.analysis import Progress, no_progress
from pushluck.game.base import Game
from pushluck.game.bots import draw
from pushluck.game.errors import PushluckError
from pushluck.game.optional import Judge
from pushluck.game.protocols import DEAL, MOST_MOVES, Event, Policy, View
from pushluck.game.seats import Seat
from pushluck.lab.contestants import Contestant
from pushluck.lab.lost_games import LostGames
from pushluck.solving.threads import thread_count

MOST_GAMES = 10**12
# Games against `perfect` are begun a block at a time, and at least a batch of them move on
# together, which is enough to keep the solver's vector lanes full.
_BLOCK, _BATCH = 4000, 300
# How many of a compiled loop's games are played again in the engine, in search of lost ones.
_SEARCHED = 300


@dataclass(frozen=True, slots=True)
class Simulation:
    """`draws` includes the games that were `abandoned`. `seed` plays the same games again."""

    games: int
    wins: tuple[int, int]
    draws: int
    abandoned: int
    moves: int
    seconds: float
    seed: int


def check_games(games: int, most: int = MOST_GAMES) -> None:
    if type(games) is not int or not 1 <= games <= most:
        raise PushluckError(f"The number of games must be a whole number from 1 to {most:,}.")


def seed_or_new(seed: int | None) -> int:
    return secrets.randbits(48) if seed is None else seed


def simulate_games(
    game: Game,
    seats: Sequence[Contestant],
    games: int,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress = no_progress,
    lost: LostGames | None = None,
) -> Simulation:
    check_games(games)
    names = seats[0].name, seats[1].name
    seed, threads = seed_or_new(seed), thread_count(threads)
    if game.is_compiled and not any(each.own for each in seats):
        game.simulate(names, 1, seed, 1, no_progress)  # Any solving and compiling is not timed.
        for number in range(min(games, _SEARCHED)):
            if lost and not lost.has_enough(names):
                lost.add(names, game.replay(names, seed, number))
        started = perf_counter()
        first, second, abandoned, moves = game.simulate(names, games, seed, threads, progress)
    else:
        if any(each.is_perfect for each in seats):
            game.analysis().solve()
            game.analysis().warm_up()
        started = perf_counter()
        worths: Counter[float] = Counter()
        abandoned = moves = 0
        for played in play_games(game, seats, games, seed, threads, progress):
            worths[played.worth] += 1
            abandoned += played.state.outcome is None
            moves += played.moves
            if lost:
                lost.add(names, played.events)
        first, second = worths[1], worths[0]
    seconds = perf_counter() - started
    return Simulation(
        games, (first, second), games - first - second, abandoned, moves, seconds, seed
    )


class Decision(NamedTuple):
    """How often a bot picks each move here, and its winning chance after each."""

    view: View
    mix: Mapping[str, float]
    chances: Mapping[str, float]

    @property
    def loss(self) -> float:
        expected = sum(p * self.chances[move] for move, p in self.mix.items())
        return max(self.chances.values()) - expected / sum(self.mix.values())


class SeededGame:
    """One game, whose luck depends only on the seed and its number.

    Every round, or turn in a game without deals, has its own streams. So when two bots swap
    seats, each seat gets the same luck again, however differently the earlier turns went.
    """

    def __init__(self, game: Game, seed: int, number: int, most_moves: int | None = None) -> None:
        self.number, self.state, self.moves = number, game.start(), 0
        self.events: list[Event] = []
        self.decisions: list[Decision] = []
        self._most_moves = most_moves or MOST_MOVES
        self._name, self._stage = f"{seed}/{number}", 0
        self._has_deals = self.state.mover is None
        self._streams: dict[str, Random] = {}
        self._choices = Random(f"{self._name}/choices")

    @property
    def is_over(self) -> bool:
        return self.state.outcome is not None or self.moves >= self._most_moves

    @property
    def worth(self) -> float:
        """To the first player. An abandoned game is a draw."""
        return self.state.outcome.worth(0) if self.state.outcome else 0.5

    def deal(self) -> None:
        self._next_stage()
        self._make(DEAL)

    def play_on(
        self, policies: Sequence[Policy], judged: Seat | None = None, judge: Judge | None = None
    ) -> None:
        """Until a deal is due, or the game is over. The `judged` seat's decisions are noted."""
        while (seat := self.state.mover) is not None and self.moves < self._most_moves:
            move, *others = self.state.legal
            if others:
                mix = policies[seat](view := self.state.view(seat))
                move = draw(mix, self._choices)
                if judge and seat == judged:
                    self.decisions.append(Decision(view, mix, judge(view)))
            self._make(move)
            self.moves += 1
            if not self._has_deals and self.state.mover != seat:
                self._next_stage()

    def _next_stage(self) -> None:
        self._stage += 1
        self._streams.clear()

    def _make(self, move: str) -> None:
        if move not in self._streams:
            self._streams[move] = Random(f"{self._name}/{self._stage}/{move}")
        self.events.append(self.state.sample(move, self._streams[move]))
        self.state = self.state.after(self.events[-1])


def play_games(
    game: Game,
    seats: Sequence[Contestant],
    games: int,
    seed: int,
    threads: int,
    progress: Progress = no_progress,
    *,
    judged: Seat | None = None,
    most_moves: int | None = None,
) -> Iterator[SeededGame]:
    """Each game as it ends. Only the solving of rounds for `perfect` uses the threads."""
    waiting = (SeededGame(game, seed, number, most_moves) for number in range(games))
    if not (game.is_solved_by_round and any(each.is_perfect for each in seats)):
        policies = [each.policy for each in seats]
        for played in waiting:
            while not played.is_over:
                if played.state.mover is None:
                    played.deal()
                played.play_on(policies, judged, lambda view: game.analysis().advise(view).moves)
            progress(played.number + 1, games)
            yield played
        return
    while block := list(islice(waiting, _BLOCK)):
        begun = block[-1].number + 1
        while block:
            yield from _play_a_round(game, seats, block, threads, judged)
            block = [each for each in block if not each.is_over]
            points_to_go = sum(game.rules.target - max(each.state.scores) for each in block)
            progress(begun - points_to_go // game.rules.target, games)


def _play_a_round(
    game: Game,
    seats: Sequence[Contestant],
    block: list[SeededGame],
    threads: int,
    judged: Seat | None,
) -> list[SeededGame]:
    """Returns the games that end. The lowest scores go first, so that more games share a solve."""
    highest = sorted(sum(each.state.scores) for each in block)[:_BATCH][-1]
    batch = [each for each in block if sum(each.state.scores) <= highest]
    for each in batch:
        each.deal()
    with closing(game.solve_rounds([each.state for each in batch], threads)) as solved:
        for perfect, judge, places in solved:
            policies = [perfect if bot.is_perfect else bot.policy for bot in seats]
            for place in places:
                batch[place].play_on(policies, judged, judge)
    return [each for each in batch if each.is_over]
