"""Today's five, the ladder, and what they change on the home page and in Progress."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import LAN_URL
from tests.browser.driver import button, check_axe, check_fits, expect_scores, open_record
from tests.browser.network import lose_reply, mend
from tests.browser.positions import dice
from tests.coach.test_daily import NEW_YEAR

# Two days done, and on 2027-01-01 three answers seen and a fourth try made.
STORED = json.loads(Path(__file__).with_name("storage_daily.json").read_text("utf-8"))
# From 85, Ann rolls on at 96, which is best. She stops at 103 with Bo on 90, which is not.
WON = "roll 5 6; roll 3 4; stop; roll 2 2"
LOST = "roll 2 2; roll 5 6; stop"


def at_time(new_page, utc, zone="UTC", stored=None, **options):
    page = new_page(timezone_id=zone, **options)
    page.clock.set_fixed_time(f"{utc}Z")
    page.goto("/nowhere")
    for name, value in (stored or {}).items():
        page.evaluate("item => localStorage.setItem(...item)", [name, json.dumps(value)])
    return page


def storage(page):
    return {"pushluck.daily": page.evaluate("JSON.parse(localStorage['pushluck.daily'])")}


def tap(page, move):
    page.locator(f'.puzzle [data-key="{move}"]').first.press("Enter")


def expect_steps(page, signs):
    expect(page.locator(".daily-steps [aria-hidden]")).to_have_text(list(signs))


def give_up(page, times):
    for _ in range(times):
        button(page, "Show the answer").press("Enter")
        page.locator(".puzzle .actions .primary").press("Enter")


def home_link(page):
    return page.get_by_role("link", name=re.compile("Today.s five"))


@pytest.mark.both_editions
def test_both_editions_set_the_same_five(new_page):
    page = at_time(new_page, "2027-01-01T12:00")
    for game, five in NEW_YEAR.items():
        page.goto(f"/daily/{game}")
        for mine, theirs, _, best in five:
            expect(page.locator(".puzzle .asking")).to_be_visible()
            shown = page.locator(".plate-score").all_inner_texts()
            assert sorted(map(int, shown)) == sorted([mine, theirs])
            tap(page, best)
            page.locator(".puzzle .actions .primary").press("Enter")
        expect(page.locator(".daily-result h2")).to_have_text("5 of 5 right")


def test_a_try_outlasts_a_lost_reply_a_reload_and_a_second_tab(new_page):
    page = at_time(new_page, "2027-01-01T12:00")
    page.goto("/daily/dice")
    tab = page.context.new_page()
    tab.goto("/daily/dice")
    expect(tab.locator(".puzzle")).to_be_visible()
    check_axe(page)
    check_fits(page, tall=True)
    lose_reply(page, "POST /api/positions", times=None)
    tap(page, "roll")
    expect(page.locator(".puzzle-words h2")).to_contain_text("Your try is kept")
    expect_steps(page, "12345")
    tap(tab, "stop")
    expect(tab.locator(".puzzle-words h2")).to_contain_text("Not that")
    mend(page)
    button(page, "Try again").press("Enter")
    expect(page.locator(".puzzle-words h2")).to_contain_text("Not that")
    page.reload()
    expect(page.locator(".chances li", has_text="your try")).to_contain_text("Roll")
    expect_steps(page, "✗2345")


def test_five_begun_before_midnight_are_finished_after_it_and_shared(new_page):
    clipboard = ["clipboard-read", "clipboard-write"]
    page = at_time(new_page, "2027-01-01T23:59", stored=STORED, permissions=clipboard)
    page.goto("/daily/dice")
    expect_steps(page, "✓✗✓✗5")
    button(page, "Next").press("Enter")
    expect_scores(page, [36, 43])
    page.clock.set_fixed_time("2027-01-02T00:01Z")
    page.goto("/")
    expect(home_link(page)).to_contain_text("Finish yesterday")
    home_link(page).press("Enter")
    expect_scores(page, [36, 43])
    page.reload()
    tap(page, "roll")
    button(page, "See your result").press("Enter")
    expect(page.get_by_role("textbox")).to_be_visible()
    page.reload()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_role("textbox")).to_have_value(re.compile("http"))
    check_axe(page)
    check_fits(page)
    button(page, "Copy result").press("Enter")
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == [
        "Push Your Luck",
        "Today\u2019s five, 1 January 2027",
        "✓ ✗ ✓ ✗ ✓ (3/5)",
        "3 days in a row",
        f"{LAN_URL}/daily/dice",
    ]
    button(page, "new day").press("Enter")
    expect_steps(page, "12345")

    # A tab that sleeps through a night moves on, and a day that was missed ends the streak.
    page.clock.set_fixed_time("2027-01-03T08:00Z")
    with page.expect_request("**/daily/dice?date=2027-01-03&number=1"):
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.goto("/")
    expect(home_link(page)).to_contain_text("new every day")


def test_a_flight_neither_gives_a_second_try_nor_breaks_a_streak(new_page):
    # It is 1 January in London, and still 31 December in Los Angeles.
    west = at_time(new_page, "2027-01-01T02:00", "America/Los_Angeles", STORED)
    west.goto("/")
    expect(home_link(west)).to_contain_text("Dice 4/5 · 2 days in a row")
    west.goto("/daily/dice")
    expect(west.locator(".daily-result h2")).to_have_text("4 of 5 right")
    west.goto("/daily/cards")
    give_up(west, 1)
    stored = storage(west)
    day = stored["pushluck.daily"]["2026-12-31"]
    assert day["cards"] == {"tries": [{"move": "", "right": False}], "zone": -480}

    # From Los Angeles on the night of the 31st, a flight lands in Sydney on the 2nd.
    day["dice"]["zone"] = -480
    east = at_time(new_page, "2027-01-01T21:00", "Australia/Sydney", stored)
    east.goto("/daily/dice")
    # The answer to the last try takes the focus as it comes.
    expect(east.locator(".chances")).to_be_visible()
    button(east, "Skip").press("Enter")
    give_up(east, 5)
    expect(east.get_by_role("textbox")).to_have_value(
        re.compile("2 January 2027\n.*\n3 days in a row")
    )


def test_only_a_preset_counts_for_the_ladder(page, server):
    for target, bot in [(2, "perfect"), (50, "easy")]:
        won = "roll 5 6; " * 5 + "stop; roll 1 1"
        open_record(page, server, dice(won, f"rules target={target}"), "human", bot)
        expect(page.locator(".game-over")).to_be_visible()
    page.goto("/")
    expect(page.locator(".game-box").first).to_contain_text("You beat Easy!")


def test_a_win_climbs_the_ladder(page, server):
    open_record(page, server, dice(LOST, "scores 85 95"), "human", "medium")
    expect(page.locator(".game-over")).to_be_visible()
    expect(button(page, "Play the")).to_have_count(0)
    open_record(page, server, dice(WON, "scores 99 0"), "human", "perfect")
    expect(page.locator(".game-over")).to_contain_text("From a head start of 99.")
    open_record(page, server, dice(WON, "scores 85 90"), "human", "easy")
    check_fits(page)
    button(page, "Play the Medium bot").press("Enter")
    expect(page.locator(".game-over")).to_have_count(0)
    expect(page.locator(".plate", has_text="Medium")).to_be_visible()
    expect(page.locator(".plate", has_text="Ann")).to_contain_text("85")

    page.goto("/")
    expect(page.locator(".game-box").first).to_contain_text("You beat Easy!Play the Medium bot")
    expect(page.locator(".game-box").last).not_to_contain_text("You beat")

    three = "game dice\nplayers 3\nscores 95 0 0\nroll 5 6\nstop\nroll 1 1\nroll 1 1"
    open_record(page, server, three, None, None, seen=4, players=["human", "hard", "hard"])
    page.goto("/")
    expect(page.locator(".game-box").first).to_contain_text("Start the course")
    expect(page.locator(".game-box").first).not_to_contain_text("You beat")
    check_axe(page)
    page.goto("/progress/dice")
    expect(page.locator(".plain-figures li")).to_have_text(
        [
            "2 games won, out of 3 (1 from a head start)",
            "18 points in your best turn",
            "50% of your moves were good",
        ]
    )
    expect(page.locator(".ladder li small")).to_have_text(
        ["1 won, 0 lost", "0 won, 1 lost", "Not played yet", "Not played yet"]
    )
    expect(page.locator("main")).to_contain_text("1 game of three or more players")
    page.get_by_role("link", name="Play the Hard bot").click()
    expect(page.get_by_role("radio", name="Hard")).to_be_checked()
