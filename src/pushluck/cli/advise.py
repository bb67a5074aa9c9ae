"""`pushluck advise`: the winning chance of every move in one position."""

from dataclasses import asdict
from typing import Annotated

import typer

from pushluck.api import position
from pushluck.cli.boards import board_for
from pushluck.cli.options import AsJson, GameName, HouseRules, chosen_game
from pushluck.cli.output import console, new_table, print_json
from pushluck.cli.solving import solved_analysis
from pushluck.coach.grades import MARKS, chance_given_up, grade
from pushluck.coach.hints import explain, ranked_moves
from pushluck.game.analysis import Advice
from pushluck.game.coaching import coaching_of
from pushluck.game.protocols import Game, View
from pushluck.game.words import percent


def advise(
    game: GameName,
    mine: Annotated[int, typer.Option(metavar="N", help="Your score.")] = 0,
    theirs: Annotated[int, typer.Option(metavar="N", help="Your opponent's score.")] = 0,
    seat: Annotated[
        str | None, typer.Option(metavar="first|second", help="Dice: your seat.")
    ] = None,
    scrap: Annotated[int | None, typer.Option(metavar="N", help="Dice: your scrap.")] = None,
    hand: Annotated[
        str | None, typer.Option(metavar="1,3,5", help="Cards: the cards you still hold.")
    ] = None,
    table: Annotated[
        str | None, typer.Option(metavar="4,2", help="Cards: the up-card, then the cards played.")
    ] = None,
    rider: Annotated[
        bool, typer.Option("--rider", help="Cards: your opponent has just gone for it.")
    ] = False,
    house_rules: HouseRules = None,
    as_json: AsJson = False,
) -> None:
    """Show your winning chance after each move, when it is your turn.

    \b
    Examples:
      pushluck advise dice --seat first --mine 0 --theirs 80 --scrap 70
      pushluck advise cards --mine 40 --theirs 62 --hand 1,3,5 --table 4,2
    """
    chosen = chosen_game(game, house_rules)
    read_cards = board_for(chosen).read_cards
    view = position(
        chosen.name,
        chosen.rules.changes(),
        mine=mine,
        theirs=theirs,
        seat=seat,
        scrap=scrap,
        hand=None if hand is None else read_cards(hand),
        table=None if table is None else read_cards(table),
        rider=rider,
    )
    advice = solved_analysis(chosen, warm=False).advise(view)
    if as_json:
        print_json(asdict(advice))
    else:
        _show(chosen, view, advice)


def _show(game: Game, view: View, advice: Advice) -> None:
    table = new_table("Move", "You win", "Gives up", "Perfect play picks it", "")
    for move in ranked_moves(advice):
        is_best, graded = move == advice.best, grade(chance_given_up(advice, move))
        table.add_row(
            coaching_of(game).move_name(move),
            percent(advice.moves[move], 2),
            "best" if is_best else f"{advice.moves[advice.best] - advice.moves[move]:z.2%}",
            {0.0: "never", 1.0: "always"}.get(advice.mix[move], percent(advice.mix[move])),
            graded if graded in MARKS else "",
            style="bold" if is_best else None,
        )
    console.print(table)
    console.print(explain(view, advice).sentence)
