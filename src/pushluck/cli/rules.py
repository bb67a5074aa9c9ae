"""`pushluck rules`: how to play."""

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from pushluck.cli.options import AsJson, GameName, HouseRules, chosen_game
from pushluck.cli.output import console, print_json
from pushluck.game.base import Game
from pushluck.game.rules import Rules, spell


def rules(game: GameName, rule: HouseRules = None, as_json: AsJson = False) -> None:
    """How to play, and the house rules that you can change.

    \b
    Examples:
      pushluck rules cards
      pushluck rules dice --rule target=50
    """
    chosen = chosen_game(game, rule)
    if as_json:
        print_json(_as_data(chosen))
    else:
        console.print(how_to_play(chosen), _heading("House rules"), _house_rules(chosen.rules))
        console.print("\nChange one with --rule, as in --rule target=50.")


def how_to_play(game: Game) -> RenderableType:
    guide = game.guide()
    parts: list[RenderableType] = [
        Text.assemble((game.title, "bold"), f", by {game.author}"),
        Text(game.url, "dim"),
        Text(f"\n{guide['aim']}"),
    ]
    if str(game.rules):
        parts.append(Text(f"These are house rules: {game.rules}", "yellow"))
    for section in guide["sections"]:
        parts += [_heading(section["heading"]), _bullets(section["points"])]
    parts += [_heading("Our rulings, where the published rules are silent or unclear")]
    return Group(*parts, _bullets(guide["rulings"]))


def _heading(text: str) -> Text:
    return Text(f"\n{text}", "bold cyan")


def _bullets(points: list[str]) -> Table:
    bullets = Table.grid(padding=(0, 1))
    for point in points:
        bullets.add_row(" -", point)
    return bullets


def _house_rules(house_rules: Rules) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(no_wrap=True, style="bold")
    for name, option in house_rules.options().items():
        setting = f" {name}={spell(house_rules[name])}"
        table.add_row(setting, f"{option.meaning} Choose {option.describe_allowed()}.")
    return table


def _as_data(game: Game) -> dict[str, object]:
    guide = game.guide()
    return {
        "title": game.title,
        "author": game.author,
        "url": game.url,
        "rules": game.rules.settings(),
        "aim": guide["aim"],
        "sections": [
            {"heading": each["heading"], "points": each["points"]} for each in guide["sections"]
        ],
        "rulings": guide["rulings"],
    }
