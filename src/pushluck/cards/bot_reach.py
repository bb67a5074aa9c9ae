"""A built-in bot other than `perfect`, as its chance of making each move in a round's tree.

Those bots do not heed the order of the table, so each is asked only once for each hand and set of
cards on the table. Without a rules file they do not heed the scores either.
"""

from dataclasses import replace
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import DTypeLike

from pushluck.cards.bots import find_bot
from pushluck.cards.position import card_position
from pushluck.cards.rounds import Round, round_with
from pushluck.cards.rules import CardRules
from pushluck.cards.view import CardView
from pushluck.game.seats import Scores
from pushluck.solving import lanes, passes
from pushluck.solving.lanes import Rows
from pushluck.solving.sequence_form import Ints
from pushluck.solving.values_file import Floats

# For the starter and for the rival: the scores that a bot there plays by, in each of some rounds.
Heeded: TypeAlias = tuple[list[Scores], list[Scores]]


def heeded_scores(rules: CardRules, starter: Ints, rival: Ints) -> Heeded:
    starters, rivals, heeded = starter.tolist(), rival.tolist(), rules.scores_for_bots
    return list(map(heeded, starters, rivals)), list(map(heeded, rivals, starters))


def bot_rows(round_: Round, bot: str, player: int, scores: Heeded, dtype: DTypeLike) -> Rows:
    """The bot's reach, with a lane for each round."""
    first = scores[player][0]
    rows = lanes.zeros(round_.tree.decisions[player].slots, lanes.WIDTH, dtype)
    rows[:] = bot_reach(round_.rules, round_.up, bot, player, first)[:, None]
    for lane, each in enumerate(scores[player]):
        if each != first:
            rows[:, lane] = bot_reach(round_.rules, round_.up, bot, player, each)
    return rows


@lru_cache(maxsize=48)
def bot_reach(rules: CardRules, up: int, bot: str, player: int, scores: Scores) -> Floats:
    reach = _answers(rules, up, bot, player, scores)[_questions(rules, up, player)[1]]
    passes.spread(round_with(rules, up).tree.decisions[player], reach, reach)
    return reach


@lru_cache(maxsize=1024)
def _answers(rules: CardRules, up: int, bot: str, player: int, scores: Scores) -> Floats:
    """A 1 for slot 0, then the bot's share for each legal move in each of the questions."""
    policy, shares = find_bot(bot), [1.0]
    for view in _questions(rules, up, player)[0]:
        mix = policy(replace(view, mine=scores[0], theirs=scores[1]))
        shares += [mix.get(move, 0.0) for move in view.legal]
    return np.array(shares)


@lru_cache(maxsize=14)
def _questions(rules: CardRules, up: int, player: int) -> tuple[list[CardView], Ints]:
    """The views to ask about, and each slot's place among the answers."""
    layout = round_with(rules, up).layout
    views: list[CardView] = []
    places: dict[tuple[int, ...], range] = {}
    place_of, answers = [0], 1
    lines, hands = layout.tree.decision_line[player], layout.decision_hand[player]
    for line, hand in zip(lines.tolist(), hands.tolist(), strict=True):
        moves = layout.codes.moves_of(line)
        played = [int(move.split()[1]) for move in moves if move != "go"]
        key = (hand, len(moves), *sorted(played))
        if key not in places:
            held = layout.codes.cards_of(hand)
            views.append(card_position(rules, 0, 0, held, [up, *played], "go" in moves))
            places[key] = range(answers, answers + len(views[-1].legal))
            answers = places[key].stop
        place_of += places[key]
    return views, np.array(place_of)
