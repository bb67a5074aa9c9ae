"""The dice game for a family: on one screen, at a real table, and with one code for everyone."""

# ruff: noqa: RUF001  (the page uses real apostrophes)

import time

import pytest
from playwright.sync_api import expect

from pushluck.rooms import seating
from tests.browser.chromium import LAN_URL
from tests.browser.driver import (
    button,
    check_axe,
    check_fits,
    choose,
    expect_scores,
    expect_toast,
    from_menu,
    open_record,
    press,
    room_id,
)

SIX = """game dice
players 6
first Grandma Wilhelmina-Rose
second Bartholomew the Second
third Cy
fourth Maximiliana
fifth Dad
sixth Zoë
scores 95 10 20 30 40 50
roll 5 6
stop
roll 1 1
resign third
roll 2 3
stop
roll 4 6
stop"""


def add_players(page, way, kinds):
    """`kinds` are those of the players after the first."""
    page.goto("/new/dice")
    choose(page, way)
    for _ in kinds[1:]:
        button(page, "Add a player").press("Enter")
    for seat, kind in enumerate(kinds, 2):
        page.get_by_label(f"Who takes seat {seat}?").select_option(kind)


def name_players(page, *names):
    for number, name in enumerate(names, 1):
        page.get_by_label(f"Player {number}", exact=True).fill(name)
    page.get_by_label("Who starts?").select_option(label=names[0])


def expect_turn(page, words):
    expect(page.locator(".dice-status h2")).to_have_text(words)


def take_turn(page):
    """Roll once, and stop unless it was a double."""
    press(page, button(page, "Roll"))
    if not page.locator(".dice.bust").count():
        press(page, button(page, "Stop"))


def resign(page, item):
    button(page, "Game menu").press("Enter")
    # Each resignation closes the question about the next, so this waits for its own.
    signs = page.locator(".plate.out, .game-over")
    before = signs.count()
    button(page, item).press("Enter")
    page.get_by_role("dialog", name="give up?").get_by_role("button", name="Resign").press("Enter")
    expect(signs).not_to_have_count(before)


def test_a_family_on_one_screen_with_a_bot(page):
    add_players(page, "Two of us", ["human", "human", "human", "easy"])
    expect(page.get_by_role("option", name="Perfect bot: for two only").first).to_be_disabled()
    name_players(page, "Ann", "Ed", "Bo", "Cy")
    page.get_by_text("House rules and head start").click()
    page.get_by_label("Head start: Cy").fill("30")
    button(page, "Remove Player 2").click()
    check_fits(page, tall=True)
    page.get_by_label("Who starts?").select_option(label="Bo")
    button(page, "Start the game").click()
    expect(page.locator(".plate-name")).to_have_text(["Bo", "Cy", "Easy bot", "Ann"])
    expect(page.locator(".dice-lead")).to_have_text("Cy leads: 30 of 100")
    take_turn(page)
    expect_turn(page, "Cy’s turn")
    resign(page, "Cy resigns")
    expect_turn(page, "Ann’s turn")
    resign(page, "Bo resigns")
    resign(page, "Ann resigns")
    expect(page.locator(".ranking bdi")).to_have_text(["Easy bot", "Ann", "Bo", "Cy"])
    button(page, "Rematch without the 2 who left").press("Enter")
    expect(page.locator(".plate-name")).to_have_text(["Easy bot", "Ann"])
    expect_turn(page, "Ann’s turn")
    from_menu(page, "New game")
    expect(page.get_by_role("radio", name="Four of us")).to_be_checked()
    expect(page.get_by_label("Player 3", exact=True)).to_have_value("Cy")
    choose(page, "Against a bot")
    button(page, "Start the game").click()
    expect(page.locator(".plate-name")).to_have_count(2)


def colours(page):
    return dict(
        page.locator(".plate-name").evaluate_all(
            "names => names.map((name) => [name.textContent, getComputedStyle(name).color])"
        )
    )


