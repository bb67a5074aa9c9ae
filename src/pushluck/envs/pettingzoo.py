"""Both games as PettingZoo AEC environments: `env("dice", target=50)`."""

from random import Random
from typing import Any

import numpy as np

from pushluck.catalog import find_game
from pushluck.envs.encoding import encoding_of, features, highest_features, move_of
from pushluck.game.base import Game
from pushluck.game.errors import PushluckError
from pushluck.game.match import Match
from pushluck.game.protocols import MOST_MOVES, View
from pushluck.game.record import Record
from pushluck.game.seats import SEATS, Seat

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise ImportError(
        'This needs PettingZoo. In a clone of pushluck, run: pip install ".[pettingzoo]"'
    ) from error

_SEAT_OF: dict[str, Seat] = {f"player_{seat}": seat for seat in SEATS}
_RENDER_MODES = ["ansi", "human"]


def env(game: str, *, render_mode: str | None = None, **rules: object) -> Any:
    """Either game by name, with house rules as keywords. A win is worth 1 and a loss -1."""
    return OrderEnforcingWrapper(PushluckEnv(find_game(game, rules), render_mode))


class PushluckEnv(AECEnv):  # type: ignore[misc]
    """Moves that nobody chooses, such as deals, happen by themselves."""

    def __init__(self, game: Game, render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise PushluckError(f"render_mode is 'ansi', 'human' or None, not {render_mode!r}.")
        self.game, self.render_mode, self.moves = game, render_mode, encoding_of(game).actions
        self.metadata = {
            "name": f"pushluck_{game.name}_v0",
            "render_modes": _RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = list(_SEAT_OF)
        self.action_spaces = {agent: spaces.Discrete(len(self.moves)) for agent in _SEAT_OF}
        self.observation_spaces = {agent: self._new_observation_space() for agent in _SEAT_OF}
        self._seeds = Random()

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """One seed settles this game and all that follow it."""
        if seed is not None:
            self._seeds = Random(str(seed))
        self._match = Match(Record(self.game), self._seeds.getrandbits(64))
        self.agents = list(_SEAT_OF)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]

    def view(self, agent: str) -> View:
        """What a bot file would be given, for the built-in bots and `pushluck.advise`."""
        return self._match.view(_SEAT_OF[agent])

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.view(agent)
        mask = np.array([move in view.legal for move in self.moves], np.int8)
        return {"observation": features(self.game, view), "action_mask": mask}

    def step(self, action: object) -> None:
        """An illegal action raises IllegalMoveError, and changes nothing."""
        agent, match = self.agent_selection, self._match
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        match.play(move_of(self.game, action))
        while match.legal and match.legal[0] not in self.moves:
            match.play(match.legal[0])

        if match.outcome:
            self.rewards = {a: 2 * match.outcome.worth(seat) - 1 for a, seat in _SEAT_OF.items()}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        elif len(match.record.steps) >= MOST_MOVES:
            self.truncations = dict.fromkeys(self.agents, True)
        self.agent_selection = self.possible_agents[match.mover or 0]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The game's record, as a spectator may read it."""
        text = self._match.record.seen_by(None).text()
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _new_observation_space(self) -> Any:
        numbers = spaces.Box(np.float32(0), highest_features(self.game), dtype=np.float32)
        mask = spaces.Box(0, 1, (len(self.moves),), np.int8)
        return spaces.Dict({"observation": numbers, "action_mask": mask})
