"""Every measure of a film's translations."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from subtrans import layout
from subtrans.evaluation.alignment import share_out
from subtrans.evaluation.corpus import Estimate, Scorer, chrf
from subtrans.evaluation.forms import Judge, Tally
from subtrans.evaluation.pairing import Method, Pairing, pair
from subtrans.evaluation.terms import Consistency, consistency
from subtrans.evaluation.track import Track
from subtrans.flags import LAYOUT, Flag
from subtrans.grammar import CONTROLLED, load_grammar
from subtrans.languages import target_language
from subtrans.pipeline.film import read_film
from subtrans.pipeline.inputs import Input
from subtrans.pipeline.options import Options
from subtrans.pipeline.repair import repair
from subtrans.tags import TagName


@dataclass(frozen=True, slots=True)
class System:
    """One translation's figures. What needs a file that was not given is `None` or empty."""

    name: str
    cues: int
    over_limits: dict[Flag, int]
    cast: dict[TagName, Tally]
    """Against the tags that meta.yaml states."""
    terms: Consistency | None
    scores: dict[str, Estimate] = field(default_factory=dict)
    extra_cues: int | None = None
    """Its cues that have no counterpart in the reference."""
    missing_cues: int | None = None
    """The reference's cues for which it has no words."""
    tags: dict[TagName, Tally] = field(default_factory=dict)
    """Against the tags that the reference marks."""
    pronouns: Tally | None = None


@dataclass(frozen=True, slots=True)
class Evaluation:
    language: str
    systems: list[System]
    reference: str | None = None
    segments: int | None = None
    alignment: Method | None = None
    notes: list[str] = field(default_factory=list)


def evaluate_films(
    translations: Sequence[Path],
    language: str,
    options: Options,
    *,
    reference: Path | None = None,
    source: Path | None = None,
    speaker_meta: Path | None = None,
    alignment: Method | None = None,
) -> Evaluation:
    """Measure translations of one film. The first is the baseline of the bootstrap."""
    language = target_language(language)
    tracks = [Track.read(path, language, options) for path in translations]
    human = Track.read(reference, language, options) if reference else None
    english = Track.read(source, "en", options) if source else None
    systems = [_by_itself(track, english, speaker_meta, options) for track in tracks]
    notes = [] if language in CONTROLLED else [f"tags and pronouns are measured only in {', '.join(CONTROLLED)}"]
    if not human:
        return Evaluation(language, systems, notes=notes)

    method, pairings, warnings = pair(tracks, human, alignment)
    scores = Scorer(human.texts, language).compare([pairing.segments for pairing in pairings])
    sources = human.passages(_english_of(human, english, tracks[0], pairings[0], method))
    judge = Judge(grammar) if (grammar := load_grammar(language)) else None
    for at, pairing in enumerate(pairings):
        lines = human.passages(pairing.segments), human.passages(human.texts), sources
        systems[at] = replace(
            systems[at],
            scores=scores[at],
            extra_cues=sum(link.stray for link in pairing.links),
            missing_cues=pairing.segments.count(""),
            tags=judge.tags(*lines) if judge else {},
            pronouns=judge.pronouns(*lines) if judge and english else None,
        )
    return Evaluation(language, systems, str(reference), len(human.captions), method, warnings + notes)


def _english_of(reference: Track, english: Track | None, system: Track, pairing: Pairing, method: Method) -> list[str]:
    """The English for each caption of the reference.

    If the files are timed differently, the English is paired through the reference or the translation, whichever fits.
    """
    if not english:
        return [""] * len(reference.captions)
    if method == "time":
        return english.onto(reference)
    ways = english.onto(reference), share_out(english.onto(system), pairing.links, reference.captions)
    return max(ways, key=lambda segments: chrf(segments, reference.texts))


def _by_itself(track: Track, english: Track | None, speaker_meta: Path | None, options: Options) -> System:
    cues = track.document.cues
    faults = Counter(flag for cue in cues for flag in layout.faults(cue, cue.text, options.limits))
    over_limits = {flag: faults[flag] for flag in LAYOUT}
    own = english or track
    cast = read_film(Input(own.path, speaker_meta), track.language, _for(own, options), own.language).cast
    grammar = load_grammar(track.language, cast.feminine_nouns)
    stated, terms = {}, None
    if grammar and cast.files:
        given, source = Input(track.path, speaker_meta), english.path if english else None
        checked = repair(given, source, track.language, options, infer=False, change=False)
        spoken = (each for each in checked.film.utterances if each.sentence.in_own_words)
        stated = Judge(grammar).given_tags((each.sentence.text, each.english, each.who.stated_tags) for each in spoken)
    if english:
        terms = consistency(english.passages(track.onto(english)), english.passages(english.texts), cast, grammar)
    return System(str(track.path), len(cues), over_limits, stated, terms)


def _for(track: Track, options: Options) -> Options:
    """The options for reading a track. `--encoding` applies to the translations, not to the English."""
    return replace(options, encoding=None) if track.language == "en" else options
