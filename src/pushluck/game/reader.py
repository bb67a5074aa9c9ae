"""Read a record in format 1: any title, its headers, then its events."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from pushluck.game.errors import NotationError, PushluckError, RecordError
from pushluck.game.lines import is_windows_1252, looks_misread, read_lines
from pushluck.game.protocols import Game
from pushluck.game.record import DEFAULT_NAMES, FORMAT, Record
from pushluck.game.rules import read_settings
from pushluck.game.seats import SEAT_NAMES, Scores
from pushluck.game.spelling import name_on, plain_text, plain_words, unlisted
from pushluck.game.words import quote, read_name, read_number

HEADERS = ("format", "game", "rules", "first", "second", "scores")
_OTHER_LABELS: dict[tuple[str, ...], str] = {
    ("player", "1"): "first",
    ("player", "2"): "second",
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
            yield _Line(number, words, text)


def _without_title(lines: list[_Line], find_game: Callable[[str], Game]) -> list[_Line]:
    """Above the `game` line, whatever is not a line of a record is a title."""
    candidates = [(at, line.words[1:]) for at, line in enumerate(lines) if line.words[0] == "game"]
    # With no `game` line, a title that is just the game's name will do.
    for at, name in candidates or enumerate(line.words for line in lines[:_TITLE_LINES]):
        with suppress(PushluckError):
            game = find_game(" ".join(name))
            named = _Line(lines[at].number, ["game", game.name], lines[at].text)
            misplaced = [line for line in lines[:at] if _is_of_a_record(line.words, game)]
            return [*misplaced, named, *lines[at + 1 :]]
    return lines[candidates[-1][0] :] if candidates else lines


def _is_of_a_record(words: list[str], game: Game) -> bool:
    match words:
        case ["format" | "scores" | "rules", *rest]:
            return any(word.isdigit() or word in game.rules.options() for word in rest)
        case ["first" | "second", *rest]:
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
        self._names = list(DEFAULT_NAMES)
        self._scores: Scores = (0, 0)

    def read(self, line: _Line) -> None:
        header, *words = line.words
        if header in self._line_of:
            raise NotationError(
                f"There is already a `{header}` line (line {self._line_of[header]})."
            )
        self._line_of[header] = line.number
        if header == "format":
            _check_format(words)
        elif header == "game":
            self._game = self._find_game(" ".join(words))
        elif self._game is None:
            raise NotationError(f"{_NO_GAME} Move this line below that one.")
        elif header == "rules":
            self._game = self._game.with_rules(_read_rules(line.text))
        elif header == "scores":
            self._scores = _read_scores(words)
        else:
            self._names[SEAT_NAMES.index(header)] = self._read_name(header, line.text)

    def new_record(self, line: int) -> Record:
        if self._game is None:
            raise RecordError(line, _NO_GAME)
        # A head start is judged only now, since the rules that set the target may follow it.
        with _blaming(self._line_of.get("scores", line)):
            return Record(self._game, (self._names[0], self._names[1]), self._scores)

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


def _check_format(words: list[str]) -> None:
    if len(words) != 1:
        raise NotationError(f"Write the format as `format {FORMAT}`.")
    if read_number(words[0]) != FORMAT:
        raise NotationError(f"This pushluck reads format {FORMAT}, not format {words[0]}.")


def _read_rules(text: str) -> dict[str, str]:
    settings = plain_text(text).lower().partition("rules")[2].lstrip(" =,")
    return {} if settings == "none" else read_settings([settings])


def _read_scores(words: list[str]) -> Scores:
    scores = [word for word in words if word != "/"]
    if len(scores) != 2:
        raise NotationError("A head start is two scores, as in `scores 20 31`.")
    return read_number(scores[0]), read_number(scores[1])
