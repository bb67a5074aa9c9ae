"""A table of text, for a terminal or a page, and the same figures as a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pushluck.game.words import percent as as_percent

# A spreadsheet takes text that begins with one of these for a formula.
_FORMULA_SIGNS = ("=", "+", "-", "@")


@dataclass(frozen=True, slots=True)
class TextTable:
    """The first column holds labels. The others hold numbers, unless the table is `wordy`."""

    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    wordy: bool = False


def percent(chance: float | None, places: int = 1) -> str:
    return "-" if chance is None else as_percent(chance, places)


def csv_bytes(rows: Iterable[Iterable[object]], decimal_comma: bool = False) -> bytes:
    """Where the decimal mark is a comma, Excel expects semicolons between the cells."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if decimal_comma else ",")
    writer.writerows([_spelled(cell, decimal_comma) for cell in row] for row in rows)
    # Excel reads other scripts only after a byte-order mark, which plain text is better without.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig", "replace")


def _spelled(cell: object, decimal_comma: bool) -> object:
    if decimal_comma and isinstance(cell, float):
        return str(cell).replace(".", ",")
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_SIGNS)
    return f"'{cell}" if is_formula else cell
