"""Room ids, and the secrets that prove a seat or an invitation. None is stored as it is."""

import hashlib
import hmac
import re
import secrets
from base64 import b32encode

_ROOM_ID = re.compile("[a-z2-7]{16}")


def new_room_id(secret: str | None = None) -> str:
    """Unguessable too, since knowing it lets a spectator watch. One secret gives one id."""
    bits = bytes.fromhex(derived(secret or new_secret(), "room"))
    return b32encode(bits[:10]).decode().lower()


def is_room_id(text: str) -> bool:
    return _ROOM_ID.fullmatch(text) is not None


def new_secret() -> str:
    return secrets.token_hex(16)


def derived(secret: str, purpose: str) -> str:
    """A secret that follows from another, so that a repeated request gets the same answer."""
    return hmac.digest(_encoded(secret), _encoded(purpose), "sha256")[:16].hex()


def hashed(secret: str) -> str:
    """A secret is 128 random bits, so it needs neither salt nor a slow hash."""
    return hashlib.sha256(_encoded(secret)).hexdigest()


def _encoded(text: str) -> bytes:
    return text.encode("utf-8", "replace")
