"""Nouns for people, with their adjectives: *jestem dobrą nauczycielką* ("I am a good teacher")."""

from collections.abc import Iterator
from functools import partial

from subtrans.grammar.pl.complements import REGARDING, object_person
from subtrans.grammar.pl.copulas import has_copula
from subtrans.grammar.pl.feminines import Feminines
from subtrans.grammar.pl.government import governed_case
from subtrans.grammar.pl.line import Clause, Word, spelling
from subtrans.grammar.pl.morphology import Reading, first_with, person_noun
from subtrans.grammar.pl.people import (
    Change,
    Subject,
    Wordings,
    WordPlace,
    gender_of,
    gender_tag,
    instead,
    number_of,
    number_tag,
)
from subtrans.grammar.pl.phrases import PREPOSITIONS, modifies_noun, nouns
from subtrans.grammar.pl.predicates import adjective_form, agreeing
from subtrans.grammar.pl.relatives import relative_after, relative_places
from subtrans.grammar.places import Person, Place, Role
from subtrans.support.word_sets import word_set

_PERSONS = word_set("kobieta dziewczyna dziecko osoba siostra matka córka żona dziewczynka")
POSSESSIVES = word_set("mój twój nasz wasz")
_BEARERS = word_set("mnie cię ciebie was")
_EPITHET_VERBS = {"za": REGARDING, "na": word_set("wyjść wychodzić wyglądać")} | dict.fromkeys(
    ("z", "ze"), word_set("robić zrobić")
)
_SINGLED_OUT = word_set("jedyny pierwszy ostatni ten")
_LEADS = word_set("a nie tylko ale lecz i ani czy")


def role_places(subject: Subject, feminines: Feminines) -> Iterator[WordPlace]:
    """What the subject is, or acts as.

    After an adjective the noun is someone else: *jestem zachwycona kandydatem* ("I am delighted with the candidate").
    """
    clause = subject.clause
    is_copular = has_copula(clause) or (subject.shares and _continues_role(clause))
    is_described = any(
        word.has("adjective", "nom") and word.lower != "to" and not word.has("inst") for word in clause.words
    )
    for case, phrase in _phrases(clause, is_copular and not is_described):
        head = next((word for word in phrase if _noun(word, case) and not word.has("adjective", case)), None)
        if head:
            yield from noun_place(head, phrase, case, subject.role, subject.person, feminines)
        elif (
            case == "inst"
            and (clause.verb or _qualifies_role(clause, feminines))
            and not (len(phrase) == 1 and phrase[0].is_form_of(POSSESSIVES))
        ):
            yield from _adjective_places(phrase, subject)
    last = clause.words[-1]
    if (
        is_copular
        and last.is_form_of(_SINGLED_OUT)
        and (only := last.reading("adj", "nom", number_tag(subject.person)))
    ):
        yield from relative_places(last, only, subject)


def epithet_places(clause: Clause, subject: Subject | None, feminines: Feminines) -> Iterator[WordPlace]:
    """Idioms that call someone something: *masz mnie za idiotę* ("you take me for an idiot")."""
    for word in clause.words:
        if word.lower in _EPITHET_VERBS and word.next and (bearer := _bearer(word, subject)):
            has_verb = any(other.is_form_of(_EPITHET_VERBS[word.lower]) for other in clause.words)
            phrase = list((word.next if word.lower in ("z", "ze") else word).following())
            if not phrase or not (has_verb or (clause.verb is None and phrase[0] is not word.next)):
                continue
            case = "acc" if phrase[0] is word.next else governed_case(phrase[0], ("acc", "gen")) if has_verb else "nom"
            if all(other.has("adjective", case) for other in phrase[:-1]):
                phrase = phrase if has_verb else [*word.preceding(), *phrase]
                yield from noun_place(
                    phrase[-1], phrase, case, bearer.role, Person(number=bearer.person.number), feminines
                )


def _bearer(preposition: Word, subject: Subject | None) -> Subject | None:
    """Whom such an idiom is about: the pronoun after *z*, the object before *za*, or the subject for *na*."""
    if preposition.lower == "na":
        return subject
    near = preposition.preceding() if preposition.lower == "za" else [preposition.next]
    return next(filter(None, (object_person(word, {}) for word in near if spelling(word) in _BEARERS)), None)


def _qualifies_role(clause: Clause, feminines: Feminines) -> bool:
    """Whether a lone adjective is about a noun that changes with the subject: "I'm an actor. A good one."."""
    before = clause.before or clause.resumes
    noun = _noun(before.words[-1], "inst") if before else None
    return noun is not None and bool(feminines.feminine(noun.lemma) or feminines.masculine(noun.lemma))


