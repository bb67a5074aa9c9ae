"""A reason says why the best move beats the next best, and its figures are true."""

import re
from collections import Counter
from random import Random

import pytest

import pushluck
from pushluck.cards import scoring
from pushluck.cards.outlook import outlook
from pushluck.cards.state import CardState
from pushluck.catalog import find_game
from pushluck.coach.hints import explain
from pushluck.game.words import percent
from tests.solver.games import SHORT_CARDS

MOVE = r"Play (?:ace|\d+)|Rider (?:ace|\d+)|Go for it|Blind rider|No rider"
NUMBER = r"\d+(?:\.\d)?"
FIGURE = rf"every time|no roll|(?:gains? (?:you )?|costs? you )?{NUMBER}%?(?: of the time)?"
FIGURES = {"a": f"(?P<a>{FIGURE})", "b": f"(?P<b>{FIGURE})"}
# Each way to compare two moves, as a reader takes it: `a` is the advised move's figure and `b` the
# other's, and the sign is whether more is better.
COMPARISONS = [
    (1, "With {best} you win the game this round {a}, against {b} with {rival}"),
    (-1, "With {rival} you lose the game this round {b}, against {a} with {best}"),
    (1, "On average, {best} {a} points this round, and {rival} would {b}"),
    (1, r"{best} [^.]* for (?:a sure )?{a} point[^.]*\. On average, {rival} would {b}"),
    (1, "{best} suits.* take the round {a}, against {b} with {rival}"),
    (-1, "{best} suits.* costs about {a}, against {b} with {rival}"),
    (1, "{best} suits.* pays about {a}, against {b} with {rival}"),
    (-1, "With {best}, Bo hits {a}, against {b} with {rival}"),
    (-1, r"{best} leaves {a} that hits\. With {rival}, Bo would hit {b}"),
    (-1, "With {rival}, Bo hits and wins the game {b}, against {a} with {best}"),
    (-1, "With {best}, a hit pays Bo about {a}, against {b} with {rival}"),
]
DICE_COMPARISONS = {
    "roll": [
        "Rolling leaves you {a} on average, against {b} if you stop",
        "A roll stands to add {a} to your winning chance, against {b} for the risk",
        "Any safe roll wins the game. That is worth {a}, against {b}",
        "^Stopping would .* You win {a}, against {b} otherwise",
    ],
    "stop": [
        "Stopping banks {a}, against {b} on average if you roll",
        "The risk of .* costs {a} of winning chance, against {b} that a roll",
        "Stopping means .* worth {a}, against {b} if you roll",
        "^Stopping (?:makes|leaves) .* You win {a}, against {b} otherwise",
    ],
}


def figure(words):
    if words in ("every time", "no roll"):
        return 100 * (words == "every time")
    return float(re.search(NUMBER, words)[0]) * (-1 if "cost" in words else 1)


def button(move):
    named = {"go": "Go for it", "rider blind": "Blind rider", "rider none": "No rider"}
    return named.get(move, re.sub(r" 1$", " ace", move).capitalize())


def hints(game, rules, count, players):
    """From careless games, begun anywhere on the score sheet."""
    stream, target = Random(11), find_game(game, rules).rules.target
    while count > 0:
        scores = stream.randrange(target), stream.randrange(target)
        match = pushluck.start(game, rules, scores=scores, seed=stream.getrandbits(32))
        for _ in range(12 if game == "cards" else 60):
            if match.outcome:
                break
            view = match.view(match.mover)
            hint = pushluck.hint(view, "Bo")
            check_plain_words(" ".join([hint.sentence, *hint.notes]))
            if len(view.legal) > 1:
                count -= 1
                yield view, hint
            match.play(match.choose(stream.choice(players)))


def check_plain_words(said):
    assert said[0].isupper() and said.endswith(".")
    assert not re.search(r"\b(play|rider) (\d|blind|none)|\b(Play|Rider|[Tt]he|your) 1\b", said), (
        said
    )
    assert not re.search(r"\bonly \d\d|100% of the time|-\d|  ", said), said


def check_favours(said, best, rival):
    """Returns whether the two moves are compared in figures."""
    names = {"best": button(best), "rival": button(rival)}
    found = [(sign, re.search(form.format(**names, **FIGURES), said)) for sign, form in COMPARISONS]
    edges = [sign * (figure(m["a"]) - figure(m["b"])) for sign, m in found if m]
    assert all(edge > 0 for edge in edges), said
    assert edges or "{best} suits the scores better than {rival}".format(**names) in said, said
    return bool(edges)


@pytest.mark.parametrize(("rules", "count"), [({}, 400), (SHORT_CARDS, 200)])
def test_no_card_reason_argues_against_its_move(rules, count):
    kinds = Counter()
    for view, hint in hints("cards", rules, count, ["random", "medium", "hard"]):
        said, chances, best = hint.sentence, hint.advice.moves, hint.advice.best
        if said.endswith(("wins you the game.", "you win the game.", "rightly.")):
            assert said.startswith(button(best)) and chances[best] == pytest.approx(1)
            continue
        equal, _, why = said.rpartition(" are about equally good here")
        equals = re.findall(MOVE, equal) or [button(best)]
        assert equals[0] == button(best)
        level = [move for move in chances if button(move) in equals]
        assert chances[best] - min(chances[move] for move in level) < 0.001
        if len(level) == len(chances):
            continue
        rival, *worse = sorted((m for m in chances if m not in level), key=lambda m: -chances[m])
        kinds[check_favours(why, best, rival)] += 1
        for played in worse:
            check_favours(explain(view, hint.advice, "Bo", played).sentence, best, played)
    assert kinds[True] > count / 2 and kinds[False] < count / 50


