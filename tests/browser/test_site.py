"""What only the static site has to do: load, store, work offline, and update."""

import gzip
import io
import json
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from scripts import build_site
from tests.browser.driver import (
    button,
    check_axe,
    check_fits,
    choose,
    excuse,
    expect_scores,
    expect_toast,
    in_module,
    open_record,
    play_to_the_end,
    press,
    room_id,
)
from tests.browser.host import SUB_PATH
from tests.browser.positions import DICE, dice

SAMPLE = json.loads((Path(__file__).parent / "samples" / "site_storage_1.json").read_text())
READY = "Ready to play offline"
# With the number of a database's version, and what each of its stores holds.
FILL_DATABASE = """([version, stores]) => new Promise((done) => {
  const opening = indexedDB.open("pushluck", version);
  opening.onupgradeneeded = () => {
    for (const [name, values] of Object.entries(stores)) {
      const store = opening.result.createObjectStore(name, { keyPath: "id" });
      if (name === "rooms") store.createIndex("commit", "commit");
      for (const value of values) store.put(value);
    }
  };
  opening.onsuccess = () => done(opening.result.close());
})"""
ENDLESS_REVIEW = """
def review_for_ever(record, players, progress):
    progress(1, 4)
    while True:
        pass
pushluck.rooms.reviews.review_record = review_for_ever
"""
# Every move's reach, with each plan followed, in a round whose subgames need solving again.
STRATEGY = """
import hashlib, pushluck
from pushluck.cards.analysis import analysis_of
from pushluck.solving import passes, plans
view = pushluck.position("cards", mine=93, theirs=91, hand=[1, 2, 5], table=[10])
strategy = analysis_of(view.rules).solved_round(view).strategy
reach = b"".join(plans.played_reach([strategy], player)[0].tobytes() for player in (0, 1))
found = f"{passes.collect.__module__} {hashlib.sha256(reach).hexdigest()}"
"""


@pytest.fixture
def edition():
    return "static"


def start(page, game, level="Medium"):
    page.goto(f"/new/{game}")
    choose(page, level)
    page.get_by_text("House rules and head start").click()
    choose(page, "Quick game")
    for head_start in page.locator(".fold .field-grid input:not([name])").all():
        head_start.fill("40")
    button(page, "Start the game").click()
    return room_id(page)


def fill_database(page, host, version):
    excuse(page, "favicon")
    page.goto(f"{host.url}manifest.json")
    page.evaluate(FILL_DATABASE, [version, SAMPLE])


def gzipped_size(site, paths):
    names = {path.removeprefix(SUB_PATH).strip("/") or "index.html" for path in paths}
    return sum(len(gzip.compress((site / name).read_bytes(), 6)) for name in names)


def test_the_first_screens_come_before_python_and_the_downloads_keep_to_their_sizes(
    new_page, host, site
):
    page = new_page(cold=True)
    host.held = ".wasm"
    page.goto("/")
    page.goto("/rules/dice")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Push Your Luck")
    page.goto("/new/dice")
    expect(page.locator(".modes b")).to_have_text(["Against a bot", "Two of us", "At a real table"])
    expect(page.get_by_role("progressbar", name="Getting the games ready")).to_be_visible()
    check_axe(page)
    check_fits(page, tall=True)
    assert gzipped_size(site, [path for path in host.asked if "/python-" not in path]) < 150_000

    choose(page, "Two of us")
    button(page, "Start the game").click()
    host.release.set()
    press(page, button(page, "Roll"))
    expect(page.get_by_role("progressbar")).to_have_count(0)
    button(page, "Game menu").click()
    expect(button(page, "Save the record")).to_be_visible()
    assert not button(page, "Let others watch").count()
    assert not [path for path in host.asked if "solver-" in path]
    assert gzipped_size(site, host.asked) < 5_600_000
    assert gzipped_size(site, build_site.read(site)) < 10_000_000


