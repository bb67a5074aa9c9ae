"""The review, and the page that it saves."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    LAPTOP,
    button,
    check_axe,
    check_fits,
    choose,
    excuse,
    expect_scores,
    open_record,
)
from tests.browser.network import delay, double_tap
from tests.browser.positions import cards, dice
from tests.coach.games import MISSED_BUST, ROLLED_AWAY, TIMID


def open_review(page, server, record, *players):
    open_record(page, server, record, *players)
    page.get_by_role("link", name="Review").click()
    expect(page.locator(".ledger")).to_be_visible()


def test_stepping_by_keyboard_graph_and_list(page, server):
    open_review(page, server, ROLLED_AWAY, "easy", "human")
    expect(page.locator(".ledger")).to_contain_text("Your mistakes−16.7%")  # noqa: RUF001
    graph = page.get_by_role("slider")
    graph.press("End")
    expect(graph).to_have_attribute(
        "aria-valuetext", "4. Bo: Roll 2 and 2, 0.0%, Blunder: gave up 16.7%"
    )
    expect(page.locator(".comment")).to_contain_text("Luck: +83.3% for Ann.")
    check_axe(page)
    check_fits(page, tall=True)
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".stepper b")).to_have_text("100.0%")
    expect_scores(page, [100, 90])
    button(page, "1 Ann: Roll 2 and 3").click()
    expect_scores(page, [95, 90])
    graph.click()
    expect(graph).to_have_attribute("aria-valuenow", "2")
    button(page, "Unluckiest").click()
    expect(graph).to_have_attribute("aria-valuenow", "4")
    button(page, "Table: Your winning chance").click()
    expect(page.locator("dialog tbody tr")).to_have_count(5)


def test_trying_again_keeps_the_answer_off_the_page(new_page, server):
    page = new_page(viewport=LAPTOP, color_scheme="dark")
    answers = []
    page.on("response", lambda reply: "/api/" in reply.url and answers.append(reply))
    reason = "wins you the game"
    open_review(page, server, MISSED_BUST)
    button(page, "4 Ann: Go for it").click()
    expect(page.locator(".comment")).to_contain_text("Show the answer")
    check_axe(page)
    button(page, "Try again: Move 4").click()
    check_axe(page)
    assert reason not in page.content() + "".join(reply.text() for reply in answers)
    page.keyboard.press("0")
    expect(page.locator(".puzzle-words")).to_contain_text("Right!")
    expect(page.locator(".puzzle-words")).to_contain_text(reason)
    check_axe(page)
    button(page, "Done").click()
    expect(page.locator(".comment")).to_contain_text(reason)
    choose(page, "Bo")
    expect(page.locator(".ledger caption")).to_contain_text("Bo")
    expect(page.locator(".comment")).to_contain_text("Ann held an ace and a 10.")


def test_playing_on_from_a_position_and_coming_back(page, server):
    open_review(page, server, ROLLED_AWAY, "easy", "human")
    # Move 4 is the blunder, so the new game begins after move 3.
    button(page, "4 Bo: Roll 2 and 2").click()
    button(page, "Play on from here").click()
    expect(page.get_by_role("radio", name="Easy")).to_be_checked()
    delay(page, "POST /api/rooms")
    double_tap(page, button(page, "Start the game"))
    expect(page.locator(".stage")).to_be_visible()
    button(page, "Stop").click()
    assert page.evaluate("JSON.parse(localStorage['pushluck.games']).length") == 2
    expect(page.locator(".game-over")).to_contain_text("101 to 100")
    page.go_back()
    expect(page.get_by_role("slider")).to_have_attribute("aria-valuenow", "4")
    page.get_by_role("link", name="Get better").click()
    expect(page.locator("main")).to_contain_text("gave up 16.7%")
    expect(page.locator(".plain-figures")).to_contain_text("out of 1")


def test_an_imported_game_with_unseen_hands(page):
    record = cards("deal 1 2 5 / ? ? ? / 4; play 2; play 3")
    page.goto("/games")
    file = {"name": "game.txt", "mimeType": "text/plain", "buffer": record.encode()}
    page.locator(".games-head input[type=file]").set_input_files(file)
    button(page, "Just review it").click()
    expect(page.locator(".caveat")).to_contain_text("1 move was not judged")
    button(page, "3 Bo: Play 3 Not judged").click()
    expect(page.locator(".comment")).to_contain_text("never shown")
    check_fits(page, tall=True)


def test_a_reload_keeps_the_move_and_the_side(page, server):
    open_review(page, server, ROLLED_AWAY)
    choose(page, "Bo")
    expect(page.locator(".ledger caption")).to_contain_text("Bo")
    button(page, "3 Bo: Roll 6 and 5").click()
    page.reload()
    expect(page.get_by_role("slider")).to_have_attribute("aria-valuenow", "3")
    expect(page.locator(".ledger caption")).to_contain_text("Bo")


def test_the_address_shows_no_hand_in_an_unfinished_game_at_one_screen(page, server):
    room = open_record(page, server, cards("deal 1 2 5 / 3 3 10 / 4; play 2; play 3"))
    with page.expect_response("**/api/rooms/*/review?*") as asked:
        page.goto(f"/review/{room}?side=1&move=3")
    expect(page.locator(".comment")).to_contain_text("hands stay hidden")
    expect(button(page, "Play on from here")).to_be_hidden()
    assert "3 3 10" not in asked.value.text()
    assert "held" not in page.locator("main").inner_text()


@pytest.mark.both_editions
def test_the_saved_page_takes_the_side_and_the_names_on_screen(page, server, tmp_path):
    open_review(page, server, ROLLED_AWAY.replace("second Bo\n", ""), "easy", "human")
    verdict = page.locator("h1").text_content()
    figures = [cell.replace("\u2212", "-") for cell in page.locator(".ledger td").all_inner_texts()]
    shapes = page.locator(".graph :is(polygon, polyline, circle, text)")
    expect(page.locator(".graph circle.blunder")).to_have_count(2)
    graph = shapes.evaluate_all("all => all.map((shape) => shape.outerHTML)")
    with page.expect_download() as saving:
        button(page, "Save to share").click()
    saving.value.save_as(tmp_path / "review.html")
    page.goto((tmp_path / "review.html").as_uri())
    expect(page.locator("h1")).to_have_text(verdict)
    expect(page.locator("caption")).to_have_text("Your winning chance")
    expect(page.locator(".ledger td")).to_contain_text([each.strip() for each in figures])
    assert shapes.evaluate_all("all => all.map((shape) => shape.outerHTML)") == graph
    assert not re.search(r"Player 2|light-dark\(#|color-mix", page.content())
    paper = "getComputedStyle(document.body).backgroundColor"
    light = page.evaluate(paper)
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(paper) != light


def test_a_spectator_is_told_to_wait(page, server):
    *_, made = server.create(None, record=dice("roll 1 2"))
    excuse(page, "403")
    page.goto(f"/review/{made['id']}")
    expect(page.get_by_role("alert")).to_contain_text("once the game is over")


def test_the_saved_page_reads_without_script_or_server(new_page, page, server, tmp_path):
    name = "<b>Ann</b>" + "n" * 90
    open_review(page, server, TIMID.replace("Ann", name))
    button(page, "21 Bo").click()
    expect(page.locator(".comment .hint")).to_contain_text(name)
    check_fits(page, tall=True)
    verdict = page.locator("h1").text_content()
    with page.expect_download() as saving:
        button(page, "Save to share").click()
    saving.value.save_as(tmp_path / "review.html")
    page.goto((tmp_path / "review.html").as_uri())
    check_axe(page)
    check_fits(page, tall=True)

    reader = new_page(java_script_enabled=False, offline=True)
    reader.goto(page.url)
    expect(reader.locator("h1")).to_have_text(verdict)
    expect(reader.locator("caption")).to_contain_text(name)
    answer = reader.locator("article details p").first
    expect(answer).to_be_hidden()
    reader.get_by_text("What would you do?").first.click()
    expect(answer).to_have_text(re.compile("3 is little to risk for about 7 more"))
