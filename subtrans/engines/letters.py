"""Letters of the target language that a model has no token for, put back from the rest of the word.

T5 was trained to write `⁇a va` for "Ça va". Forbidding that token gives "a va", so it is allowed and mended.
"""

import re

from subtrans.engines.codec import UNKNOWN

_OPENING = r'(?:^|(?<=[.!?:«"-] )|(?<=[«"]))'
_RULES = {
    "de": (
        (r"(?<!\w)⁇(?=r[gmz]|n[dg]|h|pfel|gypt|lte|u[ßs]|ra\b)", "Ä"),  # Ärztin, Ändere, Äpfel
        (r"(?<!\w)⁇(?=ff|le?s?\b|ster|stlich|ko|rt)", "Ö"),  # Öffne, Öl, Österreich
    ),
    "fr": (
        (rf"{_OPENING}⁇(?=u[fv]|il)", "Œ"),  # Œuvre
        (r"(?:(?<!\w)|(?<=[bcmnsv]))⁇(?=u[dfrvx]|u\b|il)", "œ"),  # sœur, manœuvre, œil
        (r"(?<=[aou])⁇(?=[a-z])(?!l\b)|(?<=\b[Hh]a)⁇", "ï"),  # naïf, égoïste, ambiguïté
        (r"(?<=[ao])⁇(?=l\b)", "ë"),  # Noël
        (r"(?<!\w)⁇(?=a\b)", "Ç"),  # Ça
        (r"(?<!\w)⁇(?=t(?:re|es)\b)", "Ê"),  # Êtes-vous
        (r"(?<!\w)⁇(?=les?\b)", "Î"),  # Île
        (r"(?<!\w)⁇(?=g[eé]|mes?\b)", "Â"),  # Âge
        (rf"{_OPENING}⁇(?= \w)", "À"),  # À demain
    ),
}


def mend_letters(text: str, language: str) -> str:
    """The text with each `⁇` replaced where the letters around it leave no doubt."""
    for pattern, letter in _RULES.get(language, ()) if UNKNOWN in text else ():
        text = re.sub(pattern, letter, text)
    return text
