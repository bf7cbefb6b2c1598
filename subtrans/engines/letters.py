"""Letters of the target language that a model has no token for, put back from the rest of the word.

T5 was trained to write `⁇a va` for "Ça va". Forbidding that token gives "a va", so it is allowed and mended.
"""

import re

from subtrans.engines.codec import UNKNOWN

_WORDS = {
    "fr": "À Ça Être Êtes Île Îles Âge Âgé Âgée Âme Ôte Ôtez Œil Œuf Œufs Œuvre Noël Israël canoë aiguë ambiguë naïf "
    "naïve naïfs naïves naïveté égoïste égoïstes égoïsme héroïne héroïque héroïsme cocaïne coïncidence coïncide maïs "
    "haïr haï haïssais haïssait haïssent haïssez haïssons aïe Aïe inouï ouïe paranoïa paranoïaque laïque mosaïque "
    "astéroïde androïde Haïti Hawaï Thaïlande Caraïbes Jamaïque",
}
_HOLED = re.compile(rf"(?<![\w{UNKNOWN}])\w*{UNKNOWN}[\w{UNKNOWN}]*")


def mend_letters(text: str, language: str) -> str:
    """The text with each word that has a `⁇` made whole, where the language has such a word."""
    if UNKNOWN not in text:
        return text

    def mended(match: re.Match[str]) -> str:
        shape = re.compile(match[0].replace(UNKNOWN, r"[^\x00-\x7f]"))
        opens_sentence = not text[: match.start()].rstrip(' "«-')[-1:].strip(".!?:")
        words = (word for word in _WORDS.get(language, "").split() if opens_sentence or word[0] not in "ÀÇÊ")
        return next(filter(shape.fullmatch, words), match[0])

    return _HOLED.sub(mended, text)
