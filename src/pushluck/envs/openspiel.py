"""Importing this registers `pushluck_dice` and `pushluck_cards`, with house rules as parameters."""

from bisect import bisect
from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate
from typing import Any

from pushluck.catalog import GAMES, find_game
from pushluck.envs.encoding import encoding_of, features, highest_features
from pushluck.envs.nodes import Node, look_alikes
from pushluck.game.base import Game
from pushluck.game.protocols import MOST_MOVES
from pushluck.game.seats import SEATS, Seat

try:
    import pyspiel
except ImportError as error:
    raise ImportError(
        'This needs OpenSpiel. In a clone of pushluck, run: pip install ".[openspiel]"'
    ) from error


def _game_type(name: str) -> Any:
    kinds = pyspiel.GameType
    hidden, shown = kinds.Information.IMPERFECT_INFORMATION, kinds.Information.PERFECT_INFORMATION
    return kinds(
        short_name=f"pushluck_{name}",
        long_name=GAMES[name].title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=hidden if encoding_of(GAMES[name]).has_secrets else shown,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=2,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=GAMES[name].rules.settings(),
    )


class _Game(pyspiel.Game):  # type: ignore[misc]
    name: str

    def __init__(self, params: dict[str, object] | None = None) -> None:
        self.game = find_game(self.name, params)
        self.encoding = encoding_of(self.game)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.encoding.actions),
            max_chance_outcomes=self.encoding.most_draws,
            num_players=2,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=MOST_MOVES,
        )
        super().__init__(_game_type(self.name), info, self.game.rules.settings())

    def __reduce__(self) -> tuple[type, tuple[object]]:
        return type(self), (self.game.rules.settings(),)

    def new_initial_state(self) -> "State":
        return State(self)

    def make_py_observer(
        self, iig_obs_type: Any = None, params: object = None
    ) -> "_Observer | None":
        """None for any that would see more or less than a player does."""
        if params:
            raise ValueError("These games take no parameters for an observation.")
        if not hasattr(iig_obs_type, "perfect_recall"):
            return _Observer(self, remembers=False)
        sees_own = iig_obs_type.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        if not iig_obs_type.public_info or (self.encoding.has_secrets and not sees_own):
            return None
        return _Observer(self, iig_obs_type.perfect_recall)


class State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self.node = Node.at(game.game, game.game.start())

    def current_player(self) -> Any:
        if self.node.is_over:
            return pyspiel.PlayerId.TERMINAL
        return pyspiel.PlayerId.CHANCE if self.node.due else self.node.mover

    def is_terminal(self) -> bool:
        return self.node.is_over

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(action, draw.chance) for action, draw in self.node.draws.items()]

    def returns(self) -> list[float]:
        outcome = self.node.state.outcome
        return [2 * outcome.worth(seat) - 1 if outcome else 0.0 for seat in SEATS]

    def resample_from_infostate(self, player: Seat, sampler: Callable[[], float]) -> Any:
        """A state that this player cannot tell from this one, with the hand in play drawn anew."""
        if not encoding_of(self.node.game).has_secrets:
            return self.clone()
        states, totals = _look_alikes(self.node.game, tuple(self.history()), player)
        return states[bisect(totals, sampler() * totals[-1], hi=len(states) - 1)].clone()

    def _legal_actions(self, player: int) -> list[int]:
        return self.node.actions

    def _apply_action(self, action: int) -> None:
        self.node = self.node.after(action)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            draw = self.node.draws.get(action)
            return draw.name if draw else f"chance {action}"
        return encoding_of(self.node.game).actions[action]

    def __str__(self) -> str:
        """All that has happened, both hands included. OpenSpiel tells states apart by it."""
        node = self.node
        stories = node.seen if encoding_of(node.game).has_secrets else node.seen[:1]
        return "\n".join([*stories, f"due: {node.due} {node.parts}"])


@lru_cache(maxsize=4)
def _look_alikes(
    game: Game, history: tuple[int, ...], player: Seat
) -> tuple[list[Any], list[float]]:
    """States, and the running total of their chances. A search asks for the same many times."""
    dealt_at, rounds = look_alikes(game, history, player)
    before = pyspiel.load_game(f"pushluck_{game.name}", game.rules.settings()).new_initial_state()
    for action in history[:dealt_at]:
        before.apply_action(action)
    states = [before.clone() for _ in rounds]
    for state, actions in zip(states, rounds, strict=True):
        for action in actions:
            state.apply_action(action)
    return states, list(accumulate(rounds.values()))


class _Observer:
    """One that `remembers` gives the information state, which is text only."""

    def __init__(self, game: _Game, remembers: bool) -> None:
        self._game, self._remembers = game.game, remembers
        self.tensor = None if remembers else 0 * highest_features(game.game)
        self.dict = {} if remembers else {"observation": self.tensor}

    def set_from(self, state: State, player: Seat) -> None:
        if self.tensor is not None:
            self.tensor[:] = features(self._game, state.node.state.view(player))

    def string_from(self, state: State, player: Seat) -> str:
        if self._remembers:
            return state.node.seen[player]
        return " ".join(
            f"{number:g}" for number in features(self._game, state.node.state.view(player))
        )


# OpenSpiel needs a class for each game (any other factory crashes it at exit), and pickle finds
# that class by its name here: DiceGame, CardGame.
for _name, _game in GAMES.items():
    if _game.encoding():
        _class = type(type(_game).__name__, (_Game,), {"name": _name, "__module__": __name__})
        globals()[_class.__name__] = _class
        pyspiel.register_game(_game_type(_name), _class)
