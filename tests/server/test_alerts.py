"""Alerts by Web Push, sent to a stand-in for the push services."""

import json
import re
import subprocess
import sys
import time

import pytest
from cryptography.hazmat.primitives.asymmetric import ec

from pushluck.server import alerts
from pushluck.server.settings import PUSH_SERVICES
from tests.languages import LONG, english_in, write_generated
from tests.server.harness import Player, accepted, refused, running, wait_for
from tests.server.push_service import decoded, decrypt, push_service

# Ann, who is first, can stop.
RECORD = "game dice\nfirst Ann\nroll 6 4"


@pytest.fixture(autouse=True)
def short_hold(monkeypatch):
    monkeypatch.setattr(alerts, "HOLD_SECONDS", 0.2)


@pytest.fixture
def long_hold(monkeypatch):
    """Time for a test to act, on a busy machine, before an alert is sent."""
    monkeypatch.setattr(alerts, "HOLD_SECONDS", 2)


@pytest.fixture
def new_inbox():
    with push_service() as new_inbox:
        yield new_inbox


def ask(player, subscription, language="en"):
    body = {"rooms": [{"id": player.room, "token": player.token}], "subscription": subscription}
    return player.site.http.post("/api/alerts", json=body, headers={"Accept-Language": language})


@pytest.fixture
def subscribed(new_inbox):
    def subscribe(player, **options):
        inbox = new_inbox()
        assert ask(player, inbox.subscription, **options).status_code == 204
        return inbox

    return subscribe


def friends(site):
    ann, guest, made = site.create(None, "human", "friend", record=RECORD)
    with ann.watching() as watch:
        bo = guest.join(made["invite"], name="Bo")
        say_seen(watch, lambda room: not room["waiting"])
    return ann, bo


def say_seen(watch, holds):
    watch.room(holds)
    watch.socket.send('{"type": "seen"}')
    watch.socket.send('{"type": "ping"}')
    wait_for(lambda: watch.message()["type"] == "pong")


def end_turn(player):
    room = player.look()
    while room["mover"] == room["seat"]:
        room = player.play("stop" if room["view"]["scrap"] else "roll")


def expect_nothing(*inboxes):
    time.sleep(alerts.HOLD_SECONDS + 0.5)
    assert all(inbox.posts.empty() for inbox in inboxes)


def stored(site):
    with site.store.engine.connect() as connection:
        return str(connection.exec_driver_sql("SELECT * FROM subscriptions").all())


def test_the_stand_in_decrypts_the_example_in_rfc_8291():
    number = int.from_bytes(decoded("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94"))
    body = decoded(
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWA"
        "mS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxs"
        "j_Qulcy4a-fN"
    )
    private, auth = ec.derive_private_key(number, ec.SECP256R1()), decoded("BTBZMqHH6r4Tts7J_aSIgg")
    assert decrypt(body, private, auth) == b"When I grow up, I want to be a watermelon"


def test_each_turn_brings_one_alert_and_a_restart_loses_neither_key_nor_subscription(
    database, subscribed
):
    with running(database) as site:
        ann, bo = friends(site)
        key = accepted(site.http.get("/api/alerts"))["key"]
        subscribed(bo)
        anns, bos = subscribed(ann), subscribed(bo)
    with running(database) as site:
        ann, bo = ann.at(site), bo.at(site)
        for _ in range(2):
            end_turn(ann)
            assert bos.take()["title"] == "Your turn against Ann"
            accepted(bo.post("/hints", agree=True))
            expect_nothing(anns, bos)
            end_turn(bo)
            assert anns.take()["title"] == "Your turn against Bo"
        assert anns.signer == key


def test_an_alert_holds_no_card_and_no_answer_holds_the_subscription(site, subscribed):
    record = "game cards\nfirst Ann\ndeal 1 2 5 / 3 3 10 / 4"
    ann, guest, made = site.create(None, "human", "friend", record=record)
    inbox = subscribed(bo := guest.join(made["invite"]))
    ann.play("play 2")
    words = {"title": "Your turn against Ann", "body": "Don't Tell Me The Odds"}
    assert inbox.take() == {**words, "room": bo.room}
    assert "127.0.0.1" not in json.dumps([ann.look(), bo.look(), bo.record()])


def test_an_open_socket_stops_an_alert_only_by_saying_that_it_was_seen(site, subscribed, long_hold):
    ann, bo = friends(site)
    inbox = subscribed(bo)
    with bo.watching() as watch, ann.spectator.watching() as onlooker:
        end_turn(ann)
        say_seen(watch, lambda room: room["mover"] == 1)
        expect_nothing(inbox)
        end_turn(bo)
        end_turn(ann)
        say_seen(onlooker, lambda room: room["mover"] == 1)
        assert inbox.take()["room"] == bo.room


def test_the_host_hears_of_each_guest_and_the_first_player_of_the_start(site, subscribed):
    ann, guest, made = site.create(None, "human", "friend", record=RECORD)
    inbox = subscribed(ann)
    guest.join(made["invite"], name="Bo")
    assert inbox.take()["title"] == "Bo has joined, and it is your turn"

    guest, ann, _, made = site.create("dice", None, None, players=["friend", "human", "friend"])
    anns = subscribed(ann)
    bos = subscribed(guest.join(made["invite"], name="Bo"))
    assert anns.take()["title"] == "Bo has joined"
    guest.join(made["invite"], name="Cy")
    assert (anns.take()["title"], bos.take()["title"]) == ("Cy has joined", "Your turn")
    expect_nothing(inbox, anns, bos)


