"""Finds the finite verbs of a line, and their subjects where a pronoun or the ending shows them."""

import re
from dataclasses import dataclass

from subtrans.english import English
from subtrans.grammar.conjugation import Reading
from subtrans.grammar.places import Role
from subtrans.grammar.pt import idioms
from subtrans.grammar.pt.address import Address, follows_preposition, is_coordinated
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
)
from subtrans.grammar.pt.line import Line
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
    may_be_verb,
    non_finite,
    readings_at,
)
from subtrans.support.word_sets import word_set

_WITH_PERSON = (*FINITE, FUTURE_SUBJUNCTIVE, PERSONAL_INFINITIVE)
_BESIDE_PRONOUN = word_set("mesma mesmos mesmas próprio própria dois duas três todos todas ambos ambas")
_EVERYONE = word_set("todos todas ambos ambas")
_CONDITIONS = word_set("se quando enquanto conforme")
_RELATIVES = word_set("como onde que quem quanto")
_OPENERS = COORDINATORS | SUBORDINATORS
_BEFORE_NOUN = DETERMINERS | CONTRACTIONS - word_set("comigo contigo conosco disso nisso daqui daí")
_BEFORE_VERB = CLITICS | word_set("não nunca jamais já ainda sempre também só")
_QUESTION_WORDS = word_set("que quanto quanta quantos quantas qual quais")
_WANTS_SUBJUNCTIVE = re.compile(
    r"(?:^(?:mesmo|antes|para|pra|sem|menos|contanto|desde|ainda|até|nem|melhor|importante|bom|tomara|pede|peço"
    r"|espero|esperamos|quer|quero|queremos|preciso|precisamos|sugiro|prefiro|exijo|duvido) que| talvez| caso| embora)$"
)
_PRONOUN_SUBJECTS: dict[str, tuple[Role, tuple[int, ...], str]] = {
    "eu": ("speaker", (EU,), "i"),
    "nós": ("we", (NOS,), "we"),
    **dict.fromkeys(("ele", "ela"), ("thing", (ELE,), "he")),
    **dict.fromkeys(("eles", "elas"), ("thing", (ELES,), "they")),
    **dict.fromkeys(("isso", "isto", "aquilo"), ("other", (ELE,), "it")),
}


@dataclass(frozen=True, slots=True)
class Clause:
    """A finite verb, or an infinitive inflected for person.

    `english` is the English pronoun for its subject, if known.
    """

    verb: int
    reading: Reading
    role: Role
    english: str = ""
    is_order: bool = False


@dataclass(frozen=True, slots=True)
class Open:
    """A verb without a subject, whose form does not settle the person. `opener` is the word before its clause."""

    verb: int
    readings: tuple[Reading, ...]
    opener: int

    def reading(self, *persons: int) -> Reading | None:
        return next((reading for reading in self.readings if reading.person in persons), None)


def find_verbs(line: Line, source: English, addresses: dict[int, Address]) -> list[Clause | Open]:
    finder = _Finder(line, source, addresses)
    return [verb for index in range(len(line.words)) if (verb := finder.at(index))]


