"""The stable names of everything that can be wrong with, or doubtful about, a line."""

from enum import StrEnum

from subtrans.tags import TagName


class Flag(StrEnum):
    """A remark on a line. `--fail-on` picks those that count as faults."""

    UNTRANSLATED = "untranslated"
    DISAGREEMENT = "disagreement"
    INFERRED_DISAGREEMENT = "inferred-disagreement"
    NEEDS_SPEAKER = "needs-speaker"
    NEEDS_ADDRESSEE = "needs-addressee"
    NEEDS_FORMALITY = "needs-formality"
    UNSURE_CHANGE = "unsure-change"
    ASSUMED_SINGULAR = "assumed-singular"
    LOST_CLAUSE = "lost-clause"
    LOST_NUMBER = "lost-number"
    LOST_NAME = "lost-name"
    GLOSSARY = "glossary"
    LINE_LENGTH = "line-length"
    LINE_COUNT = "line-count"
    READING_SPEED = "reading-speed"
    MISSING = "missing"
    GARBLED = "garbled"
    EMPTY = "empty"
    TOO_SHORT = "too-short"
    TOO_LONG = "too-long"
    OVERLAP = "overlap"
    TYPOGRAPHY = "typography"


DEFAULT_FAULTS = frozenset({Flag.UNTRANSLATED, Flag.LOST_CLAUSE, Flag.DISAGREEMENT})
CHECK_FAULTS = DEFAULT_FAULTS | {Flag.MISSING, Flag.GARBLED, Flag.LOST_NUMBER, Flag.LOST_NAME, Flag.GLOSSARY}
"""What fails `check`: a disagreement, and any content that is lost or untranslated."""
REPAIR_FAULTS = frozenset({Flag.DISAGREEMENT})
"""What fails `repair`: only what it sets out to mend."""
LAYOUT = (Flag.LINE_LENGTH, Flag.LINE_COUNT, Flag.READING_SPEED)
"""The flags that are about a cue. Each line in that cue gets them."""

CUE_FAULTS = {
    Flag.MISSING: "of the source without a translation",
    Flag.GARBLED: "with garbled text",
    Flag.EMPTY: "without text",
    Flag.TOO_SHORT: "shown too briefly",
    Flag.TOO_LONG: "shown too long",
    Flag.OVERLAP: "shown before the last has gone",
    Flag.TYPOGRAPHY: "against the language's typography",
}
"""The flags that only `check` and `repair` give, each with what it says of a cue."""

NEEDS: dict[TagName, Flag] = {
    "speaker_gender": Flag.NEEDS_SPEAKER,
    "we_gender": Flag.NEEDS_SPEAKER,
    "addressee_gender": Flag.NEEDS_ADDRESSEE,
    "addressee_number": Flag.NEEDS_ADDRESSEE,
    "formality": Flag.NEEDS_FORMALITY,
}
"""The flag of a line whose wording depends on a tag that is unknown."""
