"""The static site's way in, with a dictionary for the page. The browser tests run it in Pyodide."""

import subprocess
import sys

PLAY_WITHOUT_NUMPY = """
import json, sys, types
sys.modules["numpy"] = sys.modules["numba"] = None
from pushluck.worker import Worker

rooms = {}
worker = Worker(lambda id: json.dumps(rooms.get(id)), print, False)

def call(asked, body=None):
    sent = body and types.SimpleNamespace(to_py=lambda: json.dumps(body).encode())
    answer = json.loads(worker.answer(json.dumps(asked), sent))
    rooms.update({write["id"]: write for write in answer["writes"]})
    return answer

def ask(method, path, body=None):
    return call({"method": method, "path": f"/api/{path}", "query": {}, "token": None}, body)

for game in ("dice", "cards"):
    for bots in (("easy", "medium"), ("hard", "random")):
        body = {"game": game, "first": bots[0], "second": bots[1], "rules": {"target": 20}}
        room = ask("POST", "rooms", body)["payload"]["id"]
        while call({"bot": room})["busy"]:
            pass
        assert ask("GET", f"rooms/{room}")["payload"]["over"]
    assert ask("GET", f"rooms/{room}/review")["for_solver"]
    room = ask("POST", "rooms", {"game": game, "first": "perfect"})["payload"]["id"]
    assert call({"bot": room})["for_solver"]
assert ask("GET", "learn/figures")["status"] == 200

for game, target, status in [("dice", 60, 200), ("dice", 500, 429), ("cards", 60, 429)]:
    rules = {"game": game, "rules": {"target": target}}
    assert ask("POST", "rooms", rules | {"second": "perfect"})["status"] == status
    assert bool(ask("POST", "solvable", rules)["payload"]["refusal"]) == (status != 200)
"""


def test_the_player_does_all_that_is_quick_without_numpy_and_hands_on_the_rest():
    ended = subprocess.run([sys.executable, "-c", PLAY_WITHOUT_NUMPY], capture_output=True)
    assert ended.returncode == 0, ended.stderr.decode()
