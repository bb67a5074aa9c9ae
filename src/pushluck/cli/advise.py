"""`pushluck advise`: the winning chance of every move in one position."""

from dataclasses import asdict
from inspect import Parameter, Signature, signature
from typing import Annotated, Any

import typer

from pushluck.catalog import GAMES
from pushluck.cli.options import AsJson, GameName, HouseRules, chosen_game
from pushluck.cli.output import console, new_table, print_json
from pushluck.cli.solving import solved_analysis
from pushluck.coach.grades import MARKS, chance_given_up, grade
from pushluck.coach.hints import Choice, choice_in, ranked_moves, read_player
from pushluck.game.base import Game
from pushluck.game.coaching import Opponent
from pushluck.game.positions import PositionField, given
from pushluck.game.words import percent


def advise(
    game: GameName,
    mine: Annotated[int, typer.Option(metavar="N", help="Your score.")] = 0,
    theirs: Annotated[int, typer.Option(metavar="N", help="Your opponent's score.")] = 0,
    against: Annotated[
        str, typer.Option(metavar="BOT", help="Advise against this built-in bot, or human.")
    ] = "perfect",
    house_rules: HouseRules = None,
    as_json: AsJson = False,
    **flags: Any,
) -> None:
    """Show your winning chance after each move, when it is your turn.

    \b
    Examples:
      pushluck advise dice --seat first --mine 0 --theirs 80 --scrap 70
      pushluck advise cards --mine 40 --theirs 62 --hand 1,3,5 --table 4,2
    """
    chosen = chosen_game(game, house_rules)
    details = given(flags)
    for field in chosen.position_fields:
        if field.read and field.name in details:
            details[field.name] = field.read(flags[field.name])
    view = chosen.position(mine, theirs, **details)
    opponent = Opponent(player=read_player(chosen, against))
    solved_analysis(chosen, warm=False, players=[opponent.player])
    choice = choice_in(view, opponent)
    if as_json:
        hint = choice.hint()
        print_json({**asdict(hint.advice), "hit": hint.hit, "chances": hint.chances})
    else:
        _show(choice)


def _flag(game: Game, field: PositionField) -> Parameter:
    about = f"{game.name.capitalize()}: {field.meaning}."
    option = typer.Option(f"--{field.name}", metavar=field.looks_like, help=about)
    kind = (str if field.read else field.kind) | None
    return Parameter(
        field.name,
        Parameter.POSITIONAL_OR_KEYWORD,
        default=None,
        annotation=Annotated[kind, option],
    )


def _add_each_games_flags() -> None:
    """Typer reads a command's flags from its signature."""
    *opening, against, house_rules, as_json, _ = signature(advise).parameters.values()
    flags = {f.name: _flag(game, f) for game in GAMES.values() for f in game.position_fields}
    vars(advise)["__signature__"] = Signature(
        [*opening, *flags.values(), against, house_rules, as_json]
    )


_add_each_games_flags()


def _show(choice: Choice) -> None:
    advice, hint = choice.shown, choice.hint()
    # Against a bot the best move never has to be mixed with others.
    mixing = [] if choice.against else ["Perfect play picks it"]
    table = new_table("Move", "You win", "Gives up", *mixing, "")
    for move in ranked_moves(advice):
        is_best, graded = move == advice.best, grade(chance_given_up(advice, move))
        share = {0.0: "never", 1.0: "always"}.get(advice.mix[move], percent(advice.mix[move]))
        table.add_row(
            choice.coach.move_name(move),
            percent(advice.moves[move], 2),
            "best" if is_best else f"{advice.moves[advice.best] - advice.moves[move]:z.2%}",
            *([share] if mixing else []),
            graded if graded in MARKS else "",
            style="bold" if is_best else None,
        )
    console.print(table)
    for note in hint.notes:
        console.print(note, style="dim")
    console.print(hint.in_full())
