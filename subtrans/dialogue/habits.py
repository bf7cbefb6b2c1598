"""How a file is written, which says how far its capitals and full stops can be trusted."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from subtrans.dialogue.casing import WORD, usual_spellings
from subtrans.dialogue.stops import CLOSERS, OPENING_WORDS, first_word

_MID_SENTENCE = re.compile(r"(?<=[^\W\d_] )[^\W\d_]{2,}")


@dataclass(frozen=True, slots=True)
class Habits:
    """A file's style of writing."""

    english: bool
    cased: bool
    """Sentences begin with a capital and go on in lower case."""
    punctuated: bool
    """Sentences reliably end in punctuation, so a cue that has none runs on."""
    spellings: Mapping[str, str]
    """Words that are always capitalised, such as names, keyed by their lower case."""


def find_habits(texts: Sequence[str], names: Collection[str], language: str) -> Habits:
    """The habits of the file whose cues have these texts."""
    texts = [text for text in map(str.strip, texts) if WORD.search(text)]
    mixed = [text for text in texts if not text.isupper()]
    spellings = usual_spellings(language) | _proper_nouns(mixed) | _name_parts(names)
    openings = [first_word(text) for text in mixed]
    capitals = sum(word[:1].isupper() and word.partition("'")[0] != "I" for word in openings)
    stopped = sum(text.rstrip(CLOSERS + " ").endswith((".", "?", "!", "…")) for text in texts)
    unstopped = sum(
        before[-1].isalnum() and word.istitle() and word.partition("'")[0].lower() not in spellings
        for (before, _), (_, word) in pairwise(zip(mixed, openings, strict=True))
    )
    return Habits(
        english=language == "en",
        cased=2 * len(mixed) > len(texts) and (capitals >= 0.1 * len(mixed) or stopped >= 0.3 * len(texts)),
        punctuated=stopped >= 0.3 * len(texts) and unstopped <= 0.04 * len(texts),
        spellings=spellings,
    )


def _proper_nouns(texts: Sequence[str]) -> dict[str, str]:
    counts = Counter(_MID_SENTENCE.findall("\n".join(texts)))
    return {
        word.lower(): word
        for word, count in counts.items()
        if word[0].isupper()
        and not word.isupper()
        and count > counts[word.lower()]
        and word.lower() not in OPENING_WORDS
    }


def _name_parts(names: Collection[str]) -> dict[str, str]:
    parts = (part for name in names for part in WORD.findall(name) if len(part) > 1 and part[0].isupper())
    return {
        part.lower(): part.title() if part.isupper() else part for part in parts if part.lower() not in OPENING_WORDS
    }
