"""Using the app as a player does, and checks that any screen should pass."""

import json
import os
import time
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect

PHONE = {"width": 360, "height": 640}
LAPTOP = {"width": 1280, "height": 800}
AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
PATIENCE_MS = int(os.environ.get("PUSHLUCK_PATIENCE_MS", 90_000))
_PLACE = '`${document.querySelector(".stage")?.dataset.seq} ${!document.querySelector(".pass-on")}`'

expect.set_options(timeout=PATIENCE_MS)


def skip_unless_in_ci(reason):
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(reason)
    pytest.skip(reason)


def open_device(browser, url, *, viewport=PHONE, settings=None, **options):
    """A page with storage of its own. What goes wrong in it is listed in `page.problems`."""
    settings = {"sound": "off", **(settings or {"pace": "instant"})}
    saved = {"name": "pushluck.settings", "value": json.dumps(settings)}
    context = browser.new_context(
        base_url=url,
        viewport=viewport,
        storage_state={"origins": [{"origin": url, "localStorage": [saved]}]},
        **{"reduced_motion": "reduce", **options},
    )
    context.set_default_timeout(PATIENCE_MS)
    page = context.new_page()
    page.problems = []

    def note(message):
        if message.type == "error":
            page.problems.append(f"{message.text} ({message.location['url']})")

    page.on("console", note)
    page.on("pageerror", lambda error: page.problems.append(str(error)))
    return page


def open_static_device(browser, host, service_workers="block", **options):
    """The same on the static site, where `goto` takes the served app's addresses too."""
    page = open_device(browser, host.origin, service_workers=service_workers, **options)
    goto = page.goto
    page.goto = lambda url: goto(f"{host.url}#{url}" if url.startswith("/") else url)
    page.is_static = True
    return page


def in_module(page, path, function, argument=None):
    """Call a JavaScript function with one of the page's own modules, and the argument."""
    return page.evaluate(
        f"""async (argument) => {{
          const top = document.querySelector('script[src$="/first-paint.js"]').src;
          return ({function})(await import(new URL("{path}", top)), argument);
        }}""",
        argument,
    )


def excuse(page, *fragments):
    """Chromium logs every refused request. A test that causes one says so here."""
    page.excused = [*getattr(page, "excused", []), *fragments]


def go_to(page, path):
    """As a link does, which is much quicker than loading the page again."""
    if page.url == "about:blank":
        page.goto(path)
        return
    show = """(router, path) => {
      router.navigate(path);
      document.getElementById("app").replaceChildren();
    }"""
    in_module(page, "lib/router.js", show, path.removeprefix("/"))


def open_record(page, server, record, first="human", second="human", seen=None, **more):
    """Play on from a record, with its last event on show. Returns the room's id."""
    if seen is None:
        headers = ("game", "first", "second", "scores", "rules")
        seen = sum(bool(line) and not line.startswith(headers) for line in record.splitlines())
    if page.url == "about:blank":
        page.goto("/")
    if hasattr(page, "is_static"):
        body = {"record": record, "first": first, "second": second, **more}
        create = "({ host }, body) => host.call('create', body)"
        made = in_module(page, "host.js", create, body)
    else:
        *_, made = server.create(None, first, second, record=record, **more)
    kept = {"id": made["id"], "tokens": made["tokens"], "invite": made["invite"], "seen": seen}
    in_module(page, "lib/seats.js", "(seats, kept) => seats.keepGame(kept)", kept)
    go_to(page, f"/room/{made['id']}")
    expect(page.locator(".stage > *")).to_be_visible()
    return made["id"]


def button(page, name):
    return page.get_by_role("button", name=name)


def choose(page, name):
    page.get_by_role("radio", name=name).check()


def from_menu(page, item):
    button(page, "Game menu").click()
    button(page, item).click()


def scores_shown(page):
    return [int(score) for score in page.locator(".plate-score").all_inner_texts()]


def expect_scores(page, scores):
    expect(page.locator(".plate-score")).to_have_text([str(score) for score in scores])


def show_hand(page):
    """At one screen, turn the mover's cards over and leave them so."""
    press(page, button(page, "Hold to see my cards"))


def expect_toast(page, words):
    """The latest notice, even if it has already faded."""
    expect(page.locator(".toast")).to_contain_text(words)


@cache
def _axe_source():
    if not AXE.exists():
        skip_unless_in_ci("axe-core is not installed: run `npm ci`")
    return AXE.read_text("utf-8")


def check_axe(page):
    """No violation of any of axe's rules, best practices included."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {_axe_source()} }}")
    violations = page.evaluate(
        """async () => {
          const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
          return violations.flatMap(({ id, nodes }) =>
            nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
        }"""
    )
    assert violations == []


def check_fits(page, *, tall=False):
    """Nothing sticks out sideways, the page does not scroll unless `tall`, and a finger can hit
    every control."""
    found = page.evaluate(
        """() => {
          const root = document.documentElement;
          const controls = [...document.querySelectorAll("button, .button, input, select, summary")]
            .filter((control) => control.checkVisibility());
          const awkward = controls.filter((control) => {
            const { left, right } = control.getBoundingClientRect();
            return Math.min(control.offsetWidth, control.offsetHeight) < 44
              || left < 0 || right > innerWidth;
          });
          return {
            wider: root.scrollWidth - innerWidth,
            taller: root.scrollHeight - innerHeight,
            awkward: awkward.map((control) => control.outerHTML.slice(0, 120)),
          };
        }"""
    )
    assert found == {"wider": 0, "taller": found["taller"] if tall else 0, "awkward": []}


def room_id(page):
    expect(page.locator(".stage")).to_be_visible()
    return page.url.rpartition("/")[2]


def press(page, control):
    """Press a button in the dock, and wait until the board has moved on.

    It uses the keyboard, since a click would wait each time for the double-tap guard.
    """
    # Until the button is ready, the board may still be catching up with earlier moves.
    expect(control).to_be_enabled()
    seq = page.locator(".stage").get_attribute("data-seq")
    lifts_cover = page.locator(".pass-on").count()
    control.press("Enter")
    if lifts_cover:
        expect(page.locator(".hand")).to_be_visible()
    else:
        expect(page.locator(".stage")).not_to_have_attribute("data-seq", seq)


def play_on(page):
    """Press what a simple player would, if anything, and wait until the board has moved on.

    The button is found and pressed in one go, since a move that leaves no choice makes itself.
    """
    before = page.evaluate(
        f"""() => {{
          const ready = '.dock:not(:has(.game-over)) button:not([aria-disabled="true"])';
          const [control, before] = [[...document.querySelectorAll(ready)].at(-1), {_PLACE}];
          control?.click();
          return control && before;
        }}"""
    )
    if before:
        page.wait_for_function(f"(before) => {_PLACE} !== before", arg=before, polling=20)
    return bool(before)


def play_to_the_end(*pages):
    """Stop or go for it whenever that is allowed, on every device, until the game is over."""
    deadline = time.monotonic() + 4 * PATIENCE_MS / 1000
    while not all(page.locator(".game-over").count() for page in pages):
        assert time.monotonic() < deadline, "the game never ended"
        for page in pages:
            play_on(page)


def keep_results_on_show(page):
    """At the steady pace, the next round never comes. Unlike a stopped clock, this lets axe run."""
    page.add_init_script(
        """const [wait, isForResult] = [setTimeout, (ms) => ms > 2000 && ms < 3000];
        window.setTimeout = (act, ms, ...more) => isForResult(ms) || wait(act, ms, ...more);"""
    )


def stop_the_clock(page):
    page.clock.install(time=0)
    page.goto("/")
    page.clock.pause_at(3600)
