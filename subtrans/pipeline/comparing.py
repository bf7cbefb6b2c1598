"""The guards of `translate`, applied to a translation made elsewhere.

A person condenses, and moves words from one cue to the next. So sentences that share their time are judged together,
and what one lacks may stand in a neighbour whose own English does not account for it.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from difflib import get_close_matches
from functools import cache

from subtrans.choice.candidates import Task
from subtrans.choice.glossary import missing_terms
from subtrans.dialogue import Sentence
from subtrans.engines import checks
from subtrans.engines.numbers import lost_numbers
from subtrans.engines.protocol import Abilities, Request
from subtrans.english.analysis import analyse
from subtrans.flags import Flag
from subtrans.grammar import Grammar
from subtrans.pipeline.film import Film
from subtrans.pipeline.options import Options
from subtrans.pipeline.passages import Passage, find_passages, uncovered_cues
from subtrans.pipeline.results import Finding
from subtrans.pipeline.tasks import film_tasks
from subtrans.support.word_sets import word_set

Found = tuple[int | None, Finding]
"""A finding, with the index of the translated sentence that it is about, if there is one."""
Lost = dict[str, str]
"""The words of the source that a text has lost, each with how to name it to the user."""

_NEIGHBOURS = 2
_ALIKE = 0.7
_LONGEST_PASSAGE = 30
"""More sentences than this on both sides are a stretch where the files are out of step, which is not compared."""
_WORD = re.compile(r"[^\W_]+")
_DRAWN_OUT = re.compile(r"(\w)\1\1")
_FILLERS = word_set(
    """oh ah ooh wow whoa hey hi hello bye yeah yes yep no nope ok okay alright all right well so sure ha haha ow ouch
    oops god my sir what come on you know i mean thanks thank please sorry"""
)
"""Words that a viewer understands by ear, so that subtitlers leave out a line that has no others."""


def left_in_english(film: Film, original: Film | None) -> Iterator[Found]:
    """The sentences with a part that repeats the source, or is plainly English. A song may stay as it is."""
    known = {_key(part) for each in original.sentences for _, part in _parts(original, each)} if original else set()
    for at, sentence in enumerate(film.sentences):
        for cue, part in _parts(film, sentence) if sentence.kind != "lyric" else ():
            wording = part.lower() if sentence.shouted else part
            if checks.is_english(wording) or (_key(part) in known and checks.must_change(wording)):
                yield at, Finding(Flag.UNTRANSLATED, cue + 1, film.document.cues[cue].start, part)


class Comparison:
    """What a translation lacks. `matches` has the sentences of the `original` for each of the `film`'s."""

    def __init__(self, film: Film, original: Film, matches: Sequence[Sequence[int]], grammar: Grammar) -> None:
        self._film, self._original, self._matches = film, original, matches
        self._tasks = list(film_tasks(original, 0, grammar, Options(context=0), Abilities(instructed=True)))
        self._passages = list(find_passages(film, original, matches))
        self._mentions = Counter(name for task in self._tasks for name in task.request.names)
        self._is_translated = cache(self._is_always_translated)
        self._vocabulary = " ".join({word for sentence in film.sentences for word in _WORD.findall(sentence.text)})
        self._guards: dict[Flag, Callable[[Task, str], Lost]] = {
            Flag.LOST_NUMBER: lambda task, text: {each: each for each in lost_numbers(task.request.text, text)},
            Flag.LOST_NAME: self._lost_names,
            Flag.GLOSSARY: _lost_terms,
        }

    @property
    def out_of_step(self) -> int:
        """How many translated sentences could not be compared."""
        return sum(len(passage.ours) for passage in self._passages if _is_out_of_step(passage))

    def findings(self) -> Iterator[Found]:
        uncovered = uncovered_cues(self._film, self._original)
        for place, passage in enumerate(self._passages):
            missing = list(self._missing(passage, uncovered))
            yield from ((None, finding) for finding in missing)
            if passage.ours and passage.theirs and not (missing or _is_out_of_step(passage)):
                around = self._passages[max(place - _NEIGHBOURS, 0) : place + _NEIGHBOURS + 1]
                yield from self._losses(passage, [each for each in around if each is not passage])

    def _missing(self, passage: Passage, uncovered: set[int]) -> Iterator[Finding]:
        """The source's cues with no counterpart, unless their words may have moved into the passage's other cues."""
        parts: dict[int, list[str]] = {}
        for at in passage.theirs:
            sentence, names = self._original.sentences[at], _key(" ".join(self._tasks[at].request.names)).split()
            for cue, part in _parts(self._original, sentence) if sentence.kind == "speech" else ():
                words = {word for word in _key(part).split() if not checks.is_noise(word)} - _FILLERS - set(names)
                if len(words) > (0 if cue in uncovered else 2) and (cue in uncovered or not passage.ours):
                    parts.setdefault(cue, []).append(part)
        left_out = sum(len(part) for each in parts.values() for part in each)
        if len(passage.text) < len(passage.english) - left_out / 3:
            for cue, each in parts.items():
                yield Finding(Flag.MISSING, cue + 1, self._original.document.cues[cue].start, "", source=" ".join(each))

    def _losses(self, passage: Passage, others: Sequence[Passage]) -> Iterator[Found]:
        text, english = passage.text, passage.english
        fault = checks.fault(english, text)
        if fault in ("garbled", "too long", "invented") or (fault == "looping" and not _DRAWN_OUT.search(english)):
            yield self._found(passage.ours[0], Flag.GARBLED, f"it seems {fault}", english)
        if checks.lacks_a_clause(english, text):
            yield self._found(passage.ours[0], Flag.LOST_CLAUSE, "under half as long as the source", english)
        for index in passage.theirs:
            task = self._tasks[index]
            at = next((at for at in passage.ours if index in self._matches[at]), passage.ours[0])
            for flag, lost_in in self._guards.items():
                lost = lost_in(task, text)
                for other in others if lost else ():
                    absent = lost_in(task, other.text)
                    lost = {
                        each: name for each, name in lost.items() if each in absent or _key(each) in _key(other.english)
                    }
                if lost:
                    yield self._found(at, flag, f"lacks {', '.join(lost.values())}", task.request.text)

    def _lost_names(self, task: Task, text: str) -> Lost:
        lost = (name for name in checks.lost_names(task.request, text) if not self._may_go(name, task, text))
        return {name: name for name in lost if not self._is_translated(name, task.request.names_decline)}

    def _may_go(self, name: str, task: Task, text: str) -> bool:
        """Subtitlers leave out a name that only calls someone, which the viewer hears, but put no other there."""
        called = _key(" ".join(word for vocative in analyse(task.request.text).vocatives for word in vocative.words))
        others = [word for word in _WORD.findall(text) if word.istitle() and word not in task.request.text]
        is_misspelt = any(get_close_matches(part, others, cutoff=_ALIKE) for part in name.split())
        return _key(name) in called and not (is_misspelt or any(word in self._mentions for word in others))

    def _is_always_translated(self, name: str, declines: bool) -> bool:
        """A name that recurs and is never kept is a nickname that the translator has translated, unless it is cast."""
        if self._mentions[name] < 2 or name in self._original.cast.characters.names:
            return False
        return bool(checks.lost_names(Request(name, names=(name,), names_decline=declines), self._vocabulary))

    def _found(self, at: int, flag: Flag, detail: str, english: str) -> Found:
        sentence = self._film.sentences[at]
        return at, Finding(flag, sentence.cues[0] + 1, sentence.start, sentence.text, detail, english)


def _lost_terms(task: Task, text: str) -> Lost:
    terms = ((task.request.text[term.start : term.end], term.translation) for term in missing_terms(task, text))
    return {english: f"{translation} (for {english})" for english, translation in terms}


def _is_out_of_step(passage: Passage) -> bool:
    return min(len(passage.ours), len(passage.theirs)) > _LONGEST_PASSAGE


def _parts(film: Film, sentence: Sentence) -> list[tuple[int, str]]:
    """Each cue of a sentence, with its words there."""
    cues = film.document.cues
    return [(each.cue, " ".join(cues[each.cue].text.plain[each.start : each.end].split())) for each in sentence.pieces]


def _key(text: str) -> str:
    """A text's words, with a space around each."""
    return f" {' '.join(_WORD.findall(text.casefold()))} "
