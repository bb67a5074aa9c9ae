"""Write the browser's types from the payloads' own: `python -m scripts.payload_types`."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import is_dataclass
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
from pushluck.game.optional import KeepsSheet
from pushluck.rooms import payloads
from pushluck.rooms.operations import OPERATIONS
from pushluck.server.device import DeviceSeats
from pushluck.server.routes import QrCode, Reach

TARGET = Path(__file__).parents[1] / "src/pushluck/web/payloads.d.ts"
_HEADER = "// Written by `python -m scripts.payload_types` from rooms/payloads.py. Do not edit."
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

    def _declare(self, kind: Any) -> str:
        name: str = kind.__name__
        if self._classes.setdefault(name, kind) is not kind:
            raise TypeError(f"Two payloads are called {name}.")
        fields = [
            f"  {key}{'?' * (get_origin(field) is NotRequired)}: {self.name(field)};\n"
            for key, field in get_type_hints(kind, include_extras=True).items()
        ]
        body = f"{{\n{''.join(fields)}}}"
        self.bodies[name] = body
        return f"{name}<{_VIEW}>" if _VIEW in body else name


def typescript() -> str:
    types = Declarations()
    for operation in OPERATIONS:
        payload = payloads.Room if operation.plays else _returned(operation.function)
        if is_typeddict(payload) or is_dataclass(payload):
            types.name(payload)
    for payload in (payloads.Refusal, payloads.Waiting, DeviceSeats, QrCode, Reach):
        types.name(payload)
    common, games = types.name(payloads.CommonView), GAMES.values()
    views = {
        f"{game.name.capitalize()}View": f"{common} & {types.name(_returned(game.board))}"
        for game in games
    }
    sheets = [type(game.sheet()) for game in games if isinstance(game, KeepsSheet)]
    aliases = {
        **views,
        "View": " | ".join(views),
        "GameName": " | ".join(map(json.dumps, GAMES)),
        "GameEvent": types.union([*(_returned(game.event_json) for game in games), payloads.Undo]),
        "SheetLine": types.union([get_args(get_type_hints(sheet)["lines"])[0] for sheet in sheets]),
        "Mode": types.name(payloads.Mode),
    }
    declared = [
        f"export type {name}{'<V = View>' * (_VIEW in body)} = {body.replace(_VIEW, 'V')};"
        for name, body in sorted({**types.bodies, **aliases}.items())
    ]
    return "\n\n".join([_HEADER, *declared]) + "\n"


def _returned(function: object) -> Any:
    return get_type_hints(function)["return"]


if __name__ == "__main__":
    TARGET.write_text(typescript(), encoding="utf-8", newline="\n")
