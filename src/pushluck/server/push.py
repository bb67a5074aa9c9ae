"""Web Push: an encrypted message to one browser, by way of that browser's push service.

The `webpush` library does RFC 8291 and RFC 8292. It is large, so it loads only when first needed.
"""

import logging
import re
from contextlib import closing
from dataclasses import asdict, dataclass
from functools import cached_property
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

from pushluck.game.errors import PushluckError
from pushluck.game.language import t
from pushluck.rooms.validation import Bounds
from pushluck.server.store.store import Store

if TYPE_CHECKING:
    from webpush import WebPush
    from webpush.types import WebPushMessage

log = logging.getLogger(__name__)

_WAIT_SECONDS = 10
# How long a push service keeps a message for a device that is switched off.
_KEPT_SECONDS = 7 * 24 * 60 * 60
# Apple's service insists on a well-formed contact address, and a server is given none.
_CONTACT = "pushluck@example.org"
_GONE = (404, 410)


@dataclass(frozen=True, slots=True)
class PushKeys:
    p256dh: Annotated[str, Bounds(87, 88)]
    auth: Annotated[str, Bounds(22, 24)]


@dataclass(frozen=True, slots=True)
class Subscription:
    """As a browser's `PushSubscription.toJSON` gives it."""

    endpoint: Annotated[str, Bounds(most=2000)]
    keys: PushKeys


class Push:
    """Every call blocks. `services` is a pattern for the origins that it may post to."""

    def __init__(self, store: Store, services: str) -> None:
        self._store = store
        self._endpoints = re.compile(f"(?:{services})/[!-~]*")

    @property
    def public_key(self) -> str:
        vapid = self._library.vapid
        return vapid.get_application_server_key(vapid.public_key)

    def check(self, subscription: Subscription) -> None:
        """Raises PushluckError unless a message could be sent to it."""
        if not self._endpoints.fullmatch(subscription.endpoint):
            raise PushluckError(
                t(
                    "The server does not know this browser's push service. "
                    "Alerts work in Chrome, Edge, Firefox and Safari."
                )
            )
        try:
            self._encrypted(subscription, {})
        except ValueError:
            raise PushluckError(t("That subscription's keys are not valid.")) from None

    def send(self, subscription: Subscription, message: dict[str, str], topic: str) -> bool:
        """False if the subscription is dead. An undelivered message on `topic` is replaced."""
        if not self._endpoints.fullmatch(subscription.endpoint):
            return False
        sealed = self._encrypted(subscription, message)
        headers = {name: str(value) for name, value in sealed.headers.items()}
        headers |= {"topic": topic, "urgency": "high", "content-type": "application/octet-stream"}
        # The log gets neither the address nor an error's words, which may repeat it.
        try:
            status = _post(subscription.endpoint, sealed.encrypted, headers)
        except (OSError, HTTPException) as error:
            log.warning("An alert was not sent: %s.", type(error).__name__)
            return True
        if status >= 300 and status not in _GONE:
            log.warning("A push service refused an alert with status %d.", status)
        return status not in _GONE

    @cached_property
    def _library(self) -> "WebPush":
        from webpush import WebPush
        from webpush.vapid import VAPID

        private, public, _ = VAPID.generate_keys()
        kept = self._store.push_keys(private.decode(), public.decode())
        return WebPush(kept[0].encode(), kept[1].encode(), _CONTACT, _KEPT_SECONDS)

    def _encrypted(self, subscription: Subscription, message: dict[str, str]) -> "WebPushMessage":
        from webpush.types import WebPushSubscription

        return self._library.get(message, WebPushSubscription(**asdict(subscription)))


def _post(url: str, body: bytes, headers: dict[str, str]) -> int:
    """The answer's status. `http.client` follows no redirect, which could lead anywhere."""
    parts = urlsplit(url)
    connect = HTTPSConnection if parts.scheme == "https" else HTTPConnection
    with closing(connect(parts.netloc, timeout=_WAIT_SECONDS)) as connection:
        path = f"{parts.path}?{parts.query}" if parts.query else parts.path
        connection.request("POST", path, body, headers)
        return connection.getresponse().status
