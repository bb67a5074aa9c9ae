"""One set turn that teaches the dice game, and a reply that shows a double."""

from pushluck.game.language import marked
from pushluck.game.tutorial import Cue

SCRIPT = (
    Cue(
        None, marked("Race to {rules[target]} points! You get them by rolling two dice. Tap Roll.")
    ),
    Cue(
        "roll 3 4",
        marked(
            "{scrap} goes on your scrap sheet. Each roll adds more, "
            "but a double wipes it all out. Roll again!"
        ),
        marked(
            "You could keep the {scrap}. But most rolls are safe, and it is not much to lose. Roll!"
        ),
    ),
    Cue(
        "roll 6 5",
        marked("Now you have {scrap} to lose. Tap Stop to bank those points and keep them safe."),
        marked("Brave! But if both dice match, you lose all {scrap}. This time, tap Stop."),
    ),
    Cue("stop", marked("Your {mine} points are safe for good. Now watch the bot push its luck.")),
    Cue("roll 4 6"),
    Cue(
        "roll 5 5",
        marked("Both dice match: a double! The bot loses its scrap. Now try a real game."),
    ),
)
