"""Sentences in the reader's language. The English sentence is its own id, with {named} blanks.

The language is English unless a way in to `rooms/` has chosen another for the call in hand.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Catalogue:
    """One language, as scripts/catalogues.py compiles it.

    `sentences` has each one's forms. `plurals` has a digit for each count below 200, which picks
    among them. A larger count goes by its last two digits. `point` is the decimal mark, and
    `percentage` has a blank for the number.
    """

    language: str = "en"
    direction: str = "ltr"
    plurals: str = ""
    sentences: Mapping[str, Sequence[str]] = field(default_factory=dict)
    point: str = "."
    percentage: str = "{}%"


ENGLISH = Catalogue()
current = ContextVar("catalogue", default=ENGLISH)


@contextmanager
def speaking(catalogue: Catalogue) -> Iterator[None]:
    before = current.set(catalogue)
    try:
        yield
    finally:
        current.reset(before)


def t(sentence: str, /, **blanks: object) -> str:
    """Translate it, and fill in any blanks."""
    forms = current.get().sentences.get(sentence)
    return _filled(forms[0] if forms else sentence, blanks)


def tn(one: str, many: str, count: int, /, **blanks: object) -> str:
    """The same for a sentence that depends on its `count`."""
    catalogue = current.get()
    if forms := catalogue.sentences.get(one):
        sentence = forms[int(catalogue.plurals[min(count, 100 + count % 100)])]
    else:
        sentence = one if count == 1 else many
    return _filled(sentence, {"count": count, **blanks})


def marked(sentence: str) -> str:
    """Put a sentence in the catalogue, for `t` to translate later."""
    return sentence


def _filled(sentence: str, blanks: Mapping[str, object]) -> str:
    if current.get().direction == "rtl":
        # Isolated, a name in another script cannot reorder the words around it.
        blanks = {
            name: f"\u2068{value}\u2069" if isinstance(value, str) else value
            for name, value in blanks.items()
        }
    return sentence.format_map(blanks) if blanks else sentence
