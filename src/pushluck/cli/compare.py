"""`pushluck compare`: one bot's chance against another."""

from dataclasses import asdict
from typing import Annotated

import typer

from pushluck.cli.lab import Seed, TimeLimit, solve_for
from pushluck.cli.options import AsJson, GameName, HouseRules, chosen_game
from pushluck.cli.output import chances_table, console, print_json, printable, progress_bar
from pushluck.game.words import percent
from pushluck.lab.bot_files import SECONDS_PER_MOVE
from pushluck.lab.pairs import compare_bots


def compare(
    game: GameName,
    bot: Annotated[str, typer.Argument(metavar="A", help="A bot or a .py file.")],
    rival: Annotated[str, typer.Argument(metavar="B", help="Its opponent.")],
    house_rules: HouseRules = None,
    games: Annotated[
        int | None,
        typer.Option(metavar="N", help="With a file: games in each seat. Default: 500 or 1,000."),
    ] = None,
    seed: Seed = None,
    seconds: TimeLimit = SECONDS_PER_MOVE,
    as_json: AsJson = False,
) -> None:
    """Show bot A's chance against bot B, in each seat: exact, or simulated for a .py file.

    \b
    Examples:
      pushluck compare dice hold:20 perfect
      pushluck compare cards greedy random --rule target=50
      pushluck compare dice my_bot.py hard
    """
    chosen = chosen_game(game, house_rules)
    solve_for(chosen, [bot, rival])
    with progress_bar("Comparing") as progress:
        chances = compare_bots(
            chosen, bot, rival, games=games, seed=seed, seconds=seconds, progress=progress
        )
    if as_json:
        print_json({**asdict(chances), "overall": chances.overall})
        return
    console.print(printable(f"{bot} against {rival}"), style="bold")
    console.print(chances_table(chances))
    if not chances.exact:
        interval = f"Simulated: overall, give or take {percent(chances.margin)} (95% interval)."
        console.print(interval, style="dim")
