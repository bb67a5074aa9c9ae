"""Looking at a screen as people with other eyes, phones and languages do."""

import io
import json
import os
import re
from pathlib import Path

from PIL import Image

from tests.browser.driver import LAPTOP, PHONE
from tests.languages import LONG, RIGHT_TO_LEFT, catalogue_of, english_in

_INSPECT = Path(__file__).with_suffix(".js").read_text("utf-8")
# The size of the screen, the browser's size of text, and whether it darkens every page.
CONDITIONS = {
    "large text": (PHONE, 32, False),
    "forced dark": (PHONE, 16, True),
    "on its side": ({"width": 667, "height": 320}, 16, False),
    "narrow": ({"width": 320, "height": 568}, 16, False),
    "laptop": (LAPTOP, 16, False),
}
NEVER_TRANSLATED = re.compile(
    r"http\S+|pushluck|Push Your Luck|Don.t Tell Me The Odds|David Shaw|Collin Krueger|\w+=\w+"
)
_LEAST_CONTRAST = 3


class Reader:
    """Someone who reads one language. `faults` lists what was wrong with each screen."""

    def __init__(self, new_page, language):
        self.language, self.faults, self._new_page = language, [], new_page
        self._sentences = (
            {} if language == "en" else json.loads(catalogue_of(language))["sentences"]
        )
        self.page = self.new_page()

    def new_page(self):
        page = self._new_page(settings={"pace": "instant", "language": self.language})
        if self.language in (LONG, RIGHT_TO_LEFT):
            page.context.route(
                "**/locale/*.json", lambda route: route.fulfill(body=catalogue_of(self.language))
            )
        page.device = page.context.new_cdp_session(page)
        return page

    def say(self, sentence):
        return self._sentences.get(sentence, [sentence])[0]

    def press(self, sentence, page=None, role="button"):
        (page or self.page).get_by_role(role, name=self.say(sentence)).first.press("Enter")

    def look(self, screen, ready, page=None):
        """Once `ready` is there. In English it is seen under every condition."""
        page = page or self.page
        page.locator(ready).first.wait_for()
        page.wait_for_function("() => !document.querySelector('.just-tapped, .working')")
        page.evaluate(f"() => {{ {_INSPECT} }}")
        for condition in CONDITIONS if self.language == "en" else ["narrow", "laptop"]:
            found = _inspected(page, *CONDITIONS[condition])
            faults = found["faults"]
            if self.language != "en":
                faults += [
                    f"English: {word}"
                    for word in english_in(NEVER_TRANSLATED.sub("", found["said"]), self.language)
                ]
            if condition == "forced dark":
                faults += _too_faint(page, found["inSight"])
            elif condition != "large text" and self.language not in (LONG, RIGHT_TO_LEFT):
                faults += found["belowTheEdge"]
            self.faults += [
                f"{screen}, {condition}: {fault[:90]}" for fault in dict.fromkeys(faults)
            ]
            if folder := os.environ.get("PUSHLUCK_PICTURES"):
                page.screenshot(path=f"{folder}/{screen}, {condition}, {self.language}.png")
        _inspected(page, PHONE, 16, False)


def _inspected(page, size, text, is_darkened):
    page.set_viewport_size(size)
    page.device.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
    page.device.send("Emulation.setAutoDarkModeOverride", {"enabled": is_darkened})
    # The page looks for that only as it loads, or when a setting changes.
    page.evaluate("dispatchEvent(new Event('settingschange'))")
    # A chart is drawn again in the frame after its size has changed.
    frames = "await new Promise(requestAnimationFrame);" * 2
    return page.evaluate(f"async () => {{ {frames} return inspect(); }}")


def _too_faint(page, lines):
    """By the pixels, since a browser darkens a page only as it paints."""
    picture = Image.open(io.BytesIO(page.screenshot())).convert("L")
    middles = """(all) => all.map((each) => each.getBoundingClientRect())
      .map(({ x, y, width: w, height: h }) => [x + w / 5, y + h / 5, x + 0.8 * w, y + 0.8 * h])"""
    pieces = page.locator(
        "body:not(:has(dialog)) :is(.die:has(circle), .scrap-total .pencil, "
        ".card:has(svg):not([aria-disabled=true] *))"
    )
    drawn = [
        ("a die, a card or the scrap", *box)
        for box in pieces.evaluate_all(middles)
        if box[0] < box[2] and box[3] < picture.height
    ]
    faint = []
    for words, *box in [*lines, *drawn]:
        dark, light = ((grey / 255) ** 2.2 + 0.05 for grey in picture.crop(box).getextrema())
        if light / dark < _LEAST_CONTRAST:
            faint.append(f"faint: {words}")
    return faint
