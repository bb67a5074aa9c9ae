"""What can happen in the card game, and how a record writes it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from pushluck.cards.rules import HAND_SIZE, RANKS
from pushluck.game.errors import NotationError
from pushluck.game.language import marked, t
from pushluck.game.protocols import DEAL, Event, PublicEvent
from pushluck.game.resign import RESIGN_FORMS, Resign
from pushluck.game.seats import Seat
from pushluck.game.words import one_of, quote, read_number, verb_forms

VERBS = verb_forms(
    "deal deals dealt", "play plays played", "go goes", "rider", "roll rolls rolled", RESIGN_FORMS
)

# None is a card that the record's writer did not see.
Hand: TypeAlias = tuple[int | None, ...]
UNSEEN_HAND: Hand = (None,) * HAND_SIZE


def sorted_hand(cards: Iterable[int | None]) -> Hand:
    return tuple(sorted(cards, key=lambda card: (card is None, card)))


@dataclass(frozen=True, slots=True)
class Deal:
    hands: tuple[Hand, Hand]
    up: int
    move = DEAL

    def seen_by(self, seat: Seat | None) -> "Deal":
        first, second = self.hands
        return Deal(
            (first if seat == 0 else UNSEEN_HAND, second if seat == 1 else UNSEEN_HAND), self.up
        )

    def __str__(self) -> str:
        first, second = (" ".join(str(card or "?") for card in hand) for hand in self.hands)
        return f"deal {first} / {second} / {self.up}"


@dataclass(frozen=True, slots=True)
class Play(PublicEvent):
    card: int

    @property
    def move(self) -> str:
        return str(self)

    def __str__(self) -> str:
        return f"play {self.card}"


@dataclass(frozen=True, slots=True)
class Go(PublicEvent):
    move = "go"

    def __str__(self) -> str:
        return "go"


@dataclass(frozen=True, slots=True)
class Rider(PublicEvent):
    """A card from the hand or, if `blind`, from the deck. Card 0 is no rider at all."""

    card: int
    blind: bool = False

    @property
    def move(self) -> str:
        return "rider blind" if self.blind else f"rider {self.card or 'none'}"

    def __str__(self) -> str:
        return f"rider blind {self.card}" if self.blind else self.move


@dataclass(frozen=True, slots=True)
class Roll(PublicEvent):
    face: int
    move = "roll"

    def __str__(self) -> str:
        return f"roll {self.face}"


_FORMS = {
    "deal": marked(
        "Write this line like `deal 1 2 5 / 3 3 10 / 4`: the first player's three cards, "
        "the second's, the up-card."
    ),
    "play": marked("Write this line like `play 3`, with one card."),
    "go": marked("Write this line like `go`, with nothing after it."),
    "rider": marked(
        "Write this line like `rider 3`, `rider none`, "
        "or `rider blind 5` with the card that came up."
    ),
    "roll": marked("Write this line like `roll 17`, with the one number that the die showed."),
}

_LETTERS = {"a": 1, "ace": 1, "t": 10, "ten": 10}
_SUIT = re.compile(
    r"[♠♡♢♣♤♥♦♧]|(?:(?<=\d)|(?<=\b[at]))[shdc]\b|\bof (?:spade|heart|diamond|club)s\b"
)


def read_event(words: Sequence[str], ranks: Sequence[int] = RANKS) -> Event:
    match _plain_cards(words):
        case ["deal", a, b, c, "/", x, y, z, "/", up]:
            return Deal((_read_hand(a, b, c), _read_hand(x, y, z)), read_card(up))
        case ["play", card]:
            return Play(read_card(card, ranks))
        case ["go"] | ["go", "for", "it"]:
            return Go()
        case ["rider", "none"] | ["no", "rider"]:
            return Rider(0)
        case ["rider", "blind", card] | ["blind", "rider", card]:
            return Rider(read_card(card, ranks), blind=True)
        case ["rider", card] if card != "blind":
            return Rider(read_card(card, ranks))
        case ["roll", face]:
            return Roll(read_number(face))
        case ["resign", *who]:
            return Resign.read(who)
        case [word, *_] if word in _FORMS:
            raise NotationError(t(_FORMS[word]))
    raise NotationError(
        t(
            "{line} is not a line of the card game. Its lines begin with {choices}.",
            line=quote(" ".join(words)),
            choices=one_of([*_FORMS, "resign"]),
        )
    )


def _plain_cards(words: Sequence[str]) -> list[str]:
    """Without suits, which play no part in the game, and with `???` as three cards."""
    words = _SUIT.sub(" ", " ".join(words)).split()
    return [card for word in words for card in ([word] if word.strip("?") else word)]


def read_card(word: str, ranks: Sequence[int] = RANKS) -> int:
    if _LETTERS.get(word) in ranks:
        return _LETTERS[word]
    if word == "?":
        raise NotationError(t("Only a card in a hand can be `?`. Everyone sees this one."))
    digits, sign = word.removeprefix("-"), -1 if word.startswith("-") else 1
    if digits.isascii() and digits.isdigit() and sign * read_number(digits) in ranks:
        return int(word)
    names = one_of(t("1 (or A)") if rank == 1 else rank for rank in ranks)
    raise NotationError(
        t("{word} is not a card. A card is {names}.", word=quote(word), names=names)
    )


def _read_hand(*words: str) -> Hand:
    return sorted_hand(None if word == "?" else read_card(word) for word in words)
