"""What makes a game between devices feel like company: reactions and the lobby."""

import time

from playwright.sync_api import expect

from pushluck.rooms import seating
from tests.browser.chromium import LAN_URL
from tests.browser.driver import (
    button,
    check_fits,
    choose,
    excuse,
    expect_toast,
    from_menu,
    open_record,
    press,
    room_id,
)
from tests.browser.positions import DICE, cards
from tests.browser.test_friend import friends, link_shown  # noqa: F401  (a fixture)
from tests.browser.test_runs import come, lobby, press_key  # noqa: F401
from tests.browser.test_seats import resign

# ruff: noqa: F811  (the imported fixtures are named as parameters)


def react(page, name):
    press_key(page, "Send a reaction")
    press_key(page, name)


def test_a_reaction_is_seen_once_is_limited_and_can_be_muted(friends, monkeypatch):
    monkeypatch.setattr("pushluck.rooms.reactions.LEAST_GAP_MS", 10**9)
    ann, bo = friends(DICE["choosing"])
    excuse(ann, "429")
    for page in (ann, bo):
        page.clock.install(time=0)
        page.clock.pause_at(5)
    react(ann, "Wow!")
    expect(bo.locator(".plate.seat-0 .reaction")).to_contain_text("Wow!")
    check_fits(bo)
    react(ann, "Ouch!")
    expect_toast(ann, "Wait a moment")

    press_key(ann, "Send a reaction")
    ann.get_by_role("switch", name="Show others").press("Space")
    ann.keyboard.press("Escape")
    react(bo, "Nice!")
    expect(bo.locator(".plate.seat-1 .reaction")).to_be_visible()
    press(ann, button(ann, "Stop"))
    expect(ann.locator(".plate.seat-1 .reaction")).to_have_count(0)
    bo.clock.resume()
    bo.reload()
    room_id(bo)
    assert not bo.locator(".reaction").count()


def test_an_invitation_states_the_rules_and_the_hosts_own_address_asks_for_it(new_page, server):
    ann, bo = new_page(), new_page(LAN_URL)
    record = cards(head="rules double_at=7 steal=off\nscores 0 20")
    room = open_record(ann, server, record, second="friend")
    bo.goto(f"/room/{room}")
    expect(bo.get_by_role("status")).to_contain_text("To play, ask for the invitation.")
    bo.goto(link_shown(ann))
    expect(bo.locator(".house-rules")).to_have_text(
        "House rules Pays double from: 7 · A steal takes: No steals · You start on 20"
    )
    check_fits(bo, tall=True)
    bo.get_by_label("Your name").fill("ann")
    press_key(bo, "Join the game")
    expect(bo.locator(".problem")).to_contain_text("Ann is in this game already")


def test_two_at_one_screen_cannot_have_one_name(page):
    page.goto("/new/dice")
    choose(page, "Two of us")
    page.get_by_role("textbox", name="Player 1").fill("Sam")
    page.get_by_role("textbox", name="Player 2").fill("sam ")
    press_key(page, "Start the game")
    expect(page.locator(".problem")).to_contain_text("Two players are called sam")


def test_the_host_frees_a_seat_and_shows_the_invitation_again(lobby):
    ann, bo, link = lobby
    excuse(bo, "401")
    expect(button(ann, "Free a seat")).to_be_visible()
    check_fits(ann)
    press_key(ann, "Free a seat")
    press_key(ann, "Remove Bo")
    expect_toast(bo, "The host has freed your seat.")
    expect(ann.locator(".roster .come")).to_have_text(["Ann"])
    come(bo, link, "Bob")
    press_key(ann, "Start without them")
    press_key(ann, "Play on")
    expect(ann.locator(".board")).to_be_visible()
    from_menu(ann, "Show the invitation")
    assert link_shown(ann) == link


def test_with_two_left_both_are_warned_before_one_can_end_the_game(lobby, new_page, monkeypatch):
    (ann, bo, link), cy = lobby, new_page(LAN_URL)
    come(cy, link, "Cy")
    monkeypatch.setattr(seating, "IDLE_SECONDS", 0)
    for page in (ann, bo):
        page.clock.set_fixed_time(time.time() + 600)
    resign(cy)
    expect(ann.locator(".friend-notice:visible")).to_contain_text(
        "Bo can soon end the game, and win"
    )
    press_key(bo, "End the game")
    dialog = bo.get_by_role("dialog", name="End the game?")
    expect(dialog).to_contain_text("The game ends now, and you win.")
    press_key(dialog, "End the game")
    expect(ann.locator(".game-over")).to_contain_text("Bo wins!")


def test_time_without_the_server_is_not_counted_against_the_mover(lobby, new_page):
    (ann, bo, link), cy = lobby, new_page(LAN_URL)
    come(cy, link, "Cy")
    expect(bo.locator(".board")).to_be_visible()
    for page in (ann, bo):
        excuse(page, "ERR_INTERNET_DISCONNECTED")
        page.clock.install()
        page.context.set_offline(True)
        notice = page.get_by_role("status")
        expect(notice).to_have_text("Connection lost. Reconnecting…")
        page.clock.run_for(180_000)
        expect(notice).to_contain_text("The server cannot be reached.")
        expect(page.locator(".friend-notice:visible, .presence")).to_have_count(0)
