"""The record of a game: who played under which rules, and everything that happened."""

from collections.abc import Iterable

from pushluck.game.errors import RulesError
from pushluck.game.protocols import Event, Game, State, Step
from pushluck.game.seats import SEAT_NAMES, SEATS, Scores, Seat
from pushluck.game.spelling import name_on
from pushluck.game.words import read_name

FORMAT = 1
DEFAULT_NAMES = ("Player 1", "Player 2")


class Record:
    """A list of events, each checked by the rules as it is added."""

    def __init__(
        self,
        game: Game,
        names: tuple[str, str] = DEFAULT_NAMES,
        head_start: Scores = (0, 0),
        events: Iterable[Event] = (),
    ) -> None:
        if isinstance(names, str) or len(names) != 2:
            raise RulesError("A game needs two names.")
        self.game = game
        self.names = (read_name(names[0]), read_name(names[1]))
        self.start = game.start(head_start)
        self.steps: list[Step] = []
        for event in events:
            self.add(event)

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
        lines = [f"format {FORMAT}", f"game {self.game.name}"]
        if self.game.rules.changes():
            lines.append(f"rules {self.game.rules}")
        for seat in SEATS:
            if self.names[seat] != DEFAULT_NAMES[seat]:
                line = f"{SEAT_NAMES[seat]} {self.names[seat]}"
                # A name such as "player: Ann" would be taken for part of the label.
                is_clear = name_on(line) == name_on(labelled := line.replace(" ", ": ", 1))
                lines.append(line if is_clear else labelled)
        if any(self.start.scores):
            lines.append("scores {} {}".format(*self.start.scores))
        lines.extend(map(str, self.events))
        return "\n".join(lines) + "\n"


def standing_json(record: Record) -> dict[str, object]:
    """Where a game stands, as `replay --json` and a room both give it."""
    outcome = record.state.outcome
    return {
        "game": record.game.name,
        "names": record.names,
        "scores": record.state.scores,
        "over": outcome is not None,
        "winner": outcome.winner if outcome else None,
    }
