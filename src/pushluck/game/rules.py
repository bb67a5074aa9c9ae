"""House rules: each game lists its options as fields, and this module checks and reads them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any, Self, TypeAlias, TypedDict

from pushluck.game.errors import RulesError
from pushluck.game.language import t
from pushluck.game.seats import COUNT_NAMES, Scores
from pushluck.game.words import MAX_DIGITS, one_of, quote

Setting: TypeAlias = int | bool | str


class Preset(TypedDict):
    """House rules that are offered by name."""

    name: str
    title: str
    rules: dict[str, Setting]


PUBLISHED = Preset(name="published", title="As published", rules={})
QUICK = Preset(name="quick", title="Quick game to 50", rules={"target": 50})


@dataclass(frozen=True, slots=True)
class Option:
    """One house rule: its published setting, the others it allows, and what it means."""

    default: Setting
    allowed: range | tuple[Setting, ...]
    meaning: str

    def allows(self, value: object) -> bool:
        return type(value) is type(self.default) and value in self.allowed

    def read(self, value: object) -> object:
        """Text as the setting that it spells. Anything else is left for `allows` to judge."""
        if not isinstance(value, str):
            return value
        word = value.strip().lower()
        if word.isascii() and word.isdigit() and len(word) <= MAX_DIGITS:
            return int(word)
        return {"true": True, "false": False}.get(word, word)

    def describe_allowed(self) -> str:
        if isinstance(self.allowed, range):
            return t(
                "a whole number from {low} to {high}", low=self.allowed[0], high=self.allowed[-1]
            )
        return one_of(map(spell, self.allowed))


def number(default: int, low: int, high: int, meaning: str) -> Any:
    return field(default=default, metadata={Option: Option(default, range(low, high + 1), meaning)})


def choice(*allowed: Setting, meaning: str) -> Any:
    """An option whose first choice is the default."""
    return field(default=allowed[0], metadata={Option: Option(allowed[0], allowed, meaning)})


def spell(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


@dataclass(frozen=True)
class RulesFile:
    """What a designer's file does. Files that do the same have one `digest`, and are equal."""

    name: str = field(compare=False)
    digest: str


@dataclass(frozen=True)
class Rules:
    """The house rules of a game. An instance is always valid."""

    target: int
    # Not an option, so that no record or request can set it.
    file: RulesFile | None = field(default=None, kw_only=True, repr=False)

    def __post_init__(self) -> None:
        for name, option in self.options().items():
            if not option.allows(self[name]):
                given, allowed = quote(spell(self[name])), option.describe_allowed()
                raise RulesError(
                    t(
                        "{name} must be {allowed}, not {given}.",
                        name=name,
                        allowed=allowed,
                        given=given,
                    )
                )

    @classmethod
    @cache
    def options(cls) -> Mapping[str, Option]:
        return {each.name: each.metadata[Option] for each in fields(cls) if each.metadata}

    @classmethod
    def read(cls, settings: Mapping[str, object]) -> Self:
        """Rules from names and values, which may be text."""
        options = cls.options()
        values: dict[str, Any] = {}
        for name, value in settings.items():
            if name == "file" and value is None:  # As `dataclasses.asdict` gives it.
                continue
            if name not in options:
                raise RulesError(
                    t(
                        "There is no house rule {name}. Try {choices}.",
                        name=quote(name),
                        choices=one_of(options),
                    )
                )
            values[name] = options[name].read(value)
        return cls(**values)

    def __getitem__(self, name: str) -> Setting:
        value: Setting = vars(self)[name]
        return value

    def settings(self) -> dict[str, Setting]:
        return {name: self[name] for name in self.options()}

    def changes(self) -> dict[str, Setting]:
        """The settings that differ from the published game."""
        options = self.options().items()
        return {name: self[name] for name, option in options if self[name] != option.default}

    def __str__(self) -> str:
        changes = [f"{name}={spell(value)}" for name, value in self.changes().items()]
        return " ".join([*changes, self.file.name] if self.file else changes)

    def cache_key(self) -> str:
        return f"{self.settings()} {self.file.digest}" if self.file else f"{self.settings()}"

    def check_head_start(self, scores: Scores, players: int = 2) -> None:
        is_below = all(type(score) is int and 0 <= score < self.target for score in scores)
        if len(scores) != players or not is_below:
            raise RulesError(
                t(
                    "A head start is {players} scores below the target, from 0 to {highest}.",
                    players=t(COUNT_NAMES[players]),
                    highest=self.target - 1,
                )
            )


def read_settings(texts: Iterable[str]) -> dict[str, str]:
    """Names and values from texts like "target=50" or "Target = 50, sides = 8"."""
    settings: dict[str, str] = {}
    for text in texts:
        spaced = " ".join(text.lower().replace(",", " ").split())
        for pair in re.sub(" ?= ?", "=", spaced).split():
            name, _, value = pair.partition("=")
            if not (name and value):
                raise RulesError(
                    t("Write a house rule as NAME=VALUE, not {pair}.", pair=quote(pair))
                )
            if name in settings:
                raise RulesError(t("The house rule {name} is given twice.", name=quote(name)))
            settings[name] = value
    return settings
