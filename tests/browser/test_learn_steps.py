"""The lesson's steps, on a projector and on a phone."""

import re
from itertools import cycle, groupby
from operator import itemgetter

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    PHONE,
    button,
    check_axe,
    check_fits,
    choose,
    excuse,
    go_to,
    open_device,
    open_static_device,
)
from tests.browser.host import hosting
from tests.browser.network import fail, mend

PROJECTOR = {"width": 1280, "height": 720}

# Each step's right answer, and figures worked by hand or published that its explanation gives.
STEPS = {
    "doubles": ("1 roll in 6", ["36 ways", "can add is 11"]),
    "due": ("Just as likely as before", ["40% of turns get past 5", "16% get past 10"]),
    "balance": ("35 points", ["6 \N{MULTIPLICATION SIGN} 35 is 210", "risk only 18"]),
    "stopping": ("About 14 points", ["only 14.2"]),
    "opponent": ("Roll again", ["Against 80, rolling wins 23% of games and stopping wins 13%"]),
    "second": ("The second player", ["still 55.7%"]),
    "nine": ("At 9", ["50% chance to win 11. On average you gain 0.5", "you gain 5.3"]),
    "mixing": ("A mix of its best cards", ["48.8% with the 3 and 48.8% with the 4"]),
}
# As they are printed.
PLANS = {
    "1: ": ["class", *list(STEPS)[:5], "strategies", "class"],
    "2: ": list(STEPS)[5:],
}


@pytest.fixture(scope="module")
def projector(browser, server):
    page = open_device(browser, server.url, viewport=PROJECTOR)
    page.goto("/learn")
    yield page
    page.context.close()


@pytest.fixture(scope="module")
def static_projector(browser, site):
    with hosting(site) as host:
        page = open_static_device(browser, host, viewport=PROJECTOR)
        page.goto("/learn")
        yield page
        page.context.close()


@pytest.fixture
def page(edition, request):
    """One page for all these tests, since a link starts a step afresh and loading is slow."""
    projector = request.getfixturevalue("static_projector" if edition == "static" else "projector")
    projector.set_viewport_size(PROJECTOR)
    projector.evaluate(
        """() => {
          let state = 1;
          Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
        }"""
    )
    yield projector
    problems, projector.problems[:] = list(projector.problems), []
    assert problems == []


def visit(page, place):
    go_to(page, f"/learn/{place}")


def open_part(page, part):
    page.locator(".step-parts").get_by_role("button", name=part).click()


def table_of(page, chart):
    button(page, f"Table: {chart}").click()
    rows = page.get_by_role("dialog").locator("tbody tr").all_inner_texts()
    page.keyboard.press("Escape")
    return [row.split("\t") for row in rows]


def try_out(page, step):
    visit(page, step)
    open_part(page, "Try it")


@pytest.mark.parametrize("step", STEPS)
def test_a_step_is_predicted_tried_and_explained(page, step):
    answer, facts = STEPS[step]
    page.emulate_media(color_scheme="dark" if list(STEPS).index(step) % 2 else "light")
    visit(page, step)
    choose(page, answer)
    check_fits(page)
    check_axe(page)

    page.keyboard.press("PageDown")
    if page.locator(".run").count():
        page.locator(".run").get_by_text("100", exact=True).click()
    expect(page.locator(".chart svg[role=img]").first).to_have_accessible_name(re.compile(r"\d"))
    check_fits(page)
    check_axe(page)

    open_part(page, "See why")
    expect(page.locator(".step-answer")).to_have_text(f"{answer}. You guessed right!")
    for fact in facts:
        expect(page.locator(".step-words")).to_contain_text(fact)
    check_fits(page)
    check_axe(page)
    page.set_viewport_size(PHONE)
    expect(page.locator("html")).to_have_js_property("scrollWidth", PHONE["width"])
    for part in ("Try it", "Predict"):
        open_part(page, part)
        expect(page.locator("html")).to_have_js_property("scrollWidth", PHONE["width"])
        check_fits(page, tall=True)


def shown(page):
    """The screen and its words, once nothing is being worked out."""
    return page.wait_for_function(
        """() => {
          const main = document.querySelector("main");
          const slider = main.querySelector(".map-controls [type=range]");
          const map = main.querySelector(".map-verdict")?.textContent;
          const isBusy = document.querySelector("[aria-busy=true]")
            || /Working it out|on its way/.test(main.innerText)
            || (slider && !map.includes(`against ${slider.value}:`))
            || (map !== undefined && !slider && !map.includes("against 80:"))
            || [...main.querySelectorAll(".chart-area")].some((area) => !area.firstChild);
          return !isBusy && [location.hash.slice(1) || location.pathname, main.innerText];
        }"""
    ).json_value()


