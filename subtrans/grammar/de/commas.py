"""Where a clause opens without a comma, which people often leave out."""

from collections.abc import Sequence
from itertools import takewhile

from subtrans.grammar.de import verbs
from subtrans.grammar.de.clauses import Word, is_measure
from subtrans.grammar.de.lexicon import (
    COORDINATORS,
    PARTICLES,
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
_REPORTING = word_set(
    "glauben denken hoffen wissen sagen wetten meinen wünschen schätzen fürchten schwören finden sehen"
)
_BEFORE_SUBJECT = word_set("als aber bis während")
_OPENERS = COORDINATORS | SUBORDINATORS | SUBJECT_PRONOUNS | QUESTION_WORDS | RELATIVES | _BEFORE_SUBJECT | {"so"}
_OBJECT_YOU = word_set("dich dir euch sich sie ihnen")
_OPENS_INFINITIVE = _OBJECT_YOU | {"um"}
_WITH_UM = word_set("kümmern sorgen kämpfen trauern weinen bangen werben haben machen drehen scheren scharen")
_CLOSING = verbs.AUXILIARIES | word_set("sind waren hatten")
_CALLING = word_set("kommen warten sagen hören schauen gucken sehen entschuldigen glauben")


def agrees(you: str, verb: str) -> bool:
    """Whether a word is a subject "you", and the verb has its ending."""
    return you in _YOU and verbs.finite(verb, _YOU[you]) is not None


def breaks_before(ahead: Sequence[Word], taken: Sequence[Word]) -> bool:
    """Whether the first of the words `ahead` opens a clause after those `taken`, as in "I know what you mean"."""
    if ahead[0].lower not in _OPENERS:
        if ahead[0].lower in PREPOSITIONS:
            return taken[-1].is_noun and _opens_relative(ahead)
        if taken[0].lower in _OPENS_INFINITIVE:
            return _follows_infinitive(ahead[0], taken)
        return taken[0].lower in SUBORDINATORS and _opens_main_clause(ahead, taken)
    lowers = [word.lower for word in ahead]
    word, second, third = (*lowers, "", "")[:3]
    if word in COORDINATORS or word in SUBORDINATORS or is_measure(lowers):
        return True
    if word == "aber" and len(taken) > 2 and taken[0].lower in SUBORDINATORS and taken[-1].lower in _CLOSING:
        return True
    if word in QUESTION_WORDS and _points_out(taken) and (second in SUBJECT_PRONOUNS or second in RELATIVES):
        return True
    if taken[-1].lower in PREPOSITIONS and word not in SURE_SUBJECTS:
        return False
    if word in SUBJECT_PRONOUNS and len(ahead) > 1 and _opens_second_statement(ahead[0], ahead[1].as_verb, taken):
        return True
    if word in QUESTION_WORDS and verbs.is_finite(second) and third in SUBJECT_PRONOUNS:
        return len(taken) > 1
    if second in SUBJECT_PRONOUNS and (word in QUESTION_WORDS or word in _BEFORE_SUBJECT):
        return not (word == "wie" and verbs.is_infinitive(third) and _awaits_infinitive(taken))
    if word in RELATIVES and taken[-1].is_noun and len(ahead) > 1:
        return second in SURE_SUBJECTS or second == "ihr" or ahead[1].text == "Sie"
    return taken[0].lower in SUBORDINATORS and _opens_main_clause(ahead, taken)


def states_purpose(ahead: Sequence[Word]) -> bool:
    """Whether *um* is "in order to": *ich kam | um euch zu helfen* ("I came to help you")."""
    if len(ahead) < 3 or ahead[1].lower not in _OBJECT_YOU:
        return False
    words = list(takewhile(lambda word: word.lower not in COORDINATORS, ahead))
    return _ends_with_infinitive(words) and _WITH_UM.isdisjoint(word.lower for word in words)


def _opens_relative(ahead: Sequence[Word]) -> bool:
    """*Der Tag | an dem du kamst* ("the day on which you came"). Before *die* or *das*, a particle ends its clause."""
    if len(ahead) < 3 or ahead[1].lower not in RELATIVES or ahead[2].text not in _YOU:
        return False
    return ahead[0].lower not in PARTICLES or ahead[1].lower not in ("die", "das")


def _follows_infinitive(verb: Word, taken: Sequence[Word]) -> bool:
    """*Euch zu töten | wäre leicht* ("killing you would be easy")."""
    if len(taken) < 2 or not verbs.is_finite(verb.as_verb) or not _ends_with_infinitive(taken):
        return False
    return not any(verbs.is_finite(word.as_verb) for word in taken[:-1])


def _ends_with_infinitive(words: Sequence[Word]) -> bool:
    last = words[-1].as_verb
    return verbs.is_zu_infinitive(last) or (words[-2].lower == "zu" and verbs.is_infinitive(last))


def _awaits_infinitive(taken: Sequence[Word]) -> bool:
    """Whether a modal is the only verb so far, so that *wie* compares: *ich kann wie Sie singen* ("like you")."""
    found = [some for word in taken if (some := verbs.infinitives(word.as_verb))]
    return len(found) == 1 and not found[0].isdisjoint(verbs.MODALS)


def _points_out(taken: Sequence[Word]) -> bool:
    """Whether the words are only a call for attention: *pass auf* ("watch out"), *schauen Sie mal* ("look")."""
    is_brief = all(word.lower in ("sie", "mal", "nur", "auf") for word in taken[1:])
    return is_brief and not verbs.infinitives(taken[0].as_verb).isdisjoint(("passen", "schauen", "sehen", "gucken"))


def _opens_second_statement(subject: Word, verb: str, taken: Sequence[Word]) -> bool:
    """*Ich glaube | ihr habt recht* ("I think you are right"), *warte | ich komme* ("wait, I'm coming")."""
    if not verbs.is_finite(verb):
        return False
    if subject.lower in SURE_SUBJECTS and any(earlier.lower in SURE_SUBJECTS for earlier in taken):
        return True
    after_you = len(taken) == 2 and agrees(taken[1].text, taken[0].as_verb)
    if subject.lower not in SURE_SUBJECTS and not after_you and not agrees(subject.text, verb):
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
    if verbs.is_finite(verb) and (ahead[1].lower in SUBJECT_PRONOUNS or ahead[1].lower == "sich"):
        return True
    is_closed = not verbs.is_infinitive(closing) and not verbs.is_participle(closing)
    return is_closed and (verb == "dann" or any(verbs.order(verb, you) for you in (Address.DU, Address.IHR)))
