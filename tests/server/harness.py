"""Real servers on loopback."""

import json
import os
import re
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

from pushluck.server.app import create_app
from pushluck.server.listening import Server, listen
from pushluck.server.settings import Settings
from pushluck.server.store.store import Store
from tests.rooms.harness import PATIENCE, Client, Player, Watch, accepted, refused, wait_for
from tests.server.push_service import LOOPBACK

__all__ = [
    "PATIENCE",
    "Player",
    "Site",
    "accepted",
    "refused",
    "running",
    "running_command",
    "wait_for",
]


class Site(Client):
    """A client of one server."""

    def __init__(self, url):
        self.url = url
        self.http = httpx.Client(base_url=url, timeout=PATIENCE, verify=False, trust_env=False)

    def open_socket(self, room, **options):
        url = f"{self.url.replace('http', 'ws')}/api/rooms/{room}/socket"
        return connect(url, proxy=None, **options)

    def not_reading(self):
        """A socket's options, for a client that takes in little until it is read from."""
        narrow = socket.socket()
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 32_000)
        narrow.connect(("127.0.0.1", self.http.base_url.port))
        return {"sock": narrow, "max_queue": 1, "close_timeout": 0}

    @contextmanager
    def watching(self, player, since, **options):
        with self.open_socket(player.room, **options) as socket:
            socket.send(json.dumps({"token": player.token, "since": since}))
            yield Watch(lambda: json.loads(socket.recv(PATIENCE)), socket)


@contextmanager
def running(database, port=0, **settings):
    """A server in a thread. Whatever `host` it is told, it listens on loopback."""
    store = Store(str(database))
    ready = threading.Event()
    with listen("127.0.0.1", port) as listener:
        port = listener.getsockname()[1]
        settings = Settings(port=port, warm_up=False, push_services=LOOPBACK, **settings)
        server = Server(create_app(store, settings), ready.set)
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
def running_command(*options, **environment):
    """`pushluck serve` in a process of its own, with all that it prints in `process.stdout`."""
    command = [sys.executable, "-m", "pushluck", "serve", *map(str, options)]
    env = {**os.environ, "PORT": "0", **environment}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, encoding="utf-8", env=env, **pipes) as process:
        try:
            while not (found := re.search(r"ready at (\S+)", line := process.stdout.readline())):
                assert line, "the server did not start"
            site = Site(found[1])
            site.process = process
            with site.http:
                yield site
        finally:
            process.kill()
