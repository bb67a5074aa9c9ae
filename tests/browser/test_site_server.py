"""The static site with a server at another origin."""

import json
import re
import shutil
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import pytest
import yaml
from playwright.sync_api import expect

from scripts import build_site
from tests.browser.driver import (
    button,
    check_axe,
    choose,
    excuse,
    expect_scores,
    expect_toast,
    from_menu,
    in_module,
    open_record,
    open_static_device,
    play_on,
    play_to_the_end,
    press,
    room_id,
    scores_shown,
    skip_unless_in_ci,
)
from tests.browser.host import free_port, nginx
from tests.browser.positions import CARDS, DICE
from tests.browser.test_backup import restore, save_all
from tests.browser.test_friend import join, link_shown
from tests.browser.test_learn_class import roll
from tests.browser.test_learn_devices import join_class, let_join
from tests.browser.test_runs import come, press_key, rematch
from tests.browser.test_seats import resign
from tests.browser.test_site import gzipped_size
from tests.browser.test_three_to_six import add_players
from tests.server.harness import running, running_command, wait_for
from tests.server.postgres import find_programs, running_postgres

ROOT = Path(__file__).parents[2]
UNREACHED = ("ERR_", "WebSocket", "CORS", "status of 502")


@pytest.fixture
def edition():
    return "static"


@pytest.fixture
def linked(site, host, tmp_path):
    """The site's server, which `start` runs on a database of that name, and `stop` ends."""
    port = free_port()
    host.folder = tmp_path / "site"
    build_site.build(host.folder, server=f"http://127.0.0.1:{port}")
    with ExitStack() as stack:

        def start(database="games.db"):
            return stack.enter_context(running(tmp_path / database, port, site=host.url))

        yield SimpleNamespace(start=start, stop=stack.close)


def invitation(server, record=DICE["choosing"]):
    made = server.create(None, "friend", "human", record=record)[2]
    return f"/join/{made['id']}#invite={made['invite']}"


def take_seat(page, link):
    page.goto(link)
    button(page, "Join the game").click()
    expect(page.locator(".board")).to_be_visible()


def test_a_pupil_banks_from_the_site_without_python(new_page, linked):
    linked.start()
    teacher, pupil = new_page(), new_page()
    teacher.goto("/learn/class")
    join_class(pupil, let_join(teacher), "Ann")
    button(teacher, "Start the game").click()
    roll(teacher, "3 5")
    button(pupil, "Bank").click()
    expect(teacher.locator(".pupil b")).to_have_text(["8"])
    assert not pupil.workers


def test_a_guest_who_reads_the_largest_language_downloads_little(new_page, host, linked):
    page = new_page(locale="ar")
    page.goto(invitation(linked.start()))
    page.locator("form .primary").click()
    expect(page.locator('[data-key="stop"]')).to_be_enabled()
    assert [path.rpartition("/")[2] for path in host.asked if "/locale/" in path] == ["ar.json"]
    assert gzipped_size(host.folder, host.asked) < 300_000


def test_a_guest_moves_without_python_and_sends_a_seat_only_to_the_sites_server(page, host, linked):
    server, asked = linked.start(), []
    page.on("request", lambda request: asked.append(request.url))
    take_seat(page, invitation(server) + "&server=http://127.0.0.1:9")
    button(page, "How to play").click()
    page.get_by_role("dialog").get_by_role("button", name="Close").press("Enter")
    assert not page.workers and gzipped_size(host.folder, host.asked) < 300_000
    assert all(url.startswith((host.url, server.url)) for url in asked)
    with page.expect_worker():
        press(page, button(page, "Stop"))
    expect_scores(page, [66, 35])


def test_a_server_that_takes_a_minute_to_wake_is_waited_for(page, linked):
    link = invitation(linked.start())
    linked.stop()
    excuse(page, *UNREACHED)
    page.clock.install()
    with page.expect_request("**/healthz"):
        page.goto(link)
    checks = []
    page.on("request", lambda request: "healthz" in request.url and checks.append(request))
    for _ in range(60):
        page.clock.run_for(1000)
        expect(page.get_by_text("Waking the server")).to_be_visible()
    assert 3 < len(checks) < 15
    linked.start()
    button(page, "Join the game").click()
    expect_scores(page, [44, 35])
    expect(page.get_by_text("Waking the server")).to_have_count(0)


