"""The coach at the keyboard: a hint, the tutor and the meter, all from the mover's view alone."""

from dataclasses import dataclass

from rich.text import Text

from pushluck.cli.boards.drawing import art
from pushluck.cli.solving import solved_analysis
from pushluck.coach.grades import MARKS, chance_given_up, grade, loss_in_words
from pushluck.coach.hints import Choice, adviser_against, choice_in, ranked_moves
from pushluck.game.base import Game
from pushluck.game.coaching import Opponent
from pushluck.game.protocols import View
from pushluck.game.seats import other
from pushluck.game.words import percent

METER_LENGTH = 20


@dataclass(frozen=True, slots=True)
class Coach:
    """It loads the solver only when it has something to say."""

    game: Game
    tutor: bool
    meter: bool
    players: tuple[str, ...] = ()

    @property
    def flags(self) -> list[str]:
        return ["--tutor"] * self.tutor + ["--meter"] * self.meter

    def hint(self, view: View, name: str, played: str | None = None) -> list[Text]:
        solved_analysis(self.game, warm=False, players=self.players)
        return hint_lines(choice_in(view, Opponent(name, self.players[other(view.seat)])), played)

    def warning(self, view: View, move: str) -> str | None:
        """What the tutor asks before a costly move."""
        if not self.tutor:
            return None
        choice = choice_in(view, Opponent(player=self.players[other(view.seat)]))
        if not choice.is_costly(move):
            return None
        loss = loss_in_words(chance_given_up(choice.shown, move))
        name = choice.coach.move_name(move)
        return f'Tutor: "{name}" costs {loss} of winning chance. Play it anyway?'

    def meter_line(self, view: View) -> Text | None:
        if not self.meter:
            return None
        chance = adviser_against(self.game, self.players[other(view.seat)]).chance(view)
        full = round(chance * METER_LENGTH)
        bar = art("━" * full, "bold green"), art("╌" * (METER_LENGTH - full), "dim")
        return Text.assemble("Your winning chance ", *bar, (f" {percent(chance)}", "bold"))


def hint_lines(choice: Choice, played: str | None) -> list[Text]:
    advice, hint = choice.shown, choice.hint(played)
    chances = (
        Text(
            f"{choice.coach.move_name(move)} {percent(advice.moves[move])}{_flag(choice, move)}",
            "bold green" if move == advice.best else "",
        )
        for move in ranked_moves(advice)
    )
    reason = Text(hint.in_full(), "green")
    return [Text.assemble("You win after: ", Text(", ").join(chances)), reason]


def _flag(choice: Choice, move: str) -> str:
    if choice.in_review and choice.is_best_only_against_bot(move):
        return " (best against this bot)"
    graded = grade(chance_given_up(choice.shown, move))
    return f" ({graded})" if graded in MARKS else ""
