"""Real servers on loopback, and a player to use them as a script would."""

import json
import re
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from dataclasses import dataclass, replace

import httpx
from websockets.sync.client import connect

from pushluck.server.app import create_app
from pushluck.server.listening import Server, listen
from pushluck.server.settings import Settings
from pushluck.server.store.store import Store

PATIENCE = 60


def wait_for(condition):
    """The first true value that `condition` gives."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.005)
    return value


class Site:
    """A client of one server."""

    def __init__(self, url):
        self.url = url
        self.http = httpx.Client(base_url=url, timeout=PATIENCE, verify=False, trust_env=False)

    def create(self, game="dice", first="human", second="human", **more):
        """A Player for each seat, and the answer itself. A seat with no token spectates."""
        body = {"game": game, "first": first, "second": second, **more}
        reply = self.http.post("/api/rooms", json=body)
        assert reply.status_code == 200, reply.text
        made = reply.json()
        return (*(Player(self, made["id"], token) for token in made["tokens"]), made)

    def friends(self, game="dice", **more):
        host, guest, made = self.create(game, "human", "friend", **more)
        return host, guest.join(made["invite"])


@dataclass
class Player:
    site: Site
    room: str
    token: str | None = None

    @property
    def spectator(self):
        return replace(self, token=None)

    def at(self, site):
        return replace(self, site=site)

    def request(self, method, path="", **more):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        url = f"/api/rooms/{self.room}{path}"
        return self.site.http.request(method, url, headers=headers, **more)

    def post(self, path, **body):
        return self.request("POST", path, json=body)

    def look(self, **query):
        return accepted(self.request("GET", params=query))

    def send(self, move, seq=None):
        return self.post("/moves", seq=self.look()["seq"] if seq is None else seq, move=move)

    def play(self, *moves):
        """The room after the last of these moves."""
        return [accepted(self.send(move)) for move in moves][-1]

    def join(self, invite, **more):
        return replace(self, token=accepted(self.post("/join", invite=invite, **more))["token"])

    def record(self):
        """Without the comments, which say when it was played."""
        return re.sub("(?m)^#.*\n", "", self.request("GET", "/record").text)

    def wait_until(self, holds):
        return wait_for(lambda: room if holds(room := self.look()) else None)

    def open_socket(self, **options):
        url = f"{self.site.url.replace('http', 'ws')}/api/rooms/{self.room}/socket"
        return connect(url, proxy=None, **options)

    @contextmanager
    def watching(self, since=None, **options):
        with self.open_socket(**options) as socket:
            socket.send(json.dumps({"token": self.token, "since": since}))
            yield Watch(socket)


@dataclass
class Watch:
    socket: object

    def message(self):
        return json.loads(self.socket.recv(PATIENCE))

    def room(self, holds=lambda room: True):
        while not holds(room := self.message()["room"]):
            pass
        return room

    def error(self):
        while (message := self.message())["type"] != "error":
            pass
        return message


def accepted(reply):
    assert reply.status_code == 200, reply.text
    return reply.json()


def refused(reply, status):
    """The sentence of an error, which must have this status."""
    assert reply.status_code == status, reply.text
    return reply.json()["error"]


@contextmanager
def running(database, **settings):
    """A server in a thread. Whatever `host` it is told, it listens on loopback."""
    store = Store(str(database))
    ready = threading.Event()
    with listen("127.0.0.1", 0) as listener:
        port = listener.getsockname()[1]
        server = Server(
            create_app(store, Settings(port=port, warm_up=False, **settings)), ready.set
        )
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        assert ready.wait(PATIENCE)
        site = Site(f"http://127.0.0.1:{port}")
        site.store, site.listener = store, listener
        try:
            yield site
        finally:
            site.http.close()
            server.should_exit = True
            thread.join(PATIENCE)
            assert not thread.is_alive()


@contextmanager
def running_command(*options):
    """`pushluck serve` in a process of its own, with all that it prints in `process.stdout`."""
    command = [sys.executable, "-m", "pushluck", "serve", "--port", "0", *map(str, options)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, encoding="utf-8", **pipes) as process:
        try:
            while not (found := re.search(r"ready at (\S+)", line := process.stdout.readline())):
                assert line, "the server did not start"
            site = Site(found[1])
            site.process = process
            with site.http:
                yield site
        finally:
            process.kill()
