"""The same way through for a translation made elsewhere: its own sentences are the only candidates."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path
from typing import Any
from unicodedata import normalize

from subtrans import layout
from subtrans.choice import agreement_flags
from subtrans.dialogue.align import Version, pair_sentences
from subtrans.edits import Rewrite, apply_edits
from subtrans.errors import UsageError
from subtrans.flags import Flag
from subtrans.grammar import CONTROLLED, Grammar, load_grammar, marked_tags
from subtrans.languages import target_language
from subtrans.media.naming import SubtitleName
from subtrans.pipeline.film import Film, Input, read_film, understand
from subtrans.pipeline.options import Options
from subtrans.pipeline.results import Line, Result, layout_flags
from subtrans.speakers import Attribution, settle_formality
from subtrans.speakers.claims import LABEL, META, weakest
from subtrans.tags import Formality, Tags

_LETTER = re.compile(".[\u0300-\u036f]*", re.DOTALL)
"""A character with the accents that some systems store after it. The grammars know them only as one."""


@dataclass(frozen=True)
class _Translation:
    """A translated film, and the English of each of its sentences, where that is known."""

    film: Film
    english: Sequence[str]


def repair(
    translation: Input, source: Path | None, language: str, options: Options, *, infer: bool, change: bool
) -> Result:
    """Make a translation agree with the stated tags, and with `infer` with the inferred ones too.

    Without `change` the cues stay as they are, and each line that would change is flagged as a disagreement.
    """
    language = target_language(language)
    if language not in CONTROLLED:
        raise UsageError(f"there are no rules for {language}; use one of {', '.join(CONTROLLED)}")
    if translation.video:
        raise UsageError(f"{translation.video} is a video; give the translated subtitles, and the video with --source")
    named = SubtitleName.of(Path(translation.name))
    if named.language in ("en", *CONTROLLED) and named.language != language and not named.spelt:
        raise UsageError(f"the name of {translation.name} says that it is in {named.language}, but --tgt is {language}")
    found = _read(translation, source, language, options)
    grammar = load_grammar(language, found.film.cast.feminine_nouns)
    assert grammar
    film = _settled(found, grammar)
    mended = [
        _mend(grammar, sentence.text, english, who, infer) if sentence.in_own_words else ((), ())
        for sentence, english, who in zip(film.sentences, found.english, film.people, strict=True)
    ]
    rewrites = [edits for edits, _ in mended]
    texts = layout.apply(film.document.cues, film.sentences, rewrites, language, options.limits) if change else {}
    unfit = layout_flags(film.document, texts, film.sentences, options.limits)
    lines = []
    for index, (sentence, (edits, flags)) in enumerate(zip(film.sentences, mended, strict=True)):
        flags = (Flag.DISAGREEMENT,) * bool(edits and not change) + (*flags, *unfit[index])
        scene, who, english = film.scenes[index].number, film.people[index], found.english[index] or None
        lines.append(Line.of(sentence, scene, who, english, sentence.text, edits, flags))
    return Result(film, None, tuple(lines), texts, options.limits)


def _read(translation: Input, source: Path | None, language: str, options: Options) -> _Translation:
    if not source:
        film = read_film(translation, language, options, written_in=language)
        return _Translation(film, [""] * len(film.sentences))
    document = translation.read(options, language)
    original = read_film(replace(translation, subtitles=source), language, replace(options, encoding=None))
    film = understand(document, translation.name, original.cast.without_ranges(), written_in=language)
    matches = pair_sentences(*(Version(each.document.cues, each.sentences, each.name) for each in (film, original)))
    people = [
        _labelled(_shared([original.people[at] for at in found] or [own]), own)
        for found, own in zip(matches, film.people, strict=True)
    ]
    scenes, scene = [], original.scenes[0] if original.scenes else None
    for found, own in zip(matches, film.scenes, strict=True):
        scene = original.scenes[found[0]] if found else scene
        scenes.append(scene or own)
    english = [" ".join(original.sentences[at].text for at in found) for found in matches]
    files = (*translation.files, *original.files)
    return _Translation(replace(film, cast=original.cast, scenes=scenes, people=people, files=files), english)


def _shared(people: Sequence[Attribution]) -> Attribution:
    """What holds for every one of the source sentences that a translated sentence covers."""
    first, *rest = people
    speaker = first.speaker if all(other.speaker == first.speaker for other in rest) else None
    addressee = first.addressee if all(other.addressee == first.addressee for other in rest) else None
    known = first.tags.known().items()
    tags: dict[Any, Any] = {tag: value for tag, value in known if all(getattr(o.tags, tag) == value for o in rest)}
    subjects: list[Any] = [*tags, *["speaker"] * bool(speaker), *["addressee"] * bool(addressee)]
    origins = {subject: weakest(*(who.origins[subject] for who in people)) for subject in subjects}
    return Attribution(speaker, addressee, Tags(**tags), origins)


def _labelled(who: Attribution, own: Attribution) -> Attribution:
    """A speaker label in the translation counts wherever the source states nothing of the speaker."""
    gender = own.stated_tags.speaker_gender
    if not (own.speaker and gender) or who.stated_tags.speaker_gender or who.origins.get("speaker") in (META, LABEL):
        return who
    who = replace(who, speaker=own.speaker, origins={**who.origins, "speaker": own.origins["speaker"]})
    return who.with_tags(own.origins["speaker_gender"], speaker_gender=gender)


def _settled(found: _Translation, grammar: Grammar) -> Film:
    film = found.film

    def written(index: int) -> Formality | None:
        return marked_tags(grammar.read(normalize("NFC", film.sentences[index].text), found.english[index])).formality

    return replace(film, people=settle_formality(found.english, film.scenes, film.people, written))


def _mend(
    grammar: Grammar, given: str, english: str, who: Attribution, infer: bool
) -> tuple[Rewrite, tuple[Flag, ...]]:
    text = normalize("NFC", given)
    tags = who.tags if infer else who.stated_tags
    edits = next(iter(grammar.rewrite(text, tags, english) if tags.known() else ()), ())
    flags = agreement_flags(grammar, text, edits, tags, english)
    if tags != who.tags and grammar.rewrite(apply_edits(text, edits), who.tags, english):
        flags += (Flag.INFERRED_DISAGREEMENT,)
    return (edits if text == given else _for_decomposed(edits, given)), flags


def _for_decomposed(edits: Rewrite, given: str) -> Rewrite:
    """Edits to a text's composed form, at their places in the text as it is."""
    letters = _LETTER.findall(given)
    starts = accumulate(map(len, letters), initial=0)
    places = [start for letter, start in zip([*letters, " "], starts, strict=True) for _ in normalize("NFC", letter)]
    return tuple(replace(edit, start=places[edit.start], end=places[edit.end]) for edit in edits)
