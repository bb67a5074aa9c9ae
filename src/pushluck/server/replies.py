"""JSON answers, and every kind of failure as one with a sentence in it."""

from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from pushluck.game.errors import PushluckError, RecordError
from pushluck.game.words import quote
from pushluck.server.errors import status_of
from pushluck.server.work import NotReadyError

_HEADERS_BY_STATUS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "60"},
    503: {"Retry-After": "1"},
}
_SENTENCES = {
    400: "The request's body cannot be read as JSON.",
    404: "There is nothing at this address.",
    405: "This address does not take that kind of request.",
}


class JsonReply(Response):
    """Returning one skips FastAPI's own encoder, which would be the slowest part of a move."""

    media_type = "application/json"

    def render(self, content: Any) -> bytes:
        return content if isinstance(content, bytes) else to_json(content)


def error_reply(status: int, sentence: str, **more: object) -> JsonReply:
    return JsonReply({"error": sentence, **more}, status, _HEADERS_BY_STATUS.get(status))


def explain_errors(app: FastAPI) -> None:
    @app.exception_handler(PushluckError)
    async def refused(_: Request, error: PushluckError) -> Response:
        if isinstance(error, RecordError):
            return error_reply(422, f"Line {error.line}: {error.reason}", line=error.line)
        return error_reply(status_of(error), str(error))

    @app.exception_handler(NotReadyError)
    async def ask_again(_: Request, error: NotReadyError) -> Response:
        return JsonReply(error.json, 202)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        return error_reply(422, _describe(error.errors()[0]))

    @app.exception_handler(HTTPException)
    async def not_served(_: Request, error: HTTPException) -> Response:
        return error_reply(error.status_code, _SENTENCES.get(error.status_code, error.detail))

    @app.exception_handler(ClientDisconnect)
    async def cut_off(_: Request, error: ClientDisconnect) -> Response:
        return error_reply(400, "The request was cut off before its end.")

    @app.exception_handler(Exception)
    async def failed(_: Request, error: Exception) -> Response:
        return error_reply(500, "Something went wrong on the server. Its log has the details.")


def _describe(problem: Mapping[str, Any]) -> str:
    """The value itself is never repeated, since it may be a secret."""
    place = problem["loc"][1:]
    if problem["type"] == "json_invalid" or not place:
        return "Send a JSON object as the body, with the header Content-Type: application/json."
    key = quote(".".join(map(str, place)))
    if problem["type"] == "missing":
        return f"The request needs {key}."
    if problem["type"] == "extra_forbidden":
        return f"This request does not take {key}."
    return f"{key} is not right. {problem['msg']}."
