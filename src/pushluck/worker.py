"""The way in from the static site: web/site/worker.js calls this in Pyodide, with JSON.

A page runs two workers. The player never loads NumPy, so it starts soon and is never busy for
long. What is slow, it leaves to the solver.
"""

import json
import random
import sys
from collections.abc import Callable, Collection, Sequence
from dataclasses import asdict
from typing import Any

from pushluck.game.errors import PushluckError
from pushluck.game.jobs import Jobs, Priority, Status
from pushluck.rooms.app import App
from pushluck.rooms.errors import error_payload, status_of
from pushluck.rooms.operations import find
from pushluck.rooms.requests import Download
from pushluck.rooms.store import MemoryStore, Row, Write

Json = dict[str, Any]


class PageStore:
    """Reads the rooms that the page has sent. Writes wait here for the page to commit them."""

    def __init__(self, read: Callable[[str], str]) -> None:
        self._read = read
        self._written: dict[str, Json] = {}

    def load(self, room_id: str) -> tuple[Row, Sequence[str]] | None:
        room = self._written.get(room_id) or json.loads(self._read(room_id))
        return (Row(**room["row"]), room["lines"]) if room and room["row"] else None

    def versions(self, room_ids: Collection[str]) -> dict[str, int]:
        return {each: found[0].version for each in room_ids if (found := self.load(each))}

    def save(self, write: Write) -> bool:
        room_id = write.row.id
        row, lines = self.load(room_id) or (None, [])
        if write.row.version != (row.version + 1 if row else 0):
            return False
        self._written.setdefault(room_id, {"id": room_id, "replaces": row and row.version}).update(
            row=None if write.delete else write.row._asdict(),
            lines=[] if write.delete else [*lines, *write.lines],
        )
        return write.rematch is None or self.save(write.rematch)

    def take_writes(self) -> list[Json]:
        written, self._written = self._written, {}
        return list(written.values())


class Worker:
    def __init__(
        self, read: Callable[[str], str], tell: Callable[[str], None], is_solver: bool
    ) -> None:
        """`read` gives a stored room by its id, and `tell` hears how far slow work has got."""
        self._store, self._tell, self._is_solver = PageStore(read), tell, is_solver
        # Python may have woken from a snapshot, with an earlier visit's seed and list of files.
        random.seed()
        sys.path_importer_cache.clear()
        self.forget()

    def forget(self) -> None:
        """Drop the rooms in memory, after the page has failed to commit a change to one."""
        self._app = App(self._store, Jobs(on_progress=self._report))

    def answer(self, call: str, body: Any = None) -> str:
        """A call is a request, or `{"bot": ID}` for one move by that room's bot."""
        asked = json.loads(call)
        try:
            if "bot" in asked:
                answer = self._move_bot(asked["bot"])
            else:
                answer = self._handle(body=bytes(body.to_py()) if body else b"", **asked)
        except PushluckError as error:
            answer = {"status": status_of(error), "payload": error_payload(error)}
        return json.dumps({**answer, "writes": self._store.take_writes()}, default=asdict)

    def _handle(self, method: str, path: str, query: Json, token: str | None, body: bytes) -> Json:
        operation, parameters = find(method, path)
        if operation.slow and not self._is_solver:
            return {"for_solver": True}
        status, payload = self._app.handle(method, path, query, token, body)
        return {
            "status": status,
            "payload": payload.text if isinstance(payload, Download) else payload,
            "busy": self._busy(parameters.get("room")),
        }

    def _move_bot(self, room_id: str) -> Json:
        live = self._app.rooms.open(room_id)
        if "perfect" in live.room.details.players and not self._is_solver:
            return {"for_solver": True}
        if self._busy(room_id):
            self._app.bots.step(live)
        if live.trouble:
            return {"status": 500, "payload": {"error": live.trouble}}
        return {"status": 204, "busy": self._busy(room_id)}

    def _report(self, done: int, total: int) -> None:
        is_solving = self._app.work.jobs.count(Priority.SOLVE, Priority.LONG_SOLVE)
        solving = asdict(Status(done, total, ahead=0)) if is_solving else None
        self._tell(json.dumps({"solving": solving, "share": done / max(1, total)}))

    def _busy(self, room_id: str | None) -> str | None:
        """The same id, if that room's bot has something to do."""
        return room_id if any(live.id == room_id for live in self._app.bots.busy()) else None


def catalog() -> str:
    """The build keeps this as a file, so that the first screens need not wait for Python."""
    _, payload = App(MemoryStore()).handle("GET", "/api/catalog", {}, None, b"")
    return json.dumps(payload, default=asdict, separators=(",", ":"))
