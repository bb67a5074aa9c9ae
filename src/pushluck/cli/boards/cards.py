"""The card game in the terminal: the table, the total and the viewer's hand."""

from dataclasses import dataclass

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from pushluck.cards.rules import CardRules
from pushluck.cards.view import CardView
from pushluck.cli.boards import card_words
from pushluck.cli.boards.drawing import card, header, side_by_side
from pushluck.cli.boards.scene import SEAT_STYLES, Names, Scene
from pushluck.game.protocols import Step
from pushluck.game.seats import SEATS, Seat

HAND_WIDTH = 32


@dataclass(frozen=True, slots=True)
class CardBoard:
    rules: CardRules

    def draw(self, scene: Scene) -> RenderableType:
        view = scene.state.view(scene.viewer or 0)
        assert isinstance(view, CardView)
        if not view.table:
            return header(scene)
        if scene.state.outcome:
            return Group(header(scene), _table(view))
        hands = Table.grid()
        hands.add_column(width=HAND_WIDTH)
        hands.add_row(*(_hand(seat, view, scene) for seat in SEATS))
        return Group(header(scene), _table(view), hands)

    def tell(self, step: Step, names: Names) -> Text:
        return card_words.tell(step, names)

    def notice(self, view: CardView, names: Names) -> Text | None:
        return card_words.notice(view, names)

    def warning(self, view: CardView, move: str) -> str | None:
        return None

    def needs_hand(self, view: CardView) -> bool:
        return view.phase in ("play", "rider")


def _table(view: CardView) -> Group:
    """Each card has the colour of the player who laid it."""
    up, *played = view.table
    pictures = [card(up, "bold")]
    pictures += [card(rank, SEAT_STYLES[at % 2]) for at, rank in enumerate(played, view.starter)]
    if view.rider and view.rider.card:
        label = [Text(f"{word:^9}", "yellow") for word in ("", "+ rider", "")]
        pictures += [label, card(view.rider.card, "bold yellow")]
    limits = f"   doubles from {view.rules.double_at}, busts at {view.rules.bust_at}"
    title = Text.assemble("Table: ", (f"total {view.total}", "bold"), (limits, "dim"))
    return Group(title, side_by_side(pictures))


def _hand(seat: Seat, view: CardView, scene: Scene) -> Group:
    ranks: list[int | None]
    if seat == scene.viewer:
        ranks, style = [*view.hand, *[None] * view.unseen], f"bold {SEAT_STYLES[seat]}"
    else:
        held = len(view.hand) + view.unseen if seat == view.seat else view.their_cards
        ranks, style = [None] * held, "dim"
    pictures = side_by_side(card(rank, style) for rank in ranks)
    title = Text(f"Hand: {scene.names[seat]}", SEAT_STYLES[seat])
    return Group(title, pictures if ranks else Text("\n  no cards left\n", "dim"))
