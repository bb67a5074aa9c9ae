"""How often a bot that plays ten games is given its own level: python -m benchmarks.level"""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle, islice

import pushluck
from pushluck.coach.level import GAMES_COUNTED, Costs, Level, costs_of, level_of
from pushluck.game.bots import LEVELS

PLAYERS = 20


def one_game(game: str, bot: str, opponent: str, seed: int) -> Costs:
    match, seat = pushluck.start(game, seed=seed), seed % 2
    while match.mover is not None:
        match.play(match.choose(bot if match.mover == seat else opponent))
    players = ["human" if each == seat else opponent for each in (0, 1)]
    return costs_of(
        match.record.game, pushluck.review(match.record, players), 1 if seat else 0, opponent
    )


def level_after_ten_games(game: str, bot: str, opponents: Sequence[str], player: int) -> Level:
    seeds = range(player * GAMES_COUNTED, (player + 1) * GAMES_COUNTED)
    rivals = islice(cycle(opponents), player, None)
    level = level_of([one_game(game, bot, next(rivals), seed) for seed in seeds])
    assert level
    return level


def main() -> None:
    for game in ("dice", "cards"):
        for bot in LEVELS:
            levels = (level_after_ten_games(game, bot, LEVELS, each) for each in range(PLAYERS))
            print(game, bot, dict(Counter(level.name for level in levels)))


if __name__ == "__main__":
    main()
