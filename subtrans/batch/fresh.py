"""A new translation as it would be written, and the record that describes each of its cues."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from subtrans import formats
from subtrans.batch.recipe import Recipe
from subtrans.batch.records import Record, Written, text_digest
from subtrans.choice.memory import depends_on_context
from subtrans.dialogue.transcript import Transcript
from subtrans.engines.protocol import Request
from subtrans.flags import Flag
from subtrans.formats.entries import FRAME_RATE, Entry, Sheet
from subtrans.formats.matching import mark
from subtrans.pipeline.results import Line, Result
from subtrans.pipeline.sdh import Stripped
from subtrans.support.files import digest


@dataclass(frozen=True)
class Fresh:
    """A result rendered for one output file. `order` maps each cue of the output to its index in the source."""

    result: Result
    content: str
    sheet: Sheet
    order: list[int]
    record: Record

    @classmethod
    def of(cls, result: Result, output: Path, recipe: Recipe, inputs: str) -> "Fresh":
        content, english = result.render(output.suffix), result.film.document.cues
        sheet = Sheet.of(formats.parse(content, str(output), FRAME_RATE))
        omitted = result.omitted if isinstance(result, Stripped) else ()
        order = [at for at in formats.written_order(result.film.document, output.suffix) if at not in omitted]
        exact = [text_digest(cue.text) for cue in english]
        bases, contexts = _bases(result, recipe, exact), [""] * len(english)
        for line, earlier in _with_contexts(result, recipe):
            contexts[line.cues[0] - 1] += "\n".join(earlier)
        cues = []
        for entry, index in zip(sheet.entries, order, strict=True):
            cue, known = entry.cue, mark(english[index])
            text, context, setting = text_digest(cue.text), short_digest(contexts[index]), setting_digest(sheet, entry)
            cues.append(Written(cue.start, cue.end, text, known.key, known.words, bases[index], context, setting))
        whole = short_digest(repr((exact, [(cue.start, cue.end) for cue in english])))
        record = Record(recipe, tuple(cues), inputs, whole, header_digest(sheet), result.film.cast.has_bare_ranges)
        return cls(result, content, sheet, order, record)

    @property
    def cues(self) -> tuple[Written, ...]:
        return self.record.cues

    def is_affected(self, index: int, old: Written) -> bool:
        """Whether anything has changed that a cue's wording depends on."""
        new = self.cues[index]
        if not old.basis or old.basis != new.basis:
            return True
        return old.context != new.context and self.order[index] in self._looking_back

    @cached_property
    def _looking_back(self) -> set[int]:
        """The source cues that begin a sentence whose translation depends on earlier ones, such as "I washed it"."""
        lines = _with_contexts(self.result, self.record.recipe)
        return {x.cues[0] - 1 for x, context in lines if depends_on_context(Request(x.source or "", x.tags, context))}

    def sentences(self) -> Iterator[list[int]]:
        """For each line of the result, its cues in the output."""
        written = {index + 1: place for place, index in enumerate(self.order)}
        return ([written[cue] for cue in line.cues if cue in written] for line in self.result.lines)


def short_digest(text: str) -> str:
    return digest(text.encode(errors="replace"), size=5) if text else ""


def setting_digest(sheet: Sheet, entry: Entry) -> str:
    return short_digest(sheet.setting(entry))


def header_digest(sheet: Sheet) -> str:
    return short_digest(" ".join(["header", *sheet.header.split()]))


def _with_contexts(result: Result, recipe: Recipe) -> Iterator[tuple[Line, tuple[str, ...]]]:
    """Each line, with the English of the lines just before it in its scene."""
    for at, line in enumerate(result.lines):
        earlier = result.lines[max(at - recipe.context, 0) : at]
        yield line, tuple(other.source or "" for other in earlier if other.scene == line.scene)


def _showing(result: Result) -> list[list[int]]:
    """For each line, the source cues that show it, including those that only repeat it."""
    cues = result.film.document.cues
    if not any(cue.repeated for cue in cues):
        return [[cue - 1 for cue in line.cues] for line in result.lines]
    transcript, sentences = Transcript.of(cues, result.film.sentences)
    return [[each.cue for passage in sentence.cues for each in transcript.showings[passage]] for sentence in sentences]


def _bases(result: Result, recipe: Recipe, exact: list[str]) -> list[str]:
    """For each cue of the source, a digest of what its wording depends on. Its times are not part of that."""
    cast = result.film.cast
    people = [(person.name, person.gender) for person in cast.characters]
    settings = result.limits, recipe.context, recipe.keep_lyrics, recipe.bilingual, recipe.beam
    common = short_digest(repr((Path(result.model or "").name, settings, people, cast.glossary, cast.feminine_nouns)))
    facts: dict[int, list[object]] = defaultdict(list)
    failed: set[int] = set()
    for line, scene, cues in zip(result.lines, result.film.scenes, _showing(result), strict=True):
        tags = {tag: value for tag, value in line.tags.known().items() if line.origins[tag].source != "drafts"}
        for cue in cues:
            facts[cue].append((line.source, tags, scene.about))
        failed.update(cues if Flag.UNTRANSLATED in line.flags else ())
    return ["" if at in failed else short_digest(f"{common}{text}{facts[at]}") for at, text in enumerate(exact)]
