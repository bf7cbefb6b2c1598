"""The sentences of on-screen text. It has no speakers, and each line stands alone unless its words run on."""

import re
from collections.abc import Iterator
from dataclasses import replace

from subtrans.dialogue.fragments import Fragment, split_fragments
from subtrans.dialogue.stops import first_word, last_word
from subtrans.dialogue.turns import DASHES, Turn
from subtrans.languages.conventions import Lexicon

_ITEM = re.compile(rf"(?:[{DASHES}•·*>]\s*|\d{{1,2}}[.)]\s)?(?P<words>\S+(?:[^\S\n]\S+)*)")
"""A line or a column, after its bullet."""


def split_sign(plain: str, lexicon: Lexicon) -> Iterator[Fragment]:
    blocks: list[tuple[int, int]] = []
    for item in _ITEM.finditer(plain):
        start, end = item.span("words")
        is_next_line = bool(blocks) and plain.count("\n", blocks[-1][1], start) == 1 and start == item.start()
        if is_next_line and _runs_on(plain[slice(*blocks[-1])], item[0], lexicon):
            start = blocks.pop()[0]
        blocks.append((start, end))
    for block in blocks:
        for fragment in split_fragments(plain, Turn(*block), lexicon):
            yield replace(fragment, kind="sign") if fragment.kind == "speech" else fragment


def _runs_on(before: str, after: str, lexicon: Lexicon) -> bool:
    """`Closed for / the winter` and `DO NOT / ENTER` are one sentence each; `soup / bread` is a list."""
    last, first = last_word(before), first_word(after)
    if before.endswith(",") or lexicon.leans_forward(last) or last in lexicon.before_verb | lexicon.subjects:
        return True
    if not before[-1].isalnum():
        return False
    return first.lower() in lexicon.prepositions | {"and", "or"} or (first.islower() and not before.islower())
