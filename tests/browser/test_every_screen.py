"""Every screen, with long names: in large text, forced dark, sideways, narrow and translated."""

import pytest

from scripts.screenshots import finished_card_game
from tests.browser.driver import go_to, open_record
from tests.browser.legible import Reader
from tests.browser.positions import CARDS, DICE, ENDINGS, FULLEST_HANDS, bots_game
from tests.browser.test_learn_steps import STEPS
from tests.languages import LONG, RIGHT_TO_LEFT, TRANSLATED

# In no Latin letters, so that they are not taken for English.
NAMES = ["Александра Константиновна", "Вольфганг Амадей", "Ия", "Ян", "Ξενοφών", "Ζωή"]
SIX = "game dice\nplayers 6\nscores 95 60 70 80 90 50\n" + "".join(
    f"{seat} {name}\n"
    for seat, name in zip(
        ["first", "second", "third", "fourth", "fifth", "sixth"], NAMES, strict=True
    )
)


def play(reader, server, record, *players, **more):
    named = record.replace("first Ann", f"first {NAMES[0]}").replace(
        "second Bo", f"second {NAMES[1]}"
    )
    return open_record(reader.page, server, named, *players, **more)


def play_six(reader, server, lines, players=("human",) * 6, **more):
    record = SIX + lines.replace("; ", "\n")
    seen = len(lines.split(";")) if lines else 0
    return open_record(reader.page, server, record, None, None, seen, players=list(players), **more)


def in_dialog(reader, opener, ready="dialog"):
    reader.press(opener)
    reader.look(opener, ready)
    reader.page.keyboard.press("Escape")


def dice(reader, server):
    for phase, record in DICE.items():
        play(reader, server, record)
        reader.look(f"dice {phase}", ".game-over" if phase == "over" else ".controls")
    play(reader, server, DICE["last turn"], table=True)
    reader.look("dice at a table", ".keypad")
    play_six(reader, server, "roll 3 4; stop; roll 5 6")
    reader.look("dice for six", ".controls")
    play_six(reader, server, "roll 3 4", table=True)
    reader.look("dice for six at a table", ".keypad")
    play_six(reader, server, "roll 3 4; stop" + "; roll 1 1" * 5)
    reader.look("ranking", ".ranking")


def cards(reader, server):
    for phase, players in {
        "opening": ("human", "easy"),
        "near bust": ("human", "easy"),
        "rider": ("human", "easy"),
        "roll": ("human", "easy"),
        "steal": ("easy", "human"),
        "over": ("human", "easy"),
    }.items():
        play(reader, server, CARDS[phase], *players)
        reader.look(f"cards {phase}", ".game-over" if phase == "over" else ".controls")
    play(reader, server, CARDS["play"])
    reader.look("cards covered", ".pass-on")
    for phase, record in FULLEST_HANDS.items():
        play(reader, server, record)
        reader.press("Hold to see my cards")
        reader.look(f"cards uncovered, {phase}", ".hand")
    for phase, record in {
        "play": CARDS["play"],
        "rider": CARDS["rider"],
        "roll": CARDS["roll"],
        "hit": ENDINGS["hit"],
    }.items():
        play(reader, server, record, table=True)
        reader.look(f"cards {phase} at a table", ".keypad")


def getting_started(reader, server):
    page = reader.page
    play(reader, server, DICE["over"])
    play(reader, server, DICE["choosing"], "human", "hard")
    in_dialog(reader, "Game menu")
    in_dialog(reader, "How to play", ".rules")
    for path, ready in [
        ("/", ".game-row"),
        ("/games", ".game-row"),
        ("/nowhere", "h1"),
        ("/rules/dice?target=50&sides=8", ".rules"),
        ("/rules/cards", ".rules"),
        ("/tutorial/dice?step=1", ".controls"),
        ("/tutorial/cards?step=2", ".controls"),
        ("/new/cards", "form"),
        ("/new/cards?target=50", "form"),
    ]:
        go_to(page, path)
        reader.look(path.replace("/", " ").strip() or "home", ready)
    in_dialog(reader, "Settings")
    go_to(page, "/new/dice")
    reader.press("+ Add a player")
    reader.look("three players", ".lineup")
    page.locator(".token-button").first.press("Enter")
    reader.look("tokens", "dialog")


def coach(reader, server):
    page = reader.page
    room = play(reader, server, finished_card_game(), "human", "medium")
    go_to(page, f"/review/{room}?move=40")
    reader.look("review", ".stepper")
    in_dialog(reader, "Try again", ".puzzle")
    in_dialog(reader, "Table", "dialog table")
    play(reader, server, DICE["choosing"], "human", "hard")
    reader.press("Coach")
    for switch in (
        page.locator("dialog .switch input").nth(2),
        page.locator("dialog .switch input").first,
    ):
        switch.press("Space")
    reader.look("coach", "dialog")
    in_dialog(reader, "Show a hint", ".chances")
    reader.look("meter", ".coach-meter")


def study(reader, server):
    page = reader.page
    play(reader, server, finished_card_game(), "human", "medium")
    for seed in range(3):
        play(reader, server, bots_game("dice", "thumb", "easy", seed), "human", "easy")
    for path, ready in [
        ("/progress/cards", ".habit-panel p"),
        ("/progress/dice", ".level [role=img]"),
        ("/course/dice", ".rule-card"),
        ("/course/cards/go", ".go-map [role=img]"),
        ("/explore/dice", ".map-roll"),
        ("/explore/cards", ".go-map [role=img]"),
        ("/daily/dice", ".puzzle"),
        ("/practice/cards?seed=3", ".puzzle"),
    ]:
        go_to(page, path)
        reader.look(path.replace("/", " ").strip(), ready)
    reader.press("Show the answer")
    reader.look("answer", ".chances")
    go_to(page, "/course/dice/home")
    reader.press("Try it")
    for at in range(6):
        reader.press("Show the answer")
        if not at:
            reader.look("drill", ".rule-note")
        reader.press("Next")
    reader.look("lesson done", ".daily-result")


