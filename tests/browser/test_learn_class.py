"""The game that a whole class plays."""

import csv
import io
import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE, button, check_axe, check_fits, choose
from tests.browser.network import double_tap
from tests.browser.test_learn_steps import PROJECTOR

EXPORT = """Legal Surname,Legal Forename,Gender,DOB,Needs
Testson,Amelia,F,01/02/2015,Dyslexia
Sample,Theo,M,03/04/2015,
Madeup,Zoë,F,05/06/2015,Hearing aid"""
DATE = "2027-01-31"
FIRST_RELEASE = Path(__file__).with_name("samples") / "lesson_1cc1e84.json"


def start(page, names, rounds=3):
    page.goto("/learn/class")
    page.evaluate(f"Date.now = () => Date.parse('{DATE}T12:00')")
    page.get_by_label("Names").fill("\n".join(names))
    page.get_by_role("radio", name=str(rounds), exact=True).check()
    button(page, "Start the game").click()
    page.reload()
    expect(page.locator(".class-board")).to_be_visible()


def roll(page, *typed):
    """Typed wherever the focus is, as a teacher would."""
    for faces in typed:
        page.keyboard.type(f"{faces}\n")


def tap(page, name):
    page.locator(".pupil", has_text=name).press("Enter")


def confirm(page, action):
    page.get_by_role("dialog").last.get_by_role("button", name=action, exact=True).press("Enter")


def expect_totals(page, totals):
    expect(page.locator(".pupil b")).to_have_text([str(total) for total in totals])


def saved_csv(page):
    with page.expect_download() as download:
        button(page, "Save for Excel").click()
    assert download.value.suggested_filename == f"My class {DATE}.csv"
    return download.value.path().read_bytes()


def test_the_guess_can_be_changed_and_only_what_is_ticked_is_kept(new_page):
    page = new_page(viewport=PROJECTOR)
    page.goto("/learn/class")
    page.get_by_label("Names").fill(EXPORT)
    names = page.locator(".name-preview li")
    expect(names).to_have_text(["Amelia Testson", "Theo Sample", "Zoë Madeup"])
    check_fits(page, tall=True)
    check_axe(page)
    page.get_by_label("Legal Surname").uncheck()
    page.get_by_label("The first row is headings").uncheck()
    expect(names).to_have_text(["Legal Forename", "Amelia", "Theo", "Zoë"])
    page.get_by_label("The first row is headings").check()
    button(page, "Start the game").click()
    expect(page.locator(".pupil bdi")).to_have_text(["Amelia", "Theo", "Zoë"])
    kept = page.evaluate("JSON.stringify([localStorage, sessionStorage])") + page.content()
    assert re.findall("Testson|2015|Dyslexia|Legal", kept) == []
    button(page, "New game").click()
    expect(page.get_by_label("Names")).to_have_value("Amelia\nTheo\nZoë")


def test_a_list_past_a_limit_is_refused_and_left_to_be_put_right(page):
    page.goto("/learn/class")
    too_many = "\n".join(f"Pupil {number}" for number in range(62))
    for pasted, reason in [
        ("", "at least one name"),
        (too_many, "That is 62 names, and the most is 60. Take out 2"),
        ("x" * 101, "over 100 letters"),
        ("x" * 50_001, "far too long"),
    ]:
        page.get_by_label("Names").fill(pasted)
        button(page, "Start the game").click()
        expect(page.get_by_role("alert")).to_contain_text(reason)
        expect(page.get_by_label("Names")).to_have_value(pasted)


