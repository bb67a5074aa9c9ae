"""The calculated figures agree with games played through the engine."""

from collections import Counter
from functools import cache
from math import sqrt
from random import Random
from statistics import fmean, stdev

import numpy as np
import pytest

import pushluck
from pushluck.cards import analysis as card_analysis
from pushluck.cards.events import Deal, Rider
from pushluck.cards.lab.balance import GAP, count_endings
from pushluck.cards.rounds import round_with
from pushluck.catalog import find_game
from pushluck.dice.events import Roll
from pushluck.dice.sheet import turns
from pushluck.game.balance import REAL_CHOICE
from pushluck.lab.balance.grid import measure
from tests.lab.bots import SMALL_CARDS


def play(game, advise, games, bot=None):
    """Each game's steps, with a tally of what both games share."""
    for seed in range(games):
        match, tally = pushluck.Match(pushluck.Record(game), seed), Counter()
        choices = Random(seed)
        while not match.outcome:
            move = match.legal[0]
            if len(match.legal) > 1:
                advice = advise(match.view(match.mover))
                tally["decisions"] += 1
                spread = max(advice.moves.values()) - min(advice.moves.values())
                tally["real"] += spread >= REAL_CHOICE
                mix = bot(match.view(match.mover)) if bot else advice.mix
                [move] = choices.choices(list(mix), mix.values())
            match.play(move)
        tally["first"] = match.outcome.worth(0)
        yield match.record, tally


def tally_halfway(record, round_starts, tally):
    tally["rounds"] = len(round_starts)
    half = record.game.rules.target / 2
    first, second = next((scores for scores in round_starts if max(scores) >= half), (0, 0))
    if first != second:
        tally["halfway"], tally["comeback"] = 1, record.state.outcome.worth(int(second < first))


def assert_agrees(tallies, name, expected, per=None):
    """Within four standard errors, or a few games of an event too rare to be seen."""
    errors = [each[name] - expected * (each[per] if per else 1) for each in tallies]
    allowed = 4 * stdev(errors) / sqrt(len(errors)) + 3 / len(errors)
    assert abs(fmean(errors)) <= allowed, name


def assert_shared_figures_agree(tallies, balance):
    for name in ("first", "rounds", "decisions"):
        assert_agrees(tallies, name, getattr(balance, name))
    assert_agrees(tallies, "real", balance.real_choices, per="decisions")
    assert_agrees(tallies, "comeback", balance.comeback, per="halfway")
    assert sum(each["halfway"] for each in tallies) > 50
    for rule, uses in balance.rule_uses.items():
        assert_agrees(tallies, rule, uses)


@pytest.mark.parametrize(
    ("rules", "players"),
    [
        ({"target": 30, "sides": 4}, "perfect"),
        # Level scores are common, and so are playoffs.
        ({"target": 9, "sides": 3, "bust": "ones"}, "perfect"),
        ({"target": 9, "sides": 3, "bust": "ones", "tie": "draw"}, "perfect"),
        ({"target": 30, "dice": 1, "sides": 4, "bust": "ones", "finish": "immediate"}, "perfect"),
        ({"target": 30, "sides": 4}, "hold:9+rolls:2+behind:5"),
        ({"target": 12, "sides": 3}, "random"),
    ],
)
def test_dice(rules, players):
    game, tallies = find_game("dice", rules), []
    target = game.rules.target
    for record, tally in play(game, game.analysis().advise, 800, game.bot(players)):
        rolls = [step.before for step in record.steps if isinstance(step.event, Roll)]
        tally_halfway(record, [s.scores for s in rolls if not (s.turn or s.scrap)], tally)
        tally["turns"] = len(sheet := turns(record.steps))
        tally["a bust"] = sum(turn["bust"] for turn in sheet)
        tally["a roll made past the target"] = sum(
            s.turn == 0 and s.scores[0] < target <= s.scores[0] + s.scrap for s in rolls
        )
        replies = [s.after.scores for s in record.steps if s.before.turn > s.after.turn]
        first, second = next((scores for scores in replies if scores[0] >= target), (1, 0))
        tally["a reply that overtakes"] = second > first
        tally["level scores at the finish"] = second == first
        tallies.append(tally)
    balance = measure(game.rules, players)
    assert_shared_figures_agree(tallies, balance)
    assert_agrees(tallies, "a bust", balance.details["turns"]["bust"], per="turns")


def test_pig_has_its_published_chance_and_the_fairest_head_start():
    rules = {"dice": 1, "bust": "ones", "finish": "immediate"}
    pig = measure(find_game("dice", rules).rules)
    assert round(pig.first, 4) == 0.5306

    def unfairness(scores):
        return abs(
            pushluck.advise(pushluck.start("dice", rules, scores=scores).view(0)).moves["roll"]
            - 0.5
        )

    starts = [start for points in range(20) for start in ((points, 0), (0, points))]
    assert tuple(pig.head_start) == min(starts, key=unfairness) == (0, 4)


