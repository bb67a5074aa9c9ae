"""Run a designer's rules file on every case that can arise, and keep nothing but its answers."""

import ast
import hashlib
import os
from array import array
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from difflib import get_close_matches
from itertools import product
from numbers import Real
from pathlib import Path
from reprlib import repr as brief
from typing import Any

from pushluck.cards import scoring
from pushluck.cards.cases import every_case
from pushluck.cards.rules import DIE_SIDES, CardRules, CardRulesFile
from pushluck.game.child import Child, NoAnswerError
from pushluck.game.errors import PushluckError, RulesError
from pushluck.game.python_files import SECONDS_TO_LOAD, line_of, parse_file, run_file, shortened
from pushluck.game.seats import Scores
from pushluck.game.words import all_of, one_of

NAMES = ("DECK", "need", "hit_points", "miss_points", "bust_points")
CARD_VALUES, MOST_VALUES, DECK_SIZES = range(-5, 16), 7, range(8, 41)
POINTS = range(1, 201)
_LARGEST_NEED = 999
# A function that rolls its own dice is caught by asking it the same thing this often.
_TIMES_ASKED = 4
# For one function to answer one case, at every pair of scores.
_SECONDS_PER_CASE = 10.0


class Go:
    """What a file is told of a go. It notes whether the scores were looked at."""

    __slots__ = ("_rider", "_saw_scores", "_scores", "_total")

    def __init__(self, total: int, rider: int) -> None:
        self._total, self._rider, self._saw_scores = total, rider, False
        self._scores: Scores = (0, 0)

    @property
    def total(self) -> int:
        return self._total

    @property
    def rider(self) -> int:
        return self._rider

    @property
    def mine(self) -> int:
        self._saw_scores = True
        return self._scores[0]

    @property
    def theirs(self) -> int:
        self._saw_scores = True
        return self._scores[1]

    def __repr__(self) -> str:
        scores = f"mine={self.mine}, theirs={self.theirs}"
        return f"a go with total={self.total}, rider={self.rider}, {scores}"


def read_rules_file(rules: CardRules, path: Path) -> CardRules:
    """These house rules, as the file changes them. What it prints goes to standard error."""
    if not os.path.isfile(path):
        raise RulesError(f"{path} cannot be read: there is no such file.")
    with closing(_File(path, rules.target)) as file:
        deck = file.deck() if "DECK" in file.defines else dict(rules.deck())
        name = "".join(filter(str.isprintable, path.name))
        only_deck = CardRulesFile(name, "", file.defines, deck, {}, {}, (), ())
        house = replace(rules, file=only_deck)
        cases = every_case(house)
        answers = {case: file.go_answers(scoring.stakes(house, *case)) for case in cases.goes}
        busts = {
            total: file.bust(total, scoring.bust_points(house, total)) for total in cases.busts
        }

    pairs = [(mine, theirs) for mine in range(rules.target) for theirs in range(rules.target)]
    group, examples = _group_scores([*answers.values()], pairs, rules.target)
    goes = {
        case: array("h", (each[at % len(each)] for at in examples for each in three))
        for case, three in answers.items()
    }
    digest = hashlib.sha256(repr((deck, goes, busts, group)).encode()).hexdigest()
    scores = [pairs[at] for at in examples]
    return replace(
        rules,
        file=replace(
            only_deck, digest=digest, goes=goes, busts=busts, group=group, group_scores=scores
        ),
    )


def _group_scores(
    answers: Sequence[Sequence[Sequence[int]]], pairs: Sequence[Scores], target: int
) -> tuple[Sequence[int], list[int]]:
    """Each pair of scores' group, and the place of each group's first pair."""
    varying = [each for three in answers for each in three if len(each) > 1]
    kinds: dict[tuple[int, ...], int] = {}
    kind = [kinds.setdefault(each, len(kinds)) for each in zip(*varying, strict=True)]
    kind = kind or [0] * len(pairs)
    groups: dict[tuple[int, int], int] = {}
    group, examples = array("H"), list[int]()
    for at, (mine, theirs) in enumerate(pairs):
        group.append(groups.setdefault((kind[at], kind[theirs * target + mine]), len(groups)))
        if len(groups) > len(examples):
            examples.append(at)
    return group, examples


