"""Three set rounds that teach the card game."""

from pushluck.game.tutorial import Cue

_A_GO_AND_ITS_RIDER = (
    Cue(
        "deal 3 4 5 / 1 2 4 / 2",
        "First to {rules[target]} wins! Cards add up to a total. "
        "You bet that the die can reach it. Tap your {hand[0]}.",
        "That works too, but a small total is easier to roll. Start with your {hand[0]}.",
    ),
    Cue("play 3"),
    Cue(
        "play 1",
        "The total is {total}. Bet that you can roll that high: tap Go for it.",
        "Another card would let the bot bet first. This total is easy, so tap Go for it.",
    ),
    Cue("go"),
    Cue(
        "rider 2",
        "The bot adds one more card, the rider. Now roll {stakes[need]} or more! "
        "Miss, and the bot gains {stakes[miss_points]}.",
    ),
    Cue("roll 13", "A hit! You win the number that you needed: {ending[points]} points."),
)

_THE_DOUBLE_AND_ITS_RISK = (
    Cue("deal 1 2 5 / 1 3 3 / 4"),
    Cue(
        "play 3",
        "New round! From a total of {rules[double_at]}, a hit pays double. "
        "Tap your {hand[1]} to get there.",
        "You could, in a real game. To see the double, tap your {hand[1]}.",
    ),
    Cue("play 2"),
    Cue(
        "go",
        "That is the risk: the bot gets to bet first! Make its roll hard. "
        "Add your {hand[1]} as the rider.",
        "Any card can be the rider. A big one is harder to beat, so try your {hand[1]}.",
    ),
    Cue("rider 5"),
    Cue(
        "roll 16",
        "Ouch! The bot hits, and wins double: {ending[points]}. "
        "A miss would have given you {stakes[miss_points]}.",
    ),
)

_A_BUST_AND_A_STEAL = (
    Cue(
        "deal 2 3 5 / 1 4 5 / 10",
        "New round! Taking the total past {rules[bust_at]} is a bust, "
        "and wins you {rules[bust_points]} points. Tap your {hand[2]}.",
        "That works too. To get close to a bust, tap your {hand[2]}.",
    ),
    Cue("play 5"),
    Cue(
        "play 5",
        "Exactly {total} is a bigger prize: the bot gains {ending[points]}. "
        "But roll a {steal[need]}, and you steal all its points!",
    ),
    Cue("roll 20", "You steal all {ending[points]}! That is very rare. Now try a real game."),
)

SCRIPT = (*_A_GO_AND_ITS_RIDER, *_THE_DOUBLE_AND_ITS_RISK, *_A_BUST_AND_A_STEAL)
