"""Read a record: any title, its headers, then its events."""

import re
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace

from pushluck.game.base import Game
from pushluck.game.errors import NotationError, PushluckError, RecordError, RulesError
from pushluck.game.language import marked, t
from pushluck.game.lines import read_lines
from pushluck.game.names import default_name
from pushluck.game.parts import parts_in
from pushluck.game.protocols import Event
from pushluck.game.record import FORMATS, Record, check_players
from pushluck.game.rules import read_settings, spell
from pushluck.game.seats import COUNT_NAMES, SEAT_NAMES, Seat
from pushluck.game.spelling import (
    holds_label,
    name_line,
    name_on,
    plain_text,
    plain_words,
    unlisted,
)
from pushluck.game.words import one_of, quote, read_name, read_number

HEADERS = ("format", "game", "players", "rules", *SEAT_NAMES, "scores")
_COUNTS = {word: count for count, name in COUNT_NAMES.items() for word in (name, str(count))}
_OTHER_LABELS: dict[tuple[str, ...], str] = {
    **{("player", str(number)): name for number, name in enumerate(SEAT_NAMES, 1)},
    ("house", "rules"): "rules",
    ("head", "start"): "scores",
}
_NO_GAME = marked("A record must name its game first: `game dice` or `game cards`.")
_TITLE_LINES = 5
# Above the `game` line, these make a seat's label part of a title: "First game of the year".
_OCCASIONS = {"game", "match", "round", "time"}
_NO_RULES = {"none", "usual", "normal", "standard", "published", "default"}
# A label runs on with these words or a game's own verbs: "Player 1 wins", "First to play".
_RUNS_ON = re.compile("was|has|wins|won|loses|lost|starts|goes|busts|scores|to|name")
# What follows the label in "Player 1 is Ann", "Player 1 3 4" or "Player 1 Ann Player 2 Bo".
_NO_NAME = re.compile(r"[a-z ]+ is |(?i:(player )?(is |wins$|\d+([ ,-]+\d+)+$)|.+ player ?\d\W+\w)")
_SUM = re.compile(r"\d(?:\+| \+ )\d")
# A dash inside a word belongs to a value, as in `equal-turns`.
_LOOSE_DASH = re.compile(r"(?<![a-z])-(?!\d)|-(?![a-z\d])")


@dataclass(frozen=True, slots=True)
class _Line:
    number: int
    words: list[str]
    text: str


def parse_record(
    source: str | bytes, games: Collection[Game], find_game: Callable[[str], Game]
) -> Record:
    """A checked record, or RecordError with a bad line and the rule that it breaks."""
    title, lines = _split_title(list(_meaningful_lines(source)), find_game)
    headers = _Headers(find_game, lines)
    moves = next((at for at, line in enumerate(lines) if line.words[0] not in HEADERS), len(lines))
    for line in lines[:moves]:
        with _blaming(line.number):
            headers.read(line)
    record = headers.new_record(lines[moves].number if moves < len(lines) else 1)
    _check_title(title, record, games)
    for line in lines[moves:]:
        with _blaming(line.number):
            record.add(_read_event(line.words, record.game))
    return record


def _read_event(words: list[str], game: Game) -> Event:
    if words[0] in HEADERS:
        raise NotationError(t("The `{header}` line must come before any move.", header=words[0]))
    return game.read_event([game.verbs.get(words[0], words[0]), *words[1:]])


def _meaningful_lines(source: str | bytes) -> Iterator[_Line]:
    for number, text in enumerate(map(unlisted, read_lines(source)), 1):
        if words := plain_words(text):
            if header := _OTHER_LABELS.get(tuple(words[:2])):
                words[:2] = [header]
            match words:
                case [count, "players"] | ["number", "of", "players", count] if count in _COUNTS:
                    words = ["players", count]
            yield _Line(number, words, text)


