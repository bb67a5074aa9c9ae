"""Payloads as HTTP answers, and every kind of failure as one with a sentence in it."""

from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from pushluck.game.errors import PushluckError
from pushluck.game.language import t
from pushluck.rooms.errors import error_payload, status_of
from pushluck.rooms.requests import Download

_HEADERS_BY_STATUS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "60"},
    503: {"Retry-After": "1"},
}


def reply(payload: object, status: int = 200) -> Response:
    if payload is None:
        return Response(status_code=204)
    if isinstance(payload, Download):
        headers = {"Content-Disposition": f'attachment; filename="{payload.name}"'}
        return Response(payload.text, status, headers, payload.media_type)
    # Several times as quick as the standard library's encoder.
    return Response(to_json(payload), status, _HEADERS_BY_STATUS.get(status), "application/json")


def error_reply(status: int, sentence: str) -> Response:
    return reply({"error": sentence}, status)


async def _explain(_: Request, error: Exception) -> Response:
    match error:
        case PushluckError():
            return reply(error_payload(error), status_of(error))
        case HTTPException(status_code=404):
            return error_reply(404, t("There is nothing at this address."))
        case HTTPException(status_code=405):
            return error_reply(405, t("This address does not take that kind of request."))
        case HTTPException():
            return error_reply(error.status_code, error.detail)
        case ClientDisconnect():
            return error_reply(400, t("The request was cut off before its end."))
    return error_reply(500, t("Something went wrong on the server. Its log has the details."))


ERROR_HANDLERS = dict.fromkeys(
    [PushluckError, HTTPException, ClientDisconnect, Exception], _explain
)
