"""The coach during a game: the hint, the tutor and the meter."""

import pytest
from playwright.sync_api import expect

import pushluck
from tests.browser.driver import button, check_axe, check_fits, expect_scores, open_record
from tests.browser.positions import CARDS, DICE, ENDINGS, cards, dice
from tests.coach.games import BIG_SCRAP
from tests.server.harness import Player


def switch_on(page, *names):
    button(page, "Coach").click()
    for name in names:
        page.get_by_role("switch", name=name).check()
    page.keyboard.press("Escape")


def requests_of(page):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    return asked


@pytest.mark.both_editions
def test_nothing_is_said_or_fetched_until_asked_for(page, server):
    asked = requests_of(page)
    # On the site, advice is no request: it is what starts the second worker.
    page.on("worker", lambda worker: len(page.workers) > 1 and asked.append("advice"))
    open_record(page, server, dice("roll 2 3; stop; roll 6 5", "scores 95 90"))
    expect(button(page, "Stop")).to_have_attribute("aria-disabled", "false")
    expect(page.locator(".coach-bar")).to_be_hidden()
    assert not [url for url in asked if "advice" in url or "bar.js" in url]
    button(page, "Coach").click()
    expect(button(page, "Show a hint")).to_be_visible()
    check_axe(page)
    check_fits(page)
    button(page, "Show a hint").click()
    expect(page.locator(".chances b")).to_have_text(["100.0%", "83.3%"])
    expect(page.locator(".hint")).to_contain_text("Stopping now wins the game, 101 to 100.")
    assert all(any(part in url for url in asked) for part in ("advice", "bar.js"))
    check_axe(page)


@pytest.mark.both_editions
def test_the_tutor_holds_back_only_a_costly_move(page, server):
    open_record(page, server, dice("roll 1 2"), table=True)
    switch_on(page, "Tutor")
    button(page, "Stop").click()
    button(page, "See the hint").click()
    expect(page.locator("dialog .hint").last).to_contain_text(
        "3 is little to risk for about 7 more"
    )
    check_axe(page)
    button(page, "Think again").click()
    expect(page.locator("dialog")).to_have_count(0)
    button(page, "Stop").click()
    expect_scores(page, [0, 0])
    button(page, "Play it anyway").click()
    expect_scores(page, [3, 0])

    open_record(page, server, dice("roll 2 3; stop; roll 6 5", "scores 95 90"), "easy", "human")
    expect(page.locator(".coach-bar")).to_contain_text("The tutor is watching.")
    button(page, "Stop").click()
    expect_scores(page, [100, 101])


@pytest.mark.both_editions
def test_against_a_bot_the_meter_hint_and_tutor_measure_against_that_bot(page, server):
    open_record(page, server, dice(BIG_SCRAP, "scores 80 60"), "easy", "human")
    switch_on(page, "Hint button", "Tutor", "meter")
    expect(page.locator(".coach-meter b")).to_have_text("97%")
    button(page, "Hint").click()
    expect(page.locator(".chances li")).to_have_text(["✓Best: Stop96.8%", "?Mistake: Roll93.5%"])
    expect(page.locator("dialog .hint")).to_contain_text("but not against a perfect player")
    expect(page.get_by_text("on average")).to_be_hidden()
    page.get_by_text("The figures").click()
    expect(page.get_by_text("on average")).to_be_visible()
    check_axe(page)
    check_fits(page)
    button(page, "Back to the game").click()
    button(page, "Stop").click()
    expect(page.locator(".plate-score").last).to_have_text("95")


def test_the_meter_follows_the_game(page, server):
    open_record(page, server, dice("roll 2 3; stop; roll 6 5", "scores 95 90"), table=True)
    switch_on(page, "meter")
    expect(page.locator(".coach-meter")).to_have_text("Ann to win0%")
    check_axe(page)
    button(page, "Undo").click()
    bos = pushluck.advise(pushluck.position("dice", seat=1, mine=90, theirs=100)).moves["roll"]
    expect(page.locator(".coach-meter b")).to_have_text(f"{1 - bos:.0%}")


def test_the_bar_makes_no_turn_scroll(page, server):
    open_record(page, server, DICE["opening"], "human", "easy")
    switch_on(page, "Hint button", "meter")
    turns = [DICE["choosing"], CARDS["play"], CARDS["rider"], CARDS["roll"], ENDINGS["hit"]]
    for record in turns:
        open_record(page, server, record, "human", "easy")
        expect(page.locator(".coach-meter")).to_contain_text("Your winning chance")
        check_fits(page)
    open_record(page, server, DICE["last turn"], table=True)
    expect(page.locator(".coach-meter")).to_be_visible()
    check_fits(page)


def test_at_one_screen_the_meter_is_covered_with_the_cards(page, server):
    asked = requests_of(page)
    open_record(page, server, CARDS["opening"])
    switch_on(page, "Hint button", "meter")
    expect(page.locator(".coach-bar")).to_contain_text("hidden with the cards")
    expect(button(page, "Hint")).to_have_attribute("aria-disabled", "true")
    assert not [url for url in asked if "advice" in url]
    button(page, "Hold to see my cards").click()
    expect(page.locator(".coach-meter")).to_contain_text("Ann to win")
    page.keyboard.press("h")
    expect(page.locator(".chances li")).to_have_count(3)
    button(page, "Back to the game").click()
    button(page, "Play a 2").click()
    expect(page.locator(".pass-on")).to_contain_text("Bo")
    expect(page.locator(".coach-meter")).to_have_count(0)


def test_friends_must_both_agree(page, server):
    open_record(page, server, dice("roll 1 2"))
    switch_on(page, "meter")
    room = open_record(page, server, dice("roll 1 2"), "human", "friend")
    invite = page.evaluate("JSON.parse(localStorage['pushluck.games'])[0].invite")
    bo = Player(server, room).join(invite)
    expect(button(page, "Stop")).to_be_visible()
    button(page, "Coach").click()
    expect(page.locator("dialog")).to_contain_text("only if you both agree")
    page.get_by_role("switch", name="Hints").check()
    expect(page.locator(".coach-bar")).to_be_hidden()
    bo.post("/hints", agree=True)
    expect(button(page, "Show a hint")).to_be_visible()
    expect(page.locator(".coach-meter")).to_be_visible()
    bo.post("/hints", agree=False)
    expect(page.locator(".coach-bar")).to_be_hidden()


def test_a_real_card_table_is_sent_to_the_explorer(page, server):
    record = cards("deal ? ? ? / ? ? ? / 4; play 2; go", "rules target=50\nscores 10 20")
    open_record(page, server, record, table=True)
    button(page, "Coach").click()
    expect(page.locator("dialog")).to_contain_text("never sees your hand")
    page.get_by_role("link", name="Open the explorer").click()
    expect(page.locator(".caveat")).to_contain_text("House rules: target=50.")
    expect_scores(page, [10, 20])
    expect(page.locator(".hint")).to_contain_text("Blind rider")
