"""What a first visitor to the site can do before Python comes. `say` translates a sentence."""

from playwright.sync_api import expect

from tests.browser.driver import button


def go_to(page, path):
    page.evaluate("(path) => { location.hash = path; }", path)


def player(page, say):
    """Start tapped too early, then both guided games."""
    go_to(page, "/new/dice")
    button(page, say("Start the game")).press("Enter")
    page.get_by_role("link", name=say("Learn by playing while you wait")).press("Enter")
    page.locator(".wanted").press("Enter")
    expect(page.locator(".scrap-line")).to_be_visible()
    go_to(page, "/tutorial/cards")
    expect(page.locator(".hand .wanted")).to_be_visible()


def learner(page, say):
    """The first lesson of each course."""
    for path in ("dice/home", "cards/keep"):
        go_to(page, f"/course/{path}")
        expect(page.locator(".example")).to_be_visible()
        button(page, say("Try it")).press("Enter")
        for _ in range(6):
            button(page, say("Show the answer")).press("Enter")
            button(page, say("Next")).press("Enter")
        expect(page.locator(".daily-result")).to_be_visible()


def teacher(page, _):
    """The first four steps of the teacher's lesson."""
    for step in ("doubles", "due", "balance", "stopping"):
        go_to(page, f"/learn/{step}")
        expect(page.locator(".predicting")).to_be_visible()
        page.locator(".step-parts button").last.press("Enter")
        expect(page.locator(".chart svg").first).to_be_visible()


FIRST_VISITS = [player, learner, teacher]
