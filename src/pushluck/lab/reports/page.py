"""One HTML file that needs nothing else. All text is escaped here or in `plots`."""

from collections.abc import Iterable
from html import escape
from pathlib import Path

from pushluck.game.folders import write_atomically
from pushluck.lab.reports.tables import TextTable


def write_report(stem: Path, title: str, parts: Iterable[str], spreadsheet: bytes) -> list[Path]:
    paths = [stem.with_suffix(".html"), stem.with_suffix(".csv")]
    write_atomically(paths[0], _page_bytes(title, parts))
    write_atomically(paths[1], spreadsheet)
    return paths


def _page_bytes(title: str, parts: Iterable[str]) -> bytes:
    style = Path(__file__).with_name("page.css").read_text("utf-8")
    lines = [
        "<!doctype html>",
        '<html lang="en"><head><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        '<link rel="icon" href="data:,">',
        f"<title>{escape(title)}</title><style>{style}</style></head>",
        f"<body><main><h1>{escape(title)}</h1>",
        *parts,
        "</main></body></html>\n",
    ]
    return "\n".join(lines).encode("utf-8", "replace")


def heading(text: str) -> str:
    return f"<h2>{escape(text)}</h2>"


def paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def gallery(plots: Iterable[str]) -> str:
    return f'<div class="plots">{"".join(plots)}</div>'


def folded(title: str, parts: Iterable[str]) -> str:
    return f"<details><summary>{escape(title)}</summary>{''.join(parts)}</details>"


def table(content: TextTable) -> str:
    headings = "".join(f'<th scope="col">{escape(text)}</th>' for text in content.headings)
    rows = []
    for label, *cells in content.rows:
        figures = "".join(f"<td>{escape(cell)}</td>" for cell in cells)
        rows.append(f'<tr><th scope="row">{escape(label)}</th>{figures}</tr>')
    kind = "wordy" if content.wordy else "figures"
    return (
        f'<div class="scrolls" tabindex="0"><table class="{kind}">'
        f"<thead><tr>{headings}</tr></thead><tbody>{''.join(rows)}</tbody></table></div>"
    )
