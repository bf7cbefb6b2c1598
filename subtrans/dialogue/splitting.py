"""Cues to sentences."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from subtrans.dialogue.casing import initial, is_shouted, ordinary_case, with_initial
from subtrans.dialogue.fragments import split_fragments
from subtrans.dialogue.habits import Habits, find_habits
from subtrans.dialogue.joining import TRAILING_DOTS, Joiner, Part
from subtrans.dialogue.labels import name_key
from subtrans.dialogue.lexicon import base_language, lexicon_for
from subtrans.dialogue.noise import is_language
from subtrans.dialogue.quotes import find_quotes, unpaired, with_double_quotes
from subtrans.dialogue.sentence import Piece, Sentence
from subtrans.dialogue.turns import Turn, split_turns
from subtrans.formats.cue import Cue

MAX_QUOTED = 8
"""Sentences that a quotation may span. A mark that nothing closes by then is taken for a slip."""


def split_sentences(
    cues: Sequence[Cue], *, names: Collection[str] = (), breaks: Collection[int] = (), language: str = "en"
) -> list[Sentence]:
    """Everything to translate, in the order in which it is spoken.

    `names` are the cast's names and aliases. `breaks` are the indexes of cues that no sentence runs on into.
    """
    language = base_language(language)
    order = sorted((index for index, cue in enumerate(cues) if not cue.frozen), key=lambda index: cues[index].start)
    joiner = Joiner(find_habits([cues[index].text.plain for index in order], names, language), lexicon_for(language))
    cast, stops = {name_key(name) for name in names}, sorted(breaks)
    tracks: dict[str, list[int]] = defaultdict(list)
    for index in order:
        tracks[cues[index].track].append(index)
    sentences = []
    for indexes in tracks.values():
        track = _Track(joiner, stops)
        for index in indexes:
            track.add(index, cues[index], split_turns(cues[index], cast, language))
        sentences += _with_quotations(list(track.sentences()))
    return sorted(sentences, key=lambda sentence: (sentence.start, sentence.pieces[0].cue, sentence.pieces[0].start))


class _Track:
    """Gathers the parts of one track's cues into runs that each make a sentence."""

    def __init__(self, joiner: Joiner, breaks: Sequence[int]) -> None:
        self._joiner = joiner
        self._breaks = breaks
        self._runs: list[list[Part]] = []
        self._open: list[Part] = []

    def add(self, index: int, cue: Cue, turns: Sequence[Turn]) -> None:
        if self._open and bisect_right(self._breaks, index) != bisect_right(self._breaks, self._open[-1].index):
            self._open = []
        for number, turn in enumerate(turns):
            speech = cue.text.plain[turn.speech : turn.end]
            new_turn = number > 0 or self._is_new_speaker(turn, speech, shares_cue=len(turns) > 1)
            if new_turn:
                self._open = []
            self._add_turn(index, cue, number, turn, new_turn)

    def _is_new_speaker(self, turn: Turn, speech: str, *, shares_cue: bool) -> bool:
        """A cue with two speakers has a dash on its first line too, even where that line only finishes a sentence."""
        if turn.speaker:
            return not self._open or name_key(turn.speaker) != name_key(self._open[0].label or "")
        finishes = shares_cue and self._joiner.habits.cased and bool(self._open) and initial(speech).islower()
        return bool(turn.mark) and not finishes

    def _add_turn(self, index: int, cue: Cue, number: int, turn: Turn, new_turn: bool) -> None:
        plain = cue.text.plain
        fragments = list(split_fragments(plain, turn, self._joiner.lexicon, singing=self._is_singing(plain, turn)))
        spoken = (f for f in fragments if f.kind in ("speech", "lyric") and is_language(plain[f.start : f.end]))
        opening = next(spoken, fragments[0]) if new_turn and fragments else None
        for fragment in fragments:
            part = Part(
                fragment, plain[fragment.start : fragment.end], index, cue, number, turn.speaker, fragment is opening
            )
            if fragment.kind in ("sound", "role"):
                self._runs.append([part])
            elif self._open and self._joiner.runs_on(self._open[-1], part):
                self._open.append(part)
            else:
                self._open = [part]
                self._runs.append(self._open)

    def _is_singing(self, plain: str, turn: Turn) -> bool:
        """A song's line that had no closing note goes on in lower case."""
        if not self._open or self._open[-1].fragment.kind != "lyric":
            return False
        last = self._open[-1]
        unclosed = last.cue.text.plain.rstrip().endswith(last.text)
        return unclosed and self._joiner.habits.cased and plain[turn.speech : turn.speech + 1].islower()

    def sentences(self) -> Iterator[Sentence]:
        for run in self._runs:
            label = next((part.label for part in run if part.label), None)
            for number, parts in enumerate(self._joiner.limit(run)):
                sentence = _sentence(parts, label, self._joiner.habits, opens=number == 0)
                if is_language(sentence.text):
                    yield sentence


def _sentence(parts: Sequence[Part], label: str | None, habits: Habits, *, opens: bool) -> Sentence:
    """Joins the parts, leaving out the ellipses that only carry a sentence from one cue to the next."""
    first = parts[0]
    texts = [
        TRAILING_DOTS.sub("", part.text).rstrip() if part.index != after.index or after.fragment.resumes else part.text
        for part, after in pairwise(parts)
    ]
    texts.append(parts[-1].text)
    pieces = tuple(
        Piece(part.index, part.turn, part.fragment.start, part.fragment.start + len(text))
        for part, text in zip(parts, texts, strict=True)
    )
    text = " ".join(" ".join(texts).split())
    if habits.english:
        text = with_double_quotes(text)
    shouted = is_shouted(text)
    if shouted:
        text = ordinary_case(text, habits.spellings)
    if (
        opens
        and not first.fragment.resumes
        and (first.fragment.stammered or (shouted and first.fragment.kind != "sound"))
    ):
        text = with_initial(text, capital=True)
    new_turn = any(part.new_turn for part in parts)
    return Sentence(text, pieces, first.cue.start, parts[-1].cue.end, first.fragment.kind, label, new_turn, shouted)


def _with_quotations(sentences: list[Sentence]) -> list[Sentence]:
    """Marks the sentences of `"Stop. Go home."`, which alone do not show that they are quoted."""
    opened = None
    for number, sentence in enumerate(sentences):
        closing, opening = unpaired(find_quotes(sentence.text))
        if closing and opened is not None and number - opened < MAX_QUOTED:
            sentences[opened : number + 1] = [replace(inside, quoted=True) for inside in sentences[opened : number + 1]]
        if opening or closing:
            opened = number if opening else None
    return sentences
