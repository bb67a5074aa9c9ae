"""Why a request is turned down. Each message is a sentence for a player."""

from pushluck.game.errors import PushluckError, RecordError
from pushluck.game.jobs import Status
from pushluck.game.language import t
from pushluck.rooms import payloads


class RefusedError(PushluckError):
    """The base of them. Any other PushluckError is bad input, which is status 422."""

    status = 422


class NoSeatError(RefusedError):
    status = 401


class ForbiddenError(RefusedError):
    status = 403


class NoRoomError(RefusedError):
    status = 404

    def __init__(self) -> None:
        super().__init__(t("There is no such game here. It may have been deleted."))


class ConflictError(RefusedError):
    """The request does not fit the room as it now stands."""

    status = 409


class LimitError(RefusedError):
    status = 429


class DamagedError(RefusedError):
    """One room's stored data cannot be read. Asking again will not help."""

    status = 500

    def __init__(self) -> None:
        super().__init__(t("This game cannot be opened, because its stored data is damaged."))


class StoreError(RefusedError):
    """The database cannot be used, for now or at all."""

    status = 503


class NotReadyError(RefusedError):
    """The work goes on, so the caller should ask again."""

    status = 202

    def __init__(self, solving: Status | None = None) -> None:
        super().__init__(t("That is still being worked out. Ask again."))
        self.solving = solving


def error_payload(error: PushluckError) -> payloads.Refusal | payloads.Waiting:
    if isinstance(error, NotReadyError):
        return {"waiting": True, "solving": error.solving}
    if isinstance(error, RecordError):
        return {"error": f"Line {error.line}: {error.reason}", "line": error.line}
    # A failed commit serves many callers, so its sentence is still in English.
    return {"error": t(str(error))}


def status_of(error: PushluckError) -> int:
    return error.status if isinstance(error, RefusedError) else 422
