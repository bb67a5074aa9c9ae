"""The dice game in the terminal: the dice, the scrap sheet and the score sheet."""

from collections.abc import Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from pushluck.cli.boards.drawing import die, header, side_by_side
from pushluck.cli.boards.plain import TerminalBoard
from pushluck.cli.boards.scene import SEAT_STYLES, Names, Scene, short_names
from pushluck.dice.events import Roll
from pushluck.dice.rules import DiceRules
from pushluck.dice.sheet import Turn, turns
from pushluck.dice.state import DiceState, DiceView
from pushluck.game.protocols import Step
from pushluck.game.resign import Resign
from pushluck.game.words import all_of, points

ROUNDS_IN_PLAY = 8
ROUNDS_BESIDE_TRACKS = 5
ROUNDS_AT_THE_END = 100
ROLLS_SHOWN = 10
SCRAP_WIDTH = 33
NARROW_NAME = 10


class DiceTerminalBoard(TerminalBoard):
    verbs = ("roll", "stop")

    def draw(self, scene: Scene[DiceState]) -> RenderableType:
        sheet = turns(scene.steps)
        latest = sheet[-1] if sheet else None
        if len(scene.names) > 2:
            return _draw_for_more(sheet, scene)
        sheets = Table.grid(padding=(0, 2))
        sheets.add_column(width=SCRAP_WIDTH)
        sheets.add_row(
            Group(_dice(latest, scene.state.rules), _scrap_sheet(latest, scene)),
            _score_sheet(sheet, scene),
        )
        return Group(header(scene, at_risk=scene.state.scrap), sheets)

    def _tell_move(self, step: Step[DiceState], names: Names) -> Text:
        before, event, after = step.before, step.event, step.after
        name = names[before.turn]
        if not isinstance(event, Roll):
            score = after.scores[before.turn]
            return Text(f"{name} stops and banks {before.scrap}, making {score}.", "green")
        rolled = f"{name} rolls {event.faces_in_words()}"
        if after.scrap:
            return Text(f"{rolled}: {after.scrap} on the scrap.")
        loss = f"That wipes {points(before.scrap)}." if before.scrap else "No points this turn."
        bust = "a double" if before.rules.bust == "doubles" else "a 1"
        return Text(f"{rolled}: {bust}, so it is a bust! {loss}", "red")

    def notice(self, view: DiceView, names: Names) -> Text | None:
        name, banked = names[view.seat], view.mine + view.scrap
        if view.to_beat is not None:
            when = "Playoff!" if view.playoff and len(names) > 2 else "Last turn!"
            need = _need(view, view.to_beat + 1 - banked)
            return Text(f"{when} {name} must beat {view.to_beat}: {need}.", "bold yellow")
        if view.stopping_wins:
            return Text("Stopping now wins the game.", "bold yellow")
        if not view.to_come:
            return None
        rest = [names[seat] for seat in view.to_come]
        who = all_of(rest) if len(rest) <= 2 else f"the next {len(rest)}"
        if view.playoff:
            return Text(f"Playoff! Set a score for {who} to beat in one turn.", "bold yellow")
        if banked >= view.rules.target:
            gets = "gets" if len(rest) == 1 else "get"
            return Text(
                f"Stop now, and {who} {gets} one last turn to beat {banked}.", "bold yellow"
            )
        return None

    def warning(self, view: DiceView, move: str) -> str | None:
        if move == "roll" and view.stopping_wins:
            return "Stopping now wins the game. Roll anyway?"
        return None

    def instead_of(self, move: str, answer: str) -> str | None:
        return "stop" if move == "roll" and answer in ("s", "stop") else None

    def move_meant(self, answer: str, legal: Sequence[str]) -> str:
        typed = super().move_meant(answer, legal)
        return "stop" if typed == "s" else typed


def _need(view: DiceView, short: int) -> str:
    if short > 1 or (short == 1 and not view.scrap):
        return f"that takes {short} more"
    if not view.scrap:
        return "any score will do"
    if view.to_come:
        return f"stopping now {'ties' if short == 1 else 'leads'}, with {len(view.to_come)} to play"
    return f"stopping now ties, for a {view.rules.tie}" if short == 1 else "stopping now wins"


