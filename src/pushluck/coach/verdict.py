"""A review in a few sentences."""

from dataclasses import dataclass

from pushluck.coach.review import Review
from pushluck.game.language import marked, t, tn
from pushluck.game.names import label
from pushluck.game.seats import Names, Outcome, Seat, other

# A smaller difference between two players' mistakes, or less luck, is not worth a word.
_NOTICEABLE = 0.02
_LARGE_HEAD_START = 0.1
_LONGEST_NAME = 24
_WAYS = {
    "head start": (
        marked("You won mostly by the head start."),
        marked("{name} won mostly by the head start."),
    ),
    "unknown": (marked("You won."), marked("{name} won.")),
    "against luck": (
        marked("You won by better play, against the luck."),
        marked("{name} won by better play, against the luck."),
    ),
    "play": (marked("You won mostly by better play."), marked("{name} won mostly by better play.")),
    "both": (
        marked("You played better, and had the luck too."),
        marked("{name} played better, and had the luck too."),
    ),
    "luck": (marked("You won by luck."), marked("{name} won by luck.")),
    "luck ahead": (
        marked("You won by luck, after a head start."),
        marked("{name} won by luck, after a head start."),
    ),
    "luck behind": (
        marked("You won by luck, from behind."),
        marked("{name} won by luck, from behind."),
    ),
    "seat": (marked("You won from the better start."), marked("{name} won from the better start.")),
}
_STARTS = {
    "ahead": marked("That was after a head start."),
    "behind": marked("That was from behind."),
}


@dataclass(frozen=True, slots=True)
class Subject:
    """A player. Each sentence about one has two forms: for the reader, and for anyone else."""

    name: str
    is_you: bool

    @property
    def label(self) -> str:
        name = label(self.name)
        return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"

    def did(self, to_you: str, of_another: str) -> str:
        return t(to_you if self.is_you else of_another, name=self.label)


def verdict(review: Review, outcome: Outcome | None, names: Names, you: Seat | None = None) -> str:
    """Was it luck, or was it play?"""
    players = [Subject(name, seat == you) for seat, name in enumerate(names)]
    play = _who_played_better(review, players)
    if outcome is None:
        said = [t("The game is not over."), play]
    elif outcome.winner is None:
        said = [t("It was a draw."), play]
    elif outcome.reason == "resigned":
        said = [
            players[other(outcome.winner)].did(marked("You resigned."), marked("{name} resigned.")),
            play,
        ]
    else:
        said = _how_it_was_won(review, outcome.winner, players[outcome.winner], play)
    return " ".join(said)


def _how_it_was_won(review: Review, seat: Seat, winner: Subject, play: str) -> list[str]:
    sign = -1 if seat else 1
    luck, head_start = sign * review.luck, sign * review.head_start
    skill = review.lost_in_play(other(seat)) - review.lost_in_play(seat)
    if head_start >= max(_NOTICEABLE, luck, skill):
        return [winner.did(*_WAYS["head start"]), play]
    start = "" if abs(head_start) < _LARGE_HEAD_START else "ahead" if head_start > 0 else "behind"
    aside = [t(_STARTS[start])] if start else []
    if not _is_all_judged(review):
        return [winner.did(*_WAYS["unknown"]), *aside, play]
    if has_outplayed(review, seat):
        way = "against luck" if luck < -_NOTICEABLE else "play" if luck < skill else "both"
        return [winner.did(*_WAYS[way]), *aside]
    if luck >= _NOTICEABLE:
        return [winner.did(*_WAYS[f"luck {start}".strip()]), play]
    # Under some house rules, one seat is all but sure to win.
    return [winner.did(*_WAYS["seat"]), *aside, play]


def caveats(review: Review, covered: bool = False) -> list[str]:
    """What a reader must know to take the figures rightly. `covered` hands are not shown yet."""
    unjudged = sum(moment.unjudged for moment in review.moments)
    if not unjudged:
        return []
    if covered:
        why = tn(
            "{count} move was not judged, as hands stay hidden until the game is over.",
            "{count} moves were not judged, as hands stay hidden until the game is over.",
            unjudged,
        )
    else:
        why = tn(
            "{count} move was not judged, as the hand was never shown.",
            "{count} moves were not judged, as the hand was never shown.",
            unjudged,
        )
    return [" ".join([why, t("Any mistake there is counted as luck.")])]


def has_outplayed(review: Review, seat: Seat) -> bool:
    return _is_all_judged(review) and _better_player(review) == seat


def _better_player(review: Review) -> Seat | None:
    lead = review.lost_in_play(1) - review.lost_in_play(0)
    return None if abs(lead) < _NOTICEABLE else 0 if lead > 0 else 1


def _is_all_judged(review: Review) -> bool:
    return not any(moment.unjudged for moment in review.moments)


def _who_played_better(review: Review, players: list[Subject]) -> str:
    if not _is_all_judged(review):
        return t("Hidden cards leave it open who played better.")
    if not any(moment.grade for moment in review.moments):
        return t("There was no choice to judge.")
    if (better := _better_player(review)) is None:
        return t("The play was even.")
    return players[better].did(marked("You played better."), marked("{name} played better."))
