"""Try: python play.py compare dice examples/dice_bot.py hold:20"""


def choose(view):
    banked = view.mine + view.scrap
    if view.theirs >= view.rules.target:  # The last turn: only getting ahead will do.
        return "stop" if banked > view.theirs else "roll"
    # Be bolder when behind, and more careful when ahead.
    enough = 35 + (view.theirs - view.mine) / 4
    return "stop" if view.scrap >= enough or banked >= view.rules.target else "roll"
