"""Alerts and nudges. The service worker is real, and only the browser's subscribing is faked."""

import json

import pytest
from playwright.sync_api import expect

from pushluck.server import routes
from tests.browser.chromium import LAN_URL
from tests.browser.driver import button, check_axe, check_fits, excuse
from tests.browser.test_runs import press_key
from tests.browser.test_site_server import invitation, linked, take_seat  # noqa: F401  (a fixture)
from tests.server.harness import accepted
from tests.server.test_alerts import (  # noqa: F401  (a fixture)
    RECORD,
    end_turn,
    expect_nothing,
    new_inbox,
    stored,
)

# ruff: noqa: F811, RUF001  (imported fixtures are named as parameters, and the page has real quotes)

FAKE_BROWSER = """(subscription) => {
  const permission = () => localStorage.permission ?? "default";
  Object.defineProperty(Notification, "permission", { get: permission });
  Notification.requestPermission = async () => (localStorage.permission ??= "granted");
  const made = { toJSON: () => subscription, unsubscribe: async () => delete localStorage.pushKey };
  PushManager.prototype.getSubscription = async () => (localStorage.pushKey ? made : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey: key }) => {
    if (localStorage.fault) throw new DOMException("", "AbortError");
    if ((localStorage.pushKey ??= key) !== key) throw new DOMException("", "InvalidStateError");
    return made;
  };
}"""
HIDE = "Object.defineProperty(document, 'hidden', { value: true })"
# A headless browser shows no notification and opens no window, so these are listed instead.
PUSH_AND_TAP = """async (message) => {
  const done = [];
  const happen = (listener, event) =>
    new Promise((waitUntil) => listener({ ...event, waitUntil }));
  registration.showNotification = async (title, options) => done.push({ title, ...options });
  clients.openWindow = async (url) => done.push(url);
  WindowClient.prototype.focus = async () => done.push("focus");
  await happen(onpush, { data: { json: () => message } });
  await happen(onnotificationclick, { notification: { ...done[0], close() {} } });
  return done;
}"""
WORKING = "Alerts come even when this site is closed."


@pytest.fixture
def games(edition, server, request):
    """The server that keeps this edition's games between friends."""
    return request.getfixturevalue("linked").start() if edition == "static" else server


@pytest.fixture
def inbox(new_inbox):
    return new_inbox()


@pytest.fixture
def bo(new_page, inbox, games):
    page = new_page(service_workers="allow")
    page.context.add_init_script(f"({FAKE_BROWSER})({json.dumps(inbox.subscription)})")
    return page


def join_ann(page, games):
    """Seats the page's player against Ann, whose turn it is."""
    ann, _, made = games.create(None, "human", "friend", record=RECORD)
    take_seat(page, f"/join/{made['id']}#invite={made['invite']}")
    return ann


def switch(page):
    return page.get_by_role("switch", name="Alert me on my turn")


def switch_on(page, note=WORKING):
    press_key(page, "Game menu")
    switch(page).press("Space")
    expect(page.locator(".alert-note")).to_contain_text(note)


@pytest.mark.both_editions
def test_an_alert_comes_with_the_site_closed_and_opens_its_game(bo, games, inbox):
    earlier, ann = join_ann(bo, games), join_ann(bo, games)
    address = bo.url
    switch_on(bo)
    check_axe(bo)
    (worker,) = [each for each in bo.context.service_workers if "alert-worker" in each.url]
    bo.goto("about:blank")
    end_turn(ann)
    alert = inbox.take()
    shown, opened = worker.evaluate(PUSH_AND_TAP, alert)
    assert (shown["title"], shown["body"]) == ("Your turn against Ann", "Push Your Luck")
    assert opened == address
    bo.goto(opened)
    expect(button(bo, "Roll")).to_be_enabled()
    assert worker.evaluate(PUSH_AND_TAP, alert)[1] == "focus"
    end_turn(earlier)
    assert inbox.take()["room"] == earlier.room


@pytest.mark.both_editions
def test_no_alert_comes_while_looking_and_one_comes_to_a_hidden_tab(bo, games, inbox):
    looked_at = join_ann(bo, games)
    switch_on(bo)
    bo.keyboard.press("Escape")
    end_turn(looked_at)
    expect(button(bo, "Roll")).to_be_enabled()
    expect_nothing(inbox)
    # A game that is joined later needs no second visit to the switch.
    with bo.expect_response(lambda reply: reply.status == 204 and "alerts" in reply.url):
        hidden = join_ann(bo, games)
    bo.evaluate(HIDE)
    end_turn(hidden)
    assert inbox.take()["room"] == hidden.room


