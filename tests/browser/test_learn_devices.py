"""Several classes, the clicker's plans, and pupils on their own devices."""

import json
import re
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

from PIL import Image
from playwright.sync_api import expect

from tests.browser.driver import button, check_axe, check_fits, choose, excuse
from tests.browser.test_learn_class import confirm, expect_totals, roll, start, tap
from tests.browser.test_learn_steps import PROJECTOR, STEPS, open_part
from tests.browser.test_learn_strategies import build
from tests.server.harness import running

STORED = Path(__file__).with_name("samples") / "classes_1.json"
EVERYTHING = "JSON.stringify([localStorage, sessionStorage])"


def let_join(teacher):
    button(teacher, "Let pupils join").press("Enter")
    return teacher.locator("[data-class-code]").inner_text()


def join_class(pupil, code, name):
    pupil.goto(f"/class/{code.lower()}")
    pupil.get_by_label("Your name").fill(name)
    button(pupil, "Join").press("Enter")
    expect(button(pupil, "Not me")).to_be_visible()
    return pupil


def in_class_list(page, action):
    button(page, "Class: ").press("Enter")
    page.get_by_role("dialog").get_by_role("button", name=action, exact=True).press("Enter")


def switch_class(page, name):
    in_class_list(page, name)
    # The other class's screen has the same buttons, and takes no press while it is being left.
    expect(button(page, f"Class: {name}")).to_be_visible()


def test_each_class_is_whole_the_next_day_and_one_is_forgotten_whole(new_page):
    page = new_page(viewport=PROJECTOR)
    start(page, ["Ann Quill", "Bo Quill"])
    roll(page, "3 5")
    tap(page, "Ann")
    page.goto("/learn/doubles")
    choose(page, "1 roll in 12")
    for _ in range(3):
        page.keyboard.press("PageDown")
    results = page.locator(".tally").inner_text()
    button(page, "Class: My class").press("Enter")
    page.get_by_label("Another class").fill("8C")
    check_axe(page)
    button(page, "Add").press("Enter")
    expect(button(page, "Class: 8C")).to_be_visible()
    expect(page.get_by_role("radio", checked=True)).to_have_count(0)
    start(page, ["Cy"])
    expect_totals(page, [0])

    tomorrow = page.context.new_page()
    page.close()
    tomorrow.goto("/learn")
    switch_class(tomorrow, "My class")
    button(tomorrow, "Carry on: How often").press("Enter")
    expect(tomorrow.locator(".tally")).to_have_text(results)
    tomorrow.get_by_role("link", name="Class game").press("Enter")
    expect_totals(tomorrow, [8, 0])
    in_class_list(tomorrow, "Forget My class")
    confirm(tomorrow, "Forget")
    expect(tomorrow.locator(".pupil bdi")).to_have_text(["Cy"])
    assert not re.search(r'Quill|My class|pushluck\.class\."', tomorrow.evaluate(EVERYTHING))


def test_rows_are_unticked_and_pupils_change_in_mid_game(page):
    page.goto("/learn/class")
    page.get_by_label("Names").fill("7B\nAnn\nBo\nCy\nAverage")
    for row in ("7B", "Average"):
        page.get_by_role("checkbox", name=row).uncheck()
    button(page, "Start the game").click()
    roll(page, "3 5")
    tap(page, "Cy")
    # Dice typed on the screen of a double begin the next round.
    roll(page, "2 2", "4 6")
    expect(page.locator("h1")).to_have_text("Round 2 of 5")
    button(page, re.compile("^Pupils")).press("Enter")
    page.get_by_label("Another pupil").fill("Di")
    page.keyboard.press("Enter")
    button(page, "Remove Ann").press("Enter")
    page.get_by_role("button", name="Remove", exact=True).press("Enter")
    button(page, "Rename Cy").press("Enter")
    page.get_by_role("textbox", name="Name", exact=True).fill("Cyrus")
    page.keyboard.press("Enter")
    check_axe(page)
    page.keyboard.press("Escape")
    tap(page, "Di")
    expect(page.locator(".pupil bdi")).to_have_text(["Bo", "Cyrus", "Di"])
    expect_totals(page, [0, 8, 10])
    roll(page, "1 1")
    button(page, "Finish early").press("Enter")
    button(page, "New game").press("Enter")
    expect(page.get_by_role("checkbox", name="Average")).not_to_be_checked()
    button(page, "Forget the names").press("Enter")
    confirm(page, "Forget")
    expect(page.locator("textarea")).to_have_value("")
    expect(page.get_by_text("Earlier games")).to_be_visible()


