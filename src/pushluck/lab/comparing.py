"""How good a bot is, by the most exact method that its game and its habits allow."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from heapq import nlargest
from statistics import covariance, fmean, variance
from time import monotonic

from pushluck.game.analysis import Chances, Progress, no_progress, part_of
from pushluck.game.base import Game
from pushluck.game.errors import BotError, UnsteadyBotError
from pushluck.game.seats import SEATS
from pushluck.lab.bot_files import SECONDS_PER_MOVE
from pushluck.lab.bot_functions import describe_position
from pushluck.lab.contestants import Bot, Contestant, built_in, opened
from pushluck.lab.pairs import margin, most_moves, play_pairs
from pushluck.lab.simulation import Decision, check_games, play_games, seed_or_new
from pushluck.solving.threads import thread_count

# Games in each seat: to measure a bot by, and to watch its habits in.
MOST_GAMES, WATCHED_GAMES = 1_000_000, 50
_MISTAKES_SHOWN = 5
# A smaller loss is within the solver's own error.
_SMALLEST_MISTAKE = 0.001
# Fewer games than this cannot tell how far to trust their results over their mistakes.
_FEWEST_TO_WEIGH = 100
# About how far a pair of games lies from the mean, once the luck is out.
_USUAL_SPREAD = 0.1
# `compare` turns to simulation if, after the first of these, it looks like taking the second.
_TRIAL_SECONDS, _MOST_SECONDS = 20, 900


@dataclass(frozen=True, slots=True)
class Mistake:
    """`loss` is the winning chance that the bot gives up here, against perfect play."""

    position: str
    move: str
    best: str
    loss: float


@dataclass(frozen=True, slots=True)
class OwnChances(Chances):
    """`mistakes` are the costliest seen against `perfect`. `note` says why it is not exact."""

    mistakes: tuple[Mistake, ...] = ()
    note: str = ""


class _TooSlowError(Exception):
    pass


def exploit_bot(
    game: Game, bot: Bot, seconds: float = SECONDS_PER_MOVE, progress: Progress = no_progress
) -> Chances:
    with opened(game, [bot], seconds) as [contestant]:
        if not contestant.own:
            return game.analysis().exploit(contestant.name, progress)
        if not game.has_exact_duels:
            raise BotError(
                f"In {game.title}, exploit takes only built-in bots. "
                "To judge your own, compare it with perfect."
            )
        return _calculated(game, [contestant], progress)


def compare_bots(
    game: Game,
    bot: Bot,
    rival: Bot,
    *,
    games: int | None = None,
    seed: int | None = None,
    seconds: float = SECONDS_PER_MOVE,
    progress: Progress = no_progress,
) -> Chances:
    """Giving a number of `games` asks for a simulation, unless both bots are built in."""
    if games is not None:
        check_games(games, MOST_GAMES)
    with opened(game, [bot, rival], seconds) as both:
        if not any(each.own for each in both):
            return game.analysis().compare(both[0].name, both[1].name, progress)
        note = ""
        if games is None and game.has_exact_duels:
            try:
                return _calculated(game, both, _within_reason(progress))
            except UnsteadyBotError as error:
                note = str(error)
            except _TooSlowError:
                note = "Asking about every position would take too long."
        games = games or game.usual_games
        return _simulated(game, both, games, seed_or_new(seed), progress, note)


def _calculated(game: Game, bots: Sequence[Contestant], progress: Progress) -> OwnChances:
    """With one bot, against its best counter-strategy."""
    watched = [(each, _watch(game, each)) for each in bots if each.own]
    for bot, decisions in watched:
        _check_steady(bot, decisions)
    first, *rival = (each.own or each.name for each in bots)
    try:
        chances = game.duel(first, rival[0] if rival else None, progress)
    except UnsteadyBotError as error:
        raise _unsteady(" or ".join(bot.name for bot, _ in watched), str(error)) from None
    for bot, decisions in watched:
        _check_steady(bot, decisions)
    return OwnChances(chances.as_first, chances.as_second, mistakes=_costliest(watched[0][1]))


def _watch(game: Game, bot: Contestant) -> list[Decision]:
    perfect, limit = built_in(game, "perfect"), most_moves(game)
    return [
        decision
        for seat, seats in zip(SEATS, [(bot, perfect), (perfect, bot)], strict=True)
        for played in play_games(game, seats, WATCHED_GAMES, 0, 1, judged=seat, most_moves=limit)
        for decision in played.decisions
    ]


def _check_steady(bot: Contestant, decisions: Sequence[Decision]) -> None:
    """Asking again, last first, catches memory as well as chance."""
    for decision in reversed(decisions):
        if bot.policy(decision.view) != decision.mix:
            raise _unsteady(bot.name, describe_position(decision.view))


def _unsteady(name: str, position: str) -> UnsteadyBotError:
    return UnsteadyBotError(
        f"{name} does not depend only on its view: it gave two answers for {position}. "
        "For exact chances, keep no notes, and return {move: chance} instead of drawing a move."
    )


def _within_reason(progress: Progress) -> Progress:
    started = None

    def report(done: int, total: int) -> None:
        nonlocal started
        started = started or monotonic()
        taken = monotonic() - started
        if taken > _TRIAL_SECONDS and taken * total > _MOST_SECONDS * done:
            raise _TooSlowError
        progress(done, total)

    return report


def _simulated(
    game: Game, both: Sequence[Contestant], games: int, seed: int, progress: Progress, note: str
) -> OwnChances:
    bot, rival = both
    if rival.is_perfect:
        return replace(_without_luck(game, bot, rival, games, seed, progress), note=note)
    if bot.is_perfect:
        found = _without_luck(game, rival, bot, games, seed, progress)
        return replace(found, as_first=1 - found.as_second, as_second=1 - found.as_first, note=note)
    pairing = play_pairs(game, bot, rival, games, seed, progress)
    if pairing.stalled:
        note += f" {bot.name} and {rival.name} cannot finish their games, which count as draws."
    interval = margin(pairing.scores)
    return OwnChances(pairing.as_first, pairing.as_second, False, interval, note=note.strip())


def _without_luck(
    game: Game, bot: Contestant, perfect: Contestant, games: int, seed: int, progress: Progress
) -> OwnChances:
    """Against perfect play, a bot's chance is its seat's, less what its moves give up on average.

    That hardly depends on the dice. The rest of each result is luck, whose mean is zero, so any
    share of it may be left in: the share kept is the one that makes the interval narrowest.
    """
    first, costliest = game.analysis().solve().first, list[Decision]()
    skill, luck = [[0.0] * games for _ in SEATS], [[0.0] * games for _ in SEATS]
    for seat, seats in zip(SEATS, [(bot, perfect), (perfect, bot)], strict=True):
        part, threads, limit = part_of(progress, seat, 2), thread_count(None), most_moves(game)
        for played in play_games(
            game, seats, games, seed, threads, part, judged=seat, most_moves=limit
        ):
            fair, result = (1 - first, 1 - played.worth) if seat else (first, played.worth)
            skill[seat][played.number] = fair - sum(each.loss for each in played.decisions)
            luck[seat][played.number] = result - skill[seat][played.number]
            costliest = _worst([*costliest, *played.decisions])
    pair_skill, pair_luck = (
        [fmean(pair) for pair in zip(*each, strict=True)] for each in (skill, luck)
    )
    kept = 0.0
    if games >= _FEWEST_TO_WEIGH and (spread := variance(pair_luck)):
        kept = min(1.0, max(0.0, -covariance(pair_skill, pair_luck) / spread))
    scores = [each + kept * extra for each, extra in zip(pair_skill, pair_luck, strict=True)]
    as_first, as_second = (max(0.0, fmean(skill[s]) + kept * fmean(luck[s])) for s in SEATS)
    # Big mistakes are rare, so a short run is taken to have missed one as big as its worst.
    extremes = min(*scores, fmean(scores) - _USUAL_SPREAD), fmean(scores) + _USUAL_SPREAD
    return OwnChances(as_first, as_second, False, margin(scores, extremes), _costliest(costliest))


def _worst(decisions: Sequence[Decision]) -> list[Decision]:
    distinct = {describe_position(each.view): each for each in decisions}.values()
    return nlargest(_MISTAKES_SHOWN, distinct, key=lambda each: each.loss)


def _costliest(decisions: Sequence[Decision]) -> tuple[Mistake, ...]:
    mistakes = []
    for each in _worst(decisions):
        chance = each.chances.__getitem__
        move = min((move for move, p in each.mix.items() if p), key=chance)
        mistakes.append(
            Mistake(describe_position(each.view), move, max(each.chances, key=chance), each.loss)
        )
    return tuple(each for each in mistakes if each.loss >= _SMALLEST_MISTAKE)
