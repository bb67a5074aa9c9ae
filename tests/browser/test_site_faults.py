"""The static site on bad networks, odd hosts and odd devices."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    button,
    check_axe,
    excuse,
    expect_scores,
    open_record,
    open_static_device,
    press,
    room_id,
    skip_unless_in_ci,
)
from tests.browser.host import nginx
from tests.browser.positions import dice
from tests.rooms.harness import wait_for

READY = "Ready to play offline"
# Longer than a first try may be silent, on the network and on the device.
NETWORK_MS, DEVICE_MS = 21_000, 61_000
SAFARI = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3"
MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {SAFARI} Safari/605.1.15"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {SAFARI} Mobile/15E148"
# Where Python keeps the trampoline that it calls through. With 0, it calls through JavaScript.
TRAMPOLINE = """() => {
  const { HEAP32, __PyRuntime, __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET: offset } = pyodide._module;
  return HEAP32[(__PyRuntime + HEAP32[offset / 4]) / 4];
}"""
GAP_UNDER_NOTICE = """() => {
  const [notice, head] = [".still-trying", "header"].map(
    (part) => document.querySelector(part)?.getBoundingClientRect(),
  );
  return notice?.height && { gap: head.top - notice.bottom };
}"""


@pytest.fixture
def edition():
    return "static"


def standing_still(page, progress):
    """Wait until this count of megabytes has stopped growing."""
    expect(progress).to_contain_text(re.compile(r"[1-9]\.\d of \d+\.\d MB"))
    for _ in range(120):
        before = progress.text_content()
        page.wait_for_timeout(500)
        if progress.text_content() == before:
            return
    pytest.fail("The download never stood still.")


def pass_time_until(page, step_ms, has_happened):
    """A last sign of progress may come late, and then the silence counts from there."""
    for _ in range(3):
        page.clock.run_for(step_ms)
        if has_happened():
            return
    pytest.fail("The silence went unnoticed.")


def test_a_download_that_goes_silent_is_begun_again_without_a_tap(page, host):
    host.stalled = ".wasm"
    page.clock.install()
    page.goto("/new/dice")
    button(page, "Start the game").click()
    loading = page.locator(".site-loading")
    standing_still(page, loading)
    host.stalled = None
    pass_time_until(page, NETWORK_MS, lambda: "Trying again" in loading.text_content())
    expect(loading).to_contain_text("Starting Python")
    room_id(page)


@pytest.mark.parametrize("silent", ["site/worker.js", "en/catalog.json"])
def test_a_network_that_stays_silent_is_given_up_and_named(page, host, silent):
    host.held = silent
    page.clock.install()
    with page.expect_request(f"**/{silent}"):
        page.goto("/rules/dice?target=60" if "worker" in silent else "/new/dice")
    if "worker" in silent:
        # What is shown meanwhile is the bar, and no word of a bad connection.
        expect(page.get_by_text("Getting the games ready")).to_be_visible()
        expect(page.locator(".not-loaded")).to_have_css("display", "none")
    page.clock.run_for(NETWORK_MS // 2)
    expect(page.get_by_text("Still trying")).to_be_visible()
    page.clock.run_for(6 * NETWORK_MS)
    expect(page.locator("main")).to_contain_text("Nothing is arriving")


@pytest.mark.parametrize("silent", ["screens/new-game.js", "styles/setup.css"])
def test_a_screen_whose_part_goes_silent_comes_by_itself_once_the_line_is_back(page, host, silent):
    page.clock.install()
    page.goto("/")
    host.held = silent
    with page.expect_request(f"**/{silent}"):
        page.get_by_role("link", name="Play Push Your Luck", exact=True).click()
    page.clock.run_for(3000)
    # Each other part that arrives takes the notice away for a while, so it is measured at once.
    assert page.wait_for_function(GAP_UNDER_NOTICE).json_value()["gap"] >= 0
    # The request that was held stays so, as one does on a line that has dropped.
    host.held = None
    expect(button(page, "Start the game")).to_be_visible()


def test_nothing_is_arriving_goes_once_something_has(new_page, host):
    host.held = "site/worker.js"
    page = new_page()
    page.clock.install()
    with page.expect_request("**/site/worker.js"):
        page.goto("/")
    foot = page.locator(".site-offline")
    pass_time_until(page, 3 * NETWORK_MS, lambda: "Nothing is arriving" in foot.text_content())
    host.release.set()
    page.goto("/rules/dice")
    page.go_back()
    expect(foot).not_to_contain_text("Nothing is arriving")


def test_a_slow_call_is_waited_for_and_one_that_hangs_is_made_again(page):
    page.clock.install()
    open_record(page, None, dice("roll 6 5"), table=True)
    [first] = page.workers
    # From here on it answers nothing, and shows progress only when it is told to.
    first.evaluate("self.onmessage = () => { self.isAsked = true; }")
    button(page, "Stop").click()
    wait_for(lambda: first.evaluate("self.isAsked"))
    for _ in range(3):
        page.clock.run_for(DEVICE_MS // 2)
        expect(page.get_by_text("Still trying")).to_have_count(1)
        first.evaluate("pyodide.runPython(\"open('/python/os.pyc').close()\")")
        expect(page.get_by_text("Still trying")).to_have_count(0)
    assert page.workers == [first]

    page.clock.run_for(DEVICE_MS)
    expect(page.get_by_text("That stalled. Trying again")).to_be_visible()
    expect(page.locator(".site-loading")).to_have_count(0)
    expect_scores(page, [11, 0])


def test_a_start_that_hangs_on_the_snapshot_is_made_again_without_it(new_page):
    page = new_page(cold=True)
    page.route(
        "**/snapshot.js",
        lambda route: route.fulfill(
            response=(reply := route.fetch()),
            body=f"caches.match = () => new Promise(() => {{}}); {reply.text()}",
        ),
    )
    page.clock.install()
    page.goto("/new/dice")
    button(page, "Start the game").click()
    loading = page.locator(".site-loading")
    expect(loading).to_contain_text("Starting Python")
    page.clock.run_for(NETWORK_MS)
    expect(loading).not_to_contain_text("Trying again")
    pass_time_until(page, DEVICE_MS, lambda: "Trying again" in loading.text_content())
    room_id(page)


def test_a_database_that_never_opens_is_opened_again(page):
    page.add_init_script("indexedDB.open = () => { delete indexedDB.open; return {}; }")
    page.clock.install()
    page.goto("/new/dice")
    button(page, "Start the game").click()
    page.clock.run_for(DEVICE_MS)
    room_id(page)


def test_an_offline_copy_that_goes_silent_is_begun_again_without_a_tap(new_page, host):
    host.stalled = "values-"
    page = new_page(service_workers="allow")
    page.clock.install()
    page.goto("/")
    foot = page.locator(".site-offline")
    standing_still(page, foot)
    assert host.has_stalled.wait(30)
    host.stalled = None
    pass_time_until(page, NETWORK_MS, lambda: re.search(f"again|{READY}", foot.text_content()))
    expect(foot).to_contain_text(READY)

    # A service worker that has stopped answering.
    page.add_init_script("ServiceWorker.prototype.postMessage = () => {}")
    page.reload()
    expect(foot).to_contain_text("Saving")
    page.clock.run_for(NETWORK_MS)
    expect(foot).to_contain_text("stalled. Trying again")
    page.clock.run_for(5 * NETWORK_MS)
    expect(foot).to_contain_text("Not yet saved")


@pytest.mark.parametrize(
    ("instead", "types", "words"),
    [
        ({".wasm": 403}, {}, "pyodide.asm.wasm is being blocked"),
        ({"library-": 200}, {}, ".pack is being blocked"),
        ({"pushluck-": 404}, {}, "does not send pushluck-"),
        ({}, {"pyodide.js": "application/octet-stream"}, "does not send pyodide.js"),
    ],
    ids=["forbidden", "a filter's page", "missing", "wrong type"],
)
def test_a_file_that_is_blocked_or_sent_wrongly_is_named_and_no_cache_keeps_the_fault(
    new_page, host, instead, types, words
):
    page = new_page(service_workers="allow")
    excuse(page, "status of 40")
    host.instead, host.types = instead, types
    page.goto("/")
    foot = page.locator(".site-offline")
    expect(foot).to_contain_text(words)
    if "library-" in instead:  # The filter's page has told the browser to keep it for an hour.
        check_axe(page)
        host.instead = {}
        button(foot, "Try again").click()
        expect(foot).to_contain_text(READY)


def test_a_visitor_whose_offline_copy_has_a_script_of_the_wrong_type_is_healed(
    new_page, host, next_site
):
    page = new_page(service_workers="allow")
    page.goto("/")
    expect(page.get_by_text(READY)).to_be_visible()
    page.evaluate(
        """async () => {
          const cache = await caches.open((await caches.keys()).find((name) => /http/.test(name)));
          const { url } = (await cache.keys()).find(({ url }) => url.endsWith("pyodide.js"));
          await cache.put(url, new Response(await (await cache.match(url)).arrayBuffer()));
        }"""
    )
    page.reload()
    expect(page.locator(".site-offline")).to_contain_text("does not send pyodide.js")

    host.folder = next_site
    page.goto("/new/dice")
    page.reload()
    expect(page.get_by_role("banner")).to_contain_text("Our games")
    button(page, "Start the game").click()
    room_id(page)


def test_on_stock_nginx_a_game_is_played_and_the_site_is_kept(browser, site, tmp_path):
    program = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    with nginx(program or skip_unless_in_ci("nginx is not installed"), site, tmp_path) as host:
        page = open_static_device(browser, host, service_workers="allow")
        with page.context:
            page.goto("/")
            expect(page.get_by_text(READY)).to_be_visible()
            open_record(page, None, dice("roll 6 5"))
            press(page, button(page, "Stop"))
            expect_scores(page, [11, 0])
            assert page.problems == []


@pytest.mark.parametrize(
    ("agent", "platform", "touch_points"),
    [(IPHONE, "iPhone", 5), (MAC, "MacIntel", 5), (MAC, "MacIntel", 0)],
    ids=["iPhone", "iPad", "Mac"],
)
def test_python_does_without_wasm_gc_on_iphones_and_ipads(new_page, agent, platform, touch_points):
    page = new_page(user_agent=agent, cold=True)
    page.add_init_script(
        f"""Object.defineProperties(navigator, {{
          platform: {{ value: "{platform}" }}, maxTouchPoints: {{ value: {touch_points} }} }})"""
    )
    open_record(page, None, dice("roll 6 5"))
    assert bool(page.workers[0].evaluate(TRAMPOLINE)) == (not touch_points)
