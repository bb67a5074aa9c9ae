"""What each rule of thumb is worth: python -m benchmarks.thumb

That is the exact chance against Hard which `thumb` loses by moving at random wherever the rule
applies. The course teaches the rules in this order.
"""

import pushluck
from pushluck.cards.bots import BOTS
from pushluck.catalog import find_game
from pushluck.game.bots import random_bot
from pushluck.game.protocols import Policy, View
from pushluck.game.thumb import RulesOfThumb


def without(rule: str, thumb: RulesOfThumb) -> Policy:
    def policy(view: View) -> dict[str, float]:
        is_left_out = len(view.legal) > 1 and thumb.ruling(view).rule == rule
        return dict(random_bot(view) if is_left_out else thumb(view))

    return policy


def main() -> None:
    for name in ("dice", "cards"):
        game, whole = find_game(name), pushluck.compare(name, "thumb", "hard").overall
        thumb = game.thumb
        assert thumb
        print(f"{name}: {whole:.1%} against Hard")
        for rule in thumb.rules:
            # At cards, only a built-in bot's chances are exact.
            BOTS[rule.key] = bot = without(rule.key, thumb)
            left = pushluck.compare(name, rule.key if name == "cards" else bot, "hard").overall
            print(f"  {rule.key:14} {whole - left:6.1%}")


if __name__ == "__main__":
    main()
