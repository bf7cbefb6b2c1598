"""Translations put into the cues that their sentences came from."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from subtrans.dialogue.casing import initial, with_initial
from subtrans.dialogue.noise import find_stammers, is_language
from subtrans.dialogue.sentence import Piece, Sentence
from subtrans.dialogue.transcript import Transcript
from subtrans.edits import Edit, apply_edits
from subtrans.formats.cue import Cue, Styled
from subtrans.languages.conventions import Typography, conventions_for
from subtrans.layout.cutting import Cutter, Slot
from subtrans.layout.frame import dash_edits, spacing_edits, turn_starts
from subtrans.layout.limits import Limits
from subtrans.layout.lines import WISH, break_lines, fits
from subtrans.layout.pauses import continuation_edits, mark_edits
from subtrans.layout.shapes import by_lines, style_changes
from subtrans.layout.showing import Wording, has_moving_markup, show
from subtrans.layout.space import pieces_by_cue
from subtrans.layout.typography import dress

MAX_SHARING = 20
"""A cue with more pieces than these will not fit however its sentences are cut."""

_VISIBLE = re.compile(r"\S")


def place(
    cues: Sequence[Cue],
    sentences: Sequence[Sentence],
    translations: Sequence[str | None],
    language: str,
    limits: Limits,
) -> dict[int, Styled]:
    """New texts for the cues that change. A sentence whose translation is None or wordless keeps its source."""
    style = conventions_for(language).typography
    transcript, sentences = Transcript.of(cues, sentences)
    drafts = {at: _Draft(transcript, at, pieces, style, limits) for at, pieces in pieces_by_cue(sentences).items()}
    spanning = []
    for sentence, translation in zip(sentences, translations, strict=True):
        if not translation or not initial(translation):
            continue
        for at, edit in continuation_edits(transcript.passages, sentence, style):
            drafts[at].continuations.append(edit)
        pieces = [line for piece in sentence.pieces for line in drafts[piece.cue].by_lines(piece)]
        slots = [drafts[piece.cue].slot(piece) for piece in pieces]
        text = dress(translation, sentence, " ".join(slot.source for slot in slots), language)
        if len(slots) == 1:
            _fill(drafts, pieces, [text])
        else:
            cutter = Cutter(text, slots, language)
            _fill(drafts, pieces, cutter.best())
            if len(text) <= (limits.max_chars + 1) * limits.max_lines * len(sentence.cues):
                spanning.append((pieces, cutter))
    for pieces, cutter in spanning:
        _refit(drafts, pieces, cutter)
    wordings = {at: draft.finished(language) for at, draft in drafts.items() if draft.shares}
    for at, cue in enumerate(transcript.passages):
        if at not in drafts and (edits := _noise_edits(cue, style)):
            wordings[at] = Wording(edits, apply_edits(cue.text.plain, edits))
    texts = show(transcript, wordings)
    return {index: text for index, text in sorted(texts.items()) if text != cues[index].text}


def _noise_edits(cue: Cue, style: Typography) -> list[Edit]:
    """A cue such as `Hm...` has nothing to translate, but gets the language's punctuation."""
    plain = cue.text.plain
    is_noise = not (cue.sign or is_language(plain)) and any(map(str.isalpha, plain))
    return _joined(dash_edits(cue, turn_starts(cue, ()), style.dash), mark_edits(plain, style)) if is_noise else []


def _joined(edits: Sequence[Edit], others: Iterable[Edit]) -> list[Edit]:
    """The edits in order, with those of the `others` that touch none of their text."""
    taken = {place for edit in edits for place in range(edit.start, edit.end)}
    return sorted([*edits, *(edit for edit in others if taken.isdisjoint(range(edit.start, edit.end)))])


