"""Nouns that name the speaker or the addressee: *ich bin Lehrerin* ("I am a teacher"), *mein Freund* ("my friend")."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from subtrans.edits import Edit
from subtrans.grammar.de import verbs
from subtrans.grammar.de.clauses import Clause, Sentence, Word
from subtrans.grammar.de.lexicon import ADVERBS, COORDINATORS, DETERMINERS, NOMINATIVES, OBJECT_PRONOUNS, PREPOSITIONS
from subtrans.grammar.de.noun_phrases import NounPhrase, read_phrase
from subtrans.grammar.de.people import People
from subtrans.grammar.de.pronouns import Address, Case
from subtrans.grammar.de.uses import Order, Pronoun, Use
from subtrans.grammar.places import Person, Place, Role
from subtrans.support.word_sets import word_set
from subtrans.tags import Gender

_FILLERS = ADVERBS | OBJECT_PRONOUNS | word_set("beide alle mehr")
_ACTING_AS = word_set("arbeiten dienen sprechen anfangen gelten kommen auftreten sein")
_GREETINGS = word_set("hallo hi hey danke tschüss willkommen ja nein")
_CALLED = word_set("freund freundin kollege kollegin kamerad kameradin lieber liebe liebster liebste nachbar nachbarin")
_NOT_PEOPLE_ALONE = word_set("liebe lieber gute böse süße")
_RELATIVES = {"der": "die", "den": "die", "dem": "der", "dessen": "deren"}


@dataclass(frozen=True, slots=True)
class _Referent:
    role: Role
    plural: bool
    place: int


def noun_places(sentences: Sequence[Sentence], uses: Sequence[Use], people: People) -> Iterator[Place[Word, Edit]]:
    """The words of each noun phrase that names one of the line's people."""
    by_start = {use.word.start: use for use in uses}
    for sentence in sentences:
        for index, clause in enumerate(sentence.clauses):
            following = sentence.clauses[index + 1 : index + 2]
            referent = _referent(clause, by_start)
            phrase = _predicate(clause, referent, people) if referent else _vocative(sentence, clause, people)
            if phrase:
                relative = _relative(following[0], phrase) if following and not (referent and referent.plural) else ()
                role = referent.role if referent else "addressee"
                yield from (_place(*change, role, phrase.gender) for change in phrase.changes + relative)
            if phrase and referent and following and (second := _second_predicate(following[0], referent, people)):
                yield from (_place(*change, referent.role, second.gender) for change in second.changes)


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
    """The noun phrase for the subject: after a linking verb, after *als* ("as"), or in *du Lügner* ("you liar")."""
    lexical = clause.infinitives - verbs.MODALS
    if "als" in clause.lowers[:1] or ("als" in clause.lowers and _acts_as(clause, lexical)):
        return read_phrase(clause, clause.lowers.index("als") + 1, people, referent.plural)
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


def _second_predicate(clause: Clause, referent: _Referent, people: People) -> NounPhrase | None:
    """A second noun for the subject: *ich bin Arzt, kein Mechaniker* ("I am a doctor, not a mechanic")."""
    start = int(clause.lower(0) in ADVERBS)
    if not (clause.link in COORDINATORS or clause.lower(0) in ("kein", "keine", "nicht")) or clause.has(NOMINATIVES):
        return None
    phrase = read_phrase(clause, start, people, referent.plural)
    return phrase if phrase and phrase.end == len(clause.words) else None


def _vocative(sentence: Sentence, clause: Clause, people: People) -> NounPhrase | None:
    """A final vocative: *Danke, mein Freund* ("Thanks, my friend").

    Only usual terms of address count, and not in a list.
    """
    if clause.lowers[-1] not in _CALLED or clause.link or clause is not sentence.clauses[-1]:
        return None
    start = int(clause.lower(0) in _GREETINGS)
    if not start and (len(sentence.clauses) == 1 or not _may_precede_call(sentence.clauses[-2])):
        return None
    possessed = clause.lower(start) in ("mein", "meine")
    if clause.lowers[-1] in _NOT_PEOPLE_ALONE and not possessed:
        return None
    called = possessed or clause.lower(start) in _CALLED | word_set("alter alte")
    return read_phrase(clause, start, people, False) if called else None


def _may_precede_call(previous: Clause) -> bool:
    """After a name the noun describes that person instead: *das ist Tom, mein Freund* ("this is Tom, my friend")."""
    last = len(previous.words) - 1
    if not previous.is_noun(last):
        return True
    introduces = previous.lower(0) in word_set("das dies er sie es hier") and "sein" in previous.infinitives
    return not introduces and (previous.lower(last - 1) in DETERMINERS or previous.is_attribute(last - 1))


def _relative(clause: Clause, phrase: NounPhrase) -> tuple[tuple[Word, str], ...]:
    """The relative pronoun that agrees with the phrase: *die Einzige, die es weiß* ("the only one who knows")."""
    place = int(clause.lower(0) in PREPOSITIONS)
    word = clause.lower(place)
    closes = verbs.is_finite(clause.verb(len(clause.words) - 1)) or clause.is_introduced
    if not clause.after_pause or clause.link or not closes:
        return ()
    if phrase.gender == "male":
        new = _RELATIVES.get(word)
    elif word == "die":
        new = "den" if place or clause.has(NOMINATIVES) else "der"
    else:
        new = {"der": "dem", "deren": "dessen"}.get(word)
    return ((clause.words[place], new),) if new else ()


def _regender(word: Word, new: str) -> Edit:
    """An edit that keeps the capitals inside a word such as *US-Bürgerin* ("US citizen")."""
    if word.text.isupper():
        return Edit(word.start, word.end, new.upper())
    letters = (b.upper() if a.isupper() else b for a, b in zip(word.text.ljust(len(new)), new, strict=False))
    return Edit(word.start, word.end, "".join(letters))
