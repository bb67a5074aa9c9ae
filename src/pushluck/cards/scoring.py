"""How a round of the card game is scored. The engine, the bots and the solver all ask here."""

from dataclasses import dataclass
from typing import Literal

from pushluck.cards.rules import DIE_SIDES, CardRules
from pushluck.game.seats import Scores, Seat, award, other

STEAL_ROLL = 20


@dataclass(frozen=True, slots=True)
class Stakes:
    """What hangs on a go: the roll it needs, what a hit pays and what a miss gives away."""

    total: int
    rider: int
    need: int
    doubled: bool
    pays: int
    miss_points: int

    @property
    def chance(self) -> float:
        return min(DIE_SIDES, max(0, DIE_SIDES + 1 - self.need)) / DIE_SIDES


@dataclass(frozen=True, slots=True)
class Ending:
    """How a round ended, and who gained how many points."""

    kind: Literal["hit", "miss", "bust", "exact", "steal"]
    seat: Seat
    points: int


def stakes(rules: CardRules, total: int, rider: int, scores: Scores = (0, 0)) -> Stakes:
    """The stakes of a go at this total. A rider of 0 is none. The roller's score comes first."""
    points = total + rider if rules.rider_scores else total
    doubled = total >= rules.double_at
    # Only a rules file's negative cards can make it less than 1.
    pays = max(1, points * (2 if doubled else 1))
    if not (rules.file and (answers := rules.file.goes.get((total, rider)))):
        return Stakes(total, rider, total + rider, doubled, pays, rules.miss_points)
    at = 3 * rules.file.group[scores[0] * rules.target + scores[1]]
    need, hit, miss = answers[at : at + 3]
    return Stakes(total, rider, need, doubled and hit == pays, hit, miss)


def go_ending(at_stake: Stakes, roller: Seat, hit: bool) -> Ending:
    if hit:
        return Ending("hit", roller, at_stake.pays)
    return Ending("miss", other(roller), at_stake.miss_points)


def bust_ending(rules: CardRules, total: int, player: Seat) -> Ending | None:
    """The ending, if a card played to this total brings one."""
    if total < rules.bust_at:
        return None
    return Ending("exact" if total == rules.bust_at else "bust", player, bust_points(rules, total))


def bust_points(rules: CardRules, total: int) -> int:
    usual = rules.exact_points if total == rules.bust_at else rules.bust_points
    return rules.file.busts.get(total, usual) if rules.file else usual


def allows_steal(rules: CardRules, ending: Ending) -> bool:
    return ending.kind == "exact" and rules.steal != "off"


def steal_ending(rules: CardRules, scores: Scores, thief: Seat) -> Ending:
    """`scores` already hold the points that the victim has just gained."""
    taken = scores[other(thief)] if rules.steal == "score" else bust_points(rules, rules.bust_at)
    return Ending("steal", thief, taken)


def steal_risked(rules: CardRules, scores: Scores, ending: Ending | None) -> Ending | None:
    """The steal that could follow a card's ending. `scores` are from before the card."""
    if ending is None or not allows_steal(rules, ending):
        return None
    return steal_ending(rules, settle(scores, ending), other(ending.seat))


def settle(scores: Scores, ending: Ending) -> Scores:
    if ending.kind == "steal":
        scores = award(scores, other(ending.seat), -ending.points)
    return award(scores, ending.seat, ending.points)


def next_starter(rules: CardRules, starter: Seat, ending: Ending) -> Seat:
    if rules.starter == "alternate":
        return other(starter)
    return ending.seat if rules.starter == "winner" else other(ending.seat)
