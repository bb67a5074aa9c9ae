"""The static site's way in, with a dictionary for the page. The browser tests run it in Pyodide."""

import json
import subprocess
import sys
from types import SimpleNamespace

from pushluck.rooms.operations import OPERATIONS
from pushluck.worker import Worker

WITHOUT_NUMPY = """
import runpy, sys
sys.modules["numpy"] = sys.modules["numba"] = None
runpy.run_path(sys.argv[1])["do_all_that_is_quick"]()
"""


class Page:
    """One tab's worker. Tabs that share `rooms` share a database."""

    def __init__(self, rooms=None):
        self.rooms, self.watches, self.progress = {} if rooms is None else rooms, {}, []
        self.worker = Worker(lambda told: self.progress.append(json.loads(told)))

    def call(self, body=None, **call):
        message = json.dumps({**call, "changed": list(self.rooms.items()), "watches": self.watches})
        sent = body and SimpleNamespace(to_bytes=body.encode)
        answer = json.loads(self.worker.answer(message, sent))
        for write in answer["writes"]:
            before = self.rooms.get(write["id"], {}).get("row")
            assert write["replaces"] == (before and before["version"])
            self.rooms[write["id"]] = write
        return answer

    def ask(self, operation, token=None, /, file=None, **asked):
        return self.call(file, operation=operation, token=token, asked=asked)

    def create(self, **asked):
        return self.ask("create", **asked)["payload"]


def do_all_that_is_quick():
    page = Page()
    for game in ("dice", "cards"):
        for first, second in (("easy", "medium"), ("hard", "random")):
            room = page.create(game=game, first=first, second=second, rules={"target": 20})["id"]
            while page.call(room=room, step=True).get("bot") == "player":
                pass
            assert page.ask("look", room=room)["payload"]["over"]
        assert page.call(room=page.create(game=game, first="perfect")["id"])["bot"] == "solver"

    made = page.create(game="cards", first="human", second="friend")
    held = {"rooms": [{"id": made["id"], "token": made["tokens"][0]}]}
    bodies = {
        **dict.fromkeys(["summarise", "export_many"], held),
        **{name: {"game": "cards"} for name in ["guide", "solvable", "create"]},
        **{name: {"invite": made["invite"]} for name in ["invitation", "join"]},
        "move": {"seq": 1, "move": "go"},
        "undo": {"seq": 1},
        "invite": {"seat": 0},
        "agree_to_hints": {"agree": True},
        "drop": {"seq": 1, "seats": [1]},
        "free": {"seat": 1, "name": "Bo"},
        "ask": {"invite": made["invite"], "name": "Bo", "key": "k" * 16},
        "admit": {"seat": 1, "agree": True},
        "react": {"name": "wow"},
        "read_file": {"file": "game dice"},
        "career": {"games": [], "rolls": [{"rolls": 0, "count": 0, "mean": 0, "variance": 0}] * 2},
        "main_habit": {"games": [{"go-soon": [50_000, 2]}] * 2},
    }
    for operation in sorted(OPERATIONS, key=lambda each: each.method == "DELETE"):
        if not operation.slow:
            name = operation.function.__name__
            places = {"room": made["id"], "game": "cards"}
            asked = {key: value for key, value in places.items() if f"{{{key}}}" in operation.path}
            asked |= bodies[name] if operation.body else {}
            assert page.ask(name, made["tokens"][0], **asked)["status"] < 500

    for game, target, status in [("dice", 60, 200), ("dice", 500, 429), ("cards", 60, 429)]:
        rules = {"game": game, "rules": {"target": target}}
        assert page.ask("create", **rules, second="perfect")["status"] == status
        assert bool(page.ask("solvable", **rules)["payload"]["refusal"]) == (status != 200)


def test_the_player_does_all_that_is_quick_without_numpy_and_names_the_solver_for_the_rest():
    ended = subprocess.run([sys.executable, "-c", WITHOUT_NUMPY, __file__], capture_output=True)
    assert ended.returncode == 0, ended.stderr.decode()


def test_a_watch_hears_once_of_what_any_tab_does_and_of_what_holds_up_the_bot():
    page = Page()
    other = Page(page.rooms)
    made = page.create(record="game dice\nroll 3 4", second="easy")
    room, token = made["id"], made["tokens"][0]
    page.watches["w"] = [room, token, 0]

    def news(**call):
        return page.call(room=room, **call)["news"]["w"]

    assert [entry["seq"] for entry in news()["payload"]["log"]] == [1]
    assert news()["payload"] is None
    other.ask("move", token, room=room, seq=1, move="stop")
    assert [entry["seq"] for entry in news()["payload"]["log"]] == [2]

    held_up = page.call(room=room, hold_up={"trouble": "No room."})
    assert held_up["news"]["w"]["payload"]["trouble"] == "No room."
    assert "bot" not in held_up, "a step that keeps failing would be tried without a pause"
    moved = news(step=True)["payload"]
    assert (moved["trouble"], moved["log"][0]["seat"]) == (None, 1)

    other.ask("leave", token, room=room)
    assert news()["status"] == 404
