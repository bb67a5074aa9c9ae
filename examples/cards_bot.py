"""Try: python play.py compare cards examples/cards_bot.py greedy"""


def choose(view):
    if "rider blind" in view.legal:  # They went for it: make the roll hard.
        return f"rider {max(view.hand)}" if max(view.hand, default=0) > 3 else "rider blind"
    best_card = f"play {max(view.hand)}"
    if view.total + max(view.hand) >= view.rules.bust_at:
        return best_card
    return {"go": 0.9, best_card: 0.1} if "go" in view.legal and view.total < 10 else best_card