def test_the_clicker_pauses_the_class_game_as_the_plan_does_and_a_new_lap_is_new(new_page):
    page = new_page(viewport=PROJECTOR)
    start(page, ["Ann"], rounds=5)
    page.goto("/learn")
    button(page, "Start the lesson").press("Enter")
    expect(page.locator("h1")).to_have_text("Round 1 of 5")
    roll(page, "1 1", "2 2")
    check_fits(page)
    seeds = []
    for _ in range(2):
        page.keyboard.press("PageDown")
        expect(page.locator("h1")).to_contain_text("How often is a double?")
        for _ in range(4):
            page.keyboard.press("PageDown")
        seeds.append(page.locator(".outcomes").inner_text())
        page.goto("/learn")
        button(page, "Start again").press("Enter")
        confirm(page, "Start again")
        expect(page.locator("h1")).to_have_text("Round 2 of 5")
    assert seeds[0] != seeds[1]


def test_a_chart_is_saved_as_a_picture_in_its_own_colours(new_page):
    page = new_page(viewport=PROJECTOR)
    page.goto("/learn/stopping")
    open_part(page, "See why")
    with page.expect_download() as saving:
        button(page, "Picture: ").click()
    assert saving.value.suggested_filename == "Points in an average turn.png"
    picture = Image.open(saving.value.path()).convert("RGB")
    counts = {colour: count for count, colour in picture.getcolors(1 << 24)}
    assert picture.width > 1200 and min(counts[0x1F, 0x56, 0xA8], counts[0xBD, 0x3F, 0x1B]) > 1000


def test_pupils_bank_through_reloads_a_closed_lid_and_a_restart(new_page, tmp_path):
    with ExitStack() as serving:
        site = serving.enter_context(
            running(tmp_path / "games.db", public_url="http://school.test")
        )
        teacher, ann, rude = (
            new_page(site.url, viewport=PROJECTOR),
            new_page(site.url),
            new_page(site.url),
        )
        for page in teacher, ann, rude:
            excuse(page, "WebSocket connection")
        start(teacher, ["Ann Lee", "Bo"])
        code = let_join(teacher)
        expect(teacher.get_by_role("img", name="QR code")).to_be_visible()
        join_class(ann, code, "ann")
        join_class(rude, code, "Bottom")
        expect(teacher.locator(".pupil bdi")).to_have_text(["Ann Lee", "Bo", "Pupil 3"])
        check_axe(teacher)
        button(teacher, "Check 1 name").press("Enter")
        assert "Bottom" not in teacher.content()
        button(teacher, "Show the names").press("Enter")
        button(teacher, "Keep Pupil 3").press("Enter")
        teacher.keyboard.press("Escape")
        button(teacher, "Hide").press("Enter")
        roll(teacher, "3 5")
        button(rude, "Bank").press("Enter")
        tap(teacher, "Bo")
        expect_totals(teacher, [0, 8, 8])
        check_fits(teacher)
        expect(ann.locator(".pupil-news")).to_contain_text("8 on the scrap")
        check_fits(ann)
        check_axe(ann)

        serving.close()
        button(ann, "Bank").press("Enter")
        roll(teacher, "6 5", "2 2")
        ann.goto("about:blank")
        port = urlsplit(site.url).port
        serving.enter_context(running(tmp_path / "games.db", port))
        teacher.reload()
        ann.goto(f"/class/{code}")
        expect_totals(teacher, [8, 8, 8])
        expect(ann.locator(".pupil-news")).to_have_text("You banked 8. Sit down!")
        roll(teacher, "4 6")
        button(rude, "Bank").press("Enter")
        expect(rude.locator(".pupil-score b")).to_have_text("18")
        assert "Lee" not in rude.evaluate(EVERYTHING) + rude.content()