def test_a_game_worked_by_hand_is_scored_kept_and_never_sent(new_page):
    page = new_page(viewport=PROJECTOR)
    sent = []
    page.on("request", lambda request: sent.append((request.method, request.url)))
    start(page, ["Zoë Quill", "=1+1", 'Bo "Ace" Quill'])

    tap(page, "Zoë")  # There is nothing to bank yet.
    roll(page, "3 5")
    tap(page, "Zoë")
    tap(page, "=1+1")
    tap(page, "=1+1")  # A slip, taken back.
    expect_totals(page, [8, 0, 0])
    roll(page, "6,5", "65", "4+6")
    tap(page, "Zoë")  # Too late to change her mind.
    tap(page, "=1+1")
    roll(page, "2 2")
    expect(page.locator(".class-news")).to_have_text("A double! 1 pupil caught.")
    expect_totals(page, [8, 40, 0])
    check_axe(page)

    button(page, "Undo").click()
    tap(page, "Bo")
    expect(page.locator(".class-news")).to_contain_text("All seated. Roll on")
    page.reload()
    expect_totals(page, [8, 40, 40])
    roll(page, "1 2", "1 1")
    button(page, "Next round").click()
    roll(page, "5 6", "5 4")
    tap(page, "Zoë")
    tap(page, "Bo")
    roll(page, "6 6")
    button(page, "Next round").click()
    roll(page, "3 3")
    button(page, "See the results").click()

    page.reload()
    expect(page.locator("h1")).to_have_text('Bo "Ace" Quill wins with 60!')
    expect(page.locator("main")).to_contain_text("it would have scored 40. 1 pupil beat it.")
    expect(page.locator("main")).to_contain_text("“stop at 20” suited these rolls best, with 50")
    expect(page.locator("circle.piled")).to_have_count(3)
    check_fits(page)
    check_axe(page)
    assert saved_csv(page).decode() == (
        '\ufeff"Name","Round 1","Round 2","Round 3","Score","Place","Class","Date"\r\n'
        f'"Bo ""Ace"" Quill",40,20,0,60,1,"My class","{DATE}"\r\n'
        f'"\'=1+1",40,0,0,40,2,"My class","{DATE}"\r\n'
        f'"Zoë Quill",8,20,0,28,3,"My class","{DATE}"\r\n'
    )
    assert {method for method, _ in sent} == {"GET"}
    assert [url for _, url in sent if "?" in url or "Quill" in url] == []


def test_no_name_becomes_a_formula_and_level_scores_share_a_place(page):
    names = ["=SUM(A1)", "+44", "-Ann", "@Bo"]
    start(page, names, rounds=5)
    roll(page, "1 1")
    button(page, "Finish early").click()
    expect(page.locator("h1")).to_have_text("Nobody banked a point!")
    _, *rows = csv.reader(io.StringIO(saved_csv(page).decode("utf-8-sig")))
    assert rows == [[f"'{name}", "0", "0", "1", "My class", DATE] for name in names]


def test_dice_that_cannot_be_are_refused(page):
    start(page, ["Ann"])
    for typed in ["7 1", "3", "1 2 3", "0 4", "3 x"]:
        page.get_by_label("Real dice").fill(typed)
        button(page, "Enter").click()
        expect(page.get_by_role("alert")).to_contain_text("each from 1 to 6")
    expect(page.locator(".class-news")).to_have_text("Everyone stand up!")
    check_fits(page, tall=True)


def test_sixty_pupils_fit_a_projector_and_a_new_game_keeps_their_names(new_page):
    page = new_page(viewport=PROJECTOR, color_scheme="dark")
    start(page, [f"Alexandra {number}" for number in range(60)], rounds=1)
    page.evaluate("Math.random = () => 4.5 / 36")
    button(page, "Roll").click()
    tap(page, "Alexandra 59")
    expect_totals(page, [0] * 59 + [6])
    check_fits(page)
    check_axe(page)
    button(page, "New game").click()
    confirm(page, "New game")
    expect(page.locator(".name-preview li")).to_have_count(60)
    choose(page, "8")
    button(page, "Forget the names").click()
    confirm(page, "Forget")
    expect(page.locator("textarea")).to_have_value("")
    assert "Alexandra" not in page.evaluate("JSON.stringify(localStorage)")


def test_two_tabs_agree_even_if_one_was_asleep(page):
    start(page, ["Ann", "Bo"])
    other, asleep = page.context.new_page(), page.context.new_page()
    asleep.add_init_script(
        "addEventListener('storage', (event) => event.stopImmediatePropagation())"
    )
    for tab in (other, asleep):
        tab.goto("/learn/class")
        expect_totals(tab, [0, 0])
    roll(page, "3 5")
    expect(other.locator(".class-news")).to_contain_text("2 standing")
    tap(other, "Bo")
    expect_totals(page, [0, 8])
    asleep.wait_for_function("localStorage['pushluck.class.'].includes('banked')")
    button(asleep, "Roll").click()
    expect(asleep.locator(".toast")).to_contain_text("another tab")
    expect_totals(asleep, [0, 8])