def _draw_for_more(sheet: list[Turn], scene: Scene[DiceState]) -> RenderableType:
    """Six columns leave no room for dice, so in play the latest rounds go beside the tracks."""
    if scene.state.outcome:
        return Group(header(scene), _score_sheet(sheet, scene))
    rounds = _rounds(sheet, len(scene.names))[-ROUNDS_BESIDE_TRACKS:]
    columns = {str(number): [_gain(turn) for turn in row] for number, row in rounds}
    latest = sheet[-1] if sheet else None
    below = Table.grid(padding=(0, 3))
    below.add_column(no_wrap=True)
    below.add_row(_dice(latest, scene.state.rules), _scrap_sheet(latest, scene))
    return Group(header(scene, scene.state.scrap, columns), below)


def _dice(turn: Turn | None, rules: DiceRules) -> Text:
    faces = turn["last_roll"] if turn else (None,) * rules.dice
    style = "bold red" if turn and turn["bust"] else "bold"
    return side_by_side(die(face, rules.sides <= 6, style) for face in faces)


def _scrap_sheet(turn: Turn | None, scene: Scene[DiceState]) -> Text:
    """The turn in play or, until the next roll, the one that has just ended."""
    if turn is None:
        return Text.assemble(("\nScrap\n", "bold"), ("empty", "dim"))
    earlier = ["..."] if len(turn["sums"]) > ROLLS_SHOWN else []
    sums = " + ".join([*earlier, *map(str, turn["sums"][-ROLLS_SHOWN:])])
    scrap = Text(f"{sums} = " if len(turn["sums"]) > 1 else "")
    if turn["sums"]:
        last = next(s for s in reversed(scene.steps) if not isinstance(s.event, Resign))
        scrap.append(str(max(last.before.scrap, last.after.scrap)), "bold")
    if turn["bust"]:
        scrap.stylize("strike dim")
        scrap.append(" bust!" if turn["sums"] else "bust!", "bold red")
    elif turn["points"]:
        scrap.append(" banked", "green")
    elif turn["points"] == 0:
        scrap.stylize("strike dim")
        scrap.append(" lost", "red")
    title = (f"\nScrap: {scene.names[turn['seat']]}\n", f"bold {SEAT_STYLES[turn['seat']]}")
    return Text.assemble(title, scrap)


def _score_sheet(sheet: list[Turn], scene: Scene) -> Table:
    table = Table(box=None, padding=(0, 0, 0, 2), pad_edge=False)
    if len(scene.names) > 2:
        table = Table(box=box.MINIMAL, padding=(0, 1, 0, 0), show_edge=False, border_style="dim")
    table.add_column("Turn", justify="right", style="dim", overflow="fold")
    is_narrow = len(scene.names) > 3
    names = short_names(scene.names, NARROW_NAME) if is_narrow else scene.names
    for seat, name in enumerate(names):
        heading = Text(name, SEAT_STYLES[seat])
        table.add_column(heading, justify="right", min_width=10, overflow="fold")
    shown = ROUNDS_AT_THE_END if scene.state.outcome else ROUNDS_IN_PLAY
    for number, row in _rounds(sheet, len(names))[-shown:]:
        table.add_row(str(number), *map(_score_entry, row))
    return table


def _rounds(sheet: list[Turn], players: int) -> list[tuple[int, list[Turn | None]]]:
    """Each round's number, and its turns by seat."""
    rounds: dict[int, list[Turn | None]] = {}
    for turn in sheet:
        rounds.setdefault(turn["round"], [None] * players)[turn["seat"]] = turn
    return list(rounds.items())


def _gain(turn: Turn | None) -> Text:
    if turn is None or turn["points"] is None:
        return Text("..." if turn else "", "dim")
    return Text(f"+{turn['points']}", "green") if turn["points"] else Text("0", "red")


def _score_entry(turn: Turn | None) -> Text:
    if turn is None or turn["points"] is None:
        return _gain(turn)
    return Text.assemble(_gain(turn), (f"{turn['score']:>5}", "bold"))
