"""A person's own bot is measured exactly at dice, and with the luck taken out at cards."""

import itertools
import random
import re
from pathlib import Path
from statistics import fmean

import numpy as np
import pytest

import pushluck
from pushluck.catalog import find_game
from pushluck.dice.state import DiceState
from pushluck.lab import comparing
from pushluck.lab.contestants import Contestant, built_in
from pushluck.lab.pairs import margin, play_pairs
from tests.lab.bots import HOLD_20, SMALL_CARDS, choosing
from tests.solver.test_dice_solver import SMALL_GAMES, settle

TINY = {"target": 9, "sides": 3}


@pytest.mark.parametrize(
    ("rules", "bot", "rival"),
    [
        (SMALL_GAMES[0], "rolls:2+behind:1", "perfect"),
        (SMALL_GAMES[1], "perfect", "rolls:1"),
        (SMALL_GAMES[2], "random", "hold:4"),
        (SMALL_GAMES[3], "hold:4+rolls:3+behind:2", "random"),
        (SMALL_GAMES[4], "hard", "easy"),
    ],
    ids=str,
)
def test_a_function_that_copies_a_built_in_bot_has_its_chances(rules, bot, rival):
    copy = find_game("dice", rules).bot(bot)
    for measure, more in ((pushluck.compare, [rival]), (pushluck.exploit, [])):
        found, known = (measure("dice", each, *more, rules) for each in (copy, bot))
        assert found.exact
        assert found.as_first == pytest.approx(known.as_first, abs=1e-8)
        assert found.as_second == pytest.approx(known.as_second, abs=1e-8)


def fussy(view):
    """It heeds every field, past the target too, so no built-in bot is like it."""
    if view.rolls >= 3 or (view.mine + 2 * view.theirs + view.scrap + view.seat) % 4 == 0:
        return "stop"
    return {"roll": 0.75, "stop": 0.25} if view.scrap % 2 else {"roll": 1}


def test_a_bot_that_heeds_everything_matches_brute_force_on_the_engine():
    rules = {"target": 4, "sides": 3, "dice": 1, "bust": "ones"}
    game = find_game("dice", rules)
    bots = [fussy, game.bot("rolls:1")]
    states, number, options = [game.start()], {game.start(): 0}, []
    for state in states:
        moves = {move: [] for move in state.legal if min(state.scores) < 40}
        mix = bots[state.turn](state.view(state.turn)) if len(moves) > 1 else None
        mix = {mix: 1} if isinstance(mix, str) else mix
        if mix and not mix.get("roll"):
            del moves["roll"]
        for move in moves:
            for event, chance in state.chances(move):
                if number.setdefault(after := state.after(event), len(states)) == len(states):
                    states.append(after)
                moves[move].append((number[after], chance))
        options.append((moves, mix))
    expected = settle(states, options)[0]
    assert pushluck.compare("dice", fussy, "rolls:1", rules).as_first == pytest.approx(expected)
    assert 1 - pushluck.compare("dice", "rolls:1", fussy, rules).as_second == pytest.approx(
        expected
    )


def test_a_table_of_moves_may_be_keyed_by_views():
    rules = find_game("dice", TINY).rules
    table = {DiceState(rules, (0, 0), 0, 3, 1).view(0): "roll"}
    looked_up = pushluck.compare("dice", lambda view: table.get(view, "stop"), "easy", TINY)
    always = pushluck.compare("dice", lambda view: "stop", "easy", TINY)
    assert looked_up.as_second == always.as_second and looked_up.as_first != always.as_first


def test_a_file_is_exact_and_is_shown_where_it_gives_up_most(write, run, run_json):
    write("bot.py", f"{HOLD_20}\nprint('loaded')")
    rules = {"target": 30}
    compared = run_json("compare dice bot.py perfect --rule target=30")
    exploited = run_json("exploit dice bot.py --rule target=30")
    assert compared["exact"] and exploited["exact"]
    assert compared["overall"] == pytest.approx(
        pushluck.compare("dice", "hold:20", "perfect", rules).overall
    )
    assert exploited["overall"] == pytest.approx(pushluck.exploit("dice", "hold:20", rules).overall)

    losses = [each["loss"] for each in exploited["mistakes"]]
    assert len(losses) == 5 and losses == sorted(losses, reverse=True)
    worst = exploited["mistakes"][0]
    seat, mine, theirs, scrap, _ = (part.split()[1] for part in worst["position"].split(", "))
    numbers = {"mine": int(mine), "theirs": int(theirs), "scrap": int(scrap)}
    moves = pushluck.advise(pushluck.position("dice", rules, seat=seat, **numbers)).moves
    assert worst["loss"] == pytest.approx(moves[worst["best"]] - moves[worst["move"]])
    assert worst["position"] in run("exploit", "dice", "bot.py", "--rule", "target=30").out


def counting(period):
    calls = itertools.count()
    return lambda view: "stop" if next(calls) % period == 0 or view.scrap > 8 else "roll"


def unsteady_in_playoffs(view):
    return random.choice(view.legal) if view.playoff and view.mine > 25 else "stop"


@pytest.mark.parametrize(
    "bot", [lambda view: random.choice(view.legal), counting(7), unsteady_in_playoffs]
)
def test_a_bot_with_chance_or_memory_of_its_own_is_noticed(bot):
    random.seed(1)
    with pytest.raises(pushluck.BotError, match="does not depend only on its view"):
        pushluck.exploit("dice", bot, TINY)


