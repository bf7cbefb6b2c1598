"""Edits to sentences carried over to their cues, leaving every other character alone."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import accumulate, groupby, pairwise

from subtrans.dialogue.casing import initial, with_initial
from subtrans.dialogue.invisible import only_visible, visible_places
from subtrans.dialogue.sentence import Piece, Sentence
from subtrans.dialogue.transcript import Transcript
from subtrans.edits import Edit, Rewrite, apply_edits
from subtrans.flags import Flag
from subtrans.formats.cue import Cue, Styled
from subtrans.layout.cutting import stretched
from subtrans.layout.frame import spacing_edits, turn_starts
from subtrans.layout.limits import Limits, faults
from subtrans.layout.lines import break_lines
from subtrans.layout.markup import restyle
from subtrans.layout.shapes import style_changes

_WORD = re.compile(r"\S+")


@dataclass(frozen=True, slots=True)
class _Word:
    """A word's position in its cue, and its replacement, which may be empty or several words."""

    piece: Piece
    start: int
    end: int
    new: str


def apply(
    cues: Sequence[Cue], sentences: Sequence[Sentence], rewrites: Sequence[Rewrite], language: str, limits: Limits
) -> dict[int, Styled]:
    """New texts for the cues that the rewrites change. Each rewrite is of its sentence's `text`."""
    transcript, sentences = Transcript.of(cues, sentences)
    passages = transcript.passages
    edits: dict[int, list[Edit]] = defaultdict(list)
    for sentence, rewrite in zip(sentences, rewrites, strict=True):
        if rewrite:
            for piece, words in groupby(_rewritten(passages, sentence, rewrite), key=lambda word: word.piece):
                for edit in _piece_edits(passages[piece.cue].text.plain, list(words)):
                    for index, shown in _wherever_shown(transcript, piece.cue, edit):
                        edits[index].append(shown)
    texts = {index: restyle(cues[index].text, sorted(found)) for index, found in sorted(edits.items())}
    rolling = {showing.cue for passage in transcript.rolling for showing in transcript.showings[passage]}
    return {at: text if at in rolling else _refitted(cues[at], text, language, limits) for at, text in texts.items()}


def _wherever_shown(transcript: Transcript, passage: int, edit: Edit) -> Iterator[tuple[int, Edit]]:
    """An edit to a passage, as an edit to each cue that shows those words."""
    for showing in transcript.showings[passage]:
        if showing.first <= edit.start and edit.end <= showing.last:
            shift = showing.start - showing.first
            yield showing.cue, Edit(*transcript.in_file(showing.cue, edit.start + shift, edit.end + shift), edit.new)


def _rewritten(cues: Sequence[Cue], sentence: Sentence, rewrite: Rewrite) -> list[_Word]:
    places = [
        (piece, found)
        for piece in sentence.pieces
        for found in _WORD.finditer(cues[piece.cue].text.plain, piece.start, piece.end)
    ]
    olds = sentence.text.split(" ")
    news = _none_left_empty(olds, _new_words(sentence.text, rewrite), [piece for piece, _ in places])
    words = []
    for (piece, found), old, new in zip(places, olds, news, strict=True):
        if new == old:
            new = found[0]
        elif sentence.shouted:
            new = new.upper()
        elif initial(found[0]).islower() and initial(old).isupper():  # after a stammer
            new = with_initial(new, capital=False)
        words.append(_Word(piece, *found.span(), new))
    return words


def _new_words(text: str, rewrite: Rewrite) -> list[str]:
    """For each word of the text, what the rewrite leaves in its place."""
    words = text.split(" ")
    for start, end, edits in _touched(text, rewrite):
        first = text.count(" ", 0, start)
        olds = text[start:end].split(" ")
        news = apply_edits(text[start:end], (Edit(e.start - start, e.end - start, e.new) for e in edits))
        words[first : first + len(olds)] = _paired(olds, [word for word in news.split(" ") if word])
    return words


