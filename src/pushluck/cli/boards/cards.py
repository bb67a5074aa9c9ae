"""The card game in the terminal: the table, the viewer's hand, and each event in words."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from pushluck.cards.events import Deal, Play, Rider, Roll
from pushluck.cards.rules import DIE_SIDES
from pushluck.cards.scoring import (
    STEAL_ROLL,
    Ending,
    Stakes,
    bust_ending,
    steal_ending,
    steal_risked,
)
from pushluck.cards.state import CardState
from pushluck.cards.view import CardView
from pushluck.cli.boards.drawing import card, header, side_by_side
from pushluck.cli.boards.plain import TerminalBoard
from pushluck.cli.boards.scene import SEAT_STYLES, Names, Scene
from pushluck.game.protocols import Step
from pushluck.game.seats import SEATS, Seat, other
from pushluck.game.words import points

HAND_WIDTH = 32
_SYNONYMS = {"t": "10", "ten": "10", "it": "", "for": ""}


class CardTerminalBoard(TerminalBoard):
    verbs = ("play", "go", "rider", "roll")

    def draw(self, scene: Scene[CardState]) -> RenderableType:
        view = scene.state.view(scene.viewer or 0)
        if not view.table:
            return header(scene)
        if scene.state.outcome:
            return Group(header(scene), _table(view))
        hands = Table.grid()
        hands.add_column(width=HAND_WIDTH)
        hands.add_row(*(_hand(seat, view, scene) for seat in SEATS))
        return Group(header(scene), _table(view), hands)

    def _tell_move(self, step: Step[CardState], names: Names) -> Text:
        mover = step.before.mover or 0
        view = step.after.view(mover)
        match step.event:
            case Deal(up=up):
                return Text(f"New round: the card turned up is {up}. {names[view.starter]} starts.")
            case Play(card):
                return _tell_play(card, view, names)
            case Rider() as rider:
                return _tell_rider(rider, view, names)
            case Roll(face):
                return _tell_roll(face, view, names)
        return Text(f"{names[mover]} goes for it on {view.total}!", "bold")

    def notice(self, view: CardView, names: Names) -> Text | None:
        rules, opponent = view.rules, names[other(view.seat)]
        if view.stakes:
            return Text(_spell_out(view.stakes, opponent), "bold yellow")
        if view.phase == "steal":
            taken = steal_ending(rules, view.scores, view.seat).points
            loot = f"all {taken}" if rules.steal == "score" else f"the {taken}"
            chance = f"{1 / DIE_SIDES:.0%}"
            return Text(
                f"Roll {STEAL_ROLL} ({chance}) to steal {loot} from {opponent}.", "bold yellow"
            )
        if view.phase == "rider" and rules.file:
            need, pays, miss = _spans(view)
            said = f"{opponent} will need {need}. A hit pays {pays}, and a miss pays you {miss}."
            return Text(said, "yellow")
        if view.phase == "rider":
            return Text(f"A rider raises the number that {opponent} needs.", "yellow")
        return Text("\n".join(_choices(view, opponent)), "yellow")

    def needs_hand(self, view: CardView) -> bool:
        return view.phase in ("play", "rider")

    def move_meant(self, answer: str, legal: Sequence[str]) -> str:
        typed = super().move_meant(" ".join(_SYNONYMS.get(w, w) for w in answer.split()), legal)
        if typed.removeprefix("-").isdigit():
            return f"rider {typed}" if "rider blind" in legal else f"play {typed}"
        return {"g": "go", "r": "roll", "n": "rider none"}.get(typed, typed)


def _table(view: CardView) -> Group:
    """Each card has the colour of the player who laid it."""
    up, *played = view.table
    pictures = [card(up, "bold")]
    pictures += [card(rank, SEAT_STYLES[at % 2]) for at, rank in enumerate(played, view.starter)]
    if view.rider and view.rider.card:
        label = [Text(f"{word:^9}", "yellow") for word in ("", "+ rider", "")]
        pictures += [label, card(view.rider.card, "bold yellow")]
    doubles = (
        "" if view.rules.file_defines("hit_points") else f"doubles from {view.rules.double_at}, "
    )
    limits = f"   {doubles}a bust at {view.rules.bust_at} or more pays the player"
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


def _spell_out(stakes: Stakes, opponent: str) -> str:
    rider = f"+ rider {stakes.rider}" if stakes.rider else "and no rider"
    return (
        f"{stakes.total} {rider}: need {stakes.need} ({stakes.chance:.0%}), "
        f"a hit pays you {stakes.pays}, a miss gives {opponent} {stakes.miss_points}"
    )


def _choices(view: CardView, opponent: str) -> Iterator[str]:
    """What a go would stake, and what a card would lead to, in at most four lines."""
    if not view.hand:
        yield "With no cards left, the only move is to go for it."
    if "go" in view.legal:
        need, pays, miss = _spans(view)
        double = " (double)" if all(each.doubled for each in _possible_stakes(view)) else ""
        yield f"Go: you need {need}, as {opponent} adds a rider first."
        yield f"A hit pays you {pays}{double}. A miss pays {opponent} {miss}."
    else:
        yield "The round's starter has to play a card first."
    endings = {rank: bust_ending(view.rules, view.total + rank, view.seat) for rank in view.hand}
    prizes = [f"{rank} pays you {_prize(view, end)}" for rank, end in endings.items() if end]
    if prizes:
        yield f"Bust: {', '.join(prizes)}."
    if len(prizes) < len(endings):
        yield f"Play a card, and {opponent} gets the first chance at the new total."


def _prize(view: CardView, ending: Ending) -> str:
    steal = steal_risked(view.rules, view.scores, ending)
    if steal is None:
        return str(ending.points)
    loot = "all" if steal.points > ending.points else "only the"
    return f"{ending.points} (a roll of {STEAL_ROLL} then takes {loot} {steal.points})"


def _possible_stakes(view: CardView) -> list[Stakes]:
    riders = [*view.hidden_cards(), *(view.hand if view.phase == "rider" else ())]
    riders += [0] * (view.rules.rider == "optional")
    return [view.stakes_with(rider) for rider in riders]


def _spans(view: CardView) -> list[str]:
    """The least and the most of the need, of a hit's points and of a miss's, over the riders."""
    stakes = _possible_stakes(view)
    hits = [each for each in stakes if each.chance > 0] or stakes
    misses = [each for each in stakes if each.chance < 1] or stakes
    figures = [s.need for s in stakes], [s.pays for s in hits], [s.miss_points for s in misses]
    return [" to ".join(map(str, sorted({min(each), max(each)}))) for each in figures]


def _tell_play(card: int, view: CardView, names: Names) -> Text:
    name = names[view.seat]
    if view.ending is None:
        return Text(f"{name} plays {card}: the total is {view.total}.")
    total = f"exactly {view.total}" if view.ending.kind == "exact" else view.total
    gain = points(view.ending.points)
    return Text(f"{name} plays {card}, making {total}: a bust! That gains {gain}.", "bold green")


def _tell_rider(rider: Rider, view: CardView, names: Names) -> Text:
    name = names[view.seat]
    kind = "a blind rider, which is" if rider.blind else "rider"
    added = f"{name} adds {kind} {rider.card}." if rider.card else f"{name} adds no rider."
    if view.ending is None:
        return Text(added)
    miss = f"No roll can reach {view.stakes_with(rider.card).need}: a miss!"
    return Text(f"{added} {miss} {name} gains {points(view.ending.points)}.", "bold red")


def _tell_roll(face: int, view: CardView, names: Names) -> Text:
    assert view.ending
    name, opponent = names[view.seat], names[other(view.seat)]
    rolled, gain = f"{name} rolls {face}", points(view.ending.points)
    if view.ending.kind == "steal":
        return Text(f"{rolled} and steals {gain} from {opponent}!", "bold red")
    if view.stakes is None:
        return Text(f"{rolled}: no steal. {opponent} keeps the points.")
    rolled += f", needing {view.stakes.need}"
    if view.ending.kind == "miss":
        return Text(f"{rolled}: a miss! {opponent} gains {gain}.", "bold red")
    hit = "a hit, doubled" if view.stakes.doubled else "a hit"
    return Text(f"{rolled}: {hit}! That gains {gain}.", "bold green")
