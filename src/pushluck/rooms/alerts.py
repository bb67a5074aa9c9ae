"""Whom a change to a game between friends should alert, and in what words."""

from dataclasses import dataclass
from typing import Literal

from pushluck.game.language import t
from pushluck.game.names import label
from pushluck.game.seats import Seat
from pushluck.rooms.details import Details, read_details
from pushluck.rooms.room import Change, Room

Reason = Literal["turn", "joined", "rematch"]


@dataclass(frozen=True, slots=True)
class Alert:
    """`device` is the hashes of one device's tokens. `friend` is the name of whoever caused it."""

    room: str
    device: frozenset[str]
    reason: Reason
    friend: str = ""


def device_of(details: Details, seat: Seat) -> frozenset[str]:
    tokens = (details.seats[each].token for each in details.at_device_of(seat))
    return frozenset(filter(None, tokens))


def alerts_for(room: Room, change: Change, before: Details, mover: Seat | None) -> list[Alert]:
    """At most one for each device. `before` and `mover` are as they were before the change."""
    details = room.details
    if details.mode != "friend":
        return []
    if change.rematch:
        return _rematch_alerts(change.rematch.row.id, read_details(change.rematch.row.details))
    alerts = {}
    due = _due_device(details, room.state.mover)
    is_new_turn = before.waiting or mover != room.state.mover
    # A player who has only just joined is on the way to the game.
    if due and is_new_turn and room.state.mover not in before.empty:
        alerts[due] = Alert(room.row.id, due, "turn")
    for seat in before.empty:
        if details.seats[seat].token and "human" in details.players:
            host = device_of(details, details.players.index("human"))
            alerts[host] = Alert(room.row.id, host, "joined", details.names[seat])
    return list(alerts.values())


def sentence_for(alert: Alert, room: Room) -> str | None:
    """None if the alert is out of date, because the seat has gone or the turn has passed."""
    details = room.details
    seat = next((at for at in room.seats if details.seats[at].token in alert.device), None)
    if seat is None or room.state.outcome:
        return None
    is_due = bool(alert.device & _due_device(details, room.state.mover))
    friend = label(alert.friend)
    match alert.reason:
        case "rematch":
            return t("{friend} wants a rematch", friend=friend)
        case "joined" if is_due:
            return t("{friend} has joined, and it is your turn", friend=friend)
        case "joined":
            return t("{friend} has joined", friend=friend)
        case "turn" if is_due and room.is_for_two:
            return t("Your turn against {friend}", friend=label(details.names[1 - seat]))
    return t("Your turn") if is_due else None


def _due_device(details: Details, mover: Seat | None) -> frozenset[str]:
    return frozenset() if details.waiting or mover is None else device_of(details, mover)


def _rematch_alerts(room_id: str, details: Details) -> list[Alert]:
    asker = next((each.name for each in details.seats if each.state == "seated"), None)
    absent = [seat for seat, each in enumerate(details.seats) if each.state == "absent"]
    devices = {device_of(details, seat) for seat in absent}
    return [Alert(room_id, device, "rematch", asker) for device in devices if asker]
