"""How to play the card game under a set of house rules."""

from pushluck.cards.rules import DIE_SIDES, HAND_SIZE, CardRules
from pushluck.cards.scoring import STEAL_ROLL, bust_points, stakes
from pushluck.game.guide import Guide, section
from pushluck.game.words import one_of, points

_TENS = ("no 10", "one 10", "two 10s", "three 10s", "four 10s")
_AS_THE_FILE_SAYS = "what the rules file says"
_STARTERS = {
    "alternate": "After that, you take it in turns to start.",
    "winner": "After that, whoever gained the last round's points starts (a thief counts).",
    "loser": "After that, whoever did not gain the last round's points starts.",
}


def guide(rules: CardRules) -> Guide:
    sections = [
        section(
            "deal",
            "Deal",
            _deck(rules),
            f"Each of the two players gets {HAND_SIZE} hidden cards.",
            "One card is turned up to start the total.",
        ),
        section(
            "play",
            "Add a card, or go for it",
            "On your turn, add a card to the total, or go for it: bet that you can roll that high.",
            "Whoever starts the round has to play a card first.",
        ),
        section(
            "rider",
            "The rider",
            "When you go for it, your opponent adds a rider: a card from their hand, "
            "or blind from the deck.",
            "The rules file says what number you then need."
            if rules.file_defines("need")
            else "The total plus the rider is the number that you need.",
        ),
        section(
            "roll",
            f"Roll the d{DIE_SIDES}",
            *_rolling(rules),
        ),
        section("bust", "Bust", *_busting(rules)),
        section(
            "win",
            f"Race to {rules.target}",
            "A go or a bust ends the round, and all the cards are shuffled.",
            f"The first player on {rules.target} or more wins.",
        ),
    ]
    aim = f"Race to {rules.target} points. Build up a total, then dare to roll for it."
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
        return f"The deck has {one_of(copies, 'and')}."
    return f"The deck has four each of 1 (the ace), 2, 3, 4 and 5, and {_TENS[rules.tens]}."


def _rolling(rules: CardRules) -> list[str]:
    hit = "That number or more is a hit, and you score"
    gain = _AS_THE_FILE_SAYS if rules.file_defines("miss_points") else points(rules.miss_points)
    miss = f"Anything less is a miss, and your opponent gains {gain}."
    if rules.file_defines("hit_points"):
        return [f"{hit} {_AS_THE_FILE_SAYS}.", miss]
    prize = "the total plus the rider" if rules.file_defines("need") else "that many points"
    prize = prize if rules.rider_scores else "the total without the rider"
    least = ", or at least 1" if min(rules.ranks) < 0 else ""
    double = f"It is doubled if the total was {rules.double_at} or more before the rider."
    return [f"{hit} {prize}{least}.", double, miss]


def _busting(rules: CardRules) -> list[str]:
    gain = points(bust_points(rules, rules.bust_at))
    exact = f"Land on exactly {rules.bust_at} and you gain {gain} instead."
    if rules.steal != "off":
        loot = "all your points" if rules.steal == "score" else "what you just gained"
        exact += f" But then your opponent rolls, and on a {STEAL_ROLL} steals {loot}!"
    bust = f"Play a card that takes the total past {rules.bust_at}"
    gain = _AS_THE_FILE_SAYS if rules.file_defines("bust_points") else points(rules.bust_points)
    return [f"{bust}, and you gain {gain}.", exact]


def _rider_rulings(rules: CardRules) -> list[str]:
    example = stakes(rules, total=9, rider=2)
    pays = "pays for the rider too" if rules.rider_scores else "does not pay for the rider"
    if rules.rider == "required":
        needed = "There has to be a rider. With an empty hand, it is the blind one from the deck."
    else:
        needed = "Your opponent may choose to add no rider."
    hit = (
        f"A hit {pays}: {example.total} with rider {example.rider} needs {example.need} "
        f"and pays {example.pays}."
    )
    return [
        *([] if rules.file else [hit]),
        needed,
        f"A rider cannot bust. If you need more than {DIE_SIDES}, it is a miss without a roll.",
    ]


def _steal_rulings(rules: CardRules) -> list[str]:
    if rules.steal == "off":
        return []
    timing = "The winner is checked after the steal roll, so a steal can take away a win."
    if rules.steal == "bonus":
        return [timing]
    gained = bust_points(rules, rules.bust_at)
    return [f"A steal takes the whole score, with the {gained} just gained.", timing]


def _other_rulings(rules: CardRules) -> list[str]:
    return [
        f"The first player starts the first round. {_STARTERS[rules.starter]}",
        "Nobody draws during a round. With an empty hand, you have to go for it.",
        "Only a hit is doubled. The card turned up counts toward the total.",
        "A blind rider is shown before the roll. Unplayed cards stay hidden until the game ends.",
    ]
