"""Reading an output cue by cue, and changing one by hand so that every later update keeps it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from subtrans import formats
from subtrans.batch.output import no_record
from subtrans.batch.records import Record, Written, load_record, save, text_digest
from subtrans.edits import edits_between
from subtrans.errors import FileError
from subtrans.formats import Cue, Document, Styled
from subtrans.formats.entries import FRAME_RATE
from subtrans.formats.matching import Link, Mark, link_edited
from subtrans.layout.markup import restyle
from subtrans.pipeline.results import Result
from subtrans.pipeline.sdh import Stripped
from subtrans.support.ledger import Ledger


@dataclass(frozen=True, slots=True)
class Shown:
    """A cue as the output has it, at the index `place`. `edited` says that subtrans did not write this text."""

    place: int
    cue: Cue
    edited: bool
    times: tuple[int, int]
    """When it shows. For MicroDVD, which is read at a fixed frame rate here, these are its source cue's times."""


Output = dict[int, list[Shown]]
"""An output's cues by the index of their source cue.

One that the user has added goes with the cue before it, and one that the user has removed leaves an empty list.
"""


class EditedFile:
    """An output that has a record. `result` is what it was last written or updated from."""

    def __init__(self, path: Path, result: Result) -> None:
        self._path, self._language, self._english = path, result.language, result.film.document.cues
        omitted = result.omitted if isinstance(result, Stripped) else ()
        self._order = [at for at in formats.written_order(result.film.document, path.suffix) if at not in omitted]

    def read(self) -> Output:
        with Ledger(self._path.parent).locked():
            return self._shown(*self._load())

    def edit(self, texts: Mapping[Shown, str | Styled], *, by_hand: bool) -> Output:
        """Give cues other texts, unless one has changed since it was read. Markup follows the words of a plain text.

        Without `by_hand` the texts count as subtrans's own, and the next update refreshes them.
        """
        new = {shown.place: _styled(text, shown.cue.text) for shown, text in texts.items()}
        with Ledger(self._path.parent).locked():
            document, record = self._load()
            if any(list(document.cues[shown.place : shown.place + 1]) != [shown.cue] for shown in texts):
                raise FileError(f"{self._path} has been edited meanwhile, and was left as it is")
            content = document.render(new)
            changed = formats.parse(content, str(self._path), FRAME_RATE)
            if len(changed.cues) != len(document.cues):
                raise FileError(f"{self._path} cannot hold this text in one cue, and was left as it is")
            cues = list(record.cues)
            for link in _links(record, document.cues):
                if len(link.new) == len(link.old) == 1 and link.new[0] in new:
                    cues[link.old[0]] = _marked(cues[link.old[0]], changed.cues[link.new[0]].text, by_hand)
            record = replace(record, cues=tuple(cues))
            save(self._path, content, record)
            return self._shown(changed, record)

    def _load(self) -> tuple[Document, Record]:
        document = formats.read(self._path, None, FRAME_RATE, self._language)
        if not (record := load_record(self._path)):
            raise no_record(self._path)
        return document, record

    def _shown(self, document: Document, record: Record) -> Output:
        written = [at for at, cue in enumerate(record.cues) if cue.basis != "gone"]
        if len(written) != len(self._order):
            raise FileError(f"{self._path} has been made from other subtitles meanwhile")
        sources = dict(zip(written, self._order, strict=True))
        links = {place: link for link in _links(record, document.cues) for place in link.new}
        output: Output = {index: [] for index in self._order}
        index = self._order[0]
        for place, cue in enumerate(document.cues):
            old = links[place].old if place in links else ()
            index = next((sources[at] for at in old if at in sources), index)
            edited = [text_digest(cue.text)] != [record.cues[at].text for at in old]
            timed = self._english[index] if document.suffix == ".sub" else cue
            output[index].append(Shown(place, cue, edited, (timed.start, timed.end)))
        return output


def _styled(text: str | Styled, old: Styled) -> Styled:
    return restyle(old, edits_between(old.plain, text)) if isinstance(text, str) else text


def _links(record: Record, cues: Sequence[Cue]) -> list[Link]:
    old = [Mark(cue.text, cue.start, cue.end) for cue in record.cues]
    return link_edited(old, [Mark(text_digest(cue.text), cue.start, cue.end) for cue in cues])


def _marked(written: Written, text: Styled, by_hand: bool) -> Written:
    """A cue's record after it was given this text. Typing what subtrans had written makes that an edit too."""
    if not by_hand:
        return written._replace(text=text_digest(text), basis="", offered="", conflict="")
    if written.text == text_digest(text):
        return written._replace(text="", offered=written.offered or written.text)
    return written
