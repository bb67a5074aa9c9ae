"""Getting better: progress, practice and the explorer."""

import re

import pytest
from playwright.sync_api import expect

import pushluck
from tests.browser.chromium import LAN_URL
from tests.browser.driver import (
    button,
    check_axe,
    check_fits,
    choose,
    excuse,
    expect_scores,
    expect_toast,
    open_record,
)
from tests.browser.network import delay, fail, mend
from tests.browser.positions import dice
from tests.coach.games import ROLLED_AWAY, TIMID


@pytest.mark.both_editions
def test_progress_names_each_players_habit_and_reviews_a_game_once(page, server):
    page.goto("/")
    page.get_by_role("link", name="Get better").click()
    expect(page.locator("main")).to_contain_text("Finish a few games")
    open_record(page, server, TIMID, "human", "easy")
    open_record(page, server, TIMID.replace("roll 1 2", "roll 2 1"), "human", "easy")
    # The same game again, as importing one's own record makes it.
    open_record(page, server, TIMID, "human", "easy")
    open_record(page, server, ROLLED_AWAY, "easy", "human")
    page.goto("/progress/dice")
    expect(page.locator(".habit")).to_have_text("You stop too early when level or ahead.")
    expect(page.locator(".level")).to_contain_text("Too soon to tell. Play 1 more game.")
    check_axe(page)
    check_fits(page, tall=True)

    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.reload()
    page.get_by_label("Whose games").select_option("Bo")
    expect(page.locator(".latest-games")).to_contain_text("gave up 16.7%")
    expect(page.locator(".habit-panel")).to_contain_text("more than one game to tell")
    assert not [url for url in asked if "review/habits" in url]


def test_one_early_stop_in_five_games_is_not_a_habit(page, server):
    for start in range(95, 100):
        slip = "roll 1 1; roll 1 2; stop; " * (start == 95)
        record = dice(f"{slip}roll 1 1; roll 5 6; stop", f"scores 60 {start}")
        open_record(page, server, record, "easy", "human")
    page.goto("/progress/dice")
    expect(page.locator(".level")).to_contain_text("your last 5 games")
    expect(page.locator(".habit-panel")).to_contain_text("None so far")


@pytest.mark.parametrize("game", ["dice", "cards"])
def test_practice_fetches_its_answer_only_after_a_try(page, server, game):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"/practice/{game}?seed=1")
    expect(page.locator(".puzzle")).to_be_visible()
    check_axe(page)
    check_fits(page, tall=True)
    assert not [url for url in asked if "positions" in url]
    spot = server.http.get(f"/api/practice/{game}?seed=1").json()["position"]
    best = pushluck.advise(pushluck.position(**spot)).best
    page.locator(f'.puzzle [data-key="{best}"]').first.click()
    expect(page.locator(".puzzle-words h2")).to_have_text("Right!")
    check_axe(page)
    page.keyboard.press("n")
    button(page, "Show the answer").click()
    expect(page.locator(".practice-tally")).to_contain_text("1 of 2 right.")
    chances = page.locator(".chances b").all_inner_texts()
    page.get_by_role("link", name="Explore it").click()
    expect(page.locator(".explorer .chances b")).to_have_text(chances)
    page.go_back()
    expect(page.locator(".puzzle .chances b")).to_have_text(chances)
    expect(page.locator(".practice-tally")).to_contain_text("1 of 2 right.")


def test_the_dice_explorer_and_its_map(page):
    page.goto("/explore/dice?seat=0&mine=0&theirs=0&scrap=70")
    # The article's tip: 70 on the scrap is time to stop, but not against 80.
    expect(page.locator(".explorer-best")).to_contain_text("Stop")
    page.get_by_role("spinbutton", name="Opponent").fill("80")
    expect(page.locator(".explorer-best")).to_contain_text("Roll")
    expect(page.locator(".map-verdict")).to_contain_text("Going first, on 0 against 80")
    check_axe(page)
    check_fits(page, tall=True)
    choose(page, "Second")
    page.wait_for_url("**/explore/dice?seat=1&mine=0&theirs=80&scrap=70")
    page.reload()
    expect_scores(page, [80, 0])
    excuse(page, "422")
    page.get_by_role("spinbutton", name="Your scrap").fill("2")
    expect(page.get_by_role("alert")).to_contain_text("No run of safe rolls")


def test_the_card_explorer(page):
    page.goto("/explore/cards?table=5,5&hand=A,10,2")
    button(page, "Add a card").click()
    page.get_by_label("Card played 2").select_option("4")
    expect(page.get_by_label("of your hand")).to_have_count(2)
    expect(page.locator(".hint")).to_contain_text("Make 24: that is a bust")
    check_axe(page)
    check_fits(page, tall=True)
    page.get_by_role("switch", name="gone for it").check()
    expect(page.locator(".hint")).to_contain_text("Rider 10")


def test_the_explorer_never_keeps_old_advice(page):
    page.goto("/explore/dice?seat=0&mine=0&theirs=0&scrap=70")
    scrap = page.get_by_role("spinbutton", name="Your scrap")
    for typed in ("", "-5", "7.5"):
        scrap.fill("70")
        expect(page.locator(".hint")).to_be_visible()
        scrap.fill(typed)
        expect(page.get_by_role("alert")).to_contain_text(re.compile(f"scrap.*whole.*{typed}"))
        expect(page.locator(".hint")).to_have_count(0)
        expect(page.locator(".map-verdict")).to_be_hidden()
    # An answer that is still on its way must not replace the refusal.
    delay(page, "POST /api/positions")
    with page.expect_response("**/api/positions"):
        scrap.evaluate(
            """(box) => ["12", ""].forEach((typed) => {
              box.value = typed;
              box.dispatchEvent(new Event("input"));
            })"""
        )
    page.wait_for_timeout(300)
    expect(page.get_by_role("alert")).to_contain_text("needs a whole number")
    fail(page, "POST /api/positions")
    scrap.fill("12")
    expect(button(page, "Try again")).to_be_visible()
    mend(page)
    button(page, "Try again").click()
    expect(page.locator(".hint")).to_contain_text("12 is little to risk")


def test_an_impossible_link_is_explained_and_left_as_it_is(page):
    excuse(page, "422")
    for query, why in [
        ("table=5,5,4&hand=1,2,3", "you hold 2, not 3"),
        ("table=5,5&hand=1,7,3", "“7” is not a card"),
        ("table=5,5&hand=1,2,3&mine=junk", "not “junk”"),
        ("table=5,5&hand=1,2,3&rule.colour=red", "colour"),
    ]:
        page.goto(f"/explore/cards?{query}")
        expect(page.get_by_role("alert")).to_contain_text(why)
        assert all(part in page.url for part in query.split("&"))


def test_copying_the_explorers_link(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto("/explore/dice")
    page.get_by_role("spinbutton", name="Your scrap").fill("44")
    button(page, "Copy link").click()
    expect_toast(page, "opied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == f"{LAN_URL}/explore/dice?seat=0&mine=20&theirs=60&scrap=44"
