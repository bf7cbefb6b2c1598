"""Putting back letters of the target language that a model has no token for.

T5 was trained to write the French "Ça va" as `⁇a va`. Forbidding that token gives "a va", so it is allowed and mended.
"""

import re

from subtrans.engines.codec import UNKNOWN
from subtrans.languages.conventions import conventions_for


def mend_letters(text: str, language: str) -> str:
    """The text with each `⁇` replaced where the letters around it leave no doubt."""
    for pattern, letter in conventions_for(language).missing_letters if UNKNOWN in text else ():
        text = re.sub(pattern, letter, text)
    return text
