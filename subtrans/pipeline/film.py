"""A subtitle file, understood: its sentences, its scenes, and who says what to whom."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from subtrans.choice.series import Series
from subtrans.dialogue import Sentence, split_sentences
from subtrans.dialogue.language import foreign_language
from subtrans.errors import NotEnglishError
from subtrans.formats import Document
from subtrans.languages import find_language, language_name
from subtrans.pipeline.documents import written_witnesses
from subtrans.pipeline.hearing import sound_witnesses
from subtrans.pipeline.inputs import Input
from subtrans.pipeline.options import Options
from subtrans.speakers import (
    Attribution,
    Cast,
    Claim,
    Scene,
    attribute,
    find_scenes,
    read_layers,
    stated_claims,
    with_formality,
)
from subtrans.speakers.inference import infer
from subtrans.speakers.witness import Account, Inquiry, Witness


@dataclass(frozen=True, slots=True)
class Utterance:
    """One sentence with its scene, and who says it to whom."""

    sentence: Sentence
    scene: Scene
    who: Attribution
    english: str
    """The sentence itself in an English film. In a translation it is the source text, or empty if that is unknown."""
    run: int = 0
    """Shared by consecutive sentences that one speaker says to one addressee."""


@dataclass(frozen=True)
class Film:
    """A subtitle file's dialogue. `sentences`, `scenes` and `people` are read-only columns of its `utterances`."""

    name: str
    document: Document
    cast: Cast
    utterances: Sequence[Utterance]
    claims: Sequence[Claim] = ()
    """All the evidence about the speakers, including what was outweighed."""
    witnesses: Sequence[Witness] = ()
    accounts: Sequence[Account] = ()
    """What each witness answered."""
    notes: Sequence[str] = ()
    """What the user should know about the evidence."""
    files: tuple[Path, ...] = ()
    """The files that it was read from, which must never be overwritten."""
    series: Series = field(default_factory=Series)

    @cached_property
    def sentences(self) -> Sequence[Sentence]:
        return [each.sentence for each in self.utterances]

    @cached_property
    def scenes(self) -> Sequence[Scene]:
        return [each.scene for each in self.utterances]

    @cached_property
    def people(self) -> Sequence[Attribution]:
        return [each.who for each in self.utterances]

    def with_people(self, people: Iterable[Attribution]) -> "Film":
        """The film with a new attribution for each utterance."""
        pairs = zip(self.utterances, people, strict=True)
        return replace(self, utterances=[each if who is each.who else replace(each, who=who) for each, who in pairs])

    def only(self, wanted: Callable[[Sentence], bool]) -> "Film":
        """The film with only the wanted sentences, and the claims about them renumbered."""
        kept = [index for index, sentence in enumerate(self.sentences) if wanted(sentence)]
        places = {index: place for place, index in enumerate(kept)}
        claims = [replace(claim, sentence=places[claim.sentence]) for claim in self.claims if claim.sentence in places]
        return replace(self, utterances=[self.utterances[index] for index in kept], claims=claims)


def read_film(source: Input, language: str, options: Options, written_in: str = "en") -> Film:
    """Read subtitles with the meta.yaml files that apply to them, for the target `language`."""
    document, cast, sentences = read_sentences(source, language, options, written_in)
    witnesses = [*written_witnesses(source, options, written_in), *sound_witnesses(source, options)]
    return replace(_with_people(document, source.name, cast, sentences, written_in, witnesses), files=source.files)


def read_sentences(
    source: Input, language: str, options: Options, written_in: str = "en"
) -> tuple[Document, Cast, Sequence[Sentence]]:
    """The document, its cast and its sentences, without the work of finding out who says them."""
    document = source.read(options, written_in)
    layers = read_layers(source.path, source.speaker_meta, one_film=source.alone, text=source.cast)
    layers = layers if written_in == "en" else [layer.for_translation() for layer in layers]
    cast = Cast(layers, document.cues, language, source.name, options.formality)
    sentences = _split(document, cast, written_in)
    if written_in == "en" and (found := foreign_language(sentences)):
        seems = f": it looks like {language_name(known)}" if (known := find_language(found)) else ""
        raise NotEnglishError(f"{source.name} is not in English{seems}")
    return document, cast, sentences


def understand(
    document: Document, name: str, cast: Cast, written_in: str = "en", witnesses: Sequence[Witness] = ()
) -> Film:
    """Work out a document's dialogue."""
    return _with_people(document, name, cast, _split(document, cast, written_in), written_in, witnesses)


def recast(film: Film, cast: Cast) -> Film:
    """An English film with another cast. Its sentences are split again only if the new cast could change them."""
    if _cutting(cast) != _cutting(film.cast):
        return understand(film.document, film.name, cast, "en", film.witnesses)
    return _with_people(film.document, film.name, cast, film.sentences, "en", film.witnesses)


def _split(document: Document, cast: Cast, written_in: str) -> Sequence[Sentence]:
    names, breaks, apart = _cutting(cast)
    return split_sentences(document.cues, names=names, breaks=breaks, apart=apart, language=written_in)


def _cutting(cast: Cast) -> tuple[list[str], set[int], set[int]]:
    """The parts of a cast that affect sentence splitting: names, breaks, and the first cue of each `lines` entry."""
    return cast.characters.names, cast.breaks, {line.cues.start for line in cast.lines}


def _with_people(
    document: Document,
    name: str,
    cast: Cast,
    sentences: Sequence[Sentence],
    written_in: str,
    witnesses: Sequence[Witness],
) -> Film:
    claims = [*stated_claims(sentences, cast)]
    accounts = []
    for witness in witnesses:
        accounts.append(witness(Inquiry(document.cues, sentences, cast, tuple(claims))))
        claims += accounts[-1].claims
    scenes = find_scenes(sentences, cast, [scene for account in accounts for scene in account.scenes])
    inferred = infer(sentences, scenes, cast, claims, accounts, english=written_in == "en")
    claims += inferred.claims
    notes = [note for each in accounts for note in each.notes] + [*inferred.notes]
    english = [sentence.text if written_in == "en" else "" for sentence in sentences]
    own_words = [text if sentence.in_own_words else "" for sentence, text in zip(sentences, english, strict=True)]
    people = with_formality(own_words, scenes, inferred.runs, attribute(sentences, scenes, cast, claims))
    utterances = [Utterance(*each) for each in zip(sentences, scenes, people, english, inferred.runs, strict=True)]
    return Film(name, document, cast, utterances, claims, witnesses, accounts, notes)
