"""The card game told in words: what has just happened, and what is at stake."""

from rich.text import Text

from pushluck.cards.events import Deal, Play, Rider, Roll
from pushluck.cards.rules import DIE_SIDES
from pushluck.cards.scoring import STEAL_ROLL, Stakes
from pushluck.cards.view import CardView
from pushluck.cli.boards.scene import Names
from pushluck.game.protocols import Step
from pushluck.game.resign import Resign
from pushluck.game.seats import other
from pushluck.game.words import points


def tell(step: Step, names: Names) -> Text:
    mover = step.before.mover or 0
    view = step.after.view(mover)
    assert isinstance(view, CardView)
    match step.event:
        case Resign(seat):
            return Text(f"{names[seat]} resigns.")
        case Deal(up=up):
            return Text(f"New round: the card turned up is {up}. {names[view.starter]} starts.")
        case Play(card):
            return _tell_play(card, view, names)
        case Rider() as rider:
            return _tell_rider(rider, view, names)
        case Roll(face):
            return _tell_roll(face, view, names)
    return Text(f"{names[mover]} goes for it on {view.total}!", "bold")


def notice(view: CardView, names: Names) -> Text | None:
    rules, opponent = view.rules, names[other(view.seat)]
    if view.stakes:
        return Text(_spell_out(view.stakes, opponent), "bold yellow")
    if view.phase == "steal":
        loot = f"all {view.theirs}" if rules.steal == "score" else f"the {rules.exact_points}"
        chance = f"{1 / DIE_SIDES:.0%}"
        return Text(f"Roll {STEAL_ROLL} ({chance}) to steal {loot} from {opponent}.", "bold yellow")
    if view.phase == "rider":
        return Text(f"A rider raises the number that {opponent} needs.", "yellow")
    if view.legal == ("go",):
        return Text("With no cards left, the only move is to go for it.", "yellow")
    if "go" in view.legal:
        double = ", and a hit pays double" if view.total >= rules.double_at else ""
        return Text(f"Going for it needs {view.total} plus the rider{double}.", "yellow")
    return Text("The round's starter has to play a card first.", "yellow")


def _spell_out(stakes: Stakes, opponent: str) -> str:
    rider = f"+ rider {stakes.rider}" if stakes.rider else "and no rider"
    return (
        f"{stakes.total} {rider}: need {stakes.need} ({stakes.chance:.0%}), pays {stakes.pays}, "
        f"a miss gives {opponent} {stakes.miss_points}"
    )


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
    miss = f"No roll can reach {view.total + rider.card}: a miss!"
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
