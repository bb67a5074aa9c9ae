"""Turn a file, however it was saved, into lines of text, within the record's limits."""

import math
import re
from os import PathLike

from pushluck.game.errors import RecordError
from pushluck.game.language import marked, t
from pushluck.game.words import thousands

MAX_BYTES = 2_000_000
MAX_LINES = 200_000

_WEB_PAGE = marked("This file is a web page. Save it as plain text, in UTF-8.")
_PICTURE = marked("This file is a picture. Save it as plain text, in UTF-8.")
_DOCUMENTS = {
    b"PK\x03\x04": marked(
        "This file is a Word, Pages or spreadsheet document, or a zip file. "
        "Save it as plain text, in UTF-8."
    ),
    b"\xd0\xcf\x11\xe0": marked(
        "This file is a Word or Excel document. Save it as plain text, in UTF-8."
    ),
    b"{\\rtf": marked("This file is rich text (RTF). Save it as plain text, in UTF-8."),
    b"%PDF-": marked("This file is a PDF. Save it as plain text, in UTF-8."),
    b"<!doctype html": _WEB_PAGE,
    b"<!DOCTYPE html": _WEB_PAGE,
    b"<html": _WEB_PAGE,
    b"\x89PNG": _PICTURE,
    b"\xff\xd8\xff": _PICTURE,
}
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "utf_16_le", "utf_16_be"]
# Nearly any bytes decode as something, so a file that is no text is known by what comes out.
_LEGIBLE = re.compile(r"[^\0]*[ -~]{2}|\s*\Z")
_LINE_END = re.compile("\r\n|\r|\n")
# Some note-taking apps end lines with these. In a file with ordinary line ends they are spaces.
_SOFT_LINE_END = re.compile("[\u2028\u2029]")


def read_file(path: str | PathLike[str]) -> bytes:
    """A file's bytes, without reading far past the limit on its size."""
    with open(path, "rb") as file:
        return file.read(MAX_BYTES + 1)


def read_text(source: str | bytes) -> tuple[str, str | None]:
    """The text, and its encoding if that is not Unicode, since any old one would pass for it."""
    data = source.encode("utf-8", "surrogatepass") if isinstance(source, str) else source
    if len(data) > MAX_BYTES:
        raise RecordError(data.count(b"\n", 0, MAX_BYTES) + 1, t("A record can be at most 2 MB."))
    for opening, refusal in _DOCUMENTS.items():
        if data.startswith(opening):
            raise RecordError(1, t(refusal))
    if isinstance(source, str):
        return source, None
    from charset_normalizer import from_bytes

    found = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    # Records are saved as UTF-8, and the library's own choice would garble one that has "Ann™".
    best = max(found, key=lambda each: each.encoding == "utf_8" and 0 not in data, default=None)
    if best is None or not _LEGIBLE.match(str(best)):
        raise RecordError(
            1, t("This is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
        )
    return str(best), "Windows-1252" if best.encoding == "cp1252" else None


def read_lines(source: str | bytes) -> list[str]:
    text, _ = read_text(source)
    line_end = _LINE_END if _LINE_END.search(text) else _SOFT_LINE_END
    lines = line_end.split(text.lstrip("\ufeff"))
    if not lines[-1]:
        lines.pop()
    if len(lines) > MAX_LINES:
        raise RecordError(
            MAX_LINES + 1, t("A record can have at most {most} lines.", most=thousands(MAX_LINES))
        )
    return lines
