"""Balances in words and tables, the same in a terminal and on a page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import isclose
from typing import Any, NamedTuple

from pushluck.game.balance import ASLEEP, REAL_CHOICE, Balance
from pushluck.game.base import Game
from pushluck.lab.balance.grid import measures_of
from pushluck.lab.balance.variants import label, nearest_to_published
from pushluck.lab.reports.tables import TextTable, percent


class Figure(NamedTuple):
    """`heading` is for a table of several sets of rules, which leaves out a figure with none."""

    question: str
    heading: str
    spell: Callable[[Any], str] = percent


FIGURES = {
    "first": Figure("The first player wins", "First\nwins"),
    "head_start": Figure("The fairest start", "Fairest\nstart", "{0[0]} to {0[1]}".format),
    "rounds": Figure("Rounds in a game", "Rounds", "{:.1f}".format),
    "comeback": Figure("Whoever trails at halfway wins", "Trailer\nwins"),
    "against_beginner": Figure("{} beats a beginner", "Beats\nbeginner"),
    "against_random": Figure("{} beats random play", "Beats\nrandom"),
    "decisions": Figure("Decisions in a game", "", "{:.1f}".format),
    "real_choices": Figure("Real choices among them", "Real\nchoices"),
}
UNITS: dict[str, Callable[[float], str]] = {"share": percent, "gain": "{:+.2%}".format}

# The least that is called a change: in a chance, and as a share of a length or a rule's uses.
_CHANCE, _LENGTH, _USES = 0.005, 0.03, 0.2


class _Quality(NamedTuple):
    """The figures that bear on it, and the verdicts if they fall or rise."""

    figures: tuple[str, ...]
    less: str
    more: str


_QUALITIES = {
    "fairness": _Quality(("first",), "Fairer", "Less fair"),
    "length": _Quality(("rounds",), "Shorter", "Longer"),
    "skill": _Quality(
        ("against_beginner", "against_random", "real_choices"), "Less skill", "More skill"
    ),
    "comebacks": _Quality(("comeback",), "Fewer comebacks", "More comebacks"),
}
# What counts in these is the distance from an even chance, on either side.
_EDGES = ("first", "against_beginner", "against_random")


@dataclass(frozen=True)
class Report:
    """Sets of rules that differ in those that are `varied`, each played by two of `players`.

    If the game has a rules file, the last set is the baseline, and the only one without it.
    """

    game: Game
    balances: Sequence[Balance]
    varied: Sequence[str]
    players: str

    @cached_property
    def baseline(self) -> Balance:
        if self.game.rules.file:
            return self.balances[-1]
        settings = [each.rules for each in self.balances]
        return self.balances[nearest_to_published(type(self.game.rules), settings)]

    def file_of(self, balance: Balance) -> str | None:
        file = self.game.rules.file
        return file.name if file and balance is not self.baseline else None

    @property
    def is_grid(self) -> bool:
        return len(self.balances) > 1

    @property
    def title(self) -> str:
        changes = self.game.rules.changes().items()
        fixed = {
            name: value for name, value in changes if not (self.is_grid and name in self.varied)
        }
        return f"{self.game.title} ({label(fixed)})" if fixed else self.game.title

    def name_of(self, balance: Balance) -> str:
        name = label({name: balance.rules[name] for name in self.varied})
        if self.game.rules.file:
            name = f"{name} {self.file_of(balance) or 'no file'}".strip()
        return f"{name} (baseline)" if balance is self.baseline else name

    def question(self, key: str) -> str:
        who = "Perfect play" if self.players == "perfect" else f"The bot {self.players}"
        return FIGURES[key].question.format(who)

    def method(self) -> str:
        measures = measures_of(self.game)
        who = "perfect play" if self.players == "perfect" else f"two of the bot {self.players}"
        text = (
            f"Calculated for {who}, not simulated. The beginner is the bot {measures.beginner}. "
            "A draw counts as half a win. "
            "Halfway is the end of the first round with a score of half the target. "
            f"A real choice has its best and worst moves {REAL_CHOICE:.0%} or more apart. "
            f"A rule is asleep if it comes into play less than once in {1 / ASLEEP:.0f} games."
        )
        if measures.gap and self.players == "perfect":
            text += " Read the rarest events as estimates."
        if any(each.comeback is None for each in self.balances):
            text += " A dash means that nobody trails at halfway: every game is over, or level."
        return text

    def answers(self, balance: Balance) -> TextTable:
        cells = {key: figure.spell(getattr(balance, key)) for key, figure in FIGURES.items()}
        evened = f"giving {percent(balance.first_with_head_start)}"
        cells["head_start"] += f", {evened if any(balance.head_start) else 'as it is'}"
        return TextTable(
            ("Question", "Answer"), [(self.question(key), cells[key]) for key in cells]
        )

    def differences(self, balance: Balance) -> dict[str, float | None]:
        """Each figure less the baseline's, or None if either has none."""
        pairs = {key: (getattr(balance, key), getattr(self.baseline, key)) for key in FIGURES}
        del pairs["head_start"]
        return {key: None if None in pair else pair[0] - pair[1] for key, pair in pairs.items()}

    def comparison(self) -> TextTable:
        shown = {key: figure for key, figure in FIGURES.items() if figure.heading}
        rows = []
        for each in sorted(self.balances, key=lambda each: each is not self.baseline):
            rows.append(
                [self.name_of(each), *(shown[key].spell(getattr(each, key)) for key in shown)]
            )
            if each is not self.baseline:
                differences = self.differences(each)
                rows.append(
                    ["  difference", *(_signed(key, differences.get(key)) for key in shown)]
                )
        return TextTable(["Rules", *(figure.heading for figure in shown.values())], rows)

    def changes(self, balance: Balance) -> list[str]:
        """How a set of rules differs from the baseline, in sentences."""
        if balance is self.baseline:
            return []
        sentences, same = [], []
        for name, (keys, less, more) in _QUALITIES.items():
            if any(self.differences(balance)[key] is None for key in keys):
                continue
            moved = {key: change for key in keys if (change := self._change(balance, key))}
            if all(abs(change) < 1 for change in moved.values()):
                same.append(name)
                continue
            rises = [change > 0 for change in moved.values()]
            verdict = more if all(rises) else f"Mixed on {name}" if any(rises) else less
            sentences.append(f"{verdict}: {'; '.join(self._moved(balance, k) for k in moved)}.")
        for rule in {**self.baseline.rule_uses, **balance.rule_uses}:
            uses, used = balance.rule_uses.get(rule, 0), self.baseline.rule_uses.get(rule, 0)
            if (uses < ASLEEP) == (used < ASLEEP) or isclose(uses, used, rel_tol=_USES):
                continue
            what = "Woke" if uses > used else "Fell asleep"
            if rule in balance.rule_uses:
                sentences.append(f"{what}: {rule}, {how_often(uses)} (before, {how_often(used)}).")
            else:
                sentences.append(f"No longer possible: {rule}.")
        return [*sentences, f"Much the same: {', '.join(same)}."] if same else sentences

    def _change(self, balance: Balance, key: str) -> float:
        """In units of the least that is called one. It is 0 if the figure reads the same."""
        now, before = float(getattr(balance, key)), float(getattr(self.baseline, key))
        if FIGURES[key].spell(now) == FIGURES[key].spell(before):
            return 0
        if key == "rounds":
            return (now / before - 1) / _LENGTH
        return (abs(now - 0.5) - abs(before - 0.5) if key in _EDGES else now - before) / _CHANCE

    def _moved(self, balance: Balance, key: str) -> str:
        now, before = (FIGURES[key].spell(getattr(each, key)) for each in (balance, self.baseline))
        if key == "rounds":
            return f"{now} rounds, not {before}"
        question = "real choices are" if key == "real_choices" else self.question(key)
        return f"{question[0].lower()}{question[1:]} {now}, not {before}"

    def asleep(self) -> list[str]:
        sentences = []
        for rule in dict.fromkeys(rule for each in self.balances for rule in each.asleep):
            names = [self.name_of(each) for each in self.balances if rule in each.asleep]
            having = sum(rule in each.rule_uses for each in self.balances)
            where = "wherever it applies" if len(names) == having else f"with {' / '.join(names)}"
            sentences.append(f"Asleep: {rule}, {where}.")
        return sentences or ["Asleep: no rule."]


def rule_uses(balance: Balance) -> TextTable:
    rows = [(rule, how_often(uses)) for rule, uses in balance.rule_uses.items()]
    return TextTable(("Rule", "Comes into play"), rows)


def asleep(balance: Balance) -> str:
    return f"Asleep: {'; '.join(balance.asleep) or 'no rule'}."


def _signed(key: str, difference: float | None) -> str:
    if difference is None:
        return ""
    return f"{difference:+z.1f}" if key == "rounds" else f"{difference:+z.1%}"


def how_often(uses: float) -> str:
    if uses >= 0.4:
        return f"{uses:.1f} times a game"
    if uses < 1e-6:
        return "less than once in a million games" if uses else "never"
    return f"once in {float(f'{1 / uses:.2g}'):,.7g} games"
