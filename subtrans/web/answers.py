"""The facts that the page can state, each as a correction of meta.yaml."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from subtrans.errors import FileError, UsageError
from subtrans.formats import Cue
from subtrans.pipeline.film import Film
from subtrans.review import corrections, entries
from subtrans.review.corrections import Correction
from subtrans.review.people import known_people, spelt
from subtrans.speakers import Layer
from subtrans.speakers.claims import META, VOICED, Subject
from subtrans.speakers.schema import MAX_NAMES
from subtrans.tags import Formality, Gender, GroupGender, Number
from subtrans.web.people import SAMPLES, usual, voice_lines
from subtrans.web.rows import parts_by_cue, row_key

Index = Annotated[int, Field(ge=0)]


class Message(BaseModel):
    model_config = ConfigDict(frozen=True, str_max_length=5000)

    label: str = "a change"
    """What the page calls this step, for when it is undone."""


class AboutCue(Message):
    cue: Index
    key: str

    def english(self, film: Film) -> Cue:
        cues = film.document.cues
        if self.cue >= len(cues) or row_key(cues[self.cue]) != self.key:
            raise FileError("the English subtitles have changed meanwhile")
        return cues[self.cue]


class Facts(BaseModel):
    speaker: str | None = None
    addressee: Annotated[list[str], Field(min_length=1, max_length=MAX_NAMES)] | None = None
    speaker_gender: Gender | None = None
    addressee_gender: GroupGender | None = None
    addressee_number: Number | None = None
    we_gender: GroupGender | None = None
    formality: Formality | None = None


class LineAnswer(AboutCue):
    """Facts about a sentence in a cue and, with `whole_turn`, about the others that the same person says there."""

    do: Literal["line"]
    part: Index
    facts: Facts
    whole_turn: bool = True

    def correction(self, film: Film, own: Layer) -> Correction:
        self.english(film)
        parts = parts_by_cue(film).get(self.cue, [])
        if self.part >= len(parts) or film.sentences[parts[self.part][1]].kind not in VOICED:
            raise UsageError("nobody says this line")
        piece, index = parts[self.part]
        turn = [at for other, at in parts if other.turn == piece.turn and film.sentences[at].kind in VOICED]
        facts: dict[Any, Any] = self.facts.model_dump(exclude_none=True)
        if not facts:
            raise UsageError("there is nothing to state about this line")
        if "speaker" in facts:
            facts["speaker"] = _name(film, facts["speaker"])
        if "addressee" in facts:
            facts["addressee"] = list(dict.fromkeys(_name(film, name) for name in facts["addressee"]))
        lines = dict.fromkeys(turn if self.whole_turn else [index], facts)
        return corrections.about_lines(film, own, lines)


class VoiceAnswer(Message):
    """A voice's name or gender. Either is stated for one of its surest lines, from which it spreads to the rest."""

    do: Literal["voice"]
    voice: str
    name: str | None = None
    gender: Gender | None = None

    def correction(self, film: Film, own: Layer) -> Correction:
        if not (lines := voice_lines(film).get(self.voice)):
            raise UsageError(f"the film has no voice {self.voice} now")
        known = usual(film, lines, "speaker")
        if self.name is None and known["stated"]:
            return {"characters": {known["value"]: {"gender": self.gender}}}
        subject: Subject = "speaker_gender" if self.name is None else "speaker"
        value = self.gender if self.name is None else _name(film, self.name)
        claims = (
            claim for claim in film.claims if claim.origin == META and claim.subject in ("speaker_gender", subject)
        )
        stated = {claim.sentence: claim for claim in claims if claim.sentence in lines}
        chosen = [*stated] if len(stated) == 1 else [at for at in lines[:SAMPLES] if at in stated] or lines[:1]
        correction = corrections.about_lines(film, own, {at: {subject: value} for at in chosen})
        genders = [stated[at].value for at in chosen if at in stated and stated[at].subject == "speaker_gender"]
        if self.name and value and genders and not film.cast.characters.find(value).gender:
            correction["characters"] = {value: {"gender": genders[0]}}
        return correction


class PersonAnswer(Message):
    do: Literal["person"]
    name: str
    gender: GroupGender | None = None
    number: Number | None = None

    def correction(self, film: Film, own: Layer) -> Correction:
        name, facts = _name(film, self.name), self.model_dump(include={"gender", "number"}, exclude_none=True)
        return {"characters": {name: facts}}


class PairAnswer(Message):
    do: Literal["pair"]
    names: tuple[str, str]
    formality: Formality
    mutual: bool = True
    since: Annotated[int, Field(ge=0, lt=1000 * 3_600_000)] = 0

    def correction(self, film: Film, own: Layer) -> Correction:
        names = [_name(film, name) for name in self.names]
        if names[0] == names[1]:
            raise UsageError("a pair needs two people")
        return corrections.about_pair(film, own, names, self.formality, mutual=self.mutual, since=self.since)


class FilmAnswer(Message):
    do: Literal["film"]
    formality: Formality

    def correction(self, film: Film, own: Layer) -> Correction:
        return entries.as_values(film, {"formality": self.formality})


class TermAnswer(Message):
    """A term for the glossary. Without a translation it is kept in English."""

    do: Literal["term"]
    term: str
    translation: str = ""

    def correction(self, film: Film, own: Layer) -> Correction:
        term, translation = (" ".join(text.split()) for text in (self.term, self.translation))
        if not (any(map(str.isalnum, term)) and (term + translation).isprintable()):
            raise UsageError("a term is a word or a few words")
        return {"glossary": {term: {film.cast.language: translation or "keep"}}}


Answer = LineAnswer | VoiceAnswer | PersonAnswer | PairAnswer | FilmAnswer | TermAnswer


def _name(film: Film, typed: str) -> str:
    return spelt(typed, film, known_people(film))
