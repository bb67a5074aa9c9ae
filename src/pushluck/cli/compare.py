"""`pushluck compare`: one bot's chance against another."""

from dataclasses import asdict
from typing import Annotated

import typer

from pushluck.cli.lab import Seed, TimeLimit, print_chances, solve_for, solve_to_judge
from pushluck.cli.options import AsJson, GameName, HouseRules, RulesPath, chosen_game
from pushluck.cli.output import print_json, print_note, printable, progress_bar
from pushluck.lab.bot_files import SECONDS_PER_MOVE
from pushluck.lab.comparing import OwnChances, compare_bots


def compare(
    game: GameName,
    bot: Annotated[str, typer.Argument(metavar="A", help="A bot or a .py file.")],
    rival: Annotated[str, typer.Argument(metavar="B", help="Its opponent.")],
    house_rules: HouseRules = None,
    rules_file: RulesPath = None,
    games: Annotated[
        int | None,
        typer.Option(metavar="N", help="With a file: simulate this many games in each seat."),
    ] = None,
    seed: Seed = None,
    seconds: TimeLimit = SECONDS_PER_MOVE,
    as_json: AsJson = False,
) -> None:
    """Show bot A's chance against bot B, in each seat.

    It is exact for built-in bots, and for a dice file that depends only on its view. Any other
    file is simulated, and against perfect the luck is taken out.

    \b
    Examples:
      pushluck compare dice hold:20 perfect
      pushluck compare cards greedy random --rule target=50
      pushluck compare dice my_bot.py hard
    """
    chosen = chosen_game(game, house_rules, rules_file)
    (solve_to_judge if games is None else solve_for)(chosen, [bot, rival])
    with progress_bar("Comparing") as progress:
        chances = compare_bots(
            chosen, bot, rival, games=games, seed=seed, seconds=seconds, progress=progress
        )
    if isinstance(chances, OwnChances) and chances.note:
        print_note(printable(chances.note))
    if as_json:
        print_json({**asdict(chances), "overall": chances.overall})
    else:
        print_chances(f"{bot} against {rival}", chances)
