"""Turn a file, however it was saved, into lines of text, within the record's limits."""

import codecs
import re

from pushluck.game.errors import RecordError

MAX_BYTES = 2_000_000
MAX_LINES = 200_000

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_DOCUMENTS = {
    b"PK\x03\x04": "a Word, Pages or spreadsheet document, or a zip file",
    b"\xd0\xcf\x11\xe0": "a Word or Excel document",
    b"{\\rtf": "rich text (RTF)",
    b"%PDF-": "a PDF",
    b"<!doctype html": "a web page",
    b"<!DOCTYPE html": "a web page",
    b"<html": "a web page",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
# What another encoding's letters look like in Windows-1252: a word with no plain letter, or a
# sign or an accented capital straight after a small letter.
_MISREAD = re.compile(
    r"(?<!\S)(?=\S?\w)[^\x00-\x7f\s]{2,}(?!\S)"
    r"|[a-z][\u00a1-\u00a8\u00ac\u00af\u00b1\u00b8\u00c0-\u00d6\u00d8-\u00de\u0152\u0160\u0178"
    r"\u017d\u0192\u02c6\u2018\u201a\u201e\u2020\u2021\u2030\u2039]"
    r"|[\u0192\u201a]\S[\u0192\u201a]"
)
_LINE_END = re.compile("\r\n|\r|\n")
# Some note-taking apps end lines with these. In a file with ordinary line ends they are spaces.
_SOFT_LINE_END = re.compile("[\u2028\u2029]")


def read_lines(source: str | bytes) -> list[str]:
    data = source.encode("utf-8", "surrogatepass") if isinstance(source, str) else source
    if len(data) > MAX_BYTES:
        raise RecordError(_line_at(data, MAX_BYTES), "A record can be at most 2 MB.")
    for opening, kind in _DOCUMENTS.items():
        if data.startswith(opening):
            raise RecordError(1, f"This file is {kind}. Save it as plain text, in UTF-8.")
    text = source if isinstance(source, str) else _decode(data)
    line_end = _LINE_END if _LINE_END.search(text) else _SOFT_LINE_END
    lines = line_end.split(text.lstrip("\ufeff"))
    if not lines[-1]:
        lines.pop()
    if len(lines) > MAX_LINES:
        raise RecordError(MAX_LINES + 1, f"A record can have at most {MAX_LINES:,} lines.")
    return lines


def is_windows_1252(source: str | bytes) -> bool:
    """Whether it is read that way, which is a guess: any old encoding would pass for it."""
    return isinstance(source, bytes) and _encoding(source) == "cp1252"


def looks_misread(name: str) -> bool:
    return bool(_MISREAD.search(name))


def _decode(data: bytes) -> str:
    try:
        return data.decode(_encoding(data))
    except UnicodeDecodeError as error:
        reason = "This is not text in UTF-8, UTF-16 or Windows-1252. Save the file as UTF-8."
        raise RecordError(_line_at(data, error.start), reason) from None


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # A record opens with a plain character, which in UTF-16 has a zero byte beside it.
    if 0 in data[:2]:
        return "utf-16-le" if data[0] else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def _line_at(data: bytes, offset: int) -> int:
    head = data[:offset]
    return len(_LINE_END.findall(head.decode(_encoding(head), "replace"))) + 1
