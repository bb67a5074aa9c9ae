"""Write the pages' table of operations, and its types: `python -m scripts.payload_types`."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import MISSING, fields, is_dataclass
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from pushluck.catalog import GAMES
from pushluck.rooms import payloads
from pushluck.rooms.operations import BY_NAME, LEVEL, OLDEST_LEVEL, Operation
from pushluck.rooms.requests import Download
from pushluck.server.device import DeviceSeats, SeatChanges
from pushluck.server.routes import Link, QrCode, Reach, WithAdvice
from pushluck.server.subscribing import PushKey, Subscribing

WEB = Path(__file__).parents[1] / "src/pushluck/web"
_HEADER = "// Written by `python -m scripts.payload_types` from rooms/operations.py. Do not edit."
# What each host answers for itself. The shape of the answer stands in the function's place.
_HOSTS_OWN = {
    "seats": Operation("POST", "/api/seats", DeviceSeats, body=SeatChanges),
    "push_key": Operation("GET", "/api/alerts", PushKey),
    "subscribe": Operation("POST", "/api/alerts", NoneType, body=Subscribing),
    "reach": Operation("GET", "/api/reach", Reach, query=WithAdvice),
    "qr": Operation("POST", "/api/qr", QrCode, body=Link),
}
_BY_NAME = BY_NAME | _HOSTS_OWN
_PLAIN = {
    int: "number",
    float: "number",
    str: "string",
    bool: "boolean",
    NoneType: "null",
    Any: "any",
    object: "unknown",
}
# The type parameter of whatever holds a view, so that a game's board can narrow it.
_VIEW = "<V>"


class Declarations:
    def __init__(self) -> None:
        self.bodies: dict[str, str] = {}
        self._classes: dict[str, object] = {}

    def name(self, kind: Any) -> str:
        """A Python type in TypeScript. Each class that it mentions is declared."""
        origin, parts = get_origin(kind), get_args(kind)
        if kind == payloads.View:
            return _VIEW
        if origin is Annotated:
            return parts[1] if isinstance(parts[1], str) else self.name(parts[0])
        if kind is Download:
            return "string"
        if origin is NotRequired:
            return self.name(parts[0])
        if origin in (Union, UnionType):
            return self.union(parts)
        if origin is Literal:
            return "number" if parts == (0, 1) else " | ".join(map(json.dumps, parts))
        if origin in (list, tuple, Sequence):
            item = self.union([part for part in parts if part is not Ellipsis])
            return f"({item})[]" if " | " in item else f"{item}[]"
        if origin in (dict, Mapping):
            return f"Record<string, {self.name(parts[1])}>"
        return self._declare(kind) if is_typeddict(kind) or is_dataclass(kind) else _PLAIN[kind]

    def union(self, kinds: Sequence[Any]) -> str:
        return " | ".join(dict.fromkeys(map(self.name, kinds)))

    def operation(self, operation: Operation) -> str:
        """What a call is given, with the parts of its path, and what it gives back."""
        asked = [f"{part}: string" for part in re.findall(r"{(\w+)}", operation.path)]
        if operation.body is bytes:
            asked.append("file: Blob")
        elif kind := operation.body or operation.query:
            for field in fields(kind):
                is_needed = field.default is field.default_factory is MISSING
                asked.append(f"{field.name}{'' if is_needed else '?'}: {self.name(field.type)}")
        given = f"{{ {'; '.join(asked)} }}" if asked else "Record<string, never>"
        answer = self.name(_answer_of(operation)).replace(f"<{_VIEW}>", "")
        return f"{{ asked: {given}; answer: {answer} }}"

    def _declare(self, kind: Any) -> str:
        name: str = kind.__name__
        if self._classes.setdefault(name, kind) is not kind:
            raise TypeError(f"Two payloads are called {name}.")
        lines = [
            f"  {key}{'?' * (get_origin(field) is NotRequired)}: {self.name(field)};\n"
            for key, field in get_type_hints(kind, include_extras=True).items()
        ]
        body = f"{{\n{''.join(lines)}}}"
        self.bodies[name] = body
        return f"{name}<{_VIEW}>" if _VIEW in body else name


def typescript() -> str:
    types = Declarations()
    rows = [f"  {name}: {types.operation(each)};\n" for name, each in _BY_NAME.items()]
    for payload in (payloads.Refusal, payloads.Waiting):
        types.name(payload)
    common, games = types.name(payloads.CommonView), GAMES.values()
    views = {
        f"{game.name.capitalize()}View": f"{common} & {types.name(_returned(game.board))}"
        for game in games
    }
    sheets = [type(game.sheet()) for game in games if game.sheet()]
    aliases = {
        **views,
        "View": " | ".join(views),
        "GameName": " | ".join(map(json.dumps, GAMES)),
        "GameEvent": types.union([*(_returned(game.event_json) for game in games), payloads.Undo]),
        "SheetLine": types.union([get_args(get_type_hints(sheet)["lines"])[0] for sheet in sheets]),
        "Mode": types.name(payloads.Mode),
        "Operations": f"{{\n{''.join(rows)}}}",
    }
    declared = [
        f"export type {name}{'<V = View>' * (_VIEW in body)} = {body.replace(_VIEW, 'V')};"
        for name, body in sorted({**types.bodies, **aliases}.items())
    ]
    return "\n\n".join([_HEADER, *declared]) + "\n"


def table() -> str:
    rows = []
    for name, each in _BY_NAME.items():
        takes = "query" if each.query else {None: None, bytes: "file"}.get(each.body, "json")
        path = each.path.removeprefix("/api/")
        row = {"method": each.method, "path": path, "takes": takes, "slow": each.slow}
        rows.append(f"  {name}: {json.dumps(row)},\n")
    levels = f"export const [LEVEL, OLDEST_LEVEL] = [{LEVEL}, {OLDEST_LEVEL}];"
    return f"{_HEADER}\n\n{levels}\n\nexport const OPERATIONS = {{\n{''.join(rows)}}};\n"


def written() -> dict[Path, str]:
    return {WEB / "payloads.d.ts": typescript(), WEB / "operations.js": table()}


def _answer_of(operation: Operation) -> Any:
    if operation.plays:
        return payloads.Room
    function = operation.function
    return function if isinstance(function, type) else _returned(function)


def _returned(function: object) -> Any:
    return get_type_hints(function)["return"]


if __name__ == "__main__":
    for target, text in written().items():
        target.write_text(text, encoding="utf-8", newline="\n")
