"""Cards and moves packed into integers, so that NumPy can build a round's tree in bulk."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from pushluck.solving.sequence_form import Ints

Code = TypeVar("Code", int, Ints)

_LONGEST_LINE = 8


class Codes:
    """The codes for a deck with these ranks, of which there are at most seven.

    A set of cards has three bits for the count of each rank, so two hands are added by adding
    their codes. A *line* is the moves of a round so far: one hexadecimal digit each, from the
    left, then zeros. A card has the same digit played or as a rider, since a rider follows a go.
    The first digit is a card's, so a line is below 2**31.
    """

    def __init__(self, ranks: Sequence[int]) -> None:
        self.card = {rank: 1 << 3 * place for place, rank in enumerate(ranks)}
        self.card_bits = 3 * len(ranks)
        self._plays = (*(f"play {rank}" for rank in ranks), "go")
        self._riders = (*(f"rider {rank}" for rank in ranks), "rider blind", "rider none")
        self.moves = self._plays + self._riders

    def cards_code(self, cards: Iterable[int]) -> int:
        return sum(self.card[card] for card in cards)

    def count(self, cards: Code, rank: int) -> Code:
        return cards // self.card[rank] % 8

    def cards_of(self, code: int) -> tuple[int, ...]:
        return tuple(rank for rank in self.card for _ in range(self.count(code, rank)))

    def move_digit(self, move: str, moves_before: int) -> int:
        moves = self._riders if move.startswith("rider") else self._plays
        return (moves.index(move) + 1) << 4 * (_LONGEST_LINE - 1 - moves_before)

    def line_code(self, moves: Iterable[str]) -> int:
        return sum(self.move_digit(move, before) for before, move in enumerate(moves))

    def moves_of(self, line: int) -> list[str]:
        moves: list[str] = []
        for digit in f"{line:0{_LONGEST_LINE}x}".rstrip("0"):
            moves.append((self._riders if "go" in moves else self._plays)[int(digit, 16) - 1])
        return moves

    def lines_from(self, moves: list[str]) -> tuple[int, int]:
        """The range of the lines that begin with these moves."""
        line = self.line_code(moves)
        return line, line + 16 ** (_LONGEST_LINE - len(moves))
