"""No seat or game is lost: to a lost reply, a wiped browser, a proxy or a deleted game."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.chromium import LAN_URL
from tests.browser.driver import (
    PATIENCE_MS,
    button,
    check_axe,
    check_fits,
    choose,
    excuse,
    expect_toast,
    from_menu,
    open_record,
    press,
    room_id,
)
from tests.browser.network import delay, double_tap, lose_reply, mend
from tests.browser.positions import CARDS, DICE
from tests.browser.proxy import CREDENTIALS, password_proxy
from tests.browser.test_friend import friends, link_shown  # noqa: F401  (a fixture)
from tests.browser.test_screens import import_file
from tests.server.harness import Player, running
from tests.server.test_store import SCHEMA_1

# ruff: noqa: F811  (the imported fixture is named as a parameter)


def link(page, name):
    return page.get_by_role("link", name=name)


def resign(page):
    from_menu(page, "Resign")
    page.get_by_role("dialog", name="Give up").get_by_role("button", name="Resign").click()


def wipe_storage(page):
    page.evaluate("async () => (await import('/static/lib/seats.js')).syncSeats()")
    page.evaluate("localStorage.clear()")


def saved_record(page):
    page.goto("/games")
    with page.expect_download() as saving:
        button(page, "Save the record").first.click()
    return saving.value.path().read_bytes()


def count_rooms(server):
    with server.store.engine.connect() as connection:
        return connection.exec_driver_sql("SELECT count(*) FROM rooms").scalar()


def test_a_join_whose_replies_are_lost_still_seats_the_friend(new_page, server):
    host, guest = new_page(), new_page(LAN_URL)
    open_record(host, server, CARDS["opening"], second="friend")
    guest.goto(link_shown(host))
    lose_reply(guest, "/join", times=None)
    button(guest, "Join the game").click()
    expect(guest.get_by_role("alert")).to_contain_text("cannot be reached")
    mend(guest)
    guest.reload()
    expect(guest.locator(".hand .card")).to_have_count(3)


def test_one_game_is_made_however_often_it_is_asked_for(page, server):
    before = count_rooms(server)
    page.goto("/new/dice")
    lose_reply(page, "POST /api/rooms", times=None)
    button(page, "Start the game").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    mend(page)
    page.reload()
    delay(page)
    double_tap(page, button(page, "Start the game"), gap_ms=450)
    first = room_id(page)
    assert count_rooms(server) == before + 1

    mend(page)
    page.goto("/new/dice")
    button(page, "Start the game").click()
    assert room_id(page) != first


def test_a_waiting_rematch_is_shown_everywhere_and_follows_a_moved_seat(friends, new_page):
    host, guest = friends(DICE["choosing"])
    excuse(host, "401")
    finished = room_id(host)
    resign(guest)
    button(guest, "Rematch").click()
    expect(guest.locator(".friend-notice p")).to_have_text("Ann has not joined the rematch yet")
    check_fits(guest)
    for path in ("/", "/games", f"/review/{finished}"):
        host.goto(path)
        # The review may first have to compile the solver.
        expect(host.get_by_text("Bo wants a rematch")).to_be_in_viewport(timeout=5 * PATIENCE_MS)
        expect(link(host, "Join the rematch")).to_have_attribute("href", f"/room/{room_id(guest)}")

    host.goto(f"/room/{finished}")
    from_menu(host, "Move to another device")
    sent = link_shown(host)
    host.reload()
    from_menu(host, "Move to another device")
    assert link_shown(host) == sent
    tablet = new_page(LAN_URL)
    tablet.goto(sent)
    lose_reply(tablet, "/join")
    button(tablet, "Move my seat here").click()
    button(tablet, "Join the rematch").click()
    expect(guest.locator(".friend-notice")).to_be_hidden()
    expect(guest.locator(".presence")).to_have_text("online")

    host.goto(sent.removeprefix(LAN_URL))
    expect(host.get_by_role("heading")).to_have_text("This link has been used")


def test_a_request_for_hints_waits_and_a_rematchs_address_seats_the_friend(friends):
    host, guest = friends(CARDS["play"])
    button(host, "Game menu").click()
    host.get_by_role("switch", name="Hints").check()
    expect(guest.locator(".friend-notice")).to_be_visible()
    guest.reload()
    expect(guest.locator(".friend-notice")).to_contain_text("Ann asks for hints")
    check_fits(guest)
    check_axe(guest)
    guest.get_by_role("button", name="No", exact=True).click()
    expect(guest.locator(".friend-notice")).to_be_hidden()
    expect_toast(host, "Bo says no to hints.")
    expect(host.get_by_role("switch", name="Hints: Bo said no")).to_be_checked()

    resign(guest)
    button(guest, "Rematch").click()
    expect(guest.locator(".friend-notice")).to_be_visible()
    host.goto(f"/room/{room_id(guest)}")
    expect(host.locator(".hand .card")).to_have_count(3)
    expect(guest.locator(".friend-notice")).to_be_hidden()


def test_what_version_1_stored_opens_and_comes_back_after_a_wipe(new_page, tmp_path):
    with closing(sqlite3.connect(tmp_path / "games.db")) as connection:
        connection.executescript(SCHEMA_1.read_text(encoding="utf-8"))
    stored = json.loads(Path(__file__).with_name("storage_1.json").read_text(encoding="utf-8"))
    with running(tmp_path / "games.db", public_url=LAN_URL) as site:
        page = new_page(site.url)
        page.goto("/nowhere")
        for name, value in stored.items():
            page.evaluate("item => localStorage.setItem(...item)", [name, json.dumps(value)])
        page.goto("/room/friendaaaaaaaaaa")
        assert link_shown(page).endswith("#invite=welcome")
        expect(page.locator("html")).to_have_css("color-scheme", "dark")
        page.goto("/new/dice")
        expect(page.get_by_label("Your name")).to_have_value("Zoë")
        expect(page.get_by_role("radio", name="Hard")).to_be_checked()

        wipe_storage(page)
        page.goto("/room/rematchaaaaaaaaa")
        expect(button(page, "Stop")).to_be_enabled()
        page.goto("/games")
        wipe_storage(page)
        page.reload()
        expect(page.locator(".game-row")).to_have_count(4)
        games = page.evaluate("JSON.parse(localStorage['pushluck.games'])")
        assert [game["id"] for game in games if game["playedOn"]] == ["finishedaaaaaaaa"]
        assert page.evaluate("document.cookie") == ""
        page.goto("about:blank")


def test_a_damaged_game_leaves_the_others_listed(page, server):
    damaged = open_record(page, server, DICE["choosing"])
    open_record(page, server, DICE["over"])
    with server.store.engine.connect() as connection:
        change = "UPDATE rooms SET details = '', version = 99 WHERE id = ?"
        connection.exec_driver_sql(change, (damaged,))
    page.goto("/games")
    expect(page.locator(".game-row")).to_have_count(1)
    expect(page.get_by_text("1 game cannot be opened")).to_be_visible()
    button(page, "Remove from this list").click()
    page.reload()
    expect(page.locator(".game-row")).to_have_count(1)
    expect(page.get_by_text("cannot be opened")).to_have_count(0)


def test_a_game_is_played_behind_a_password_and_its_refusal_loses_no_seat(new_page, server):
    with password_proxy(server.url) as proxy:
        page = new_page(proxy.url, http_credentials=CREDENTIALS)
        excuse(page, "401")
        open_record(page, server, DICE["choosing"], second="easy")
        press(page, button(page, "Roll"))
        page.context.clear_cookies()
        proxy.locks_api = True
        page.reload()
        expect(page.get_by_role("heading")).to_have_text("That did not open")
        proxy.locks_api = False
        page.reload()
        expect(button(page, "Roll")).to_be_enabled()
        page.goto("about:blank")


def test_a_game_against_a_bot_comes_back_from_its_file(page, server):
    open_record(page, server, "game dice\nrules target=5\nroll 1 1\nroll 3 4\nstop", "easy")
    button(page, "Rematch").click()
    expect(page.locator(".game-over")).to_have_count(0)
    resign(page)
    expect(page.locator(".game-over")).to_contain_text("Games won: You 1, Easy bot 1")
    record = saved_record(page)
    button(page, "Delete").first.click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.locator(".game-row")).to_have_count(1)

    import_file(page, record)
    expect(page.locator(".game-over")).to_contain_text("Games won: You 1, Easy bot 1")
    button(page, "Rematch").click()
    expect(button(page, "Roll")).to_be_enabled()
    assert Player(server, room_id(page)).look()["sheet"][0]["seat"] == 0


def test_a_record_saved_at_one_screen_holds_no_hand(page, server):
    open_record(page, server, CARDS["opening"])
    assert b"deal ? ? ? / ? ? ? / 4" in saved_record(page)


def test_a_table_comes_back_as_a_table_with_its_whole_score_sheet(page, server):
    record = "game dice\nscores 7 9\n" + "roll 1 1\n" * 71
    open_record(page, server, record, table=True)
    import_file(page, saved_record(page))
    button(page, "As before, at a real table").click()
    expect(page.locator(".score-sheet tbody tr")).to_have_count(37)
    press(page, button(page, "Undo"))
    expect(page.locator(".score-sheet tbody tr")).to_have_count(36)
    expect(page.locator(".score-sheet tbody td").nth(1)).to_contain_text("9")


def test_the_form_keeps_its_entries_and_speaks_in_its_own_words(page):
    excuse(page, "422")
    page.goto("/new/dice")
    page.get_by_label("Your name").fill("Ann")
    page.locator("summary").click()
    choose(page, "Classic Pig")
    button(page, "How to play").click()
    expect(page.get_by_role("dialog")).to_contain_text("If a die shows 1")
    page.keyboard.press("Escape")
    expect(page.get_by_label("Your name")).to_have_value("Ann")
    page.get_by_label("What wipes the scrap").select_option("doubles")
    button(page, "Start the game").click()
    expect(page.get_by_role("alert")).to_contain_text("Set “What wipes the scrap” to “Any 1”.")


def test_home_puts_a_game_to_resume_first_with_whole_names(new_page, server):
    page = new_page(viewport={"width": 320, "height": 568})
    open_record(page, server, "game dice\nscores 10 10", second="medium")
    page.goto("/")
    expect(link(page, "Resume")).to_be_in_viewport(ratio=1)
    names = page.locator(".game-row bdi")
    expect(names).to_have_text(["You", "Medium bot"])
    assert names.evaluate_all("all => all.every((name) => name.scrollWidth <= name.clientWidth)")
