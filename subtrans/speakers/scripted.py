"""What a script says about a film's people: who speaks, to whom, and who is there."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from subtrans.dialogue import Sentence
from subtrans.dialogue.labels import name_key
from subtrans.english.titles import name_words, role_of
from subtrans.errors import FileError
from subtrans.script.contents import Script, Speech
from subtrans.script.matching import Match, WordMatcher
from subtrans.script.names import is_group, members
from subtrans.script.people import People, find_people
from subtrans.script.scenes import scene_ranges
from subtrans.speakers.characters import Character
from subtrans.speakers.claims import VOICED, Claim, Origin, Subject
from subtrans.speakers.inference.directory import Directory
from subtrans.speakers.witness import Account, Inquiry, ScriptScene

_RELATED, _FAITHFUL = 0.02, 0.4
"""The shares of firm matches below which a script is another film's, and a draft that gives only its firm matches."""

_Statements = dict[Subject, str | tuple[str, ...] | None]


class ScriptWitness:
    """A script, read once and aligned again only when the sentences change."""

    def __init__(self, script: Script, *, english: bool = True) -> None:
        """`english` is whether the film's sentences are. A translation is matched to the script's times."""
        self._script, self._english = script, english
        self._people = find_people(script)
        self._length = sum(len(speech.text) for speech in script.speeches)
        self._last: tuple[Sequence[Sentence], list[Match | None], str] | None = None

    def __call__(self, inquiry: Inquiry) -> Account:
        if not self._last or self._last[0] != inquiry.sentences:
            self._last = inquiry.sentences, *self._usable(inquiry.sentences, self._match(inquiry))
        _, matches, note = self._last
        names = _Names(self._script, self._people, inquiry)
        scenes = [
            ScriptScene(run, names.of(self._people.present[scene]), self._script.settings[scene].heading)
            for scene, run in scene_ranges(self._script, inquiry.sentences, matches)
        ]
        people: dict[str, float] = {}
        for name, leaning in self._people.leanings.items():
            people[names.known[name]] = people.get(names.known[name]) or leaning
        return Account([*self._claims(inquiry, matches, names)], scenes, people, notes=[note])

    @cached_property
    def _matcher(self) -> WordMatcher:
        return WordMatcher(self._script)

    def _match(self, inquiry: Inquiry) -> list[Match | None]:
        """By words or, if they are not the film's and the script has times, by time."""
        if not self._english or (self._script.is_timed and not self._script.is_english):
            from subtrans.script.timing import match_by_time  # it needs numpy, which is slow to load

            return match_by_time(self._script, inquiry.cues, inquiry.sentences)
        found = iter(self._matcher.match([sentence for sentence in inquiry.sentences if sentence.kind in VOICED]))
        return [next(found) if sentence.kind in VOICED else None for sentence in inquiry.sentences]

    def _usable(self, sentences: Sequence[Sentence], matches: list[Match | None]) -> tuple[list[Match | None], str]:
        """The matches to go by, and a note that counts them."""
        speeches, name = self._script.speeches, self._script.name
        total = sum(sentence.kind in VOICED for sentence in sentences)
        firm = [len(sentence.text) for sentence, match in zip(sentences, matches, strict=True) if match and match.firm]
        # A script of one reel is related too, though it has few of the film's lines.
        share = max(len(firm) / max(total, 1), sum(firm) / max(self._length, 1))
        if share < _RELATED and total:
            raise FileError(
                f"{name} does not seem to be this film's script: it has {len(firm):,} of the film's {total:,} lines"
            )
        if share < _FAITHFUL:
            matches = [match if match and match.firm else None for match in matches]
        named = Counter(match.firm for match in matches if match and speeches[match.speech].speaker)
        note = f"{name} gives the speaker of {named[True]:,} of {total:,} lines ({named[True] / max(total, 1):.0%})"
        note += f", and suggests {named[False]:,} more" * bool(named[False])
        return matches, note + "; it differs much from the film" * (share < _FAITHFUL)

    def _claims(self, inquiry: Inquiry, matches: Sequence[Match | None], names: "_Names") -> Iterator[Claim]:
        stated: dict[int, _Statements] = defaultdict(dict)
        for claim in inquiry.claims:
            if claim.origin.stated:
                stated[claim.sentence][claim.subject] = claim.value
        for index, match in enumerate(matches):
            if not match:
                continue
            found, given = names.statements(self._script.speeches[match.speech]), stated.get(index, {})
            origin = Origin("script", match.confidence)
            yield from (Claim(index, subject, value, origin) for subject, value in _yielding(found, given) if value)


