"""The plots and tables of docs/designers/findings.md: `python -m scripts.findings`."""

from collections.abc import Sequence
from pathlib import Path

from pushluck.catalog import find_game
from pushluck.cli.options import chosen_game
from pushluck.cli.output import progress_bar
from pushluck.game.balance import Balance
from pushluck.lab.balance import wording
from pushluck.lab.balance.grid import measure_all
from pushluck.lab.balance.report import detail_plot, head_start_plot
from pushluck.lab.reports import plots
from pushluck.lab.reports.tables import percent

ROOT = Path(__file__).parents[1]
IMAGES = ROOT / "docs" / "images"

DICE_CHANGES = ["tie=draw", "finish=immediate", "bust=ones", "dice=3", "sides=5", "sides=7"]
DICE_CHANGES += ["target=50", "target=200"]
CARD_RULINGS = ["rider_scores=false", "rider=optional", "steal=bonus", "steal=off"]
CARD_RULINGS += ["starter=winner", "starter=loser"]
CARD_CHANGES = ["exact_points=15", "exact_points=5", "double_at=8", "rider_scores=false"]
CARD_FILES = ["costly_miss.py", "jacks.py", "catch_up.py"]


def measured(game: str, changes: Sequence[str], base: str = "") -> dict[str, Balance]:
    """The published rules, then each change by itself: a house rule, or an example's file."""
    names = ["", *changes]
    variants = [
        chosen_game(game, [base], ROOT / "examples" / "rules" / name).rules
        if name.endswith(".py")
        else chosen_game(game, [base, name]).rules
        for name in names
    ]
    with progress_bar(f"Measuring {game} {base}") as progress:
        balances = measure_all(variants, progress=progress)
    return {name or "as published": each for name, each in zip(names, balances, strict=True)}


def print_table(balances: dict[str, Balance], rules: Sequence[str]) -> None:
    headings = ["rules", "first wins", "rounds", "trailer wins", "beats beginner", *rules]
    rows = [headings, ["---"] * len(headings)]
    for name, each in balances.items():
        figures = [percent(each.first), f"{each.rounds:.1f}", percent(each.comeback)]
        counts = each.rule_uses
        uses = [wording.how_often(counts[rule]) if rule in counts else "-" for rule in rules]
        label = name if name == "as published" else f"`{name}`"
        rows.append([label, *figures, percent(each.against_beginner), *uses])
    print(*(f"| {' | '.join(row)} |" for row in rows), "", sep="\n")


def main() -> None:
    dice = measured("dice", DICE_CHANGES)
    cards = measured("cards", CARD_RULINGS)
    short_cards = measured("cards", CARD_CHANGES, base="target=50")
    print_table(dice, ["a roll made past the target", "level scores at the finish"])
    for balances in (cards, short_cards):
        print_table(balances, ["a doubled hit", "a steal"])
    print_table(measured("cards", CARD_FILES, base="target=50"), ["a doubled hit", "a steal"])

    first = [(name, each.first) for name, each in dice.items()]
    pictures = {
        "dice-head-start": head_start_plot(dice["as published"]),
        "dice-first": plots.bars("The first player wins", first, percent, base=0.5),
    }
    for name in ("endings", "go_totals", "card_worth", "riders"):
        plot = detail_plot(find_game("cards"), cards["as published"], name)
        pictures[f"cards-{name.replace('_', '-')}"] = plot
    for name, picture in pictures.items():
        (IMAGES / f"findings-{name}.svg").write_text(f"{picture}\n", "utf-8")


if __name__ == "__main__":
    main()
