"""Choosing a language, and playing in it."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    button,
    excuse,
    expect_toast,
    from_menu,
    go_to,
    open_record,
    play_to_the_end,
)
from tests.browser.first_visits import FIRST_VISITS
from tests.browser.legible import NEVER_TRANSLATED, Reader
from tests.browser.positions import dice
from tests.browser.test_site import READY, gzipped_size
from tests.languages import TRANSLATED, english_in, said


def expect_language(page, language):
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.locator("html")).to_have_attribute("dir", "rtl" if language == "ar" else "ltr")


@pytest.mark.both_editions
def test_the_browser_chooses_a_setting_overrides_it_and_so_does_a_link(new_page):
    page, asked = new_page(locale="fr-CA"), []
    page.on("request", lambda request: asked.extend(re.findall(r"locale/(\w+)", request.url)))
    page.goto("/")
    expect(page.locator("h1")).to_have_text(said("fr", "One more roll?"))
    assert asked == ["fr"]
    button(page, said("fr", "Settings")).click()
    page.locator(".language-choice select").select_option("en")
    expect(page.locator("h1")).to_have_text("One more roll?")

    page.goto("/rules/dice?lang=AR&target=50")
    expect_language(page, "ar")
    page.wait_for_url("**/rules/dice?target=50")
    expect(page.locator(".rules")).to_contain_text("50")
    expect(page.locator(".problem")).to_be_hidden()
    page.goto("/games?lang=xx")
    expect(page.locator("h1")).to_have_text(said("ar", "My games"))


@pytest.mark.parametrize("edition", ["static"])
def test_switching_in_mid_game_works_offline(new_page, server, host):
    page = new_page(service_workers="allow")
    page.goto("/")
    expect(page.get_by_text(READY)).to_be_visible()
    open_record(page, server, dice("roll 6 5; roll 3 4"), "human", "hard")
    host.shut_down()
    from_menu(page, "Settings")
    page.get_by_label("Language").select_option("es")
    expect_language(page, "es")
    page.locator('[data-key="stop"]').press("Enter")
    expect(page.locator(".plate-score").first).to_have_text("18")
    expect(page.locator(".plate-name").last).to_have_text(said("es", "Hard bot"))


def test_a_servers_page_keeps_its_language_while_it_could_not_load_again(page):
    page.goto("/")
    button(page, "Settings").click()
    excuse(page, "ERR_INTERNET_DISCONNECTED")
    page.context.set_offline(True)
    page.get_by_label("Language").select_option("es")
    expect_toast(page, "back online")
    expect_language(page, "en")


def test_two_friends_each_read_their_own_language(new_page, server):
    host, guest = new_page(locale="es"), new_page()
    open_record(host, server, "game dice", "human", "friend")
    link = host.locator(".share input").input_value().partition("/join/")[2]
    guest.goto(f"/join/{link}&lang=ar")
    button(guest, said("ar", "Join the game")).press("Enter")
    for page, language in [(host, "es"), (guest, "ar")]:
        expect(page.locator('[data-key="roll"]')).to_have_text(said(language, "Roll"))
        expect(page.locator(".plates")).not_to_contain_text("Player")


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_whole_game_of_each_kind_and_its_review_show_no_english(new_page, server, language):
    page = Reader(new_page, language).page
    page.add_init_script(
        """self.seen = new Set();
        new MutationObserver(() => seen.add(document.querySelector("main")?.innerText ?? ""))
          .observe(document, { childList: true, subtree: true, characterData: true });"""
    )
    for game in ("dice", "cards"):
        record = f"game {game}\nrules target=50"
        room = open_record(page, server, record, "human", "medium")
        play_to_the_end(page)
        page.get_by_role("link", name=said(language, "Review")).press("Enter")
        expect(page.locator(".ledger")).to_be_visible()
        report = server.http.get(
            f"/api/rooms/{room}/review/report", headers={"Accept-Language": language}
        )
        saved = re.sub(r"(?s)<(style|pre)>.*?</\1>|<[^>]*>|&#?\w+;", " ", report.text)
        words = " ".join([saved, *page.evaluate("[...seen]")])
        assert len(words) > 5000
        assert english_in(NEVER_TRANSLATED.sub("", words), language) == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_sheet_still_prints_on_one_side(new_page, language):
    page = Reader(new_page, language).page
    sheets = [f"{name}&lesson={n}" for name in ("plan", "worksheet", "answers") for n in (1, 2)]
    for sheet in [*sheets, "dice", "cards"]:
        go_to(page, f"/learn/paper?sheet={sheet}")
        expect(page.locator(".sheet").first).to_be_visible()
        for size in ("A4", "Letter"):
            sides = len(re.findall(rb"/Type /Page\b", page.pdf(format=size)))
            assert sides == page.locator(".sheet").count(), (sheet, size)


@pytest.mark.parametrize("edition", ["static"])
@pytest.mark.parametrize("language", ["en", "ar"])
@pytest.mark.parametrize("visit", FIRST_VISITS)
def test_the_first_minute_needs_no_python(new_page, host, site, visit, language):
    page, host.held = new_page(cold=True, locale=language), ".wasm"
    page.goto("/")
    visit(page, partial(said, language))
    assert gzipped_size(site, [path for path in host.asked if "/python-" not in path]) < 300_000
    host.release.set()
