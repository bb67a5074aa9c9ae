"""Get a game's mathematics ready, telling the user about any wait."""

from collections.abc import Iterable

from pushluck.cli.output import error_console, progress_bar
from pushluck.coach.hints import adviser_against
from pushluck.game.analysis import Analysis
from pushluck.game.base import Game

_LOADING = "Loading the solver. The first time ever, it compiles for a few seconds."


def solved_analysis(game: Game, *, warm: bool = True, players: Iterable[str] = ()) -> Analysis:
    """`warm` gets ready for every position, which a single question does not need.

    The coach's values against any built-in bot among the `players` are found too.
    """
    if warm or error_console.is_interactive:
        error_console.print(_LOADING, style="dim", soft_wrap=True)
    analysis = game.analysis()
    if warm:
        analysis.warm_up()
    for adviser in [analysis, *(adviser_against(game, player) for player in players)]:
        if not adviser.is_solved():
            with progress_bar("Solving these rules") as progress:
                adviser.solve(progress=progress)
    return analysis


def solve_if_needed(game: Game, bots: Iterable[str]) -> None:
    """Refuse an unknown bot before any long work, then solve if one of them is `perfect`."""
    names = [name.strip().lower() for name in bots]
    for name in names:
        game.bot(name)
    if "perfect" in names:
        solved_analysis(game, warm=False)
