"""Each person's gender, from their name, their voice, a script, their own lines and what they are called."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import log

from subtrans.english.first_names import chance_of_woman
from subtrans.english.titles import name_words, role_of, title_of
from subtrans.speakers.characters import Character
from subtrans.speakers.claims import CONFIDENT, LIKELY, chance_of, log_odds
from subtrans.speakers.inference.evidence import GENDER_TAGS, Evidence, has_name
from subtrans.speakers.witness import Account
from subtrans.tags import GroupGender

_CERTAIN = 30
"""The leaning of a stated gender, which no evidence outweighs."""
_STATED_LINE = 8
"""The leaning that a gender stated for one line gives to its speaker. It outweighs the sound of a voice."""
_WEAKEST = log_odds(LIKELY)
"""Weaker claims are not added up, since they err together: a woman may say "my wife" many times."""


class Genders:
    """A leaning for each person: the log-odds that they are female. Pieces of evidence add up."""

    def __init__(self, evidence: Evidence, accounts: Sequence[Account]) -> None:
        self._evidence = evidence
        self._shown: dict[Character, float] = defaultdict(float)
        self._by_name: dict[Character, float] = {}
        for account in accounts:
            for name, leaning in account.people.items():
                if person := evidence.people.find(name):
                    self._shown[person] += leaning
            self._add_voices(account.voices)
        for index, sides in enumerate(evidence.known):
            for side, known in sides.items():
                if abs(leaning := evidence.leaning(index, side)) >= _WEAKEST:
                    stated = evidence.believed[index][GENDER_TAGS[side]].origin.stated
                    most = _STATED_LINE if stated and known.origin.confidence > 0.8 else max(known.origin.log_odds, 0)
                    self._add(known.person, max(-min(most, _STATED_LINE), min(leaning, most, _STATED_LINE)))

    def leaning(self, person: Character) -> float:
        if person.gender:
            return _CERTAIN if person.gender == "female" else -_CERTAIN
        if person not in self._by_name:
            self._by_name[person] = _name_leaning(person)
        return self._by_name[person] + self._shown.get(person, 0)

    def chance(self, person: Character) -> float:
        """The chance that a person is female."""
        return chance_of(self.leaning(person))

    def shown(self, person: Character) -> GroupGender | None:
        """The gender that is stated, or that is sure on other evidence than a first name."""
        leaning = self._shown.get(person, 0)
        is_sure = (
            min(abs(leaning), abs(self.leaning(person))) >= log_odds(CONFIDENT) and leaning * self.leaning(person) > 0
        )
        return person.gender or (("female" if leaning > 0 else "male") if is_sure else None)

    def learn(self, addressed: Iterable[tuple[Mapping[Character, float], float]]) -> None:
        """Take in lines such as "Yes, sir": each one's chances of being said to each person, and its own leaning."""
        learnt: dict[Character, float] = defaultdict(float)
        for chances, leaning in addressed:
            to_woman, to_man = chance_of(leaning), chance_of(-leaning)
            fits = {who: chance * (to_man + (to_woman - to_man) * self.chance(who)) for who, chance in chances.items()}
            for who, chance in chances.items():
                others = sum(fits.values()) - fits[who] + 0.05  # a line with a vocative often turns to someone new
                learnt[who] += log((chance * to_woman + others) / (chance * to_man + others))
        for person, leaning in learnt.items():
            self._add(person, leaning)

    def _add(self, person: Character, leaning: float) -> None:
        """A role such as `NURSE` may be several people, so one line says nothing about the next."""
        if person.name and not (has_name(person) and role_of(name_words(person.name))):
            self._shown[person] += leaning

    def _add_voices(self, voices: Mapping[str, float]) -> None:
        """A named person gets the mean leaning of the voices that say their lines."""
        heard: dict[Character, list[float]] = defaultdict(list)
        for believed, sides in zip(self._evidence.believed, self._evidence.known, strict=True):
            if (voice := believed.get("voice")) and (speaker := sides.get("speaker")) and voice.value in voices:
                heard[speaker.person].append(voices[str(voice.value)])
        for person, leanings in heard.items():
            self._shown[person] += sum(leanings) / len(leanings)


def _name_leaning(person: Character) -> float:
    """What a first name shows. After a title such as "Dr", a single name is a surname."""
    words = name_words(person.name) if has_name(person) and person.number != "plural" else ()
    if not words or role_of(words) or (title_of(words) and len(words) < 3):
        return 0
    return log_odds(chance_of_woman(words[1] if title_of(words) else words[0]))