@pytest.mark.parametrize("viewport", [PHONE, PROJECTOR])
def test_a_double_click_acts_once(new_page, viewport):
    page = new_page(viewport=viewport)
    start(page, ["Ann", "Bo"])
    page.evaluate("Math.random = () => 4.5 / 36")
    button(page, "Roll").dblclick()
    double_tap(page, page.locator(".pupil").first)
    expect_totals(page, [6, 0])
    page.evaluate("Math.random = () => 0")
    double_tap(page, button(page, "Roll"), gap_ms=700)
    expect(page.locator(".class-news")).to_contain_text("A double!")
    button(page, "Next round").dblclick()
    page.get_by_label("Real dice").fill("2 2")
    button(page, "Enter").dblclick()
    expect(page.locator("h1")).to_have_text("Round 2 of 3")
    expect(page.locator(".class-news")).to_contain_text("2 pupils caught")


def test_a_wrong_tap_is_fixed_later_and_every_roll_stays(page):
    start(page, ["Ann", "Bo"])
    roll(page, "3 5")
    tap(page, "Ann")  # It was Bo who sat down.
    roll(page, "1 2")
    button(page, "Fix a tap").click()
    check_axe(page)
    choose(page, "Stayed up")
    page.get_by_role("combobox", name="Pupil").select_option("Bo")
    choose(page, "8")
    button(page, "Done").click()
    tap(page, "Ann")
    expect_totals(page, [11, 8])


def test_the_clicker_plays_the_game_and_goes_back_over_the_same_rolls(page):
    page.goto("/learn/class")
    page.get_by_label("Names").fill("Ann\nBo")
    page.keyboard.press("PageDown")
    page.evaluate("Math.random = () => 4.5 / 36")
    page.keyboard.press("PageDown")
    page.locator(".pupil").first.click()
    page.evaluate("Math.random = () => 0")
    page.keyboard.press("PageUp")
    expect_totals(page, [0, 0])
    page.keyboard.press("Space")
    expect_totals(page, [6, 0])
    for _ in range(2 * 5):
        page.keyboard.press("ArrowRight")
    expect(page.locator("h1")).to_have_text("Ann wins with 6!")


def test_every_joint_winner_is_named_and_the_file_suits_a_decimal_comma(new_page):
    page = new_page(viewport=PROJECTOR, locale="de-DE")
    names = ["Ann", "Bo", "Cy", "Dee", "Ed"]
    start(page, names, rounds=1)
    roll(page, "3 5")
    for name in names:
        tap(page, name)
    roll(page, "1 1")
    page.keyboard.press("PageDown")
    expect(page.locator(".winners")).to_have_text("5 pupils win with 8!Ann, Bo, Cy, Dee and Ed")
    check_fits(page)
    assert saved_csv(page).decode().splitlines()[1] == f'"Ann";8;8;1;"My class";"{DATE}"'


def test_what_the_first_release_stored_opens_whole(page):
    page.goto("/")
    stored = json.loads(FIRST_RELEASE.read_text("utf-8"))
    page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    page.goto("/learn/class")
    expect(page.locator("h1")).to_have_text("Round 2 of 3")
    expect_totals(page, [8, 19, 9])
    tap(page, "Cy")
    expect_totals(page, [8, 19, 0])
    button(page, "New game").click()
    confirm(page, "New game")
    expect(page.locator(".name-preview li")).to_have_text(["Ann Testson", "Bo Sample", "Cy Madeup"])
    page.get_by_role("link", name="Strategies").click()
    expect(page.locator(".strategy-list li > span")).to_have_text(
        [
            "Careful CatsStop at 20 points.",
            "Bold BearsStop after 7 rolls.",
            "Bold Bears (2)Stop at 25 points or after 4 rolls. Push on when 10 or more behind.",
        ]
    )