class _File:
    """Asks the file, which runs in its own process so that a loop in it can be ended."""

    def __init__(self, path: Path, target: int) -> None:
        self._path, self._lines = path, dict[str, int]()
        self._child = Child(_LoadedFile(path, target))
        self.close = self._child.close
        self._lines, defines = self._ask("", "", "load")
        self.defines = frozenset(defines)

    def deck(self) -> dict[int, int]:
        return dict(self._ask("DECK", "", "deck"))

    def bust(self, total: int, usual: int) -> int:
        if "bust_points" not in self.defines:
            return usual
        return int(self._ask("bust_points", f", for a bust to {total}", "bust", total))

    def go_answers(self, usual: scoring.Stakes) -> list[Sequence[int]]:
        """The need, a hit's points and a miss's: one for all scores, or one for each pair.

        The file is not asked about a hit or a miss that cannot happen.
        """

        def answers(name: str, default: int, arises: list[bool]) -> Sequence[int]:
            if name not in self.defines or not any(arises):
                return [default]
            case = f", for a go with total={usual.total}, rider={usual.rider}"
            return array("h", self._ask(name, case, "go", name, usual.total, usual.rider, arises))

        need = answers("need", usual.need, [True])
        hit = answers("hit_points", usual.pays, [each <= DIE_SIDES for each in need])
        return [need, hit, answers("miss_points", usual.miss_points, [each > 1 for each in need])]

    def _ask(self, name: str, case: str, method: str, *arguments: object) -> Any:
        try:
            seconds = _SECONDS_PER_CASE if name else SECONDS_TO_LOAD
            return self._child.call(seconds, method, *arguments)
        except NoAnswerError as error:
            reason = f"{name or 'It'} {error}{case}."
            raise _error(self._path, self._lines.get(name), reason) from None
        except PushluckError as error:
            raise RulesError(str(error)) from None


