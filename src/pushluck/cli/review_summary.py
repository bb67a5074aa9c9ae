"""A review as text: the moves, the graph, the split, and the moments that mattered."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from pushluck.cli.boards import board_for
from pushluck.cli.boards.scene import SEAT_STYLES, Names, Scene
from pushluck.cli.output import can_show, console, new_table
from pushluck.coach.grades import MARKS, loss_in_words
from pushluck.coach.remarks import encouragement, remark
from pushluck.coach.review import Change, Moment, Review
from pushluck.coach.verdict import caveats, verdict
from pushluck.game.coaching import Coaching, Opponent
from pushluck.game.record import Record
from pushluck.game.seats import SEATS, Seat, other
from pushluck.game.words import percent

ROWS_A_SIDE = 4
WIDEST = 72
_MARGIN = 6
_GRAPH_MARKS = {"mistake": "?", "blunder": "!"}


def show_review(record: Record, review: Review, players: Sequence[str], every_move: bool) -> None:
    """The verdict comes last, where it stays on the screen."""
    scene = Scene.of(record)
    names = scene.names
    if every_move:
        _list_moves(record, review, names)
    parts: list[RenderableType] = [
        *(_player(record, review, names, players, seat) for seat in SEATS),
        _graph(review, names),
        _split(review, names, is_over=record.state.outcome is not None),
        *(Text(sentence, "yellow") for sentence in caveats(review)),
    ]
    console.print(Text.assemble((f"{record.game.title}. ", "bold"), scene.standing(), "\n"))
    for part in parts:
        console.print(part)
        console.print()
    console.print(verdict(review, record.state.outcome, names), style="bold")


def _split(review: Review, names: Names, is_over: bool) -> Table:
    table = new_table(f"The chance that {names[0]} wins", "")
    split = review.split(0)
    table.add_row("at the start", percent(split.start))
    for change in review.changes(0):
        table.add_row(_cause(change, names), f"{change.size:+z.1%}")
    table.add_row("at the end" if is_over else "now", percent(split.end), style="bold")
    return table


def _cause(change: Change, names: Names) -> str:
    if change.seat is None:
        return "luck"
    if change.cause == "for_bot":
        return f"moves that were best against {names[other(change.seat)]}"
    name = names[change.seat]
    return f"mistakes by {name}" if change.cause == "mistakes" else f"{name} resigned"


def _player(
    record: Record, review: Review, names: Names, players: Sequence[str], seat: Seat
) -> Group:
    _, judged = review.good_moves(seat)
    counts = ", ".join(f"{grade} {review.count(seat, grade)}" for grade in reversed(MARKS))
    name = (names[seat], f"bold {SEAT_STYLES[seat]}")
    opponent = Opponent(names[other(seat)], players[other(seat)])
    lines = [_costly(record.game.coaching(), each, opponent) for each in review.costliest(seat)]
    if kind_words := " ".join(encouragement(record, review, players, seat)).strip():
        lines.insert(0, Text(kind_words))
    if lucky := review.luckiest(seat):
        told = board_for(record.game).tell(record.steps[lucky.number - 1], names).plain
        lead = f"Luckiest, at move {lucky.number} (+{percent(abs(lucky.luck))}): "
        why = remark(lucky) if lucky.seat == seat else ""
        lines.append(Text.assemble((lead, "green"), f"{told} {why}".strip()))
    return Group(
        Text.assemble(name, f": choices judged {judged}, {counts}"),
        *(Padding(line, (0, 0, 0, 2), expand=False) for line in lines),
    )


def _costly(coach: Coaching, moment: Moment, opponent: Opponent) -> Text:
    assert moment.view and moment.advice
    view = moment.view
    position = filter(None, [f"{view.mine} to {view.theirs}", coach.position_words(view)])
    played, best = coach.move_name(moment.move), coach.move_name(moment.advice.best)
    return Text.assemble(
        (f"Move {moment.number}: {played} gave up {loss_in_words(moment.loss)}", "red"),
        f" ({', '.join(position)}). ",
        (f"Better: {best}.\n", "bold"),
        moment.choice(opponent).reason(moment.move),
    )


def _list_moves(record: Record, review: Review, names: Names) -> None:
    """Plain lines, since a Rich table of a long record would take minutes."""
    console.print(f"The last figure is the chance that {names[0]} wins.", style="dim")
    coach = record.game.coaching()
    for moment, step in zip(review.moments, record.steps, strict=True):
        move = Text(coach.event_name(step.event))
        if moment.seat is not None:
            move = Text.assemble((names[moment.seat], SEAT_STYLES[moment.seat]), " ", move)
        move.append(_judgement(coach, moment))
        move.pad_right(max(1, 66 - move.cell_len))
        console.print(Text.assemble(f"{moment.number:>4}  ", move, f"{percent(moment.chance):>6}"))
    console.print()


def _judgement(coach: Coaching, moment: Moment) -> Text:
    if moment.unjudged:
        return Text("  not judged", "dim")
    if moment.for_bot:
        return Text("  best against this bot", "dim")
    if moment.advice is None or moment.grade not in MARKS:
        return Text(f"  {moment.grade}" if moment.grade else "", "dim")
    best = coach.move_name(moment.advice.best)
    return Text(f"  {moment.grade}: {best} wins {loss_in_words(moment.loss)} more", "red")


def _graph(review: Review, names: Names) -> Text:
    """The winning chance in characters, filled from the 50% line towards the leader."""
    chances = [review.start, *(moment.chance for moment in review.moments)]
    width = max(2, min(WIDEST, console.width - _MARGIN - 1))
    columns = [chances[round(at * (len(chances) - 1) / (width - 1))] for at in range(width)]
    plain = not can_show("█▄▀─")
    upper = _side([chance - 0.5 for chance in columns], " .#" if plain else " ▄█")[::-1]
    lower = _side([0.5 - chance for chance in columns], " '#" if plain else " ▀█")
    rows = [
        *(Text(row, SEAT_STYLES[0]) for row in upper),
        Text(("-" if plain else "─") * width, "dim"),
        *(Text(row, SEAT_STYLES[1]) for row in lower),
    ]
    labels = {0: "100%", ROWS_A_SIDE: "50%", 2 * ROWS_A_SIDE: "0%"}
    lines = [
        Text(f"The chance that {names[0]} wins, move by move", "bold"),
        *(Text.assemble((f"{labels.get(at, ''):>4}  ", "dim"), row) for at, row in enumerate(rows)),
    ]
    marks = _marks(review, width)
    if marks.strip():
        lines.append(Text(" " * _MARGIN + marks, "bold red"))
        lines.append(Text(" " * _MARGIN + "? a mistake   ! a blunder", "dim"))
    return Text("\n").join(lines)


def _side(leads: list[float], shades: str) -> list[str]:
    """Rows from the middle outwards. `shades` are an empty, a half and a full character."""
    halves = [round(lead * 4 * ROWS_A_SIDE) for lead in leads]
    return [
        "".join(shades[min(2, max(0, half - 2 * row))] for half in halves)
        for row in range(ROWS_A_SIDE)
    ]


def _marks(review: Review, width: int) -> str:
    marks = [" "] * width
    for moment in sorted(review.moments, key=lambda moment: moment.loss):
        if moment.grade in _GRAPH_MARKS:
            marks[round(moment.number * (width - 1) / len(review.moments))] = _GRAPH_MARKS[
                moment.grade
            ]
    return "".join(marks)
