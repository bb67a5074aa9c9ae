"""The answers that are the same for everyone. The static site keeps them as files, so that its
first screens, the guided games and the first lessons need not wait for Python.
"""

from collections import defaultdict
from typing import Any

from pushluck.catalog import GAMES
from pushluck.rooms.app import App
from pushluck.rooms.practice import LESSON_POSITIONS

Prepared = dict[str, list[tuple[dict[str, Any], Any]]]


def prepared_answers(app: App) -> Prepared:
    """By operation: each thing that may be asked, with its answer in the current language."""
    prepared: Prepared = defaultdict(list)

    def ask(name: str, **asked: Any) -> Any:
        answer = app.call(name, **asked)
        prepared[name].append((asked, answer))
        return answer

    for name in ("catalog", "plain_figures", "opponent_figures", "mixing_figures", "go_map"):
        ask(name)
    for game in GAMES:
        ask("guide", game=game)
        ask("guide", game=game, rules=GAMES[game].rules.settings())
        ask("tutorial", game=game)
        first = ask("course", game=game)["rules"][0]["key"]
        for seed in range(LESSON_POSITIONS):
            ask("explore", **ask("drill", game=game, rule=first, seed=seed)["position"])
    return prepared
