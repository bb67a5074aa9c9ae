"""How to play the dice game under a set of house rules."""

from pushluck.dice.rules import DiceRules
from pushluck.game.guide import Guide, section

_DICE = {1: "one die", 2: "two dice", 3: "three dice"}


def guide(rules: DiceRules) -> Guide:
    sides = "" if rules.sides == 6 else f" with {rules.sides} sides"
    bust = "a die shows 1" if rules.bust == "ones" else "two dice match"
    sections = [
        section(
            "roll",
            "Roll",
            "Two to six players take turns.",
            f"On your turn, roll {_DICE[rules.dice]}{sides}.",
            "Add what you rolled to your scrap sheet.",
        ),
        section(
            "choose",
            "Roll again, or stop",
            "Roll as often as you dare.",
            "When you stop, your scrap goes on the score sheet, where it is safe.",
        ),
        section(
            "bust",
            f"Beware of {rules.bust_name}",
            f"If {bust}, you bust: your scrap is wiped, and your turn ends with 0.",
        ),
        section("win", f"Race to {rules.target}", *_winning(rules)),
    ]
    aim = f"Race to {rules.target} points. Each roll can add to your turn, or wipe it out."
    rulings = [*_rulings(rules), *_rulings_for_more(rules)]
    return {"aim": aim, "sections": sections, "rulings": rulings, "pieces": {}}


def _winning(rules: DiceRules) -> list[str]:
    if rules.finish == "immediate":
        return [f"The first player to stop on {rules.target} or more wins at once."]
    return [
        "Check the scores only when everyone has had as many turns.",
        f"A player on {rules.target} or more wins. If several are, the highest score wins.",
    ]


def _rulings(rules: DiceRules) -> list[str]:
    exactly = f"Exactly {rules.target} is enough."
    if rules.finish == "immediate":
        return [exactly, "Points on the scrap win nothing until you stop."]
    if rules.tie == "draw":
        tie = "the game is a draw."
    else:
        tie = "both take another turn, adding to the same scores, until a round ends with a leader."
    return [
        exactly,
        f"Reaching {rules.target} ends nothing by itself. "
        "The first player may roll on to build a lead.",
        "The second player always gets a reply, has to stop to bank it, and may stop level or "
        "behind. A bust uses up a turn, just as a stop does.",
        f"If the scores are level on {rules.target} or more, {tie}",
        "There is no limit on the scrap or on a score.",
    ]


def _rulings_for_more(rules: DiceRules) -> list[str]:
    order = "The published game is for two. With three to six, turns go round in seat order."
    if rules.finish == "equal-turns":
        tie = "they draw" if rules.tie == "draw" else "everyone plays another round"
        order += (
            " Scores are checked after the last seat's turn. "
            f"If several share the lead on {rules.target} or more, {tie}."
        )
    return [
        order,
        "A player who resigns is skipped, and their score no longer counts. "
        "The last player left wins.",
    ]
