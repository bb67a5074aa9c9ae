"""`pushluck review`: a game's result, split into luck and mistakes."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from pushluck.cli.options import AsJson, open_record
from pushluck.cli.output import print_json, print_note, printable
from pushluck.cli.playing.try_again import try_again
from pushluck.cli.review_summary import show_review
from pushluck.cli.solving import solved_analysis
from pushluck.coach.report.page import OPENING, report_html
from pushluck.coach.review import Moment, in_hindsight, review_record
from pushluck.game.errors import PushluckError
from pushluck.game.folders import write_atomically
from pushluck.game.notes import read_notes
from pushluck.game.seats import REVIEW_IS_FOR_TWO, check_two


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The record of a game.")],
    moves: Annotated[bool, typer.Option("--moves", help="List every move too.")] = False,
    trying: Annotated[
        bool, typer.Option("--try", help="First try the costliest moves again.")
    ] = False,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write one HTML page to share.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Judge every move of a game, and split its result into luck and mistakes.

    \b
    Examples:
      pushluck review sunday.txt
      pushluck review sunday.txt --try
      pushluck review sunday.txt --out sunday.html
    """
    if trying and as_json:
        raise PushluckError("--try asks questions, so it does not go with --json.")
    record = in_hindsight(open_record(file))
    check_two(record.players, REVIEW_IS_FOR_TWO)
    noted = read_notes(file.read_bytes(), record).players if file.is_file() else None
    players = noted or ("human", "human")
    if out:
        _check_can_replace(out)
    solved_analysis(record.game, warm=False, players=players)
    found = review_record(record, players)
    if out:
        _write(out, report_html(record, found, players))
    if trying:
        try_again(record, found, players)
    if as_json:
        split = {key: getattr(found, key) for key in ("start", "luck", "mistakes", "end")}
        print_json({**split, "moves": [_moment_json(moment) for moment in found.moments]})
    else:
        show_review(record, found, players, moves)
    if out:
        print_note(printable(f"The page is in {out}"))


def _check_can_replace(path: Path) -> None:
    """Only an earlier report is written over, so a slip cannot cost a record."""
    if not path.exists():
        return
    if not path.is_file():
        raise PushluckError(f"{path} is not an ordinary file. Give --out a file's name.")
    with path.open("rb") as file:
        if file.read(len(OPENING)) not in (b"", OPENING.encode()):
            raise PushluckError(
                f"{path} holds something other than a review, so it was left alone. "
                "Give --out another name."
            )


def _write(path: Path, page: str) -> None:
    try:
        write_atomically(path, page.encode())
    except OSError as error:
        raise PushluckError(f"The page cannot be saved in {path}: {error.strerror}.") from None


def _moment_json(moment: Moment) -> dict[str, object]:
    keys = ("number", "seat", "line", "chance", "luck", "loss", "grade", "unjudged")
    advice = asdict(moment.advice) if moment.advice else None
    return {
        **{key: getattr(moment, key) for key in keys},
        "advice": advice,
        "for_bot": moment.for_bot,
    }