def test_a_lobby_a_moved_seat_a_rematch_and_progress_work_across_the_two_origins(
    new_page, host, linked
):
    linked.start()
    host.held = ".wasm"
    ann, bo, tablet = new_page(), new_page(), new_page()
    excuse(bo, "401")
    add_players(ann, "Play a friend", ["friend", "friend"])
    press_key(ann, "Invite 2 friends")
    come(bo, link_shown(ann), "Bo")
    press_key(ann, "Start without them")
    press_key(ann, "Play on")
    expect(bo.locator(".board")).to_be_visible()
    from_menu(bo, "Move to another device")
    tablet.goto(link_shown(bo))
    press_key(tablet, "Move my seat here")
    room_id(tablet)
    resign(tablet)
    assert rematch(ann) == rematch(tablet, "Join the rematch")
    expect(button(tablet, "Roll")).to_be_visible()
    resign(tablet)
    expect(ann.locator(".game-over")).to_be_visible()
    ann.goto("/progress/dice")
    expect(ann.locator(".plain-figures")).to_contain_text("won, out of 1")


def test_home_offers_a_game_that_was_only_played_while_its_server_sleeps(page, host, linked):
    host.held = ".wasm"
    take_seat(page, invitation(linked.start()))
    wait_for(lambda: page.evaluate("localStorage['pushluck.shared games']"))
    linked.stop()
    excuse(page, *UNREACHED)
    page.goto("/")
    page.reload()
    expect(page.locator(".game-rows")).to_contain_text("Your turn")
    expect(page.locator(".host-trouble")).to_contain_text("waking up")


def test_both_kinds_of_game_are_in_one_list_and_file_whatever_becomes_of_the_server(
    page, new_page, linked
):
    take_seat(page, invitation(linked.start()))
    shared = room_id(page)
    open_record(page, None, DICE["choosing"], second="easy")
    saved = save_all(page)
    assert len(json.loads(saved)["games"]) == 2
    other = new_page()
    other.goto("/games")
    restore(other, saved)
    expect(other.locator(f".game-row a[href$='{shared}']")).to_be_visible()
    expect(other.locator(".game-row")).to_have_count(2)
    other.goto("about:blank")

    linked.stop()
    excuse(page, *UNREACHED, "status of 404")
    page.clock.install()
    page.reload()
    trouble = page.locator(".host-trouble")
    expect(trouble).to_contain_text("The server is waking up. Games on this device work")
    expect(page.locator(".game-row")).to_have_count(2)
    check_axe(page)
    assert len(json.loads(save_all(page))["games"]) == 2
    page.clock.fast_forward(120_000)
    expect(trouble).to_contain_text("The server is down.")

    linked.start("empty.db")
    page.mouse.click(1, 1)
    expect(page.locator(".lost-games")).to_contain_text("The server no longer has 1 game of yours.")
    page.get_by_role("link", name="Resume").click()
    press(page, button(page, "Stop"))
    page.goto(f"/room/{shared}")
    expect(page.locator("main")).to_contain_text("The server no longer has this game.")
    button(page, "Make it anew").click()
    take_seat(other, link_shown(page))
    expect_scores(other, [44, 35])


def test_the_sites_links_are_valid_and_open_in_every_spelling(new_page, linked):
    linked.start()
    ann, bo = new_page(), new_page()
    ann.goto("/new/dice")
    choose(ann, "Play a friend")
    button(ann, "Invite a friend").click()
    link = link_shown(ann)
    assert link.count("#") == 1 and "invite=" in urlsplit(link).fragment
    for sent in (link, *(link.replace("?invite", f"{mark}invite") for mark in ("#", "%23"))):
        for passed_on in (f"{sent}?fbclid=x", f"{sent}.", sent.replace("#/", "?fbclid=x#/")):
            bo.goto("about:blank")
            bo.goto(passed_on)
            expect(button(bo, "Join the game")).to_be_visible()


def test_a_finished_game_opens_and_reviews_with_no_server_and_with_one_that_lost_it(page, linked):
    take_seat(page, invitation(linked.start(), CARDS["play"]))
    room = room_id(page)
    resign(page)
    wait_for(lambda: "3 3 10" in page.evaluate("JSON.stringify(localStorage)"))
    excuse(page, *UNREACHED, "status of 404")
    for change in (linked.stop, lambda: linked.start("empty.db")):
        change()
        page.goto("/games")
        page.reload()
        page.get_by_role("link", name="Open").click()
        expect(page.locator(".game-over")).to_contain_text("Bo wins")
        expect(page.get_by_role("status").last).to_be_empty()
        assert room_id(page) == room
        page.get_by_role("link", name="Review").click()
        expect(page.locator(".ledger")).to_contain_text("You resigned")
        page.get_by_role("link", name="Back to the game").click()
        assert room_id(page) == room


def test_with_nothing_to_save_while_the_server_wakes_no_file_is_written(page, linked):
    excuse(page, *UNREACHED)
    page.goto("/")
    held = {"id": "a" * 16, "tokens": ["token", None]}
    in_module(page, "lib/seats.js", "(seats, held) => seats.keepGame(held)", held)
    page.on("download", lambda download: pytest.fail("A file was written."))
    page.goto("/games")
    button(page, "Save all").click()
    expect_toast(page, "The server is waking up.")


