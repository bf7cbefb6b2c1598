"""The film's sound as a witness: which voice says each sentence, who that is, and how it sounds."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from subtrans.errors import FileError
from subtrans.formats import Cue
from subtrans.speakers.claims import Claim, guess
from subtrans.speakers.voices.gender import leanings
from subtrans.speakers.voices.heard import Heard, Progress, hear
from subtrans.speakers.voices.model import NoVoiceModelError, VoiceModel
from subtrans.speakers.voices.people import People, find_people
from subtrans.speakers.voices.series import Acquaintance, with_recognised
from subtrans.speakers.voices.talk import Array
from subtrans.speakers.witness import Account, Inquiry

_WORTH_CLAIMING = 0.2
_ELSEWHERE = {"female": 3.0, "male": -3.0}
"""The leaning of a person whose gender another episode states."""
_WORTH_SAYING = 0.1
"""The summary says so if this share of the lines could not be heard."""


class Voices:
    """Unusable sound is an error if it is `required`, and otherwise a note.

    `series` gives the voices that other episodes name.
    """

    def __init__(
        self,
        sound: Path,
        model: VoiceModel,
        *,
        required: bool,
        progress: Progress | None = None,
        series: Callable[[], Sequence[Acquaintance]] = tuple,
    ) -> None:
        self._sound, self._model, self._required = sound, model, required
        self._progress, self._series = progress, series
        self._heard: Heard | str | None = None
        self._others: Sequence[Acquaintance] = ()
        self._last: tuple[object, Account] | None = None

    def __getstate__(self) -> dict[str, Any]:
        """A film that is sent to a cluster's worker takes nothing of its voices along."""
        return vars(self) | {"_heard": None, "_others": (), "_last": None, "_progress": None, "_series": tuple}

    def __call__(self, inquiry: Inquiry) -> Account:
        speakers = [claim for claim in inquiry.claims if claim.subject == "speaker"]
        asked = inquiry.sentences, speakers, [*inquiry.cast.characters]
        if not self._last or self._last[0] != asked:
            self._last = asked, self._account(inquiry)
        return self._last[1]

    def _account(self, inquiry: Inquiry) -> Account:
        spoken = sum(sentence.kind == "speech" for sentence in inquiry.sentences)
        if not spoken:
            return Account()
        heard = self._heard = self._heard or self._hear(inquiry.cues)
        if isinstance(heard, str):
            return Account(notes=[f"the sound was not used: {heard}"])
        clips = [heard.clips_of(sentence) for sentence in inquiry.sentences]
        own = find_people(heard, inquiry, clips)
        people = with_recognised(heard, own, self._others, inquiry)
        claims = [*_claims(people, _by_sentence(heard, people, clips))]
        voices = {str(claim.value) for claim in claims if claim.subject == "voice"}
        odds = enumerate(leanings(heard.talk, people.members, probed=heard.probed).tolist(), 1)
        named = {claim.value for claim in claims if claim.subject == "speaker"}
        recognised = [person for person in people.persons[len(own.persons) :] if person.name in named]
        unheard = 1 - sum(claim.subject == "voice" for claim in claims) / spoken
        return Account(
            claims,
            people={each.name: _ELSEWHERE[each.gender] for each in recognised if each.gender in _ELSEWHERE},
            voices={str(number): round(leaning, 2) for number, leaning in odds if str(number) in voices},
            notes=[_note(len(voices), len(recognised), unheard, heard.probed)],
        )

    def _hear(self, cues: Sequence[Cue]) -> Heard | str:
        """What was heard, or why nothing was."""
        try:
            heard = hear(self._sound, cues, self._model, self._progress)
            if not heard.talk.seconds.any():
                raise FileError(
                    f"no speech in {self._sound} is in step with the subtitles; are they for the same release?"
                )
        except NoVoiceModelError as error:
            return str(error)
        except FileError as error:
            if self._required:
                raise
            return str(error)
        if heard.fault:
            return f"in {self._sound}, {heard.fault}"
        self._others = self._series()
        return heard


def _by_sentence(heard: Heard, people: People, clips: Sequence[Sequence[int]]) -> Array:
    """For each sentence, the chance of each voice: the mean over its clips, by their length."""
    sentences = np.repeat(np.arange(len(clips)), [len(own) for own in clips])
    flat = np.array([clip for own in clips for clip in own], np.intp)
    seconds = heard.talk.seconds[flat]
    weights = seconds / np.maximum(np.bincount(sentences, seconds, len(clips)), 1e-6)[sentences]
    chances = np.zeros((len(clips), people.members.shape[1]))
    np.add.at(chances, sentences, people.members[flat] * weights[:, None])
    return chances


def _claims(people: People, chances: Array) -> Iterator[Claim]:
    """A sentence gets a name if one person is likelier than any voice that is nobody's yet."""
    nameless = (chances * np.maximum(1 - people.names.sum(axis=1), 0)).max(axis=1)
    persons = np.column_stack([chances @ people.names, nameless])
    for at, ((voice, chance), (person, named)) in enumerate(zip(_likeliest(chances), _likeliest(persons), strict=True)):
        if chance >= _WORTH_CLAIMING:
            yield Claim(at, "voice", str(voice + 1), guess("voice", chance))
            if person < len(people.persons) and at not in people.given:
                yield Claim(at, "speaker", people.persons[person].name, guess("voice", named))


def _likeliest(chances: Array) -> Iterator[tuple[int, float]]:
    return zip(chances.argmax(axis=1).tolist(), chances.max(axis=1).tolist(), strict=True)


def _note(voices: int, recognised: int, unheard: float, probed: bool) -> str:
    parts = [f"the sound was used, and has {voices:,} voice{'s' * (voices != 1)}"]
    if recognised:
        parts.append(f"other episodes name {recognised:,} of its people")
    if unheard >= _WORTH_SAYING:
        parts.append(f"{unheard:.0%} of the lines are unclear in it, missing or out of step")
    if not probed:
        parts.append("the voice model is not CAM++, so gender is judged by pitch alone")
    return "; ".join(parts)
