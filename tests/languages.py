"""The languages to test in. Two are made from the template, and have no plain Latin letter."""

import json
import os
import re
from functools import cache
from itertools import chain
from string import ascii_letters

from babel.messages import Catalog

from scripts import catalogues

# Under these codes, the browser's own words for lists and dates have no Latin letter either.
LONG, RIGHT_TO_LEFT = "el", "fa"
# Those that are whole. A language that is under way may still show English.
TRANSLATED = os.environ.get("PUSHLUCK_LANGUAGES", "ar es fr").split()
_WORD = re.compile(r"[^\W\d_]{2,}")
_ACCENTED = "àƀçðéƒğĥîĵķĺɱñöþɋŕšţûṽŵẋýžÀƁÇÐÉƑĞĤÎĴĶĹṀÑÖÞǪŔŠŢÛṼŴẊÝŽ"
_ARABIC = "ابجدهفغحيخكلمنوطقرستعظشصضز" * 2


def _lengthened(word):
    """By a third or more, as German or Finnish would."""
    return (word + word.lower()[: -(-len(word) // 3)]).translate(
        str.maketrans(ascii_letters, _ACCENTED)
    )


def _arabic(word):
    return word.translate(str.maketrans(ascii_letters, _ARABIC))


@cache
def catalogue_of(language):
    """Its compiled catalogue."""
    if language in TRANSLATED:
        return (catalogues.COMPILED / f"{language}.json").read_text("utf-8")
    change = _lengthened if language == LONG else _arabic

    def translated(sentence):
        return re.sub(r"{.*?}|([A-Za-z]+)", lambda at: change(at[1]) if at[1] else at[0], sentence)

    catalogue = Catalog(locale=language)
    for message in list(catalogues.template())[1:]:
        if message.pluralizable:
            one, many = map(translated, message.id)
            forms = [many] * catalogue.num_plurals
            forms[catalogue.num_plurals > 2] = one
            catalogue.add(message.id, forms)
        else:
            catalogue.add(message.id, translated(message.id))
    return catalogues.compiled(catalogue)


def said(language, sentence):
    if language == "en":
        return sentence
    return json.loads(catalogue_of(language))["sentences"][sentence][0]


def write_generated(folder):
    for language in (LONG, RIGHT_TO_LEFT, *TRANSLATED):
        (folder / f"{language}.json").write_text(catalogue_of(language), "utf-8")
    return folder


def english_in(text, language=LONG):
    if language not in TRANSLATED:
        return re.findall(r"[A-Za-z]{2,}", text)
    return [word for word in _WORD.findall(text) if word.lower() in _only_english(language)]


@cache
def _only_english(language):
    """The words of the English sentences that no translation has."""
    sentences = json.loads(catalogue_of(language))["sentences"]
    english, own = (
        set(_WORD.findall(re.sub(r"{\w+}|`.*?`", " ", " ".join(each)).lower()))
        for each in (sentences, chain(*sentences.values()))
    )
    return english - own
