"""Many games between friends at once, against a real `pushluck serve` on loopback and SQLite.

    python -m benchmarks.load --games 500 --stored 0 100000
    python -m benchmarks.load --stored 0 --peer OTHER_ENVIRONMENT/bin/python
    python -m benchmarks.load --classes 10

Each game makes a move a second, with a socket open for each player. A delay runs from the moment
a move is due until the opponent's socket has it, so a server that falls behind cannot hide it.
"""

import argparse
import asyncio
import gc
import json
import os
import re
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, closing, contextmanager
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from random import Random
from typing import Any

import psutil
from websockets.asyncio.client import ClientConnection, connect

import pushluck
from benchmarks.classes import PUPILS, measure_classes
from pushluck.rooms.app import App
from pushluck.rooms.store import MemoryStore
from pushluck.rooms.tokens import new_room_id
from pushluck.server.listening import allow_many_sockets
from pushluck.server.store.store import Store

HOST = "127.0.0.1"
GAMES = ("dice", "cards")
# Setting a game up costs many moves' work, and a backlog from it would be measured as play.
RAMP_SECONDS = 25
PATIENCE_SECONDS = 20
GOAL_MS, GOAL_MB = 100, 500


@dataclass
class Results:
    delays: list[float] = field(default_factory=list)
    errors: list[BaseException] = field(default_factory=list)
    megabytes: float = 0
    cpu_percent: float = 0
    # Used by neither the server nor its players. A figure counts only if this is near zero.
    other_cpu_percent: float = 0


def random_record(game: str, seed: int) -> pushluck.Record:
    match = pushluck.start(game, seed=seed)
    while not match.outcome:
        match.play(match.choose("random"))
    return match.record


def store_finished_games(database: Path, count: int) -> None:
    """Copies of a hundred real games, since playing them all would take longer than the run."""
    records = [random_record(GAMES[seed % 2], seed) for seed in range(min(count, 100))]
    app = App(memory := MemoryStore())
    for record in records:
        app.call("create", record=record.text())
    originals = memory.take_writes()
    with closing(Store(str(database))) as store:
        store.commit(originals)
    ids = sorted(new_room_id() for _ in range(count - len(originals)))
    copies = [(new, originals[at % len(originals)].row.id) for at, new in enumerate(ids)]
    with closing(sqlite3.connect(database)) as connection, connection:
        for copy in (
            "INSERT INTO rooms SELECT ?, version, seq, created, updated, expires, details "
            "FROM rooms WHERE id = ?",
            "INSERT INTO events SELECT ?, seq, line FROM events WHERE room = ?",
        ):
            connection.executemany(copy, copies)


@contextmanager
def serving(database: Path, python: str = sys.executable) -> Iterator[tuple[int, psutil.Process]]:
    command = [python, "-m", "pushluck", "serve", "--port", "0", "--database", database]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = int(re.search(r":(\d+)", server.stdout.readline())[1])
            process = psutil.Process(server.pid)
            while process.cpu_percent(interval=1) > 5:
                pass  # Its kernels are still warming up.
            yield port, process
        finally:
            server.terminate()


class Friends:
    """Two players at one address. They speak bare HTTP, to leave the CPU to the server."""

    def __init__(self, number: int, port: int, results: Results) -> None:
        self.game = GAMES[number % 2]
        self.port = port
        self.results = results
        self.chance = Random(number)
        # As a proxy would report it, so that the limits for one address apply as usual.
        self.address = f"198.18.{number // 250}.{number % 250}"
        # The first game is joined part of the way through, so that all lengths are in play.
        whole = random_record(self.game, number)
        self.record = whole.with_events(whole.events[: self.chance.randrange(len(whole.events))])

    async def play(self, due: float, measured_from: float, end: float) -> None:
        await asyncio.sleep(due - time.monotonic())
        self.reader, self.writer = await asyncio.open_connection(HOST, self.port)
        with closing(self.writer):
            while due < end:
                async with AsyncExitStack() as sockets:
                    await self.start_game(sockets)
                    while not self.rooms[0]["over"] and (due := due + 1) < end:
                        await asyncio.sleep(due - time.monotonic())
                        arrived = await self.move()
                        if due >= measured_from:
                            self.results.delays.append(arrived - due)

    async def start_game(self, stack: AsyncExitStack) -> None:
        made = await self.post("/api/rooms", {"second": "friend", "record": self.record.text()})
        self.record = self.record.with_events([])
        self.path = f"/api/rooms/{made['id']}"
        joined = await self.post(f"{self.path}/join", {"invite": made["invite"]})
        self.tokens = [made["tokens"][0], joined["token"]]
        self.sockets: list[ClientConnection] = []
        url = f"ws://{HOST}:{self.port}{self.path}/socket"
        for token in self.tokens:
            opening = connect(url, additional_headers={"X-Forwarded-For": self.address}, proxy=None)
            self.sockets.append(await stack.enter_async_context(opening))
            await self.sockets[-1].send(json.dumps({"token": token}))
        self.rooms = [await self.next_room(seat, after=-1) for seat in (0, 1)]

    async def move(self) -> float:
        """When the opponent saw it."""
        mover, seq = self.rooms[0]["mover"], self.rooms[0]["seq"]
        body = {"seq": seq, "move": self.chance.choice(self.rooms[mover]["legal"])}
        self.send(f"{self.path}/moves", body, f"Authorization: Bearer {self.tokens[mover]}\r\n")
        async with asyncio.timeout(PATIENCE_SECONDS):
            self.rooms[1 - mover] = await self.next_room(1 - mover, after=seq)
            arrived = time.monotonic()
            self.rooms[mover] = await self.next_room(mover, after=seq)
            await self.answer()
        return arrived

    async def next_room(self, seat: int, after: int) -> dict[str, Any]:
        while True:
            # An older release answers "seen" with a pong.
            room = json.loads(await self.sockets[seat].recv()).get("room")
            if room and room["seq"] > after:
                await self.sockets[seat].send('{"type": "seen"}')
                return room

    async def post(self, path: str, body: object) -> dict[str, Any]:
        self.send(path, body)
        return json.loads(await self.answer())

    def send(self, path: str, body: object, more_headers: str = "") -> None:
        content = json.dumps(body)
        self.writer.write(
            f"POST {path} HTTP/1.1\r\nHost: {HOST}\r\nX-Forwarded-For: {self.address}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n"
            f"{more_headers}\r\n{content}".encode()
        )

    async def answer(self) -> bytes:
        head = await self.reader.readuntil(b"\r\n\r\n")
        body = await self.reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        if not head.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(body.decode())
        return body


