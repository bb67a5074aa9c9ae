"""`pushluck balance`: a designer's report on one set of rules, or on a grid of them."""

from dataclasses import asdict
from typing import Annotated

import typer
from rich.columns import Columns

from pushluck.catalog import find_game, game_of
from pushluck.cli.lab import DecimalComma, Out, check_folder, print_table, say_written
from pushluck.cli.options import AsJson, GameName, HouseRules, RulesPath, Threads, with_rules_file
from pushluck.cli.output import console, print_json, print_note, progress_bar
from pushluck.game.rules import read_settings
from pushluck.lab.balance import wording
from pushluck.lab.balance.grid import measure_all, measures_of, recall
from pushluck.lab.balance.report import write_report
from pushluck.lab.balance.variants import nearest_to_published, read_grid
from pushluck.lab.balance.wording import Report


def balance(
    game: GameName,
    house_rules: HouseRules = None,
    rules_file: RulesPath = None,
    vary: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=V1,V2,...", help="Try each value; repeat it for a grid."),
    ] = None,
    players: Annotated[
        str, typer.Option(metavar="BOT", help="Measure games between two of this built-in bot.")
    ] = "perfect",
    out: Out = None,
    decimal_comma: DecimalComma = False,
    scheduler: Annotated[
        str | None, typer.Option(metavar="URL", help="Work on this Dask cluster.")
    ] = None,
    threads: Threads = None,
    as_json: AsJson = False,
) -> None:
    """Find out whether the rules are fair, how much skill matters, and which rules sleep.

    A card game to 100 takes about a minute. Each set of rules is kept once it is done, so
    after an interruption the same command goes on from there.

    \b
    Examples:
      pushluck balance dice
      pushluck balance dice --vary target=50,100 --players medium
      pushluck balance cards --rule target=30 --vary steal=score,off --out report
      pushluck balance cards --rule target=50 --rules-file examples/rules/jacks.py
    """
    grid = read_grid(type(find_game(game).rules), read_settings(house_rules or ()), vary or ())
    variants = [with_rules_file(game_of(each), rules_file).rules for each in grid.variants]
    if rules_file:
        settings = [each.settings() for each in variants]
        variants.append(grid.variants[nearest_to_published(type(variants[0]), settings)])
    chosen, count = game_of(variants[0]), len(variants)
    measures = measures_of(chosen)
    chosen.bot(players)
    players = "".join(players.lower().split())
    check_folder(out)
    for reason in grid.skipped:
        print_note(f"Skipped {reason}")
    if 0 < (done := sum(recall(rules, players) is not None for rules in variants)) < count:
        print_note(f"Going on from an earlier run: {done} of {count} are done.")
    with progress_bar("Measuring") as progress:
        balances = measure_all(variants, scheduler, threads, progress, players)

    report = Report(chosen, balances, grid.varied, players)
    if as_json:
        rows = [
            {
                **asdict(each),
                "rules_file": report.file_of(each),
                "asleep": each.asleep,
                "difference": report.differences(each),
                "changes": report.changes(each),
            }
            for each in balances
        ]
        print_json(
            {
                "variants": rows,
                "skipped": grid.skipped,
                "gap": measures.gap if players == "perfect" else 0,
                "players": players,
                "baseline": balances.index(report.baseline),
            }
        )
    else:
        console.print(report.title, style="bold")
        (_print_grid if report.is_grid else _print_one)(report)
        console.print(report.method(), style="dim")
    if out:
        say_written(write_report(out, report, decimal_comma))


def _print_one(report: Report) -> None:
    [measured] = report.balances
    print_table(report.answers(measured))
    for name, values in measured.details.items():
        title, unit, _ = measures_of(report.game).details[name]
        figures = [f"{row}: {wording.UNITS[unit](value)}" for row, value in values.items()]
        console.print(title, style="bold")
        console.print(Columns(figures, padding=(0, 3), equal=True), "")
    print_table(wording.rule_uses(measured))
    console.print(wording.asleep(measured))


def _print_grid(report: Report) -> None:
    print_table(report.comparison())
    for each in report.balances:
        if sentences := report.changes(each):
            console.print(f"With {report.name_of(each)}", style="bold")
            console.print(*(f"  {each}" for each in sentences), "", sep="\n")
    console.print("\n".join(report.asleep()))
