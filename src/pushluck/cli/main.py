"""The `pushluck` command. Each command is the function named after its own module.

Those modules import anything heavy inside the function, so that `--help` stays quick.
"""

import re
import sys
from collections.abc import Callable
from importlib import import_module
from inspect import getdoc
from typing import Annotated

import typer

from pushluck.cli.output import describe_error, prepare_streams, print_error
from pushluck.game.command import command
from pushluck.game.errors import PushluckError

COMMANDS = (
    "play",
    "serve",
    "rules",
    "replay",
    "review",
    "solve",
    "advise",
    "exploit",
    "compare",
    "simulate",
    "tournament",
    "balance",
)
BAD_INPUT = 2
_PROGRAM = command()

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _help_for(function: Callable[..., None]) -> str:
    """Its docstring, with each example begun as this user would type it."""
    return re.sub(r"(?m)(?<=^  )pushluck(?= |$)", lambda _: _PROGRAM, getdoc(function) or "")


def pushluck(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Play and understand Push Your Luck (dice) and Don't Tell Me The Odds (cards).

    With no command, it starts the web app and opens your browser.

    \b
    Examples:
      pushluck
      pushluck play dice
      pushluck rules cards
    """
    if version:
        from importlib import metadata

        print("pushluck", metadata.version("pushluck"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        import_module("pushluck.cli.serve").open_app()


app.callback(invoke_without_command=True, help=_help_for(pushluck))(pushluck)
for _name in COMMANDS:
    _command = getattr(import_module(f"pushluck.cli.{_name}"), _name)
    _help = _help_for(_command)
    # Left to itself, Click cuts a summary short instead of wrapping it.
    app.command(_name, help=_help, short_help=_help.partition("\n")[0])(_command)


def main() -> None:
    """Typer itself ends quietly on Ctrl-C (status 130) and on a closed pipe."""
    prepare_streams()
    try:
        app(prog_name=_PROGRAM)
    except (PushluckError, OSError) as error:
        print_error(describe_error(error))
        sys.exit(BAD_INPUT)
