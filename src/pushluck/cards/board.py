"""What a page is sent to draw the card game, with its stakes spelled out, all from one view."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from pushluck.cards import scoring
from pushluck.cards.events import Deal, Play, Rider, Roll
from pushluck.cards.rules import DIE_SIDES
from pushluck.cards.scoring import Ending, Stakes
from pushluck.cards.view import CardView, Phase
from pushluck.game.protocols import Event
from pushluck.game.seats import Seat, other


class StakesJson(TypedDict):
    total: int
    rider: int
    need: int
    doubled: bool
    pays: int
    miss_points: int
    chance: float


class StakesRange(TypedDict):
    """The stakes with the lowest rider that could come, and with the highest.

    `most` is the largest prize that a roll can win with any of them, or 0.
    """

    low: StakesJson
    high: StakesJson
    most: int


class EndingJson(TypedDict):
    kind: str
    seat: Seat
    points: int


class Steal(TypedDict):
    need: int
    takes: int
    chance: float


class PlayOffer(TypedDict):
    """`steal` is the roll that the card would give the opponent."""

    total: int
    doubled: bool
    ending: EndingJson | None
    steal: Steal | None


Offers = dict[str, PlayOffer | StakesRange | StakesJson]


class RiderJson(TypedDict):
    card: int
    blind: bool
    seat: Seat


class CardBoard(TypedDict):
    """`possible` is the ranks that could be turned up. `offers` says where each move leads."""

    phase: Phase
    hand: tuple[int, ...]
    held: tuple[int, int]
    needs_hand: bool
    ranks: tuple[int, ...]
    deck: int
    starter: Seat
    table: tuple[int, ...]
    laid_by: list[Seat | None]
    total: int
    doubled: bool
    roller: Seat | None
    rider: RiderJson | None
    stakes: StakesJson | None
    steal: Steal | None
    ending: EndingJson | None
    possible: list[int]
    go: StakesRange | None
    offers: Offers


class CardEvent(TypedDict):
    type: str
    faces: NotRequired[tuple[int, ...]]
    up: NotRequired[int]
    card: NotRequired[int]
    blind: NotRequired[bool]


def event_json(event: Event) -> CardEvent:
    match event:
        case Roll(face):
            return {"type": "roll", "faces": (face,)}
        case Deal(up=up):
            return {"type": "deal", "up": up}
        case Play(card):
            return {"type": "play", "card": card}
        case Rider(card, blind):
            return {"type": "rider", "card": card, "blind": blind}
    return {"type": event.move}


def board(view: CardView, turn: None = None) -> CardBoard:
    mine = len(view.hand) + view.unseen
    held = (view.their_cards, mine) if view.seat else (mine, view.their_cards)
    is_choosing = view.phase in ("play", "rider")
    hidden = view.hidden_cards()
    possible = sorted(+view.rules.deck() if view.phase == "deal" else hidden)
    laid_by = [
        other(view.starter) if at % 2 == 0 else view.starter for at in range(len(view.table))
    ]
    roller = _roller(view, laid_by)
    rider: RiderJson | None = None
    if view.rider and roller is not None:
        rider = {"card": view.rider.card, "blind": view.rider.blind, "seat": other(roller)}
    return {
        "phase": view.phase,
        "hand": view.hand,
        "held": held,
        "needs_hand": is_choosing and view.mover is not None and held[view.mover] > 0,
        "ranks": view.rules.ranks,
        "deck": hidden.total() - view.their_cards - view.unseen,
        "starter": view.starter,
        "table": view.table,
        "laid_by": [None, *laid_by[1:]] if laid_by else [],
        "total": view.total,
        "doubled": scoring.stakes(view.rules, view.total, 0).doubled,
        "roller": roller,
        "rider": rider,
        "stakes": stakes_json(view.stakes_with(view.rider.card)) if view.rider else None,
        "steal": _steal(view),
        "ending": _ending_json(view.ending),
        "possible": possible,
        "go": _go(view, possible, roller) if is_choosing else None,
        "offers": _offers(view, possible),
    }


def _roller(view: CardView, laid_by: Sequence[Seat]) -> Seat | None:
    """Whoever goes for it, or may steal, is the one who did not lay the last card."""
    ending = view.ending
    may_steal = ending and (ending.kind == "steal" or scoring.allows_steal(view.rules, ending))
    return other(laid_by[-1]) if view.phase == "rider" or view.rider or may_steal else None


def _go(view: CardView, hidden_ranks: list[int], roller: Seat | None) -> StakesRange:
    riders = set(hidden_ranks)
    if view.seat != (view.mover if roller is None else roller):
        riders.update(view.hand)
    if view.rules.rider == "optional":
        riders.add(0)
    return _range_json(view, sorted(riders))


def _offers(view: CardView, hidden_ranks: list[int]) -> Offers:
    offers: Offers = {}
    for move in view.legal:
        match move.split():
            case ["play", card]:
                offers[move] = _play_json(view, view.total + int(card))
            case ["rider", "blind"]:
                offers[move] = _range_json(view, hidden_ranks)
            case ["rider", card]:
                offers[move] = stakes_json(view.stakes_with(0 if card == "none" else int(card)))
    return offers


def _play_json(view: CardView, total: int) -> PlayOffer:
    ending = scoring.bust_ending(view.rules, total, view.seat)
    return {
        "total": total,
        "doubled": scoring.stakes(view.rules, total, 0).doubled,
        "ending": _ending_json(ending),
        "steal": _steal_json(scoring.steal_risked(view.rules, view.scores, ending)),
    }


def _steal(view: CardView) -> Steal | None:
    if view.phase != "steal" or view.mover is None:
        return None
    return _steal_json(scoring.steal_ending(view.rules, view.scores, view.mover))


def _steal_json(steal: Ending | None) -> Steal | None:
    if steal is None:
        return None
    return {"need": scoring.STEAL_ROLL, "takes": steal.points, "chance": 1 / DIE_SIDES}


def _range_json(view: CardView, riders: Sequence[int]) -> StakesRange:
    stakes = [view.stakes_with(rider) for rider in riders]
    most = max((each.pays for each in stakes if each.chance), default=0)
    return {"low": stakes_json(stakes[0]), "high": stakes_json(stakes[-1]), "most": most}


def stakes_json(stakes: Stakes) -> StakesJson:
    return {
        "total": stakes.total,
        "rider": stakes.rider,
        "need": stakes.need,
        "doubled": stakes.doubled,
        "pays": stakes.pays,
        "miss_points": stakes.miss_points,
        "chance": stakes.chance,
    }


def _ending_json(ending: Ending | None) -> EndingJson | None:
    if ending is None:
        return None
    return {"kind": ending.kind, "seat": ending.seat, "points": ending.points}
