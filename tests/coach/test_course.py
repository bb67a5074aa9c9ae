"""The positions of the course and of Practice, and the map of when to go for it."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

import pushluck
from pushluck.cards.go_map import go_shares
from pushluck.catalog import find_game
from pushluck.coach.practice import bots_choices, lesson_position, practice_position
from tests.rooms.harness import MemorySite, accepted

GAMES = [find_game("dice"), find_game("cards")]


@pytest.mark.parametrize(
    ("game", "key"),
    [(game, rule.key) for game in GAMES for rule in game.thumb.rules],
    ids=lambda each: getattr(each, "name", each),
)
def test_a_lesson_asks_only_where_the_rules_give_the_best_move(game, key):
    thumb, rulings = game.thumb, {False: set(), True: set()}
    for is_near_miss, found in rulings.items():
        for seed in range(3):
            view = lesson_position(game, Random(seed), key, is_near_miss)
            assert thumb.ruling(view).move == pushluck.advise(view).best
            found.add(thumb.ruling(view))
    assert {ruling.rule for ruling in rulings[False]} == {key}
    assert len({ruling.move for ruling in rulings[False] | rulings[True]}) > 1


@pytest.mark.parametrize(
    ("game", "habit"),
    [(game, habit) for game in GAMES for habit in game.coaching().habits],
    ids=lambda each: getattr(each, "name", each),
)
def test_a_habits_drill_has_a_mistake_of_that_kind_to_make(game, habit):
    view = practice_position(game, Random(1), habit)
    advice = pushluck.advise(view)
    poor = [move for move in view.legal if advice.moves[advice.best] - advice.moves[move] >= 0.01]
    assert habit in {game.coaching().habit(view, move, advice.best) for move in poor}
    assert getattr(view, "phase", "") == "rider" or habit != "wrong-rider"


def test_practice_deals_the_10_about_as_often_as_games_do():
    game = GAMES[1]
    played = [
        10 in view.hand
        for choices in islice(bots_choices(game, ["easy", "medium", "hard"], Random(0)), 50)
        for view in choices
    ]
    drawn = [10 in practice_position(game, Random(seed)).hand for seed in range(30)]
    assert sum(drawn) / len(drawn) == pytest.approx(sum(played) / len(played), abs=0.15)


def test_the_map_agrees_with_first_rounds_that_perfect_plays():
    met, gone = Counter(), Counter()
    for seed in range(1200):
        match = pushluck.start("cards", seed=seed)
        while (view := match.view(match.mover)).phase == "play" and view.scores == (0, 0):
            move = match.choose("perfect")
            if "go" in view.legal and view.hand:
                met[view.total, max(view.hand)] += 1
                gone[view.total, max(view.hand)] += move == "go"
            match.play(move)
    shares = go_shares(GAMES[1].analysis())
    common = [case for case in met if met[case] >= 40]
    assert len(common) > 10
    for case in common:
        assert shares[case] == pytest.approx(gone[case] / met[case], abs=1.5 / met[case] ** 0.5)


def test_the_routes_give_the_rules_and_name_what_is_unknown():
    http = MemorySite().http
    keys = [rule["key"] for rule in accepted(http.get("/api/course/cards"))["rules"]]
    assert keys == ["keep", "rider", "bust", "go", "fourteen", "start"]
    for path, known in [
        ("/api/course/cards/position?seed=1&rule=luck", "rider"),
        ("/api/practice/cards?seed=1&habit=luck", "wrong-rider"),
    ]:
        refused = http.get(path)
        assert refused.status_code == 422
        assert "'luck'" in refused.json()["error"] and known in refused.json()["error"]
