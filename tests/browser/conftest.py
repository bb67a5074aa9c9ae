import os
import shutil
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import sync_playwright

from scripts import build_site
from tests.browser.chromium import LAN_URL, find_chromium, launch
from tests.browser.host import hosting
from tests.languages import write_generated
from tests.server.harness import running

pytest.register_assert_rewrite("tests.browser.driver")

from tests.browser.driver import open_device, open_static_device, skip_unless_in_ci  # noqa: E402


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A real server, which gives LAN_URL as its address for other devices."""
    folder = write_generated(tmp_path_factory.mktemp("browser"))
    with running(folder / "games.db", public_url=LAN_URL, catalogues=folder) as site:
        yield site


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of the static site."""
    if not shutil.which("npm"):
        skip_unless_in_ci("Node is not installed")
    folder = tmp_path_factory.mktemp("site")
    # The slow part of a build is kept, so the other test processes wait for it behind this lock.
    build_site.CACHE.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(build_site.CACHE / "lock", timeout=900)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        build_site.build(folder)
    return folder


@pytest.fixture(scope="session")
def next_site(site, tmp_path_factory):
    """A later version of it, in which "My games" has become "Our games"."""
    pages = build_site.read(build_site.PACKAGE / "web")
    pages["lib/page.js"] = pages["lib/page.js"].replace(b'"My games"', b'"Our games"')
    build_site.build(folder := tmp_path_factory.mktemp("next"), pages)
    # A host's dates count whole seconds, so it would call a build of the same second unchanged.
    for path in folder.rglob("*"):
        os.utime(path, (path.stat().st_mtime + 1,) * 2)
    return folder


@pytest.fixture
def host(site):
    with hosting(site) as host:
        yield host


@pytest.fixture
def edition():
    """Where `new_page` goes: to the server, or to the static site."""
    return "served"


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_editions"):
        metafunc.parametrize("edition", ["served", "static"])


# Playwright keeps an event loop running in this thread, so it must not outlive its tests.
@pytest.fixture(scope="module")
def browser(server):
    with sync_playwright() as playwright:
        path = find_chromium(playwright)
        if path is None:
            skip_unless_in_ci("Chromium is not installed")
        with launch(playwright, path, server.url) as chromium:
            yield chromium


@pytest.fixture
def new_page(browser, server, edition, request):
    """Opens another device. The test fails if any of them logs an error."""
    pages = []
    host = request.getfixturevalue("host") if edition == "static" else None

    def open_page(url=server.url, **options):
        if host:
            # A service worker would refuse the other snapshot.js.
            host.is_warm = not options.pop("cold", "service_workers" in options)
            pages.append(open_static_device(browser, host, **options))
        else:
            pages.append(open_device(browser, url, **options))
        return pages[-1]

    yield open_page
    problems = [
        problem
        for page in pages
        for problem in page.problems
        if not any(fragment in problem for fragment in getattr(page, "excused", []))
    ]
    for page in pages:
        page.context.close()
    assert problems == []


@pytest.fixture
def page(new_page):
    """A phone of 360 x 640, with reduced motion and a bot that does not pause."""
    return new_page()
