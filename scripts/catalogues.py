"""Bring the catalogues up to date: python -m scripts.catalogues

It lists every sentence in locale/pushluck.pot, with any note from locale/notes.csv. It merges that
into each .po file, and compiles those for the pages and for Python, which both read web/locale.
"""

import csv
import json
import re
from gettext import c2py
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po
from babel.numbers import format_percent, get_decimal_symbol

from scripts.environment import ROOT

PACKAGE = ROOT / "src" / "pushluck"
LOCALE, COMPILED = PACKAGE / "locale", PACKAGE / "web" / "locale"
TEMPLATE, NOTES = LOCALE / "pushluck.pot", LOCALE / "notes.csv"
_READERS = [("**.py", "python"), ("web/**.js", "javascript"), ("coach/**.html", "jinja2")]
_KEYWORDS = {"t": None, "marked": None, "tn": (1, 2)}
_COUNTS = 200
# A lone brace matches too, since Python cannot fill a sentence that has one.
_BLANK = re.compile(r"{[\w\[\]]+}|[{}]")
_LIST = """// Written by `python -m scripts.catalogues`. Do not edit.

export const LANGUAGES = {};
"""


def template() -> Catalog:
    found = Catalog(project="pushluck", header_comment="# The sentences of pushluck's pages.")
    options = {"web/**.js": {"jsx": False, "parse_template_string": True}}
    for path, _, sentence, _, _ in extract_from_dir(PACKAGE, _READERS, options, _KEYWORDS):
        found.add(sentence, locations=[(Path(path).as_posix(), 0)])
    for row in csv.DictReader(NOTES.read_text("utf-8").splitlines()):
        if row["sentence"] not in found:
            raise SystemExit(f"{NOTES.name} has a note on no sentence: {row['sentence']}")
        found[row["sentence"]].auto_comments.append(row["note"])
    return found


def compiled(translated: Catalog) -> str:
    """game/language.py describes the form. What is missing or unsure is left to English."""
    form_for = c2py(translated.plural_expr)
    sentences = {}
    for message in translated:
        sentence = message.id if isinstance(message.id, str) else message.id[0]
        forms = [message.string] if isinstance(message.string, str) else message.string
        if sentence and forms and all(forms) and not message.fuzzy:
            sentences[sentence] = forms
    catalogue = {
        "language": str(translated.locale).replace("_", "-"),
        "direction": Locale.parse(translated.locale).text_direction,
        "plurals": "".join(str(form_for(count)) for count in range(_COUNTS)),
        "sentences": sentences,
        "point": get_decimal_symbol(translated.locale),
        "percentage": format_percent(0.07, locale=translated.locale).replace("7", "{}"),
    }
    return json.dumps(catalogue, ensure_ascii=False, separators=(",", ":"))


def check_blanks(translated: Catalog) -> None:
    """A plural form may leave out the count, as a language's own word for "two turns" does."""
    for message in list(translated)[1:]:
        english = [message.id] if isinstance(message.id, str) else message.id
        forms = [message.string] if isinstance(message.string, str) else message.string or ()
        count = {"{count}"} if message.pluralizable else set()
        least, most = _blanks(english[0]) - count, _blanks(english[-1]) | count
        if not all(message.fuzzy or least <= _blanks(form) <= most for form in forms if form):
            raise SystemExit(f"{translated.locale}.po has other blanks for: {english[0]}")


def _blanks(sentence: str) -> set[str]:
    return set(_BLANK.findall(sentence))


def as_text(catalogue: Catalog) -> bytes:
    """With no line numbers or dates, it changes only when a sentence does."""
    file = BytesIO()
    write_po(file, catalogue, 100, include_lineno=False, ignore_obsolete=True, sort_by_file=True)
    lines = file.getvalue().splitlines(keepends=True)
    return b"".join(line for line in lines if not line.startswith((b'"POT-Crea', b'"Generated-')))


def files() -> dict[Path, bytes]:
    """Every file as it should be."""
    sentences = template()
    made = {TEMPLATE: as_text(sentences)}
    names = {"en": "English"}
    for path in sorted(LOCALE.glob("*.po")):
        code, name = path.stem.replace("_", "-"), Locale.parse(path.stem).display_name or path.stem
        names[code] = name[0].upper() + name[1:]
        translated = read_po(BytesIO(path.read_bytes()), locale=path.stem)
        translated.update(sentences, no_fuzzy_matching=True)
        check_blanks(translated)
        made[path] = as_text(translated)
        made[COMPILED / f"{code}.json"] = compiled(translated).encode()
    listed = json.dumps(names, ensure_ascii=False)
    made[PACKAGE / "web" / "languages.js"] = _LIST.format(listed).encode()
    return made


if __name__ == "__main__":
    for path, data in files().items():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(data)