def test_pupils_predict_roll_and_hand_in_a_strategy(new_page):
    teacher, late = new_page(viewport=PROJECTOR), new_page()
    teacher.goto("/learn/doubles")
    code = let_join(teacher)
    ann, bo = (join_class(new_page(), code, name) for name in ("Ann", "Bo"))
    button(teacher, "Close the door").press("Enter")
    button(teacher, "Hide").press("Enter")
    late.goto(f"/class/{code}")
    expect(late.get_by_text("closed the door")).to_be_visible()
    late.goto("/class/NOSUCH")
    expect(late.get_by_role("alert")).to_contain_text("No class has that code")
    for pupil, option in [(ann, "1 roll in 12"), (bo, "1 roll in 6"), (ann, "1 roll in 6")]:
        button(pupil, option).press("Enter")
    expect(teacher.get_by_role("radio", name="1 roll in 6 2 pupils")).to_be_attached()
    check_fits(teacher)
    check_axe(ann)
    open_part(teacher, "Try it")
    # Her last roll here will be the same as her first in a later step, which must still count.
    ann.evaluate("() => { Math.random = () => 34.5 / 36; }")
    for pupil in ann, ann, bo:
        button(pupil, re.compile("^Roll$")).press("Enter")
    expect(teacher.locator(".tally")).to_contain_text("in 3 rolls")
    button(teacher, "Roll 10 times").press("Enter")
    expect(teacher.locator(".tally")).to_contain_text("in 13 rolls")

    # Every question has to fit in a message.
    for number, (answer, _) in enumerate(STEPS.values(), 1):
        teacher.get_by_role("link", name=f"{number}. ").press("Enter")
        expect(button(ann, answer)).to_be_visible()
    teacher.get_by_role("link", name="4. ").press("Enter")
    open_part(teacher, "Try it")
    ann.evaluate(
        "() => { const throws = [34, 34, 0]; Math.random = () => throws.shift() / 36 + 0.01; }"
    )
    for _ in range(3):
        button(ann, re.compile("^Roll$")).press("Enter")
    expect(teacher.locator(".tally")).to_contain_text("After 1 turn")
    expect(teacher.locator(".tally")).to_contain_text("22")

    teacher.get_by_role("link", name="Strategies").press("Enter")
    button(bo, "Build a strategy").press("Enter")
    build(bo, "Owls", "25", action="Hand it in")
    expect(teacher.locator(".strategy-list li").last).to_contain_text("Group 1Stop at 25 points.")
    expect(bo.locator(".pupil-news")).to_have_text("Your strategy is handed in.")
    button(teacher, "Play 10 games").press("Enter")
    expect(bo.locator(".pupil-news")).to_contain_text("The contest is on")
    button(teacher, "Let groups hand in again").press("Enter")
    button(bo, "Change it").press("Enter")
    build(bo, "Owls", "30", action="Hand it in")
    expect(teacher.locator(".strategy-list li").last).to_contain_text("Group 1Stop at 30 points.")


