"""`pushluck simulate`: many games between two bots."""

from dataclasses import asdict
from typing import Annotated

import typer

from pushluck.cli.lab import Save, Seed, TimeLimit, check_folder, print_table, save_lost, solve_for
from pushluck.cli.options import AsJson, GameName, HouseRules, RulesPath, Threads, chosen_game
from pushluck.cli.output import console, print_json, print_note, progress_bar
from pushluck.game.errors import RulesError
from pushluck.game.protocols import MOST_MOVES
from pushluck.game.words import percent
from pushluck.lab.bot_files import SECONDS_PER_MOVE
from pushluck.lab.contestants import opened
from pushluck.lab.lost_games import LostGames
from pushluck.lab.reports.tables import TextTable
from pushluck.lab.simulation import check_games, simulate_games


def simulate(
    game: GameName,
    first: Annotated[str, typer.Argument(metavar="A", help="A bot or .py file; it goes first.")],
    second: Annotated[str, typer.Argument(metavar="B", help="Its opponent.")],
    games: Annotated[int, typer.Option(metavar="N", help="How many games.")] = 1000,
    house_rules: HouseRules = None,
    rules_file: RulesPath = None,
    seed: Seed = None,
    threads: Threads = None,
    seconds: TimeLimit = SECONDS_PER_MOVE,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """Play many games between two bots, and count the wins.

    \b
    Examples:
      pushluck simulate dice hold:20 perfect --games 1000000 --seed 1
      pushluck simulate cards my_bot.py greedy --games 200
    """
    if rules_file and save:
        raise RulesError("A game under a rules file has no record, so it takes no --save.")
    chosen = chosen_game(game, house_rules, rules_file)
    check_games(games)
    check_folder(save, "Lost games")
    lost = LostGames(chosen) if save else None
    with opened(chosen, [first, second], seconds) as seats:
        solve_for(chosen, [first, second])
        with progress_bar("Playing") as progress:
            result = simulate_games(chosen, seats, games, seed, threads, progress, lost)
    save_lost(lost, save)
    if result.abandoned:
        print_note(f"Abandoned as draws after {MOST_MOVES:,} moves: {result.abandoned:,}.")
    if as_json:
        print_json(asdict(result))
        return
    counts = {
        f"{seats[0].name} wins, going first": result.wins[0],
        f"{seats[1].name} wins, going second": result.wins[1],
        "draws": result.draws,
    }
    rows = [(name, f"{count:,}", percent(count / games, 2)) for name, count in counts.items()]
    print_table(TextTable(("Result", "Games", "Share"), rows))
    took = f"{result.moves:,} moves in {result.seconds:.2f} seconds, with seed {result.seed}."
    console.print(took, style="dim")
