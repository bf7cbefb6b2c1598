"""Web and e-mail addresses, which are never translated."""

import re

ADDRESS = re.compile(
    r"(?<![\w.+@-])(?:(?:https?://|www\.)\S*[\w/]|[\w.+-]+@[\w-]+(?:\.[\w-]+)+"
    r"|\w[\w.-]*\.(?:com|org|net|edu|gov|io)\b(?:/\S*[\w/])?)"
)
"""An address, without any punctuation that follows it."""
