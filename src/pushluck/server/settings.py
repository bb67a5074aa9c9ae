"""How one server is set up, and the limits that it keeps."""

import math
from dataclasses import dataclass
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from pushluck.game.errors import PushluckError
from pushluck.game.words import quote
from pushluck.rooms.app import UNPLAYED_SECONDS
from pushluck.rooms.work import MOST_SOLVES

# A subscription's address comes from a client, so alerts are posted only to these: the push
# services of Chrome, Chromium, Firefox, Safari and Edge.
PUSH_SERVICES = (
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]+\.push\.apple\.com|[a-z0-9-]+\.notify\.windows\.com)"
)


@dataclass(frozen=True, slots=True)
class Limits:
    """Set so that a class of 35 behind one address never meets one."""

    body_bytes: int = 16_000
    # A record's 2 MB can double when it is written as a JSON string.
    record_body_bytes: int = 4_100_000
    # Bodies longer than `body_bytes`, from their first byte until they are answered.
    long_bodies_per_address: int = 5
    long_bodies: int = 10
    long_body_seconds: float = 120
    moves_in_memory: float = math.inf
    rooms_per_minute: int = 300
    sockets_per_address: int = 500
    sockets: int = 4_000
    queued_solves: int = MOST_SOLVES
    unplayed_seconds: int = UNPLAYED_SECONDS
    pupils_in_a_class: int = 100
    pupil_messages_per_minute: int = 300
    wrong_codes_per_minute: int = 120


@dataclass(frozen=True, slots=True)
class Settings:
    """`host` and `port` are where the server listens. `site` is a static site that uses it."""

    host: str = "127.0.0.1"
    port: int = 8000
    public_url: str | None = None
    warm_up: bool = True
    limits: Limits = Limits()
    site: str | None = None
    # A header in which the host's proxy gives each player's address, replacing any that was sent.
    address_header: str | None = None
    catalogues: Path = Path(__file__).parents[1] / "web" / "locale"
    push_services: str = PUSH_SERVICES

    @property
    def site_origin(self) -> str | None:
        return self.site and "/".join(self.site.split("/")[:3])


def is_loopback(host: str) -> bool:
    """Whether a name or address can only mean this machine."""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def read_public_url(text: str) -> str:
    """The address as a browser writes it in an Origin header."""
    origin, path = _split(text)
    if not origin or path.strip("/"):
        raise PushluckError(
            f"{quote(text)} cannot be the public address. "
            "Write it like https://games.example.org, in ASCII and with no path."
        )
    return origin


def read_site(text: str) -> str:
    """The address of the site's folder, from that of any of its screens."""
    origin, path = _split(text.partition("#")[0])
    if not origin:
        raise PushluckError(
            f"{quote(text)} cannot be the site's address. "
            "Write it like https://example.org/pushluck/, in ASCII."
        )
    return f"{origin}{path.removesuffix('index.html').rstrip('/')}/"


def _split(text: str) -> tuple[str | None, str]:
    """The origin, or None if it has none or has more than a path after it, and the path."""
    try:
        parts = urlsplit(text.strip())
        port = parts.port
    except ValueError:
        return None, ""
    usual_port = {"http": 80, "https": 443}.get(parts.scheme)
    extras = parts.query or parts.fragment or parts.username
    if not (usual_port and parts.hostname and text.isascii()) or extras:
        return None, ""
    address = parts.netloc.removesuffix(f":{port}") if port == usual_port else parts.netloc
    return f"{parts.scheme}://{address.lower()}", parts.path
