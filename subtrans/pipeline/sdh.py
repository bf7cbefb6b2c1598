"""Leaving out what is written for the hard of hearing, after it has shown who speaks."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, fields, replace
from itertools import pairwise
from os import PathLike
from pathlib import Path

from subtrans import formats
from subtrans.dialogue import split_sentences
from subtrans.dialogue.fragments import NOTES, split_fragments
from subtrans.dialogue.labels import name_key
from subtrans.dialogue.lexicon import lexicon_for
from subtrans.dialogue.turns import Turn, split_turns
from subtrans.edits import Edit
from subtrans.errors import FileError
from subtrans.formats import Cue, Styled
from subtrans.formats.document import SourceFile
from subtrans.formats.entries import FRAME_RATE, Sheet
from subtrans.layout.markup import restyle
from subtrans.media import is_video
from subtrans.media.naming import SubtitleName
from subtrans.pipeline.film import Film, Utterance
from subtrans.pipeline.results import Result

_BRACKETS = re.compile(r"(?:\[[^\[\]]*\]|\([^()]*\)|\{[^{}]*\}|\*[^*\n]*\*):?")
_MUSIC = re.compile(rf"[\[(][\s{NOTES}]*[{NOTES}][\s{NOTES}]*[\])]")
_ONLY_NOTES = re.compile(rf"\s*[{NOTES}#][\s{NOTES}#]*")
_STOP = re.compile(r"[.!](?!\S)")
_SPACES = re.compile(r"\s+")


@dataclass(frozen=True)
class Stripped(Result):
    """A result whose `omitted` cues, by index, have no text left. They are not written, but still count as cues."""

    omitted: frozenset[int] = frozenset()

    @classmethod
    def from_result(cls, result: Result, original: Film) -> Result:
        """`original` is the film before `without_sdh`."""
        pairs = enumerate(zip(result.film.document.cues, original.document.cues, strict=True))
        stripped = {at: new.text for at, (new, old) in pairs if new is not old}
        values = {each.name: getattr(result, each.name) for each in fields(result)}
        omitted = frozenset(at for at, text in stripped.items() if not text.plain)
        return replace(cls(**values), texts={**stripped, **result.texts}, omitted=omitted)

    def save(self, path: str | PathLike[str] | None = None, *, overwrite: bool = False) -> Path:
        if path is None and self.name != "-" and not is_video(source := Path(self.name)):
            path = source.with_name(SubtitleName.of(source).without_sdh().translated(self.language))
        return super().save(path, overwrite=overwrite)

    def render(self, suffix: str | None = None) -> str:
        document = self.film.document
        if not (self.omitted and isinstance(document, SourceFile)):
            return super().render(suffix)
        if len(self.omitted) == len(document.cues):
            raise FileError(f"{self.name} has only sound descriptions, so --no-sdh leaves nothing to write")
        whole = replace(self, texts={at: text for at, text in self.texts.items() if at not in self.omitted})
        sheet = Sheet.of(formats.parse(Result.render(whole, suffix), self.name, FRAME_RATE))
        entries = zip(sheet.entries, formats.written_order(document, suffix or document.suffix), strict=True)
        return sheet.render([entry for entry, at in entries if at not in self.omitted], rearranged=True)


def without_sdh(film: Film) -> Film:
    """The film without its sound descriptions and speaker labels. Each remaining sentence keeps its people."""
    cast = {name_key(name) for name in film.cast.characters.names}
    halves = _halves(film.document.cues)
    edits = [
        [] if cue.frozen or cue.sign else _edits(cue, cast, halves[at]) for at, cue in enumerate(film.document.cues)
    ]
    if not any(edits):
        return film
    cues = [_edited(cue, its) if its else cue for cue, its in zip(film.document.cues, edits, strict=True)]
    spoken = [at for at, sentence in enumerate(film.sentences) if sentence.kind not in ("sound", "role")]
    starts = sorted(
        (piece.cue, _moved(piece.start, edits[piece.cue]), at) for at in spoken for piece in film.sentences[at].pieces
    )
    breaks = {sentence.cues[0] for sentence in film.sentences if sentence.new_turn and not sentence.pieces[0].turn}
    apart = {cue for at in spoken for cue in film.sentences[at].cues}
    utterances: list[Utterance] = []
    places: dict[int, int] = {}
    for sentence in split_sentences(cues, breaks=breaks | film.cast.breaks, apart=apart) if starts else ():
        first = sentence.pieces[0]
        at = starts[max(bisect_right(starts, (first.cue, first.start, len(film.sentences))) - 1, 0)][2]
        old = film.utterances[at]
        places.setdefault(at, len(utterances))
        sentence = replace(sentence, label=old.sentence.label, new_turn=old.sentence.new_turn)
        utterances.append(replace(old, sentence=sentence, english=sentence.text))
    claims = [replace(claim, sentence=places[claim.sentence]) for claim in film.claims if claim.sentence in places]
    document = replace(film.document, cues=tuple(cues))  # type: ignore[type-var]  # every document is a dataclass
    return replace(film, document=document, utterances=utterances, claims=claims)


def _halves(cues: Sequence[Cue]) -> list[set[int]]:
    """For each cue, the places of a description in square brackets that is split between it and its neighbour."""
    places: list[set[int]] = [set() for _ in cues]
    for at, (one, other) in enumerate(pairwise(cue.text.plain for cue in cues)):
        if (start := one.rfind("[")) > one.rfind("]") and 0 <= (end := other.find("]")) < f"{other}[".find("["):
            places[at].update(range(start, len(one)))
            places[at + 1].update(range(end + 1))
    return places


def _edits(cue: Cue, cast: Collection[str], halves: set[int]) -> list[Edit]:
    """What to delete from a cue. One remaining speaker loses the dash, and two that only labels told apart get one."""
    plain, turns = cue.text.plain, split_turns(cue, cast)
    gone: set[int] = set()
    speaking = []
    for turn in turns:
        cuts = {place for start, end in _unspoken(plain, turn) for place in range(start, end)}
        cuts |= halves.intersection(range(turn.start, turn.end))
        words = "".join(plain[place] for place in range(turn.start + len(turn.mark), turn.end) if place not in cuts)
        if any(map(str.isalnum, words)) or not (cuts or _ONLY_NOTES.fullmatch(words)):
            speaking.append(turn)
            gone |= cuts
        else:
            gone.update(range(turn.start, turn.end))
    if not gone:
        return []
    dashed = []
    if len(speaking) == 1 and (len(turns) > 1 or speaking[0].label):
        gone.update(range(speaking[0].start, speaking[0].start + len(speaking[0].mark)))
    elif any(turn.label for turn in speaking):
        dashed = [turn.start for turn in speaking if not turn.mark and len(speaking) > 1]
    edits = [Edit(place, place + 1, "") for place in gone | _spare_spaces(plain, gone, speaking)]
    return _joined([*edits, *(Edit(start, start, "- ") for start in dashed)])


def _unspoken(plain: str, turn: Turn) -> Iterator[tuple[int, int]]:
    """Where a turn's label and sound descriptions are, with their brackets."""
    yield turn.start + len(turn.mark), turn.speech
    fragments = split_fragments(plain, turn, lexicon_for("en"))
    sounds = [fragment.start for fragment in fragments if fragment.kind == "sound"]
    for found in _BRACKETS.finditer(plain, turn.speech, turn.end):
        if _MUSIC.match(found[0]) or any(found.start() <= start < found.end() for start in sounds):
            stands_alone = not plain[turn.speech : found.start()].rstrip()[-1:].isalnum()
            has_stop = stands_alone and _STOP.match(plain, found.end(), turn.end)
            yield found.start(), found.end() + bool(has_stop)


