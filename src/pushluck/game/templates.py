"""Fill in a report's template. All that goes in is escaped, so a name cannot be markup."""

from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

from pushluck.game.language import t

if TYPE_CHECKING:
    from jinja2 import Environment


def render(template: str, **values: object) -> str:
    """A template is named by its path in the package."""
    return _environment().get_template(template).render(values, t=_translated)


def _translated(sentence: str, **blanks: object) -> str:
    """A blank that is already markup stays so."""
    from markupsafe import escape

    return escape(t(sentence)).format(**blanks)


@cache
def _environment() -> "Environment":
    from jinja2 import Environment, FunctionLoader, StrictUndefined

    return Environment(
        loader=FunctionLoader(lambda name: files("pushluck").joinpath(name).read_text("utf-8")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