def test_the_teacher_says_whose_a_device_is_and_undoes_only_their_own_tap(new_page):
    teacher = new_page(viewport=PROJECTOR)
    start(teacher, ["Ann", "Bo", "Cy"])
    code = let_join(teacher)
    button(teacher, "Hide").press("Enter")
    bo = join_class(new_page(), code, "Ann")
    roll(teacher, "3 5")
    button(bo, "Bank").press("Enter")
    expect_totals(teacher, [8, 0, 0])
    ann = join_class(new_page(), code, "Ann")
    roll(teacher, "6 5")
    tap(teacher, "Cy")
    expect(ann.locator(".pupil-news")).to_contain_text("19 on the scrap")
    button(ann, "Bank").press("Enter")
    expect_totals(teacher, [8, 0, 19, 19])
    button(teacher, "Undo").press("Enter")
    expect(teacher.locator(".toast")).to_have_text("Taken back: your tap that banked 19 for Cy.")

    button(teacher, re.compile("^Pupils")).press("Enter")
    button(teacher, "Show the names").press("Enter")
    expect(teacher.locator(".unseen")).to_contain_text("Ann is on another device now.")
    button(teacher, "Whose is the device of Ann?").press("Enter")
    teacher.get_by_label("It is really").select_option("Bo")
    check_axe(teacher)
    button(teacher, "It is Bo").press("Enter")
    button(teacher, "It is Ann").press("Enter")
    teacher.keyboard.press("Escape")
    expect_totals(teacher, [19, 8, 0])
    for pupil, name, score in [(ann, "Ann", "19"), (bo, "Bo", "8")]:
        expect(pupil.locator("h1")).to_have_text(name)
        expect(pupil.locator(".pupil-score b")).to_have_text(score)
    button(bo, "Not me").press("Enter")
    confirm(bo, "I typed the wrong name")
    expect(bo.get_by_label("Your name")).to_be_visible()


def test_names_are_typed_and_corrected_while_pupils_join(new_page):
    teacher = new_page(viewport=PROJECTOR)
    teacher.goto("/learn/class")
    code = let_join(teacher)
    box = teacher.get_by_label("Names")
    box.press_sequentially("Shaun\nGus\n")
    shaun = join_class(new_page(), code, "Shaun")
    teacher.keyboard.type("Hal")
    for key in ["Control+Home", "End", *["Backspace"] * 5]:
        teacher.keyboard.press(key)
    join_class(new_page(), code, "Zed")
    teacher.keyboard.type("Sean")
    expect(box).to_have_value("Sean\nGus\nHal")
    expect(shaun.locator("h1")).to_have_text("Sean")
    button(teacher, "Start the game").press("Enter")
    expect(teacher.locator(".pupil bdi")).to_have_text(["Sean", "Gus", "Hal", "Pupil 3"])


def test_looking_at_another_class_or_plan_leaves_each_place_as_it_was(new_page):
    page = new_page(viewport=PROJECTOR)
    page.goto("/learn/due")
    open_part(page, "See why")
    results = page.locator("main").inner_text()
    button(page, "Class: My class").press("Enter")
    page.get_by_label("Another class").fill("8C")
    button(page, "Add").press("Enter")
    expect(button(page, "Class: 8C")).to_be_visible()
    page.get_by_role("link", name="4. ").press("Enter")
    open_part(page, "Try it")
    switch_class(page, "My class")
    page.get_by_role("link", name="Lesson", exact=True).press("Enter")
    choose(page, "2: ")
    expect(button(page, "Start the lesson")).to_be_visible()
    choose(page, "1: ")
    button(page, "Carry on: Is a double due?").press("Enter")
    expect(page.locator("main")).to_have_text(results, use_inner_text=True)


def test_the_stored_classes_of_version_1_open_whole(new_page):
    page = new_page(viewport=PROJECTOR)
    page.goto("/")
    page.evaluate(
        "stored => Object.assign(localStorage, stored)", json.loads(STORED.read_text("utf-8"))
    )
    page.goto("/learn/class")
    expect(page.locator(".pupil bdi")).to_have_text(["Ann", "Pupil 2"])
    expect_totals(page, [0, 8])
    page.keyboard.press("PageDown")
    expect(page.locator(".class-scrap")).to_contain_text("19")
    page.goto("/learn/doubles")
    expect(page.get_by_role("radio", name="1 roll in 6 1 pupil")).to_be_attached()
    switch_class(page, "My class")
    page.get_by_role("link", name="Class game").press("Enter")
    expect(page.get_by_label("Names")).to_have_value("Cy")
    expect(page.get_by_text("Earlier games")).to_be_visible()
