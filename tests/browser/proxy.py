"""A reverse proxy on loopback that asks for a password, as nginx's `auth_basic` does."""

import re
import select
import socket
import socketserver
import threading
from base64 import b64encode
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

CREDENTIALS = {"username": "family", "password": "open sesame"}
_PROOF = b"Basic " + b64encode(":".join(CREDENTIALS.values()).encode())
_CHALLENGE = (
    b'HTTP/1.1 401 Unauthorized\r\nWWW-Authenticate: Basic realm="games"\r\n'
    b"Content-Length: 0\r\nConnection: close\r\n\r\n"
)


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        with suppress(OSError):
            head = b""
            while b"\r\n\r\n" not in head:
                if not (data := self.request.recv(65536)):
                    return
                head += data
            if _PROOF not in head or (self.server.locks_api and b" /api/" in head):
                self.request.sendall(_CHALLENGE)
                return
            with socket.create_connection(self.server.behind) as behind:
                # One request to a connection, so that each one's password is checked.
                behind.sendall(re.sub(rb"(?i)connection: keep-alive", b"Connection: close", head))
                self._pass_on({self.request: behind, behind: self.request})

    def _pass_on(self, other_end):
        while True:
            for end in select.select(list(other_end), [], [])[0]:
                if not (data := end.recv(65536)):
                    return
                other_end[end].sendall(data)


@contextmanager
def password_proxy(server_url):
    """With `locks_api` set, it refuses even the right password for the server's routes."""
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), _Relay) as proxy:
        proxy.daemon_threads, proxy.locks_api = True, False
        proxy.behind = ("127.0.0.1", urlsplit(server_url).port)
        proxy.url = f"http://127.0.0.1:{proxy.server_address[1]}"
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()
