"""Agreement inside one phrase: *a nova professora* ("the new teacher")."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from subtrans.edits import Edit
from subtrans.english import English
from subtrans.grammar.places import Person, Place, Role
from subtrans.grammar.pt.lexicon import NOUNS
from subtrans.grammar.pt.line import EditPlace, Line, Wordings
from subtrans.grammar.pt.nominals import Kind, Nominal, Nominals, guess_person, noun_gender
from subtrans.grammar.pt.verbs import non_finite, readings
from subtrans.support.word_sets import word_set
from subtrans.tags import Number

_PLURALS = {
    word: Nominal(masculine, feminine, Kind.ADJECTIVE, "male" if word == masculine else "female", "plural")
    for masculine, feminine in (("juntos", "juntas"), ("dois", "duas"), ("ambos", "ambas"))
    for word in (masculine, feminine)
}
_DOCTORS = {
    "dr": Nominal("dr", "dra", Kind.NOUN, "male", "singular"),
    "dra": Nominal("dr", "dra", Kind.NOUN, "female", "singular"),
}
TITLES = word_set(
    "dr doutor professor capitão delegado diretor juiz senador governador prefeito ministro embaixador inspetor"
    " treinador enfermeiro detetive agente tenente sargento comandante presidente xerife oficial"
)
"""Nouns that go before a name, and whose English shows no gender."""
_HEADLESS = word_set("único último primeiro segundo terceiro próximo mesmo melhor pior maior novo velho bom mau outro")
_FIXED_PHRASES = {("uma", "presa"), ("um", "achado"), ("um", "barato"), ("um", "doce"), ("uma", "química")}
_RANKS = word_set("rei príncipe pai")
"""They stand without an article, as trades do."""
_COPULAS = word_set("sou somos fui fomos é são foi foram era")
_LONGEST = 7
_STATED = [entry.split(":") for entry in NOUNS["stated_by"]]
_STATED_BY = {noun: [english for other, english in _STATED if other == noun] for noun, _ in _STATED}


def gender_only(place: EditPlace) -> EditPlace:
    """A place whose number says nothing about the addressees and never changes, as in "one of you"."""
    return replace(place, shows=Person(place.shows.gender), reword=lambda wanted: place.reword(Person(wanted.gender)))


class Phrases:
    """Each method gives the places of a phrase about `person`; those that read on also give the index after it."""

    def __init__(self, line: Line, source: English, nominals: Nominals) -> None:
        self._line = line
        self._source = source
        self._nominals = nominals

    def nominal(self, index: int, sure: bool = False) -> Nominal | None:
        line = self._line
        if line[index] in _DOCTORS:
            return _DOCTORS[line[index]]
        if line.is_break(index) or index + 1 in line.enclitics:
            return None
        if line.is_name(index):
            title = self._nominals.listed(line[index])
            return title if title and title.masculine in TITLES else None
        return _PLURALS.get(line[index]) or self._nominals.get(line[index], sure)

    def word(self, index: int, role: Role, number: Number | None) -> list[EditPlace]:
        nominal = self.nominal(index)
        return [self._place(index, nominal, role)] if nominal and number in (None, nominal.number) else []

    def adjective(
        self, start: int, role: Role, number: Number | None, sure: bool = False
    ) -> tuple[list[EditPlace], int]:
        """An adjective, with "all" or "both" before it: *toda molhada* ("all wet")."""
        line = self._line
        places, index = [], start
        if line[index] in ("os", "as") and line[index + 1] in ("dois", "duas") and self._ends_count(index + 2):
            places, index = self.word(index, role, number) + self.word(index + 1, role, number), line.skip(index + 2)
        elif line[index] in ("ambos", "ambas", "todo", "toda", "todos", "todas") and line[index + 1] not in (
            "o",
            "a",
            "os",
            "as",
            "dia",
        ):
            places, index = self.word(index, role, number), line.skip(index + 1)
        nominal = self.nominal(index, sure and not readings(line[index]))
        if nominal is None or nominal.kind not in (Kind.PERSONAL, Kind.ADJECTIVE, Kind.NOUN):
            return (places, index) if number == "plural" else ([], start)
        if number not in (None, nominal.number) or (nominal.masculine in _HEADLESS and not self._ends(index + 1)):
            return [], start
        return [*places, self._place(index, nominal, role)], index + 1

    def noun_phrase(self, start: int, role: Role, number: Number | None) -> tuple[list[EditPlace], int]:
        """A phrase for a person.

        One like *uma boa pessoa* ("a good person") keeps its gender, and one for a thing, like "a disaster", gives
        nothing.
        """
        if self._line[start] in ("um", "uma") and self._line[start + 1] in ("dos", "das"):
            return self._partitive(start, role)
        found = {} if (self._line[start], self._line[start + 1]) in _FIXED_PHRASES else self._words(start)
        if not found or any(number not in (None, nominal.number) for nominal in found.values()):
            return [], start
        end = max(found) + 1
        noun = next((n for n in found.values() if n.kind in (Kind.NOUN, Kind.STATED, Kind.FIXED)), None)
        if noun is None and not self._stands_alone(found, end):
            return [], start
        stated = noun and noun.kind is Kind.STATED and (not self._source or self._source.states_gender)
        gendered = not stated and (noun is None or noun.kind is not Kind.FIXED)
        counted = self._line[end] != "de" or found[end - 1].masculine != "um"
        places = [self._place(index, nominal, role, gendered, counted) for index, nominal in found.items()]
        if any(self._is_stated(nominal) for nominal in found.values()):
            places = [replace(place, keeps=Person(place.shows.gender)) for place in places]
        if role == "addressee" and counted:
            places[0] = self._with_article(places[0], found, noun)
        return places, end

    def _is_stated(self, nominal: Nominal) -> bool:
        """Whether the English has this word in a form that states its gender: *atriz* for "actress"."""
        words = _STATED_BY.get(nominal.inflect(Person(number="singular")), ())
        return any(self._source.says(word, word + "s", word + "es") for word in words)

    def has_own_gender(self, start: int, end: int) -> bool:
        """Whether a phrase has a noun of fixed gender, such as *pessoa* ("person"), which later adjectives follow."""
        return any(self._kind(index) in (Kind.FIXED, Kind.STATED) for index in range(start, end))

    def _partitive(self, start: int, role: Role) -> tuple[list[EditPlace], int]:
        """*Uma das melhores* ("one of the best"). "One of my problems" gives nothing: its noun has a gender."""
        places, end = self.noun_phrase(start + 2, role, "plural")
        if not places or any(self._kind(place.word.at) in (Kind.FIXED, Kind.STATED) for place in places):
            return [], start
        places += self.word(start, role, "singular")
        many = Nominal("do", "da", Kind.DETERMINER, "male" if self._line[start + 1] == "dos" else "female", "plural")
        return [gender_only(place) for place in (*places, self._place(start + 1, many, role))], end

    def _ends_count(self, index: int) -> bool:
        """Whether "the two" is the subject, as in "we are both tired", and counts no noun as in "the two days"."""
        return self._line.ends_phrase(index) or self._kind(index) is not None

    def _kind(self, index: int) -> Kind | None:
        nominal = self.nominal(index)
        return nominal.kind if nominal else None

    def _words(self, start: int) -> dict[int, Nominal]:
        """Determiners, then adjectives round at most one noun."""
        found: dict[int, Nominal] = {}
        index = start
        while len(found) < _LONGEST and (nominal := self.nominal(index) or self._unlisted_person(index)):
            kinds = {earlier.kind for earlier in found.values()}
            if nominal.kind is Kind.DETERMINER and kinds - {Kind.DETERMINER}:
                break
            if nominal.masculine in ("mesmo", "dois") and kinds - {Kind.DETERMINER}:
                break
            found[index] = nominal
            index += 1
            later = self._line.skip(index)
            if self._line[index] in ("mais", "muito", "tão", "bem", "menos") and self.nominal(later):
                index = later
        return found

    def _unlisted_person(self, index: int) -> Nominal | None:
        return None if self._line.is_name(index) else guess_person(self._line[index])

    def _stands_alone(self, found: dict[int, Nominal], end: int) -> bool:
        """No unlisted noun follows, and the last word is no such noun itself."""
        line, last = self._line, found[end - 1]
        has_determiner = next(iter(found.values())).kind is Kind.DETERMINER
        if last.kind is Kind.DETERMINER:
            if last.masculine == "um":
                return line[end] == "de" and line[end + 1] in ("nós", "vocês")
            if last.masculine == "aquele":
                return line[end] == "que"
            return last.masculine in ("seu", "meu", "teu", "nosso") and line.is_break(end)
        if not has_determiner:
            return self._ends(end) or last.masculine not in _HEADLESS
        known = self._nominals.listed(line[end - 1]) or last.masculine.endswith(
            ("ista", "dor", "oso", "ado", "vel", "ólogo")
        )
        return (bool(known) or line[end - 2] in ("mais", "menos")) and self._ends(end)

    def _ends(self, index: int) -> bool:
        """No noun stands here."""
        line = self._line
        return (
            line.ends_phrase(index)
            or line[index] in _COPULAS
            or bool(non_finite(line, index, ("gerund", "infinitive")))
        )

    def _place(
        self, index: int, nominal: Nominal, role: Role, gendered: bool = True, counted: bool = True
    ) -> EditPlace:
        counted &= role == "addressee"
        shows = Person(nominal.gender if gendered else None, nominal.number if counted else None)
        return Place(self._line.span(index), role, shows, partial(self._respell, index, nominal, shows))

    def _respell(self, index: int, nominal: Nominal, shows: Person, wanted: Person) -> Wordings:
        form = Person(shows.gender and wanted.gender, shows.number and wanted.number)
        return [[self._line.replace(index, nominal.inflect(form))]]

    def _with_article(self, first: EditPlace, found: dict[int, Nominal], noun: Nominal | None) -> EditPlace:
        """The indefinite article comes and goes with the number: *um bom amigo*, *bons amigos* ("good friends")."""
        line, nominal = self._line, found[first.word.at]
        modified = noun is not None and len(found) > 1 + (nominal.kind is Kind.DETERMINER)
        needs_article = modified or (noun is not None and noun.kind is not Kind.NOUN and noun.masculine not in _RANKS)

        def respell(wanted: Person) -> Wordings:
            plain = list(first.reword(wanted))
            if nominal.masculine == "um" and nominal.number == "singular" and wanted.number == "plural":
                dropped: list[Sequence[Edit]] = [[line.delete(first.word.at)]]
                return dropped + plain if needs_article else plain + dropped
            if needs_article and nominal.kind is not Kind.DETERMINER and nominal.number != wanted.number == "singular":
                gender = (first.shows.gender and wanted.gender) or next(
                    (word.gender for word in found.values() if word.gender), None
                )
                if not gender and noun and noun.kind is Kind.FIXED:
                    gender = "female" if noun_gender(noun.masculine) == "feminine" else "male"
                if gender:
                    article = "uma" if gender == "female" else "um"
                    return [[line.replace(first.word.at, f"{article} {plain[0][0].new}")]]
            return plain

        return replace(first, reword=respell)
