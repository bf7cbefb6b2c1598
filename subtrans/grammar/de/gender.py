"""Nouns that name the speaker or the addressee: *ich bin Lehrerin* ("I am a teacher")."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from subtrans.edits import Edit
from subtrans.english import English
from subtrans.grammar.de import verbs
from subtrans.grammar.de.clauses import Clause, Sentence, Word
from subtrans.grammar.de.lexicon import ADVERBS, COORDINATORS, OBJECT_PRONOUNS
from subtrans.grammar.de.noun_phrases import NounPhrase, read_phrase
from subtrans.grammar.de.people import People
from subtrans.grammar.de.pronouns import Address, Case
from subtrans.grammar.de.relatives import relative_changes
from subtrans.grammar.de.uses import Order, Pronoun, Use
from subtrans.grammar.de.vocatives import vocative
from subtrans.grammar.places import Person, Place, Role
from subtrans.support.word_sets import word_set
from subtrans.tags import Gender

_FILLERS = ADVERBS | OBJECT_PRONOUNS | word_set("beide alle mehr")
_ACTING_AS = word_set("arbeiten dienen sprechen anfangen gelten kommen auftreten sein")


@dataclass(frozen=True, slots=True)
class _Referent:
    role: Role
    plural: bool
    place: int


def noun_places(
    sentences: Sequence[Sentence], uses: Sequence[Use], english: English, people: People
) -> Iterator[Place[Word, Edit]]:
    """The words of each noun phrase that names one of the line's people."""
    by_start = {use.word.start: use for use in uses}
    described: _Referent | None = None
    for sentence in sentences:
        for index, clause in enumerate(sentence.clauses):
            referent = _referent(clause, by_start)
            phrase = _predicate(clause, referent, people) if referent else None
            if not referent and described and (phrase := _continuation(sentence, index, described, people)):
                referent = described
            described = referent if phrase else None
            phrase = phrase or (None if referent else vocative(sentence, index, by_start, english, people))
            if phrase and not _may_be_name(phrase, english):
                is_one = not (referent and referent.plural) and clause.lower(phrase.end) not in ("von", "der")
                relative = relative_changes(sentence.clauses[index + 1 : index + 3], phrase, english) if is_one else ()
                role = referent.role if referent else "addressee"
                yield from (_place(*change, role, phrase.gender) for change in phrase.changes + relative)


def _may_be_name(phrase: NounPhrase, english: English) -> bool:
    """An unlisted noun with no article may be a surname, unless the English has an article for it."""
    noun = phrase.changes[-1][0].text
    return phrase.is_derived and (noun in english.text or (len(phrase.changes) == 1 and not english.says("a", "an")))


def _place(word: Word, other_form: str, role: Role, gender: Gender) -> Place[Word, Edit]:
    return Place(word, role, Person(gender), lambda _: [[_regender(word, other_form)]])


def _referent(clause: Clause, uses: dict[int, Use]) -> _Referent | None:
    """The clause's subject, if it is the speaker or the addressee."""
    for place, word in enumerate(clause.words):
        if word.lower in ("ich", "wir"):
            return _Referent("speaker" if word.lower == "ich" else "we", word.lower == "wir", place)
        use = uses.get(word.start)
        if isinstance(use, Order) or (isinstance(use, Pronoun) and use.cases == (Case.NOMINATIVE,)):
            return _Referent("addressee", use.address is Address.IHR, place)
    return None


