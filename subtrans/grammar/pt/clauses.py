"""Finds the finite verbs of a line and the person that each is about."""

from collections import defaultdict, deque
from dataclasses import dataclass, replace

from subtrans.grammar.conjugation import Reading
from subtrans.grammar.pt import idioms
from subtrans.grammar.pt.address import Address, follows_preposition, is_coordinated
from subtrans.grammar.pt.forms import Person
from subtrans.grammar.pt.lexicon import (
    ARTICLES,
    CLITICS,
    CONTRACTIONS,
    COORDINATORS,
    DETERMINERS,
    FUNCTION_WORDS,
    PREPOSITIONS,
    SUBORDINATORS,
    THIRD_PRONOUNS,
    VERBS,
    words,
)
from subtrans.grammar.pt.line import Line
from subtrans.grammar.pt.nominals import Kind, Nominals
from subtrans.grammar.pt.source import Source, Subject
from subtrans.grammar.pt.verbs import (
    ELE,
    ELES,
    EU,
    FINITE,
    FUTURE_SUBJUNCTIVE,
    NOS,
    PERSONAL_INFINITIVE,
    SUBJUNCTIVE,
    TU,
    VOS,
    non_finite,
    readings_at,
)

_BESIDE_PRONOUN = words("mesma mesmos mesmas próprio própria dois duas três todos todas ambos ambas")
_BEFORE_FUTURE = words("se quando enquanto como onde que quem conforme quanto")
_OPENERS = COORDINATORS | SUBORDINATORS
_QUESTION_WORDS = words("que quanto quanta quantos quantas qual quais")
_ENGLISH = {Person.SPEAKER: "i", Person.WE: "we", Person.ADDRESSEE: "you"}
_PERSONS = {"i": (EU,), "you": (TU, ELE, ELES), "he": (ELE,), "it": (ELE,), "they": (ELES,)}
_PRONOUN_SUBJECTS = {
    "eu": (Person.SPEAKER, (EU,), "i"),
    "nós": (Person.WE, (NOS,), "we"),
    **dict.fromkeys(("ele", "ela"), (Person.IT, (ELE,), "he")),
    **dict.fromkeys(("eles", "elas"), (Person.IT, (ELES,), "they")),
    **dict.fromkeys(("isso", "isto", "aquilo"), (Person.OTHER, (ELE,), "it")),
}


@dataclass(frozen=True, slots=True)
class Clause:
    """A finite verb or personal infinitive. `english` is the pronoun that its subject stands for, if known."""

    verb: int
    reading: Reading
    person: Person
    english: str = ""
    is_order: bool = False


@dataclass(frozen=True, slots=True)
class _Open:
    """A verb without a subject, whose form does not settle the person. `opener` is the word before its clause."""

    verb: int
    readings: tuple[Reading, ...]
    opener: int

    def reading(self, *persons: int) -> Reading | None:
        return next((reading for reading in self.readings if reading.person in persons), None)