def test_compare_says_why_it_simulates(write, run, monkeypatch):
    monkeypatch.setattr("pushluck.dice.game.DiceGame.usual_games", 20)
    write("dicey.py", choosing("import random; return random.choice(view.legal)"))
    result = run(*["compare", "dice", "dicey.py", "easy", "--rule", "target=9", "--json"])
    assert '"exact": false' in result.out and "dicey does not depend only on" in result.err

    monkeypatch.setattr(comparing, "_TRIAL_SECONDS", -1)
    monkeypatch.setattr(comparing, "_MOST_SECONDS", 0)
    slow = pushluck.compare("dice", lambda view: "stop", "easy", TINY)
    assert not slow.exact and "take too long" in slow.note


def test_a_failure_in_a_rare_position_is_told_with_that_position(write, run):
    write("bot.py", choosing("return 1 / 0 if view.mine > 30 and view.rolls == 1 else 'stop'"))
    result = run("exploit", "dice", "bot.py", "--rule", "target=9", "--rule", "sides=3")
    assert result.status == 2 and "ZeroDivisionError on line 3" in result.err
    assert "rolls 1." in result.err


def test_two_bots_that_never_stop_draw():
    def never(view):
        return "roll"

    assert pushluck.compare("dice", never, never, TINY).overall == 0.5
    assert pushluck.exploit("dice", never, TINY).overall == pytest.approx(0, abs=1e-9)


def test_without_luck_the_interval_is_far_narrower_and_holds_the_exact_chance():
    game, name = find_game("cards", SMALL_CARDS), "greedy"
    copy = built_in(game, name).policy
    found = pushluck.compare("cards", copy, "perfect", SMALL_CARDS, games=60, seed=1)
    exact = pushluck.compare("cards", name, "perfect", SMALL_CARDS).overall
    assert not found.exact and found.overall == pytest.approx(exact, abs=1.5 * found.margin)
    both = Contestant("copy", copy), built_in(game, "perfect")
    assert found.margin < margin(play_pairs(game, *both, 60, 1, lambda *_: None).scores) / 3


def test_the_interval_holds_the_exact_chance_about_95_times_in_100():
    copy = find_game("dice", TINY).bot("random")
    exact = pushluck.compare("dice", "perfect", "random", TINY).overall
    runs = [pushluck.compare("dice", "perfect", copy, TINY, games=40, seed=n) for n in range(100)]
    assert 0.88 <= fmean(abs(each.overall - exact) <= each.margin for each in runs) < 1


def test_a_function_goes_wherever_a_bot_does():
    def first_move(view):
        return view.legal[-1]

    match = pushluck.Match(pushluck.read_record("game dice\nroll 3 4"))
    assert match.choose(first_move) == "stop"
    assert sum(pushluck.simulate("cards", first_move, "easy", games=3).wins) == 3
    with pytest.raises(pushluck.BotError, match=r"illegal move 'fly'.*Position: seat first"):
        pushluck.simulate("dice", lambda view: "fly", "easy", games=3)
    with pytest.raises(pushluck.BotError, match=r"a name, a \.py file or a function, not 20"):
        pushluck.compare("dice", 20, "easy")


@pytest.mark.parametrize(
    "command",
    [
        "simulate dice easy hold:20",
        "simulate cards easy greedy",
        "tournament dice easy hold:20 hard",
    ],
)
def test_lost_games_are_saved_as_records(run, command):
    assert run(*command.split(), "--games", "30", "--seed", "1", "--save", "lost").status == 0
    bots = command.split()[2:]
    assert len(list(Path("lost").iterdir())) == 3 * len(bots)
    for bot, number in itertools.product(bots, "123"):
        record = pushluck.load_record(f"lost/{bot.replace(':', '-')}-lost-{number}.txt")
        assert record.names[1 - record.state.outcome.winner] == bot
    if "dice" in command:
        assert run("review", "lost/easy-lost-1.txt").status == 0


def test_the_saved_games_of_the_compiled_loop_are_those_that_it_counted(run_json):
    result = run_json("simulate dice random perfect --games 3 --seed 5 --save lost")
    records = [pushluck.load_record(path) for path in Path("lost").iterdir()]
    assert len(records) == 3 and sum(len(each.steps) for each in records) == result["moves"]


def test_numpy_integers_go_wherever_integers_do():
    def answers(whole):
        rules = {"target": whole(20), "sides": whole(4)}
        match = pushluck.start("dice", rules, scores=(whole(1), whole(2)), seed=whole(3))
        match.play("roll")
        view = match.view(whole(1))
        match.resign(whole(0))
        result = pushluck.simulate(
            "dice", "easy", "hard", rules, games=whole(9), seed=whole(1), threads=whole(2)
        )
        found = [
            view,
            match.record.text(),
            pushluck.position("dice", rules, seat=whole(1), mine=whole(3), scrap=whole(5)),
            pushluck.position("cards", theirs=whole(9), hand=whole([1, 3, 5]), table=[whole(4)]),
            pushluck.solve("dice", rules, threads=whole(1)).first,
            (result.games, result.wins, result.seed),
        ]
        return repr(found)

    assert answers(np.int16) == answers(lambda number: number)
    with pytest.raises(pushluck.RulesError):
        pushluck.start("dice", {"target": np.float64(20)})


@pytest.mark.parametrize("game", ["dice", "cards"])
def test_the_manual_lists_every_field_of_a_view(game):
    manual = (Path(__file__).parents[2] / "docs/programmers/bots.md").read_text("utf-8")
    listed = re.findall(
        r"\w+", " ".join(re.findall(rf"^\| (`.*?) \| (?:both|{game}) ", manual, re.M))
    )
    public = {name for name in dir(pushluck.start(game).view(0)) if name[0] != "_"}
    assert set(listed) == public - {"for_spectator"}
