"""What a route needs to know about whoever is calling.

These are plain functions rather than FastAPI dependencies, each of which slows every move.
"""

from starlette.requests import HTTPConnection

from pushluck.server.errors import NoSeatError
from pushluck.server.services import Services


def services_of(request: HTTPConnection) -> Services:
    services: Services = request.app.state.services
    return services


def token_of(request: HTTPConnection) -> str | None:
    # Pages use this header, since a proxy's password needs `Authorization` for itself.
    if (token := request.headers.get("x-seat-token")) is not None:
        return token.strip()
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() == "basic":
        return None  # A proxy's own password, which the browser adds to every request.
    if scheme.lower() != "bearer":
        raise NoSeatError("Prove a seat with the header `Authorization: Bearer TOKEN`.")
    return token.strip()


def address_of(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""
