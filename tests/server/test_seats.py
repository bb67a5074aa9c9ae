"""A seat outlasts a lost reply, a move to another device, a rematch and a wiped browser."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from uuid import uuid4

import pytest

from tests.server.harness import Player, accepted, refused, running

KEY = "a key of twenty-four long"


def rematch(player, **query):
    return replace(player, room=accepted(player.request("POST", "/rematch", params=query))["id"])


def link_to_move(player, **more):
    return accepted(player.post("/invites", seat=player.look()["seat"], **more))["invite"]


def judged(player, invite, **more):
    return accepted(player.spectator.post("/invitation", invite=invite, **more))


def test_the_same_key_joins_again_and_no_other_does(site):
    _, guest, made = site.create("dice", "human", "friend")
    invite = made["invite"]
    for bad in ("x" * 15, "x" * 101, 1234567890123456):
        refused(guest.post("/join", invite=invite, key=bad), 422)
    assert judged(guest, invite, key=KEY)["state"] == "open"
    first, again = (guest.join(invite, key=KEY, name="Bo") for _ in range(2))
    assert first.look()["seat"] == again.look()["seat"] == 1
    assert judged(guest, invite, key=KEY)["state"] == "yours"
    for other in ({}, {"key": KEY.upper()}):
        assert "used already" in refused(guest.post("/join", invite=invite, **other), 403)

    moved = first.join(link_to_move(first), key=KEY)
    assert "has moved" in refused(guest.post("/join", invite=invite, key=KEY), 403)
    assert moved.look()["seat"] == 1


def test_a_link_asked_for_again_is_the_same_and_a_dead_one_says_why(site):
    host, guest, made = site.create("dice", "human", "friend")
    assert accepted(host.post("/invites", seat=1, same=True))["invite"] == made["invite"]
    guest = guest.join(made["invite"])
    sent = link_to_move(host, same=True)
    assert link_to_move(host, same=True) == sent
    assert judged(host, sent) == {"state": "open", "seat": 0, "moves_seat": True, "refusal": None}

    newer = link_to_move(host)
    host.join(newer)
    abandoned = link_to_move(guest)
    guest.request("DELETE")
    links = [made["invite"], sent, newer, abandoned, sent[:-1]]
    told = [judged(host, link) for link in links]
    states = [each["state"] for each in told]
    assert states == ["joined", "replaced", "used", "cancelled", "unknown"]
    for link, each in zip(links, told, strict=True):
        assert refused(host.post("/join", invite=link), 403) == each["refusal"]
    assert "gave up your seat" in refused(guest.request("GET"), 401)


def test_a_moved_seat_follows_through_the_rematches(site):
    host, guest = site.friends()
    host.post("/resign")
    link = link_to_move(host)
    second = rematch(guest)
    second.post("/resign")
    third = rematch(second)
    tablet = host.join(link)

    for room, seat in ((second.room, 1), (third.room, 0)):
        assert replace(tablet, room=room).look()["seat"] == seat
        assert "has moved" in refused(replace(host, room=room).request("GET"), 401)
    playing = rematch(tablet, unfinished=True)
    assert (playing.room, playing.play("roll")["seq"]) == (third.room, 1)


def test_an_old_game_gives_no_way_back_into_a_seat_that_moved_later(site):
    host, _ = site.friends()
    host.post("/resign")
    following = rematch(host)
    tablet = following.join(link_to_move(following))
    assert "has moved" in refused(host.post("/rematch"), 409)
    host.join(link_to_move(host))
    assert tablet.look()["seat"] == 1


@pytest.mark.parametrize("way", ["rematch", "socket", "move"])
def test_a_rematch_shows_who_has_yet_to_come(site, way):
    host, guest = site.friends()
    host.post("/resign")
    asking = rematch(host)
    invited = replace(guest, room=asking.room)
    assert invited.look()["absent"] == asking.look()["absent"] == [True, False]
    if way == "rematch":
        rematch(guest)
    elif way == "move":
        invited.play("roll")
    else:
        with invited.watching() as watch:
            watch.room()
    assert asking.look()["absent"] == [False, False]


def test_a_rematch_that_was_turned_down_can_be_asked_for_after_all(site):
    host, guest = site.friends()
    host.post("/resign")
    declined = replace(guest, room=rematch(host).room)
    declined.request("DELETE")
    fresh = rematch(guest, unfinished=True)
    assert (fresh.look()["over"], rematch(host).room) == (False, fresh.room)


def test_a_request_for_hints_stands_until_it_is_answered(site):
    host, guest = site.friends()
    answers = [(host, True), (guest, False), (host, True), (guest, True), (guest, False)]
    asking = [accepted(who.post("/hints", agree=yes))["hints_asked_by"] for who, yes in answers]
    assert asking == [0, None, 0, None, None]


def test_undo_outlasts_a_rematch_and_corrects_its_tally(site):
    keeper, _, _ = site.create(table=True, rules={"target": 5, "finish": "immediate"})
    keeper.play("roll 3 4", "stop")
    second = rematch(keeper)
    second.play("roll 3 4", "stop")
    third = rematch(keeper, unfinished=True)
    assert third.room != second.room
    assert (third.look()["seq"], third.look()["tally"]) == (0, [1, 1])

    assert keeper.look()["can_undo"]
    accepted(keeper.post("/undo", seq=2))
    assert third.look()["tally"] == [0, 1]
    keeper.play("roll 2 2", "roll 3 4", "stop")
    assert (second.look()["tally"], third.look()["tally"]) == ([2, 0], [0, 2])


def test_one_key_makes_one_room(database):
    wanted = {"game": "cards", "second": "friend", "toss": True, "key": KEY}
    with running(database) as site, ThreadPoolExecutor(8) as pool:
        made = list(pool.map(lambda _: site.create(**wanted)[2], range(8)))
        assert all(each == made[0] for each in made)
        seat = made[0]["players"].index("human")
        host = Player(site, made[0]["id"], made[0]["tokens"][seat])
        assert host.look()["seat"] == seat
        assert host.join(made[0]["invite"]).look()["seat"] == 1 - seat
        for change in ({"key": uuid4().hex}, {"game": "dice"}):
            assert site.create(**wanted | change)[2]["id"] != host.room


def held(player, **more):
    return {"id": player.room, "tokens": [player.token, None], "played_on": False, **more}


def sync(site, **body):
    rooms = accepted(site.http.post("/api/seats", json=body))["rooms"]
    return sorted(rooms, key=lambda room: room["id"])


def test_a_cookie_finds_the_seats_that_it_proved_and_no_others(database):
    with running(database) as site:
        players = sorted((site.create()[0] for _ in range(3)), key=lambda player: player.room)
        kept, deleted, unwanted = players
        theirs = replace(site.create()[0], token=kept.token)
        unproved = [held(theirs), held(theirs.spectator), held(replace(kept, room="no\0such"))]
        assert sync(site, keep=[*map(held, players), *unproved]) == list(map(held, players))
        deleted.request("DELETE")
        sync(site, keep=[held(kept, played_on=True)], forget=[unwanted.room, "no\0such"])
        cookies = dict(site.http.cookies)
    with running(database) as site:
        assert sync(site) == []
        site.http.cookies = cookies
        assert sync(site) == [held(kept, played_on=True)]


def test_the_cookie_is_hidden_and_lasting_and_the_database_holds_no_secret(sqlite):
    with running(sqlite, public_url="https://games.example") as site:
        player = site.create()[0]
        cookie = site.http.post("/api/seats", json={"keep": [held(player)]}).headers["set-cookie"]
        key = site.http.cookies["pushluck_device"]
        proxied = site.http.post("/api/seats", json={}, headers={"Origin": "https://games.example"})
    assert {"HttpOnly", "SameSite=lax", "Max-Age=34560000"} <= set(cookie.split("; "))
    assert "Secure" not in cookie
    assert "Secure" in proxied.headers["set-cookie"]
    with closing(sqlite3.connect(sqlite)) as connection:
        stored = "\n".join(connection.iterdump())
    assert 'INTO "device_seats"' in stored
    assert key not in stored and player.token not in stored


def test_a_seat_is_proved_beside_a_proxys_password(site):
    _, second, _ = site.create()
    headers = {"X-Seat-Token": second.token, "Authorization": "Basic YW5uOmJv"}
    assert accepted(site.http.get(f"/api/rooms/{second.room}", headers=headers))["seat"] == 1