def test_a_list_that_nobody_is_using_stops_asking_the_server(page, host, linked):
    host.held = ".wasm"
    take_seat(page, invitation(linked.start()))
    page.clock.install()
    page.goto("/games")
    page.reload()
    with page.expect_request("**/summaries"):
        expect(page.locator(".game-row")).to_be_visible()
    page.clock.fast_forward("04:00")
    page.wait_for_timeout(500)
    asked = []
    page.on("request", lambda request: "/api/" in request.url and asked.append(request.url))
    page.clock.run_for("01:00")
    assert asked == []
    with page.expect_request("**/summaries"):
        page.keyboard.press("Tab")


@pytest.mark.parametrize(
    ("levels", "words"),
    [
        ({"level": 9, "oldest_level": 1}, "invites you to play"),
        ({"level": 1, "oldest_level": 1}, "invites you to play"),
        ({"level": 9, "oldest_level": 9}, "This copy of the site is too old"),
        ({"level": 0, "oldest_level": 0}, "The server needs updating"),
    ],
)
def test_a_server_of_another_release_works_or_is_named(page, host, linked, levels, words):
    health = {"json": {"ok": True, **levels}, "headers": {"Access-Control-Allow-Origin": "*"}}
    page.route("**/healthz", lambda route: route.fulfill(**health))
    page.goto(invitation(linked.start()))
    expect(page.locator("main")).to_contain_text(words)


def container(site, database, port):
    """The Dockerfile's command, with its environment and the blueprint's, on loopback."""
    lines = dict(re.findall(r"^(ENV|CMD) (.*)", (ROOT / "Dockerfile").read_text("utf-8"), re.M))
    [service] = yaml.safe_load((ROOT / "render.yaml").read_text("utf-8"))["services"]
    given = {"PUSHLUCK_SITE": site, "PUSHLUCK_DATABASE": database}
    env = dict(pair.split("=") for pair in lines["ENV"].split())
    env |= {each["key"]: each.get("value") or given[each["key"]] for each in service["envVars"]}
    program, command, *options = json.loads(lines["CMD"].replace("0.0.0.0", "127.0.0.1"))
    assert (program, command) == ("pushluck", "serve")
    return running_command(*options, **{**env, "PORT": str(port)})


def invite(ann, bo, game):
    ann.goto(f"/new/{game}?target=50")
    choose(ann, "Play a friend")
    for head_start in ann.get_by_label("Head start").all():
        head_start.fill("35")
    button(ann, "Invite a friend").click()
    join(bo, link_shown(ann))
    expect(ann.locator(".board")).to_be_visible()


def test_two_phones_play_through_a_restart_behind_nginx_and_then_one_plays_with_no_host(
    browser, site, tmp_path
):
    program = shutil.which("nginx") or skip_unless_in_ci("nginx is not installed")
    postgres = find_programs() or skip_unless_in_ci("PostgreSQL is not installed")
    site_port, public_port, port = free_port(), free_port(), free_port()
    manual = (ROOT / "docs/hosts/hosting.md").read_text("utf-8")
    location = re.search(r"```nginx\n(.*?)```", manual, re.S)[1].replace(":8000", f":{port}")
    proxy = f"server {{ listen 127.0.0.1:{public_port}; {location} }}"
    build_site.build(tmp_path / "site", server=f"http://127.0.0.1:{public_port}")
    with ExitStack() as phones:
        with (
            running_postgres(postgres) as folder,
            nginx(program, tmp_path / "site", tmp_path, site_port, proxy) as host,
            ExitStack() as serving,
        ):
            settings = host.url, f"postgresql://postgres@/postgres?host={folder}", port
            ann = open_static_device(browser, host, service_workers="allow")
            bo = open_static_device(browser, host)
            for page in (ann, bo):
                phones.enter_context(page.context)
            server = serving.enter_context(container(*settings))
            for game in ("dice", "cards"):
                invite(ann, bo, game)
                wait_for(lambda: play_on(ann) or play_on(bo))
                serving.close()
                server = serving.enter_context(container(*settings))
                play_to_the_end(ann, bo)
                assert scores_shown(ann) == scores_shown(bo) and max(scores_shown(bo)) >= 50
                bo.get_by_role("link", name="Review").click()
                expect(bo.locator(".ledger")).to_be_visible()
            assert psutil.Process(server.process.pid).memory_info().rss < 512e6
            from_menu(ann, "Let others watch")
            assert link_shown(ann) == f"{host.url}#/watch/{room_id(ann)}"
            ann.goto("/")
            expect(ann.get_by_text("Ready to play offline")).to_be_visible()
        ann.reload()
        ann.goto("/new/dice?target=10")
        button(ann, "Start the game").click()
        play_to_the_end(ann)
        problems = [*ann.problems, *bo.problems]
        assert [each for each in problems if not any(part in each for part in UNREACHED)] == []