def _predicate(clause: Clause, referent: _Referent, people: People) -> NounPhrase | None:
    """The noun phrase for the subject: after a linking verb, after *als* ("as"), or in *du Lügner* ("you liar").

    So too what the subject is compared with: *ich saß da wie ein Idiot* ("I sat there like an idiot").
    """
    lexical = clause.infinitives - verbs.MODALS
    if "als" in clause.lowers[:1] or ("als" in clause.lowers and _acts_as(clause, lexical)):
        return read_phrase(clause, clause.lowers.index("als") + 1, people, referent.plural)
    if "wie" in clause.lowers[1:] and not referent.plural and (phrase := _compared(clause, people)):
        return phrase
    if not lexical:
        called = referent.role == "addressee" and not clause.infinitives and not referent.place
        return read_phrase(clause, 1, people, referent.plural) if called else None
    if not lexical <= verbs.COPULAS or _is_supposed(clause):
        return None
    start = referent.place + 1
    while clause.lower(start) in _FILLERS | {"sie"} or _is_copula(clause, start):
        start += 1
    phrase = read_phrase(clause, start, people, referent.plural)
    if phrase is None and referent.place > 1 and not clause.is_introduced:
        phrase = read_phrase(clause, 0, people, referent.plural)
    return phrase if phrase and not _has_unlisted_verb(clause, phrase) else None


def _compared(clause: Clause, people: People) -> NounPhrase | None:
    """The phrase after *wie* ("like"). *Ein* can only be nominative, but *eine* may stand for an object."""
    start = clause.lowers.index("wie") + 1
    before = clause.words[:start]
    has_object = any(word.is_noun or word.lower in ("sie", "ihn", "ihr") for word in before[1:])
    is_measured = clause.has(word_set("so genauso ebenso"))
    if clause.lower(start) not in ("ein", "eine") or is_measured or (clause.lower(start) == "eine" and has_object):
        return None
    return read_phrase(clause, start, people, False)


def _acts_as(clause: Clause, lexical: frozenset[str]) -> bool:
    """Whether *als* means "as" and names the subject. It is "than" after a comparative, and may name an object."""
    before = clause.lowers[: clause.lowers.index("als")]
    compares = any(word.endswith(("er", "mehr", "anders")) and word not in ("hier", "früher") for word in before)
    return bool(lexical & _ACTING_AS) and not compares and not clause.has(OBJECT_PRONOUNS)


def _is_copula(clause: Clause, place: int) -> bool:
    linking = verbs.infinitives(clause.verb(place)) & (verbs.COPULAS | verbs.MODALS)
    return bool(linking) and not (clause.lower(place) == "sein" and place + 1 < len(clause.words))


def _is_supposed(clause: Clause) -> bool:
    """*Wenn ich der Chef wäre* ("if I were the boss") may be about being a particular other person."""
    return clause.lower(0) == "wenn" and clause.has(word_set("wäre wär")) and clause.has(word_set("der die dein deine"))


def _has_unlisted_verb(clause: Clause, phrase: NounPhrase) -> bool:
    """Whether *werden* is "will" before an unknown verb, not "become", so that the noun is an object."""
    last = clause.verb(len(clause.words) - 1)
    unlisted = phrase.end < len(clause.words) and last.endswith("n") and not verbs.infinitives(last)
    return unlisted and last not in ADVERBS | OBJECT_PRONOUNS and "werden" in clause.infinitives


def _continuation(sentence: Sentence, index: int, referent: _Referent, people: People) -> NounPhrase | None:
    """One more noun for the same person: *ich bin Arzt. Ein guter Arzt* ("I am a doctor. A good doctor")."""
    clause = sentence.clauses[index]
    start = 0
    while clause.lower(start) in ADVERBS:
        start += 1
    joined = index > 0 and (clause.link in COORDINATORS or clause.lower(0) == "nicht")
    is_indefinite = clause.lower(start) in ("ein", "eine", "kein", "keine")
    if not (joined or is_indefinite) or (not index and sentence.is_question):
        return None
    phrase = read_phrase(clause, start, people, referent.plural)
    return phrase if phrase and phrase.end == len(clause.words) else None


def _regender(word: Word, new: str) -> Edit:
    """An edit that keeps the capitals inside a word such as *US-Bürgerin* ("US citizen")."""
    if word.text.isupper():
        return Edit(word.start, word.end, new.upper())
    letters = (b.upper() if a.isupper() else b for a, b in zip(word.text.ljust(len(new)), new, strict=False))
    return Edit(word.start, word.end, "".join(letters))