class _LoadedFile:
    """The file, in its own process."""

    def __init__(self, path: Path, target: int) -> None:
        self._path, self._target, self._lines = path, target, dict[str, int]()

    def load(self) -> tuple[dict[str, int], list[str]]:
        """The line of each of its names, and the rules among them."""
        with self._running("", ""):
            tree = parse_file(self._path)
            self._names = run_file(self._path, tree)
        self._check_names(tree)
        if not (defines := [name for name in NAMES if name in self._names]):
            raise self._error(None, f"It changes nothing. Define {one_of(NAMES)}.")
        return self._lines, defines

    def deck(self) -> list[tuple[int, int]]:
        given, line = self._names["DECK"], self._lines.get("DECK")
        if not isinstance(given, Mapping):
            raise self._error(line, "DECK has to be a dict, such as {1: 4, 2: 4, 10: 1}.")
        deck = {}
        for value, copies in given.items():
            card, count = _whole(value), _whole(copies)
            if not card or card not in CARD_VALUES:
                values = f"from {CARD_VALUES[0]} to {CARD_VALUES[-1]}, except 0"
                reason = f"DECK has the card {brief(value)}. A card is a whole number {values}."
                raise self._error(line, reason)
            if count is None or count < 0:
                reason = f"DECK has {brief(copies)} copies of {card}. Give a whole number."
                raise self._error(line, reason)
            if count:
                deck[card] = count
        if len(deck) > MOST_VALUES:
            raise self._error(line, f"DECK has {len(deck)} values. The most is {MOST_VALUES}.")
        if (size := sum(deck.values())) not in DECK_SIZES:
            sizes = f"{DECK_SIZES[0]} to {DECK_SIZES[-1]}"
            raise self._error(line, f"DECK has {brief(size)} cards. It needs {sizes}.")
        return sorted(deck.items())

    def bust(self, total: int) -> int:
        with self._running("bust_points", f"a bust to {total}"):
            return self._steady_answer("bust_points", total)

    def go(self, name: str, total: int, rider: int, arises: list[bool]) -> list[int]:
        go, function = Go(total, rider), self._names[name]
        with self._running(name, go):
            go._scores = divmod(arises.index(True), self._target)
            first = self._steady_answer(name, go)
            if not go._saw_scores:
                return [first]
            answers, scores = [first] * self._target**2, range(self._target)
            for at, go._scores in enumerate(product(scores, scores)):
                if arises[at % len(arises)]:
                    answer = function(go)
                    is_plain = type(answer) is int and answer in POINTS
                    answers[at] = answer if is_plain else _checked(name, answer)
        return answers

    def _steady_answer(self, name: str, argument: object) -> int:
        answers = {_checked(name, self._names[name](argument)) for _ in range(_TIMES_ASKED)}
        if len(answers) > 1:
            raise _NonsenseError(
                f"gave {all_of(sorted(answers))}", "One case has to have one answer."
            )
        return answers.pop()

    def _check_names(self, tree: ast.Module) -> None:
        """A function that nothing uses is a misspelt rule, and so is a name that is nearly one."""
        names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
        used = {node.id for node in names if isinstance(node.ctx, ast.Load)}
        for node in tree.body:
            stored = (n for n in ast.walk(node) if isinstance(n, ast.Name))
            if isinstance(node, ast.FunctionDef):
                self._lines[node.name] = node.lineno
            elif isinstance(node, ast.Assign | ast.AnnAssign):
                self._lines |= {n.id: n.lineno for n in stored if isinstance(n.ctx, ast.Store)}
        spelt = {name.lower(): name for name in NAMES}
        for name, line in self._lines.items():
            if name not in self._names or name.startswith("_"):
                continue
            if name in NAMES[1:] and not callable(self._names[name]):
                argument = "total" if name == "bust_points" else "go"
                raise self._error(line, f"{name} has to be a function: def {name}({argument}).")
            if name not in NAMES and name not in used:
                if name.lower() in CardRules.options().keys() - NAMES:
                    advice = f"Set that house rule with --rule {name.lower()}=VALUE."
                elif near := get_close_matches(name.lower(), spelt, 1):
                    advice = f"Did you mean {spelt[near[0]]}?"
                else:
                    advice = f"A rules file defines {one_of(NAMES)}."
                raise self._error(line, f"{name} is not a rule, and nothing uses it. {advice}")

    @contextmanager
    def _running(self, name: str, case: Go | str) -> Iterator[None]:
        """Turn whatever goes wrong in the file into a RulesError."""
        try:
            yield
        except _NonsenseError as error:
            what, advice = error.args
            reason = f"{name} {what}, for {case}. {advice}"
            raise self._error(self._lines.get(name), reason) from None
        except BaseException as error:
            if isinstance(error, SyntaxError) and not name:
                raise self._error(error.lineno, f"This is not Python: {error.msg}.") from None
            reason = f"{name or 'It'} raised {type(error).__name__}"
            reason += f" ({shortened(str(error))})" if str(error) else ""
            reason += f", for {case}." if case else "."
            if isinstance(error, AttributeError) and isinstance(error.obj, Go):
                reason += " A go has total, rider, mine and theirs."
            raise self._error(line_of(error, self._path) or self._lines.get(name), reason) from None

    def _error(self, line: int | None, reason: str) -> RulesError:
        return _error(self._path, line, reason)


def _error(path: Path, line: int | None, reason: str) -> RulesError:
    return RulesError(f"{path}{f', line {line}' if line else ''}: {reason}")


class _NonsenseError(Exception):
    """What a function did, and what it should do."""


def _checked(name: str, answer: object) -> int:
    number = _whole(answer)
    if name == "need":
        if number is None:
            raise _NonsenseError(f"gave {brief(answer)}", "A need is a whole number.")
        return max(-_LARGEST_NEED, min(_LARGEST_NEED, number))
    if number is None or number not in POINTS:
        advice = f"Points are whole numbers from {POINTS[0]} to {POINTS[-1]}."
        raise _NonsenseError(f"gave {brief(answer)}", advice)
    return number


def _whole(value: Any) -> int | None:
    """NumPy's integers count, and so does 6.0. True does not."""
    is_number: bool = isinstance(value, Real) and not isinstance(value, bool)
    return int(value) if is_number and value % 1 == 0 else None
