"""The guided games, and the tips that a newcomer meets without them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import button, check_axe, check_fits, expect_scores, open_record
from tests.browser.network import double_tap

NOTE = ".tutorial-note"


def follow(page, moves):
    """Press whatever is ringed, or else Next."""
    for _ in range(moves):
        control = page.locator(".wanted, .dock-panel .primary")
        expect(control).to_be_visible()
        check_fits(page)
        said = page.locator(NOTE).inner_text()
        control.press("Enter")
        expect(page.locator(NOTE)).not_to_have_text(said)


def expect_game_against_easy(page):
    expect(page).to_have_url(re.compile("/room/"))
    expect(page.get_by_role("button", name="Game menu")).to_be_visible()
    expect(page.locator(".plate-name")).to_have_text(["You", "Easy bot"])
    expect_scores(page, [0, 0])


@pytest.mark.both_editions
def test_the_card_rounds_lead_from_the_rules_to_a_game_against_easy(page):
    page.goto("/rules/cards")
    page.get_by_role("link", name="Learn by playing").press("Enter")
    expect(page.locator(NOTE)).to_contain_text("First to 100 wins")
    button(page, "Play a 4").press("Enter")
    expect(page.locator(NOTE)).to_contain_text("Start with your 3")
    check_axe(page)
    follow(page, 9)
    expect_scores(page, [49, 0])
    button(page, "Play Easy bot").press("Enter")
    expect_game_against_easy(page)
    expect(page.locator(".plate-points").first).to_contain_text("of 50")
    page.go_back()
    expect(page.locator(NOTE)).to_contain_text("You steal all 38")


def test_the_dice_turn_survives_wrong_taps_and_a_reload_and_is_replayed_or_skipped(page):
    page.goto("/tutorial/dice?step=99")
    button(page, "Stop").click(force=True)
    expect(page.locator(NOTE)).to_contain_text("Tap the one with the ring")
    double_tap(page, button(page, "Roll"), 60)
    expect(page.locator(NOTE)).to_contain_text("7 goes on your scrap")
    follow(page, 1)
    page.reload()
    button(page, "Roll again").press("Enter")
    expect(page.locator(NOTE)).to_contain_text("you lose all 18")
    follow(page, 2)
    expect(page.locator(NOTE)).to_contain_text("a double!")
    expect_scores(page, [18, 0])
    button(page, "Start again").last.press("Enter")
    expect_scores(page, [0, 0])
    button(page, "Skip").press("Enter")
    expect_game_against_easy(page)


def test_the_card_tips_give_the_goal_first_and_call_a_bust_a_prize(page, server):
    deal = "game cards\ndeal 2 3 5 / 1 4 5 / 10\nplay 2\n"
    open_record(page, server, deal, "easy", "human")
    expect(page.locator(".tip")).to_contain_text("First to 100 wins")
    expect(button(page, "Play a 4")).to_contain_text("Total 16")
    open_record(page, server, f"{deal}play 4\n", "human", "easy")
    expect(page.locator(".tip")).to_contain_text("A bust is a prize")
    expect(button(page, "Play a 5")).to_contain_text("Bust prize! You gain 5.")
    check_fits(page)
