"""Strategies without code."""

import json
import re

import pytest
from playwright.sync_api import expect
from scipy.stats import binomtest

from pushluck.catalog import find_game
from tests.browser.driver import button, check_axe, check_fits, in_module, room_id
from tests.browser.network import fail, mend
from tests.browser.test_learn_class import confirm
from tests.browser.test_learn_steps import PROJECTOR


def build(page, name, points="", rolls="", behind="", action="Save"):
    page.get_by_label("Name").fill(name)
    page.get_by_label("this many points").fill(points)
    page.get_by_label("this many rolls").fill(rolls)
    page.get_by_label("behind by").fill(behind)
    button(page, action).click()


def test_a_group_builds_a_strategy_tests_it_and_plays_against_it(new_page):
    page = new_page(viewport=PROJECTOR)
    bodies = []
    page.on("request", lambda request: bodies.append(f"{request.url} {request.post_data}"))
    page.goto("/learn/strategies")
    button(page, "Change Careful Cats").click()
    check_axe(page)
    button(page, "Remove").click()
    confirm(page, "Remove")
    expect(button(page, "Play 100 games")).to_be_disabled()
    button(page, "Add a strategy").click()
    build(page, "Team <Quill>", "25", "4", "10")
    page.reload()
    said = "Stop at 25 points or after 4 rolls. Push on when 10 or more behind."
    expect(page.locator(".strategy-list li").last).to_contain_text(f"Team <Quill>{said}")

    button(page, "Play 100 games").click()
    expect(page.locator(".tally")).to_contain_text(re.compile("won|level"))
    expect(page.locator(".contest")).not_to_contain_text(re.compile("exact|best", re.I))
    button(page, "Reveal the answer").click()
    expect(page.locator(".tally")).to_contain_text("In the long run")
    results = page.locator(".contest").text_content()
    check_fits(page)
    check_axe(page)
    button(page, "Table").click()
    row = page.get_by_role("dialog").locator("tbody tr").last.inner_text()
    wins, games, low, high, exact = map(float, re.findall(r"[\d.]+", row))
    wilson = binomtest(int(wins), 100).proportion_ci(method="wilson")
    assert (games, low, high) == pytest.approx((100, 100 * wilson.low, 100 * wilson.high), abs=0.06)
    bot = "hold:25+rolls:4+behind:10"
    assert exact == round(100 * find_game("dice").analysis().compare(bot, "rolls:7").overall, 1)
    check_axe(page)
    page.keyboard.press("Escape")

    button(page, "Play against Team").click()
    expect(page.locator(".plate-name")).to_have_text(["You", "Team <Quill>"])
    room = in_module(
        page, "host.js", "({ host }, room) => host.call('look', { room })", room_id(page)
    )
    assert room["players"] == ["human", bot]
    assert [body for body in bodies if "Quill" in body] == []
    check_fits(page)
    page.reload()
    page.get_by_role("link", name="Strategies").click()
    expect(page.locator(".contest")).to_have_text(results)


def test_the_verdict_follows_the_games_that_were_asked_for(page):
    asked = []

    def answer(share, route):
        asked.append(batch := route.request.post_data_json["games"])
        wins = round(share * batch)
        route.fulfill(json={"wins": [wins, batch - wins], "first_wins": 0})

    page.goto("/learn/strategies")
    for games, share, verdict in [
        (10, 0.7, "“Careful Cats” won most, but the ranges overlap, so it may be chance."),
        (10_000, 0.44, "“Bold Bears” won by so much that it is hardly likely to be chance."),
    ]:
        asked.clear()
        page.route("**/api/learn/trials", lambda route, _, share=share: answer(share, route))
        button(page, f"Play {games:,} games").click()
        expect(page.locator(".tally")).to_have_text(verdict)
        assert sum(asked) == games
    button(page, "Reveal the answer").click()
    said = "“Bold Bears” won most. In the long run, “Bold Bears” is best."
    expect(page.locator(".tally")).to_have_text(said)
    check_fits(page, tall=True)


def test_a_strategy_that_cannot_be_played_is_refused(page):
    page.goto("/learn/strategies")
    button(page, "Add a strategy").click()
    for numbers, reason in [
        (("", "", "10"), "has to stop some time"),
        (("101", "", ""), "from 1 to 100"),
        (("20", "2.5", ""), "“Stop after this many rolls” takes a whole number from 1 to 20"),
    ]:
        build(page, "Group", *numbers)
        expect(page.get_by_role("alert")).to_contain_text(reason)
    build(page, " bold  BEARS", "20")
    expect(page.get_by_role("alert")).to_contain_text("Another group is called")
    expect(page.locator(".strategy-list li")).to_have_count(2)


def test_a_failed_contest_can_be_tried_again(page):
    page.goto("/learn/strategies")
    for asking, outcome in [("Play 10 games", "won|level"), ("Reveal", "In the long run")]:
        fail(page, "POST /api/learn/")
        button(page, asking).click()
        expect(page.get_by_role("alert")).to_be_visible()
        mend(page)
        button(page, "Try again").click()
        expect(page.locator(".tally")).to_contain_text(re.compile(outcome))


def ten_groups(page):
    rule = {"hold": 25, "rolls": 10, "behind": 30}
    groups = [{"name": f"Meerkats {number} the Marvellous", **rule} for number in range(10)]
    page.add_init_script(f"localStorage['pushluck.strategies'] = `{json.dumps(groups)}`")
    page.goto("/learn/strategies")
    button(page, "Play 10 games").click()
    button(page, "Reveal").click()
    expect(page.locator(".tally")).to_contain_text("In the long run")


def test_ten_groups_can_be_read_on_a_projector_each_by_its_own_bar(new_page):
    page = new_page(viewport=PROJECTOR)
    ten_groups(page)
    check_fits(page)
    sizes = page.locator(".strategy-list small").evaluate_all(
        "rules => rules.map((rule) => parseFloat(getComputedStyle(rule).fontSize))"
    )
    assert len(sizes) == 10 and min(sizes) > 19.5
    middles = """all => all.map((each) => each.getBoundingClientRect())
      .map((box) => box.y + box.height / 2)"""
    names = page.locator(".contest svg text", has_text="Meerkats").evaluate_all(middles)
    bars = page.locator(".contest .chart-range").evaluate_all(middles)
    nearest = [min(range(10), key=lambda at: abs(names[at] - bar)) for bar in bars]
    assert nearest == list(range(10))
