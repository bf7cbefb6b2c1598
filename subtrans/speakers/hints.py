"""What a human translation of the same film shows about its people."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from unicodedata import normalize

from subtrans import formats
from subtrans.dialogue import Sentence, split_sentences
from subtrans.dialogue.align import overlaps, spoken_times
from subtrans.dialogue.lexicon import lexicon_for
from subtrans.dialogue.sentence import same_turn
from subtrans.errors import FileError
from subtrans.formats import Cue
from subtrans.grammar import CONTROLLED, load_grammar, marked_tags
from subtrans.naming import SubtitleName
from subtrans.speakers.claims import VOICED, Claim, Origin
from subtrans.speakers.inference.vocatives import unquoted
from subtrans.tags import TagName, Tags

_HINT = Origin("hint", 0.95)
_MASCULINE = Origin("hint", 0.85)
"""A translator who does not know who is speaking writes the masculine."""
_SUGGESTION = Origin("hint", 0.7)

_IN_STEP = 500
"""Milliseconds within which two cues start together."""
_NEIGHBOURS = 6
_IS_A = re.compile(r"\b(?:I['’]m|I am|I was|you['’]re|you are|you were)(?: \w+)? (?:an?|the|your|my)\b", re.IGNORECASE)


class Hint:
    """A translation, read once. Called with a film's cues and sentences, it gives its claims about them."""

    def __init__(self, path: Path, fps: float | None = None, *, english: bool = True) -> None:
        """`english` says whether the film that it will be held against is the source."""
        self._path, self._english = path, english
        self._cues = formats.read(path, None, fps).cues
        self._language = _language(path, self._cues)
        self._sentences = [s for s in split_sentences(self._cues, language=self._language) if s.kind == "speech"]
        self._tags: dict[tuple[str, str], Tags] = {}

    def __call__(self, cues: Sequence[Cue], sentences: Sequence[Sentence], _scenes: object) -> Iterator[Claim]:
        in_step = _in_step(self._sentences, cues)
        if 2 * sum(in_step) < len(in_step):
            raise FileError(f"the times of {self._path} do not match the subtitles; are they for the same release?")
        grammar = load_grammar(self._language)
        assert grammar
        matches = overlaps(spoken_times(self._cues, self._sentences), spoken_times(cues, sentences))
        for theirs, found, trusted in zip(self._sentences, matches, in_step, strict=True):
            ours = [index for index in found if sentences[index].kind in VOICED]
            if not (trusted and ours) or theirs.quoted:
                continue
            source = " ".join(sentences[index].text for index in ours) if self._english else ""
            if (theirs.text, source) not in self._tags:
                self._tags[theirs.text, source] = marked_tags(grammar.read(normalize("NFC", theirs.text), source))
            tags = self._tags[theirs.text, source]
            one_turn = all(same_turn(sentences[a], sentences[b]) for a, b in pairwise(ours))
            for tag, value in tags.known().items():
                sure = one_turn and _carries_over(tag, tags, source)
                origin = (_MASCULINE if value == "male" else _HINT) if sure else _SUGGESTION
                yield from (Claim(index, tag, value, origin) for index in ours)


def _carries_over(tag: TagName, tags: Tags, source: str) -> bool:
    """Formality differs by language. A masculine is no proof in a group, or in a noun: *Jestem lekarzem*."""
    if tag == "formality" or unquoted(source) != source:
        return False
    group = tag == "we_gender" or (tag == "addressee_gender" and tags.addressee_number == "plural")
    return getattr(tags, tag) != "male" or not (group or _IS_A.search(source))


def _in_step(theirs: Sequence[Sentence], cues: Sequence[Cue]) -> list[bool]:
    """Whether most sentences around each one start with one of our cues. Talk is dense, so overlap proves nothing."""
    starts = sorted(cue.start for cue in cues)
    hits = [bisect_left(starts, s.start - _IN_STEP) < bisect_left(starts, s.start + _IN_STEP) for s in theirs]
    around = (hits[max(0, at - _NEIGHBOURS) : at + _NEIGHBOURS + 1] for at in range(len(hits)))
    return [sum(near) >= 0.6 * len(near) for near in around]


def _language(path: Path, cues: Sequence[Cue]) -> str:
    named = SubtitleName.of(path).language
    language = named or _language_of_words(re.findall(r"[\w']+", " ".join(cue.text.plain for cue in cues).lower()))
    if language in (*CONTROLLED, "pt"):
        return "pt-BR" if language == "pt" else language
    if language:
        raise FileError(f"{path} is in {language}, but a hint must be in one of {', '.join(CONTROLLED)}")
    raise FileError(f"cannot tell the language of {path}; name it like film.fr.srt ({', '.join(CONTROLLED)})")


def _language_of_words(words: Sequence[str]) -> str | None:
    """The language that has by far the most of these among its function words."""
    counts = {}
    for language in ("en", *CONTROLLED):
        lexicon = lexicon_for(language)
        small = lexicon.determiners | lexicon.prepositions | lexicon.conjunctions | lexicon.subjects
        small |= lexicon.before_verb | lexicon.after_verb
        counts[language] = sum(word in small for word in words)
    best, second, *_ = sorted(counts, key=counts.__getitem__, reverse=True)
    return best if counts[best] > max(0.15 * len(words), 1.7 * counts[second]) else None
