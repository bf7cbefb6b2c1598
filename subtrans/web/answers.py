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
from subtrans.speakers.claims import META, VOICED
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
    """A voice's name or gender. Either is stated for its surest lines, from which it spreads to its other lines.

    Lines that state the voice's earlier name or gender are corrected.
    """

    do: Literal["voice"]
    voice: str
    name: str | None = None
    gender: Gender | None = None

    def correction(self, film: Film, own: Layer) -> Correction:
        if not (lines := voice_lines(film).get(self.voice)):
            raise UsageError(f"the film has no voice {self.voice} now")
        name, gender = usual(film, lines, "speaker"), usual(film, lines, "speaker_gender")
        if self.name is None and name["stated"]:
            return {"characters": {name["value"]: {"gender": self.gender}}}
        stated = [claim for claim in film.claims if claim.origin == META and claim.sentence in lines]
        described = [claim.sentence for claim in stated if claim.subject == "speaker_gender"]
        if self.name is None:  # one line alone would not outweigh the sound
            chosen = (*described, *lines[:SAMPLES])
            return corrections.about_lines(film, own, {at: {"speaker_gender": self.gender} for at in chosen})
        new = _name(film, self.name)
        named = [claim.sentence for claim in stated if (claim.subject, claim.value) == ("speaker", name["value"])]
        correction = corrections.about_lines(
            film, own, {at: {"speaker": new} for at in named or described or lines[:1]}
        )
        if gender["stated"] and not film.cast.characters.find(new).gender:
            correction["characters"] = {new: {"gender": gender["value"]}}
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
