"""The stable names of everything that can be wrong with, or doubtful about, a line."""

from enum import StrEnum


class Flag(StrEnum):
    """A remark on a line. `--fail-on` picks those that count as faults."""

    UNTRANSLATED = "untranslated"
    DISAGREEMENT = "disagreement"
    INFERRED_DISAGREEMENT = "inferred-disagreement"
    NEEDS_SPEAKER = "needs-speaker"
    NEEDS_ADDRESSEE = "needs-addressee"
    NEEDS_FORMALITY = "needs-formality"
    ASSUMED_SINGULAR = "assumed-singular"
    LOST_NUMBER = "lost-number"
    LOST_NAME = "lost-name"
    GLOSSARY = "glossary"
    LINE_LENGTH = "line-length"
    LINE_COUNT = "line-count"
    READING_SPEED = "reading-speed"


DEFAULT_FAULTS = frozenset({Flag.UNTRANSLATED, Flag.DISAGREEMENT})
