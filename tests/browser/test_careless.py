"""Double taps, a bad network and a restored backup: a tap acts once, and none is lost."""

import sqlite3
from contextlib import closing
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser import network
from tests.browser.driver import (
    button,
    check_axe,
    check_fits,
    excuse,
    expect_scores,
    expect_toast,
    from_menu,
    open_record,
    press,
    show_hand,
)
from tests.browser.network import double_tap, tap_in
from tests.browser.positions import CARDS, DICE, cards, dice
from tests.server.harness import Player, running, running_command, wait_for


def key(page, name):
    return page.get_by_role("button", name=name, exact=True)


def expect_saved(page, room, lines):
    page.wait_for_function("() => localStorage['pushluck.unsaved'] === '{}'")
    events = [line for line in room.record().splitlines() if line.startswith(("roll", "stop"))]
    assert "; ".join(line.partition("#")[0].strip() for line in events) == lines


def settle(page):
    """Wait until whatever was tapped has been answered."""
    expect(page.locator('[aria-busy="true"]')).to_have_count(0)


@pytest.fixture
def table(page, server):
    excuse(page, "409", "422")
    return Player(server, open_record(page, server, dice(), table=True))


def test_a_double_tap_rolls_once_and_a_later_tap_rolls_again(page, server):
    room = Player(server, open_record(page, server, DICE["opening"]))
    for rolls, gap in enumerate([60, 200, 350], 1):
        double_tap(page, button(page, "Roll"), gap)
        settle(page)
        assert room.look()["seq"] == rolls
    button(page, "Roll").dblclick(delay=80)
    settle(page)
    assert room.look()["seq"] == 4


def tap_impatiently(page, control):
    """Tap again and again until a game opens. Returns how many games were asked for."""
    made = []
    page.on("request", lambda request: request.method == "POST" and made.append(request.url))
    network.delay(page, "/api/rooms", ms=600)
    control.evaluate(
        "control => { setInterval(() => control.isConnected && control.click(), 50); }"
    )
    expect(page.locator(".play .board")).to_be_visible()
    return sum(url.endswith("/api/rooms") for url in made)


def test_impatient_taps_on_a_form_make_one_game(page):
    page.goto("/new/dice")
    assert tap_impatiently(page, button(page, "Start the game")) == 1


def test_impatient_taps_in_a_dialog_make_one_game(page):
    page.goto("/games")
    record = {"name": "game.txt", "mimeType": "text/plain", "buffer": DICE["choosing"].encode()}
    page.locator(".games-head input[type=file]").set_input_files(record)
    assert tap_impatiently(page, page.locator(".dialog-body button").first) == 1


def test_a_finger_that_taps_twice_rolls_once(new_page, server):
    page = new_page(has_touch=True, is_mobile=True)
    room = Player(server, open_record(page, server, DICE["opening"]))
    expect(button(page, "Roll")).to_be_enabled()
    box = button(page, "Roll").bounding_box()
    # With its clock stopped, the page never lifts the guard however busy the machine is.
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    for taken in range(2):
        page.touchscreen.tap(box["x"] + 20 + taken, box["y"] + 20)
        expect(page.locator(".scrap-line")).to_have_count(1)
        settle(page)
    assert room.look()["seq"] == 1


def test_a_double_tap_on_the_up_card_does_not_play_it(page, server):
    room = Player(server, open_record(page, server, cards(), table=True))
    double_tap(page, key(page, "4"), 250)
    settle(page)
    assert room.look()["view"]["table"] == [4]


def test_a_slow_second_tap_neither_shows_a_hand_nor_moves_and_a_hand_can_be_hidden(page, server):
    room = Player(server, open_record(page, server, CARDS["play"]))
    seq = room.look()["seq"]
    double_tap(page, button(page, "Hold to see my cards"), 600)
    settle(page)
    assert room.look()["seq"] == seq
    page.reload()
    double_tap(page, button(page, "Hold to see my cards"))
    expect(page.locator(".hand")).to_be_visible()
    check_fits(page)
    check_axe(page)

    button(page, "Hide my cards").click()
    expect(page.locator(".hand .card")).to_have_count(0)
    show_hand(page)
    double_tap(page, button(page, "Go for it"), 600)
    settle(page)
    expect(page.locator(".pass-on")).to_have_text("Pass the device to Bo")
    expect(button(page, "Hide my cards")).to_be_hidden()


