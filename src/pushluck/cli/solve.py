"""`pushluck solve`: work out perfect play, and say which seat it favours."""

from dataclasses import asdict
from typing import Annotated

import typer

from pushluck.cli.options import AsJson, GameName, HouseRules, RulesPath, Threads, chosen_game
from pushluck.cli.output import console, print_json, progress_bar
from pushluck.game.analysis import DEFAULT_GAP
from pushluck.game.words import percent


def solve(
    game: GameName,
    house_rules: HouseRules = None,
    rules_file: RulesPath = None,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Ignore shipped and cached values.")
    ] = False,
    threads: Threads = None,
    gap: Annotated[
        float, typer.Option(metavar="G", help="The duality gap allowed in each card round.")
    ] = DEFAULT_GAP,
    as_json: AsJson = False,
) -> None:
    """Solve a game, and show each seat's chance under perfect play.

    \b
    Examples:
      pushluck solve dice
      pushluck solve cards --rule target=50
    """
    chosen = chosen_game(game, house_rules, rules_file)
    with progress_bar(f"Solving {chosen.title}") as progress:
        solution = chosen.analysis().solve(fresh=fresh, threads=threads, gap=gap, progress=progress)
    if as_json:
        print_json(asdict(solution))
        return
    console.print(f"{chosen.title} {chosen.rules}".strip(), style="bold")
    console.print(
        f"With perfect play, the first player wins {percent(solution.first, 2)} "
        f"and the second {percent(1 - solution.first, 2)}."
    )
    took = f"Solved in {solution.seconds:.2f} seconds." if solution.seconds else "Solved before."
    console.print(took, style="dim")
