"""The bot `thumb` plays the sentences that the course teaches, and the coach names them."""

from itertools import islice
from random import Random

import pytest

import pushluck
from pushluck.catalog import find_game
from pushluck.coach.practice import bots_choices

MANUAL = {"dice": "playing-dice-well.md", "cards": "playing-cards-well.md"}


def read_dice_rules(view):
    """As a player would who read the card from top to bottom, a later rule taking over."""
    is_first = view.seat == 0
    if view.mine >= 50:
        stops = view.mine + view.scrap >= 100
    elif is_first:
        stops = view.scrap >= 50
    else:
        stops = view.scrap >= (50 if 60 <= view.theirs <= 99 else 35)
    if view.theirs >= 100:
        stops = view.mine + view.scrap > view.theirs
    if is_first and view.theirs >= 60:
        stops = view.mine + view.scrap >= 100
    return "stop" if stops else "roll"


def read_card_rules(view):
    *spare, biggest = sorted(view.hand)
    if view.phase == "rider":
        return f"rider {biggest}" if biggest >= 4 else "rider blind"
    if view.total + biggest >= 20:
        return f"play {min(card for card in view.hand if view.total + card >= 20)}"
    move = f"play {max(spare, default=biggest)}"
    if view.total <= 10 and biggest != 10 and "go" in view.legal:
        move = "go"
    for card in reversed(spare):
        if view.total + card >= 14:
            move = f"play {card}"
    for card in spare if len(view.table) == 1 else ():
        if view.total + card < 9:
            move = f"play {card}"
    return move


@pytest.mark.parametrize(("name", "read"), [("dice", read_dice_rules), ("cards", read_card_rules)])
def test_the_bot_plays_the_sentences_and_nothing_more(name, read):
    game = find_game(name)
    thumb = game.thumb
    games = islice(bots_choices(game, ["thumb", "thumb", "random", "hard"], Random(1)), 300)
    views = [view for choices in games for view in choices]
    assert [game.bot("thumb")(view) for view in views] == [{read(view): 1} for view in views]
    assert {thumb.ruling(view).rule for view in views} == {rule.key for rule in thumb.rules}
    assert len(thumb.rules) <= 6


@pytest.mark.parametrize("name", MANUAL)
def test_the_manual_has_the_same_sentences_in_the_same_order(name, pytestconfig):
    page = (pytestconfig.rootpath / "docs/players" / MANUAL[name]).read_text("utf-8")
    for number, rule in enumerate(find_game(name).thumb.rules, 1):
        assert f"{number}. **{rule.sentence}**" in page


def test_the_rules_are_a_match_for_hard_and_at_dice_nearly_for_perfect():
    assert pushluck.compare("dice", "thumb", "perfect").overall > 0.496
    assert pushluck.compare("dice", "thumb", "hard").overall > 0.53
    assert pushluck.compare("cards", "thumb", "hard").overall > 0.5


@pytest.mark.parametrize(
    ("name", "rules", "players"),
    [
        ("dice", {"target": 20, "finish": "immediate"}, 2),
        ("dice", {}, 4),
        ("cards", {"rider": "optional", "bust_at": 12, "tens": 4, "target": 50}, 2),
    ],
)
def test_the_bot_finishes_games_that_its_rules_were_not_made_for(name, rules, players):
    for seed in range(20):
        match = pushluck.start(name, rules, seed=seed, players=players)
        for _ in range(2000):
            if match.mover is not None:
                match.play(match.choose("thumb"))
        assert match.record.state.outcome


@pytest.mark.parametrize(
    ("name", "position", "played", "rule"),
    [
        ("dice", {"mine": 0, "theirs": 30, "scrap": 30, "seat": 0}, "stop", "first"),
        ("dice", {"mine": 0, "theirs": 80, "scrap": 60, "seat": 0}, None, "first-behind"),
        ("cards", {"hand": [1, 10], "table": [4, 3], "rider": True}, "rider 1", "rider"),
        ("cards", {"hand": [2, 5], "table": [5, 5, 5]}, "go", "bust"),
        # The rule says to stop, but against 90 the best move is to roll on.
        ("dice", {"mine": 70, "theirs": 90, "scrap": 30, "seat": 0}, None, None),
        # The rule is right, but so nearly is the other move.
        ("dice", {"mine": 0, "theirs": 0, "scrap": 33, "seat": 1}, None, None),
        (
            "dice",
            {"mine": 0, "theirs": 30, "scrap": 30, "seat": 0, "rules": {"target": 90}},
            "stop",
            None,
        ),
    ],
)
def test_a_hint_names_the_rule_that_it_comes_down_to(name, position, played, rule):
    hint = pushluck.hint(pushluck.position(name, **position), played=played)
    assert (hint.rule and hint.rule.key) == rule
    assert ("Rule of thumb: " in hint.in_full()) == bool(rule)
