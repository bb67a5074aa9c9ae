"""Every go and every bust that a deck allows."""

from typing import NamedTuple

from pushluck.cards.rules import HAND_SIZE, CardRules


class Cases(NamedTuple):
    """The total and the rider (0 for none) of each go that can be made, and each bust's total."""

    goes: list[tuple[int, int]]
    busts: list[int]


def every_case(rules: CardRules) -> Cases:
    deck = +rules.deck()
    goes, busts = set[tuple[int, int]](), set[int]()

    def left(table: tuple[int, ...]) -> list[int]:
        return [card for card, copies in deck.items() if table.count(card) < copies]

    tables: set[tuple[int, ...]] = {(up,) for up in deck}
    for _ in range(2 * HAND_SIZE):
        tables = {tuple(sorted((*table, card))) for table in tables for card in left(table)}
        busts.update(sum(table) for table in tables if sum(table) >= rules.bust_at)
        tables = {table for table in tables if sum(table) < rules.bust_at}
        goes.update((sum(table), rider) for table in tables for rider in left(table))
    if rules.rider == "optional":
        goes |= {(total, 0) for total, _ in goes}
    return Cases(sorted(goes), sorted(busts))
