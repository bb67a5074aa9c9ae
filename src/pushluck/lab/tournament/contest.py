"""Play a tournament. A file that fails has its games struck out, and the rest play on."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from itertools import combinations
from math import comb
from statistics import fmean

from pushluck.game.analysis import Progress, no_progress, part_of
from pushluck.game.base import Game
from pushluck.lab.bot_files import SECONDS_PER_MOVE, BotFile, BotFileError, check_time_limit
from pushluck.lab.contestants import Contestant, built_in
from pushluck.lab.lost_games import LostGames
from pushluck.lab.pairs import Pairing, margin, play_pairs
from pushluck.lab.simulation import check_games, seed_or_new
from pushluck.lab.tournament.entries import Entry

MOST_GAMES = 10_000
# Unless told otherwise, a tournament plays about this many games in all.
_USUAL_FEWEST, _USUAL_MOST = 50, 1000


@dataclass(frozen=True, slots=True)
class Standing:
    """`score` is the share of games won, within `margin` 95 times in 100.

    It is None for a bot whose opponents were all rejected. `against` is its share against each.
    Bots with the same score share a `rank`.
    """

    name: str
    score: float | None
    margin: float | None
    against: dict[str, float]
    rank: int = 1


@dataclass(frozen=True, slots=True)
class Rejection:
    name: str
    reason: str


@dataclass(frozen=True, slots=True)
class Tournament:
    """Each pair of bots played `games` games in each seat, but for those that `stalled`."""

    standings: list[Standing]
    rejected: list[Rejection]
    games: int
    abandoned: int
    seed: int
    stalled: list[tuple[str, str]]


def play_tournament(
    game: Game,
    entries: Sequence[Entry],
    games: int | None = None,
    seed: int | None = None,
    seconds: float = SECONDS_PER_MOVE,
    progress: Progress = no_progress,
    lost: LostGames | None = None,
) -> Tournament:
    if games is None:
        share = game.usual_tournament_games // (2 * comb(len(entries), 2))
        games = min(max(share, _USUAL_FEWEST), _USUAL_MOST)
    check_games(games, MOST_GAMES)
    check_time_limit(seconds)
    seed = seed_or_new(seed)
    rejected: dict[str, str] = {}
    played: dict[tuple[str, str], Pairing] = {}
    with ExitStack() as stack:
        field = []
        for entry in entries:
            if entry.path is None:
                field.append(built_in(game, entry.name))
                continue
            try:
                file = BotFile(entry.path, seconds, quiet=True, repeatable=True)
                stack.callback(file.close)
                field.append(Contestant(entry.name, file))
            except BotFileError as error:
                rejected[entry.name] = error.reason
        name_of = {entry.path: entry.name for entry in entries}
        pairs = list(combinations(field, 2))
        for place, (bot, rival) in enumerate(pairs):
            if bot.name in rejected or rival.name in rejected:
                continue
            part = part_of(progress, place, len(pairs))
            try:
                played[bot.name, rival.name] = play_pairs(game, bot, rival, games, seed, part, lost)
            except BotFileError as error:
                rejected[name_of[error.path]] = error.reason

    played = {names: each for names, each in played.items() if rejected.keys().isdisjoint(names)}
    standings = [_standing(each.name, played) for each in field if each.name not in rejected]
    return Tournament(
        standings=_ranked(standings),
        rejected=[Rejection(name, rejected[name]) for name in sorted(rejected)],
        games=games,
        abandoned=sum(each.abandoned for each in played.values()),
        seed=seed,
        stalled=[names for names, each in played.items() if each.stalled],
    )


def _ranked(standings: list[Standing]) -> list[Standing]:
    """Equal scores can differ by rounding."""
    scores = [round(each.score or 0, 10) for each in standings]
    ranked = [
        replace(each, rank=1 + sum(other > score for other in scores))
        for each, score in zip(standings, scores, strict=True)
    ]
    return sorted(ranked, key=lambda each: (each.rank, each.name))


def _standing(name: str, played: dict[tuple[str, str], Pairing]) -> Standing:
    scores: dict[str, Sequence[float]] = {}
    for (bot, rival), pairing in played.items():
        if name == bot:
            scores[rival] = pairing.scores
        elif name == rival:
            scores[bot] = [1 - score for score in pairing.scores]
    if not scores:
        return Standing(name, None, None, {})
    # Every pair plays the same dice, so it is only the game numbers that are independent.
    by_number = [fmean(each) for each in zip(*scores.values(), strict=True)]
    against = {rival: fmean(each) for rival, each in scores.items()}
    return Standing(name, fmean(by_number), margin(by_number), against)
