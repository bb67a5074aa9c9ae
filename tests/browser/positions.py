"""Records that stop in each phase of each game. The server's dice cannot be seeded."""

import pushluck

NAMES = "first Ann\nsecond Bo\n"


def dice(lines="", head=""):
    return f"game dice\n{NAMES}{head}\n" + lines.replace("; ", "\n")


def cards(lines="", head=""):
    return f"game cards\n{NAMES}{head}\n" + lines.replace("; ", "\n")


# Ann has 18 + 0 + 26 and Bo has 0 + 21 + 14.
THREE_ROUNDS = (
    "roll 3 4; roll 5 6; stop; roll 2 6; roll 4 1; roll 3 3; roll 6 4; roll 2 2; "
    "roll 5 4; roll 1 3; roll 6 2; stop; roll 6 5; roll 4 2; roll 3 6; stop; "
    "roll 2 3; roll 4 5; stop"
)

DICE = {
    "opening": dice(),
    "choosing": dice(f"{THREE_ROUNDS}; roll 6 3; roll 1 4; roll 5 3"),
    "busted": dice(f"{THREE_ROUNDS}; roll 6 3; stop; roll 6 5; roll 2 5; roll 4 4"),
    "last turn": dice("roll 3 6; stop; roll 6 5; roll 2 5", "scores 95 90"),
    "playoff": dice("roll 3 4; stop; roll 5 2; stop", "scores 95 95"),
    "over": dice("roll 3 6; stop; roll 6 5; roll 1 1", "scores 95 87"),
}

SCORES = "scores 46 38"
LOW_DEAL = "deal 1 2 5 / 3 3 10 / 4"
HIGH_DEAL = "deal 2 4 5 / 1 3 5 / 10"

CARDS = {
    "opening": cards(LOW_DEAL),
    "play": cards(f"{LOW_DEAL}; play 2; play 3", SCORES),
    "near bust": cards(f"{HIGH_DEAL}; play 2; play 3", SCORES),
    "rider": cards(f"{LOW_DEAL}; play 5; go", SCORES),
    "roll": cards(f"{LOW_DEAL}; play 2; play 3; go; rider 3", SCORES),
    "steal": cards(f"{HIGH_DEAL}; play 5; play 5", SCORES),
    "over": cards(f"{LOW_DEAL}; play 2; play 3; go; rider 3; roll 17", "scores 80 38"),
}

# Bo has the most to choose from, and the most to read.
FULLEST_HANDS = {
    "play": cards("deal 3 4 5 / 2 4 5 / 10; play 5", "scores 40 85"),
    "rider": cards(f"{LOW_DEAL}; play 5; play 3; go", "rules rider=optional"),
}

# Away from a real table, the next deal follows each of these at once.
ENDINGS = {
    "hit": cards(f"{LOW_DEAL}; play 2; play 3; go; rider blind 2; roll 17", SCORES),
    "miss": cards(f"{LOW_DEAL}; play 2; play 3; go; rider 3; roll 4", SCORES),
    "out of reach": cards(f"{HIGH_DEAL}; play 5; play 3; go; rider 5", SCORES),
    "bust": cards(f"{HIGH_DEAL}; play 4; play 3; play 5", SCORES),
    "no steal": cards(
        "deal 2 4 5 / 1 3 5 / 5; play 2; play 1; play 4; play 3; play 5; roll 3", SCORES
    ),
    "stolen": cards(f"{HIGH_DEAL}; play 5; play 5; roll 20", SCORES),
}


def bots_game(game, first, second, seed):
    """The record of a whole game."""
    match = pushluck.start(game, names=("Ann", "Bo"), seed=seed)
    while match.mover is not None:
        match.play(match.choose((first, second)[match.mover]))
    return match.record.text()
