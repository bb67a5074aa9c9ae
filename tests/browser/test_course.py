"""The course, the rule that a hint gives, a player's level, and whether the dice are fair."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import pushluck
from tests.browser.driver import button, check_axe, check_fits, open_record
from tests.browser.network import fail, mend
from tests.browser.positions import bots_game, dice
from tests.browser.test_daily import at_time
from tests.browser.test_site import READY
from tests.coach.games import TIMID

STORED = json.loads(Path(__file__).with_name("storage_course.json").read_text("utf-8"))


def link(page, name):
    return page.get_by_role("link", name=name)


def give_up_on(page, positions):
    for _ in range(positions):
        button(page, "Show the answer").press("Enter")
        button(page, "Next").press("Enter")


def test_a_lesson_from_how_to_play_to_its_tick(page):
    page.goto("/rules/dice")
    link(page, "Rules of thumb").click()
    expect(page.locator(".thumb-rules li")).to_have_count(6)
    expect(page.locator(".tabs a")).to_have_count(4)
    check_axe(page)
    check_fits(page, tall=True)
    link(page, "Start the course").click()
    expect(page.locator(".example")).to_contain_text("Roll")
    check_axe(page)
    button(page, "Try it").click()
    for at in range(6):
        expect(page.locator(".daily-steps [aria-current=step]")).to_contain_text(str(at + 1))
        page.locator('.puzzle [data-key="roll"]').press("Enter")
        expect(page.locator(".rule-note")).to_be_visible()
        if at == 2:
            marks = page.locator(".daily-steps").inner_text()
            page.reload()
            expect(page.locator(".rule-note")).to_be_visible()
            assert page.locator(".daily-steps").inner_text() == marks
            check_axe(page)
        button(page, "Next").press("Enter")
    # The rule says to roll, and the two near misses do not.
    expect(page.locator(".daily-result h2")).to_have_text("4 of 6 right")
    link(page, "Next lesson").click()
    expect(page.locator("h1")).to_have_text("Going first")
    page.goto("/course/dice")
    expect(page.locator(".rule-number.done")).to_have_count(1)


def test_a_stored_course_goes_on_from_its_first_gap(new_page):
    page = at_time(new_page, "2027-01-03T12:00:00", stored=STORED)
    page.goto("/progress/dice")
    link(page, "Next lesson").click()
    expect(page.locator("h1")).to_have_text("Going first")
    page.goto("/course/dice/nothing")
    expect(page.locator("h1")).to_have_text("There is no such page")


def test_a_lost_position_is_asked_for_again(page):
    page.goto("/course/dice/first")
    expect(page.locator(".example")).to_be_visible()
    fail(page, "GET /api/course/dice/position")
    button(page, "Try it").click()
    expect(button(page, "Try again")).to_be_visible()
    mend(page)
    button(page, "Try again").click()
    expect(page.locator(".puzzle")).to_be_visible()


@pytest.mark.parametrize("game", ["dice", "cards"])
def test_the_card_prints_alone_on_one_side(page, game):
    page.goto(f"/course/{game}")
    card = page.locator(".rule-card")
    expect(card).to_be_visible()
    page.emulate_media(media="print")
    assert page.locator("body").inner_text().strip() == card.inner_text().strip()
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A5"))) == 1


@pytest.mark.parametrize("edition", ["static"])
def test_the_course_the_map_and_the_level_work_offline(new_page, server, host):
    page = new_page(service_workers="allow")
    page.goto("/")
    expect(page.get_by_text(READY)).to_be_visible()
    for seed in range(3):
        open_record(page, server, bots_game("dice", "hard", "easy", seed), "human", "easy")
    host.shut_down()
    page.goto("/course/cards/go")
    page.reload()
    expect(page.locator(".go-map .go-mostly").first).to_be_visible()
    button(page, "Try it").click()
    give_up_on(page, 6)
    expect(page.locator(".daily-result h2")).to_have_text("0 of 6 right")
    page.goto("/progress/dice")
    expect(page.locator(".level h2")).to_have_text("You play like Hard")


def test_a_flagged_move_leads_to_its_lesson(page, server):
    room = open_record(page, server, TIMID, "human", "easy")
    page.goto(f"/review/{room}?move=2")
    button(page, "Show the answer").or_(page.locator(".rule-note")).first.click()
    expect(page.locator(".rule-note").first).to_contain_text("roll until you reach 100")
    link(page, "Learn this rule").first.click()
    expect(page.locator("h1")).to_have_text("Halfway home")


def test_a_habit_leads_to_drills_of_it(page, server):
    for rolls in ("roll 1 2", "roll 2 1"):
        open_record(page, server, TIMID.replace("roll 1 2", rolls), "human", "easy")
    page.goto("/progress/dice")
    link(page, "Practise this").click()
    page.wait_for_url("**/practice/dice?habit=stop-ahead&seed=*")
    page.goto("/practice/cards?habit=wrong-rider")
    for _ in range(3):
        expect(page.locator('.puzzle [data-key="rider blind"]')).to_be_visible()
        give_up_on(page, 1)


def test_progress_gives_a_level_the_rolls_and_a_mark_for_outplaying(page, server):
    records = [bots_game("dice", "hard", "easy", seed) for seed in range(6)]
    for record in records:
        open_record(page, server, record, "human", "easy")
    # Ann is lucky to beat Medium, since she plays worse.
    lucky = dice("roll 1 2; stop; roll 1 1; roll 5 6; stop; roll 2 2", "scores 86 80")
    open_record(page, server, lucky, "human", "medium")
    page.goto("/progress/dice")
    expect(page.locator(".level h2")).to_have_text("You play like Hard")
    rungs = page.locator(".ladder li")
    expect(rungs.nth(0)).to_contain_text("Outplayed")
    expect(rungs.nth(1)).not_to_contain_text("Outplayed")
    steps = [step for each in [*records, lucky] for step in pushluck.read_record(each).steps]
    for seat in (0, 1):
        own = [step.event for step in steps if step.before.mover == seat]
        rolls = [event.faces for event in own if hasattr(event, "faces")]
        doubles = sum(first == second for first, second in rolls)
        cells = page.locator(".fairness tbody tr").nth(seat).locator("td").all_inner_texts()
        assert [float(cell) for cell in cells] == pytest.approx(
            [len(rolls), doubles, len(rolls) / 6], abs=0.5
        )
    expect(page.locator(".fairness p")).to_contain_text("Nothing unusual")
    check_axe(page)
