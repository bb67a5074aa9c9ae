"""The pieces that the boards are drawn from, in plain ASCII where the console needs it."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest

from rich.console import Group
from rich.table import Table
from rich.text import Text

from pushluck.cli.boards.scene import SEAT_STYLES, Scene
from pushluck.cli.output import can_show
from pushluck.game.rules import Rules
from pushluck.game.standings import places

TRACK_LENGTH = 40
SHORT_TRACK_LENGTH = 20
LONGEST_RULES = 42
_FANCY, _PLAIN = "╭╮╰╯─│●━╌░▶", "++++-|o#./>"
_TO_PLAIN = str.maketrans(_FANCY, _PLAIN)

_PIPS = {
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}


def art(picture: str, style: str = "") -> Text:
    return Text(picture if can_show(_FANCY) else picture.translate(_TO_PLAIN), style)


def die(face: int | None, pips: bool, style: str = "") -> list[Text]:
    """A die's rows. It is blank before its first roll."""
    rows = _PIPS[face] if face and pips else ("", str(face or ""), "")
    return _framed([row.center(7) for row in rows], style)


def card(rank: int | None, style: str = "") -> list[Text]:
    """A card's rows. None is one that lies face down."""
    return _framed(["░░░░" if rank is None else f"{rank:>2}".center(4)], style)


def _framed(rows: Sequence[str], style: str) -> list[Text]:
    edge = "─" * len(rows[0])
    return [art(row, style) for row in (f"╭{edge}╮", *(f"│{row}│" for row in rows), f"╰{edge}╯")]


def side_by_side(pictures: Iterable[list[Text]]) -> Text:
    rows = zip_longest(*pictures, fillvalue=Text())
    return Text("\n", no_wrap=True, overflow="crop").join(Text(" ").join(row) for row in rows)


def header(
    scene: Scene, at_risk: int = 0, columns: Mapping[str, Sequence[Text]] | None = None
) -> Group:
    """The title, and each player's way to the target. `at_risk` is the mover's unbanked points.

    Further `columns`, each with a cell for every seat, go beside shorter tracks.
    """
    rules, state = scene.game.rules, scene.state
    title = Text.assemble((scene.game.title, "bold"), (_house_rules(rules), "dim"))
    race = Table.grid(padding=(0, 1))
    for justify in ("left", "left", "left", "right", "left"):
        race.add_column(justify=justify, no_wrap=True, overflow="crop")
    for _ in columns or ():
        race.add_column(justify="right", no_wrap=True, min_width=4)
    is_wide = columns is None
    if columns is not None:
        goal = Text(f"to {rules.target}", justify="right")
        race.add_row("", "", goal, "", "turn" if columns else "", *columns, style="dim")
    length = TRACK_LENGTH if is_wide else SHORT_TRACK_LENGTH
    for seat, (score, remark) in enumerate(zip(state.scores, _remarks(scene), strict=True)):
        style, moving = SEAT_STYLES[seat], seat == state.mover
        race.add_row(
            art("▶" if moving else " ", style),
            Text(scene.names[seat], f"bold {style}"),
            _track(score, at_risk if moving else 0, rules.target, length, style),
            Text.assemble((str(score), "bold"), (f" of {rules.target}" * is_wide, "dim")),
            Text(remark),
            *(cells[seat] for cells in (columns or {}).values()),
            style="dim" if remark == "out" else None,
        )
    return Group(title, *[Text()] * is_wide, race, Text())


def _remarks(scene: Scene) -> list[str]:
    """Who leads and who is out, which two players can see without being told."""
    state, remarks = scene.state, [""] * len(scene.names)
    if len(remarks) > 2:
        place, out = places(state), state.out
        has_lead = not state.outcome and place.count(1) < len(place) - len(out)
        for seat in range(len(remarks)):
            remarks[seat] = "out" if seat in out else "leads" * (has_lead and place[seat] == 1)
    return remarks


def _house_rules(rules: Rules) -> str:
    if len(str(rules)) > LONGEST_RULES:
        count = len(rules.changes())
        return "   with a rules file" if rules.file else f"   with {count} house rules"
    return f"   house rules: {rules}" if str(rules) else ""


def _track(score: int, at_risk: int, target: int, length: int, style: str) -> Text:
    safe, hoped = (min(end, target) * length // target for end in (score, score + at_risk))
    return Text.assemble(
        art("━" * safe, f"bold {style}"),
        art("░" * (hoped - safe), "yellow"),
        art("╌" * (length - hoped), "dim"),
    )
