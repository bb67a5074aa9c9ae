"""The card game's rules of thumb. They were chosen for the published rules."""

from pushluck.cards.view import CardView
from pushluck.game.language import marked
from pushluck.game.thumb import RuleOfThumb, RulesOfThumb, Ruling

_SMALLEST_RIDER, _HIGHEST_GO, _DOUBLED, _AWKWARD, _TEN = 4, 10, 9, 14, 10


def ruling(view: CardView) -> Ruling:
    """An exception is named only where it changes the move."""
    hand, total = sorted(view.hand), view.total
    if view.phase == "rider":
        return Ruling("rider", f"rider {hand[-1] if hand[-1] >= _SMALLEST_RIDER else 'blind'}")
    spare = hand[:-1]
    if busting := [card for card in hand if total + card >= view.rules.bust_at]:
        return Ruling("bust", f"play {busting[0]}")
    usual = Ruling("keep", f"play {(spare or hand)[-1]}")
    if "go" in view.legal and total <= _HIGHEST_GO and _TEN not in hand:
        usual = Ruling("go", "go")
    exception = usual
    if reaching := [card for card in spare if total + card >= _AWKWARD]:
        exception = Ruling("fourteen", f"play {reaching[0]}")
    elif "go" not in view.legal and (low := [card for card in spare if total + card < _DOUBLED]):
        exception = Ruling("start", f"play {low[-1]}")
    return usual if exception.move == usual.move else exception


RULES_OF_THUMB = RulesOfThumb(
    (
        RuleOfThumb(
            "keep",
            marked("Which card to play"),
            marked("Keep your biggest card till last, and play your biggest spare card."),
            marked(
                "Your biggest card is your best rider, and your best chance of a bust. The others "
                "are spare. The biggest of those pushes the total up, which makes their go harder."
            ),
            shows=lambda view, ruling: ruling.rule == "keep" and len(set(view.hand)) > 1,
            nearly=lambda view, ruling: (
                ruling.rule == "bust" and ruling.move == f"play {max(view.hand)}"
            ),
        ),
        RuleOfThumb(
            "rider",
            marked("The rider"),
            marked("Ride with your biggest card if it is 4 or more, and otherwise ride blind."),
            marked(
                "Every point of rider makes their roll harder. A blind rider averages a little "
                "over 3. So it beats a small card, and a 4, a 5 or the 10 beats it."
            ),
            shows=lambda view, ruling: ruling.rule == "rider" and ruling.move != "rider blind",
            nearly=lambda view, ruling: ruling.move == "rider blind",
        ),
        RuleOfThumb(
            "bust",
            marked("Busts"),
            marked("Before all else, bust if you can, with the smallest card that does it."),
            marked(
                "A bust is sure points, and a missed go gives 10 away. Your smallest card that "
                "busts may make exactly 20, which scores 10 in place of 5."
            ),
            shows=lambda view, ruling: ruling.rule == "bust",
            nearly=lambda view, ruling: (
                view.phase == "play" and 0 < view.rules.bust_at - view.total - max(view.hand) <= 2
            ),
        ),
        RuleOfThumb(
            "go",
            marked("When to go for it"),
            marked("Go for it at 10 or less, unless you hold the 10."),
            marked(
                "On a low total you hit often, and from 9 a hit pays double. If you wait, they get "
                "that chance. With the 10, let them go for it: your rider will ruin their roll."
            ),
            shows=lambda view, ruling: ruling.rule == "go",
            nearly=lambda view, ruling: (
                ruling.rule == "keep" and "go" in view.legal and view.total < _AWKWARD
            ),
        ),
        RuleOfThumb(
            "fourteen",
            marked("Leave them 14"),
            marked("If a spare card makes 14 or more, play the smallest one that does."),
            marked(
                "At 14 a go usually misses, and only the 10 can bust. That is even better "
                "than going for it yourself. Past 14, the less you leave, the fewer cards bust."
            ),
            shows=lambda view, ruling: ruling.rule == "fourteen",
            nearly=lambda view, ruling: (
                ruling.rule == "go" and len(view.hand) > 1 and view.total >= _DOUBLED
            ),
        ),
        RuleOfThumb(
            "start",
            marked("Starting a round"),
            marked("Start a round with your biggest spare card that keeps the total under 9."),
            marked(
                "The starter cannot go for it, so the other player gets the first chance. From 9 "
                "their hit would pay double. At 8 it is nearly as hard, for half the prize."
            ),
            shows=lambda view, ruling: ruling.rule == "start",
            nearly=lambda view, ruling: ruling.rule == "keep" and "go" not in view.legal,
        ),
    ),
    ruling,
)
