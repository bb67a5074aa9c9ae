"""Send each alert, unless the player's page first says that they have seen the news.

An open socket does not show that anyone is looking: its tab may be hidden, or its phone asleep.
"""

import asyncio
import logging
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor

from pushluck.game.language import ENGLISH, Catalogue, speaking
from pushluck.rooms.alerts import Alert, sentence_for
from pushluck.rooms.errors import RefusedError
from pushluck.rooms.registry import Rooms
from pushluck.rooms.tokens import hashed
from pushluck.rooms.validation import read_body
from pushluck.server.push import Push, Subscription
from pushluck.server.store.store import Store

log = logging.getLogger(__name__)

# How long a page has to say that its player is looking.
HOLD_SECONDS = 5.0
_SENDERS = 8


class Alerts:
    """Call it only from the event loop."""

    def __init__(
        self, rooms: Rooms, store: Store, push: Push, catalogues: Mapping[str, Catalogue]
    ) -> None:
        self._rooms, self._store, self._push, self._catalogues = rooms, store, push, catalogues
        self._held: dict[frozenset[str], asyncio.TimerHandle] = {}
        # Threads of their own, so that a slow push service takes none from the requests.
        self._senders = ThreadPoolExecutor(_SENDERS, "alert")

    def hold(self, alert: Alert) -> None:
        """It takes the place of any that is still held for the same device."""
        self.cancel(alert.device)
        loop = asyncio.get_running_loop()
        self._held[alert.device] = loop.call_later(HOLD_SECONDS, self._release, alert)

    def cancel(self, device: frozenset[str]) -> None:
        if timer := self._held.pop(device, None):
            timer.cancel()

    async def stop(self) -> None:
        for device in list(self._held):
            self.cancel(device)
        await asyncio.to_thread(self._senders.shutdown, cancel_futures=True)

    def _release(self, alert: Alert) -> None:
        del self._held[alert.device]
        self._senders.submit(self._send, alert)

    def _send(self, alert: Alert) -> None:
        # A room's id lets anyone watch it, and the push service can read a topic.
        topic = hashed(alert.room)[:32]
        try:
            for stored, language in self._store.subscriptions_of(alert.device).items():
                message = self._message(alert, language)
                if message and not self._push.send(read_body(Subscription, stored), message, topic):
                    self._store.drop_subscription(stored)
        except RefusedError:
            pass  # The game has been deleted, or its storage has failed and logged why.
        except Exception as error:
            # Only the kind of error, since its words may hold the subscription.
            log.warning("An alert failed: %s.", type(error).__name__)

    def _message(self, alert: Alert, language: str) -> dict[str, str] | None:
        catalogue = self._catalogues.get(language.lower(), ENGLISH)
        with speaking(catalogue), self._rooms.reading(alert.room) as room:
            if sentence := sentence_for(alert, room):
                return {"title": sentence, "body": room.game.title, "room": alert.room}
        return None