def _continues_role(clause: Clause) -> bool:
    """Whether a verbless clause adds another role, as in "I am a lover, not a fighter"."""
    first = next((word for word in clause.words if word.lower not in _LEADS), None)
    before = clause.before or clause.resumes
    if clause.verb or first is None or not first.has("inst") or before is None:
        return False
    return has_copula(before) or (before.verb is None and all(_fits(word, "inst") for word in before.words))


def _phrases(clause: Clause, is_copular: bool) -> Iterator[tuple[str, list[Word]]]:
    """The phrases that may name a role: instrumentals with no preposition, and nominatives after *jako* ("as")."""
    seen: set[Word] = set()
    governed = False
    for word in clause.words:
        case = "nom" if spelling(word.previous) == "jako" else "inst"
        governed = governed or word.lower in ("z", "ze", "między", "przed", "nad", "pod")
        if word in seen or (case == "inst" and (governed or not is_copular)) or not _fits(word, case):
            continue
        phrase = [word]
        for later in (other for other in word.following() if other.lower != "mi"):  # *znaną mi* ("known to me")
            if not _fits(later, case) or (_has_head(phrase, case) and not later.has("adjective", case)):
                break
            phrase.append(later)
        seen.update(phrase)
        if spelling(word.previous) not in PREPOSITIONS:
            yield case, phrase


def _fits(word: Word, case: str) -> bool:
    return word.has("adjective", case) or _noun(word, case) is not None


def _has_head(phrase: list[Word], case: str) -> bool:
    return any(not word.has("adjective", case) for word in phrase)


def _noun(word: Word, case: str) -> Reading | None:
    common = [reading for reading in nouns(word) if not reading.is_name and not reading.has("gen", "dat")]
    return first_with(common, case, "m1") or first_with(common, case)


def noun_place(
    head: Word, phrase: list[Word], case: str, role: Role, subject: Person, feminines: Feminines
) -> Iterator[WordPlace]:
    noun = _noun(head, case)
    if noun is None or number_of(noun) != subject.number:
        return
    counterpart = feminines.feminine(noun.lemma) if noun.has("m1") else None
    if noun.has("f"):
        counterpart = feminines.masculine(noun.lemma)
    is_person = counterpart or noun.has("m1") or noun.lemma in _PERSONS
    if counterpart or (is_person and role == "addressee" and case != "voc"):
        shows = Person(gender_of(noun, subject) if counterpart else None, None if case == "voc" else subject.number)
        yield Place(head, role, shows, partial(_reword_noun, head, phrase, noun, case, counterpart))


def _reword_noun(
    head: Word, phrase: list[Word], noun: Reading, case: str, counterpart: str | None, target: Person
) -> Wordings:
    if case == "voc" and target.number == "plural":
        return []
    new: Reading | None = noun
    if counterpart and target.gender and not noun.has(gender_tag(target)):
        new = person_noun(counterpart, gender_tag(target))
    if new is None or (new is noun and noun.has(number_tag(target))):
        return []
    form = new.inflect("subst", case, number_tag(target))
    changes = instead(head, form)
    for word in phrase if form else ():
        if reading := next((r for r in word.all("adjective", case) if r.agrees(noun) and word is not head), None):
            changes += _agree(word, reading, case, number_tag(target), new.pick("m1", "f", "n"))
    follower = Person("female" if new.has("f") else "male", target.number)
    if form and not new.has("n"):
        relatives = relative_places(phrase[-1], noun, Subject(head.clause, "addressee", follower))
        changes += [change for place in relatives for wording in place.reword(follower) for change in wording]
    return [changes]


def _agree(word: Word, reading: Reading, case: str, number: str, gender: str) -> list[Change]:
    return instead(word, adjective_form(reading, case, number, gender))


def _adjective_places(phrase: list[Word], subject: Subject) -> Iterator[WordPlace]:
    """Adjectives and pronouns that stand for a role: *nie jesteś pierwszym* ("you are not the first")."""
    last = phrase[-1]
    if (last.next and last.next.is_name) or modifies_noun(last):
        return
    for word in phrase:
        reading = word.reading("adjective", "inst", number_tag(subject.person))
        if reading is None or reading.lemma in ("który", "wszystek", "jaki", "swój"):
            continue
        if reading.lemma == "ten" and len(phrase) == 1 and spelling(relative_after(word))[:4] != "któr":
            continue
        if reading.lemma == "jeden" and not _among_people(word):
            continue
        yield agreeing(word, reading, subject, "inst")
        if word is last:
            yield from relative_places(word, reading, subject)


def _among_people(one: Word) -> bool:
    """Whether "one of" agrees with the subject, as in *jedną z nich* ("one of them"), and not with a noun after it."""
    among = one.next.next if one.next and one.next.lower in ("z", "ze") else None
    return spelling(among) in ("nich", "nas", "was") or bool(among and among.next is None and among.has("adj", "sup"))
