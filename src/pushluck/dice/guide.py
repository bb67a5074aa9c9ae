"""How to play the dice game under a set of house rules."""

from pushluck.dice.rules import DiceRules
from pushluck.game.guide import Guide, section
from pushluck.game.language import t, tn
from pushluck.game.seats import COUNT_NAMES


def guide(rules: DiceRules) -> Guide:
    sections = [
        section(
            "roll",
            t("Roll"),
            t("Two to six players take turns."),
            _rolling(rules),
            t("Add what you rolled to your scrap sheet."),
        ),
        section(
            "choose",
            t("Roll again, or stop"),
            t("Roll as often as you dare."),
            t("When you stop, your scrap goes on the score sheet, where it is safe."),
        ),
        section("bust", *_busting(rules)),
        section("win", t("Race to {target}", target=rules.target), *_winning(rules)),
    ]
    aim = t(
        "Race to {target} points. Each roll can add to your turn, or wipe it out.",
        target=rules.target,
    )
    rulings = [*_rulings(rules), *_rulings_for_more(rules)]
    return {"aim": aim, "sections": sections, "rulings": rulings, "pieces": {}}


def _rolling(rules: DiceRules) -> str:
    blanks = {"dice": t(COUNT_NAMES[rules.dice]), "sides": rules.sides}
    if rules.sides == 6:
        return tn(
            "On your turn, roll one die.", "On your turn, roll {dice} dice.", rules.dice, **blanks
        )
    return tn(
        "On your turn, roll one die with {sides} sides.",
        "On your turn, roll {dice} dice with {sides} sides.",
        rules.dice,
        **blanks,
    )


def _busting(rules: DiceRules) -> list[str]:
    if rules.bust == "ones":
        return [
            t("Beware of a 1"),
            t("If a die shows 1, you bust: your scrap is wiped, and your turn ends with 0."),
        ]
    return [
        t("Beware of a double"),
        t("If two dice match, you bust: your scrap is wiped, and your turn ends with 0."),
    ]


def _winning(rules: DiceRules) -> list[str]:
    if rules.finish == "immediate":
        return [
            t("The first player to stop on {target} or more wins at once.", target=rules.target)
        ]
    return [
        t("Check the scores only when everyone has had as many turns."),
        t(
            "A player on {target} or more wins. If several are, the highest score wins.",
            target=rules.target,
        ),
    ]


def _rulings(rules: DiceRules) -> list[str]:
    exactly = t("Exactly {target} is enough.", target=rules.target)
    if rules.finish == "immediate":
        return [exactly, t("Points on the scrap win nothing until you stop.")]
    if rules.tie == "draw":
        tie = t(
            "If the scores are level on {target} or more, the game is a draw.", target=rules.target
        )
    else:
        tie = t(
            "If the scores are level on {target} or more, both take another turn, "
            "adding to the same scores, until a round ends with a leader.",
            target=rules.target,
        )
    return [
        exactly,
        t(
            "Reaching {target} ends nothing by itself. "
            "The first player may roll on to build a lead.",
            target=rules.target,
        ),
        t(
            "The second player always gets a reply, has to stop to bank it, "
            "and may stop level or behind. A bust uses up a turn, just as a stop does."
        ),
        tie,
        t("There is no limit on the scrap or on a score."),
    ]


def _rulings_for_more(rules: DiceRules) -> list[str]:
    order = [t("The published game is for two. With three to six, turns go round in seat order.")]
    if rules.finish == "equal-turns":
        order += [
            t("Scores are checked after the last seat's turn."),
            t("If several share the lead on {target} or more, they draw.", target=rules.target)
            if rules.tie == "draw"
            else t(
                "If several share the lead on {target} or more, everyone plays another round.",
                target=rules.target,
            ),
        ]
    return [
        " ".join(order),
        t(
            "A player who resigns is skipped, and their score no longer counts. "
            "The last player left wins."
        ),
    ]