class ClauseFinder:
    """Explicit subjects and unambiguous endings come first; the English subjects left over go to the other verbs."""

    def __init__(self, line: Line, source: Source, addresses: dict[int, Address], nominals: Nominals) -> None:
        self._line = line
        self._source = source
        self._addresses = addresses
        self._nominals = nominals
        self._spare: dict[str, deque[Subject]] = defaultdict(deque)
        for subject in source.subjects:
            self._spare[subject.pronoun].append(subject)

    def find(self) -> list[Clause]:
        found = [clause for index in range(len(self._line.words)) if (clause := self._at(index))]
        for clause in found:
            if isinstance(clause, Clause):
                english = "it" if clause.english == "he" and not self._spare["he"] else clause.english
                if self._spare[english]:
                    self._spare[english].popleft()
        clauses: list[Clause] = []
        for clause in found:
            settled = clause if isinstance(clause, Clause) else self._settle(clause, clauses[-3:])
            clauses += [settled] if settled else []
        return clauses

    def _at(self, index: int) -> Clause | _Open | None:
        line = self._line
        if line.is_break(index) or line.is_name(index) or index in line.enclitics:
            return None
        if line[index] in FUNCTION_WORDS and not idioms.is_verb_after_all(line, index):
            return None
        before = self._before(index)
        has_clitic = line[index - 1] in CLITICS - {"nos", "se"}
        found = readings_at(line, index, has_clitic or self._is_subject_address(before))
        found = tuple(sorted(found, key=lambda reading: idioms.rarity(line, index, reading)))
        if not found or (before == index - 1 and self._governs_noun(before)):
            return None
        return self._with_subject(index, before, found) or self._without_subject(index, before, found)

    def _before(self, verb: int) -> int:
        """Where the subject would stand: before the adverbs and weak pronouns, or *Você, por acaso, sabe*."""
        line = self._line
        before = verb - 1
        if line[before] in ARTICLES and idioms.is_object_pronoun(line, before):
            before -= 1
        before = line.skip(before, -1, clitics=True)
        if line[before] in _BESIDE_PRONOUN and (before - 1 in self._addresses or line[before - 1] in ("eu", "nós")):
            return before - 1
        if line[before] == "que" and line[before - 1] == "é" and before - 2 in self._addresses:
            return before - 2
        return before

    def _governs_noun(self, index: int) -> bool:
        word = self._line[index]
        return index not in self._line.enclitics and word in DETERMINERS | CONTRACTIONS - {"comigo", "disso"}

    def _is_subject_address(self, index: int) -> bool:
        address = self._addresses.get(index)
        if address is None or follows_preposition(self._line, address):
            return False
        return not non_finite(self._line, address.first - 1, ("infinitive", "gerund"))

    def _with_subject(self, verb: int, before: int, found: tuple[Reading, ...]) -> Clause | None:
        """*Você sabe*, *eu estava*, *a gente ficou*, *para vocês fazerem*."""
        line = self._line
        persons: tuple[int, ...]
        if address := self._addresses.get(before):
            person, english = Person.ADDRESSEE, "you"
            persons = (VOS, ELES) if address.form.number == "plural" else (ELE,)
            persons += (TU,) if line[before] == "tu" else ()
            found = self._after_address(address, found)
            if is_coordinated(line, address):
                return Clause(verb, found[0], Person.OTHER, english) if found else None
        elif line[before] == "gente" and line[before - 1] == "a":
            person, persons, english = Person.WE, (ELE,), "we"
        elif line[before] in _PRONOUN_SUBJECTS:
            person, persons, english = _PRONOUN_SUBJECTS[line[before]]
        else:
            return None
        fitting = (reading for reading in found if reading.person in persons and reading.tense in _PERSONAL)
        reading = next(fitting, None)
        return reading and Clause(verb, reading, person, english)

    def _after_address(self, address: Address, found: tuple[Reading, ...]) -> tuple[Reading, ...]:
        """After a preposition only an infinitive has "you" for its subject; after a verb, only a plural one."""
        line = self._line
        infinitives = tuple(reading for reading in found if reading.tense == PERSONAL_INFINITIVE)
        if follows_preposition(line, address):
            return infinitives
        if line[line.skip(address.first - 1, -1)] in _BEFORE_FUTURE or line.is_break(address.first - 1):
            return found
        finite = tuple(reading for reading in found if reading.tense in FINITE)
        return finite + tuple(reading for reading in infinitives if reading.person == ELES)

    def _without_subject(self, verb: int, before: int, found: tuple[Reading, ...]) -> Clause | _Open | None:
        line = self._line
        if line[before] in PREPOSITIONS:
            return self._inflected_infinitive(verb, found)
        conditional = line[before] in _BEFORE_FUTURE or "se" in line.words[before + 1 : verb]
        conditional &= not (line[before] == "que" and idioms.takes_infinitive(line, before))
        found = tuple(r for r in found if r.tense in FINITE or (conditional and r.tense == FUTURE_SUBJUNCTIVE))
        if not found:
            return None
        if all(reading.person == NOS for reading in found):
            return Clause(verb, found[0], Person.WE, "we")
        opens = line.is_break(before) or line[before] in _OPENERS or self._ends_opening(verb, before)
        if all(reading.person == EU for reading in found):
            is_verb = opens or found[0].tense != "present" or line[verb].endswith("ou") or before < verb - 1
            return Clause(verb, found[0], Person.SPEAKER, "i") if is_verb else None
        if line[verb + 1] in THIRD_PRONOUNS and found[0].infinitive in ("ser", "estar"):
            return Clause(verb, found[0], Person.OTHER, "he")
        return _Open(verb, found, before) if opens else Clause(verb, found[0], Person.OTHER)

    def _ends_opening(self, verb: int, before: int) -> bool:
        """What stands before the verb is no subject: *se* "if", *quantos anos*, *da próxima vez*."""
        line = self._line
        if "se" in line.words[before + 1 : verb]:
            return line[verb].endswith(("r", "rem", "sse", "ssem")) or bool(readings_at(line, before))
        asks = line[before - 1] in _QUESTION_WORDS and line.is_break(before - 2) and line.in_question(verb)
        return (asks and line[before] not in FUNCTION_WORDS) or line[before] in ("vez", "noite")

    def _inflected_infinitive(self, verb: int, found: tuple[Reading, ...]) -> Clause | None:
        """*Obrigado por virem*, *antes de ficarmos presas*."""
        for reading in found:
            if reading.tense == PERSONAL_INFINITIVE and reading.person == NOS:
                return Clause(verb, reading, Person.WE)
            if reading.tense == PERSONAL_INFINITIVE and reading.person == ELES:
                thanked = self._line[verb - 1] == "por" and self._line[verb - 2] in ("obrigado", "obrigada")
                if thanked and not self._source.says("they", "them"):
                    return Clause(verb, reading, Person.ADDRESSEE)
        return None

    def _settle(self, verb: _Open, earlier: list[Clause]) -> Clause | None:
        line = self._line
        if idioms.is_impersonal(line, verb.verb, verb.readings[0]):
            if self._spare["it"]:
                self._spare["it"].popleft()
            return None
        return (
            self._before_subject(verb)
            or self._coordinated(verb, earlier)
            or self._order(verb)
            or (self._from_english(verb) if self._source else self._from_context(verb, earlier))
            or self._colloquial_order(verb)
            or Clause(verb.verb, verb.readings[0], Person.OTHER)
        )

    def _before_subject(self, verb: _Open) -> Clause | None:
        """*Quem é você?*, *Onde estão os senhores?*, *Foi você*."""
        address = self._addresses.get(verb.verb + 1) or self._addresses.get(verb.verb + 2)
        if not address or address.first != verb.verb + 1 or address.preposition:
            return None
        reading = verb.reading(ELES) if address.form.number == "plural" else verb.reading(TU, ELE)
        if reading and reading.infinitive in ("ser", "estar") and self._line[address.last + 1] != "e":
            return Clause(verb.verb, reading, Person.ADDRESSEE)
        return None

    def _coordinated(self, verb: _Open, earlier: list[Clause]) -> Clause | None:
        """*Você entrou e levou tudo*, *Sente-se e escute*: a verb joined to one of the same form."""
        if not earlier or self._line[verb.opener] not in COORDINATORS | {","}:
            return None
        last = earlier[-1]
        for reading in verb.readings:
            if reading.person != last.reading.person or (reading.tense == SUBJUNCTIVE) != _is_subjunctive(last):
                continue
            if self._line[verb.opener] == "," and (reading.tense != last.reading.tense or self._source):
                return None
            if self._source and any(self._candidates(verb)):
                return None
            if self._is_about_person(verb, reading) and (last.person in _ENGLISH or self._line[verb.opener] != ","):
                return replace(last, verb=verb.verb, reading=reading)
        return None

    def _opens_sentence(self, verb: _Open) -> bool:
        line, opener = self._line, verb.opener
        if line[opener] in ("e", "ou") and not line.is_break(opener - 1):
            return self._source.orders
        return line.is_break(opener) or line[opener] in COORDINATORS or line[opener] == "vez"

    def _order(self, verb: _Open) -> Clause | None:
        """*Venha comigo*, *Não se mexam*: a subjunctive with nothing to depend on."""
        reading = next((r for r in verb.readings if r.tense == SUBJUNCTIVE and r.person in (TU, ELE, ELES)), None)
        if reading is None or not self._opens_sentence(verb):
            return None
        if reading.person == TU and self._line[self._line.skip(verb.opener + 1, clitics=True) - 1] not in ("não", "te"):
            return None
        if reading != verb.readings[0] and verb.readings[0].tense != SUBJUNCTIVE:
            is_order = self._source.orders and not any(self._candidates(verb))
        elif idioms.may_be_noun(self._line, verb.verb):
            is_order = self._source.orders and not self._line.is_break(verb.verb + 1)
        else:
            is_order = True
        return Clause(verb.verb, reading, Person.ADDRESSEE, is_order=True) if is_order else None

    def _colloquial_order(self, verb: _Open) -> Clause | None:
        """*Olha isso*, *Me dá a chave*: the imperative of *tu*, which looks like a statement about someone."""
        reading = next((r for r in verb.readings if r.tense == "present" and r.person == ELE), None)
        if reading is None or not self._opens_sentence(verb):
            return None
        if idioms.is_colloquial_order(self._line, verb.verb, reading, self._source):
            return Clause(verb.verb, reading, Person.ADDRESSEE, is_order=True)
        return None

    def _candidates(self, verb: _Open) -> list[tuple[Subject, Reading]]:
        """The next English subject of each kind that the verb's form allows."""
        found = []
        for pronoun, persons in _PERSONS.items():
            if self._spare[pronoun] and (reading := verb.reading(*persons)):
                subject = self._spare[pronoun][0]
                if self._fits(subject, verb, reading):
                    found.append((subject, reading))
        return found

    def _fits(self, subject: Subject, verb: _Open, reading: Reading) -> bool:
        if subject.pronoun == "it":
            return reading.infinitive not in VERBS["personal"]
        if reading.infinitive in ("ser", "estar", "parecer") and subject.pronoun in ("i", "you"):
            return subject.is_described or (reading.infinitive == "estar" and self._is_about_person(verb, reading))
        return True

    def _from_english(self, verb: _Open) -> Clause | None:
        """*Sabia que é tarde?* with "Did you know it's late?": the subjects come in the same order."""
        candidates = self._candidates(verb)
        if not candidates:
            return self._from_context(verb, []) if verb.readings[0].person == TU else None
        subject, reading = min(candidates, key=lambda candidate: candidate[0].position)
        self._spare[subject.pronoun].popleft()
        people = {"i": Person.SPEAKER, "you": Person.ADDRESSEE, "it": Person.IT, "they": Person.IT}
        return Clause(verb.verb, reading, people.get(subject.pronoun, Person.OTHER), subject.pronoun)

    def _from_context(self, verb: _Open, earlier: list[Clause]) -> Clause | None:
        """With no English: *Estás bem?*, *Você sabe o que quer*, *Quer café?*."""
        line = self._line
        if (reading := verb.reading(TU)) and idioms.is_surely_tu(line, verb.verb, reading):
            return Clause(verb.verb, reading, Person.ADDRESSEE)
        if earlier and not line.ends_sentence(verb.opener):
            last = earlier[-1]
            reading = verb.reading(last.reading.person)
            reported = line[verb.opener] == "que" and line[verb.opener - 1] not in ("o", "do", "de", "no", "assim")
            same = last.person is Person.ADDRESSEE and not last.is_order and line[verb.opener - 1] == line[last.verb]
            follows = not reported or same
            if reading and last.person in _ENGLISH and follows and self._is_about_person(verb, reading):
                return Clause(verb.verb, reading, last.person)
        reading = verb.reading(ELE, ELES)
        if reading and line.ends_sentence(verb.opener) and idioms.asks_addressee(line, verb.verb, reading):
            return Clause(verb.verb, reading, Person.ADDRESSEE)
        return None

    def _is_about_person(self, verb: _Open, reading: Reading) -> bool:
        """*Está cansado* and *está fazendo* are; *é verdade* and *está acontecendo* are not."""
        after = self._line.skip(self._line.after(verb.verb), clitics=True)
        if reading.infinitive not in ("ser", "estar", "parecer", "ficar") or non_finite(self._line, after, ("gerund",)):
            return True
        nominal = self._nominals.listed(self._line[after])
        return self._line[after] == "com" or (nominal is not None and nominal.kind in (Kind.PERSONAL, Kind.NOUN))


_PERSONAL = (*FINITE, FUTURE_SUBJUNCTIVE, PERSONAL_INFINITIVE)


def _is_subjunctive(clause: Clause) -> bool:
    return clause.reading.tense == SUBJUNCTIVE
