"""Keeping score at a real table, and what the boards are told, in games worked by hand."""

import pytest

from tests.rooms.harness import accepted, refused


def undo(keeper):
    return accepted(keeper.post("/undo", seq=keeper.look()["seq"]))


def picked(mapping, *keys):
    return tuple(mapping[key] for key in keys)


@pytest.fixture
def cards(site):
    return site.create("cards", table=True)[0]


def test_the_sheets_follow_the_dice(site):
    keeper, _, _ = site.create(table=True, rules={"target": 15})
    view = keeper.play("roll 3 4", "roll 1 4", "roll 2 2")["view"]
    assert picked(view, "bust", "scrap", "mover") == (True, 0, 1)
    assert picked(view["turn"], "sums", "last_roll", "points") == ([7, 5], [2, 2], 0)

    room = keeper.play("roll 5 1", "stop", "roll 6 5", "roll 6 4", "stop", "roll 6 5")
    assert picked(room["view"], "to_beat", "stopping_wins", "bust") == (21, False, False)
    lines = [picked(turn, "number", "seat", "points", "score") for turn in room["sheet"]]
    assert lines == [(1, 0, 0, 0), (2, 1, 6, 6), (3, 0, 21, 21), (4, 1, None, 6)]
    assert keeper.play("roll 2 3")["view"]["stopping_wins"]
    assert keeper.look(since=1)["log"][0]["view"]["turn"]["sums"] == [7, 5]


@pytest.mark.parametrize(
    ("game", "lines"),
    [
        ("dice", ["roll 3 4", "roll 2 2", "roll 6 5", "stop", "roll 1 2", "resign second"]),
        ("cards", ["deal ? ? ? / ? ? ? / 4", "play 5", "go", "rider blind 2", "roll 20"]),
    ],
)
def test_undo_goes_back_through_every_moment(site, game, lines):
    def moment(room):
        return picked(room, "view", "sheet", "over", "tally")

    keeper, _, _ = site.create(game, table=True, rules={"target": 20})
    moments = [moment(keeper.look()), *(moment(keeper.play(line)) for line in lines)]
    assert keeper.look()["over"]
    for earlier in reversed(moments[:-1]):
        assert moment(undo(keeper)) == earlier
    room = keeper.look()
    assert picked(room, "seq", "can_undo") == (2 * len(lines), False)
    assert room["log"][0]["event"] == {"type": "undo"}
    assert "nothing to take back" in refused(keeper.post("/undo", seq=room["seq"]), 422)
    assert lines[0] not in keeper.record()


def test_a_double_tap_on_undo_takes_back_one_move(site):
    keeper, _, _ = site.create(table=True)
    keeper.play("roll 1 2", "roll 3 4")
    assert [keeper.post("/undo", seq=2).status_code for _ in range(2)] == [200, 409]
    assert keeper.look()["view"]["scrap"] == 3


def test_a_go_has_its_stakes_spelled_out(cards):
    assert cards.look()["legal"] == ["deal"]
    view = cards.play("deal ? ? ? / ? ? ? / 4", "play 5")["view"]
    assert picked(view, "total", "laid_by", "held", "deck") == (9, [None, 0], [2, 3], 14)
    assert picked(view["go"]["low"], "need", "pays", "chance") == (10, 20, 0.55)
    assert picked(view["go"]["high"], "need", "pays", "chance") == (19, 38, 0.1)

    view = cards.play("go")["view"]
    assert picked(view["offers"]["rider 2"], "need", "pays", "miss_points") == (11, 22, 10)
    view = cards.play("rider blind 2")["view"]
    assert picked(view, "roller", "deck") == (1, 13)
    assert view["rider"] == {"card": 2, "blind": True, "seat": 0}
    assert picked(view["stakes"], "need", "pays") == (11, 22)
    room = cards.play("roll 11")
    assert room["view"]["ending"] == {"kind": "hit", "seat": 1, "points": 22}
    assert picked(room, "scores", "legal") == ([0, 22], ["deal"])


def test_a_bust_an_exact_twenty_and_a_steal(site):
    cards, _, _ = site.create("cards", table=True, scores=[35, 1])
    view = cards.play("deal ? ? ? / ? ? ? / 10", "play 5", "play 1")["view"]
    assert 10 not in view["possible"]
    assert view["offers"]["play 3"] == {"total": 19, "doubled": True, "ending": None, "steal": None}
    assert view["offers"]["play 4"]["steal"] == {"need": 20, "takes": 45, "chance": 0.05}
    assert view["offers"]["play 4"]["ending"] == {"kind": "exact", "seat": 0, "points": 10}
    assert view["offers"]["play 5"]["ending"] == {"kind": "bust", "seat": 0, "points": 5}
    view = cards.play("play 4")["view"]
    assert picked(view, "roller", "steal") == (1, {"need": 20, "takes": 45, "chance": 0.05})
    assert cards.play("roll 20")["scores"] == [0, 46]


def test_the_table_lends_its_die_but_draws_no_card(cards):
    refused(cards.send("deal"), 422)
    cards.play("deal ? ? ? / ? ? ? / 10", "play 1", "go")
    refused(cards.send("rider blind"), 422)
    assert "only one 10" in refused(cards.send("rider blind 10"), 422)
    (face,) = cards.play("rider 1", "roll")["log"][0]["event"]["faces"]
    assert cards.look()["scores"] == ([0, 24] if face >= 12 else [10, 0])


def test_a_round_keeps_its_result_in_the_log_after_the_next_deal(site):
    record = "game cards\ndeal 10 2 5 / 3 5 5 / 5\nplay 5\nplay 3"
    first, second, _ = site.create("cards", record=record)
    # Only the second player has to fear the 10, which is in the first player's hand.
    assert first.look()["view"]["go"]["high"]["rider"] == 5
    assert second.look()["view"]["go"]["high"]["rider"] == 10
    ended, dealt = first.play("play 10")["log"]
    assert picked(ended["view"], "table", "hand") == ([5, 5, 3, 10], [2])
    assert ended["view"]["ending"] == {"kind": "bust", "seat": 0, "points": 5}
    assert (dealt["event"]["type"], dealt["seat"], dealt["view"]["ending"]) == ("deal", None, None)


def test_a_long_game_is_no_bigger_to_send(site):
    record = "game dice\n" + "roll 1 1\n" * 3000 + "roll 1 2\n" * 3000
    keeper, _, _ = site.create(record=record, table=True)
    assert len(keeper.send("roll 1 2").content) < 10_000
    assert [entry["seq"] for entry in keeper.look(since=0)["log"]] == [*range(5802, 6002)]
