"""Every error that bad input can cause. Each message is a sentence for a player."""


class PushluckError(ValueError):
    """The base of all of them."""


class RulesError(PushluckError):
    """A game cannot be set up this way: an unknown game, house rule, head start or name."""


class NotationError(PushluckError):
    """The text is not a move or a line of a record."""


class IllegalMoveError(PushluckError):
    """The move is well formed, but the rules forbid it here."""


class PositionError(PushluckError):
    """No game can reach this position, or there is nothing to decide in it."""


class BotError(PushluckError):
    """There is no such bot, or it failed to move."""


class UnsteadyBotError(BotError):
    """A bot gave two answers in one position, so its chances cannot be calculated."""


class RecordError(PushluckError):
    """A record cannot be read. `line` counts from 1, blank and comment lines included."""

    def __init__(self, line: int, reason: str) -> None:
        super().__init__(line, reason)
        self.line = line
        self.reason = reason

    def __str__(self) -> str:
        return f"line {self.line}: {self.reason}"
