"""A browser's seats, found again by its cookie."""

import sqlite3
from contextlib import closing
from dataclasses import replace

from tests.server.harness import accepted, running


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