def test_a_game_that_ends_before_halfway_has_no_comebacks():
    balance = measure(find_game("dice", {"target": 2, "finish": "immediate"}).rules)
    assert balance.comeback is None
    assert balance.first == pytest.approx(6 / 7) and balance.rounds == pytest.approx(36 / 35)


def tally_cards(record, tally):
    rounds = []
    for step in record.steps:
        if isinstance(step.event, Deal):
            rounds.append([])
        rounds[-1].append(step)
    tally_halfway(record, [steps[0].before.scores for steps in rounds], tally)
    for steps in rounds:
        end, deal = steps[-1].after, steps[0].event
        kind = end.ending.kind
        kind = "doubled hit" if kind == "hit" and end.total >= end.rules.double_at else kind
        tally.update([kind, f"a {kind}"])
        tally["an exact bust"] += kind in ("exact", "steal")
        if end.rider:
            tally_go(next(s.before for s in steps if isinstance(s.event, Rider)), end.rider, tally)
        for seat, hand in enumerate(deal.hands):
            holds, wins = 10 in hand, record.state.outcome.worth(seat)
            tally["10 worth"] += (wins - 0.5) / 2 * (7 if holds else -7 / 6)  # 1 hand in 7 has it.
        starter_wins = record.state.outcome.worth(end.starter)
        tally["3 up worth"] += (starter_wins - 0.5) * (21 / 4 * (deal.up == 3) - 1)


def tally_go(state, rider, tally):
    tally.update(["goes", f"go at {state.total}"])
    tally["a go forced by an empty hand"] += not state.hands[1 - state.turn]
    tally["a number above 20"] += state.total + rider.card > 20
    tally["a rider from the hand"] += rider.card and not rider.blind
    tally["a blind rider by choice"] += rider.blind and bool(state.hands[state.turn])
    tally["no rider"] += not rider.card


def test_cards(monkeypatch):
    game = find_game("cards", {**SMALL_CARDS, "rider": "optional", "starter": "loser"})
    balance, analysis = measure(game.rules), card_analysis.analysis_of(game.rules, GAP)
    monkeypatch.setattr(card_analysis, "_solved_round", cache(card_analysis._solved_round))
    tallies = []
    for record, tally in play(game, analysis.advise, 600):
        tally_cards(record, tally)
        tallies.append(tally)
    assert_shared_figures_agree(tallies, balance)
    details = balance.details
    for ending, share in details["endings"].items():
        assert_agrees(tallies, ending, share, per="rounds")
    for total, share in details["go_totals"].items():
        assert_agrees(tallies, f"go at {total}", share, per="goes")
    assert_agrees(tallies, "a rider from the hand", details["riders"]["hand"], per="goes")
    assert_agrees(tallies, "10 worth", details["card_worth"]["10"], per="rounds")
    assert_agrees(tallies, "3 up worth", details["up_card_worth"]["3"], per="rounds")

    # The solver's own duel works backward from the end, where the report works forward.
    # They agree only within the gap, since each finds an equilibrium of its own.
    assert balance.first == pytest.approx(analysis.solve().first, abs=GAP / 10)
    duel = analysis.compare("perfect", "greedy")
    assert balance.against_beginner == pytest.approx(duel.overall, abs=GAP / 10)
    assert 0.5 < balance.against_random < 1


def test_cards_at_human_strength():
    game = find_game("cards", SMALL_CARDS)
    balance, bot, tallies = measure(game.rules, "medium"), game.quick_bot("medium"), []
    for record, tally in play(game, lambda view: pushluck.Advice({"": 0}, "", {}), 1500, bot):
        tally_cards(record, tally)
        tallies.append(tally)
    for name, expected in {
        "rounds": balance.rounds,
        "decisions": balance.decisions,
        **balance.rule_uses,
    }.items():
        assert_agrees(tallies, name, expected)
    assert_agrees(tallies, "comeback", balance.comeback, per="halfway")
    compare = game.analysis().compare
    assert balance.first == pytest.approx(compare("medium", "medium").as_first, abs=1e-5)
    assert balance.against_beginner == pytest.approx(compare("medium", "greedy").overall, abs=1e-5)


def test_a_number_above_20_is_counted_for_hand_and_blind_riders():
    round_ = round_with(find_game("cards").rules, 10)
    cards_code, line_code = round_.layout.codes.cards_code, round_.layout.codes.line_code

    def chance(theirs, *moves):
        hands = round_.layout.dealt[0], round_.layout.dealt[1]
        is_deal = (hands[0] == cards_code([1, 2, 5])) & (hands[1] == cards_code(theirs))
        [leaf] = np.flatnonzero(is_deal & (round_.layout.line == line_code(moves)))
        finishes, level = round_.finish_chances([leaf], [1.0])[None], np.array([0])
        return count_endings(round_.rules, finishes, level, level)["too high"]

    assert chance([1, 4, 5], "play 5", "play 1", "go", "rider 4") == 0
    assert chance([1, 4, 5], "play 5", "play 1", "go", "rider 5") == 1
    # At 16 only a 5 is too high, and two of the 14 undealt cards are 5s.
    assert chance([1, 4, 5], "play 5", "play 1", "go", "rider blind") == pytest.approx(2 / 14)
