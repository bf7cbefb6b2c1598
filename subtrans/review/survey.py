"""A first meta.yaml for a film. It states what the film shows, and offers each guess as a comment."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import timedelta

from subtrans.dialogue.labels import name_key
from subtrans.english.first_names import is_first_name, usual_gender
from subtrans.english.titles import name_words, role_of, title_of
from subtrans.formats.yamlfile import YamlFile, scalar
from subtrans.media.naming import own_meta_file
from subtrans.pipeline.documents import written_witnesses
from subtrans.pipeline.film import Film, understand
from subtrans.pipeline.hearing import sound_witnesses
from subtrans.pipeline.inputs import Input
from subtrans.pipeline.options import Options
from subtrans.review.entries import about_topic
from subtrans.review.insertion import insert
from subtrans.review.topics import Topic
from subtrans.review.voices import Voice, unnamed_voices
from subtrans.speakers.cast import Cast, anchor
from subtrans.speakers.characters import Character
from subtrans.speakers.inference.directory import Directory
from subtrans.speakers.inference.evidence import Evidence, Known, Side, gather, has_name
from subtrans.speakers.inference.genders import Genders
from subtrans.speakers.layers import Layer, layer_paths
from subtrans.speakers.stated import stated_claims

MAX_CHARACTERS = 500
MAX_SCENES = 3000
"""The most that are written, so that the file stays small enough to edit."""

_HEADER = """\
# Who is who, for subtrans. A line that begins with # is a guess or an example, and counts once you remove the #.
# What this file says always beats what subtrans infers.
# If two names are one person, keep one and make the other its alias:  Claire: {aliases: [Mrs. Harper]}
"""
_VOICES = """
# The voices that were heard. To say whose one is, fill in the name and remove the # from that line.
# A name holds for all that the voice says. Give two voices the same name if they are one person.
lines:
"""
_FORMALITY = """
# formality: informal  # or formal: wherever nothing narrower applies
# relationships:
#   - {{between: [{}], formality: formal}}
"""


@dataclass
class _Entry:
    """What all the films show about one person."""

    genders: set[str] = field(default_factory=set)
    aliases: list[str] = field(default_factory=list)
    speaks: int = 0
    called: int = 0


class Survey:
    """The people of one film or of many, except those whom a meta.yaml already lists."""

    def __init__(self) -> None:
        self._seen: dict[str, _Entry] = defaultdict(_Entry)
        self._listed: set[str] = set()

    def add(self, source: Input, options: Options) -> Film:
        """Read a film with its folders' meta.yaml files, but not its own, since that is the one being drafted."""
        document, own = source.read(options), source.path and own_meta_file(source.path)
        shared = [Layer.of(YamlFile.read(path), one_film=False) for path in layer_paths(source.path) if path != own]
        witnesses = [*written_witnesses(source, options, "en"), *sound_witnesses(source, options)]
        film = understand(document, source.name, Cast(shared, document.cues, "en", source.name), "en", witnesses)
        evidence = _evidence(film)
        self._listed.update(map(name_key, film.cast.characters.names))
        genders = Genders(evidence, film.accounts)
        for sides, believed in zip(evidence.known, evidence.believed, strict=True):
            for side, known in _named(sides).items():
                labelled = side == "speaker" and known.origin.stated
                entry = self._seen[str(believed[side].value) if labelled else known.person.name]
                self._seen.setdefault(known.person.name, _Entry())
                entry.genders.update(filter(None, [genders.shown(known.person)]))
                entry.speaks += side == "speaker"
                entry.called += side == "addressee" and known.origin.source == "vocative"
        return film

    def characters(self) -> dict[Character, _Entry]:
        """The most often named first. `Anna` in one film and `Anna Nowak` in another are one person."""
        directory = Directory()
        names = {name_key(name): name for name in self._seen if _is_writable(name)}
        directory.add(names.values())
        merged: dict[Character, _Entry] = defaultdict(_Entry)
        for name, entry in self._seen.items():
            key = name_key(name)
            if key in names and key not in self._listed and (person := directory.find(names[key])):
                merged[person].aliases += [name] * (name == names[key] and key != name_key(person.name))
                merged[person].genders |= entry.genders
                merged[person].speaks += entry.speaks
                merged[person].called += entry.called
        ranked = sorted(merged, key=lambda person: -merged[person].speaks - merged[person].called)
        return {
            person: merged[person] for person in ranked[:MAX_CHARACTERS] if name_key(person.name) not in self._listed
        }

    def render(self, film: Film | None = None, abouts: Mapping[int, str] | None = None) -> str:
        """The file, with the scenes of `film` and guesses at what they are about, by their numbers."""
        characters = self.characters()
        lines = [line for person, entry in characters.items() for line in _character(person, entry)]
        pair = [scalar(person.name) for person in characters if not role_of(name_words(person.name))][:2]
        text = _HEADER + "\ncharacters:\n" + "".join(f"  {line}\n" for line in lines or ["# Anna: female"])
        text += _FORMALITY.format(", ".join(pair) if len(pair) == 2 else "Anna, Tom")
        if film and (scenes := list(_scenes(film, abouts or {}))):
            text += "\n# A scene's cast must be everyone who is there.\nscenes:\n"
            text += "".join(f"  {line}\n" for line in scenes)
        if film and (voices := [line for voice in unnamed_voices(film) for line in _voice(film, voice)]):
            text += _VOICES + "".join(f"  {line}\n" for line in voices)
        return text


