"""The way in from the static site: web/site/worker.js calls this in Pyodide, with JSON.

A page runs two workers. The player never loads NumPy, so it starts soon and is never busy for
long. Slow operations, and the bots of a room with a perfect one, are the solver's.
"""

import json
import random
import sys
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import Any

from pushluck.game.errors import PushluckError
from pushluck.game.jobs import Jobs, Priority, Status
from pushluck.game.language import Catalogue, current, speaking
from pushluck.rooms.app import App
from pushluck.rooms.errors import error_payload, status_of
from pushluck.rooms.prepared import prepared_answers
from pushluck.rooms.requests import Download
from pushluck.rooms.store import MemoryStore, Row
from pushluck.rooms.views import Watch

Json = dict[str, Any]


class Worker:
    """The page keeps the rooms: it sends those that have changed, and stores what is written."""

    def __init__(self, tell: Callable[[str], None], catalogue: str = "{}") -> None:
        """`tell` hears how far slow work has got. `catalogue` is the page's, as JSON."""
        current.set(Catalogue(**json.loads(catalogue)))
        self._tell, self._store = tell, MemoryStore()
        self._app = App(self._store, Jobs(on_progress=self._tell_progress))
        self._watches: dict[str, Watch] = {}
        # Python may have woken from a snapshot, with an earlier visit's seed and list of files.
        random.seed()
        sys.path_importer_cache.clear()

    def answer(self, message: str, body: Any = None) -> str:
        """web/site/python.js describes a call, and its answer."""
        call = json.loads(message)
        for room_id, room in call["changed"]:
            if room and room["row"]:
                self._store.put(Row(**room["row"]), room["lines"])
            else:
                self._store.drop(room_id)
        answer = _reply(lambda: self._perform(call, body.to_bytes() if body else b""))
        answer["news"] = self._news(call.get("watches", {}))
        answer["writes"] = self._writes()
        for live in self._app.bots.busy():
            if live.id == call.get("room") and live.loaded and "hold_up" not in call:
                answer["bot"] = "solver" if "perfect" in live.room.details.players else "player"
        return json.dumps(answer, default=asdict)

    def _perform(self, call: Json, body: bytes) -> tuple[int, object]:
        if "operation" in call:
            payload = self._app.call(call["operation"], call["token"], body, **call["asked"])
            return 200, payload.text if isinstance(payload, Download) else payload
        if "hold_up" in call:
            self._app.rooms.find(call["room"]).report(**call["hold_up"])
        if "step" in call:
            live = self._app.rooms.open(call["room"])
            # With no threads, a step pauses only after trouble, and the page does the pausing.
            while live in self._app.bots.busy() and self._app.bots.step(live) is not None:
                pass
            return 200, live.trouble
        return 204, None

    def _news(self, wanted: Json) -> Json:
        """Follow just these watches, and give what each has yet to hear."""
        for key in self._watches.keys() - wanted.keys():
            self._watches.pop(key).close()
        self._app.rooms.refresh_watched()

        def update(key: str) -> tuple[int, object]:
            if key not in self._watches:
                self._watches[key] = self._app.watch(*wanted[key])
            return 200, self._watches[key].update()

        return {key: _reply(partial(update, key)) for key in wanted}

    def _writes(self) -> list[Json]:
        """Each room that was written, as it now is, and the version that this replaces."""
        earliest = {each.row.id: each.row.version for each in reversed(self._store.take_writes())}
        writes = []
        for room_id, version in earliest.items():
            row, lines = self._store.load(room_id) or (None, [])
            room = {"id": room_id, "row": row and row._asdict(), "lines": lines}
            writes.append({**room, "replaces": version - 1 if version else None})
        return writes

    def _tell_progress(self, done: int, total: int) -> None:
        is_solving = self._app.work.jobs.count(Priority.SOLVE, Priority.LONG_SOLVE)
        solving = asdict(Status(done, total, ahead=0)) if is_solving else None
        self._tell(json.dumps({"solving": solving, "share": done / max(1, total)}))


def _reply(work: Callable[[], tuple[int, object]]) -> Json:
    try:
        status, payload = work()
    except PushluckError as error:
        status, payload = status_of(error), error_payload(error)
    return {"status": status, "payload": payload}


def prepared(catalogues: list[str]) -> dict[str, str]:
    """The files of `rooms/prepared.py`, by path, in English and in each of these languages."""
    files = {}
    for catalogue in ["{}", *catalogues]:
        spoken = Catalogue(**json.loads(catalogue))
        with speaking(spoken):
            for name, answers in prepared_answers(App(MemoryStore())).items():
                text = json.dumps(
                    answers, default=asdict, separators=(",", ":"), ensure_ascii=False
                )
                files[f"prepared/{spoken.language}/{name}.json"] = text
    return files
