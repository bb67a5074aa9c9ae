"""What every request passes before a route sees it, and the headers on every answer."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pushluck.game.language import t
from pushluck.game.words import thousands
from pushluck.server.replies import error_reply
from pushluck.server.settings import Settings, is_loopback

# The routes whose body can hold a whole record.
RECORD_PATHS = {"/api/rooms", "/api/records"}

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "font-src 'self'; media-src 'self'; connect-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]
_API_HEADERS = [*_HEADERS, (b"cache-control", b"no-store")]
_PAGE_HEADERS = [*_HEADERS, (b"cache-control", b"no-cache")]


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings
        self._is_private = is_loopback(settings.host)
        self._public_name = urlsplit(settings.public_url or "").hostname

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        headers = Headers(scope=scope)
        refusal = self._refusal(headers)
        if scope["type"] == "websocket":
            await (
                send({"type": "websocket.close"}) if refusal else self._app(scope, receive, send)
            )
            return
        send = _adding(_API_HEADERS if scope["path"].startswith("/api/") else _PAGE_HEADERS, send)
        limits = self._settings.limits
        limit = limits.record_body_bytes if scope["path"] in RECORD_PATHS else limits.body_bytes
        if refusal:
            await error_reply(403, refusal)(scope, receive, send)
        elif int(headers.get("content-length", 0)) > limit:
            await error_reply(413, _too_big(limit))(scope, receive, send)
        else:
            await self._app(scope, _limited(receive, limit), send)

    def _refusal(self, headers: Headers) -> str | None:
        host = headers.get("host", "").lower()
        # Another site can point its own name at 127.0.0.1, but it cannot forge this header.
        if self._is_private and not self._is_own_name(host):
            return t(
                "This server answers only at its own address. Behind a proxy, "
                "start it with --public-url."
            )
        named = (self._settings.public_url, self._settings.site_origin)
        if headers.get("origin") not in (None, f"http://{host}", f"https://{host}", *named):
            return t("A page from another site cannot use this server.")
        return None

    def _is_own_name(self, host: str) -> bool:
        name = host_name(host)
        return is_loopback(name) or name == self._public_name


def host_name(host_header: str) -> str:
    """Without its port. Empty if it cannot be read."""
    try:
        return urlsplit(f"//{host_header}").hostname or ""
    except ValueError:
        return ""


def _adding(headers: list[tuple[bytes, bytes]], send: Send) -> Send:
    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message.get("headers", []), *headers]
        await send(message)

    return send_with_headers


def _limited(receive: Receive, limit: int) -> Receive:
    """A body sent in chunks states no length, so it is counted as it comes."""
    received = 0

    async def receive_within_limit() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received > limit:
            raise HTTPException(413, _too_big(limit))
        return message

    return receive_within_limit


def _too_big(limit: int) -> str:
    return t(
        "That is too big. This request can be at most {limit} bytes, and a record 2 MB.",
        limit=thousands(limit),
    )