def friends(reader, server):
    page, guest = reader.page, reader.new_page()
    play_six(reader, server, "", ("human", "friend", "friend", "friend", "easy", "easy"))
    reader.look("lobby for six", ".share img")
    play(reader, server, "game dice\nfirst Ann\nscores 20 0", "human", "friend")
    reader.look("lobby", ".share img")
    guest.goto("/join/" + page.locator(".share input").input_value().partition("/join/")[2])
    reader.look("invitation", ".invitation", guest)
    guest.locator("[autocomplete]").fill(NAMES[1])
    reader.press("Join the game", guest)
    reader.look("with a friend", ".presence.here")
    in_dialog(reader, "Send a reaction")
    in_dialog(reader, "Game menu")
    reader.press("Game menu", guest)
    guest.locator("dialog .switch input").last.press("Space")
    reader.look("asked for hints", ".friend-notice button")


def lesson(reader, server):
    page = reader.page
    go_to(page, "/learn")
    reader.look("lesson", ".tile")
    for step in STEPS:
        go_to(page, f"/learn/{step}")
        reader.look(f"{step} predict", ".predicting")
        page.locator(".step-parts button").last.press("Enter")
        reader.look(f"{step} why", "main:has(.chart svg):not(:has([aria-busy=true]))")
        page.locator(".step-parts button").nth(1).press("Enter")
        reader.look(f"{step} try", ".step-controls")


def paper(reader, server):
    for query in [
        "plan",
        "plan&lesson=2",
        "worksheet",
        "answers",
        "answers&lesson=2",
        "dice",
        "cards",
    ]:
        go_to(reader.page, f"/learn/paper?sheet={query}")
        reader.look(f"paper {query}", ".sheet")


def whole_class(reader, server):
    page, pupil = reader.page, reader.new_page()
    go_to(page, "/learn/class")
    page.locator("textarea").fill("\n".join(f"{name}\t7" for name in NAMES))
    reader.look("class list", ".list-table")
    reader.press("Let pupils join")
    reader.look("joining", ".joining img")
    pupil.goto("/class/" + page.locator("[data-class-code]").inner_text())
    reader.look("pupil joining", "form", pupil)
    pupil.locator("input").fill(NAMES[0] + "я")
    reader.press("Join", pupil)
    reader.press("Hide")
    reader.press("Start the game")
    page.keyboard.type("3 5\n")
    reader.look("pupil banking", ".pupil-sheet", pupil)
    reader.press("Bank", pupil)
    reader.look("class game", ".pupil[aria-pressed=true]")
    in_dialog(reader, "Fix a tap")
    reader.press("Pupils")
    reader.press("Show the names")
    reader.look("pupils", ".unseen bdi")
    page.locator(".unseen button").nth(1).press("Enter")
    reader.look("whose device", "dialog select")
    page.reload()
    page.locator(".real-dice input").fill("1 1")
    page.keyboard.press("Enter")
    reader.press("Finish early")
    reader.look("class results", ".chart svg")
    page.locator(".class-controls button").last.press("Enter")
    reader.look("classes", "dialog")
    go_to(page, "/learn/nine")
    reader.look("pupil predicting", "main h2", pupil)
    go_to(page, "/learn/strategies")
    reader.press("Build a strategy", pupil)
    reader.look("pupil building", "dialog", pupil)
    page.locator(".run button").first.press("Enter")
    reader.press("Reveal the answer")
    reader.look("contest", ".contest:has(.chart-line.exact):not(:has([aria-busy=true]))")


TOURS = [dice, cards, getting_started, coach, study, friends, lesson, paper, whole_class]


@pytest.mark.parametrize("language", ["en", LONG, RIGHT_TO_LEFT, *TRANSLATED])
@pytest.mark.parametrize("tour", TOURS)
def test_no_words_are_cut_overlap_or_stay_english(new_page, server, tour, language):
    reader = Reader(new_page, language)
    tour(reader, server)
    assert not reader.faults, "\n".join(reader.faults)
    direction = "rtl" if language in ("ar", "fa", "he", "ur") else "ltr"
    assert reader.page.evaluate("[document.documentElement.lang, document.dir]") == [
        language,
        direction,
    ]


@pytest.mark.parametrize("edition", ["static"])
def test_the_sites_python_speaks_the_pages_language(new_page, server):
    reader = Reader(new_page, "ar")
    play(reader, server, DICE["choosing"], "human", "hard")
    in_dialog(reader, "How to play", ".rules")
    reader.press("Coach")
    in_dialog(reader, "Show a hint", ".chances")
    go_to(reader.page, "/rules/cards")
    reader.look("rules", ".rules")
    assert not reader.faults, "\n".join(reader.faults)


def test_the_checks_can_fail(new_page):
    reader = Reader(new_page, LONG)
    go_to(reader.page, "/nowhere")
    reader.page.locator("main").evaluate(
        """(main) => {
          const add = (words, style) => Object.assign(main.appendChild(document.createElement("p")),
            { textContent: words }).style.cssText = style;
          add("ж ж ж ж ж ж", "width: 2em; overflow: hidden; white-space: nowrap");
          add("жжжжжж", "width: 2em");
          add("Hello", "margin-top: -2.5em");
          main.querySelector("a").style.translate = "-200vw";
        }"""
    )
    reader.look("spoilt", "main")
    kinds = {fault.split(": ")[1] for fault in reader.faults}
    assert kinds >= {"cut", "broken", "overlap", "English", "out of reach"}