def _spare_spaces(plain: str, gone: set[int], speaking: Sequence[Turn]) -> set[int]:
    """The whitespace that deleting leaves at the ends, before punctuation or doubled. A line break outlives a space."""
    places = [place for place in range(len(plain)) if place not in gone]
    left = "".join(plain[place] for place in places)
    spare: set[int] = set()
    for space in _SPACES.finditer(left):
        run = places[space.start() : space.end()]
        if space.start() == 0 or space.end() == len(left):
            spare.update(run)
        elif not gone.isdisjoint(range(run[0] - 1, run[-1] + 2)):
            closes = left[space.end()] in ",.?!" and left[space.start() - 1].isalnum()
            after_dash = any(turn.mark and 0 < run[0] - turn.start <= len(turn.mark) for turn in speaking)
            kept = run[0 if after_dash else max(space[0].find("\n"), 0)]
            spare.update(place for place in run if closes or place != kept)
    return spare


def _joined(edits: Sequence[Edit]) -> list[Edit]:
    """Edits that touch become one."""
    joined: list[Edit] = []
    for edit in sorted(edits):
        if joined and joined[-1].end == edit.start and not joined[-1].new and not edit.new:
            edit = replace(edit, start=joined.pop().start)
        joined.append(edit)
    return joined


def _edited(cue: Cue, edits: Sequence[Edit]) -> Cue:
    text = restyle(cue.text, edits)
    spans = tuple(span for span in text.spans if span.start < span.end or not span.closing)
    voices = tuple({_moved(place, edits): name for place, name in cue.voices}.items())
    return replace(cue, text=Styled(text.plain, spans), voices=voices)


def _moved(place: int, edits: Sequence[Edit]) -> int:
    """Where a place in a text is after the edits."""
    return place + sum(len(edit.new) - (min(edit.end, place) - edit.start) for edit in edits if edit.start < place)
