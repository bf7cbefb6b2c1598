"""Cues to sentences."""

import re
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
from subtrans.dialogue.lexicon import lexicon_for
from subtrans.dialogue.noise import is_language
from subtrans.dialogue.quotes import find_quotes, unpaired, with_double_quotes
from subtrans.dialogue.sentence import Piece, Sentence
from subtrans.dialogue.signs import split_sign
from subtrans.dialogue.transcript import Transcript
from subtrans.dialogue.turns import Turn, split_turns
from subtrans.formats.cue import Cue
from subtrans.languages.conventions import base_language

MAX_QUOTED = 8
"""The most sentences that a quotation may span. An opening mark that is not closed by then is a typing error."""

_ODD_APOSTROPHE = re.compile(r"(?<=\w)[´`\ufffd](?=(?:t|s|m|d|re|ve|ll)\b)", re.IGNORECASE)
"""An accent typed for an apostrophe, or what an editor left of one, would hide the negation in `wasn´t`."""
_LOOSE_QUOTE = re.compile(r'(?<=[.?!]) "$')
"""Subtitles that were read from pictures often have a space before a closing mark."""


def split_sentences(
    cues: Sequence[Cue],
    *,
    names: Collection[str] = (),
    breaks: Collection[int] = (),
    apart: Collection[int] = (),
    language: str = "en",
) -> list[Sentence]:
    """Everything to translate, in the order in which it is spoken.

    `names` are the cast's names and aliases. `breaks` are the indexes of cues that must start a new sentence. The cues
    in `apart` are never taken for a repeat, even if the cue before has the same words.
    """
    language = base_language(language)
    transcript = Transcript(cues, apart)
    spoken = sorted((passage for passage in transcript.passages if not passage.sign), key=lambda cue: cue.start)
    joiner = Joiner(find_habits([passage.text.plain for passage in spoken], names, language), lexicon_for(language))
    cast, stops = {name_key(name) for name in names}, sorted(breaks)
    tracks: dict[str, _Track] = defaultdict(lambda: _Track(joiner))
    sentences: list[Sentence] = []
    for index, passage in enumerate(transcript.passages):
        if passage.sign:
            sentences += _sign_sentences(index, passage, joiner)
        else:
            stretch = bisect_right(stops, transcript.showings[index][0].cue)
            tracks[passage.track].add(index, passage, split_turns(passage, cast, language), stretch)
    for track in tracks.values():
        sentences += _with_quotations(list(track.sentences()))
    sentences = [replace(sentence, pieces=tuple(map(transcript.in_cue, sentence.pieces))) for sentence in sentences]
    return sorted(sentences, key=lambda sentence: (sentence.start, sentence.pieces[0].cue, sentence.pieces[0].start))


def _sign_sentences(index: int, sign: Cue, joiner: Joiner) -> Iterator[Sentence]:
    plain = sign.text.plain
    for fragment in split_sign(plain, joiner.lexicon):
        part = Part(fragment, plain[fragment.start : fragment.end], index, sign, 0, None, False)
        if is_language(part.text):
            yield _sentence([part], None, joiner.habits, opens=True)


class _Track:
    """Gathers the parts of one track's passages into runs that each make a sentence."""

    def __init__(self, joiner: Joiner) -> None:
        self._joiner = joiner
        self._stretch = 0
        self._runs: list[list[Part]] = []
        self._open: list[Part] = []

    def add(self, index: int, cue: Cue, turns: Sequence[Turn], stretch: int) -> None:
        """Add a cue's turns. `stretch` counts the breaks before it; a sentence never continues over one."""
        if stretch != self._stretch:
            self._open, self._stretch = [], stretch
        for number, turn in enumerate(turns):
            speech = cue.text.plain[turn.speech : turn.end]
            new_turn = number > 0 or self._is_new_speaker(turn, speech, shares_cue=len(turns) > 1)
            if new_turn:
                self._open = []
            self._add_turn(index, cue, number, turn, new_turn)

    def _is_new_speaker(self, turn: Turn, speech: str, *, shares_cue: bool) -> bool:
        """Whether a cue's first turn has a new speaker.

        A cue with two speakers has a dash on its first line too, even if that line only finishes the last sentence.
        """
        if turn.speaker:
            return not self._open or name_key(turn.speaker) != name_key(self._open[0].label or "")
        finishes = shares_cue and self._joiner.habits.cased and bool(self._open) and initial(speech).islower()
        return bool(turn.mark) and not finishes

    def _add_turn(self, index: int, cue: Cue, number: int, turn: Turn, new_turn: bool) -> None:
        plain = cue.text.plain
        fragments = split_fragments(plain, turn, self._joiner.lexicon, singing=self._is_singing(plain, turn))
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
        """Whether this turn continues a song: the last line had no closing note, and this one starts in lower case."""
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
        text = with_double_quotes(_ODD_APOSTROPHE.sub("'", _LOOSE_QUOTE.sub('"', text)))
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
    """Marks the sentences inside a longer quotation, such as `"Stop. Go home."`, since none shows it alone."""
    opened = None
    for number, sentence in enumerate(sentences):
        closing, opening = unpaired(find_quotes(sentence.text))
        if closing and opened is not None and number - opened < MAX_QUOTED:
            sentences[opened : number + 1] = [replace(inside, quoted=True) for inside in sentences[opened : number + 1]]
        if opening or closing:
            opened = number if opening else None
    return sentences
