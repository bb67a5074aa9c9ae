"""Saving all games to one file, and restoring them."""

import itertools
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    button,
    check_axe,
    check_fits,
    excuse,
    expect_scores,
    expect_toast,
    open_device,
    open_record,
    room_id,
)
from tests.browser.network import tap_in
from tests.browser.positions import DICE, cards

SAMPLE = (Path(__file__).parent / "samples" / "all_games_1.json").read_text("utf-8")


def save_all(page):
    page.goto("/games")
    with page.expect_download() as saving:
        button(page, "Save all to a file").click()
    return saving.value.path().read_bytes()


def restore(page, content):
    with page.expect_file_chooser() as choosing:
        button(page, "Restore from a file").click()
    choosing.value.set_files({"name": "all.json", "mimeType": "text/plain", "buffer": content})


def listed(page):
    return sorted(page.locator(".game-rows li").all_inner_texts())


@pytest.mark.both_editions
def test_games_saved_on_a_server_come_back_once_with_their_seats(browser, server, page):
    first = open_device(browser, server.url)
    with first.context:
        open_record(first, server, DICE["over"], "easy", "human")
        open_record(first, server, DICE["choosing"], table=True)
        open_record(first, server, cards("deal 1 2 5 / 3 3 10 / 4"), "human", "hard")
        saved, before = save_all(first), listed(first)
    assert b"3 3 10" not in saved and len(before) == 3

    page.goto("/games")
    restore(page, saved)
    expect_toast(page, "Restored 3 games.")
    assert listed(page) == before
    check_axe(page)
    check_fits(page, tall=True)
    restore(page, saved)
    expect_toast(page, "here already")
    restore(page, save_all(page))
    expect_toast(page, "here already")
    page.locator(".game-rows li", has_text="Hard bot").get_by_role("link").click()
    expect(button(page, "Play a 5")).to_be_enabled()


def test_a_file_of_version_1_from_the_static_site_opens_even_after_notepad(page):
    page.goto("/games")
    restore(page, SAMPLE.replace("\n", "\r\n").encode("utf-16"))
    expect_toast(page, "Restored 2 games.")
    page.get_by_role("link", name="Resume").click()
    expect_scores(page, [10, 20])


def test_a_bad_file_is_refused_and_a_damaged_game_spares_the_rest(page):
    excuse(page, "422")
    page.goto("/games")
    sample = json.loads(SAMPLE)
    whole, other = sample["games"]
    for content, reason in [
        (SAMPLE[:-40], "not a whole file"),
        (json.dumps(sample | {"version": 2}), "newer version"),
        (json.dumps(sample | {"games": [whole, {"id": 3}]}), "not a whole file"),
        (json.dumps(sample | {"games": [whole, other | {"record": "?"}]}), "has 1 damaged game"),
    ]:
        restore(page, content.encode())
        expect(page.locator(".problem")).to_contain_text(reason)
    expect(page.locator(".game-rows li")).to_have_count(1)


def file_of(*records):
    """A file of all games from some other host, with the newest first."""
    games = [
        {
            "id": f"elsewhere{at}",
            "tokens": ["token", None],
            "played_on": False,
            "stamp": json.dumps(["dice", at, 1_700_000_000, ["Ann", f"Guest {at}"], [0, 0]]),
            "record": record,
        }
        for at, record in enumerate(records)
    ]
    return json.dumps({"format": "pushluck games", "version": 1, "games": games}).encode()


def at_table(lines, day=1):
    notes = f"# mode: table\n# players: human human\n# started: 2025-01-{day:02} 10:00:00 UTC\n"
    return f"game dice\n{notes}" + lines.replace("; ", "\n")


def import_record(page, record):
    page.goto("/games")
    file = {"name": "game.txt", "mimeType": "text/plain", "buffer": record}
    page.locator(".games-head input[type=file]").set_input_files(file)


@pytest.mark.both_editions
def test_a_game_that_was_played_on_at_either_end_is_not_restored_twice(page):
    page.goto("/games")
    restore(page, file_of(at_table("roll 3 4")))
    expect_toast(page, "Restored 1 game.")
    page.get_by_role("link", name="Resume").click()
    expect(button(page, "Stop")).to_be_enabled()
    tap_in(page, "stop")
    expect_scores(page, [7, 0])

    page.goto("/games")
    restore(page, file_of(at_table("roll 3 4")))
    expect_toast(page, "here already")
    restore(page, file_of(at_table("roll 3 4; stop; roll 1 2; stop")))
    expect_toast(page, "Restored 1 game.")
    expect(page.locator(".game-row-scores")).to_have_text(["Player 1 7Player 2 3"])
    # Another game that began in the same second is not this one.
    restore(page, file_of(at_table("roll 5 6")))
    expect(page.locator(".game-row")).to_have_count(2)


def test_a_typed_record_that_is_imported_again_opens_the_same_game(page):
    rooms = []
    for scores in ([0, 0], [7, 0]):
        import_record(page, "game dice\nfirst Zoë\nroll 3 4".encode("cp1252"))
        expect(page.get_by_role("dialog")).to_contain_text("Read as Windows-1252")
        button(page, "At a real table").click()
        expect_scores(page, scores)
        rooms.append(room_id(page))
        if scores == [0, 0]:
            tap_in(page, "stop")
            expect_scores(page, [7, 0])
    assert rooms[0] == rooms[1]


def test_a_restore_waits_out_the_servers_limit_on_new_games(page):
    excuse(page, "429")
    page.clock.install()
    page.goto("/games")
    asked = itertools.count()
    refuse = {"status": 429, "json": {"error": "Too many games have been started from here."}}
    page.route(
        "**/api/rooms",
        lambda route: route.fulfill(**refuse) if next(asked) == 1 else route.continue_(),
    )
    restore(page, file_of(*(at_table("roll 3 4", day) for day in (3, 2, 1))))
    expect(page.locator(".backup")).to_contain_text("1 of 3 games. The server takes more")
    page.clock.run_for(5000)
    expect_toast(page, "Restored 3 games.")


@pytest.mark.parametrize("edition", ["static"])
def test_rules_that_the_site_cannot_solve_spoil_nothing_else(page):
    odd = "game cards\nrules target=20\n# mode: bot\n# players: human {}\nscores 15 0\n"
    won = "deal 1 2 5 / 3 3 10 / 4\nplay 2\nplay 3\ngo\nrider 3\nroll 17\n"
    usual = f"game cards\n# mode: bot\n# players: human easy\nscores 80 0\n{won}"
    page.goto("/games")
    restore(page, file_of(odd.format("perfect"), odd.format("hard\nsecond Hard bot") + won, usual))
    problem = page.locator(".problem")
    expect(problem).to_contain_text("Restored 2 games. 1 game could not be restored here.")
    expect(problem).to_contain_text("Ann and Guest 0, ")
    expect(problem).to_contain_text("too long to solve")
    check_fits(page, tall=True)
    expect(page.get_by_role("link", name="Review")).to_have_count(1)

    page.locator(".game-row", has_text="Hard bot").get_by_role("link").click()
    expect(button(page, "Rematch")).to_be_visible()
    offers = page.locator(".game-over .actions > *").all_inner_texts()
    assert (offers, button(page, "Coach").count()) == (["Rematch", "New game"], 0)

    page.goto("/progress/cards")
    expect(page.locator("main").get_by_text("gave up")).to_have_count(1)
    expect(page.locator("main")).to_contain_text("Left out: 1 game")
    expect(page.locator(".problem")).to_have_count(0)
