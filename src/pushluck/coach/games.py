"""What the coach needs from each game. The rest of the coach names no game."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from pushluck.catalog import game_of
from pushluck.coach import (
    card_habits,
    card_reasons,
    card_words,
    dice_habits,
    dice_reasons,
    dice_words,
)
from pushluck.game.analysis import Advice
from pushluck.game.protocols import Event, View
from pushluck.game.rules import Rules


@dataclass(frozen=True, slots=True)
class GameCoach:
    """Each `Any` is that game's own kind of view."""

    move_name: Callable[[str], str]
    event_name: Callable[[Event], str]
    position_words: Callable[[Any], str]
    reason: Callable[[Any, Advice, str, str | None], str]
    notes: Callable[[Any, Advice], tuple[str, ...]]
    habits: Mapping[str, str]
    habit: Callable[[Any, str, str], str]
    practice_players: tuple[str, ...]
    puzzles: Callable[[list[Any], Random], Iterator[View]]


_COACHES = {
    name: GameCoach(
        move_name=words.move_name,
        event_name=words.event_name,
        position_words=words.position_words,
        reason=reasons.reason,
        notes=reasons.notes,
        habits=habits.HABITS,
        habit=habits.habit,
        practice_players=habits.PRACTICE_PLAYERS,
        puzzles=habits.puzzles,
    )
    for name, words, reasons, habits in [
        ("dice", dice_words, dice_reasons, dice_habits),
        ("cards", card_words, card_reasons, card_habits),
    ]
}


def coach_for(rules: Rules) -> GameCoach:
    return _COACHES[game_of(rules).name]