def test_a_device_with_two_seats_is_alerted_once_for_either(site, subscribed):
    guest, _, second, made = site.create("dice", None, None, players=["friend", "human", "human"])
    inbox = subscribed(second)
    bo = guest.join(made["invite"], name="Bo")
    assert inbox.take()["title"] == "Bo has joined"
    end_turn(bo)
    assert inbox.take()["title"] == "Your turn"
    expect_nothing(inbox)


def test_a_rematch_is_announced_and_its_turns_need_no_new_subscription(site, subscribed):
    ann, bo = friends(site)
    accepted(ann.post("/resign"))
    anns, bos = subscribed(ann), subscribed(bo)
    rematch = accepted(bo.post("/rematch"))["id"]
    alert = anns.take()
    assert (alert["title"], alert["room"]) == ("Bo wants a rematch", rematch)
    end_turn(Player(site, rematch, bo.token))
    assert anns.take()["title"] == "Your turn against Bo"
    expect_nothing(anns, bos)


@pytest.mark.parametrize("ending", ["moved", "left", "switched off"])
def test_alerts_stop_with_the_seat_even_if_one_is_already_due(site, subscribed, long_hold, ending):
    ann, guest, _, made = site.create("dice", None, None, players=["human", "friend", "friend"])
    bo, _ = guest.join(made["invite"]), guest.join(made["invite"])
    inbox, link = subscribed(bo), accepted(bo.post("/invites", seat=1))["invite"]
    end_turn(ann)
    if ending == "moved":
        guest.join(link)
    else:
        assert (bo.request("DELETE") if ending == "left" else ask(bo, None)).status_code == 204
    expect_nothing(inbox)


def test_an_alert_is_in_the_language_of_its_subscriber(sqlite, tmp_path, subscribed):
    with running(sqlite, catalogues=write_generated(tmp_path)) as site:
        ann, bo = friends(site)
        inbox = subscribed(bo, language=LONG)
        end_turn(ann)
        assert english_in(inbox.take()["title"]) == ["Ann"]


def test_play_goes_on_while_a_push_service_keeps_the_server_waiting(site, subscribed):
    ann, bo = friends(site)
    inbox = subscribed(bo)
    inbox.may_answer.clear()
    began = time.monotonic()
    for _ in range(2):
        end_turn(ann)
        inbox.take()
        end_turn(bo)
    # A move that waited for a post would take until the post timed out.
    assert time.monotonic() - began < 10
    inbox.may_answer.set()


@pytest.mark.parametrize("status", [404, 410])
def test_a_dead_subscription_is_dropped(database, subscribed, status):
    with running(database) as site:
        ann, bo = friends(site)
        subscribed(bo).status = status
        assert "127.0.0.1" in stored(site)
        end_turn(ann)
        wait_for(lambda: stored(site) == "[]")


@pytest.mark.parametrize("status", [307, 500, None])
def test_any_other_failure_is_logged_without_the_address_and_not_followed_up(
    site, subscribed, new_inbox, caplog, status
):
    ann, bo = friends(site)
    inbox, elsewhere = subscribed(bo), new_inbox()
    inbox.status, inbox.location = status, elsewhere.subscription["endpoint"]
    end_turn(ann)
    inbox.take()
    wait_for(lambda: "alert" in caplog.text)
    expect_nothing(inbox, elsewhere)
    assert "/send/" not in caplog.text and inbox.subscription["endpoint"] in stored(site)


def test_only_a_sound_subscription_for_a_seat_among_friends_is_kept(sqlite, new_inbox):
    sound = new_inbox().subscription
    with running(sqlite) as site:
        ann, bo = friends(site)
        unlisted = {**sound, "endpoint": sound["endpoint"].replace("http", "https")}
        assert "does not know" in refused(ask(bo, unlisted), 422)
        for name, key in [("p256dh", "A" * 87), ("auth", "é" * 22), ("auth", "")]:
            refused(ask(bo, {**sound, "keys": {**sound["keys"], name: key}}), 422)
        strangers = [ann.spectator, Player(site, ann.room, "guess"), Player(site, "gone", "x")]
        for player in [*strangers, site.create(second="easy")[0]]:
            assert ask(player, sound).status_code == 204
        assert stored(site) == "[]"
        ask(bo, sound)
        assert stored(site) != "[]"
        for player in (ann, bo):
            player.request("DELETE")
        assert stored(site) == "[]"


def test_the_list_of_push_services_has_the_browsers_and_nothing_like_them():
    known = ["fcm.googleapis.com", "web.push.apple.com", "wns2-par02p.notify.windows.com"]
    for host in [*known, "updates.push.services.mozilla.com"]:
        assert re.fullmatch(PUSH_SERVICES, f"https://{host}")
        for other in [f"http://{host}", f"https://{host}.test", f"https://a.test/{host}"]:
            assert not re.fullmatch(PUSH_SERVICES, other)


def test_the_library_is_not_loaded_with_the_server():
    script = "import sys, pushluck.server.app; sys.exit('webpush' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)