async def measure(games: int, seconds: int, port: int, server: psutil.Process) -> Results:
    results = Results()
    pairs = [Friends(number, port, results) for number in range(games)]
    start = time.monotonic()
    measured_from = start + RAMP_SECONDS + 2
    end = measured_from + seconds

    async def play(pair: Friends) -> None:
        joins = start + pair.chance.uniform(0, RAMP_SECONDS)
        async with asyncio.timeout(end - start + PATIENCE_SECONDS):
            await pair.play(joins, measured_from, end)

    playing = asyncio.gather(*map(play, pairs), return_exceptions=True)
    await asyncio.sleep(measured_from - start)
    players = psutil.Process()
    for meter in (server, players, psutil):
        meter.cpu_percent()
    while time.monotonic() < end - 1:
        await asyncio.sleep(1)
        results.megabytes = max(results.megabytes, server.memory_info().rss / 1e6)
    results.cpu_percent = server.cpu_percent()
    busy = psutil.cpu_percent() * psutil.cpu_count()
    results.other_cpu_percent = max(0, busy - results.cpu_percent - players.cpu_percent())
    results.errors = [error for error in await playing if error]
    return results


def run(games: int, stored: int, seconds: int, python: str) -> Results:
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder, "games.sqlite")
        if stored:
            store_finished_games(database, stored)
        os.sync()  # Or the disk would still be writing the old games during the run.
        with serving(database, python) as (port, server):
            # The players' own pauses to collect garbage would be counted against the server.
            gc.collect()
            gc.disable()
            return asyncio.run(measure(games, seconds, port, server))


def run_classes(most: int, seconds: int) -> None:
    print("classes  rolls seen  median ms  p99 ms  to one class")
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(Path(folder, "games.sqlite")) as (port, _),
    ):
        alone = None
        for classes in (1, most):
            delays = asyncio.run(measure_classes(classes, f"{HOST}:{port}", seconds))
            median, p99 = (1000 * statistics.quantiles(delays, n=100)[at] for at in (49, 98))
            alone = alone or p99
            print(f"{classes:7} {len(delays):11} {median:10.1f} {p99:7.1f} {p99 / alone:13.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, nargs="+", default=[500], help="games at once")
    parser.add_argument("--stored", type=int, nargs="+", default=[0, 100_000], help="old games")
    parser.add_argument("--seconds", type=int, default=60, help="how long each run is measured")
    parser.add_argument("--classes", type=int, help=f"classes of {PUPILS}, in place of games")
    parser.add_argument("--peer", metavar="PYTHON", help="one that has another release installed")
    options = parser.parse_args()
    allow_many_sockets()
    if options.classes:
        run_classes(options.classes, options.seconds)
        return
    print(
        "       games   stored   moves  median ms  p99 ms  to first   MB  CPU %"
        "  other  errors  holds"
    )
    servers = {"ours": sys.executable} | ({"peer": options.peer} if options.peer else {})
    first_p99 = None
    for games in options.games:
        for stored, name in product(options.stored, servers):
            results = run(games, stored, options.seconds, servers[name])
            for error in results.errors[:3]:
                print(repr(error), file=sys.stderr)
            percentiles = statistics.quantiles(results.delays, n=100)
            median, p99 = 1000 * percentiles[49], 1000 * percentiles[98]
            first_p99 = first_p99 or p99
            holds = p99 < GOAL_MS and results.megabytes < GOAL_MB and not results.errors
            print(
                f"{name:6} {games:5} {stored:8} {len(results.delays):7} {median:10.1f} {p99:7.1f} "
                f"{p99 / first_p99:9.2f} {results.megabytes:4.0f} {results.cpu_percent:6.0f} "
                f"{results.other_cpu_percent:6.0f} {len(results.errors):7}  "
                f"{'yes' if holds else 'no'}",
                flush=True,
            )


if __name__ == "__main__":
    main()
