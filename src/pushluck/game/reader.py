"""Read a record: any title, its headers, then its events."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from pushluck.game.errors import NotationError, PushluckError, RecordError
from pushluck.game.lines import is_windows_1252, looks_misread, read_lines
from pushluck.game.protocols import Game
from pushluck.game.record import FORMATS, Record, check_players, default_name, most_players
from pushluck.game.rules import read_settings
from pushluck.game.seats import COUNT_NAMES, SEAT_NAMES, Seat
from pushluck.game.spelling import name_on, plain_text, plain_words, unlisted
from pushluck.game.words import one_of, quote, read_name, read_number

HEADERS = ("format", "game", "players", "rules", *SEAT_NAMES, "scores")
_COUNTS = {word: count for count, name in COUNT_NAMES.items() for word in (name, str(count))}
_OTHER_LABELS: dict[tuple[str, ...], str] = {
    **{("player", str(number)): name for number, name in enumerate(SEAT_NAMES, 1)},
    ("house", "rules"): "rules",
    ("head", "start"): "scores",
}
_NO_GAME = "A record must name its game first: `game dice` or `game cards`."
_TITLE_LINES = 5


@dataclass(frozen=True, slots=True)
class _Line:
    number: int
    words: list[str]
    text: str


def parse_record(source: str | bytes, find_game: Callable[[str], Game]) -> Record:
    """A checked record, or RecordError with the first bad line and the rule that it breaks."""
    headers = _Headers(find_game, is_windows_1252(source))
    record: Record | None = None
    for line in _without_title(list(_meaningful_lines(source)), find_game):
        with _blaming(line.number):
            if line.words[0] in HEADERS:
                if record:
                    raise NotationError(f"The `{line.words[0]}` line must come before any move.")
                headers.read(line)
            else:
                record = record or headers.new_record(line.number)
                record.add(record.game.read_event(line.words))
    return record or headers.new_record(1)


def _meaningful_lines(source: str | bytes) -> Iterator[_Line]:
    for number, text in enumerate(map(unlisted, read_lines(source)), 1):
        if words := plain_words(text):
            if header := _OTHER_LABELS.get(tuple(words[:2])):
                words[:2] = [header]
            match words:
                case [count, "players"] | ["number", "of", "players", count] if count in _COUNTS:
                    words = ["players", count]
            yield _Line(number, words, text)


def _without_title(lines: list[_Line], find_game: Callable[[str], Game]) -> list[_Line]:
    """Above the `game` line, whatever is not a line of a record is a title."""
    candidates = [(at, line.words[1:]) for at, line in enumerate(lines) if line.words[0] == "game"]
    # With no `game` line, a title that is just the game's name will do.
    for at, name in candidates or enumerate(line.words for line in lines[:_TITLE_LINES]):
        with suppress(PushluckError):
            game = find_game(" ".join(name))
            named = _Line(lines[at].number, ["game", game.name], lines[at].text)
            is_larger = any(_seats_more(line.words) for line in lines)
            seats = SEAT_NAMES if is_larger else SEAT_NAMES[:2]
            misplaced = [line for line in lines[:at] if _is_of_a_record(line.words, game, seats)]
            return [*misplaced, named, *lines[at + 1 :]]
    return lines[candidates[-1][0] :] if candidates else lines


def _seats_more(words: list[str]) -> bool:
    return len(words) == 2 and words[0] == "players" and _COUNTS.get(words[1], 0) > 2


def _is_of_a_record(words: list[str], game: Game, seats: tuple[str, ...]) -> bool:
    match words:
        case ["format" | "scores" | "rules", *rest]:
            return any(word.isdigit() or word in game.rules.options() for word in rest)
        case ["players", *_]:
            return _seats_more(words)
        case [seat, *rest] if seat in seats:
            return not {"game", "match", "round"}.intersection(rest)
    with suppress(NotationError):
        return bool(game.read_event(words))
    return False


@contextmanager
def _blaming(line: int) -> Iterator[None]:
    try:
        yield
    except RecordError:
        raise
    except PushluckError as error:
        raise RecordError(line, str(error)) from None


class _Headers:
    def __init__(self, find_game: Callable[[str], Game], is_encoding_guessed: bool) -> None:
        self._find_game = find_game
        self._is_encoding_guessed = is_encoding_guessed
        self._line_of: dict[str, int] = {}
        self._game: Game | None = None
        self._format: int | None = None
        self._players = 2
        self._names: dict[Seat, str] = {}
        self._scores: list[str] | None = None

    def read(self, line: _Line) -> None:
        header, *words = line.words
        if header in self._line_of:
            raise NotationError(
                f"There is already a `{header}` line (line {self._line_of[header]})."
            )
        self._line_of[header] = line.number
        if header == "format":
            self._format = _read_format(words)
        elif header == "game":
            self._game = self._find_game(" ".join(words))
        elif self._game is None:
            raise NotationError(f"{_NO_GAME} Move this line below that one.")
        elif header == "players":
            self._players = _read_players(words, self._game)
        elif header == "rules":
            self._game = self._game.with_rules(_read_rules(line.text))
        elif header == "scores":
            self._scores = [word for word in words if word != "/"]
        else:
            self._names[SEAT_NAMES.index(header)] = self._read_name(header, line.text)

    def new_record(self, line: int) -> Record:
        if self._game is None:
            raise RecordError(line, _NO_GAME)
        # These are judged only now, since the lines that they depend on may follow them.
        if self._format == 1 and self._players > 2:
            raise RecordError(
                self._line_of["players"], "Format 1 is for two players. Write `format 2` above."
            )
        for seat in self._names:
            if seat >= self._players:
                raise RecordError(
                    self._line_of[SEAT_NAMES[seat]],
                    f"There is no {SEAT_NAMES[seat]} player in a game for "
                    f"{COUNT_NAMES[self._players]}.{self._how_to_seat(max(self._names) + 1)}",
                )
        names = [self._names.get(seat, default_name(seat)) for seat in range(self._players)]
        with _blaming(self._line_of.get("scores", line)):
            return Record(self._game, names, self._head_start())

    def _head_start(self) -> tuple[int, ...] | None:
        if self._scores is None:
            return None
        if len(self._scores) != self._players:
            example = " ".join(["20", "31", *["0"] * (self._players - 2)])
            raise NotationError(
                f"A head start is {COUNT_NAMES[self._players]} scores, as in `scores {example}`."
                f"{self._how_to_seat(len(self._scores))}"
            )
        return tuple(map(read_number, self._scores))

    def _how_to_seat(self, players: int) -> str:
        if self._game and self._players < players <= most_players(self._game):
            return f" For {COUNT_NAMES[players]}, write `players {players}` under the `game` line."
        return ""

    def _read_name(self, header: str, text: str) -> str:
        if not (typed := name_on(text)):
            raise NotationError(
                f"Write a space and the name after `{header}`, as in `{header} Ann`."
            )
        name = read_name(typed)
        if self._is_encoding_guessed and looks_misread(name):
            raise NotationError(
                f"This name reads as {quote(name)}, because the file's encoding is unknown. "
                "Save the file as UTF-8."
            )
        return name


def _read_format(words: list[str]) -> int:
    if len(words) != 1:
        raise NotationError("Write the format as `format 1` or `format 2`.")
    if (number := read_number(words[0])) not in FORMATS:
        raise NotationError(f"This pushluck reads format {one_of(FORMATS)}, not format {words[0]}.")
    return number


def _read_players(words: list[str], game: Game) -> int:
    if len(words) != 1 or not (words[0] in _COUNTS or words[0].isdigit()):
        raise NotationError(
            "Write how many play, as in `players 4`. Names have lines such as `first Ann`."
        )
    players = _COUNTS.get(words[0]) or read_number(words[0])
    check_players(game, players)
    return players


def _read_rules(text: str) -> dict[str, str]:
    settings = plain_text(text).lower().partition("rules")[2].lstrip(" =,")
    return {} if settings == "none" else read_settings([settings])
