"""The coach in the terminal: `review`, and the hint, tutor and meter of `play`."""

import json
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest

from pushluck.cli.playing import loop
from tests.browser.positions import cards, dice
from tests.coach.games import MISSED_BUST, ROLLED_AWAY, TIMID


@pytest.fixture
def review(run):
    def review(text, *options, keys=()):
        Path("game.txt").write_text(text, "utf-8")
        return run("review", "game.txt", *options, keys=keys)

    return review


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text = set(), [], ""
        self.feed(Path(path).read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data

    def values(self, name):
        return {value for key, value in self.attributes if key == name}


def test_json_has_the_split(review):
    told = json.loads(review(ROLLED_AWAY, "--json").out)
    first, second = told["mistakes"]
    assert (second, told["end"]) == pytest.approx((1 / 6, 1))
    assert told["start"] + told["luck"] - first + second == pytest.approx(1, abs=1e-9)
    last = told["moves"][-1]
    assert (last["line"], last["grade"], last["advice"]["best"]) == ("roll 2 2", "blunder", "stop")


def test_the_summary_names_the_costly_move_and_fits_the_screen(review):
    result = review(ROLLED_AWAY, "--moves")
    assert "Move 4: Roll gave up 16.7% (90 to 100, scrap 11)." in result.words
    assert "Better: Stop. Stopping now wins the game, 101 to 100." in result.words
    assert "Luckiest, at move 4 (+83.3%)" in result.words
    assert "Bo Roll 2 and 2 blunder: Stop wins 16.7% more 100.0%" in result.words
    assert "mistakes by Bo +16.7%" in result.words
    assert max(map(len, result.out.splitlines())) <= 80


@pytest.mark.parametrize("text", [dice(), cards(), cards("deal ? ? ? / ? ? ? / 4; play 2")])
def test_a_record_with_nothing_to_judge(review, text):
    result = review(text, "--moves", "--try", "--out", "page.html")
    assert result.status == 0
    assert "The game is not over." in result.words
    assert ("1 move was not judged" in Page("page.html").text) == ("play" in text)


def test_trying_again_keeps_the_answer_back(review):
    question, _, rest = review(MISSED_BUST, "--try", keys=["?", "7", "10", "q"]).out.partition(
        "In the game it was"
    )
    assert "What should Ann do?" in question
    assert "You win after" not in question and "gave up" not in question
    assert "You win after: Play 10" in rest
    assert "Type a key from the list" in rest


@pytest.mark.parametrize(("key", "reply"), [("s", "Right!"), ("r", "Not that: it gives up 16.7%.")])
def test_a_try_is_judged(review, key, reply):
    words = review(ROLLED_AWAY, "--try", keys=["?", key]).words
    assert f"What should Bo do? {key} {reply}" in words


def test_the_page_stands_alone_and_names_stay_text(review):
    name = '<script src="x">&amp;</title>'
    assert review(TIMID.replace("Ann", name), "--out", "page.html").status == 0
    page = Page("page.html")
    assert not page.tags & {"script", "link", "img", "iframe"}
    assert f"{name}\u2019s mistakes" in page.text
    inside = {f"#{each}" for each in page.values("id")}
    assert len(inside) == 22
    assert page.values("href") - inside == {"https://blog.doublehelix.csiro.au/push-your-luck/"}


def test_the_page_of_a_huge_game_lists_only_what_mattered(review):
    review(dice("roll 1 1; " * 2_500 + "roll 1 2; stop"), "--out", "page.html", "--json")
    page = Page("page.html")
    assert "2,502 moves, too many to list" in page.text
    assert "move-2502" in page.values("id") and len(page.values("id")) <= 3


def test_only_a_review_is_written_over(review):
    assert [review(TIMID, "--out", "page.html").status for _ in range(2)] == [0, 0]
    slip = review(TIMID, "--out", "game.txt")
    assert slip.status == 2 and "left alone" in slip.err
    assert Path("game.txt").read_text("utf-8") == TIMID


@pytest.mark.parametrize(
    ("text", "options", "error"),
    [
        (dice("stop"), [], "game.txt, line 5: A turn opens with a roll"),
        (TIMID, ["--out", "."], "not an ordinary file"),
        (TIMID, ["--out", "game.txt/page.html"], "cannot be saved"),
        (TIMID, ["--try", "--json"], "does not go with --json"),
    ],
)
def test_bad_input(review, text, options, error):
    result = review(text, *options)
    assert (result.status, result.out) == (2, "")
    assert error in result.err


def test_advice_flags_a_poor_move_and_gives_the_reason(run):
    position = "--mine 99 --theirs 99 --hand 1,5 --table 10,4,5"
    words = run("advise", "cards", *position.split()).words
    assert re.search(r"Play 5 100.00% best .* Play ace 95.00% 5.00% \S+ (blunder|mistake)", words)
    assert words.endswith("wins you the game.")


def test_the_coach_is_silent_until_asked(go_on):
    unasked = go_on("dice", "roll 1 2", keys=["s"]).words
    assert "banks 3" in unasked and "%" not in unasked
    asked = go_on("dice", "scores 95 90; roll 2 3; stop; roll 6 5", keys=["h", "s"]).words
    assert "You win after: Stop 100.0%, Roll 83.3% (blunder) Stopping now wins the game" in asked
    assert "Was it luck? To see:" in asked and " review " in asked


def test_hidden_cards_change_no_hint(go_on):
    first, second = (
        go_on("cards", f"deal 1 2 5 / {theirs} / 4; play 2; play 3", keys=["h"]).out
        for theirs in ("3 3 10", "1 3 4")
    )
    assert "You win after" in first and first == second


def test_there_is_no_hint_at_the_hand_over(go_on, monkeypatch):
    monkeypatch.setattr(loop, "at_keyboard", lambda: True)
    words = go_on("cards", "deal 1 2 5 / 3 3 10 / 4", keys=["h"]).words
    assert words.count("Pass the keyboard to Ann") == 2 and "You win after" not in words


def test_the_tutor_and_the_meter(run):
    Path("from.txt").write_text(dice("roll 1 2"))
    options = ["--from", "from.txt", "--second", "human", "--tutor", "--meter", "--seed", "1"]
    words = run("play", "dice", *options, keys=["s", "n", "s", "h", "s", "y"]).words
    warned, hinted = words.split("You win after: Roll")
    assert warned.count("Play it anyway?") == 2 and "banks" not in warned
    assert "Your winning chance" in warned
    assert "Ann stops and banks 3" in hinted
    assert "--tutor --meter" in hinted


def test_the_tutor_lets_a_good_move_pass(run):
    Path("from.txt").write_text(dice("roll 1 2"))
    words = run("play", "dice", "--from", "from.txt", "--tutor", keys=["r"]).words
    assert words.count("Ann rolls") == 2 and "anyway" not in words
