"""How a turn feels: the cover, the bot's pace, the keyboard and lost connections."""

import json
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.driver import (
    button,
    excuse,
    expect_scores,
    expect_toast,
    from_menu,
    open_record,
    press,
    show_hand,
    stop_the_clock,
)
from tests.browser.positions import CARDS, DICE, THREE_ROUNDS, dice
from tests.server.harness import Player, running_command


def cards_in_hand(page):
    return page.locator(".hand .card:not(.back)").evaluate_all(
        "cards => cards.map((card) => card.ariaLabel)"
    )


def test_at_one_screen_no_hand_reaches_the_page_until_it_is_asked_for(page, server):
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    open_record(page, server, CARDS["opening"])
    assert cards_in_hand(page) == []

    show_hand(page)
    assert cards_in_hand(page) == ["Ace", "2", "5"]
    press(page, button(page, "Play a 2"))
    expect(page.locator(".pass-on")).to_have_text("Pass the device to Bo")
    assert page.locator(".card:not(.back)").count() == len(["up-card", "the 2"])
    assert "hold an ace" not in page.get_by_role("log").text_content()

    show_hand(page)
    assert cards_in_hand(page) == ["3", "3", "10"]
    page.reload()
    expect(page.locator(".pass-on")).to_be_visible()
    rooms = [json.loads(frame).get("room") for frame in frames]
    assert {tuple(room["view"]["hand"]) for room in rooms if room} == {()}


def test_a_double_tap_does_not_lift_the_cover(page, server):
    open_record(page, server, CARDS["play"])
    show_hand(page)
    press(page, button(page, "Go for it"))
    expect(page.locator(".pass-on")).to_contain_text("Bo")
    button(page, "Hold to see my cards").dispatch_event("click", {"detail": 2})
    from_menu(page, "Let others watch")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    expect(page.locator(".pass-on")).to_have_count(1)


def test_the_bots_moves_are_shown_one_at_a_time(new_page, server):
    page = new_page(settings={"pace": "steady"})
    stop_the_clock(page)
    record = dice("roll 3 4; stop; roll 1 2; roll 2 4; stop")
    open_record(page, server, record, second="easy", seen=2)
    status = page.locator(".dice-status p")
    expect(status).to_have_text("You bank 7, which makes 7.")
    for words in ["rolls 1 and 2", "rolls 2 and 4", "banks 9"]:
        expect(button(page, "Roll")).to_be_disabled()
        page.clock.run_for(500)
        expect(status).not_to_contain_text(words)
        page.clock.run_for(1050 if "1 and 2" in words else 600)
        expect(status).to_contain_text(words)
    expect(button(page, "Roll")).to_be_enabled()


def test_a_round_by_keyboard_alone_is_announced(page, server):
    open_record(page, server, CARDS["opening"])
    spoken = page.get_by_role("log")
    button(page, "Hold to see my cards").focus()
    page.keyboard.press("Enter")
    expect(page.locator(".hand")).to_be_visible()
    page.keyboard.press("Tab")
    expect(button(page, "Play an ace")).to_be_focused()
    page.keyboard.press("Space")
    expect(spoken).to_contain_text("Ann plays an ace, which makes 5.")

    for key, words in [("g", "Bo goes for it on 5!"), ("5", "Bo needs 10 or more. Ann adds a 5.")]:
        expect(button(page, "Hold to see my cards")).to_be_enabled()
        page.keyboard.press("n")
        expect(page.locator(".hand")).to_be_visible()
        page.keyboard.press(key)
        expect(spoken).to_contain_text(words)
    expect(button(page, "Roll the d20")).to_be_enabled()
    page.keyboard.press("r")
    expect(spoken).to_contain_text("gains 10 points.")


def test_dice_tumble_unless_motion_is_reduced_and_never_block_a_move(new_page, server):
    for motion, animation in [("no-preference", "tumble"), ("reduce", "none")]:
        page = new_page(reduced_motion=motion)
        open_record(page, server, DICE["opening"])
        press(page, button(page, "Roll"))
        page.evaluate("document.getAnimations().forEach((animation) => animation.pause())")
        expect(page.locator(".dice .die").first).to_have_css("animation-name", animation)
        press(page, button(page, "Roll"))


def test_tips_come_in_a_first_game_only(page, server):
    tip = page.get_by_role("note", name="Tip")
    open_record(page, server, DICE["opening"])
    expect(tip).to_contain_text("Tap Roll")
    open_record(page, server, DICE["over"])
    open_record(page, server, DICE["opening"])
    expect(tip).to_be_hidden()
    open_record(page, server, CARDS["opening"])
    expect(tip).to_be_visible()


def test_three_taps_while_offline_make_at_most_one_roll(page, server):
    excuse(page, "ERR_INTERNET_DISCONNECTED")
    room = Player(server, open_record(page, server, DICE["opening"], second="easy"))
    page.context.set_offline(True)
    expect(page.get_by_role("status")).to_contain_text("Reconnecting")
    for _ in range(3):
        button(page, "Roll").click()
    expect_toast(page, "cannot be reached")
    page.context.set_offline(False)
    expect(page.get_by_role("status")).to_be_empty()
    assert sum(entry["seat"] == 0 for entry in room.look(since=0)["log"]) <= 1
    expect(button(page, "Roll")).to_be_enabled()


def test_three_taps_on_a_stalled_connection_make_one_roll(page, server):
    room = Player(server, open_record(page, server, DICE["opening"]))
    stalled = []
    page.route("**/moves", lambda route: stalled.append(route))
    expect(button(page, "Roll")).to_be_enabled()
    # However slow the machine is, the request must not be late enough to be sent again.
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    for _ in range(3):
        button(page, "Roll").press("Enter")
    for route in stalled:
        route.continue_()
    expect(page.locator(".scrap-line")).to_have_count(1)
    assert (len(stalled), room.look()["seq"]) == (1, 1)


def test_a_second_tab_follows_the_first(page, server):
    open_record(page, server, DICE["choosing"])
    other = page.context.new_page()
    other.goto(page.url)
    press(other, button(other, "Stop"))
    expect_scores(page, [66, 35])
    expect(button(page, "Roll")).to_be_enabled()


def test_back_and_a_server_restart_lose_nothing(new_page, tmp_path):
    database = ["--database", tmp_path / "games.db"]
    with running_command(*database) as first_run:
        page = new_page(first_run.url)
        excuse(page, "WebSocket connection")
        open_record(page, first_run, dice(f"{THREE_ROUNDS}; roll 6 3"))
        page.go_back()
        page.get_by_role("link", name="Resume").click()
        expect(button(page, "Stop")).to_be_enabled()
    expect(page.get_by_role("status")).to_contain_text("Reconnecting")

    with running_command(*database, "--port", urlsplit(first_run.url).port):
        expect(page.get_by_role("status")).to_be_empty()
        press(page, button(page, "Stop"))
        expect_scores(page, [53, 35])
        expect(button(page, "Roll")).to_be_enabled()
