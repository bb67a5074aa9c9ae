"""Two languages made from the template. Neither has a plain Latin letter, so English stands out."""

import re
from functools import cache
from string import ascii_letters

from babel.messages import Catalog

from scripts import catalogues

# Under these codes, the browser's own words for lists and dates have no Latin letter either.
LONG, RIGHT_TO_LEFT = "el", "ar"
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
def generated(language):
    """Its compiled catalogue."""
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


def write_generated(folder):
    for language in (LONG, RIGHT_TO_LEFT):
        (folder / f"{language}.json").write_text(generated(language), "utf-8")
    return folder


def english_in(text):
    return re.findall(r"[A-Za-z]{2,}", text)
