"""Every phase of both games: its words, its fit on a phone, axe, and a reload."""

# ruff: noqa: RUF001  (the page uses real apostrophes)

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    LAPTOP,
    button,
    check_axe,
    check_fits,
    keep_results_on_show,
    open_record,
)
from tests.browser.positions import CARDS, DICE, ENDINGS, cards, dice

BOT = {"second": "easy"}
TABLE = {"table": True}

# Each is a record, who plays it, and what the board has to say, worked out by hand.
PHASES = {
    "dice": [
        (DICE["opening"], BOT, "You start. It’s a race to 100."),
        (DICE["choosing"], BOT, "Stop bank 22"),
        (DICE["busted"], BOT, "rolls 4 and 4: a double! 18 wiped out."),
        (DICE["last turn"], {}, "Last turn: beat 104"),
        (DICE["playoff"], {}, "Playoff round"),
        (DICE["over"], BOT, "104 to 87."),
    ],
    "cards": [
        (CARDS["opening"], BOT, "Play a card first."),
        (CARDS["play"], BOT, "Win 20 or more. Miss, and they gain 10."),
        (CARDS["near bust"], BOT, "20! You gain 10. If they roll 20, they take all 56."),
        (CARDS["rider"], BOT, "They need 11 to win 22"),
        (CARDS["roll"], BOT, "Roll 12 or more Hit doubled +24 You Miss +10 Easy bot"),
        (CARDS["steal"], BOT, "on a roll of 20, you steal 48 points!"),
        (CARDS["over"], BOT, "104 to 38."),
    ],
    "results": [
        (CARDS["play"], {}, "Pass the device to Ann"),
        (ENDINGS["hit"], {}, "Ann rolls 17, needing 11. Ann gains 22 points."),
        (ENDINGS["miss"], {}, "Ann rolls 4, needing 12. Bo gains 10 points."),
        (ENDINGS["out of reach"], {}, "No roll can reach 23."),
        (ENDINGS["bust"], {}, "which makes 22. Ann gains 5 points."),
        (ENDINGS["no steal"], {}, "Bo rolls 3. Ann gains 10 points."),
        (ENDINGS["stolen"], {}, "Ann rolls 20. Ann steals 48 points."),
    ],
    "table": [
        (DICE["choosing"], TABLE, "Tap each die"),
        (dice("roll 3 14 20", "rules dice=3 sides=20"), TABLE, "37 on the scrap"),
        (cards(), TABLE, "Shuffle and deal"),
        (CARDS["play"], TABLE, "Tap the card that was played"),
        (CARDS["rider"], TABLE, "Tap the rider"),
        (CARDS["roll"], TABLE, "Tap what the d20 shows"),
        (ENDINGS["hit"], TABLE, "Ann gains 22 points."),
    ],
}


@pytest.mark.parametrize("group", PHASES)
def test_each_phase_survives_a_reload_fits_a_phone_and_passes_axe(new_page, server, group):
    page = new_page(settings={"tips": "always"})
    keep_results_on_show(page)
    board = page.locator(".board")
    shown = {}
    for record, players, words in PHASES[group]:
        open_record(page, server, record, **players)
        expect(board).to_contain_text(words)
        expect(board.locator('.dock button:not([aria-disabled="true"])').first).to_be_visible()
        check_fits(page)
        check_axe(page)
        shown[page.url] = board.aria_snapshot()

    # The fresh loads come last, so that axe is put into the page only once.
    for address, before in shown.items():
        page.goto(address)
        expect(board).to_match_aria_snapshot(before)


def test_the_boards_in_the_dark_on_a_laptop(new_page, server):
    page = new_page(viewport=LAPTOP, color_scheme="dark", settings={"tips": "always"})
    for record, players in [
        (DICE["last turn"], {}),
        (DICE["busted"], TABLE),
        (CARDS["rider"], BOT),
        (CARDS["roll"], TABLE),
        (CARDS["over"], BOT),
    ]:
        open_record(page, server, record, **players)
        check_fits(page)
        check_axe(page)


def test_ordinary_names_are_whole_on_the_smallest_phone(new_page, server):
    page = new_page(viewport={"width": 320, "height": 568})
    page.goto("/games")
    expect(page.get_by_role("link", name="My games")).to_be_visible()
    check_fits(page, tall=True)
    for record in [DICE["over"], CARDS["play"], CARDS["over"]]:
        open_record(page, server, record, names=["Christopher", "Medium bot"])
        cut = page.locator(".plate-name").evaluate_all(
            "names => names.map((name) => name.scrollWidth > name.clientWidth)"
        )
        assert cut == [False, False]


def test_the_longest_names_and_the_fullest_table_still_fit(new_page, server):
    page = new_page(settings={"tips": "always"})
    names = ["Maximiliana Wolfeschlegelsteinhausen " * 2, "W" * 100]
    full_table = cards("deal 1 1 2 / 1 1 2 / 2; " + "play 1; " * 4 + "play 2; play 2; go")
    for record in [DICE["last turn"], DICE["over"], full_table, *CARDS.values()]:
        for table in (False, True):
            open_record(page, server, record, names=names, table=table)
            if page.locator(".cover").count():
                check_fits(page)
                button(page, "Hold to see my cards").press("Enter")
                expect(page.locator(".hand")).to_be_visible()
            check_fits(page)


def test_the_track_shows_the_total_and_the_rolls_that_hit(page, server):
    open_record(page, server, CARDS["roll"], **BOT)
    expect(page.locator(".track-total")).to_have_text("9")
    expect(page.locator(".track-cell.hits")).to_have_text([str(face) for face in range(12, 21)])


def test_the_sheets_have_a_line_for_each_turn(page, server):
    open_record(page, server, DICE["choosing"], **BOT)
    scrap = ["7+11=18", "8+5crossed out", "10crossed out", "9+4+8=21", "11+6+9=26", "5+9=14"]
    expect(page.locator(".scrap-line")).to_have_text([*scrap, "9+5+8"])
    scores = ["+18makes18", "0makes0", "0makes18", "+21makes21", "+26makes44", "+14makes35"]
    expect(page.locator(".score-sheet td")).to_have_text(scores)


def test_stakes_never_promise_points_that_no_roll_can_win(page, server):
    # On 14, the unseen 10 as a rider would need 24.
    open_record(page, server, cards("deal 1 4 5 / 2 3 5 / 5; play 4; play 5; go"), table=True)
    expect(page.locator(".slip b")).to_have_text(["14 +", "+30 to 38", "+10"])
    open_record(page, server, cards("deal 1 4 5 / 2 3 5 / 10; play 4; play 5"), **BOT)
    expect(button(page, "Go for it")).to_contain_text("Win 40.")
    # On 19 with every ace in sight, the lowest rider needs 21.
    no_aces = cards("deal 1 1 1 / 1 2 5 / 10; play 1; play 1; play 1; play 5; play 1")
    open_record(page, server, no_aces, first="easy")
    expect(button(page, "Go for it")).to_contain_text("No roll can hit.")
