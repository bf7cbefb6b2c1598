"""Whether a sentence runs on from one fragment into the next, and where a run that is too long is cut."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from subtrans.dialogue.casing import initial, is_shouted
from subtrans.dialogue.fragments import Fragment
from subtrans.dialogue.habits import Habits
from subtrans.dialogue.noise import is_language
from subtrans.dialogue.stops import CLOSERS, MAX_CHARS, OPENING_WORDS, first_word, is_full_stop, last_word
from subtrans.formats.cue import Cue
from subtrans.languages.conventions import Lexicon

MAX_CUES = 4
"""A longer sentence is cut at its loosest gap. So is one of more than `MAX_PIECES` fragments."""
MAX_PIECES = 12
BREATH = 600
"""A pause of this many milliseconds ends a sentence in a file that has neither full stops nor capitals."""
PAUSE = 2000
"""A pause of this many ends a sentence, unless its last word or its punctuation says that more is coming."""
LONG_PAUSE = 4000
"""No sentence continues over a longer pause than this."""
NEW_CLAUSE = 2
"""In a file that leaves out full stops, a sentence ends at a gap whose `Joiner._looseness` is at least this."""

TRAILING_DOTS = re.compile(r"\s?(?:\.{2,6}|…|--|[–—])$")


@dataclass(frozen=True, slots=True)
class Part:
    """A fragment with its text, its cue (at `index`), its turn in that cue, and its speaker's label."""

    fragment: Fragment
    text: str
    index: int
    cue: Cue
    turn: int
    label: str | None
    new_turn: bool


@dataclass(frozen=True, slots=True)
class Joiner:
    """Judges the gaps between the parts of one file."""

    habits: Habits
    lexicon: Lexicon

    def runs_on(self, before: Part, after: Part) -> bool:
        """Whether two parts that one speaker says in a row are in the same sentence."""
        if after.fragment.after_stop or before.fragment.kind != after.fragment.kind:
            return False
        if before.index == after.index:
            if after.fragment.kind == "lyric" and not after.fragment.stammered:
                return False
            if after.fragment.stammered and before.text[-1] not in ".?!":
                return True
        elif _are_simultaneous(before.cue, after.cue) or _pause(before, after) > LONG_PAUSE:
            return False
        ending = before.text.rstrip(CLOSERS + " ")
        if before.text[-1] in '"”' and after.text[0] in '"“':
            return False
        if TRAILING_DOTS.search(ending[-7:]):
            restarts = first_word(after.text).istitle() and first_word(after.text).lower() in OPENING_WORDS
            return ending == before.text and (not restarts if after.fragment.resumes else initial(after.text).islower())
        if ending.endswith("."):
            return not is_full_stop(ending[:-1], after.text, self.lexicon)
        return not ending.endswith(("?", "!", "-", ":")) and self._goes_on_unstopped(before, after)

    def _goes_on_unstopped(self, before: Part, after: Part) -> bool:
        """Whether the sentence continues after a part that ends in a comma or in no punctuation."""
        word, pause = first_word(after.text), _pause(before, after)
        comma = before.text.endswith((",", ";"))
        unfinished = self.lexicon.leans_forward(last_word(before.text))
        if after.fragment.kind == "lyric":
            return word.islower() and pause <= PAUSE and before.cue.text.plain.rstrip().endswith(before.text)
        if not (comma or unfinished) and (pause > PAUSE or after.fragment.resumes or not is_language(before.text)):
            return self.habits.punctuated and self.habits.cased and word.islower() and not after.fragment.resumes
        if not self.habits.cased:
            return self.habits.punctuated or pause < BREATH or ((comma or unfinished) and pause <= PAUSE)
        if is_shouted(before.text) and is_shouted(after.text):
            return comma or unfinished or after.text.endswith(("!", "?", "."))
        if word[0].islower():
            return self.habits.punctuated or self._looseness(before, after) < NEW_CLAUSE
        always_capital = word[0].isdigit() or word.partition("'")[0].lower() in self.habits.spellings
        if unfinished:
            return always_capital or self.habits.punctuated or word.lower() not in OPENING_WORDS
        if comma:
            return always_capital or self.habits.punctuated
        return always_capital and self.habits.punctuated and not is_shouted(before.text)

    def limit(self, run: Sequence[Part]) -> Iterator[Sequence[Part]]:
        """Cuts a run at its loosest gaps into sentences of at most MAX_CUES cues and MAX_CHARS characters."""
        start = 0
        while (end := _furthest_end(run, start)) < len(run):
            cut = max(range(start + 1, end + 1), key=lambda gap: (self._looseness(run[gap - 1], run[gap]), gap))
            yield run[start:cut]
            start = cut
        yield run[start:]

    def _looseness(self, before: Part, after: Part) -> float:
        """How much a gap looks like the end of a clause."""
        last, first = last_word(before.text), first_word(after.text).lower()
        unfinished = (
            self.lexicon.leans_forward(last) or last in self.lexicon.before_verb or last in self.lexicon.subjects
        )
        opens_clause = first in self.lexicon.subjects or first in ("and", "but", "so")
        return min(_pause(before, after), PAUSE) / PAUSE + NEW_CLAUSE * (opens_clause - 2 * unfinished) + (not last) / 2


def _furthest_end(run: Sequence[Part], start: int) -> int:
    cues, length = set(), -1
    for end in range(start, min(len(run), start + MAX_PIECES)):
        cues.add(run[end].index)
        length += len(run[end].text) + 1
        if end > start and (len(cues) > MAX_CUES or length > MAX_CHARS):
            return end
    return min(len(run), start + MAX_PIECES)


def _pause(before: Part, after: Part) -> int:
    return max(0, after.cue.start - before.cue.end)


def _are_simultaneous(first: Cue, second: Cue) -> bool:
    """Whether two cues overlap in time by more than sloppy timing explains."""
    overlap = min(first.end, second.end) - second.start
    return first.start == second.start or 2 * overlap > min(first.end - first.start, second.end - second.start, 2000)
