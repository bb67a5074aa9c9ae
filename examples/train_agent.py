"""Learn a short dice game by self-play, then work out exactly how far from perfect the agent is.

Needs the pettingzoo extra. Run: python examples/train_agent.py [GAMES]
"""

import random
import sys
from collections import Counter, defaultdict

import pushluck
from pushluck.envs.pettingzoo import env

TARGET = 15
RULES = {"target": TARGET, "sides": 3, "finish": "immediate"}
ROLL, STOP = 0, 1

# For each (mine, theirs, scrap), what each action is worth, from -1 to 1. At first, a guess.
worth = defaultdict(lambda: [random.uniform(-0.1, 0.1), 0.0])
tries = Counter()


def agent_rolls(mine, theirs, scrap):
    roll, stop = worth[mine, theirs, scrap]
    return scrap == 0 or (mine + scrap < TARGET and roll >= stop)


def agent(view):
    return "roll" if agent_rolls(view.mine, view.theirs, view.scrap) else "stop"


def look(table):
    _seat, _my_turn, mine, theirs, scrap, _rolls = table.last()[0]["observation"].tolist()
    return mine, theirs, scrap


def train(table, games):
    """Q-learning, with both seats sharing one table of values."""
    for _ in range(games):
        table.reset()
        now = look(table)
        while not table.terminations[player := table.agent_selection]:
            explores = now[2] and random.random() < 0.2
            action = ROLL if agent_rolls(*now) != bool(explores) else STOP
            table.step(action)
            then = look(table)
            if table.terminations[player]:
                aim = table.rewards[player]
            else:
                aim = worth[then][ROLL if agent_rolls(*then) else STOP]
                aim *= 1 if table.agent_selection == player else -1
            tries[now, action] += 1
            worth[now][action] += (aim - worth[now][action]) / tries[now, action] ** 0.9
            now = then


def main(games):
    random.seed(1)
    table = env("dice", **RULES)
    table.reset(seed=1)
    done = 0
    for total in (0, games // 100, games // 10, games):
        train(table, total - done)
        done, chance = total, pushluck.compare("dice", agent, "perfect", RULES).overall
        print(f"After {done:>6,} games it wins {chance:.2%}: {0.5 - chance:.2%} short of perfect.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 10_000)
