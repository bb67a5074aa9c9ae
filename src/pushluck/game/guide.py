"""How to play, as plain data that a terminal or a page can lay out."""

from typing import TypedDict


class Section(TypedDict):
    """One step of the game. A page picks its picture by `name`."""

    name: str
    heading: str
    points: list[str]


class Guide(TypedDict):
    """`sections` are the game itself. `rulings` are our answers where its author gives none.

    `pieces` has what a player can pick from when setting up a position, such as the cards' ranks.
    """

    aim: str
    sections: list[Section]
    rulings: list[str]
    pieces: dict[str, int | tuple[int, ...]]


def section(name: str, heading: str, *points: str) -> Section:
    return {"name": name, "heading": heading, "points": list(points)}