def test_after_one_visit_everything_works_with_the_host_shut_down(new_page, host):
    page = new_page(service_workers="allow")
    page.goto("/")
    expect(page.get_by_text(READY)).to_be_visible()
    check_axe(page)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    for icon in json.loads(manifest["data"])["icons"]:
        picture = Image.open(io.BytesIO(page.request.get(host.url + icon["src"]).body()))
        assert icon["sizes"] == f"{picture.width}x{picture.height}"
        # The ground, and the die's middle pip.
        assert picture.getpixel((0, 0)) == (0xF6, 0xEE, 0xDF)
        assert picture.getpixel((picture.width // 2, picture.height // 2)) == (0xFF, 0xFA, 0xF0)

    host.shut_down()
    page.reload()
    expect(page.get_by_text(READY)).to_be_visible()
    for game in ("dice", "cards"):
        start(page, game, "Perfect")
        play_to_the_end(page)
        page.get_by_role("link", name="Review").click()
        expect(page.locator(".ledger")).to_be_visible()
    assert sum(each.evaluate("pyodide._module.HEAP8.length") for each in page.workers) < 200e6


@pytest.mark.parametrize("cut", [".wasm", "library-"])
def test_a_download_that_is_cut_says_so_and_can_be_tried_again(page, host, cut):
    host.cut = cut
    excuse(page, "ERR_CONTENT_LENGTH_MISMATCH")
    page.goto("/new/dice")
    button(page, "Start the game").click()
    expect(page.get_by_role("alert")).to_contain_text("The download stopped")
    if cut == ".wasm":
        host.cut = None
        button(page, "Start the game").press("Enter")
        room_id(page)


def test_an_update_waits_for_all_its_files_and_for_the_player_and_keeps_the_games(
    new_page, host, next_site
):
    page = new_page(service_workers="allow")
    page.goto("/")
    expect(page.get_by_text(READY)).to_be_visible()
    room = open_record(page, None, dice("roll 6 5"))
    look_for_update = """async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing;
      if (worker) await new Promise((done) => worker.addEventListener("statechange", done));
      return Boolean(registration.waiting);
    }"""

    host.folder, host.cut = next_site, "lib/page.js"
    assert not page.evaluate(look_for_update)
    host.cut = None
    assert page.evaluate(look_for_update)
    button(page, "Stop").click()
    expect_scores(page, [11, 0])

    other = page.context.new_page()
    other.goto(host.url)
    expect(other.get_by_role("banner")).to_contain_text("My games")
    button(other, "Update").click()
    expect(other.get_by_text("Close this site’s other tabs")).to_be_visible()  # noqa: RUF001
    page.close()
    button(other, "Update").press("Enter")
    expect(other.get_by_role("banner")).to_contain_text("Our games")
    expect(other.get_by_text(READY)).to_be_visible()
    assert len([name for name in other.evaluate("caches.keys()") if host.url in name]) == 1
    other.goto(f"{host.url}#/room/{room}")
    expect_scores(other, [11, 0])


def test_two_tabs_a_closed_tab_and_a_killed_worker_lose_nothing(page):
    room = open_record(page, None, dice("roll 6 5"), table=True)
    other = page.context.new_page()
    other.goto(page.url)
    button(other, "Stop").click()
    expect_scores(page, [11, 0])

    # Both answer the same position at once, and only one can be first.
    race = f"""({{ host }}, move) => {{
      const token = JSON.parse(localStorage["pushluck.games"])[0].tokens[0];
      const send = () => host.call("move", {{ room: "{room}", seq: 2, move }}, {{ token }});
      self.raced = new Promise((go) => {{ new BroadcastChannel("go").onmessage = go; }})
        .then(send).then(() => 200, (error) => error.status);
    }}"""
    in_module(page, "host.js", race, "roll 1 2")
    in_module(other, "host.js", race, "roll 3 4")
    page.evaluate("new BroadcastChannel('go').postMessage(0)")
    statuses = [each.evaluate("raced") for each in (page, other)]
    assert sorted(statuses) == [200, 409]
    rolled = 3 if statuses[0] == 200 else 7
    other.close()

    with page.expect_worker():
        page.workers[0].evaluate("setTimeout(close)")
        press(page, button(page, "Stop"))
    expect_scores(page, [11, rolled])
    address, again = page.url, page.context.new_page()
    page.evaluate("localStorage.clear()")
    page.close()
    again.goto(address)
    expect_scores(again, [11, rolled])
    expect(button(again, "Undo")).to_be_enabled()


def test_on_a_return_visit_the_game_to_resume_comes_first(page, host):
    open_record(page, None, dice("roll 6 5"))
    page.goto("/")
    page.reload()
    expect(page.get_by_role("link", name="Resume")).to_be_in_viewport()


def test_with_no_room_left_a_move_is_refused_and_not_shown(page, host):
    open_record(page, None, dice("roll 6 5"))
    page.evaluate(
        """() => {
          const { put } = IDBObjectStore.prototype;
          self.makeRoom = () => { IDBObjectStore.prototype.put = put; };
          IDBObjectStore.prototype.put = () => {
            throw new DOMException("", "QuotaExceededError");
          };
        }"""
    )
    button(page, "Stop").click()
    expect_toast(page, "This device has no room left")
    expect_scores(page, [0, 0])
    page.evaluate("makeRoom()")
    press(page, button(page, "Stop"))
    expect_scores(page, [11, 0])


def test_with_storage_blocked_a_game_is_played_under_a_warning(page):
    page.add_init_script(
        """for (const name of ["indexedDB", "localStorage"]) {
          const get = () => { throw new DOMException("", "SecurityError"); };
          Object.defineProperty(window, name, { get });
        }"""
    )
    open_record(page, None, dice("roll 6 5"))
    expect(page.get_by_role("alert")).to_contain_text("blocking storage")
    button(page, "Stop").click()
    expect_scores(page, [11, 0])
    check_axe(page)


def test_a_browser_without_webassembly_is_told(page):
    page.add_init_script("delete window.WebAssembly")
    page.goto("/")
    expect(page.get_by_role("alert")).to_contain_text("This browser cannot run the games")


def test_a_browser_too_old_for_the_site_alone_is_told_which_ones_work(page):
    page.add_init_script("delete window.DecompressionStream")
    page.goto("/")
    expect(page.get_by_text("Safari or iOS 16.4")).to_be_in_viewport()


def test_a_page_whose_scripts_never_come_is_not_blank(page, host):
    host.cut = "router.js"
    excuse(page, "ERR_CONTENT_LENGTH_MISMATCH")
    page.goto("/")
    expect(page.get_by_text("pushluck has not loaded yet")).to_be_visible()


def test_what_storage_version_1_holds_opens_whole(page, host):
    fill_database(page, host, 1)
    page.goto("/games")
    expect(page.locator(".game-rows li")).to_have_count(2)
    page.get_by_role("link", name="Resume").click()
    expect(button(page, "Play a 5")).to_be_visible()
    expect_scores(page, [10, 20])


def test_games_stored_by_a_newer_version_are_left_alone(page, host):
    fill_database(page, host, 1000)
    page.goto("/new/dice")
    button(page, "Start the game").click()
    expect(page.get_by_role("alert")).to_contain_text("newer version")


def test_rules_too_slow_to_solve_are_told_before_the_game_and_other_bots_play(page, host):
    page.goto("/new/cards")
    choose(page, "Perfect")
    page.get_by_text("House rules and head start").click()
    page.get_by_label("Score to reach").fill("77")
    button(page, "Start the game").click()
    expect(page.locator(".setup-foot")).to_contain_text("too long to solve")
    check_axe(page)
    assert "/new/" in page.url
    choose(page, "Hard")
    button(page, "Start the game").press("Enter")
    room_id(page)
    assert not [path for path in host.asked if "solver-" in path]


def solver_of(page):
    page.goto("/explore/dice")
    expect(page.locator(".map-verdict")).to_be_visible()
    [solver] = [worker for worker in page.workers if worker.evaluate("name") == "solver"]
    return solver


def test_the_site_plays_the_compiled_card_strategy_bit_for_bit(page):
    exec(STRATEGY, here := {})
    there = solver_of(page).evaluate("(code) => pyodide.runPython(code)", STRATEGY + "found")
    assert there == here["found"].replace("compiled_passes", "browser_passes")


def test_a_long_review_shows_progress_and_holds_up_no_move(page):
    solver_of(page).evaluate("(code) => pyodide.runPython(code)", ENDLESS_REVIEW)
    open_record(page, None, DICE["over"])
    page.get_by_role("link", name="Review").click()
    expect(page.locator(".working progress")).to_have_attribute("value", "0.25")

    open_record(page, None, DICE["choosing"], "human", "perfect")
    press(page, button(page, "Stop"))
    expect(page.get_by_role("log")).to_contain_text("Perfect bot rolls")
