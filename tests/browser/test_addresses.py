"""The same pages under a sub-path of a plain file server, with the screen after the `#`."""

from string import Template

from playwright.sync_api import expect

from pushluck.server.pages import STATIC
from tests.browser.driver import button, choose


def test_links_back_and_reload_work_with_the_screen_in_the_hash(page, server):
    def plain_file(route):
        if name := route.request.url.partition("/some/where/")[2]:
            return route.fulfill(path=STATIC / name)
        blanks = {"screens": "hash", "files": "", "start": "main.js", "head": ""}
        html = Template((STATIC / "index.html").read_text("utf-8")).substitute(blanks)
        return route.fulfill(body=html, content_type="text/html")

    asked = []
    page.on("request", lambda request: asked.append(request.url.removeprefix(server.url)))
    page.route("**/some/where/**", plain_file)
    home = f"{server.url}/some/where/"
    page.goto(home)
    page.get_by_role("link", name="Get better").click()
    page.get_by_role("link", name="Explorer", exact=True).click()
    choose(page, "Second")
    expect(page).to_have_url(f"{home}#/explore/dice?seat=1&mine=20&theirs=60&scrap=30")
    page.reload()
    expect(page.get_by_role("radio", name="Second")).to_be_checked()
    page.go_back()
    expect(page.get_by_role("heading", name="Your progress")).to_be_visible()
    page.get_by_role("link", name="Play a game").click()
    expect(button(page, "Start the game")).to_be_visible()
    assert page.url == f"{home}#/new/dice"
    assert all(url.startswith(("/some/where/", "/api/")) for url in asked)
