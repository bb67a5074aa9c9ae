"""A balance in words and tables, the same in a terminal and on a page."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from pushluck.game.balance import ASLEEP, REAL_CHOICE, Balance
from pushluck.game.protocols import Game
from pushluck.game.rules import spell
from pushluck.lab.balance.grid import measures_of
from pushluck.lab.balance.variants import label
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
    "against_beginner": Figure("Perfect play beats a beginner", "Beats\nbeginner"),
    "against_random": Figure("Perfect play beats random play", "Beats\nrandom"),
    "decisions": Figure("Decisions in a game", "", "{:.1f}".format),
    "real_choices": Figure("Real choices among them", "Real\nchoices"),
}
UNITS: dict[str, Callable[[float], str]] = {"share": percent, "gain": "{:+.2%}".format}


def name_of(balance: Balance, varied: Sequence[str]) -> str:
    return label({name: balance.rules[name] for name in varied})


def values_of(balance: Balance, varied: Sequence[str]) -> str:
    """A short name, for a place where the names of the rules stand above it."""
    return ", ".join(spell(balance.rules[name]) for name in varied)


def title(game: Game, varied: Sequence[str]) -> str:
    fixed = {name: value for name, value in game.rules.changes().items() if name not in varied}
    return f"{game.title} ({label(fixed)})" if fixed else game.title


def method(game: Game) -> str:
    measures = measures_of(game)
    gap = f" Each round is solved to a duality gap of {measures.gap:g}." if measures.gap else ""
    return (
        f"Calculated for perfect play, not simulated.{gap} The beginner is the bot "
        f"{measures.beginner}. Halfway is the end of the first round with a score of half the "
        f"target. A real choice has its best and worst moves {REAL_CHOICE:.0%} or more apart. "
        f"A rule is asleep if it comes into play less than once in {1 / ASLEEP:.0f} games."
    )


def answers(balance: Balance) -> TextTable:
    cells = {key: figure.spell(getattr(balance, key)) for key, figure in FIGURES.items()}
    evened = f"giving {percent(balance.first_with_head_start)}"
    cells["head_start"] += f", {evened if any(balance.head_start) else 'as it is'}"
    return TextTable(("Question", "Answer"), [(FIGURES[key].question, cells[key]) for key in cells])


def comparison(balances: Sequence[Balance], varied: Sequence[str]) -> TextTable:
    shown = {key: figure for key, figure in FIGURES.items() if figure.heading}
    rows = [
        [values_of(each, varied), *(shown[key].spell(getattr(each, key)) for key in shown)]
        for each in balances
    ]
    return TextTable([", ".join(varied), *(figure.heading for figure in shown.values())], rows)


def rule_uses(balance: Balance) -> TextTable:
    rows = [(rule, how_often(uses)) for rule, uses in balance.rule_uses.items()]
    return TextTable(("Rule", "Comes into play"), rows)


def asleep(balance: Balance) -> str:
    return f"Asleep: {'; '.join(balance.asleep) or 'no rule'}."


def asleep_in_grid(balances: Sequence[Balance], varied: Sequence[str]) -> list[str]:
    sentences = []
    for rule in dict.fromkeys(rule for each in balances for rule in each.asleep):
        names = [values_of(each, varied) for each in balances if rule in each.asleep]
        having = sum(rule in each.rule_uses for each in balances)
        where = "wherever it applies" if len(names) == having else f"with {' / '.join(names)}"
        sentences.append(f"Asleep: {rule}, {where}.")
    return sentences or ["Asleep: no rule."]


def how_often(uses: float) -> str:
    if uses >= 0.4:
        return f"{uses:.1f} times a game"
    if uses < 1e-6:
        return "less than once in a million games" if uses else "never"
    return f"once in {float(f'{1 / uses:.2g}'):,g} games"
