"""Pass messages between a teacher's browser and the pupils' devices. None is read or kept.

A class is known by a hash of its teacher's secret, and its code is cut from that hash. So after a
restart the teacher has the same code, and a pupil who has learnt the hash needs no code at all.
"""

import asyncio
import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Annotated, Any

from starlette.websockets import WebSocket

from pushluck.game.errors import PushluckError
from pushluck.game.language import marked, t
from pushluck.rooms.errors import ConflictError, LimitError, RefusedError
from pushluck.rooms.requests import Key
from pushluck.rooms.tokens import derived
from pushluck.rooms.validation import Bounds, read_body
from pushluck.server.meters import MinuteMeter
from pushluck.server.settings import Limits

# No vowel, so that no code is a word, and nothing that looks like something else.
_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"
_CODE_LENGTH = 6
# Long enough for a teacher's reload.
_CODE_LINGERS_SECONDS = 60

Short = Annotated[str, Bounds(most=40)]


class CodeError(RefusedError):
    status = 404


@dataclass(frozen=True, slots=True)
class Hello:
    """With no `code` it is a teacher's."""

    key: Key
    code: Short | None = None
    known: Short | None = None


@dataclass(frozen=True, slots=True)
class Message:
    """One with no `body` is a ping. A teacher's names the device that it is for."""

    body: Any = None
    device: Short | None = None


@dataclass(eq=False)
class Member:
    """`device` is None for a teacher. Nobody waits for a slow member, who is dropped instead."""

    device: str | None
    unsent: asyncio.Queue[str | PushluckError] = field(default_factory=asyncio.Queue)

    def tell(self, kind: str, **news: object) -> None:
        try:
            self.unsent.put_nowait(json.dumps({"type": kind, **news}, allow_nan=False))
        except ValueError:
            raise PushluckError(t("A number in a message must be finite.")) from None

    async def push(self, socket: WebSocket) -> None:
        while isinstance(news := await self.unsent.get(), str):
            # A send has to wait only once the socket's own buffers are full, so nothing piles up.
            try:
                async with asyncio.timeout(0):
                    await socket.send_text(news)
            except TimeoutError:
                raise LimitError(t("This connection has fallen too far behind.")) from None
        raise news


@dataclass
class Class:
    teacher: Member | None = None
    pupils: set[Member] = field(default_factory=set)

    @property
    def devices(self) -> set[str | None]:
        """One may have several sockets: a second tab, or one that died when the Wi-Fi dropped."""
        return {pupil.device for pupil in self.pupils}

    def pass_on(self, sender: Member, text: str | bytes) -> None:
        message = read_body(Message, text, allow_extra=True)
        if message.body is None:
            sender.tell("pong")
        elif sender is self.teacher:
            for pupil in self.pupils:
                if pupil.device == message.device:
                    pupil.tell("message", body=message.body)
        elif sender.device and self.teacher:
            self.teacher.tell("message", device=sender.device, body=message.body)

    def tell_of_teacher(self) -> None:
        for pupil in self.pupils:
            pupil.tell("teacher", here=self.teacher is not None)

    def tell_of_pupil(self, device: str | None) -> None:
        if self.teacher:
            self.teacher.tell("pupil", device=device, here=device in self.devices)


class Classes:
    """Used on the event loop alone."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._classes: dict[str, Class] = {}
        self._by_code: dict[str, str] = {}
        self._forgetting: dict[str, asyncio.TimerHandle] = {}
        self._wrong_codes = MinuteMeter(
            limits.wrong_codes_per_minute, marked("Too many wrong codes were tried. Wait a minute.")
        )

    def meter_for(self, member: Member) -> MinuteMeter:
        most = self._limits.pupil_messages_per_minute
        if member.device is None:
            most *= self._limits.pupils_in_a_class
        return MinuteMeter(most, marked("Too many messages came too fast."))

    @contextmanager
    def joined(self, hello: Hello, address: str) -> Iterator[tuple[Class, Member]]:
        is_teacher = hello.code is None
        known = derived(hello.key, "class") if is_teacher else self._find(hello, address)
        found = self._classes.setdefault(known, Class())
        try:
            with (self._teaching if is_teacher else self._attending)(found, known, hello) as member:
                yield found, member
        finally:
            if not (found.teacher or found.pupils) and self._classes.get(known) is found:
                del self._classes[known]

    def _find(self, hello: Hello, address: str) -> str:
        code = (hello.code or "").upper()
        if hello.known and _code_of(hello.known) == code:
            return hello.known
        self._wrong_codes.check(address)
        if code not in self._by_code:
            self._wrong_codes.count(address)
            raise CodeError(t("No class has that code just now. Check it with your teacher."))
        return self._by_code[code]

    @contextmanager
    def _teaching(self, found: Class, known: str, hello: Hello) -> Iterator[Member]:
        code, teacher = _code_of(known), Member(None)
        if self._by_code.setdefault(code, known) != known:
            raise CodeError(t("Another class has this code."))
        with suppress(KeyError):
            self._forgetting.pop(code).cancel()
        if found.teacher:
            found.teacher.unsent.put_nowait(ConflictError(t("The class is open in another tab.")))
        found.teacher = teacher
        teacher.tell("welcome", code=code, devices=[*found.devices])
        found.tell_of_teacher()
        try:
            yield teacher
        finally:
            if found.teacher is teacher:
                found.teacher = None
                found.tell_of_teacher()
                later = asyncio.get_running_loop().call_later
                self._forgetting[code] = later(_CODE_LINGERS_SECONDS, self._forget, code)

    @contextmanager
    def _attending(self, found: Class, known: str, hello: Hello) -> Iterator[Member]:
        pupil = Member(derived(hello.key, f"pupil of {known}")[:16])
        if len(found.devices | {pupil.device}) > self._limits.pupils_in_a_class:
            raise LimitError(t("This class is full."))
        found.pupils.add(pupil)
        pupil.tell("welcome", known=known)
        pupil.tell("teacher", here=found.teacher is not None)
        found.tell_of_pupil(pupil.device)
        try:
            yield pupil
        finally:
            found.pupils.remove(pupil)
            found.tell_of_pupil(pupil.device)

    def _forget(self, code: str) -> None:
        del self._by_code[code], self._forgetting[code]


def _code_of(known: str) -> str:
    number = int(derived(known, "code"), 16)
    return "".join(
        _LETTERS[number // len(_LETTERS) ** at % len(_LETTERS)] for at in range(_CODE_LENGTH)
    )