class _Draft:
    """A passage being filled. A "share" is the part of a translation that replaces one piece of a sentence."""

    def __init__(
        self, transcript: Transcript, index: int, pieces: Sequence[Piece], style: Typography, limits: Limits
    ) -> None:
        cue = transcript.passages[index]
        self.shares: dict[Piece, str] = {}
        self.continuations: list[Edit] = []
        """Edits to the dots with which the source carries a sentence into this cue, or out of it."""
        self._is_line = index in transcript.rolling
        self.limits = replace(limits, max_lines=1) if self._is_line else limits
        self._changes = style_changes(cue) if cue.sign or not has_moving_markup(transcript, index) else []
        self._cue = cue
        self._plain = cue.text.plain
        self._pieces = pieces
        self._style = style
        self._covered = sum(piece.end - piece.start for piece in pieces)
        self._is_bare = self._covered == len(self._plain) and len(pieces) == 1 and not self._changes
        self._starts = turn_starts(cue, pieces)
        self._dashes = [] if self._is_bare or cue.sign else dash_edits(cue, self._starts, style.dash)
        self._marks = [] if self._is_bare else mark_edits(self._plain, style)
        self._stammers = {} if self._is_bare else {end: start for start, end in find_stammers(self._plain)}
        if any(span.styles_lines for span in cue.text.spans):
            self._starts = sorted({*self._starts, *self._changes})

    def by_lines(self, piece: Piece) -> Iterator[Piece]:
        return by_lines(piece, self._plain, self._changes)

    def slot(self, piece: Piece) -> Slot:
        duration = max(1, self._cue.end - self._cue.start)
        return Slot(
            piece.cue, self._plain[piece.start : piece.end], duration * (piece.end - piece.start) / self._covered
        )

    def around(self, piece: Piece) -> tuple[str, str] | None:
        """The text before and after a piece's share, unless the cue is a sign or too crowded to be worth fitting."""
        if len(self._pieces) > MAX_SHARING or self._cue.sign:
            return None
        edits = self._edits()
        start = self._stammers.get(piece.start, piece.start)
        before = apply_edits(self._plain[:start], (edit for edit in edits if edit.end <= start))
        after = (Edit(e.start - piece.end, e.end - piece.end, e.new) for e in edits if e.start >= piece.end)
        return before + self._plain[start : piece.start], apply_edits(self._plain[piece.end :], after)

    def finished(self, language: str) -> Wording:
        edits = self._edits()
        plain = apply_edits(self._plain, edits)
        if self._is_line:
            return Wording(edits, plain.replace(WISH, " ").replace("\n", " "))
        return Wording(edits, plain if self._cue.sign else break_lines(plain, language, self.limits))

    def _edits(self) -> list[Edit]:
        edits = [edit for piece, share in self.shares.items() for edit in self._share_edits(piece, share)]
        if self._is_bare:
            return sorted(self.continuations + edits)
        edits = _joined(_joined(edits + self._dashes, self.continuations), self._marks)
        return edits if self._cue.sign else sorted([*edits, *spacing_edits(self._plain, self._starts, edits)])

    def _share_edits(self, piece: Piece, share: str) -> Iterator[Edit]:
        """The edits that put in a share, with the stammer before it and the punctuation after it adjusted."""
        following = self._plain[piece.end : piece.end + 3]
        if not share:
            visible = None if self._cue.sign else _VISIBLE.search(self._plain, piece.end)
            yield Edit(self._stammers.get(piece.start, piece.start), visible.start() if visible else piece.end, "")
            return
        runs_on = any(edit.start == piece.end for edit in self.continuations)
        if following.lstrip().startswith(("..", "…", "--", "—", "–")) and not runs_on:
            share = share.rstrip(",;:\u00a0") or share
        elif following.startswith(":"):
            share += self._style.before_high_marks
        if piece.start in self._stammers:
            start = self._stammers[piece.start]
            stammer = _stammer(self._plain[start : piece.start], share)
            stammer = re.sub("-- ?", f"{self._style.ellipsis} ", stammer) if self._style.ellipsis else stammer
            yield Edit(start, piece.start, stammer)
        yield Edit(piece.start, piece.end, share)


def _stammer(source: str, share: str) -> str:
    """The source's stammer with the translation's first letter: `Wh-wh-` is `C-c-` before the Polish *co* ("what")."""
    letter = share[0]
    if not letter.isalpha():
        return ""
    stammer = re.sub(r"[^\W\d_]+", letter.upper() if share.isupper() and source.isupper() else letter.lower(), source)
    return with_initial(stammer, capital=True) if source[0].isupper() or letter.isupper() else stammer


def _fill(drafts: dict[int, _Draft], pieces: Sequence[Piece], shares: Sequence[str]) -> None:
    for piece, share in zip(pieces, shares, strict=True):
        drafts[piece.cue].shares[piece] = share


def _refit(drafts: dict[int, _Draft], pieces: Sequence[Piece], cutter: Cutter) -> None:
    """Cuts the sentence again if a share overflows its cue and another cut would make all of them fit."""
    surroundings = [drafts[piece.cue].around(piece) for piece in pieces]

    def share_fits(number: int, share: str) -> bool:
        around = surroundings[number]
        return around is not None and fits(around[0] + share + around[1], drafts[pieces[number].cue].limits)

    if all(share_fits(number, drafts[piece.cue].shares[piece]) for number, piece in enumerate(pieces)):
        return
    if shares := cutter.best_fitting(share_fits):
        _fill(drafts, pieces, shares)
