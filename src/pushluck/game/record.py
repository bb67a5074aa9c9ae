"""The record of a game: who played under which rules, and everything that happened."""

from collections.abc import Iterable, Sequence

from pushluck.game.base import Game
from pushluck.game.errors import RulesError
from pushluck.game.language import t
from pushluck.game.names import default_name, default_names
from pushluck.game.numbers import plain
from pushluck.game.protocols import Event, State, Step
from pushluck.game.seats import COUNT_NAMES, SEAT_NAMES, Names, Scores, Seat
from pushluck.game.spelling import name_line
from pushluck.game.standings import places
from pushluck.game.words import read_name

# Format 2 adds the seats after the second. A game for two is written in format 1.
FORMATS = (1, 2)
_TWO_UNNAMED = default_names(2)


def check_players(game: Game, players: int) -> None:
    most = game.most_players
    if type(players) is not int or not 2 <= players <= most:
        title, given = game.title, repr(players)
        raise RulesError(
            t("{title} is for two players, not {given}.", title=title, given=given)
            if most == 2
            else t(
                "{title} is for two to {most} players, not {given}.",
                title=title,
                most=t(COUNT_NAMES[most]),
                given=given,
            )
        )


class Record:
    """A list of events, each checked by the rules as it is added. Each name is a seat."""

    def __init__(
        self,
        game: Game,
        names: Sequence[str] = _TWO_UNNAMED,
        head_start: Scores | None = None,
        events: Iterable[Event] = (),
    ) -> None:
        if isinstance(names, str) or len(names) < 2:
            raise RulesError(t("A game needs two names, or one for each player."))
        check_players(game, len(names))
        scores = (0,) * len(names) if head_start is None else plain(head_start)
        game.rules.check_head_start(scores, len(names))
        self.game = game
        self.names: Names = tuple(map(read_name, names))
        self.start = game.start(scores)
        self.steps: list[Step] = []
        for event in events:
            self.add(event)

    @property
    def players(self) -> int:
        return len(self.names)

    @property
    def seats(self) -> range:
        return range(self.players)

    @property
    def state(self) -> State:
        """Where the game stands."""
        return self.steps[-1].after if self.steps else self.start

    @property
    def events(self) -> list[Event]:
        return [step.event for step in self.steps]

    def add(self, event: Event) -> Step:
        """Add an event. An illegal one raises IllegalMoveError and changes nothing."""
        step = Step(self.state, event, self.state.after(event))
        self.steps.append(step)
        return step

    def with_events(self, events: Iterable[Event]) -> "Record":
        """A record with the same players, rules and head start."""
        return Record(self.game, self.names, self.start.scores, events)

    def seen_by(self, seat: Seat | None) -> "Record":
        """What one player, or a spectator, may read: others' hands are `?` until the end."""
        if self.state.outcome:
            return self.with_events(self.events)
        return self.with_events(event.seen_by(seat) for event in self.events)

    def text(self) -> str:
        """The record as a file's text, with every card that it knows."""
        if self.game.rules.file:
            raise RulesError(t("A game under a rules file cannot be saved as a record."))
        lines = [f"format {1 if self.players == 2 else 2}", f"game {self.game.name}"]
        if self.players > 2:
            lines.append(f"players {self.players}")
        if self.game.rules.changes():
            lines.append(f"rules {self.game.rules}")
        for seat in self.seats:
            if self.names[seat] != default_name(seat):
                lines.append(name_line(SEAT_NAMES[seat], self.names[seat]))
        if any(self.start.scores):
            lines.append(" ".join(["scores", *map(str, self.start.scores)]))
        lines.extend(map(str, self.events))
        return "\n".join(lines) + "\n"


def standing_json(record: Record) -> dict[str, object]:
    """Where a game stands, as `replay --json` and a room both give it."""
    outcome = record.state.outcome
    standing: dict[str, object] = {
        "game": record.game.name,
        "names": record.names,
        "scores": record.state.scores,
        "over": outcome is not None,
        "winner": outcome.winner if outcome else None,
    }
    if record.players > 2:
        standing |= {"places": places(record.state), "out": record.state.out}
    return standing