@dataclass(frozen=True, slots=True)
class _Finder:
    line: Line
    source: English
    addresses: dict[int, Address]

    def at(self, index: int) -> Clause | Open | None:
        line = self.line
        if line.ends_phrase(index) and not idioms.is_verb_after_all(line, index):
            return None
        if index + 1 not in line.enclitics and not may_be_verb(line[index]):
            return None
        if line.is_name(index) or index in line.enclitics or line.is_adverb(index):
            return None
        if idioms.is_no_verb_here(line, index):
            return None
        before = self._subject_place(index)
        if before == index - 1 and before not in line.enclitics and line[before] in _BEFORE_NOUN:
            return None
        found = readings_at(line, index, self._expects_verb(index, before))
        found = tuple(sorted(found, key=lambda reading: idioms.rarity(line, index, reading)))
        if not found:
            return None
        return (
            self._with_subject(index, before, found)
            or self._before_subject(index, found)
            or self._without_subject(index, before, found)
        )

    def _subject_place(self, verb: int) -> int:
        """Where the subject would be: before any adverbs, clitics, emphatic words or an aside between commas."""
        line = self.line
        before = verb - 1
        if line[before] in ARTICLES and idioms.is_object_pronoun(line, before):
            before -= 1
        before = line.skip(before, -1, clitics=True)
        if self._is_pronoun(resumed := line.skip(line.past_hesitation(before, -1), -1)):
            return resumed
        if line[before] in _BESIDE_PRONOUN and self._is_pronoun(before - 1):
            return before - 1
        if line[before] == "que" and line[before - 1] == "é" and self._is_pronoun(before - 2):
            return before - 2
        if line[before] == "que" and self._is_cleft(before - 1):
            return before - 1
        if line[before] == "que" and line[before - 1] == "," and self._is_pronoun(before - 2):
            return before - 2
        if line[before] in _EVERYONE and self.source.addresses_group and line.is_break(before - 1):
            return before - 1
        if line[before] == ",":
            aside = line.skip(before - 1, -1)
            aside -= line.is_name(aside)
            if aside < before - 1 and line[aside] == "," and self._is_pronoun(aside - 1):
                return aside - 1
        return before

    def _is_pronoun(self, index: int) -> bool:
        return index in self.addresses or self.line[index] in ("eu", "nós")

    def _is_cleft(self, index: int) -> bool:
        """Whether "you" is the subject of the verb after *que*: *foi você que fez* ("it was you who did it")."""
        address = self.addresses.get(index)
        return address is not None and (
            self.line.is_break(address.first - 1) or self.line[address.first - 1] in ("é", "são", "foi", "foram", "era")
        )

    def _expects_verb(self, index: int, before: int) -> bool:
        """Whether an unknown word is probably a verb: after a subject or a clitic, or where an imperative stands."""
        line = self.line
        if line[index - 1] in CLITICS - {"nos", "se"}:
            return True
        if line[before] == "nós" and line[index].endswith("mos"):
            return True
        if address := self.addresses.get(before):
            return not follows_preposition(line, address) and not self._is_object(address)
        takes_object = line[index - 1] == "não" or line[index + 1] in DETERMINERS - {"todo", "toda"}
        return takes_object and line.is_break(before) and line[index].endswith(("e", "em")) and self.source.may_order

    def _is_object(self, address: Address) -> bool:
        """Whether "you" is the object of the verb before it: *quero ver você* ("I want to see you")."""
        line, verb = self.line, address.first - 1
        if non_finite(line, verb, ("infinitive", "gerund")):
            return line[line.skip(verb - 1, -1)] not in PREPOSITIONS or not readings_at(line, address.last + 1)
        own = [r for r in readings_at(line, verb) if r.person in (EU, NOS) and r.tense == "present"]
        if any(reading.infinitive in VERBS["object_predicate"] for reading in own):
            return True
        relative = line[line.skip(verb - 1, -1)] in ("que", "quem") and line[verb] not in FUNCTION_WORDS
        return relative and any(r.tense in FINITE and r.infinitive != "ser" for r in readings_at(line, verb))

    def _with_subject(self, verb: int, before: int, found: tuple[Reading, ...]) -> Clause | None:
        """The clause of a verb that follows its subject pronoun: *você sabe* ("you know")."""
        line = self.line
        role: Role
        persons: tuple[int, ...]
        if address := self.addresses.get(before):
            role, english = "addressee", "you"
            persons = (VOS, ELES) if address.form.number == "plural" else (ELE,)
            persons += (TU,) if line[before] == "tu" else ()
            found = self._after_address(address, found)
            if self._is_caused(address) and all(reading.tense == PERSONAL_INFINITIVE for reading in found):
                english = ""  # the English has an object here: "I saw you leave"
            if is_coordinated(line, address):
                return Clause(verb, found[0], "other", english) if found else None
        elif line[before] == "gente" and line[before - 1] in ("a", "da", "pra"):
            role, persons, english = "we", (ELE,), "we"
        elif line[before] in _PRONOUN_SUBJECTS:
            role, persons, english = _PRONOUN_SUBJECTS[line[before]]
        else:
            return None
        reading = next((r for r in found if r.person in persons and r.tense in _WITH_PERSON), None)
        return Clause(verb, reading, role, english) if reading else None

    def _is_caused(self, address: Address) -> bool:
        """Whether "you" follows a verb whose object does something: *deixei você sair* ("I let you leave")."""
        return any(reading.infinitive in VERBS["causative"] for reading in readings_at(self.line, address.first - 1))

    def _after_address(self, address: Address, found: tuple[Reading, ...]) -> tuple[Reading, ...]:
        """After a preposition only an infinitive has "you" for its subject; after a verb, only an inflected one."""
        line = self.line
        infinitives = tuple(reading for reading in found if reading.tense == PERSONAL_INFINITIVE)
        if follows_preposition(line, address):
            return infinitives
        is_caused = self._is_caused(address)
        inflected = tuple(reading for reading in infinitives if reading.person == ELES or is_caused)
        if self._is_object(address):
            return inflected
        if line[address.first - 1] not in FUNCTION_WORDS and readings_at(line, address.first - 1):
            return tuple(reading for reading in found if reading.tense in FINITE) + inflected
        if _WANTS_SUBJUNCTIVE.search(f"{line[address.first - 2]} {line[address.first - 1]}"):
            return tuple(sorted(found, key=lambda reading: reading.tense != SUBJUNCTIVE))
        if line[address.first - 1] == "que":
            return found
        return tuple(sorted(found, key=lambda reading: reading.tense == SUBJUNCTIVE))  # *se vocês virem*: "if you see"

    def _before_subject(self, verb: int, found: tuple[Reading, ...]) -> Clause | None:
        """The clause of "be" with its subject after it: *quem é você?* ("who are you?")."""
        address = self.addresses.get(verb + 1) or self.addresses.get(verb + 2)
        if not address or address.first != verb + 1 or self.line[address.last + 1] == "e":
            return None
        if follows_preposition(self.line, address):
            return None
        persons = (ELES,) if address.form.number == "plural" else (TU, ELE)
        fitting = (r for r in found if r.person in persons and r.tense in FINITE and r.infinitive in ("ser", "estar"))
        reading = next(fitting, None)
        return Clause(verb, reading, "addressee") if reading else None

    def _without_subject(self, verb: int, before: int, found: tuple[Reading, ...]) -> Clause | Open | None:
        line = self.line
        if line[before] in PREPOSITIONS:
            return self._inflected_infinitive(verb, found)
        if line[before] == "melhor" and self.source.says("better") and not self.source.says("if"):
            infinitives = tuple(reading for reading in found if reading.tense == PERSONAL_INFINITIVE)
            return Open(verb, infinitives, before) if infinitives else None
        future = self._allows_future_subjunctive(verb, before)
        found = tuple(r for r in found if r.tense in FINITE or (future and r.tense == FUTURE_SUBJUNCTIVE))
        if not found:
            return None
        if all(reading.person == NOS for reading in found):
            return Clause(verb, found[0], "we", "we")
        opens = line.is_break(before) or line[before] in _OPENERS or self._ends_opening(verb, before)
        if all(reading.person == EU for reading in found):
            is_verb = (
                opens or found[0].tense != "present" or line[verb].endswith("ou") or line[verb - 1] in _BEFORE_VERB
            )
            return Clause(verb, found[0], "speaker", "i") if is_verb else None
        if line[verb + 1] in THIRD_PRONOUNS and found[0].infinitive in ("ser", "estar"):
            return Clause(verb, found[0], "other", "he")
        opens |= found[0].person == TU and found[0].tense == "present" and self._is_only_tu(verb, found[0])
        return Open(verb, found, before) if opens else Clause(verb, found[0], "other")

    def _is_only_tu(self, verb: int, reading: Reading) -> bool:
        """*Tens* ("you have") is a verb wherever it stands; a form in *-as* may be a noun or an adjective."""
        return not self.line[verb].endswith("as") and idioms.is_surely_tu(self.line, verb, reading)

    def _says_if(self, verb: int, before: int) -> bool:
        """Whether a *se* before the verb is "if", not the reflexive of *pode se levantar* ("you may get up")."""
        line = self.line
        if line[before + 1] != "se" or before + 1 in line.enclitics or line[before] in PREPOSITIONS:
            return "se" in line.words[before + 2 : verb] and line.is_break(before)
        if line.is_break(before) or line[before] in ("mas", "que", "como", "porque"):
            return True
        if line[verb].endswith(("sse", "ssem", "rem")) and self.source.says("if"):
            return True
        if line[before].endswith(("ados", "idos", "adas", "idas")) and self.source.says("if"):
            return True
        is_infinitive = non_finite(line, verb, ("infinitive",)) is not None
        return self.source.says("if", "whether") if is_infinitive else bool(readings_at(line, before))

    def _allows_future_subjunctive(self, verb: int, before: int) -> bool:
        """Whether the clause is like *quando chegar* ("when you arrive"), whose verb only looks like an infinitive."""
        line = self.line
        if line[before] in _CONDITIONS or self._says_if(verb, before):
            return True
        if line[before] not in _RELATIVES or idioms.takes_infinitive(line, before):
            return False
        return line[before - 1] in ("assim", "logo", "sempre", "depois") or not non_finite(line, verb, ("infinitive",))

    def _ends_opening(self, verb: int, before: int) -> bool:
        """Whether the words before the verb open its clause but are no subject: "if", "how many years"."""
        line = self.line
        if line[before] == "quem":
            return line[before - 1] in PREPOSITIONS
        opens = line.is_break(before - 2) or line[before - 2] in PREPOSITIONS
        asks = opens and line[before - 1] in _QUESTION_WORDS and line[before] not in FUNCTION_WORDS
        return (asks and line.in_question(verb)) or line[before] == "vez" or self._says_if(verb, before)

    def _inflected_infinitive(self, verb: int, found: tuple[Reading, ...]) -> Clause | None:
        """An infinitive whose ending shows "we" or a plural "you": *obrigado por virem* ("thanks for coming")."""
        for reading in found:
            if reading.tense == PERSONAL_INFINITIVE and reading.person == NOS:
                return Clause(verb, reading, "we")
            if reading.tense == PERSONAL_INFINITIVE and reading.person == ELES:
                link = self.line.skip(verb - 1, -1, clitics=True)
                thanked = self.line[link] == "por" and self.line[link - 1] in (
                    "obrigado",
                    "obrigada",
                    "valeu",
                    "agradeço",
                )
                if thanked and not self.source.says("they", "them"):
                    return Clause(verb, reading, "addressee")
        return None
