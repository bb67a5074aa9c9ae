"""`pushluck balance`: a designer's report on one set of rules, or on a grid of them."""

from dataclasses import asdict
from typing import Annotated

import typer
from rich.columns import Columns

from pushluck.catalog import find_game, game_of
from pushluck.cli.lab import DecimalComma, Out, check_folder, print_table, say_written
from pushluck.cli.options import AsJson, GameName, HouseRules, Threads
from pushluck.cli.output import console, print_json, print_note, progress_bar
from pushluck.game.balance import Balance, Measures
from pushluck.game.rules import read_settings
from pushluck.lab.balance import wording
from pushluck.lab.balance.grid import measure_all, measures_of, recall
from pushluck.lab.balance.report import write_report
from pushluck.lab.balance.variants import read_grid


def balance(
    game: GameName,
    house_rules: HouseRules = None,
    vary: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=V1,V2,...", help="Try each value; repeat it for a grid."),
    ] = None,
    out: Out = None,
    decimal_comma: DecimalComma = False,
    scheduler: Annotated[
        str | None, typer.Option(metavar="URL", help="Work on this Dask cluster.")
    ] = None,
    threads: Threads = None,
    as_json: AsJson = False,
) -> None:
    """Find out whether the rules are fair, how much skill matters, and which rules sleep.

    A card game to 100 takes some minutes. Each set of rules is kept once it is done, so after
    an interruption the same command goes on from there.

    \b
    Examples:
      pushluck balance dice
      pushluck balance cards --rule target=30 --vary steal=score,off --out report
    """
    grid = read_grid(type(find_game(game).rules), read_settings(house_rules or ()), vary or ())
    chosen, count = game_of(grid.variants[0]), len(grid.variants)
    check_folder(out)
    for reason in grid.skipped:
        print_note(f"Skipped {reason}")
    if 0 < (done := sum(recall(rules) is not None for rules in grid.variants)) < count:
        print_note(f"Going on from an earlier run: {done} of {count} are done.")
    with progress_bar("Measuring") as progress:
        balances = measure_all(grid.variants, scheduler, threads, progress)

    if as_json:
        variants = [{**asdict(each), "asleep": each.asleep} for each in balances]
        print_json({"variants": variants, "skipped": grid.skipped, "gap": measures_of(chosen).gap})
    else:
        console.print(wording.title(chosen, grid.varied if count > 1 else ()), style="bold")
        if count > 1:
            _print_grid(balances, grid.varied)
        else:
            _print_one(balances[0], measures_of(chosen))
        console.print(wording.method(chosen), style="dim")
    if out:
        say_written(write_report(out, chosen, balances, grid.varied, decimal_comma))


def _print_one(measured: Balance, measures: Measures) -> None:
    print_table(wording.answers(measured))
    for name, values in measured.details.items():
        title, unit, _ = measures.details[name]
        figures = [f"{row}: {wording.UNITS[unit](value)}" for row, value in values.items()]
        console.print(title, style="bold")
        console.print(Columns(figures, padding=(0, 3), equal=True), "")
    print_table(wording.rule_uses(measured))
    console.print(wording.asleep(measured))


def _print_grid(balances: list[Balance], varied: list[str]) -> None:
    print_table(wording.comparison(balances, varied))
    console.print("\n".join(wording.asleep_in_grid(balances, varied)))
