"""Two versions of a line written as one: `[Tu|Vous] [viens|venez] ?`."""

import re

from subtrans.edits import apply_edits


def sides(pair):
    return [re.sub(r"\[([^|\]]*)\|([^\]]*)]", rf"\{side}", pair) for side in (1, 2)]


def versions(grammar, text, tags, source=""):
    return [apply_edits(text, rewrite) for rewrite in grammar.rewrite(text, tags, source)] or [text]


def assert_turns(grammar, before, after, tags, source=""):
    """`before` contradicts the tags and becomes `after`, which agrees with them and stays."""
    assert versions(grammar, before, tags, source)[0] == after
    assert any(mark.contradicts(tags) for mark in grammar.read(before, source))
    assert grammar.rewrite(after, tags, source) == []
    assert not any(mark.contradicts(tags) for mark in grammar.read(after, source))
