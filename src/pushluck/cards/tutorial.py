"""Three set rounds that teach the card game."""

from pushluck.game.language import marked
from pushluck.game.tutorial import Cue

_A_GO_AND_ITS_RIDER = (
    Cue(
        "deal 3 4 5 / 1 2 5 / 2",
        marked(
            "First to {rules[target]} wins! Cards add up to a total. "
            "You bet that the die can reach it. Tap your {hand[0]}."
        ),
        marked("That works too, but a small total is easier to roll. Start with your {hand[0]}."),
    ),
    Cue("play 3"),
    Cue(
        "play 1",
        marked("The total is {total}. Bet that you can roll that high: tap Go for it."),
        marked("Another card would let the bot bet first. This total is easy, so tap Go for it."),
    ),
    Cue("go"),
    Cue(
        "rider 5",
        marked("The bot adds one more card, the rider. Now roll {stakes[need]} or more!"),
    ),
    Cue(
        "roll 13",
        marked(
            "You win {ending[points]}! Totals from {rules[double_at]} pay double, "
            "but only before the rider. Yours was just {total}."
        ),
    ),
)

_THE_DOUBLE_AND_A_BLIND_RIDER = (
    Cue("deal 1 1 2 / 1 3 3 / 4"),
    Cue(
        "play 3",
        marked(
            "New round! Tap your {hand[2]} to make {rules[double_at]}, where a hit pays double."
        ),
        marked("You could, in a real game. To see the double, tap your {hand[2]}."),
    ),
    Cue("play 2"),
    Cue(
        "go",
        marked(
            "But the bot bets first! An ace is too easy a rider, "
            "so tap Blind for the top of the deck."
        ),
        marked(
            "An ace hardly makes the roll harder. The deck may hold a bigger card, so tap Blind."
        ),
    ),
    Cue("rider blind 5"),
    Cue(
        "roll 16",
        marked(
            "Ouch! The deck gave a {rider[card]}, but the bot still hits, and wins double: "
            "{ending[points]}."
        ),
    ),
)

_A_BUST_AND_A_STEAL = (
    Cue(
        "deal 2 3 5 / 1 4 5 / 10",
        marked(
            "New round! Taking the total past {rules[bust_at]} is a bust, "
            "and wins you {rules[bust_points]} points. Tap your {hand[2]}."
        ),
        marked("That works too. To get close to a bust, tap your {hand[2]}."),
    ),
    Cue("play 5"),
    Cue(
        "play 5",
        marked(
            "Exactly {total} is a bigger prize: the bot gains {ending[points]}. "
            "But roll a {steal[need]}, and you steal all its points!"
        ),
    ),
    Cue(
        "roll 20", marked("You steal all {ending[points]}! That is very rare. Now try a real game.")
    ),
)

SCRIPT = (*_A_GO_AND_ITS_RIDER, *_THE_DOUBLE_AND_A_BLIND_RIDER, *_A_BUST_AND_A_STEAL)