@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"dice": 1, "bust": "ones", "finish": "immediate", "target": 40},
        {"sides": 2, "target": 12, "tie": "draw"},
    ],
)
def test_no_dice_reason_argues_against_its_move(rules):
    for view, hint in hints("dice", rules, 1500, ["hold:50", "hold:100", "random"]):
        said, chances, best = hint.sentence, hint.advice.moves, hint.advice.best
        if said.startswith("Stopping now wins"):
            assert (best, chances["stop"]) == ("stop", 1)
        elif said.startswith("Stopping loses"):
            assert (best, chances["stop"]) == ("roll", 0)
        elif "equally good" in said:
            assert abs(chances["roll"] - chances["stop"]) < 0.001
        else:
            forms = (form.format(**FIGURES) for form in DICE_COMPARISONS[best])
            found = [m for form in forms if (m := re.search(form, said))]
            assert len(found) == 1 and figure(found[0]["a"]) > figure(found[0]["b"]), (view, said)


def starters_chance_after(view, result):
    ending = result.ending
    scores = scoring.settle((view.scores[view.starter], view.scores[1 - view.starter]), ending)
    if result.stolen:
        ending = scoring.steal_ending(view.rules, scores, 1 - ending.seat)
        scores = scoring.settle(scores, ending)
    if max(scores) >= view.rules.target:
        return scores[0] >= view.rules.target
    return find_game("cards").analysis().firsts_chance(CardState(view.rules, scores, ending=ending))


def test_how_a_round_ends_accounts_for_each_moves_chance():
    analysis = find_game("cards").analysis()
    for view, hint in hints("cards", {}, 60, ["random"]):
        for move, chance in hint.advice.moves.items():
            endings = analysis.solved_round(view).endings(view, move)
            starters = sum(p * starters_chance_after(view, end) for end, p in endings.items())
            mine = starters if view.seat == view.starter else 1 - starters
            assert mine == pytest.approx(chance, abs=1e-5)


def test_an_outlook_worked_by_hand():
    # Exactly 20 pays 10 and wins from 90. One time in 20 those 100 points change hands instead.
    view = pushluck.position("cards", mine=90, theirs=30, hand=[1, 5], table=[5, 5, 5])
    exact = outlook(view, "play 5")
    assert (exact.wins_game, exact.loses_game) == pytest.approx((0.95, 0.05))
    assert exact.points == pytest.approx(0.95 * 10 - 0.05 * (90 + 100))
    # With a rider of 5 on 9, Bo needs 14 and would score 28.
    rider = outlook(pushluck.position("cards", hand=[1, 5], table=[4, 5], rider=True), "rider 5")
    assert (rider.loses("hit"), rider.loss(), rider.gain("miss")) == pytest.approx((0.35, 28, 10))


@pytest.mark.parametrize(
    ("position", "said"),
    [
        (
            {"mine": 65, "theirs": 48, "table": [5, 4, 3, 2, 1], "hand": [4]},
            r"Go for it would miss \d+% of the time, and give Bo 10 points\. On average, Play 4 .*",
        ),
        (
            {"mine": 99, "theirs": 99, "table": [10, 4, 5], "hand": [1, 5]},
            r"Play 5 busts at 24, which scores 5 and wins you the game\.",
        ),
        (
            {"table": [5, 5, 4], "hand": [1, 10]},
            r"Play 10 busts at 24, for a sure 5 points\. On average, .* would .*",
        ),
        (
            # A blind rider leaves 12 faces less its value, and the 17 unseen cards add up to 50.
            {"table": [4, 5], "hand": [1, 10], "rider": True},
            r"With Rider 10, Bo hits 10% of the time, against 45% with Blind rider\.",
        ),
    ],
)
def test_card_reasons(position, said):
    assert re.fullmatch(said, pushluck.hint(pushluck.position("cards", **position), "Bo").sentence)


@pytest.mark.parametrize(
    ("seat", "mine", "theirs", "scrap", "said"),
    [
        ("first", 0, 0, 12, "Rolling leaves you 15.8 on average, against 12 if you stop."),
        ("first", 0, 0, 60, "Stopping banks 60, against 55.8 on average if you roll."),
        ("first", 20, 91, 42, "Stopping would leave you behind, 62 to 91."),
        ("second", 60, 55, 37, "Stopping would leave you 3 short of 100."),
        ("second", 90, 104, 7, "Stopping loses: you need 8 more to beat Bo's 104."),
        ("second", 90, 104, 14, "Any safe roll wins the game. That is worth 83.3%"),
        ("second", 90, 104, 15, "Stopping now wins the game, 105 to 104."),
    ],
)
def test_dice_reasons(seat, mine, theirs, scrap, said):
    view = pushluck.position("dice", seat=seat, mine=mine, theirs=theirs, scrap=scrap)
    assert said in pushluck.hint(view, "Bo").sentence


def test_the_risk_of_a_roll_is_a_sixth_of_what_a_double_loses():
    record = pushluck.read_record("game dice\nscores 20 91\n" + "roll 3 4\n" * 6 + "roll 2 2")
    view = record.steps[-1].before.view(0)
    hint = pushluck.hint(view)
    risk = (hint.advice.moves["stop"] - pushluck.review(record).end) / 6
    assert hint.sentence.endswith(f"against {risk:.1%} for the risk of a double.")


def test_only_a_certainty_is_shown_as_one():
    shown = [percent(chance, 0) for chance in (0, 0.001, 0.5, 0.995, 1)]
    assert shown == ["0%", "1%", "50%", "99%", "100%"]
    assert (percent(0.9996), percent(-1e-12)) == ("99.9%", "0.0%")
