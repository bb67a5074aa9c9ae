"""What a real device adds: sound, vibration, a screen that sleeps, and colours of its own."""

import io

import pytest
from PIL import Image, ImageStat
from playwright.sync_api import expect

from tests.browser.driver import button, from_menu, in_module, open_record, press
from tests.browser.positions import CARDS, DICE

SPIES = """
  window.felt = { tones: 0, buzzes: 0, locks: 0 };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) { felt.tones++; start.call(this, at); };
  navigator.vibrate = () => felt.buzzes++;
  navigator.wakeLock.request = async () => (felt.locks++, { release: () => felt.locks-- });
"""


def expect_felt(page, holds):
    page.wait_for_function(f"() => {holds}")


def test_sound_and_vibration_are_on_until_the_boards_switch_turns_them_off(page, server):
    page.add_init_script(SPIES)
    page.goto("/")
    page.evaluate("""localStorage["pushluck.settings"] = '{"pace": "instant"}'""")
    open_record(page, server, DICE["opening"])
    press(page, button(page, "Roll"))
    expect_felt(page, "felt.tones > 0 && felt.buzzes > 0")
    button(page, "Sound").click()
    page.reload()
    expect(button(page, "Sound")).to_have_attribute("aria-pressed", "false")
    press(page, button(page, "Roll"))
    assert page.evaluate("felt.tones + felt.buzzes") == 0


def test_every_sound_can_be_heard_and_none_clips(page):
    page.goto("/")
    peaks = in_module(
        page,
        "lib/sounds.js",
        """async ({ SOUNDS, instrumentsOn }) => {
          const peaks = {};
          for (const [name, sound] of Object.entries(SOUNDS)) {
            const audio = new OfflineAudioContext(1, 3 * 22050, 22050);
            sound(instrumentsOn(audio), 1);
            const wave = (await audio.startRendering()).getChannelData(0);
            peaks[name] = wave.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
          }
          return peaks;
        }""",
    )
    assert {name: peak for name, peak in peaks.items() if not 0.04 < peak < 0.9} == {}


@pytest.mark.both_editions
def test_the_screen_stays_on_in_a_game_and_in_the_lesson_and_nowhere_else(page, server):
    page.add_init_script(SPIES)
    open_record(page, server, DICE["choosing"], second="easy")
    expect_felt(page, "felt.locks === 1")
    for is_hidden, locks in [(True, 0), (False, 1)]:
        page.evaluate(
            """(value) => {
              Object.defineProperty(document, "hidden", { value, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            is_hidden,
        )
        expect_felt(page, f"felt.locks === {locks}")
    from_menu(page, "Resign")
    page.get_by_role("dialog").get_by_role("button", name="Resign").press("Enter")
    expect_felt(page, "felt.locks === 0")
    page.get_by_role("link", name="pushluck home").press("Enter")
    page.get_by_role("link", name="Learn the odds").press("Enter")
    expect_felt(page, "felt.locks === 1")
    page.go_back()
    expect_felt(page, "felt.locks === 0")


def test_a_lock_that_is_refused_before_the_first_tap_is_asked_for_again(page, server):
    page.add_init_script(
        SPIES
        + """;{
          const { wakeLock } = navigator, request = wakeLock.request;
          wakeLock.request = () => Promise.reject(new DOMException("", "NotAllowedError"));
          addEventListener("pointerdown", () => { wakeLock.request = request; });
        }"""
    )
    open_record(page, server, DICE["choosing"], second="easy")
    assert page.evaluate("felt.locks") == 0
    page.get_by_role("heading", name="Your turn").click()
    expect_felt(page, "felt.locks === 1")


def greys(part):
    return ImageStat.Stat(Image.open(io.BytesIO(part.screenshot())).convert("L"))


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_forced_dark_mode_leaves_black_suits_on_white(new_page, server, theme):
    page = new_page(settings={"theme": theme})
    device = page.context.new_cdp_session(page)
    device.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    open_record(page, server, CARDS["play"], second="easy")
    spade = greys(page.locator(".hand .card.black").first)
    assert spade.median[0] > 230 and spade.extrema[0][0] < 50
    open_record(page, server, CARDS["roll"], second="easy")
    doubled = greys(page.locator(".twice"))
    assert doubled.extrema[0][1] - doubled.median[0] > 100


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_high_contrast_keeps_the_lanes_the_turn_and_the_hits(new_page, server, scheme):
    page = new_page(forced_colors="active", color_scheme=scheme)
    canvas = 255 if scheme == "light" else 0
    for record in [DICE["choosing"], CARDS["roll"]]:
        open_record(page, server, record, second="easy")
        assert abs(greys(page.locator(".banked").first).median[0] - canvas) > 150
        mark = "who => getComputedStyle(who, '::before').backgroundColor"
        ink = page.evaluate("getComputedStyle(document.body).color")
        assert page.locator(".moving .plate-who").evaluate(mark) == ink
    hit, miss = (greys(page.locator(".track-cell").nth(face - 1)) for face in (12, 11))
    assert abs(hit.median[0] - miss.median[0]) > 100
