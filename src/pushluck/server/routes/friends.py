"""Bring a friend, or another device of one's own, into a room."""

import asyncio
from functools import partial
from typing import Annotated

import segno
from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from pushluck.game.seats import Seat
from pushluck.server.guard import host_name
from pushluck.server.outbound.rooms import tell_room
from pushluck.server.reach import EVERY_INTERFACE, command_for, friends_url
from pushluck.server.replies import JsonReply
from pushluck.server.rooms import seating
from pushluck.server.rooms.setup import Key
from pushluck.server.rooms.tokens import new_secret
from pushluck.server.routes.caller import services_of, token_of
from pushluck.server.settings import is_loopback

router = APIRouter(prefix="/api")


class Invited(BaseModel, extra="forbid"):
    invite: str
    key: Key | None = None


class Joining(Invited):
    name: str | None = None


class Inviting(BaseModel, extra="forbid"):
    seat: Seat
    same: bool = False


class Consent(BaseModel, extra="forbid"):
    agree: bool


class Link(BaseModel, extra="forbid"):
    text: Annotated[str, Field(max_length=300, pattern="^[ -~]+$")]


@router.post("/rooms/{room_id}/invitation")
async def invitation(request: Request, room_id: str, body: Invited) -> JsonReply:
    room = (await services_of(request).rooms.open(room_id)).room
    token = seating.token_for(body.invite, body.key)
    return JsonReply(seating.judge_invitation(room, body.invite, token))


@router.post("/rooms/{room_id}/join")
async def join(request: Request, room_id: str, body: Joining) -> JsonReply:
    token = seating.token_for(body.invite, body.key)
    sit_down = partial(seating.join, invite=body.invite, new_token=token, name=body.name)
    live = await services_of(request).rooms.change(room_id, sit_down)
    return JsonReply({"seat": live.room.proved_seat(token), "token": token})


@router.post("/rooms/{room_id}/invites")
async def invite(request: Request, room_id: str, body: Inviting) -> JsonReply:
    rooms, token, secret = services_of(request).rooms, token_of(request), new_secret()
    if body.same and token:
        own_seat = (await rooms.open(room_id)).room.proved_seat(token)
        secret = seating.standing_invite(token, room_id, own_seat == body.seat)
    offer = partial(seating.invite, token=token, seat=body.seat, new_invite=secret)
    await rooms.change(room_id, offer)
    return JsonReply({"invite": secret})


@router.post("/rooms/{room_id}/hints")
async def hints(request: Request, room_id: str, body: Consent) -> JsonReply:
    token = token_of(request)
    consent = partial(seating.agree_to_hints, token=token, agree=body.agree)
    live = await services_of(request).rooms.change(room_id, consent)
    return JsonReply(tell_room(live, token))


@router.get("/reach")
async def reach(request: Request, advice: bool = False) -> JsonReply:
    settings = services_of(request).settings
    host = request.headers.get("host", "")
    name = host_name(host)
    came_from_afar = name and not is_loopback(name) and name not in EVERY_INTERFACE
    if came_from_afar and not settings.public_url:
        # An address that has just worked is better than a guess among the interfaces.
        url: str | None = f"{request.scope['scheme']}://{host}"
    else:
        url = await asyncio.to_thread(friends_url, settings)
    advised = {"lan_command": command_for(request, "serve", "--lan")} if advice else {}
    return JsonReply({"reachable": url is not None, "url": url, **advised})


@router.post("/qr")
def qr_code(body: Link) -> JsonReply:
    code = segno.make_qr(body.text)
    return JsonReply({"image": code.svg_data_uri(light="white", omitsize=True)})
