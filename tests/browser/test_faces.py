"""The bots' faces, the players' tokens, the winner, and the challenges."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driver import button, check_axe, choose, expect_toast, open_record, press
from tests.browser.positions import cards, dice
from tests.browser.test_daily import at_time

FIFTY_FIVE = "roll 5 6; " * 4 + "roll 5 6"
THIRTY = "roll 4 6; roll 4 6; roll 4 6"
QUICK = "rules target=50"
ROUND = "deal 1 2 5 / 3 3 10 / 4; play 2"


@pytest.mark.both_editions
def test_a_face_follows_what_has_just_happened(page, server):
    for record, players, mood in [
        (dice("roll 1 2"), ("human", "hard"), "calm"),
        (dice(FIFTY_FIVE), ("human", "hard"), "tense"),
        (dice(f"{FIFTY_FIVE}; roll 2 2"), ("hard", "human"), "dismayed"),
        (dice(f"{FIFTY_FIVE}; stop"), ("hard", "human"), "pleased"),
        (cards(f"{ROUND}; play 3; go; rider 3"), ("human", "hard"), "tense"),
    ]:
        open_record(page, server, record, *players)
        expect(page.locator(".opponent .face")).to_have_class(f"portrait face hard {mood}")
    check_axe(page)


def test_a_face_is_the_same_whatever_the_hand(page, server):
    faces = set()
    for hand in ("3 3 10", "1 1 3"):
        open_record(
            page, server, cards(f"deal 1 2 5 / {hand} / 4; play 2; play 3"), "human", "easy"
        )
        faces.add(page.locator(".opponent").inner_html())
    assert len(faces) == 1


def pick(page, number, token):
    button(page, "Token").nth(number).press("Enter")
    page.locator("dialog").get_by_role("button", name=token).press("Enter")


def expect_tokens(page, colours):
    for name, colour in colours.items():
        token = page.locator(".plate", has_text=name).locator(".token")
        expect(token).to_have_class(re.compile(f"seat-{colour}"))


@pytest.mark.both_editions
def test_a_token_stays_with_its_name_in_any_place_and_game(page):
    for game, names in [("dice", ["Ann", "Bo"]), ("cards", ["bo", "Ann"])]:
        page.goto(f"/new/{game}")
        choose(page, "Two of us")
        for at, name in enumerate(names):
            page.get_by_role("textbox", name=f"Player {at + 1}").fill(name)
        if game == "dice":
            pick(page, 0, "Fish")
            pick(page, 1, "Heart")
            # Ann wants Bo's, so they swap.
            pick(page, 0, "Heart")
            check_axe(page)
        button(page, "Start the game").press("Enter")
        expect_tokens(page, {"Ann": 5, "Bo": 4})


def test_a_guest_picks_any_token_but_the_hosts_and_both_see_it(new_page, server):
    host, guest = new_page(), new_page()
    open_record(host, server, "game dice\nfirst Ann", "human", "friend", colours=[2, None])
    guest.goto("/join/" + host.locator(".share input").input_value().partition("/join/")[2])
    guest.get_by_label("Your name").fill("Bo")
    button(guest, "Token").press("Enter")
    expect(button(guest, "Tree")).to_be_disabled()
    check_axe(guest)
    button(guest, "Rocket").press("Enter")
    button(guest, "Join the game").press("Enter")
    for page in (host, guest):
        expect_tokens(page, {"Ann": 2, "Bo": 3})


@pytest.mark.both_editions
def test_the_end_is_the_winners_and_a_challenge_is_earned_once(page, server):
    for double in ("1 1", "2 2"):
        record = dice(f"roll {double}; {FIFTY_FIVE}", QUICK)
        open_record(page, server, record, "easy", "human")
        press(page, button(page, "Stop"))
        expect(page.locator(".podium .winner .token")).to_be_visible()
        expect(page.locator(".podium .face.gracious")).to_be_visible()
        expect(page.locator(".scrap-total")).to_have_count(0)
        if double == "1 1":
            expect_toast(page, "Challenge earned: Bank 50 in one turn!")
            check_axe(page)
            page.reload()
    page.get_by_role("link", name="pushluck home").click()
    expect(page.get_by_role("link", name="Play the Medium bot")).to_be_visible()
    expect(page.locator(".toast", has_text="Challenge")).to_have_count(0)
    open_record(page, server, dice("roll 5 6; stop; roll 1 1", "scores 90 90"), "easy", "human")
    page.goto("/")
    offer = page.locator(".game-box").first.get_by_role("link")
    expect(offer).to_have_text(["Next challenge: Win on the last turn from 30 behind", "Play"])


def test_old_games_earn_challenges_with_nothing_else_stored(page, server):
    for face in (1, 2, 3):
        won = dice(f"roll 5 6; roll 5 6; stop; roll 1 1; {THIRTY}; stop; roll {face} {face}", QUICK)
        open_record(page, server, won, "human", "medium")
    # Hard stops on 30, where it should roll on for the game. Ann loses, but plays well.
    timid = f"{THIRTY}; stop; roll 1 2; roll 1 1; {THIRTY}; stop; roll 1 1"
    open_record(page, server, dice(timid, QUICK), "hard", "human", names=["Bo", "Ann"])
    page.goto("/progress/dice")
    expect(page.locator(".challenges li")).to_have_count(6)
    expect(page.locator(".challenges .earned")).to_contain_text(["three games", "Outplay Hard"])
    expect(page.locator(".challenges .earned")).to_have_count(2)
    check_axe(page)


def test_stored_tokens_and_a_stored_challenge_open(new_page):
    stored = json.loads(Path(__file__).with_name("storage_family.json").read_text("utf-8"))
    page = at_time(new_page, "2027-01-03T12:00:00", stored=stored)
    page.goto("/")
    expect(page.get_by_role("link", name="Win 30 points with one go")).to_be_visible()
    page.goto("/new/dice")
    expect(button(page, "Token: Heart")).to_be_visible()
