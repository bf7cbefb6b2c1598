"""Changes that rest on a guess: those that `repair` holds back, and those that are made but flagged."""

import re
from collections.abc import Sequence
from dataclasses import replace

from subtrans.grammar import Grammar
from subtrans.tags import Tags

CLEAR_LEAD = 0.05
"""How far a wording's mean log-probability must be ahead of a rival's for the model to have decided."""


def without_guess(grammar: Grammar, text: str, tags: Tags, source: str) -> Tags:
    """The tags without their formality, if the line may be right as it is: *vous* is informal too, to a group."""
    is_held = tags.formality == "informal" and any(mark.awaits_number(tags) for mark in grammar.read(text, source))
    return replace(tags, formality=None) if is_held else tags


def is_toss_up(wordings: Sequence[str], scores: Sequence[float], chosen: int) -> bool:
    """Whether a rival has other forms in the same places, such as *ton* for *ta*, and the `scores` did not decide.

    Wordings that differ in their order or by an optional word are all correct.
    """
    if len(wordings) < 2:
        return False
    words = [sorted(re.findall(r"\w+", wording.lower())) for wording in wordings]
    rivals = [at for at, other in enumerate(words) if len(other) == len(words[chosen]) and other != words[chosen]]
    return any(not scores or scores[chosen] - scores[at] < CLEAR_LEAD for at in rivals)