def test_the_last_of_many_taps_wins_despite_a_lost_reply_and_an_old_key(bo, games, inbox):
    join_ann(bo, games)
    excuse(bo, "ERR_FAILED")
    bo.evaluate("localStorage.pushKey = 'of a server that lost its database'")
    bo.route("**/api/alerts", lambda route: (route.fetch(), route.abort()), times=1)
    press_key(bo, "Game menu")
    for _ in range(3):
        switch(bo).press("Space")
    expect(bo.locator(".alert-note")).to_have_text(WORKING)
    assert inbox.subscription["endpoint"] in stored(games)
    assert bo.evaluate("localStorage.pushKey") == accepted(games.http.get("/api/alerts"))["key"]
    with bo.expect_response("**/api/alerts"):
        switch(bo).press("Space")
    assert inbox.subscription["endpoint"] not in stored(games)
    assert bo.evaluate("localStorage.pushKey") is None


@pytest.mark.parametrize(
    ("browsers_part", "advice"),
    [
        ("localStorage.permission = 'denied'", "Allow them for this site"),
        ("localStorage.fault = 'no push service'", "push messaging allowed"),
        ("delete window.PushManager", "They work in Chrome, Edge, Firefox and Safari"),
        (
            "delete window.PushManager; navigator.standalone = false;"
            "Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })",
            "Add to Home Screen",
        ),
    ],
)
def test_a_browser_that_cannot_push_says_what_would_help(bo, games, browsers_part, advice):
    join_ann(bo, games)
    bo.evaluate(browsers_part)
    switch_on(bo, advice)
    check_axe(bo)


def test_plain_http_says_why_and_sounds_from_an_open_tab(new_page, server):
    bo = new_page(LAN_URL)
    ann = join_ann(bo, server)
    switch_on(bo, "Alerts need an https address.")
    bo.evaluate(f"{HIDE}; void (OscillatorNode.prototype.start = () => {{ window.rang = true }})")
    bo.evaluate("void (OscillatorNode.prototype.stop = () => {})")
    end_turn(ann)
    bo.wait_for_function("() => window.rang")


def test_the_servers_own_pages_can_become_a_home_screen_app(page):
    page.goto("/")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == [] and json.loads(manifest["data"])["display"] == "standalone"


@pytest.mark.parametrize("edition", ["static"])
def test_an_older_server_is_said_to_need_updating(new_page, linked, inbox, monkeypatch):
    older = [route for route in routes.ROUTES if route.path != "/api/alerts"]
    monkeypatch.setattr("pushluck.server.app.ROUTES", older)
    monkeypatch.setattr(routes, "LEVEL", 2)
    bo, server = new_page(), linked.start()
    bo.context.add_init_script(f"({FAKE_BROWSER})({json.dumps(inbox.subscription)})")
    excuse(bo, "404")
    join_ann(bo, server)
    switch_on(bo, "The server needs updating for that.")


@pytest.mark.both_editions
def test_a_waiting_player_nudges_by_the_share_sheet_or_else_by_a_link(bo, games):
    ann = join_ann(bo, games)
    bo.evaluate("void (navigator.share = async (shared) => { window.shared = shared })")
    expect(bo.locator(".friend-notice")).to_contain_text("Waiting for Ann, who is away.")
    check_fits(bo)
    check_axe(bo)
    press_key(bo, "Nudge")
    shared = bo.wait_for_function("() => window.shared").json_value()
    assert shared["text"] == "Ann, it’s your turn in Push Your Luck."
    assert shared["url"].endswith(f"/room/{ann.room}")

    bo.evaluate("navigator.share = undefined")
    with ann.watching():
        expect(button(bo, "Nudge")).to_have_count(0)
        press_key(bo, "Game menu")
        press_key(bo, "Nudge Ann")
        expect(bo.get_by_role("textbox", name="Link")).to_have_value(shared["url"])
    check_axe(bo)
    bo.keyboard.press("Escape")
    end_turn(ann)
    expect(button(bo, "Roll")).to_be_enabled()
    press_key(bo, "Game menu")
    expect(button(bo, "Nudge")).to_have_count(0)
