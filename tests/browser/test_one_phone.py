"""Cards for children: looking and choosing in one gesture, and words only when they matter."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    button,
    check_axe,
    check_fits,
    choose,
    expect_toast,
    open_record,
    room_id,
    show_hand,
    stop_the_clock,
)
from tests.browser.positions import CARDS, DICE, ENDINGS, FULLEST_HANDS, LOW_DEAL, cards

READING_MS = 400
HIDE_TAB = "document.dispatchEvent(new Event('visibilitychange'))"


def middle(control):
    box = control.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


class Mouse:
    def __init__(self, page):
        self.page = page

    def press(self, at=None):
        """On the face-down hand, once it is no longer guarded."""
        expect(self.page.locator(".cover")).to_be_enabled()
        expect(self.page.locator(".just-tapped")).to_have_count(0)
        self.down(at or middle(self.page.locator(".cover")))

    def look(self, at=None):
        self.press(at)
        expect(self.page.locator(".hand")).to_be_visible()
        self.page.wait_for_timeout(READING_MS)

    def choose(self, name):
        self.look()
        self.slide(middle(button(self.page, name).first))
        self.lift()

    def down(self, to):
        self.slide(to)
        self.page.mouse.down()

    def slide(self, to):
        self.page.mouse.move(**to)

    def lift(self):
        self.page.mouse.up()


class Finger(Mouse):
    """Chromium's own touch input, from which it makes pointer events and clicks."""

    def __init__(self, page):
        super().__init__(page)
        self._device = page.context.new_cdp_session(page)

    def send(self, kind, *points, **more):
        touch = {"type": f"touch{kind}", "touchPoints": points, **more}
        self._device.send("Input.dispatchTouchEvent", touch)

    def down(self, to):
        self.send("Start", to)

    def slide(self, to):
        self.send("Move", to)

    def lift(self):
        self.send("End")

    def tap(self, control):
        """Its times are given, so that a busy machine cannot make a long press of it."""
        expect(self.page.locator(".just-tapped")).to_have_count(0)
        now = time.time()
        self.send("Start", middle(control), timestamp=now)
        self.send("End", timestamp=now + 0.05)


@pytest.fixture
def page(new_page):
    return new_page(has_touch=True)


def expect_covered(page, name, laid):
    """Only the cards that are `laid` on the table are anywhere in the page."""
    expect(page.locator(".pass-on")).to_have_text(f"Pass the device to {name}")
    expect(page.locator(".card:not(.back)")).to_have_count(laid)
    expect(page.locator(".caption")).to_have_count(0)


@pytest.mark.both_editions
@pytest.mark.parametrize("pointer", [Finger, Mouse])
def test_each_move_is_one_hold_and_slide(page, server, pointer):
    open_record(page, server, CARDS["opening"])
    hand = pointer(page)
    expect_covered(page, "Ann", laid=1)
    hand.look()
    hand.slide(middle(button(page, "Play a 5")))
    expect(page.locator("[data-aimed]")).to_have_accessible_name("Play a 5")
    check_fits(page)
    check_axe(page)
    hand.slide(middle(button(page, "Play a 2")))
    hand.lift()
    expect_covered(page, "Bo", laid=2)
    check_axe(page)
    hand.choose("Go for it")
    expect_covered(page, "Ann", laid=2)
    hand.choose("Blind rider")
    expect(page.get_by_role("log")).to_contain_text("Bo goes for it on 6!")
    expect(button(page, "Roll the d20")).to_be_enabled()


@pytest.mark.parametrize("pointer", [Finger, Mouse])
def test_letting_go_anywhere_else_hides_the_hand_and_plays_nothing(page, server, pointer):
    open_record(page, server, CARDS["opening"])
    hand = pointer(page)
    # The starter may not go for it.
    for place in [".cover", ".laid", '[data-key="go"]', '[aria-label="Game menu"]']:
        hand.look()
        hand.slide(middle(button(page, "Play a 2")))
        hand.slide(middle(page.locator(place)))
        hand.lift()
        expect_covered(page, "Ann", laid=1)
    expect(page.get_by_role("dialog")).to_have_count(0)

    # A press at the very edge wobbles onto the card above.
    show_hand(page)
    card, cover = button(page, "Play a 2").bounding_box(), page.locator(".cover").bounding_box()
    page.keyboard.press("n")
    x = card["x"] + card["width"] / 2
    hand.look({"x": x, "y": cover["y"] + 1})
    hand.slide({"x": x, "y": card["y"] + card["height"] - 10})
    hand.lift()
    expect_covered(page, "Ann", laid=1)