def _yielding(found: _Statements, given: _Statements) -> Iterable[tuple[Subject, str | tuple[str, ...] | None]]:
    """What the script says, without whatever is stated already or would contradict that."""
    if name_key(str(given.get("speaker", found["speaker"]))) != name_key(str(found["speaker"])):
        return ()
    addressed = "addressee" in given or "addressee_number" in given
    return (
        (s, value) for s, value in found.items() if s not in given and not (addressed and s.startswith("addressee"))
    )


class _Names:
    """The script's people under the names that meta.yaml and the subtitles' labels have for them."""

    def __init__(self, script: Script, people: People, inquiry: Inquiry) -> None:
        self._full, self._cast = people.full_names, inquiry.cast.characters
        stated = (str(c.value) for c in inquiry.claims if c.subject == "speaker" and c.origin.stated)
        others = (self._cast.find(name) for name in dict.fromkeys((*self._cast.unlisted, *stated)))
        self._listed = {name_key(name): self._cast.find(name).name for name in self._cast.names}
        self._directory = Directory(self._cast)
        self.known = _identify(self._full, self._cast, others)
        self._genders = {self.known[self._full[n]]: gender for n, gender in script.genders.items() if n in self._full}

    def of(self, people: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.known[name] for name in people))

    def statements(self, speech: Speech) -> _Statements:
        speakers = [self._person(name) or name for name in members(speech.speaker or "")]
        speaker = self._listed.get(name_key(speech.speaker or "")) or " and ".join(dict.fromkeys(speakers))
        to = tuple(dict.fromkeys(name for name in map(self._person, speech.to) if name and name not in speakers))
        whole = len(to) == len(speech.to)
        several = speech.to_group or (len(speech.to) > 1 and bool(to))
        return {
            "speaker": speaker or None,
            "speaker_gender": None if self._cast.find(speaker).gender else self._gender(speakers),
            "addressee": to if whole else None,
            "addressee_number": "plural" if several and not (whole and to) else None,
            "addressee_gender": self._gender(to) if whole and not all(self._cast.find(n).gender for n in to) else None,
        }

    def _person(self, name: str) -> str | None:
        if name in self._full:
            return self.known[self._full[name]]
        person = None if is_group(name) else self._directory.find(name)
        return self._listed.get(name_key(name)) or (person.name if person else None)

    def _gender(self, names: Sequence[str]) -> str | None:
        """The gender that these people share, by meta.yaml or else by the script's gender column."""
        genders = {self._cast.find(name).gender or self._genders.get(name) for name in names}
        return genders.pop() if len(genders) == 1 and "mixed" not in genders else None


def _identify(full_names: Mapping[str, str], cast: Iterable[Character], others: Iterable[Character]) -> dict[str, str]:
    """For each of a script's people, the name of the one whom they are: in the cast, else among `others`, else theirs.

    A name or an alias decides first, then a first name, then a surname or a title. Someone is never taken for a person
    who is already another of the script's people: `Mrs Nowak` is not Anna Nowak if `Anna` speaks too.
    """
    spellings = defaultdict(list)
    for name, person in full_names.items():
        spellings[person].append(name)
    known: dict[str, str] = {}
    for group in (list(cast), list(others)):
        directory = Directory(group)
        exact = {name_words(name): each.name for each in group for name in (each.name, *each.aliases)}
        by_first = defaultdict(set)
        for words, name in exact.items():
            by_first[words[:1] if not role_of(words) else ()].add(name)
        for person, names in spellings.items():
            if found := next((exact[words] for words in map(name_words, names) if words in exact), None):
                known.setdefault(person, found)
        for by_first_name in (True, False):
            guesses = {
                person: by_first[name_words(person)] if by_first_name else _found_in(directory, person)
                for person in spellings
                if person not in known
            }
            wanted = Counter([*known.values(), *(name for names in guesses.values() for name in names)])
            known |= {person: min(names) for person, names in guesses.items() if [wanted[n] for n in names] == [1]}
    return {person: known.get(person, person) for person in spellings}


def _found_in(directory: Directory, name: str) -> set[str]:
    found = directory.find(name)
    return {found.name} if found else set()
