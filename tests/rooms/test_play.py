"""Making rooms and moving in them."""

import codecs

import pytest

from pushluck import read_record
from tests.rooms.harness import Player, accepted, refused

GAMES = ["dice", "cards"]


def play_out(*players):
    """Make each player's last legal move until the game is over."""
    while not (room := players[0].look())["over"]:
        for player in players:
            if (room := player.look())["legal"]:
                accepted(player.send(room["legal"][-1], room["seq"]))
    return room


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("rival", ["human", "random"])
def test_a_whole_game_agrees_with_its_record(site, game, rival):
    bot_or_first, second, _ = site.create(game, rival, "human", rules={"target": 30})
    room = play_out(second, bot_or_first)
    record = read_record(second.spectator.record())
    assert list(record.state.scores) == room["scores"]
    assert record.state.outcome.winner == room["winner"]
    assert (room["reason"], room["legal"], room["mover"]) == ("target", [], None)
    assert [entry["seq"] for entry in second.look(since=0)["log"]] == [
        *range(1, len(record.steps) + 1)
    ]
    assert "over" in refused(second.send("roll"), 422)


def test_two_bots_play_by_themselves(site):
    watcher, _, made = site.create("dice", "hold:20", "Rolls:3", rules={"target": 20})
    assert made["tokens"] == [None, None]
    assert max(watcher.wait_until(lambda room: room["over"])["scores"]) >= 20


def test_each_wrong_move_has_its_status_and_changes_nothing(site):
    first, second, _ = site.create()
    stranger = site.create()[0].token
    assert "Only a player" in refused(first.spectator.send("roll"), 401)
    assert "not a seat" in refused(Player(site, first.room, stranger).send("roll", 0), 401)
    assert "not your turn" in refused(second.send("roll"), 403)
    assert "moved on" in refused(first.send("roll", 5), 409)
    assert "empty scrap" in refused(first.send("stop"), 422)
    assert "not a move" in refused(first.send("roll 6 5"), 422)
    assert "real table" in refused(first.post("/undo", seq=0), 422)
    assert "needs 'seq'" in refused(first.post("/moves", move="roll"), 422)
    assert "'seq' is not right" in refused(first.send("roll", seq=False), 422)
    for body in (b"", b"[]", b"\xff", b"[" * 9000):
        assert "JSON object" in refused(first.request("POST", "/moves", content=body), 422)
    for room in ("a" * 16, "nothing", "%00"):
        assert "no such game" in refused(Player(site, room).request("GET"), 404)
    assert first.look()["seq"] == 0


@pytest.mark.parametrize("move", ["rider blind 1", "rider 10", "deal", "resign second"])
def test_a_player_cannot_name_what_chance_brings(site, move):
    record = "game cards\ndeal 1 2 5 / 3 3 10 / 4\nplay 2\ngo"
    first, _, _ = site.create("cards", record=record)
    refused(first.send(move), 422)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({}, "Name the game"),
        ({"game": "chess"}, "no game 'chess'"),
        ({"game": "dice", "rules": {"target": 1}}, "target must be"),
        ({"game": "dice", "rules": {"target": [50]}}, "target must be"),
        ({"game": "dice", "rules": {"dice": 1}}, "never roll a double"),
        ({"game": "dice", "second": "greedy"}, "no bot 'greedy'"),
        ({"game": "dice", "first": "friend", "second": "friend"}, "Only one seat"),
        ({"game": "dice", "second": "easy", "table": True}, "both players"),
        ({"game": "dice", "scores": [100, 0]}, "below the target"),
        ({"game": "dice", "scores": [1]}, "'scores.1'"),
        ({"game": "dice", "names": ["a\nstop", "Bo"]}, "control characters"),
        ({"game": "dice", "names": ["a" * 101, "Bo"]}, "at most 100"),
        ({"game": "dice", "seed": 1}, "does not take 'seed'"),
        ({"game": "cards", "record": "game dice"}, "other game"),
        ({"record": "game dice", "scores": [1, 1]}, "its own"),
        ({"record": "game dice\n\nstop"}, "Line 3: A turn opens with a roll"),
        ([], "JSON object"),
    ],
)
def test_a_bad_room_is_refused_with_the_cause(site, body, cause):
    assert cause in refused(site.http.post("/api/rooms", json=body), 422)


def test_a_toss_moves_names_and_head_starts_with_their_players(site):
    seen = set()
    for _ in range(40):
        options = {"names": ["Ann", ""], "scores": [30, 0], "toss": True}
        *players, made = site.create("dice", "human", "friend", **options)
        seat = made["players"].index("human")
        room = players[seat].look()
        assert (room["seat"], room["names"][seat], room["head_start"][seat]) == (seat, "Ann", 30)
        assert room["names"][1 - seat] == f"Player {2 - seat}"
        seen.add(seat)
    assert seen == {0, 1}


