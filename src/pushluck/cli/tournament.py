"""`pushluck tournament`: every bot against every other."""

from dataclasses import asdict
from typing import Annotated

import typer

from pushluck.cli.lab import (
    DecimalComma,
    Out,
    Save,
    Seed,
    TimeLimit,
    check_folder,
    print_table,
    save_lost,
    say_written,
    solve_for,
)
from pushluck.cli.options import AsJson, GameName, HouseRules, chosen_game
from pushluck.cli.output import console, print_json, printable, progress_bar
from pushluck.lab.bot_files import SECONDS_PER_MOVE
from pushluck.lab.lost_games import LostGames
from pushluck.lab.tournament import report
from pushluck.lab.tournament.contest import play_tournament
from pushluck.lab.tournament.entries import read_entries

# The width that the terminal's cross-table needs for the names, and for each bot.
_NAMES, _COLUMN = 20, 7


def tournament(
    game: GameName,
    entrants: Annotated[
        list[str], typer.Argument(metavar="ENTRY...", help="A bot, a .py file or a folder of them.")
    ],
    out: Out = None,
    decimal_comma: DecimalComma = False,
    games: Annotated[
        int | None,
        typer.Option(metavar="N", help="For each pair, in each seat. Default: 50 to 1,000."),
    ] = None,
    house_rules: HouseRules = None,
    seed: Seed = None,
    seconds: TimeLimit = SECONDS_PER_MOVE,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """Play every bot against every other, in both seats, on the same dice and deals.

    A file that fails is rejected with the reason, and the rest play on. This is no sandbox: a
    file can do anything that you can, so run only files that you trust.

    \b
    Examples:
      pushluck tournament dice class-7b hold:20 perfect --out results
      pushluck tournament cards easy medium hard my_bot.py
    """
    chosen = chosen_game(game, house_rules)
    entries = read_entries(chosen, entrants)
    check_folder(out)
    check_folder(save, "Lost games")
    lost = LostGames(chosen) if save else None
    solve_for(chosen, [entry.name for entry in entries if entry.path is None])
    with progress_bar("Playing") as progress:
        result = play_tournament(chosen, entries, games, seed, seconds, progress, lost)
    if as_json:
        print_json(asdict(result))
    else:
        print_table(report.standings(result))
        if 2 < len(result.standings) <= (console.width - _NAMES) // _COLUMN:
            print_table(report.cross_table(result))
        for each in result.rejected:
            console.print(printable(f"Rejected {each.name}: {each.reason}"), style="red")
        for sentence in report.stalled(result):
            console.print(printable(sentence), style="yellow")
        console.print(report.method(result), style="dim")
    save_lost(lost, save)
    if out:
        say_written(report.write_report(out, chosen, result, decimal_comma))
