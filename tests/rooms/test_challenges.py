"""The challenges that a finished game meets, and the colours that players ask for."""

import pytest

from tests.browser.positions import cards, dice
from tests.rooms.harness import MemorySite, accepted

ELEVEN = "roll 5 6; "
# Each player then has a turn of nothing.
PASS = "roll 1 1; "
HUNDRED = ELEVEN * 10 + "stop; "
WINS = "deal 1 5 10 / 2 4 4 / 5; play 5; play 2; play 10"


def summary_of(record):
    site = MemorySite()
    made = accepted(site.http.post("/api/rooms", json={"record": record}))
    return accepted(site.http.get(f"/api/rooms/{made['id']}"))


@pytest.mark.parametrize(
    ("record", "met"),
    [
        (dice(ELEVEN * 4 + "roll 1 5; stop; roll 1 1", "scores 50 50"), [["bank-50"], []]),
        (dice(ELEVEN * 4 + "roll 1 4; stop; roll 1 1", "scores 51 51"), [[], []]),
        (dice(HUNDRED + ELEVEN * 5 + "roll 1 1"), [["bank-100", "bank-50"], []]),
        (
            dice(ELEVEN * 2 + "roll 3 5; stop; " + ELEVEN * 3 + "stop", "scores 70 70"),
            [[], ["chase"]],
        ),
        (dice(ELEVEN * 2 + "roll 3 4; stop; " + ELEVEN * 3 + "stop", "scores 71 71"), [[], []]),
        (
            dice(
                ELEVEN * 4 + "stop; " + PASS * 2 + "roll 1 2; stop; " + PASS + ELEVEN * 4 + "stop",
                "scores 55 55",
            ),
            [[], ["comeback"]],
        ),
        (dice(ELEVEN * 4 + "stop; " + PASS + "resign first"), [[], []]),
        (dice(HUNDRED + "roll 1 1", "scores 1 0"), [[], []]),
        (dice(HUNDRED + "roll 1 1", "rules target=99"), None),
        (dice(HUNDRED + "roll 1 2"), None),
        (
            cards("deal 1 5 10 / 2 4 4 / 2; play 1; go; rider 10; roll 12", "scores 90 90"),
            [["ruin"], []],
        ),
        (
            cards("deal 1 5 5 / 2 4 4 / 2; play 1; go; rider blind 10; roll 12", "scores 90 90"),
            [[], []],
        ),
        (
            cards("deal 1 5 10 / 1 4 4 / 4; play 5; play 1; play 10; roll 19", "scores 90 90"),
            [["exact"], []],
        ),
        (cards(WINS, "scores 95 95"), [[], []]),
        (
            cards("deal 1 5 5 / 2 4 4 / 5; play 5; go; rider 5; roll 15", "scores 70 70"),
            [[], ["big-hit"]],
        ),
        (cards("deal 1 4 5 / 2 4 4 / 5; play 5; go; rider 4; roll 15", "scores 72 72"), [[], []]),
    ],
)
def test_each_challenge_just_met_and_just_missed(record, met):
    assert summary_of(record)["challenges"] == met


def test_a_player_gets_their_colour_wherever_the_toss_seats_them():
    site, seats = MemorySite(), set()
    asked = {"game": "dice", "players": ["human", "easy", "human"], "colours": [1, None, 5]}
    for _ in range(20):
        body = {**asked, "names": ["Ann", None, "Bo"], "toss": True}
        made = accepted(site.http.post("/api/rooms", json=body))
        room = accepted(site.http.get(f"/api/rooms/{made['id']}"))
        colours = dict(zip(room["names"], room["colours"], strict=True))
        assert (colours["Ann"], colours["Bo"], len(set(room["colours"]))) == (1, 5, 3)
        seats.add(room["names"].index("Ann"))
    assert len(seats) > 1
    for colours in ([6, 0, 1], [1]):
        assert site.http.post("/api/rooms", json={**asked, "colours": colours}).status_code == 422


@pytest.mark.parametrize(("wanted", "colours"), [(4, [3, 4, 2]), (2, [3, 2, 1]), (3, [3, 1, 2])])
def test_a_guest_gets_any_colour_but_a_seated_players(wanted, colours):
    http = MemorySite().http
    body = {"game": "dice", "players": ["human", "friend", "easy"], "colours": [3, None, None]}
    made = accepted(http.post("/api/rooms", json=body))
    room = f"/api/rooms/{made['id']}"
    accepted(http.post(f"{room}/join", json={"invite": made["invite"], "colour": wanted}))
    assert accepted(http.get(room))["colours"] == colours
