"""A tournament's tables, and the page and spreadsheet that hold them."""

from collections.abc import Iterator
from pathlib import Path

from pushluck.game.base import Game
from pushluck.lab.reports import plots
from pushluck.lab.reports.page import write_files
from pushluck.lab.reports.tables import TextTable, csv_bytes, percent
from pushluck.lab.tournament.contest import Tournament


def method(result: Tournament) -> str:
    text = (
        f"Each pair played {result.games:,} games in each seat, on the same luck (seed "
        f"{result.seed}). A score is the share of games won, with its 95% interval. "
        "A draw counts as half a win."
    )
    if result.abandoned:
        text += f" Abandoned as draws, for going on too long: {result.abandoned:,}."
    return text


def stalled(result: Tournament) -> list[str]:
    return [
        f"{bot} and {rival} cannot finish their games, which count as draws. Do they ever stop?"
        for bot, rival in result.stalled
    ]


def standings(result: Tournament) -> TextTable:
    rows = [
        (f"{each.rank}. {each.name}", percent(each.score), percent(each.margin))
        for each in result.standings
    ]
    return TextTable(("Bot", "Score", "Give or take"), rows)


def cross_table(result: Tournament) -> TextTable:
    """Columns go by rank, since a class's names would not fit."""
    names = [each.name for each in result.standings]
    rows = [
        (f"{each.rank}. {each.name}", *(percent(each.against.get(name), 0) for name in names))
        for each in result.standings
    ]
    return TextTable(("Wins against", *(str(each.rank) for each in result.standings)), rows)


def write_report(folder: Path, game: Game, result: Tournament, decimal_comma: bool) -> list[Path]:
    rejected = [(each.name, each.reason) for each in result.rejected]
    return write_files(
        folder,
        "tournament",
        csv_bytes(_spreadsheet(result), decimal_comma),
        title=f"A tournament of {game.title} {game.rules}".strip(),
        method=method(result),
        plot=_plot(result) if len(result.standings) > 1 else None,
        standings=standings(result),
        cross_table=cross_table(result),
        stalled=stalled(result),
        rejected=TextTable(("File", "Reason"), rejected, wordy=True),
    )


def _plot(result: Tournament) -> str:
    scores = [(each.name, each.score or 0) for each in result.standings]
    margins = [each.margin or 0 for each in result.standings]
    return plots.bars("Games won, above and below half", scores, percent, 0.5, margins)


def _spreadsheet(result: Tournament) -> Iterator[list[object]]:
    names = [each.name for each in result.standings]
    yield ["name", "score", "margin", "rejected", *(f"against {name}" for name in names), "rank"]
    for each in result.standings:
        yield [each.name, each.score, each.margin, None, *map(each.against.get, names), each.rank]
    for rejection in result.rejected:
        yield [rejection.name, None, None, rejection.reason, *[None] * len(names), None]