@pytest.mark.both_editions
def test_a_family_changes_who_plays_and_keeps_the_tally_and_the_colours(page):
    add_players(page, "Two of us", ["human", "human"])
    name_players(page, "Ann", "Bo", "Cy")
    button(page, "Start the game").click()
    expect_turn(page, "Ann’s turn")
    at_first = colours(page)
    from_menu(page, "Bo resigns")
    expect(page.get_by_role("dialog", name="Does Bo give up?")).to_be_visible()
    page.keyboard.press("Escape")
    for name in ["Bo", "Ann"]:
        resign(page, f"{name} resigns")
    button(page, "Rematch without Bo").press("Enter")
    expect(page.locator(".plate-name")).to_have_text(["Cy", "Ann"])
    assert colours(page) == {name: at_first[name] for name in ["Cy", "Ann"]}
    resign(page, "Ann resigns")
    button(page, "Change players").press("Enter")
    for _ in ["Bo", "Di"]:
        button(page, "Add a player").press("Enter")
    page.get_by_label("Player 4", exact=True).fill("Di")
    page.get_by_label("Who starts?").select_option(label="Di")
    page.reload()
    button(page, "Start the game").press("Enter")
    expect(page.locator(".plate-who")).to_have_text(["Dito move", "Ann", "Cy★2", "Bo"])
    assert at_first.items() < colours(page).items() and len({*colours(page).values()}) == 4


def head_starts(page):
    names, scores = page.locator(".plate-name"), page.locator(".plate-score")
    return dict(zip(names.all_inner_texts(), map(int, scores.all_inner_texts()), strict=True))


@pytest.mark.both_editions
def test_a_head_start_stays_with_its_player_as_others_come_and_go(page):
    def change_players(*losers):
        for name in losers:
            resign(page, f"{name} resigns")
        button(page, "Change players").press("Enter")

    def start():
        button(page, "Start the game").press("Enter")
        room_id(page)
        return head_starts(page)

    add_players(page, "Two of us", ["human", "human"])
    name_players(page, "Ann", "Bo", "Cy")
    page.get_by_text("House rules and head start").click()
    page.get_by_label("Head start: Bo").fill("20")
    page.get_by_label("Head start: Cy").fill("30")
    assert start() == {"Ann": 0, "Bo": 20, "Cy": 30}

    # Bo walks out, and Di takes Cy's place.
    change_players("Bo", "Ann")
    page.get_by_role("textbox", name="Player 2").fill("Di")
    assert start() == {"Ann": 0, "Di": 0}

    change_players("Ann")
    page.get_by_role("textbox", name="Player 1").fill("cy")
    button(page, "Add a player").press("Enter")
    expect(page.get_by_label("Player 3", exact=True)).to_have_value("Bo")
    # The form's draft is written only a few times a second.
    page.wait_for_function("() => history.state.lineup.players.length === 3")
    page.reload()
    assert start() == {"cy": 30, "Di": 0, "Bo": 20}


def test_a_bot_does_not_take_over_the_head_start_of_the_child_it_replaces(page):
    add_players(page, "Two of us", ["human", "human"])
    name_players(page, "Ann", "Bo", "Cy")
    page.get_by_text("House rules and head start").click()
    page.get_by_label("Head start: Bo").fill("20")
    page.get_by_label("Head start: Cy").fill("30")
    button(page, "Remove Player 2").press("Enter")
    button(page, "Add a player").press("Enter")
    expect(page.get_by_label("Head start: Bo")).to_have_value("20")
    page.get_by_label("Who takes seat 2?").select_option("easy")
    expect(page.get_by_label("Head start: Player 2")).to_have_value("0")