@pytest.mark.both_editions
def test_a_tap_turns_the_cards_over_for_those_who_cannot_slide(page, server):
    open_record(page, server, CARDS["opening"])
    finger = Finger(page)
    finger.tap(button(page, "Hold to see my cards"))
    expect(page.locator(".hand .card")).to_have_count(3)
    finger.tap(button(page, "Hide my cards"))
    expect_covered(page, "Ann", laid=1)
    finger.tap(button(page, "Hold to see my cards"))
    finger.tap(button(page, "Play a 5"))
    expect_covered(page, "Bo", laid=2)


def test_a_swipe_too_quick_to_read_the_cards_plays_nothing(page, server):
    open_record(page, server, CARDS["opening"])
    finger = Finger(page)
    finger.press()
    pressed_at = time.time()
    finger.slide(middle(button(page, "Play a 2")))
    finger.send("End", timestamp=pressed_at + 0.1)
    expect_covered(page, "Ann", laid=1)


def test_an_interruption_hides_the_hand_and_plays_nothing(page, server):
    open_record(page, server, CARDS["opening"])
    finger = Finger(page)
    for event in [None, "dispatchEvent(new Event('blur'))", HIDE_TAB]:
        finger.look()
        finger.slide(middle(button(page, "Play a 2")))
        if event:
            page.evaluate(event)
            expect_covered(page, "Ann", laid=1)
        finger.send("End" if event else "Cancel")
        expect_covered(page, "Ann", laid=1)


def test_on_a_slow_network_no_card_is_played_unseen_or_left_on_show(page, server):
    open_record(page, server, CARDS["opening"])
    show_hand(page)
    two = middle(button(page, "Play a 2"))
    page.keyboard.press("n")
    stalled, finger = [], Finger(page)
    page.route("**/api/rooms/**", lambda route: stalled.append(route))

    # The cards arrive under a finger that has already slid there.
    finger.press()
    finger.slide(two)
    page.wait_for_timeout(READING_MS)
    stalled.pop().continue_()
    expect(page.locator(".hand")).to_be_visible()
    page.wait_for_timeout(READING_MS)
    finger.slide({**two, "x": two["x"] + 2})
    finger.lift()
    expect_covered(page, "Ann", laid=1)

    page.keyboard.press("n")
    page.wait_for_timeout(READING_MS)
    stalled.pop().continue_()
    button(page, "Play a 2").press("Enter")
    expect(page.locator(".hand")).to_have_count(0)
    expect(page.locator(".cover")).to_be_disabled()
    page.wait_for_timeout(READING_MS)
    stalled.pop().continue_()
    expect_covered(page, "Bo", laid=2)


def test_a_move_in_another_tab_ends_a_hold(page, server):
    open_record(page, server, CARDS["opening"])
    other = page.context.new_page()
    other.goto(page.url)
    finger = Finger(page)
    finger.look()
    finger.slide(middle(button(page, "Play a 2")))
    show_hand(other)
    button(other, "Play a 5").press("Enter")
    expect_covered(page, "Bo", laid=2)
    finger.lift()
    finger.choose("Play a 3")
    expect(page.locator(".track-total")).to_have_text("12")


@pytest.mark.both_editions
def test_moves_that_leave_no_choice_play_themselves(page, server):
    all_played = "deal 1 1 2 / 1 1 2 / 2; " + "play 1; " * 4 + "play 2; play 2"
    open_record(page, server, cards(all_played))
    button(page, "Roll the d20").press("Enter")
    expect(button(page, "Last round")).to_be_visible()
    expect_covered(page, "Bo", laid=1)

    # Playing this before Ann has looked would tell Bo that her cards are all alike.
    open_record(page, server, cards("deal 3 3 3 / 1 2 5 / 4"))
    page.wait_for_timeout(4500)
    expect_covered(page, "Ann", laid=1)
    button(page, "Hold to see my cards").press("Enter")
    expect_covered(page, "Bo", laid=2)


