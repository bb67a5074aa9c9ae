"""How to play the card game under a set of house rules."""

from pushluck.cards.rules import DIE_SIDES, HAND_SIZE, CardRules
from pushluck.cards.scoring import STEAL_ROLL, bust_points, stakes
from pushluck.game.guide import Guide, section
from pushluck.game.language import marked, t, tn
from pushluck.game.seats import COUNT_NAMES
from pushluck.game.words import all_of, points

_STARTERS = {
    "alternate": marked("After that, you take it in turns to start."),
    "winner": marked("After that, whoever gained the last round's points starts (a thief counts)."),
    "loser": marked("After that, whoever did not gain the last round's points starts."),
}


def guide(rules: CardRules) -> Guide:
    sections = [
        section(
            "deal",
            t("Deal"),
            _deck(rules),
            t("Each of the two players gets {hand_size} hidden cards.", hand_size=HAND_SIZE),
            t("One card is turned up to start the total."),
        ),
        section(
            "play",
            t("Add a card, or go for it"),
            t(
                "On your turn, add a card to the total, or go for it: "
                "bet that you can roll that high."
            ),
            t("Whoever starts the round has to play a card first."),
        ),
        section(
            "rider",
            t("The rider"),
            t(
                "When you go for it, your opponent adds a rider: a card from their hand, "
                "or blind from the deck."
            ),
            t("The rules file says what number you then need.")
            if rules.file_defines("need")
            else t("The total plus the rider is the number that you need."),
        ),
        section(
            "roll",
            t("Roll the d20"),
            *_rolling(rules),
        ),
        section("bust", t("Bust"), *_busting(rules)),
        section(
            "win",
            t("Race to {target}", target=rules.target),
            t("A go or a bust ends the round, and all the cards are shuffled."),
            t("The first player on {target} or more wins.", target=rules.target),
        ),
    ]
    aim = t(
        "Race to {target} points. Build up a total, then dare to roll for it.", target=rules.target
    )
    rulings = [*_rider_rulings(rules), *_steal_rulings(rules), *_other_rulings(rules)]
    return {
        "aim": aim,
        "sections": sections,
        "rulings": rulings,
        "pieces": {"ranks": rules.ranks, "hand_size": HAND_SIZE},
    }


def _deck(rules: CardRules) -> str:
    if rules.file_defines("DECK"):
        copies = (f"{count} of {rank}" for rank, count in rules.deck().items())
        return t("The deck has {cards}.", cards=all_of(copies))
    if not rules.tens:
        return t("The deck has four each of 1 (the ace), 2, 3, 4 and 5, and no 10.")
    return tn(
        "The deck has four each of 1 (the ace), 2, 3, 4 and 5, and one 10.",
        "The deck has four each of 1 (the ace), 2, 3, 4 and 5, and {tens} 10s.",
        rules.tens,
        tens=t(COUNT_NAMES[rules.tens]),
    )


def _rolling(rules: CardRules) -> list[str]:
    if rules.file_defines("miss_points"):
        miss = t("Anything less is a miss, and your opponent gains what the rules file says.")
    else:
        miss = t(
            "Anything less is a miss, and your opponent gains {points}.",
            points=points(rules.miss_points),
        )
    if rules.file_defines("hit_points"):
        return [t("That number or more is a hit, and you score what the rules file says."), miss]
    if not rules.rider_scores:
        hit = t("That number or more is a hit, and you score the total without the rider.")
    elif rules.file_defines("need"):
        hit = t("That number or more is a hit, and you score the total plus the rider.")
    else:
        hit = t("That number or more is a hit, and you score that many points.")
    least = [t("You score at least 1.")] if min(rules.ranks) < 0 else []
    double = t(
        "It is doubled if the total was {double_at} or more before the rider.",
        double_at=rules.double_at,
    )
    return [hit, *least, double, miss]


def _busting(rules: CardRules) -> list[str]:
    gain = points(bust_points(rules, rules.bust_at))
    exact = [
        t(
            "Land on exactly {bust_at} and you gain {gain} instead.",
            bust_at=rules.bust_at,
            gain=gain,
        )
    ]
    if rules.steal == "score":
        exact.append(
            t(
                "But then your opponent rolls, and on a {face} steals all your points!",
                face=STEAL_ROLL,
            )
        )
    elif rules.steal == "bonus":
        exact.append(
            t(
                "But then your opponent rolls, and on a {face} steals what you just gained!",
                face=STEAL_ROLL,
            )
        )
    if rules.file_defines("bust_points"):
        bust = t(
            "Play a card that takes the total past {bust_at}, "
            "and you gain what the rules file says.",
            bust_at=rules.bust_at,
        )
    else:
        bust = t(
            "Play a card that takes the total past {bust_at}, and you gain {points}.",
            bust_at=rules.bust_at,
            points=points(rules.bust_points),
        )
    return [bust, " ".join(exact)]


def _rider_rulings(rules: CardRules) -> list[str]:
    example = stakes(rules, total=9, rider=2)
    if rules.rider_scores:
        hit = marked("A hit pays for the rider too: 9 with rider 2 needs {need} and pays {pays}.")
    else:
        hit = marked(
            "A hit does not pay for the rider: 9 with rider 2 needs {need} and pays {pays}."
        )
    if rules.rider == "required":
        needed = t(
            "There has to be a rider. With an empty hand, it is the blind one from the deck."
        )
    else:
        needed = t("Your opponent may choose to add no rider.")
    return [
        *([] if rules.file else [t(hit, need=example.need, pays=example.pays)]),
        needed,
        t(
            "A rider cannot bust. If you need more than {sides}, it is a miss without a roll.",
            sides=DIE_SIDES,
        ),
    ]


def _steal_rulings(rules: CardRules) -> list[str]:
    if rules.steal == "off":
        return []
    timing = t("The winner is checked after the steal roll, so a steal can take away a win.")
    if rules.steal == "bonus":
        return [timing]
    gained = bust_points(rules, rules.bust_at)
    return [
        t("A steal takes the whole score, with the {gained} just gained.", gained=gained),
        timing,
    ]


def _other_rulings(rules: CardRules) -> list[str]:
    return [
        " ".join([t("The first player starts the first round."), t(_STARTERS[rules.starter])]),
        t("Nobody draws during a round. With an empty hand, you have to go for it."),
        t("Only a hit is doubled. The card turned up counts toward the total."),
        t(
            "A blind rider is shown before the roll. "
            "Unplayed cards stay hidden until the game ends."
        ),
    ]
