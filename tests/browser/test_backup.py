"""Saving all games to one file, and restoring them."""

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
)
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
