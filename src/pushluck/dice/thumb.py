"""The dice game's rules of thumb. They were chosen for the published rules."""

from typing import Any

from pushluck.dice.state import DiceView
from pushluck.game.language import marked
from pushluck.game.thumb import RuleOfThumb, RulesOfThumb, Ruling

# As `thumb_choice` numbers them.
_KEYS = ("first", "second", "first-behind", "second-behind", "home", "last")


def thumb_choice(target: int, seat: Any, mine: Any, theirs: Any, scrap: Any) -> tuple[Any, Any]:
    """The number of the rule that applies, and whether it stops. Another target scales the rules.

    Written without branches, since the solvers also compile it and give it arrays.
    """
    is_last = (seat == 1) & (theirs >= target)
    is_home = 100 * mine >= 50 * target
    by_seat = seat + 2 * (100 * theirs >= 60 * target)
    rule = 5 * is_last + (1 - is_last) * (4 * is_home + (1 - is_home) * by_seat)
    return rule, (
        ((rule == 0) | (rule == 3)) & (100 * scrap >= 50 * target)
        | (rule == 1) & (100 * scrap >= 35 * target)
        | ((rule == 2) | (rule == 4)) & (mine + scrap >= target)
        | (rule == 5) & (mine + scrap > theirs)
    )


def ruling(view: DiceView) -> Ruling:
    # Whoever faces a finished score, or moves last, is placed as the second of two is.
    seat = int(view.to_beat is not None or not view.to_come)
    rule, stops = thumb_choice(view.rules.target, seat, view.mine, view.theirs, view.scrap)
    return Ruling(_KEYS[rule], "stop" if stops else "roll")


RULES_OF_THUMB = RulesOfThumb(
    (
        RuleOfThumb(
            "home",
            marked("Halfway home"),
            marked("Once your score is 50 or more, roll until you reach 100."),
            marked(
                "From 50, one good turn finishes the race. If you stop short, you need another "
                "good turn anyway, and they get one too."
            ),
            shows=lambda view, ruling: ruling == ("home", "roll") and view.scrap >= 20,
            nearly=lambda view, ruling: (
                ruling.move == "stop" and 0 < view.mine < 50 and view.theirs < 60
            ),
        ),
        RuleOfThumb(
            "first",
            marked("Going first"),
            marked("Going first with a score under 50, stop at a scrap of 50."),
            marked(
                "Two turns of 50 reach 100, but with turns of 40 you need three. Going first you "
                "have to hurry, because the other player always gets a reply."
            ),
            shows=lambda view, ruling: ruling.rule == "first" and view.scrap >= 35,
            nearly=lambda view, ruling: ruling == ("second", "stop") and view.scrap < 50,
        ),
        RuleOfThumb(
            "second",
            marked("Going second"),
            marked("Going second with a score under 50, stop at a scrap of 35."),
            marked(
                "A safe roll adds about 7, and 1 roll in 6 wipes the scrap. So on average, rolling "
                "gains points until you have 35. Three such turns reach 100."
            ),
            shows=lambda view, ruling: ruling == ("second", "stop"),
            nearly=lambda view, ruling: (
                ruling in (("first", "roll"), ("second", "roll")) and view.scrap >= 25
            ),
        ),
        RuleOfThumb(
            "last",
            marked("The last turn"),
            marked("If they have reached 100, roll until you are ahead."),
            marked("If you stop while you are behind, you lose for certain. So there is no risk."),
            shows=lambda view, ruling: ruling == ("last", "roll") and view.scrap >= 35,
            nearly=lambda view, ruling: ruling == ("last", "stop"),
        ),
        RuleOfThumb(
            "second-behind",
            marked("Second, and far behind"),
            marked("Going second against 60 to 99, stop at 50 in place of 35."),
            marked(
                "There is no time for three good turns. Bank 50, so that one more can win. You "
                "are sure to get that turn, because the second player always has a reply."
            ),
            shows=lambda view, ruling: ruling.rule == "second-behind" and view.scrap >= 35,
            nearly=lambda view, ruling: ruling == ("second", "stop") and view.theirs >= 30,
        ),
        RuleOfThumb(
            "first-behind",
            marked("First, and far behind"),
            marked("Going first against 60 or more, roll until you reach 100."),
            marked(
                "From 60 they may well finish on their next turn, and then you get no reply. "
                "Points that you bank count for nothing if that happens."
            ),
            shows=lambda view, ruling: ruling == ("first-behind", "roll") and view.scrap >= 50,
            nearly=lambda view, ruling: ruling == ("first", "stop") and view.theirs >= 30,
        ),
    ),
    ruling,
)
