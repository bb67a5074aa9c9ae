"""The browser's files. Any address that names no file is a screen of the app."""

import mimetypes
import re
from pathlib import Path, PurePosixPath
from string import Template

from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import HTMLResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

STATIC = Path(__file__).parents[1] / "web"

# Windows takes these from its registry, where another program may have changed them.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class _Pages(StaticFiles):
    def get_path(self, scope: Scope) -> str:
        address = PurePosixPath(scope["path"])
        match address.parts[1:]:
            case ["static", *path] if "\0" not in scope["path"]:
                return str(Path(*path))
            case ["api" | "static", *_]:
                raise HTTPException(404)
            # A chat may take the full stop after a link for a part of it.
            case _ if re.fullmatch(r"\.\w+", address.suffix):
                raise HTTPException(404)
            case _:
                return "index.html"

    async def get_response(self, path: str, scope: Scope) -> Response:
        if path != "index.html" or scope["method"] not in ("GET", "HEAD"):
            return await super().get_response(path, scope)
        # The static site's builder fills in the same blanks.
        page = Template((STATIC / path).read_text("utf-8"))
        # An iPhone gives alerts only to a Home Screen app, which needs a manifest.
        head = '<link rel="manifest" href="/static/manifest.json">'
        return HTMLResponse(
            page.substitute(screens="path", files="/static/", start="/static/main.js", head=head)
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await super().__call__(scope, receive, send)


def pages() -> ASGIApp:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    return GZipMiddleware(_Pages(directory=STATIC), compresslevel=6)
