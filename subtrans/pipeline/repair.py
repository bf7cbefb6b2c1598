"""`repair` and `check`: the pipeline for a translation made elsewhere, whose own sentences are the drafts."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from pathlib import Path
from typing import Any
from unicodedata import normalize

from subtrans import layout
from subtrans.choice.candidates import Candidate, agreement_flags
from subtrans.choice.caution import is_toss_up, without_guess
from subtrans.choice.continuing import continued_edits
from subtrans.dialogue.align import Version, pair_sentences
from subtrans.edits import Rewrite, apply_edits
from subtrans.errors import UsageError
from subtrans.flags import Flag
from subtrans.grammar import CONTROLLED, Grammar, load_grammar, marked_tags
from subtrans.languages import target_language
from subtrans.media.naming import SubtitleName
from subtrans.pipeline.film import Film, Utterance, read_film, understand
from subtrans.pipeline.inputs import Input
from subtrans.pipeline.inspection import inspected
from subtrans.pipeline.neighbours import number_nearby, said_before
from subtrans.pipeline.options import Options
from subtrans.pipeline.results import Result
from subtrans.pipeline.settling import likely, settled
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
    film, original, matches = _read(translation, source, language, options)
    grammar = load_grammar(language, film.cast.feminine_nouns)
    assert grammar
    drafts = [(normalize("NFC", each.sentence.text), each.english) for each in film.utterances]
    film = settled(film, grammar, drafts)
    mended = [_mend(grammar, film.utterances, at, infer=infer, change=change) for at in range(len(drafts))]
    choices, left = [choice for choice, _ in mended], sum(is_left for _, is_left in mended)
    rewrites = [choice.edits for choice in choices]
    texts = layout.apply(film.document.cues, film.sentences, rewrites, language, options.limits) if change else {}
    result = inspected(Result.of(film, None, choices, texts, options.limits), original, matches, grammar)
    return replace(result, remarks=(*result.remarks, _left_note(left))) if left else result


def _read(
    translation: Input, source: Path | None, language: str, options: Options
) -> tuple[Film, Film | None, list[list[int]]]:
    """The translation, the `source` if there is one, and each translated sentence's counterparts there.

    A sentence gets the English, the scene and the people of its counterparts.
    """
    if not source:
        return read_film(translation, language, options, written_in=language), None, []
    document = translation.read(options, language)
    original = read_film(translation.for_source(source), language, replace(options, encoding=None))
    film = understand(document, translation.name, original.cast.without_ranges(), written_in=language)
    matches = pair_sentences(*(Version(each.document.cues, each.sentences, each.name) for each in (film, original)))
    utterances = []
    scene = original.scenes[0] if original.scenes else None
    for own, indexes in zip(film.utterances, matches, strict=True):
        matched = [original.utterances[index] for index in indexes]
        scene = matched[0].scene if matched else scene  # an unmatched sentence stays in the scene before it
        who = _labelled(_shared([each.who for each in matched or [own]]), own.who)
        english = " ".join(each.english for each in matched)
        utterances.append(Utterance(own.sentence, scene or own.scene, who, english, own.run))
    film = replace(
        film,
        cast=original.cast,
        notes=original.notes,
        utterances=utterances,
        files=(*translation.files, *original.files),
    )
    return film, original, matches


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


def _mend(
    grammar: Grammar, utterances: Sequence[Utterance], at: int, *, infer: bool, change: bool
) -> tuple[Candidate, bool]:
    """A sentence with the edits that make it agree, and whether it was left because its number is unknown.

    Edits that will not be written are flagged as a disagreement.
    """
    given, english, who = utterances[at].sentence.text, utterances[at].english, likely(utterances[at].who)
    if not utterances[at].sentence.in_own_words:
        return Candidate(given), False
    text = normalize("NFC", given)
    wanted = known = who.tags if infer else who.stated_tags
    guessed = who.tags
    if _needs_number(grammar, text, english, who) and _is_to_group(grammar, utterances, at):
        wanted, guessed = (replace(each, addressee_number="plural") for each in (known, guessed))
    tags = wanted if infer else without_guess(grammar, text, wanted, english)
    rewrites = grammar.rewrite(text, tags, english)
    edits = rewrites[0] if rewrites else continued_edits(grammar, text, tags, english, said_before(utterances, at))
    flags = agreement_flags(grammar, text, edits, tags, english, utterances[at].who.sure_tags)
    if tags != wanted:
        flags = (*(flag for flag in flags if flag is not Flag.NEEDS_FORMALITY), Flag.NEEDS_ADDRESSEE)
    if edits and wanted != known:
        flags += (Flag.NEEDS_ADDRESSEE,)
    if is_toss_up([apply_edits(text, each) for each in rewrites], (), 0):
        flags += (Flag.UNSURE_CHANGE,)
    mended = apply_edits(text, edits)
    if wanted != guessed and grammar.rewrite(mended, without_guess(grammar, mended, guessed, english), english):
        flags += (Flag.INFERRED_DISAGREEMENT,)
    if edits and not change:
        flags = (Flag.DISAGREEMENT, *flags)
    return Candidate(given, edits if text == given else _for_decomposed(edits, given), flags=flags), tags != wanted


def _needs_number(grammar: Grammar, text: str, english: str, who: Attribution) -> bool:
    """Whether a formal "you" that shows no number has to be made informal, with no stated number to go by."""
    if who.tags.formality != "informal" or who.stated_tags.addressee_number:
        return False
    marks = grammar.read(text, english)
    return marked_tags(marks).formality == "formal" and all(mark.tag != "addressee_number" for mark in marks)


def _is_to_group(grammar: Grammar, utterances: Sequence[Utterance], at: int) -> bool:
    """By the translated lines around a sentence, or else by what was inferred from the English."""
    return (number_nearby(grammar, utterances, at) or utterances[at].who.tags.addressee_number) == "plural"


def _left_note(lines: int) -> str:
    return (
        f"left {lines:,} {'line' if lines == 1 else 'lines'} with a vous that may be said to several people"
        f" ({Flag.NEEDS_ADDRESSEE}); name the addressees in meta.yaml, or use --infer to take the likelier number"
    )


def _for_decomposed(edits: Rewrite, given: str) -> Rewrite:
    """Moves edits made on the NFC form of a text to their positions in the text as `given`."""
    letters = _LETTER.findall(given)
    starts = accumulate(map(len, letters), initial=0)
    places = [start for letter, start in zip([*letters, " "], starts, strict=True) for _ in normalize("NFC", letter)]
    return tuple(replace(edit, start=places[edit.start], end=places[edit.end]) for edit in edits)
