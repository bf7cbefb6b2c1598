"""A sentence with no verb agrees with the one that it continues: *Byłam sama. Zmęczona.* ("I was alone. Tired.")."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from subtrans.edits import Rewrite
from subtrans.grammar import Grammar
from subtrans.grammar.places import GENDER_TAGS
from subtrans.tags import Tags

_MOST_WORDS = 4
_LONGEST_RUN = 6


def continued_edits(
    grammar: Grammar, text: str, tags: Tags, source: str, earlier: Iterable[tuple[str, str]]
) -> Rewrite:
    """The edits that a short sentence needs when it is read with the same speaker's `earlier` ones.

    `earlier` has the translation and the English of each, nearest first.
    """
    if any(tag in GENDER_TAGS.values() for tag in tags.known()) and _is_fragment(grammar, text, source):
        lead = ""
        for before, english in islice(earlier, _LONGEST_RUN):
            lead, source = f"{before} {lead}", f"{english} {source}".strip()
            if any(mark.tag in GENDER_TAGS.values() for mark in grammar.read(before, english)):
                edits = next(iter(grammar.rewrite(lead + text, replace(tags, formality=None), source)), ())
                own = (edit for edit in edits if edit.start >= len(lead))
                return tuple(replace(edit, start=edit.start - len(lead), end=edit.end - len(lead)) for edit in own)
            if not _is_fragment(grammar, before, english):
                break
    return ()


def _is_fragment(grammar: Grammar, text: str, source: str) -> bool:
    return text.count(" ") < _MOST_WORDS and not grammar.read(text, source)
