"""A push service on loopback, and the browsers behind it. It is written from the RFCs."""

import hmac
import json
import secrets
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.rooms.harness import PATIENCE

# For `Settings.push_services`, in place of the real ones.
LOOPBACK = r"http://127\.0\.0\.1:\d+"


def encoded(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return urlsafe_b64decode(text + "==")


def public_bytes(private):
    return private.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def read_point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


def hkdf(salt, secret, info, length):
    return hmac.digest(hmac.digest(salt, secret, "sha256"), info + b"\1", "sha256")[:length]


def decrypt(body, private, auth):
    """RFC 8291, section 3.4."""
    salt, sender, record = body[:16], body[21:86], body[86:]
    assert body[20] == len(sender) and len(record) <= int.from_bytes(body[16:20])
    shared = private.exchange(ec.ECDH(), read_point(sender))
    secret = hkdf(auth, shared, b"WebPush: info\0" + public_bytes(private) + sender, 32)
    key = hkdf(salt, secret, b"Content-Encoding: aes128gcm\0", 16)
    nonce = hkdf(salt, secret, b"Content-Encoding: nonce\0", 12)
    padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
    assert padded.endswith(b"\2")
    return padded[:-1]


def signer_of(authorization):
    """RFC 8292, sections 2 and 3. Gives the key, having checked the token against it."""
    token, key = authorization.removeprefix("vapid t=").split(", k=")
    signed, _, signature = token.rpartition(".")
    halves = decoded(signature)[:32], decoded(signature)[32:]
    signature = encode_dss_signature(*map(int.from_bytes, halves))
    read_point(decoded(key)).verify(signature, signed.encode(), ec.ECDSA(SHA256()))
    claims = json.loads(decoded(signed.partition(".")[2]))
    assert claims["aud"].startswith("http://127.0.0.1") and claims["sub"].startswith("mailto:")
    assert 0 < claims["exp"] - time.time() <= 24 * 60 * 60
    return key


class Inbox:
    """One browser's subscription. The service answers `status`, once `may_answer` is set."""

    def __init__(self, endpoint):
        self._private, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        keys = {"p256dh": encoded(public_bytes(self._private)), "auth": encoded(self._auth)}
        self.subscription = {"endpoint": endpoint, "expirationTime": None, "keys": keys}
        self.posts, self.status, self.location = Queue(), 201, ""
        self.may_answer = threading.Event()
        self.may_answer.set()

    def take(self):
        """The next message. `signer` is then the key that signed it."""
        headers, body = self.posts.get(timeout=PATIENCE)
        assert headers["Content-Encoding"] == "aes128gcm" and int(headers["TTL"]) > 0
        self.signer = signer_of(headers["Authorization"])
        return json.loads(decrypt(body, self._private, self._auth))


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        inbox = self.server.inboxes[self.path]
        status = inbox.status
        inbox.posts.put((self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
        inbox.may_answer.wait(PATIENCE)
        if status:
            self.send_response(status)
            self.send_header("Location", inbox.location)
            self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def push_service():
    """Gives the function that makes an Inbox."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as service:
        service.inboxes = {}

        def new_inbox():
            path = f"/send/{secrets.token_hex()}?to=me"
            service.inboxes[path] = Inbox(f"http://127.0.0.1:{service.server_port}{path}")
            return service.inboxes[path]

        threading.Thread(target=service.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield new_inbox
        finally:
            service.shutdown()
