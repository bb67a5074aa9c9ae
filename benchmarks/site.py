"""Weigh and time the static site in Chromium, beside the start of bare Pyodide.

Run it from the project's folder: python -m benchmarks.site
"""

import gzip
import itertools
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

import pushluck
from scripts import build_site
from tests.browser.chromium import find_chromium
from tests.browser.driver import button
from tests.browser.first_visits import FIRST_VISITS
from tests.browser.host import SUB_PATH, hosting
from tests.languages import said
from tests.server.harness import running

STARTS = 7
MOVES = 60
ROUNDS = 15
BARE = {
    "index.html": b"<!doctype html><script src=start.js></script>",
    "start.js": b"""self.took = new Promise((done) => {
      new Worker("worker.js", { type: "module" }).onmessage = () => done(performance.now());
    });""",
    "worker.js": b"""import { loadPyodide } from "./pyodide.mjs";
      postMessage((await loadPyodide()).runPython("1"));""",
}
# Rolls as soon as it can, and gives the time since the page was opened when the roll is drawn.
ROLL_AT_ONCE = """self.took = new Promise((done) => {
  let seq;
  new MutationObserver(() => {
    const stage = document.querySelector(".stage");
    const roll = document.querySelector('.dock [data-key=roll]:not([aria-disabled="true"])');
    if (seq !== undefined && stage.dataset.seq !== seq) done(performance.now());
    if (seq !== undefined || !roll) return;
    seq = stage.dataset.seq;
    roll.click();
  }).observe(document, { childList: true, subtree: true, attributes: true });
});"""
WATCH_FOR_FREEZES = """self.longestTask = 0;
new PerformanceObserver((tasks) => {
  for (const { duration } of tasks.getEntries()) longestTask = Math.max(longestTask, duration);
}).observe({ type: "longtask" });"""
TIMED_CALL = """async ([name, asked, token]) => {
  const top = document.querySelector('script[src$="/first-paint.js"]').src;
  const { host } = await import(new URL("host.js", top));
  const started = performance.now();
  const answer = await host.call(name, asked, { token });
  return [performance.now() - started, answer];
}"""


def megabytes(folder, paths):
    """Gzipped, as GitHub Pages sends them."""
    names = {path.removeprefix(SUB_PATH).strip("/") or "index.html" for path in paths}
    return sum(len(gzip.compress((folder / name).read_bytes(), 6)) for name in names) / 1e6


def first_visit(page, host):
    host.held = "worker.js"
    page.goto(host.url)
    page.get_by_role("link", name="Play Push Your Luck").wait_for()
    page.goto(f"{host.url}#/rules/dice")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Push Your Luck")
    page.goto(f"{host.url}#/new/dice")
    expect(button(page, "Start the game")).to_be_visible()
    print(f"Home, rules and the form: {megabytes(host.folder, host.asked) * 1000:.0f} KB")
    host.release.set()
    page.get_by_role("radio", name="Two of us").check()
    button(page, "Start the game").click()
    button(page, "Roll").wait_for()
    needed = itertools.takewhile(lambda path: "service-worker" not in path, host.asked)
    shown = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    needed = [*needed, *(url.removeprefix(host.origin) for url in shown if host.url in url)]
    print(f"Up to the first roll: {megabytes(host.folder, needed):.2f} MB")
    room = page.url
    page.goto(f"{host.url}#/")
    expect(page.get_by_text("Ready to play offline")).to_be_visible()
    return room


def visits_without_python(browser, folder):
    for visit, language in itertools.product(FIRST_VISITS, ["en", "ar"]):
        with hosting(folder) as host, browser.new_page(locale=language) as page:
            host.held = ".wasm"
            page.goto(host.url)
            visit(page, partial(said, language))
            size = megabytes(folder, [path for path in host.asked if "/python-" not in path])
        print(f"{visit.__doc__} In {language}, before Python comes: {size * 1000:.0f} KB")


def guests_visit(browser, folder, work):
    with hosting(folder) as host, running(work / "games.db", site=host.url) as server:
        build_site.build(folder, server=server.url)
        made = server.create("cards", "friend", "human")[2]
        host.held = "worker.js"  # It is asked for as soon as the move is made.
        with browser.new_page() as page:
            page.goto(f"{host.url}#/join/{made['id']}?invite={made['invite']}")
            button(page, "Join the game").click()
            card = page.locator(".hand button").first
            card.wait_for()
            size = megabytes(folder, host.asked)
            card.press("Enter")
            expect(page.locator(".stage")).to_have_attribute("data-seq", "2")
        print(f"From an invitation to a guest's first move: {size * 1000:.0f} KB")


