"""Answer each request in its own language."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from pushluck.game.language import ENGLISH, Catalogue, speaking

_WISH = re.compile(r"([a-z][a-z\d-]*)\s*(?:;\s*q=([01](?:\.\d*)?))?")


def read_catalogues(folder: Path) -> dict[str, Catalogue]:
    """By their languages, in lower case."""
    found = (Catalogue(**json.loads(path.read_bytes())) for path in folder.glob("*.json"))
    return {each.language.lower(): each for each in (ENGLISH, *found)}


class Languages:
    def __init__(self, app: ASGIApp, catalogues: Mapping[str, Catalogue]) -> None:
        self._app = app
        self._catalogues = catalogues

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with speaking(ENGLISH if scope["type"] == "lifespan" else self._wanted(scope)):
            await self._app(scope, receive, send)

    def _wanted(self, scope: Scope) -> Catalogue:
        asking = HTTPConnection(scope)
        # A page cannot set a socket's headers.
        named = scope["type"] == "websocket" and asking.query_params.get("lang")
        wishes = _WISH.findall((named or asking.headers.get("accept-language", "")).lower())
        for tag, weight in sorted(wishes, key=lambda wish: -float(wish[1] or 1)):
            found = self._catalogues.get(tag) or self._catalogues.get(tag.partition("-")[0])
            if found and float(weight or 1):
                return found
        return ENGLISH