def test_a_quick_repeat_on_the_keypad_is_a_double(page, table):
    key(page, "3").dblclick()
    expect_saved(page, table, "roll 3 3")


def test_real_dice_are_saved_in_order_however_the_network_behaves(page, table):
    network.delay(page)
    network.fail(page, "/moves", times=4)
    network.lose_reply(page, "/moves", times=2)
    tap_in(page, "3 4 5 6 1 1 undo 6 2 stop 2")
    expect_saved(page, table, "roll 3 4; roll 5 6; roll 6 2; stop")
    tap_in(page, "5")
    expect_saved(page, table, "roll 3 4; roll 5 6; roll 6 2; stop; roll 2 5")
    expect_scores(page, [26, 0])


def test_unsaved_dice_are_listed_and_outlast_a_reload(page, table):
    network.mute_socket(page)
    network.fail(page, "since=")
    network.lose_reply(page, "/moves", times=None)
    tap_in(page, "3 4")
    table.wait_until(lambda room: room["seq"] == 1)
    network.fail(page, "/moves")
    tap_in(page, "5 6 stop")
    expect(page.get_by_role("status")).to_contain_text("5 6, stop. No need to tap again.")
    check_fits(page)
    page.goto("/rules/dice")
    network.mend(page)
    page.goto(f"/room/{table.room}")
    expect_saved(page, table, "roll 3 4; roll 5 6; stop")


def test_a_refused_tap_takes_no_other_with_it(page, table):
    tap_in(page, "2 2 stop 3 4")
    expect_saved(page, table, "roll 2 2; roll 3 4")


def test_taps_are_not_added_to_a_game_that_moved_on_elsewhere(page, server, table):
    network.fail(page, "/moves")
    tap_in(page, "3 4 stop")
    token = page.evaluate("JSON.parse(localStorage['pushluck.games'])[0].tokens[0]")
    Player(server, table.room, token).play("roll 1 2")
    expect_toast(page, "not played: 3 4, stop.")
    network.mend(page)
    expect_saved(page, table, "roll 1 2")


def test_a_stalled_move_says_so_and_is_sent_again(page, server):
    open_record(page, server, DICE["choosing"])
    expect(button(page, "Stop")).to_be_enabled()
    network.stall(page, "/moves")
    button(page, "Stop").click()
    expect(page.get_by_text("Still trying…")).to_be_visible()
    network.mend(page)
    expect_scores(page, [66, 35])
    expect(page.get_by_text("Still trying…")).to_have_count(0)


def test_a_long_record_is_sent_once_however_slowly_it_is_read(page):
    page.clock.install()
    page.goto("/games")
    sent = []
    page.route("**/api/records", lambda route: sent.append(route))
    record = dice("roll 1 1; " * 3000).encode()
    with page.expect_request("**/api/records"):
        page.locator(".games-head input[type=file]").set_input_files(
            {"name": "game.txt", "mimeType": "text/plain", "buffer": record}
        )
    page.clock.run_for(45_000)
    expect(page.get_by_text("Still trying…")).to_be_visible()
    [route] = sent
    route.continue_()
    expect(page.get_by_role("dialog")).to_contain_text("How will you play on?")


def test_a_move_whose_reply_is_lost_is_played_once(page, server):
    network.mute_socket(page)
    room = Player(server, open_record(page, server, DICE["opening"]))
    excuse(page, "409")
    network.lose_reply(page, "/moves")
    button(page, "Roll").click()
    expect(page.locator(".scrap-line")).to_have_count(1)
    settle(page)
    assert (room.look()["seq"], page.locator(".toast").count()) == (1, 0)


def test_the_coach_comes_after_a_tap_offline(page, server):
    excuse(page, "ERR_INTERNET_DISCONNECTED")
    open_record(page, server, DICE["choosing"])
    expect(button(page, "Stop")).to_be_enabled()
    page.context.set_offline(True)
    button(page, "Coach").click()
    expect_toast(page, "cannot be reached")
    page.context.set_offline(False)
    button(page, "Coach").click()
    expect(button(page, "Show a hint")).to_be_visible()


def test_the_coach_comes_after_one_of_its_modules_failed_to_load(page, server):
    excuse(page, "ERR_FAILED")
    open_record(page, server, DICE["choosing"])
    page.route("**/tutor.js", lambda route: route.abort(), times=1)
    button(page, "Coach").click()
    expect(button(page, "Show a hint")).to_be_visible()