def _touched(text: str, rewrite: Rewrite) -> list[tuple[int, int, list[Edit]]]:
    """The stretches of whole words that the edits touch."""
    stretches: list[tuple[int, int, list[Edit]]] = []
    for edit in rewrite:
        start, end, edits = text.rfind(" ", 0, edit.start) + 1, f"{text} ".find(" ", edit.end), [edit]
        if stretches and start <= stretches[-1][1]:
            start, _, earlier = stretches.pop()
            edits = [*earlier, edit]
        stretches.append((start, end, edits))
    return stretches


def _paired(olds: list[str], news: list[str]) -> list[str]:
    """The new words shared out over the places of the old, so that a word that stays keeps its place."""
    if len(olds) == len(news):
        return news
    places: list[list[str]] = [[] for _ in olds]
    old_keys, new_keys = ([word.lower()[:3] for word in words] for words in (olds, news))
    for _, first, last, new_first, new_last in SequenceMatcher(None, old_keys, new_keys, autojunk=False).get_opcodes():
        for offset, word in enumerate(news[new_first:new_last]):
            places[min(first + offset, max(first, last - 1), len(olds) - 1)].append(word)
    return [" ".join(place) for place in places]


def _none_left_empty(olds: list[str], news: list[str], pieces: Sequence[Piece]) -> list[str]:
    """If the edits would leave one cue's piece empty, moves as few words as possible into it from its neighbours."""
    sizes = [len(list(group)) for _, group in groupby(pieces)]
    bounds = list(pairwise(accumulate(sizes, initial=0)))
    counts = [len(" ".join(news[first:last]).split()) for first, last in bounds]
    if all(counts) or not any(counts):
        return news
    words = " ".join(news).split()
    if len(words) < len(counts):
        shares = [[word] for word in stretched(words, len(counts))]
    else:
        cuts = [0]
        for number, cut in enumerate(accumulate(counts), 1):
            cuts.append(min(max(cut, cuts[-1] + 1), len(words) - len(counts) + number))
        shares = [words[first:last] for first, last in pairwise(cuts)]
    return [
        new for share, (first, last) in zip(shares, bounds, strict=True) for new in _paired(olds[first:last], share)
    ]


def _piece_edits(plain: str, words: Sequence[_Word]) -> Iterator[Edit]:
    """Changed words are replaced. Deleted ones go with one of the spaces beside them, and a line break is kept."""
    kept = [word for word in words if word.new]
    yield from (Edit(word.start, word.end, word.new) for word in kept if word.new != plain[word.start : word.end])
    ends = [words[0].start, *(word.end for word in kept)]
    starts = [*(word.start for word in kept), words[-1].end]
    for number, (start, end) in enumerate(zip(ends, starts, strict=True)):
        between = plain[start:end]
        if not between.strip():
            continue
        if number in (0, len(kept)):
            yield Edit(start, end, "")
        else:
            space = start + between.find("\n") if "\n" in between else end - 1
            yield from (Edit(*gone, "") for gone in ((start, space), (space + 1, end)) if gone[0] < gone[1])


def _refitted(cue: Cue, text: Styled, language: str, limits: Limits) -> Styled:
    """Breaks the lines anew only if the edits have made one too long."""
    fitted = {Flag.LINE_LENGTH, Flag.LINE_COUNT}.isdisjoint(faults(cue, cue.text, limits))
    if not fitted or Flag.LINE_LENGTH not in faults(cue, text, limits):
        return text
    if len({name for _, name in cue.voices}) > 1:  # the lines are all that shows who says what
        return text
    if any(span.styles_lines for span in text.spans) and style_changes(cue):
        return text
    if places := visible_places(text.plain):
        text = only_visible(replace(cue, text=text), places).text
    starts = turn_starts(replace(cue, text=text, voices=()), ())
    text = restyle(text, list(spacing_edits(text.plain, starts, ())))
    return Styled(break_lines(text.plain, language, limits), text.spans)
