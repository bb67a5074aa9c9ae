"""What a socket pushes, and why it closes."""

import json

import pytest
from websockets.exceptions import ConnectionClosed

from pushluck.server import socket as socket_route
from tests.server.harness import accepted, refused


def test_a_seat_moves_to_another_device(site):
    host, _ = site.friends("cards")
    hand = host.look()["view"]["hand"]
    with host.watching() as old_device:
        old_device.room()
        moved = host.join(accepted(host.post("/invites", seat=0))["invite"])
        assert old_device.error()["status"] == 401
    assert moved.look()["view"]["hand"] == hand
    assert "another device" in refused(host.request("GET"), 401)


def test_moves_and_presence_are_pushed(site):
    host, guest = site.friends()
    with host.watching() as host_sees, host.spectator.watching() as spectator_sees:
        assert host_sees.room()["connected"] == [True, False]
        spectator_sees.room()
        with guest.watching() as guest_sees:
            assert guest_sees.room()["seat"] == 1
            host_sees.room(lambda room: room["connected"] == [True, True])
            (played,) = host.play("roll")["log"]
            for watch in (host_sees, guest_sees, spectator_sees):
                (pushed,) = watch.room(lambda room: room["seq"] == 1)["log"]
                assert pushed["event"] == played["event"]
        assert host_sees.room()["connected"] == [True, False]


def test_a_dropped_socket_resumes_from_its_last_seq(site):
    keeper, _, _ = site.create(table=True)
    keeper.play("roll 1 2", "roll 1 3", "roll 1 4")
    with keeper.watching(since=1) as watch:
        assert [entry["seq"] for entry in watch.room()["log"]] == [2, 3]
        watch.socket.send(json.dumps({"type": "ping"}))
        assert watch.message() == {"type": "pong"}
        keeper.play("stop")
        assert [entry["seq"] for entry in watch.room()["log"]] == [4]


def test_a_socket_is_told_why_it_closes(site, monkeypatch):
    first, _, _ = site.create()
    with first.watching() as watch:
        watch.room()
        first.request("DELETE")
        assert watch.error()["status"] == 404
        with pytest.raises(ConnectionClosed) as closed:
            watch.message()
        assert closed.value.rcvd.code == 4404
    with first.open_socket() as socket:
        socket.send(b"\xff")
        assert json.loads(socket.recv())["status"] == 422
    monkeypatch.setattr(socket_route, "HELLO_SECONDS", 0)
    with first.open_socket() as silent:
        assert json.loads(silent.recv())["status"] == 422