def test_a_late_tap_on_next_round_shows_no_hand(new_page, server):
    page = new_page(has_touch=True, settings={"pace": "steady"})
    stop_the_clock(page)
    open_record(page, server, ENDINGS["hit"])
    place = middle(button(page, "Next round"))
    page.clock.run_for(3000)
    expect_covered(page, "Bo", laid=1)
    page.touchscreen.tap(**place)
    page.wait_for_timeout(READING_MS)
    expect_covered(page, "Bo", laid=1)
    page.clock.run_for(1000)
    page.touchscreen.tap(**place)
    expect(page.locator(".hand")).to_be_visible()


@pytest.mark.both_editions
def test_a_label_shows_when_it_matters_and_no_choice_looks_advised(page, server):
    doubles = "\N{MULTIPLICATION SIGN}2"
    labels = [f"{doubles} from 9", f"They can win {doubles}", "Bust prize", "Rider decides", "Hits"]
    for phase, shown in {
        "opening": labels[:2],
        "play": [],
        "near bust": ["Bust prize"],
        "rider": ["Rider decides"],
        "roll": ["Hits"],
    }.items():
        open_record(page, server, CARDS[phase], second="easy")
        words = page.locator(".board").text_content()
        assert [label for label in labels if label in words] == shown
        assert page.locator(".slip").count() == (phase == "roll")
        assert page.locator(".dock .primary").count() == (phase == "roll")
    for record, players in [(CARDS["play"], {"table": True}), (DICE["choosing"], {})]:
        open_record(page, server, record, **players)
        expect(page.locator(".dock .primary")).to_have_count(0)


@pytest.mark.both_editions
def test_the_card_that_lands_exactly_says_what_a_steal_would_take(page, server):
    for rules, words in {
        "steal=score": "20! You gain 10. If they roll 20, they take all 95.",
        "steal=bonus": "20! You gain 10. If they roll 20, they take only the 10.",
        "steal=off": "20! You gain 10.",
    }.items():
        record = FULLEST_HANDS["play"].replace("scores", f"rules {rules}\nscores")
        open_record(page, server, record, first="easy")
        expect(button(page, "Play a 5")).to_have_accessible_description(words)
    record = cards("deal 3 4 5 / 2 4 5 / 5; play 5", "rules bust_at=12 exact_points=7\nscores 0 30")
    open_record(page, server, record, first="easy")
    expect(button(page, "Play a 2")).to_contain_text("If they roll 20, they take all 37.")


@pytest.mark.both_editions
def test_a_screen_reader_hears_of_a_miss_only_with_a_bet(page, server):
    for players in [{"second": "easy"}, {"table": True}]:
        open_record(page, server, CARDS["play"], **players)
        go = button(page, "Go for it")
        expect(go).to_have_accessible_name("Go for it")
        expect(go).to_have_accessible_description("Win 20 or more. Miss, and they gain 10.")
        heard = page.get_by_role("log").text_content() + page.locator(".report").text_content()
        assert "which makes 9" in heard and "miss" not in heard
    open_record(page, server, cards(f"{LOW_DEAL}; play 2; play 3; go; rider 3"), second="easy")
    expect(button(page, "Roll")).to_have_accessible_name("Roll the d20")
    expect(page.get_by_role("log")).to_contain_text("On a miss Easy bot gains 10.")


@pytest.mark.both_editions
def test_a_newcomer_is_offered_a_game_to_50(page, server):
    page.goto("/new/cards")
    choose(page, "Two of us")
    check_fits(page, tall=True)
    check_axe(page)
    button(page, "First game? Play to 50").click()
    room_id(page)
    expect_toast(page, "wins the toss")
    expect(page.locator(".plate-points").first).to_contain_text("of 50")

    open_record(page, server, CARDS["over"])
    expect(page.locator(".game-over")).to_be_visible()
    page.goto("/new/cards")
    expect(page.locator(".setup-foot button")).to_have_text(["Start the game"])
