"""A game as a tree in which chance has numbered actions of its own, as OpenSpiel wants."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import accumulate

from pushluck.envs.encoding import encoding_of, move_of
from pushluck.game.base import Game
from pushluck.game.errors import IllegalMoveError
from pushluck.game.optional import Draw
from pushluck.game.protocols import DEAL, MOST_MOVES, Event, State
from pushluck.game.seats import SEATS, Seat


@dataclass(frozen=True, slots=True)
class Node:
    """`due` is a move that waits on chance. `parts` are the draws made for it so far.

    `seen` is the record so far as each player saw it, which is that player's information state.
    """

    game: Game
    state: State
    due: str | None = None
    parts: tuple[int, ...] = ()
    seen: tuple[str, ...] = ("first", "second")
    events: int = 0

    @classmethod
    def at(cls, game: Game, state: State) -> "Node":
        return cls(game, state, _due(game, state))

    def __deepcopy__(self, memo: object) -> "Node":
        """OpenSpiel copies a state deeply, but this never changes."""
        return self

    @property
    def is_over(self) -> bool:
        return self.state.outcome is not None or self.events >= MOST_MOVES

    @property
    def mover(self) -> Seat | None:
        """None if chance is to act, or the game is over."""
        return None if self.due or self.is_over else self.state.mover

    @property
    def actions(self) -> list[int]:
        return sorted(map(encoding_of(self.game).actions.index, self.state.legal))

    @property
    def draws(self) -> Mapping[int, Draw]:
        return encoding_of(self.game).draws(self.state, self.due, self.parts) if self.due else {}

    def after(self, action: int) -> "Node":
        if not self.due:
            if (move := move_of(self.game, action)) not in self.state.legal:
                raise IllegalMoveError(f"`{move}` is not a legal move here.")
            waiting = replace(self, due=move)
            return waiting if len(draws := waiting.draws) > 1 else waiting.after(*draws)
        if (draw := self.draws.get(action)) is None:
            raise IllegalMoveError(f"Chance has no action {action} here.")
        return self._add(draw.event) if draw.event else replace(self, parts=(*self.parts, action))

    def _add(self, event: Event) -> "Node":
        state = self.state.after(event)
        seen = tuple(f"{self.seen[seat]}\n{event.seen_by(seat)}" for seat in SEATS)
        return Node(self.game, state, _due(self.game, state), (), seen, self.events + 1)


def look_alikes(
    game: Game, history: tuple[int, ...], seat: Seat
) -> tuple[int, dict[tuple[int, ...], float]]:
    """Where the last deal begins, and each way on from there that looks the same from a seat.

    Each differs from the history in one draw at most, and comes with the chance of its draws.
    """
    nodes = list(accumulate(history, Node.after, initial=Node.at(game, game.start())))
    deals = (at for at, node in enumerate(nodes[:-1]) if node.due == DEAL and not node.parts)
    dealt_at = max(deals, default=0)
    candidates = {history[dealt_at:]: 0.0}
    for at in range(dealt_at, len(history)):
        for draw in nodes[at].draws:
            candidates[*history[dealt_at:at], draw, *history[at + 1 :]] = 0.0
    for actions in candidates:
        node, chance = nodes[dealt_at], 1.0
        with suppress(IllegalMoveError):
            for action in actions:
                before, node = node, node.after(action)
                chance *= before.draws[action].chance if before.due else 1
            candidates[actions] = chance * (node.seen[seat] == nodes[-1].seen[seat])
    return dealt_at, {actions: chance for actions, chance in candidates.items() if chance}


def _due(game: Game, state: State) -> str | None:
    """A move that nobody chooses, such as a deal."""
    if state.outcome:
        return None
    move = DEAL if state.mover is None else state.legal[0]
    return None if move in encoding_of(game).actions else move