def _named(sides: Mapping[Side, Known]) -> dict[Side, Known]:
    return {side: known for side, known in sides.items() if has_name(known.person)}


def _voice(film: Film, voice: Voice) -> Iterator[str]:
    """A voice's samples, and the entry that names it once a name is filled in."""
    who = film.people[voice.samples[0]]
    gender = {"female": ", probably a woman's", "male": ", probably a man's"}.get(who.tags.speaker_gender or "", "")
    yield f"# Voice {voice.number}, {len(voice.lines):,} lines{gender}:"
    for sentence in (film.sentences[index] for index in sorted(voice.samples)):
        yield f"#   {timedelta(seconds=sentence.start // 1000)}  {anchor(sentence.text, 80)}"
    name = who.speaker if who.speaker and _is_writable(who.speaker) else "NAME"
    entries = about_topic(film, Topic("speaker", voice.samples[:1], 1), {"speaker": name})["lines"]
    yield "# " + insert("", {"lines": entries}, "").splitlines()[-1].strip()


def _evidence(film: Film) -> Evidence:
    given = [*stated_claims(film.sentences, film.cast), *(claim for each in film.accounts for claim in each.claims)]
    return gather(film.sentences, film.scenes, film.cast, given, english=True)


def _is_writable(name: str) -> bool:
    return len(name) <= 60 and name.isprintable() and name[:1].isalpha() and name[-1].isalnum()


def _character(person: Character, entry: _Entry) -> Iterator[str]:
    """One person's YAML lines. A role (`Nurse`) is commented out: it may be several people, and must be translated."""
    words = name_words(person.name)
    counts = {"speaks": entry.speaks, "addressed": entry.called}
    note = ", ".join(f"{what} {'once' if n == 1 else f'{n} times'}" for what, n in counts.items() if n)
    gender = next(iter(entry.genders)) if len(entry.genders) == 1 else None
    sure = entry.speaks or entry.called > 1 or len(words) > 1 or is_first_name(words[0])
    if role_of(words) or not sure or person.number != "singular":
        number = "plural" if person.number == "plural" else None
        facts = ", ".join(f"{key}: {value}" for key, value in (("gender", gender), ("number", number)) if value)
        yield f"# {scalar(person.name)}: {{{facts}}}  # {note}"
        return
    yield f"{scalar(person.name)}:  # {note}"
    if entry.aliases:
        yield f"  aliases: [{', '.join(map(scalar, entry.aliases))}]"
    if gender:
        yield f"  gender: {gender}  # the film shows it"
    elif guess := usual_gender(words[1] if title_of(words) else words[0]):
        yield f"  # gender: {guess}  # a guess from the first name"
    else:
        yield "  # gender: female or male"


def _scenes(film: Film, abouts: Mapping[int, str]) -> Iterator[str]:
    """YAML lines for the scenes that subtrans finds anyway, so that stating them changes nothing."""
    evidence = _evidence(film)
    cues: dict[int, set[int]] = defaultdict(set)
    names: dict[int, dict[str, None]] = defaultdict(dict)
    for utterance, sides in zip(film.utterances, evidence.known, strict=True):
        cues[utterance.scene.number].update(utterance.sentence.cues)
        names[utterance.scene.number] |= dict.fromkeys(
            filter(_is_writable, (known.person.name for known in _named(sides).values()))
        )
    for number, first, last in _separate([(number, min(each), max(each)) for number, each in cues.items()]):
        named_here = [*map(scalar, names[number])][:10]
        yield f"- cues: {first + 1}-{last + 1}" + (f"  # names {named_here[0]}" if len(named_here) == 1 else "")
        if start := anchor(film.document.cues[first].text.plain):
            yield f"  text: {json.dumps(start, ensure_ascii=False)}"
        if len(named_here) > 1:
            yield f"  # cast: [{', '.join(named_here)}]  # those who are named"
        if number in abouts:
            yield f"  # about: {scalar(abouts[number])}  # a language model's guess"


def _separate(scenes: Sequence[tuple[int, int, int]]) -> list[tuple[int, int, int]]:
    """Of these (number, first cue, last cue) scenes, those that span several cues and overlap no other."""
    ordered = sorted(scenes, key=lambda scene: scene[1])
    separate, reached = [], -1
    for at, (number, first, last) in enumerate(ordered):
        if reached < first < last and (at + 1 == len(ordered) or last < ordered[at + 1][1]):
            separate.append((number, first, last))
        reached = max(reached, last)
    return separate[:MAX_SCENES]
