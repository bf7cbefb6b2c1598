"""What the addressee is called: *mein Freund* ("my friend"), *Frau Doktor* ("Doctor")."""

from collections.abc import Mapping

from subtrans.english import English
from subtrans.grammar.de import verbs
from subtrans.grammar.de.clauses import Clause, Sentence
from subtrans.grammar.de.lexicon import DETERMINERS, RELATIVES
from subtrans.grammar.de.noun_phrases import NounPhrase, read_phrase
from subtrans.grammar.de.people import People
from subtrans.grammar.de.uses import Use
from subtrans.support.word_sets import word_set

_GREETINGS = word_set("hallo hi hey danke tschüss willkommen ja nein")
_CALLED = word_set("freund freundin kollege kollegin kamerad kameradin lieber liebe liebster liebste nachbar nachbarin")
_INSULTS = word_set("verräter lügner idiot dieb mörder narr heuchler betrüger versager angeber")
_NOT_PEOPLE_ALONE = word_set("liebe lieber")
_ENGLISH_TITLES = word_set("mr mrs ms miss mister madam ma'am sir lady lord herr frau")
_OFFICES = word_set("professor präsident minister direktor richter kommissar inspektor senator botschafter kanzler")
_SAME_FOR_BOTH = word_set("doktor dr.")


def vocative(
    sentence: Sentence, index: int, uses: Mapping[int, Use], english: English, people: People
) -> NounPhrase | None:
    """A clause that calls the addressee. Only usual terms of address count, and not in a list."""
    clauses = sentence.clauses
    clause = clauses[index]
    start = int(clause.lower(0) in _GREETINGS)
    if clause.link or len(clause.words) > 5 or not (start or len(clauses) > 1):
        return None
    if (index and not start and not _may_precede_call(clauses[index - 1])) or not _may_follow_call(
        sentence, index, uses
    ):
        return None
    if clause.lower(start) in ("herr", "frau"):
        return None if english.says(*_ENGLISH_TITLES) else _title(clause, start, people)
    noun, possessed = clause.lowers[-1], clause.lower(start) in ("mein", "meine")
    if noun.removesuffix("in") in _INSULTS or noun == "närrin":
        addressed = any(word.start in uses for near in clauses[max(index - 1, 0) : index + 2] for word in near.words)
        is_called = addressed and clause.lower(start) not in DETERMINERS
    else:
        is_plain = noun not in _NOT_PEOPLE_ALONE and clause.lower(start) in _CALLED | word_set("alter alte")
        is_called = noun in _CALLED and (possessed or is_plain)
    phrase = read_phrase(clause, start, people, False) if is_called else None
    return phrase if phrase and phrase.end == len(clause.words) else None


def _title(clause: Clause, start: int, people: People) -> NounPhrase | None:
    """*Herr* or *Frau* before an office, where the English shows no gender: *Herr Professor* for "Professor"."""
    if start + 1 == len(clause.words) or not all(word.is_noun for word in clause.words[start + 1 :]):
        return None
    title, office = clause.words[start : start + 2]
    male = title.lower == "herr"
    changes = [(title, "frau" if male else "herr")]
    if office.lower not in _SAME_FOR_BOTH:
        person = people.look_up(office.lower) if office.lower.removesuffix("in") in _OFFICES else None
        if person is None:
            return None
        changes += [(office, person.other)] * (male == (person.gender == "male"))
    return NounPhrase("male" if male else "female", tuple(changes), len(clause.words))


def _may_follow_call(sentence: Sentence, index: int, uses: Mapping[int, Use]) -> bool:
    """What follows must not go on about the noun, as in *mein Freund, der Arzt, kommt* ("my friend, the doctor")."""
    if index + 1 == len(sentence.clauses):
        return True
    following = sentence.clauses[index + 1]
    if following.link or following.lower(0) in RELATIVES or following.lower(0) in ("er", "mein", "meine"):
        return False
    if verbs.fits_er(following.verb(0)) and following.words[0].start not in uses:
        return False
    return any(word.start in uses for near in sentence.clauses[max(index - 1, 0) : index + 2] for word in near.words)


def _may_precede_call(previous: Clause) -> bool:
    """After a name the noun describes that person instead: *das ist Tom, mein Freund* ("this is Tom, my friend")."""
    last = len(previous.words) - 1
    if not previous.is_noun(last):
        return True
    introduces = previous.lower(0) in word_set("das dies er sie es hier") and "sein" in previous.infinitives
    return not introduces and (previous.lower(last - 1) in DETERMINERS or previous.is_attribute(last - 1))