def test_a_part_that_never_comes_costs_one_reload_and_is_shown_if_it_does(page):
    held = []
    page.route("**/screens/new-game.js", lambda route: held.append(route))
    page.clock.install()
    page.goto("/")
    with page.expect_request("**/screens/new-game.js"):
        page.get_by_role("link", name="Play Push Your Luck", exact=True).click()
    with page.expect_request("**/screens/new-game.js"):
        page.clock.run_for(5000)
    page.wait_for_load_state()
    wait_for(lambda: page.clock.run_for(20_000) or page.get_by_text("did not arrive").count())
    page.clock.run_for(120_000)
    expect(page.get_by_text("did not arrive")).to_be_visible()
    assert (len(held), page.get_by_text("Still trying").count()) == (2, 0)
    held[-1].continue_()
    expect(button(page, "Start the game")).to_be_visible()


def test_a_hint_choice_that_was_not_saved_is_taken_back(page, server):
    room = open_record(page, server, DICE["choosing"], second="friend")
    invite = page.evaluate("JSON.parse(localStorage['pushluck.games'])[0].invite")
    Player(server, room).join(invite)
    expect(page.locator(".board")).to_be_visible()
    network.fail(page, "/hints")
    button(page, "Game menu").click()
    page.get_by_role("switch", name="Hints").click()
    expect_toast(page, "cannot be reached")
    expect(page.get_by_role("switch", name="Hints")).not_to_be_checked()


def test_a_proxys_refusal_costs_no_seat(page, server):
    excuse(page, "401")
    open_record(page, server, DICE["choosing"], second="easy")
    page.route("**/api/rooms/*", lambda route: route.fulfill(status=401, json={"error": "No."}))
    page.reload()
    expect(page.locator("main")).to_contain_text("sign in again")
    page.unroute("**/api/rooms/*")
    button(page, "Try again").click()
    expect(button(page, "Stop")).to_be_enabled()


def test_play_goes_on_from_a_restored_backup(new_page, tmp_path):
    database, backup = tmp_path / "games.db", tmp_path / "backup.db"
    with running(database) as before:
        page = new_page(before.url)
        excuse(page, "WebSocket connection")
        open_record(page, before, DICE["choosing"])
        with closing(sqlite3.connect(database)) as source, closing(sqlite3.connect(backup)) as copy:
            source.backup(copy)
        press(page, button(page, "Stop"))
        expect_scores(page, [66, 35])

    with running_command("--database", backup, "--port", urlsplit(before.url).port):
        expect(page.get_by_role("status")).to_contain_text("gone back to an earlier copy")
        expect_scores(page, [44, 35])
        button(page, "Stop").click()
        expect_scores(page, [66, 35])
        expect(page.get_by_role("status")).to_be_empty()


def test_only_a_tap_that_begins_and_ends_on_the_backdrop_closes_a_dialog(page, server):
    open_record(page, server, DICE["opening"])
    from_menu(page, "Settings")
    page.get_by_role("heading", name="Settings").hover()
    page.mouse.down()
    page.mouse.move(2, 2)
    page.mouse.up()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.mouse.click(2, 600)
    expect(page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.parametrize(("typed", "code"), [("\u044b", "KeyS"), ("s", "Semicolon")])
def test_a_shortcut_works_on_a_russian_and_a_dvorak_layout(page, server, typed, code):
    open_record(page, server, DICE["choosing"])
    expect(button(page, "Stop")).to_be_enabled()
    page.dispatch_event("body", "keydown", {"key": typed, "code": code})
    expect_scores(page, [66, 35])


def test_no_sound_is_stored_up_before_the_first_tap(new_page, server):
    page = new_page(settings={"pace": "instant", "sound": "on"})
    page.add_init_script("window.tones = 0; OscillatorNode.prototype.start = () => tones++;")
    open_record(page, server, dice("roll 3 4; stop; roll 1 2; stop"), seen=1)
    expect_scores(page, [7, 3])
    assert page.evaluate("tones") == 0


@pytest.mark.parametrize(("turns", "first_row"), [(70, "head start"), (1001, "earlier turns")])
def test_a_long_score_sheet_begins_truly(page, server, turns, first_row):
    open_record(page, server, dice("roll 1 1; " * turns, "scores 5 9"))
    rows = page.locator(".score-sheet tbody tr")
    expect(rows.first.locator("td")).to_contain_text([first_row] * 2)
    expect(rows.filter(has_text="makes")).to_have_count((turns + 1) // 2)
