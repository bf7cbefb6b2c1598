"""`repair` and `check`: the pipeline for a translation made elsewhere, whose own sentences are the drafts."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from pathlib import Path
from typing import Any
from unicodedata import normalize

from subtrans import layout
from subtrans.choice.candidates import Candidate, agreement_flags, first_rewrite
from subtrans.dialogue.align import Version, pair_sentences
from subtrans.edits import Rewrite, apply_edits
from subtrans.errors import UsageError
from subtrans.flags import Flag
from subtrans.grammar import CONTROLLED, Grammar, load_grammar
from subtrans.languages import target_language
from subtrans.media.naming import SubtitleName
from subtrans.pipeline.film import Film, Utterance, read_film, understand
from subtrans.pipeline.inputs import Input
from subtrans.pipeline.options import Options
from subtrans.pipeline.results import Result
from subtrans.pipeline.settling import with_formality
from subtrans.speakers import Attribution
from subtrans.speakers.claims import LABEL, META, weakest
from subtrans.tags import Tags

_LETTER = re.compile(".[\u0300-\u036f]*", re.DOTALL)
"""A character with its combining accents. The grammars know only the composed (NFC) form."""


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
    film = _read(translation, source, language, options)
    grammar = load_grammar(language, film.cast.feminine_nouns)
    assert grammar
    drafts = [(normalize("NFC", each.sentence.text), each.english) for each in film.utterances]
    film = with_formality(film, grammar, drafts)
    choices = [_mend(grammar, utterance, infer=infer, change=change) for utterance in film.utterances]
    rewrites = [choice.edits for choice in choices]
    texts = layout.apply(film.document.cues, film.sentences, rewrites, language, options.limits) if change else {}
    return Result.of(film, None, choices, texts, options.limits)


def _read(translation: Input, source: Path | None, language: str, options: Options) -> Film:
    """With a `source`, each sentence gets the English, the scene and the people of its counterparts there."""
    if not source:
        return read_film(translation, language, options, written_in=language)
    document = translation.read(options, language)
    original = read_film(replace(translation, subtitles=source), language, replace(options, encoding=None))
    film = understand(document, translation.name, original.cast.without_ranges(), written_in=language)
    matches = pair_sentences(*(Version(each.document.cues, each.sentences, each.name) for each in (film, original)))
    utterances = []
    scene = original.scenes[0] if original.scenes else None
    for own, indexes in zip(film.utterances, matches, strict=True):
        matched = [original.utterances[index] for index in indexes]
        scene = matched[0].scene if matched else scene  # an unmatched sentence stays in the scene before it
        who = _labelled(_shared([each.who for each in matched or [own]]), own.who)
        utterances.append(Utterance(own.sentence, scene or own.scene, who, " ".join(each.english for each in matched)))
    return replace(film, cast=original.cast, utterances=utterances, files=(*translation.files, *original.files))


def _shared(people: Sequence[Attribution]) -> Attribution:
    """The attribution that all these source sentences share, for a translated sentence that covers them."""
    first, *rest = people
    speaker = first.speaker if all(other.speaker == first.speaker for other in rest) else None
    addressee = first.addressee if all(other.addressee == first.addressee for other in rest) else None
    known = first.tags.known().items()
    tags: dict[Any, Any] = {tag: value for tag, value in known if all(getattr(o.tags, tag) == value for o in rest)}
    subjects: list[Any] = [*tags, *["speaker"] * bool(speaker), *["addressee"] * bool(addressee)]
    origins = {subject: weakest(*(who.origins[subject] for who in people)) for subject in subjects}
    return Attribution(speaker, addressee, Tags(**tags), origins)


def _labelled(who: Attribution, own: Attribution) -> Attribution:
    """Lets a speaker label in the translation (`own`) name the speaker where the source (`who`) states nothing."""
    gender = own.stated_tags.speaker_gender
    if not (own.speaker and gender) or who.stated_tags.speaker_gender or who.origins.get("speaker") in (META, LABEL):
        return who
    who = replace(who, speaker=own.speaker, origins={**who.origins, "speaker": own.origins["speaker"]})
    return who.with_tags(own.origins["speaker_gender"], speaker_gender=gender)


def _mend(grammar: Grammar, utterance: Utterance, *, infer: bool, change: bool) -> Candidate:
    """The sentence with the edits that make it agree. Edits that will not be written are flagged as a disagreement."""
    given, english, who = utterance.sentence.text, utterance.english, utterance.who
    if not utterance.sentence.in_own_words:
        return Candidate(given)
    text = normalize("NFC", given)
    tags = who.tags if infer else who.stated_tags
    edits = first_rewrite(grammar, text, tags, english)
    flags = agreement_flags(grammar, text, edits, tags, english)
    if tags != who.tags and grammar.rewrite(apply_edits(text, edits), who.tags, english):
        flags += (Flag.INFERRED_DISAGREEMENT,)
    if edits and not change:
        flags = (Flag.DISAGREEMENT, *flags)
    return Candidate(given, edits if text == given else _for_decomposed(edits, given), flags=flags)


def _for_decomposed(edits: Rewrite, given: str) -> Rewrite:
    """Moves edits made on the NFC form of a text to their positions in the text as `given`."""
    letters = _LETTER.findall(given)
    starts = accumulate(map(len, letters), initial=0)
    places = [start for letter, start in zip([*letters, " "], starts, strict=True) for _ in normalize("NFC", letter)]
    return tuple(replace(edit, start=places[edit.start], end=places[edit.end]) for edit in edits)