def starts(context, room, bare):
    """In turns, so that whatever else the machine does slows both alike."""

    def took(url, script=""):
        with context.new_page() as page:
            page.add_init_script(script)
            page.goto(url)
            return page.evaluate("took")

    took(bare)
    pairs = [(took(room, ROLL_AT_ONCE), took(bare)) for _ in range(STARTS)]
    ours, peers = map(median, zip(*pairs, strict=True))
    ratios = [one / other for one, other in pairs]
    print(
        f"A return visit, up to a roll on screen: {ours:.0f} ms. Bare Pyodide: {peers:.0f} ms. "
        f"Ratio {median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
    )
    return peers


def card_game(seed):
    """The first game from this seed on that has ROUNDS rounds."""
    for each in itertools.count(seed):
        match = pushluck.start("cards", seed=each)
        while match.mover is not None:
            match.play(match.choose("medium"))
        if match.record.text().count("deal") == ROUNDS:
            return match.record.text()
    raise AssertionError


def in_play(page, peer):
    def timed(name, token=None, **asked):
        return page.evaluate(TIMED_CALL, [name, asked, token])

    def report(what, times):
        print(
            f"{what}: {median(times):.0f} ms at the median, {max(times):.0f} ms at most "
            f"({median(times) / peer:.3f} of bare Pyodide's start)"
        )

    def play(game, second="human"):
        made = timed("create", game=game, first="human", second=second)[1]
        here, moves, hints = {"room": made["id"]}, [], []
        while len(moves) < MOVES and not (room := timed("look", **here)[1])["over"]:
            if not (token := made["tokens"][room["mover"]]):
                continue
            move = timed("look", token, **here)[1]["legal"][0]
            if game == "cards" and move != "roll":
                took, advice = timed("advice", token, **here)
                move = (advice["hint"]["against"] or advice["hint"]["moves"])[0]["move"]
                hints.append(took)
            moves.append(timed("move", token, **here, seq=room["seq"], move=move)[0])
        return moves, hints

    report("A dice move, stored", play("dice")[0])
    moves, [first, *hints] = play("cards", "hard")
    report("A card move, stored", moves)
    report("The first hint, which starts the solver", [first])
    for second in ("easy", "medium", "hard", "perfect", "human"):
        report(f"A later card hint, against {second}", more := play("cards", second)[1])
        hints += more
    report("All later card hints", hints)
    rooms = [timed("create", record=card_game(seed))[1] for seed in (0, 100, 200)]
    reviews = [timed("review", room=room["id"])[0] for room in rooms]
    report(f"A review of {ROUNDS} card rounds", reviews)
    heaps = [worker.evaluate("pyodide._module.HEAP8.length") / 1e6 for worker in page.workers]
    print(f"WebAssembly heaps: {' + '.join(f'{heap:.0f}' for heap in heaps)} MB")
    print(f"The page's longest task over 50 ms: {page.evaluate('longestTask'):.0f} ms")


def main():
    expect.set_options(timeout=120_000)
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        folder, bare = Path(name, "site"), Path(name, "bare")
        build_site.build(folder)
        print(f"The whole site: {megabytes(folder, build_site.read(folder)):.2f} MB")
        build_site.write(bare, build_site.pyodide() | BARE)
        with playwright.chromium.launch(executable_path=find_chromium(playwright)) as browser:
            visits_without_python(browser, folder)
            guests_visit(browser, Path(name, "linked"), Path(name))
        # A profile on disk, so that both have the caches of a real return visit.
        profile = playwright.chromium.launch_persistent_context(
            Path(name, "profile"),
            executable_path=find_chromium(playwright),
            args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
            reduced_motion="reduce",
        )
        with hosting(folder) as host, hosting(bare) as peer, profile as context:
            with context.new_page() as page:
                room = first_visit(page, host)
            peers = starts(context, room, peer.url)
            page = context.new_page()
            page.add_init_script(WATCH_FOR_FREEZES)
            page.goto(room)
            button(page, "Roll").wait_for()
            in_play(page, peers)


if __name__ == "__main__":
    main()
