"""Where a clause opens without a comma, which people often leave out."""

from collections.abc import Sequence

from subtrans.grammar.de import verbs
from subtrans.grammar.de.clauses import Word, is_measure
from subtrans.grammar.de.lexicon import (
    COORDINATORS,
    PREPOSITIONS,
    QUESTION_WORDS,
    RELATIVES,
    SUBJECT_PRONOUNS,
    SUBORDINATORS,
    SURE_SUBJECTS,
)
from subtrans.grammar.de.pronouns import Address
from subtrans.support.word_sets import word_set

_YOU = {"du": Address.DU, "ihr": Address.IHR, "Sie": Address.SIE}
_REPORTING = word_set("glauben denken hoffen wissen sagen wetten meinen wünschen schätzen fürchten schwören finden")
_BEFORE_SUBJECT = word_set("als aber bis während")
_OPENERS = COORDINATORS | SUBORDINATORS | SUBJECT_PRONOUNS | QUESTION_WORDS | RELATIVES | _BEFORE_SUBJECT | {"so"}
_CALLING = word_set("kommen warten sagen hören schauen gucken sehen entschuldigen glauben")


def agrees(you: str, verb: str) -> bool:
    """Whether a word is a subject "you", and the verb has its ending."""
    return you in _YOU and verbs.finite(verb, _YOU[you]) is not None


def breaks_before(ahead: Sequence[Word], taken: Sequence[Word]) -> bool:
    """Whether the first of the words `ahead` opens a clause after those `taken`, as in "I know what you mean"."""
    if ahead[0].lower not in _OPENERS:
        return taken[0].lower in SUBORDINATORS and _opens_main_clause(ahead, taken)
    lowers = [word.lower for word in ahead]
    word, second, third = (*lowers, "", "")[:3]
    if word in COORDINATORS or word in SUBORDINATORS or is_measure(lowers):
        return True
    if taken[-1].lower in PREPOSITIONS and word not in SURE_SUBJECTS:
        return False
    if word in SUBJECT_PRONOUNS and len(ahead) > 1 and _opens_second_statement(ahead[0], ahead[1].as_verb, taken):
        return True
    if word in QUESTION_WORDS and verbs.is_finite(second) and third in SUBJECT_PRONOUNS:
        return len(taken) > 1
    if second in SUBJECT_PRONOUNS and (word in QUESTION_WORDS or word in _BEFORE_SUBJECT):
        return True
    if word in RELATIVES and taken[-1].is_noun and len(ahead) > 1:
        return second in SURE_SUBJECTS or second == "ihr" or ahead[1].text == "Sie"
    return taken[0].lower in SUBORDINATORS and _opens_main_clause(ahead, taken)


def _opens_second_statement(subject: Word, verb: str, taken: Sequence[Word]) -> bool:
    """*Ich glaube | ihr habt recht* ("I think you are right"), *warte | ich komme* ("wait, I'm coming")."""
    if not verbs.is_finite(verb):
        return False
    if subject.lower in SURE_SUBJECTS and any(earlier.lower in SURE_SUBJECTS for earlier in taken):
        return True
    if subject.lower not in SURE_SUBJECTS and not agrees(subject.text, verb):
        return False
    *_, before, last = "", *(word.as_verb or word.lower for word in taken[-2:])
    if len(taken) == 1:
        is_order = verbs.order(last, Address.DU) or verbs.order(last, Address.IHR)
        return bool(is_order and verbs.infinitives(last) & _CALLING) and subject.lower in ("ich", "wir", "du")
    if last in SUBJECT_PRONOUNS:
        return bool(verbs.infinitives(before) & _REPORTING) or (before in _CALLING and last == "sie")
    return before in SUBJECT_PRONOUNS and bool(verbs.infinitives(last) & _REPORTING)


def _opens_main_clause(ahead: Sequence[Word], taken: Sequence[Word]) -> bool:
    """After the verb that closes a subordinate clause: *wenn du willst | kannst du* ("if you want you can")."""
    verb, closing = ahead[0].as_verb, taken[-1].as_verb
    if len(taken) < 3 or len(ahead) < 2 or not verbs.is_finite(closing):
        return False
    if verbs.is_finite(verb) and ahead[1].lower in SUBJECT_PRONOUNS:
        return True
    is_closed = not verbs.is_infinitive(closing) and not verbs.is_participle(closing)
    return is_closed and (verb == "dann" or any(verbs.order(verb, you) for you in (Address.DU, Address.IHR)))