def test_names_stay_as_typed(site):
    names = ["<img src=x onerror=alert(1)>", "Zoë #1'); DROP TABLE rooms;--"]
    first, _, _ = site.create(names=names)
    assert first.look()["names"] == list(read_record(first.record()).names) == names


def test_anyone_seated_can_resign_once(site):
    first, second, _ = site.create()
    refused(first.spectator.post("/resign"), 401)
    room = accepted(second.post("/resign"))
    assert (room["winner"], room["reason"], room["log"][0]["seat"]) == (0, "resigned", 1)
    refused(first.post("/resign"), 422)


def test_a_rematch_swaps_seats_and_keeps_the_tally(site):
    ann, _, _ = site.create("cards", "human", "random", names=["Ann", None], scores=[20, 0])
    assert "Finish" in refused(ann.post("/rematch"), 409)
    ann.post("/resign")
    again = accepted(ann.post("/rematch"))
    assert accepted(ann.post("/rematch")) == again == {"id": ann.look()["rematch"], "seat": 1}

    ann = Player(site, again["id"], ann.token)
    room = ann.wait_until(lambda room: room["legal"])
    assert (room["seat"], room["names"]) == (1, ["Random bot", "Ann"])
    assert (room["head_start"], room["tally"]) == ([0, 20], [1, 0])
    assert accepted(ann.post("/resign"))["tally"] == [2, 0]


def test_a_draw_is_tallied_and_a_deleted_rematch_is_made_again(site):
    drawn = "game dice\nrules target=5 tie=draw\nroll 2 3\nstop\nroll 1 4\nstop"
    first, _, _ = site.create(record=drawn)
    deleted = Player(site, accepted(first.post("/rematch"))["id"], first.token)
    assert deleted.request("DELETE").status_code == 204
    room = Player(site, accepted(first.post("/rematch"))["id"]).look()
    assert (room["tally"], room["draws"]) == ([0, 0], 1)


def test_summaries_and_deleting_need_the_rooms_own_token(site):
    mine, theirs = site.create(names=["Ann", "Bo"])[0], site.create()[0]
    intruder = Player(site, theirs.room, mine.token)
    refused(intruder.request("DELETE"), 401)
    refused(theirs.spectator.request("DELETE"), 401)
    refused(site.http.get("/api/rooms"), 405)

    def summaries(*players):
        wanted = [{"id": player.room, "token": player.token} for player in players]
        return accepted(site.http.post("/api/summaries", json={"rooms": wanted}))["rooms"]

    found, hidden = summaries(mine, intruder)
    assert (found["names"], found["seat"], hidden) == (["Ann", "Bo"], 0, None)
    assert found.items() <= mine.look().items()
    assert mine.request("DELETE").status_code == 204
    assert [bool(summary) for summary in summaries(mine, theirs)] == [False, True]


@pytest.mark.parametrize(
    "encode",
    [
        str.encode,
        lambda text: text.encode("cp1252"),
        lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    ],
)
def test_a_file_from_notepad_can_be_played_on(site, encode):
    typed = "Game Cards\r\nfirst Zoë\r\nsecond Bo\r\ndeal A 2 5/? ? ?/4\r\nplay 2\r\n"
    read = accepted(site.http.post("/api/records", content=encode(typed)))
    assert (read["game"], read["names"], read["over"]) == ("cards", ["Zoë", "Bo"], False)
    first, second, _ = site.create("cards", record=read["text"])
    assert first.look()["view"]["hand"] == [1, 5]
    assert len(second.look()["view"]["hand"]) == 3


def test_a_bad_file_names_its_line(site):
    reply = site.http.post("/api/records", content=b"game dice\n# a note\nroll 7 1\n")
    assert (reply.status_code, reply.json()["line"]) == (422, 3)


def test_every_preset_in_the_catalog_can_be_played(site):
    games = accepted(site.http.get("/api/catalog"))["games"]
    assert [game["name"] for game in games] == GAMES
    for game in games:
        published = {option["name"]: option["default"] for option in game["options"]}
        for preset in game["presets"]:
            first, _, _ = site.create(game["name"], rules=preset["rules"])
            assert first.look()["rules"] == published | preset["rules"]


@pytest.mark.parametrize("since", [-(10**30), 10**30])
def test_any_since_is_answered(site, since):
    keeper, _, _ = site.create(record="game dice\nroll 1 2")
    assert len(keeper.look(since=since)["log"]) == (since < 0)