@pytest.mark.both_editions
@pytest.mark.parametrize("lesson", PLANS)
def test_the_keys_alone_follow_a_lessons_plan_and_go_back(new_page, lesson):
    page = new_page(viewport=PROJECTOR)

    def play_evenly(route):
        """The trials' own tests check the games, which are slow to play."""
        games = route.request.post_data_json["games"]
        route.fulfill(json={"wins": [games // 2] * 2, "first_wins": games * 2 // 5})

    page.route("**/api/learn/trials", play_evenly)
    page.goto("/learn")
    choose(page, lesson)
    page.locator("main").focus()
    check_fits(page)
    check_axe(page)
    seen = [shown(page)]
    for key in cycle(["PageDown", "ArrowRight", "Space", "ArrowDown"]):
        page.keyboard.press(key)
        seen.append(shown(page))
        assert seen[-1] != seen[-2], key
        assert page.evaluate("document.documentElement.scrollHeight") == 720, seen[-1]
        if seen[-1][0] == "/learn":
            break

    screens = {
        path[7:]: [words for _, words in group] for path, group in groupby(seen, itemgetter(0))
    }
    assert [path[7:] for path, _ in groupby(seen, itemgetter(0))] == ["", *PLANS[lesson], ""]
    for place, results in {
        "doubles": ["in 10 rolls", "in 100 rolls", "in 10,000 rolls"],
        "due": ["got past 5", r"\d\d turns got past 5", r"\d,\d{3} turns got past 5"],
        "balance": ["risk is 120", "risk is 210", "risk is 420"],
        "stopping": ["After 10 turns", "After 100 turns", "After 10,000 turns"],
        "opponent": ["against 30:", "against 60:", "against 80:"],
        "second": ["In 10 games", "In 100 games", "In 10,000 games"],
        "nine": ["After 10 goes", "After 100 goes", "After 10,000 goes"],
        "mixing": [r"in \d+ deals", r"in \d\d deals", r"in \d,\d{3} deals"],
    }.items():
        if place not in PLANS[lesson]:
            continue
        _predict, _task, *tried, why = screens[place]
        for result, words in zip(results, tried, strict=True):
            assert re.search(result, words), words
        assert f"{STEPS[place][0]}." in why
    if "strategies" in PLANS[lesson]:
        assert ["is best." in words for words in screens["strategies"]] == [False] * 6 + [True]
        assert ["Won, of 10\n" in words for words in screens["strategies"]].count(True) == 3

    # A press too many after the last screen wipes nothing.
    page.keyboard.press("PageDown")
    assert shown(page) == seen[-1]

    for key, before in zip(cycle(["PageUp", "ArrowLeft", "Shift+Space", "ArrowUp"]), seen[-2::-1]):
        page.keyboard.press(key)
        assert shown(page) == before


def test_a_reload_keeps_the_place_and_the_results(new_page):
    page = new_page(viewport=PROJECTOR)
    page.goto("/learn/doubles")
    choose(page, "1 roll in 12")
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    before = shown(page)
    page.reload()
    expect(page.locator(".tally")).to_contain_text("in 100 rolls")
    assert shown(page) == before
    open_part(page, "See why")
    expect(page.locator(".step-answer")).to_contain_text("You guessed “1 roll in 12”.")


def test_an_explanation_is_never_beside_an_empty_chart(page):
    visit(page, "doubles")
    open_part(page, "See why")
    assert table_of(page, "Doubles so far")[-1][0] == "10,000"


def test_a_control_keeps_its_own_keys_and_the_clicker_closes_a_table(page):
    try_out(page, "balance")
    page.get_by_role("slider").press("ArrowRight")
    expect(page.locator(".tally")).to_contain_text("With 4 on")
    button(page, "Table").press("Space")
    size = page.locator(".data-table td").first.evaluate("cell => getComputedStyle(cell).fontSize")
    assert size == "24px"
    for _ in range(5):
        if page.locator("dialog[open]").count():
            page.keyboard.press("PageDown")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".tally")).to_contain_text("With 4 on")


def test_doubles_settle_and_the_grid_counts_the_same_rolls(page):
    try_out(page, "doubles")
    button(page, "Roll 10 times").click()
    button(page, "Roll 10,000 times").click()
    counts = [int(cell.split()[0]) for cell in page.locator("tbody td").all_text_contents()]
    doubles = sum(counts[::7])
    assert sum(counts) == 10_010 and doubles / 10_010 == pytest.approx(1 / 6, abs=0.015)
    assert table_of(page, "Doubles so far")[-1][:2] == ["10,010", f"{doubles:,}"]
    button(page, "Start again").click()
    expect(page.locator(".tally")).to_have_text("No rolls yet.")


@pytest.mark.parametrize(
    ("step", "chart", "tolerance"),
    [
        ("due", "Doubles", 3),
        ("due", "Still going", 2),
        ("stopping", "Points in an average turn", 1),
        ("nine", "Points gained in an average go", 0.7),
    ],
)
def test_a_long_experiment_lands_on_the_exact_answer(page, step, chart, tolerance):
    try_out(page, step)
    button(page, "10,000").click()
    before = table_of(page, chart)
    open_part(page, "See why")
    rows = table_of(page, chart)
    assert len(rows) >= 10 and [row[:-1] for row in rows] == before
    for row in rows:
        tried, exact = (float(cell.strip("%").replace("\N{MINUS SIGN}", "-")) for cell in row[-2:])
        assert tried == pytest.approx(exact, abs=tolerance)


def test_the_perfect_player_s_cards_are_drawn_by_its_mix(page):
    try_out(page, "mixing")
    button(page, "10,000").click()
    open_part(page, "See why")
    for _, times, exact in table_of(page, "The card that it plays"):
        assert int(times.replace(",", "")) / 100 == pytest.approx(int(exact[:-1]), abs=2)


def test_the_scales_tip_at_thirty_five(page):
    try_out(page, "balance")
    for scrap, advice in [(34, "Roll"), (35, "Balanced"), (36, "Stop")]:
        page.get_by_role("slider").fill(str(scrap))
        said = f"the risk is {6 * scrap} and the gain is 210. {advice}!"
        expect(page.locator(".tally")).to_contain_text(said)


def test_the_map_follows_the_seat_and_both_scores(page):
    try_out(page, "opponent")
    verdict, theirs = page.locator(".map-verdict"), page.get_by_role("slider", name="Their score")
    expect(verdict).to_contain_text("on 0 against 0")
    theirs.fill("50")
    expect(verdict).to_contain_text("roll up to 49, stop from 50 to 79, roll from 80 to 99")
    choose(page, "Second")
    theirs.fill("120")
    page.get_by_role("slider", name="My score").fill("90")
    expect(verdict).to_have_text("Going second, on 90 against 120: roll up to 30, stop from 31.")
    assert table_of(page, "Roll or stop?")[99] == ["99", "roll up to 21, stop from 22"]
    choose(page, "First")
    expect(verdict).to_contain_text("Going first, on 90 against 99")


def test_a_step_waits_for_the_solver_and_says_when_the_server_has_gone(new_page):
    page = new_page()
    waiting = {"status": 202, "json": {"waiting": True}}
    page.route("**/api/learn/opponent", lambda route: route.fulfill(**waiting))
    page.goto("/learn/second")
    expect(page.get_by_text("Working it out")).to_be_visible()
    page.route("**/api/learn/opponent", lambda route: route.continue_())
    page.route("**/api/learn/trials", lambda route: route.abort())
    excuse(page, "/api/learn/trials")
    open_part(page, "Try it")
    button(page, "Play 10 games").click()
    expect(page.locator(".tally")).to_contain_text("server")
    page.unroute("**/api/learn/trials")
    page.keyboard.press("PageDown")
    expect(page.locator(".tally")).to_contain_text("In 10 games")


def test_forward_tries_a_failed_step_again_and_then_leaves_it_out(new_page):
    page = new_page()
    fail(page, "/api/learn/")
    page.goto("/learn/opponent")
    expect(button(page, "Try again")).to_be_visible()
    mend(page)
    fail(page, "/api/learn/opponent")
    for _ in range(2):
        page.keyboard.press("PageDown")
        expect(page.locator("h1")).to_contain_text("The other player matters")
        expect(button(page, "Try again")).to_be_visible()
    page.keyboard.press("PageDown")
    expect(page.locator("h1")).to_contain_text("Which strategy")
    visit(page, "second")
    expect(button(page, "Try again")).to_be_visible()
    mend(page)
    button(page, "Try again").click()
    expect(page.get_by_text("Who wins more often?")).to_be_visible()
