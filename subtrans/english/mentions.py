"""What the English source says about its people, for the rules of every language. An empty source says nothing."""

import re

_GROUP = re.compile(
    r"\b(?:y['’]all|yourselves|you (?:guys|two|three|four|both|all|lot|people|boys|girls|kids|folks|ladies|men)"
    r"(?! (?:right|day|night|the|about|of|this|that|my|along|over|times|days|hours|minutes|years|weeks)\b)"
    r"|(?:all|both|each|two|three|none|neither|either|any|some|one|rest) of you|you(?:['’]re| are) (?:both|two))\b",
    re.IGNORECASE,
)


def addresses_group(source: str) -> bool:
    """ "You guys", "both of you", "yourselves"."""
    return bool(_GROUP.search(source))