def test_six_long_names_fit_a_phone_at_a_real_table(page, server):
    open_record(page, server, SIX, None, None, seen=8, table=True)
    expect_turn(page, "Zoë’s turn")
    expect(page.locator(".dice-warning")).to_have_text("Last turn: beat 106")
    expect(page.locator(".plate:has(.crown) .plate-name")).to_contain_text("Grandma")
    cells = page.locator(".score-sheet tbody tr").last.locator("td")
    assert [bool(cell.locator("div").count()) for cell in cells.all()] == [1, 1, 0, 1, 1, 0]
    check_fits(page)
    check_axe(page)
    page.keyboard.type("33")
    places = page.locator(".ranking li > span")
    expect(places).to_have_text(["1st", "2nd", "2nd", "4th", "5th", "6th"])
    expect(page.locator(".ranking b")).to_have_text(["106", "50", "50", "35", "10", "20"])
    expect(page.locator(".dice.bust")).to_be_in_viewport()
    check_fits(page)
    button(page, "Review").click()
    expect_toast(page, "two players")


def test_names_that_begin_alike_are_whole_on_the_smallest_phone(new_page, server):
    page = new_page(viewport={"width": 320, "height": 568})
    names = ["Grandma Jo", "Grandma Sue", "Grandpa", "Christopher", "Christina", "Bo"]
    open_record(page, server, SIX, None, None, seen=8, names=names)
    expect(page.locator(".score-sheet th")).to_have_text(names)
    is_cut = "all => all.some((each) => each.scrollWidth > each.clientWidth)"
    assert not page.locator(".plate-name, .score-sheet th").evaluate_all(is_cut)
    check_fits(page)


def test_one_code_lets_everyone_in_and_nobody_holds_the_rest_up(new_page, monkeypatch):
    host, cy, di = new_page(), new_page(LAN_URL), new_page(LAN_URL)
    add_players(host, "Play a friend", ["human", "friend", "friend", "friend"])
    name_players(host, "Ann", "Bo")
    button(host, "Invite 3 friends").click()
    link = host.get_by_role("textbox", name="Link").input_value()
    for guest, name in (cy, "Cy"), (di, "Di"):
        guest.goto(link)
        guest.get_by_label("Your name").fill(name)
        button(guest, "Join the game").click()
        expect(guest.locator(".roster .come").last).to_have_text(name)
    expect(host.locator(".roster li")).to_have_text(["Ann", "Bo", "Cy", "Di", "Not here yet"])
    check_fits(host)
    button(host, "Start without them").press("Enter")
    button(host, "Play on").press("Enter")
    expect(cy.locator(".plate:visible .plate-name")).to_have_text(["Ann", "Bo", "Cy", "Di"])
    take_turn(host)
    expect_turn(host, "Bo’s turn")
    monkeypatch.setattr(seating, "IDLE_SECONDS", 0)
    di.clock.set_fixed_time(time.time() + 600)
    take_turn(host)
    expect_turn(cy, "Your turn")
    expect(di.get_by_text("Still waiting for Cy")).to_be_visible()
    button(di, "Play on without").press("Enter")
    di.get_by_role("dialog").get_by_role("button", name="Play on").press("Enter")
    expect_turn(di, "Your turn")
    resign(di, "Resign")
    resign(host, "Bo resigns")
    expect(cy.locator(".ranking bdi")).to_have_text(["Ann", "Bo", "Di", "Cy"])
    button(host, "Rematch").press("Enter")
    expect(host.get_by_text("Cy and Di have not joined the rematch yet")).to_be_visible()
    take_turn(host)
    button(cy, "Join the rematch").press("Enter")
    expect(cy.locator(".plate-name")).to_have_text(["Bo", "Cy", "Di", "Ann"])
    expect_turn(cy, "Your turn")


def test_a_saved_game_is_imported_as_it_was_played_and_can_be_deleted(page):
    saved = SIX.replace("players 6", "players 6\n# mode: table\n# players:" + " human" * 6)
    page.goto("/games")
    file = {"name": "sunday.txt", "mimeType": "text/plain", "buffer": saved.encode()}
    page.locator(".games-head input[type=file]").set_input_files(file)
    button(page, "As before, at a real table").click()
    expect_scores(page, [106, 10, 20, 35, 50, 50])
    page.goto("/games")
    button(page, "Delete").press("Enter")
    page.get_by_role("dialog").get_by_role("button", name="Delete").press("Enter")
    expect(page.locator(".no-games")).to_be_visible()