def _split_title(
    lines: list[_Line], find_game: Callable[[str], Game]
) -> tuple[list[_Line], list[_Line]]:
    """What stands above the `game` line, and the record itself, with any `format` line."""
    candidates = [(at, line.words[1:]) for at, line in enumerate(lines) if line.words[0] == "game"]
    # With no `game` line, a title that is just the game's name will do.
    for at, name in candidates or enumerate(line.words for line in lines[:_TITLE_LINES]):
        with suppress(PushluckError):
            named = replace(lines[at], words=["game", find_game(" ".join(name)).name])
            title = [line for line in lines[:at] if not _is_format(line.words)]
            formats = [line for line in lines[:at] if _is_format(line.words)]
            return title, [*formats, named, *lines[at + 1 :]]
    return [], lines[candidates[-1][0] :] if candidates else lines


def _is_format(words: list[str]) -> bool:
    return words[0] == "format" and any(map(str.isdigit, words))


def _check_title(title: list[_Line], record: Record, games: Collection[Game]) -> None:
    """A title may repeat what the headers say. Any other part of a game would be lost in it."""
    settings = record.game.rules.settings().items()
    stated = {f"players {record.players}", *(f"rules {k}={spell(v)}" for k, v in settings)}
    for line in title:
        parts = (part for game in games for part in parts_in(line.text, game) if part not in stated)
        if (part := next(parts, None)) or _is_of_a_record(line, record):
            how = (
                t("Move this line below that one, written like {part}.", part=quote(part))
                if part
                else t("Move this line below that one.")
            )
            advice = [t(_NO_GAME), how, t("If it is only a title, begin it with #.")]
            raise RecordError(line.number, " ".join(advice))


def _is_of_a_record(line: _Line, record: Record) -> bool:
    match line.words:
        case ["scores", *rest]:
            return any(map(str.isdigit, rest))
        case ["rules", *rest]:
            return bool(rest) and not _NO_RULES.intersection(rest)
        case [seat, *rest] if seat in SEAT_NAMES:
            is_seated = seat in SEAT_NAMES[: record.players] or len(rest) == 1 or ":" in line.text
            return is_seated and not _OCCASIONS.intersection(rest)
    with suppress(NotationError):
        return bool(_read_event(line.words, record.game))
    return False


@contextmanager
def _blaming(line: int) -> Iterator[None]:
    try:
        yield
    except PushluckError as error:
        raise RecordError(line, str(error)) from None


class _Headers:
    def __init__(self, find_game: Callable[[str], Game], lines: list[_Line]) -> None:
        self._find_game = find_game
        self._lines = lines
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
                t(
                    "There is already a `{header}` line (line {line}).",
                    header=header,
                    line=self._line_of[header],
                )
            )
        self._line_of[header] = line.number
        if header == "format":
            self._format = _read_format(words)
        elif header == "game":
            self._game = self._find_game(" ".join(words))
        elif self._game is None:
            raise NotationError(" ".join([t(_NO_GAME), t("Move this line below that one.")]))
        elif header == "players":
            self._players = _read_players(words, self._game)
        elif header == "rules":
            self._game = self._game.with_rules(_read_rules(line.text))
        elif header == "scores":
            if _SUM.search(line.text.partition("#")[0]):
                raise NotationError(t("Write each score as one number, as in `scores 20 31`."))
            self._scores = [word for word in words if word != "/"]
        else:
            unnamed = set(SEAT_NAMES[: self._players]) - {each.words[0] for each in self._lines}
            saved = _saved_name(header, line.text, self._lines[0].text)
            name = saved or _typed_name(header, line.text, self._game, unnamed)
            self._names[SEAT_NAMES.index(header)] = name

    def new_record(self, line: int) -> Record:
        if self._game is None:
            raise RecordError(line, t(_NO_GAME))
        # These are judged only now, since the lines that they depend on may follow them.
        if self._format == 1 and self._players > 2:
            raise RecordError(
                self._line_of["players"], t("Format 1 is for two players. Write `format 2` above.")
            )
        for seat in self._names:
            if seat >= self._players:
                raise RecordError(
                    self._line_of[SEAT_NAMES[seat]],
                    t(
                        "There is no {seat} player in a game for {players}.",
                        seat=SEAT_NAMES[seat],
                        players=t(COUNT_NAMES[self._players]),
                    )
                    + self._how_to_seat(max(self._names) + 1),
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
                t(
                    "A head start is {players} scores, as in `scores {example}`.",
                    players=t(COUNT_NAMES[self._players]),
                    example=example,
                )
                + self._how_to_seat(len(self._scores))
            )
        return tuple(map(read_number, self._scores))

    def _how_to_seat(self, players: int) -> str:
        if self._game and self._players < players <= self._game.most_players:
            return " " + t(
                "For {players}, write `players {number}` under the `game` line.",
                players=t(COUNT_NAMES[players]),
                number=players,
            )
        return ""


