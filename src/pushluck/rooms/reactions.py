"""A few fixed reactions between friends. Whoever is watching sees one, and it is not stored."""

import time
from dataclasses import dataclass

from pushluck.game.language import t
from pushluck.rooms.errors import LimitError, RefusedError
from pushluck.rooms.payloads import ReactionName
from pushluck.rooms.requests import Request

LEAST_GAP_MS = 3000


@dataclass(frozen=True, slots=True)
class Reacting:
    name: ReactionName


def react(request: Request, body: Reacting) -> None:
    live, now = request.rooms.open(request.room_id), int(time.time() * 1000)
    with live.lock:
        seat = live.room.proved_seat(request.token)
        if live.room.details.mode != "friend":
            raise RefusedError(t("Reactions are for games between devices."))
        last = live.reactions.get(seat)
        if not last or abs(now - last["at"]) >= LEAST_GAP_MS:
            live.reactions[seat] = {"name": body.name, "at": now}
            live.announce()
        elif last["name"] != body.name:  # The same one again may be a repeated request.
            raise LimitError(t("Wait a moment before another reaction."))