def _saved_name(seat: str, text: str, opening: str) -> str | None:
    """The name, whatever it is, on a line that a release could have written."""
    with suppress(RulesError):
        name = read_name(text.partition(" ")[2])
        if opening in ("format 1", "format 2") and text == name_line(seat, name):
            return name
        if opening == "format 1" and text == f"{seat} {name}":  # The first release put no colon.
            return name
    return None


def _typed_name(seat: str, text: str, game: Game, unnamed: set[str]) -> str:
    if not (typed := name_on(text)):
        raise NotationError(
            t("Write a space and one name after `{seat}`, as in `{seat} Ann`.", seat=seat)
        )
    name, label = read_name(typed), text.rpartition(typed)[0].rstrip()
    is_loose = label != seat and "=" not in plain_text(label)
    # A list such as "Ann, Bo and Cy" may be one team, so it does not count as `players 3`.
    parts = (part for part in parts_in(name, game) if not part.startswith("players"))
    part = next(parts, None) if is_loose else None
    if part or holds_label(name, seat) or (is_loose and _is_sentence(label, name, game, unnamed)):
        advice = [
            t("{name} may not be a name.", name=quote(name)),
            t("If it is not, write it like {part}.", part=quote(part))
            if part
            else t("If it is not, give each header or move its own line."),
            t(
                "If it is, begin the record with `format {format}` and write {line}.",
                format=FORMATS[-1],
                line=repr(name_line(seat, name)),
            ),
        ]
        raise NotationError(" ".join(advice))
    return name


def _is_sentence(label: str, name: str, game: Game, unnamed: set[str]) -> bool:
    """Whether the label runs on into a sentence or a header. "Won Bin" has a name's capitals."""
    first, *rest = plain_words(name) or [""]
    runs_on = (first in game.verbs or _RUNS_ON.fullmatch(first)) and not name[:2].istitle()
    is_header = (": " in name and label[-1:].isalnum()) or not unnamed.isdisjoint(rest[:-1])
    return bool(runs_on or is_header or name in _OCCASIONS or _NO_NAME.match(name))


def _read_format(words: list[str]) -> int:
    if len(words) != 1:
        raise NotationError(t("Write the format as `format 1` or `format 2`."))
    if (number := read_number(words[0])) not in FORMATS:
        raise NotationError(
            t(
                "This pushluck reads format {formats}, not format {given}.",
                formats=one_of(FORMATS),
                given=words[0],
            )
        )
    return number


def _read_players(words: list[str], game: Game) -> int:
    if len(words) != 1 or not (words[0] in _COUNTS or words[0].isdigit()):
        raise NotationError(
            t("Write how many play, as in `players 4`. Names have lines such as `first Ann`.")
        )
    players = _COUNTS.get(words[0]) or read_number(words[0])
    check_players(game, players)
    return players


def _read_rules(text: str) -> dict[str, str]:
    settings = _LOOSE_DASH.sub(" ", plain_text(text).partition("rules")[2].lstrip(" =,-"))
    return {} if settings == "none" else read_settings([settings])
