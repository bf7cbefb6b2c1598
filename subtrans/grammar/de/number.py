"""German wording that shows how many are addressed, whatever the tags say."""

import re
from collections.abc import Sequence

from subtrans.english import English
from subtrans.grammar.de import verbs
from subtrans.grammar.de.clauses import Clause, Sentence, Word
from subtrans.grammar.de.lexicon import CASE_WORDS, COORDINATORS, DETERMINERS, GROUP_NOUNS, PREPOSITIONS, RELATIVES
from subtrans.grammar.de.people import People
from subtrans.grammar.de.pronouns import Address, Case
from subtrans.grammar.de.uses import Pronoun, Use
from subtrans.support.word_sets import word_set

_BOTH = word_set("beide beiden anderen übrigen")
_COUNTS = word_set("alle allen zwei drei vier fünf")
_SOME_OF = word_set(
    "einer eine einen einem keiner keine keinen keinem jeder jede jedem jeden wer wen wem einige viele manche niemand "
    "jemand rest meisten welcher"
)
_APART = word_set("durcheinander auseinander nacheinander hintereinander")
_SINGULAR = word_set("ein eine kein der das mein dein sein unser")
_COLLECTIVES = word_set("paar pärchen ehepaar liebespaar traumpaar team familie gruppe bande haufen truppe gespann duo")
_COUPLES = ({"mann", "frau"}, {"herr", "frau"}, {"bruder", "schwester"}, {"braut", "bräutigam"}, {"mr.", "mrs."})
_PARENTS = word_set("vater mutter"), word_set("vater mutter sohn tochter")
_NO_NOUNS = word_set("spitze klasse schuld scheiße spitzenklasse geschichte zeuge abschaum dreck")
_MUTUAL = word_set(
    "kennen kennenlernen lieben küssen treffen streiten einigen trennen begegnen versöhnen umarmen prügeln vertragen "
    "ähneln gleichen hassen mögen wiedersehen aufteilen verteilen versammeln abwechseln zerstreuen unterhalten "
    "verstehen bekämpfen zanken verabreden zusammentun"
)
"""Verbs whose reflexive means "each other", unless a partner is named."""
_ARE_SEVERAL = re.compile(
    r"\b(?:you(?:['’]re| are| were)|(?:are|were) you) (?:(?!an? |the |in |at |on )\w+ ){0,2}\w+[^\Wsui]s\b",
    re.IGNORECASE,
)
_BEFORE_CALLED = word_set("meine liebe lieben werte werten verehrte verehrten geehrte sehr ihr hallo hey okay also los")


def names_group(sentences: Sequence[Sentence], uses: Sequence[Use], english: English, people: People) -> bool:
    """True of *Sie beide* ("you both") and *Kommt, Leute!* ("Come on, people!")."""
    plural = {use.word.start: use for use in uses if isinstance(use, Pronoun) and use.address is not Address.DU}
    return any(_calls_group(sentence, people) for sentence in sentences) or any(
        _is_counted(clause, place, english, people)
        or _is_among(sentence, index, place)
        or _is_mutual(clause, use, english)
        or _is_described_as_group(sentence, index, place, use, english, people)
        for sentence in sentences
        for index, clause in enumerate(sentence.clauses)
        for place, word in enumerate(clause.words)
        if (use := plural.get(word.start))
    )


def calls_one(sentences: Sequence[Sentence]) -> bool:
    """True of *du Idiot* and *Sie Idiot* ("you idiot")."""
    return any(
        _is_called(clause, "du") or (_is_called(clause, "sie") and _shows_singular(clause))
        for each in sentences
        for clause in each.clauses
    )


def _shows_singular(call: Clause) -> bool:
    """An adjective after the pronoun shows the number of a call, and so does a noun with no plural ending."""
    if call.is_noun(1):
        return not call.lowers[1].endswith(("e", "n", "er", "el", "s"))
    return call.lowers[1].endswith(("e", "er", "es"))


def _is_plural(noun: str, people: People) -> bool:
    """Whether a noun for people can only be plural, as *Ärzte* ("doctors") can and *Lehrer* ("teacher") cannot."""
    return noun in GROUP_NOUNS or (people.look_up(noun, plural=True) is not None and not people.look_up(noun))


def _is_counted(clause: Clause, place: int, english: English, people: People) -> bool:
    """*Ihr beide* ("you both"), *ihr Elfen* ("you elves"), *einer von euch* ("one of you")."""
    word, before, following = clause.lowers[place], clause.lower(place - 1), clause.lower(place + 1)
    counted = following in _BOTH or (following in _COUNTS and (word != "sie" or not _counts_others(following, english)))
    if counted and not clause.leads_to_noun(place + 1):
        return True
    if word == "ihr" and not place and clause.leads_to_noun(0):
        return True
    if word == "sie" and _is_called(clause, "sie") and _is_plural(clause.lowers[-1], people):
        return True
    is_object = word == "euch" or (word != "ihr" and before in PREPOSITIONS)
    names_several = _is_plural(following, people) or people.look_up(following.removesuffix("n"), plural=True)
    if is_object and clause.is_noun(place + 1) and names_several:
        return before in PREPOSITIONS or clause.infinitives.isdisjoint(("schicken", "geben", "bringen", "suchen"))
    if before == "von" and clause.lower(place - 2) in _SOME_OF | _COUNTS:
        return True
    floating = any(w in ("alle", "beide") and not clause.leads_to_noun(p) for p, w in enumerate(clause.lowers))
    return floating and (word == "ihr" or (word == "sie" and _has_no_object(clause))) and not _has_other_group(clause)


def _has_no_object(clause: Clause) -> bool:
    """Whether "all" can only count the subject: *Sie werden alle sterben* ("you will all die")."""
    lexical = clause.infinitives - verbs.MODALS
    has_noun = clause.has(PREPOSITIONS) or any(word.is_noun for word in clause.words)
    return bool(lexical) and lexical <= CASE_WORDS["intransitive"] and not has_noun


def _counts_others(count: str, english: English) -> bool:
    """Whether a number after *Sie* may be the object: *haben Sie alle gefunden?* ("did you find them all?")."""
    return bool(english) and (count != "alle" or english.says("them", "all", "everyone", "everybody", "every", "any"))


def _is_among(sentence: Sentence, index: int, place: int) -> bool:
    """*Unter euch* ("among you") or *zwischen Ihnen* ("between you"), but not "between you and me"."""
    clause = sentence.clauses[index]
    has_partner = place + 1 == len(clause.words) and any(
        c.link == "und" for c in sentence.clauses[index + 1 : index + 2]
    )
    among = clause.lower(place - 1) == "zwischen" or clause.lowers[max(place - 1, 0) : place + 1] == ("unter", "euch")
    return among and not has_partner


def _has_other_group(clause: Clause) -> bool:
    return clause.has(word_set("wir uns")) or any(word.text == "sie" for word in clause.words)


def _is_mutual(clause: Clause, use: Pronoun, english: English) -> bool:
    """Whether they do something to each other: *kennt ihr euch?* ("have you met?")."""
    if any((word.endswith("einander") and word not in _APART) or word == "gegenseitig" for word in clause.lowers):
        return not _has_other_group(clause)
    if not use.reflexive or clause.has(word_set("mit von darauf damit davon selbst selber als")):
        return False
    alike = clause.has(word_set("ähnlich einig")) or ("geben" in clause.infinitives and "hand" in clause.lowers)
    mutual = clause.infinitives & _MUTUAL - ({"mögen"} if len(clause.infinitives) > 1 else set())
    return (alike or bool(mutual)) and not english.says("yourself", "with") and clause.lowers[-1] != "aus"


def _is_described_as_group(
    sentence: Sentence, index: int, place: int, use: Pronoun, english: English, people: People
) -> bool:
    """*Sie sind ein Paar* ("you are a couple"), *ihr seid Ärzte* ("you are doctors"). Nouns are not made singular."""
    clause = sentence.clauses[index]
    if _names_couple(sentence, index) and ("erklären" in clause.infinitives or "sein" in clause.infinitives):
        return use.cases == (Case.NOMINATIVE,) or "erklären" in clause.infinitives
    if use.cases != (Case.NOMINATIVE,) and not use.of_order:
        return "erklären" in clause.infinitives and "zu" in clause.lowers and clause.lowers[-1] in GROUP_NOUNS
    if "zu" in clause.lowers and clause.has(word_set("zweit dritt viert fünft")):
        return use.address is Address.IHR or clause.infinitives == {"sein"}
    if clause.infinitives.isdisjoint(verbs.COPULAS) or not clause.infinitives - verbs.MODALS <= verbs.COPULAS:
        return False
    if clause.lowers[:2] == ("wie", "viele") or (clause.lowers[-1] == "zusammen" and "mit" not in clause.lowers):
        return not any(word.is_noun for word in clause.words)
    return _has_plural_predicate(clause.words[place + 1 :], use.address is Address.IHR, english, people)


def _has_plural_predicate(rest: Sequence[Word], is_ihr: bool, english: English, people: People) -> bool:
    """Whether the words after the subject name several people. The English decides where the noun does not show it."""
    end = next((at for at, word in enumerate(rest) if word.lower in PREPOSITIONS | {"als", "wie"}), len(rest))
    noun = next((word.lower for word in rest[:end] if word.is_noun), None)
    if noun is None or noun in _NO_NOUNS:
        return False
    article = next((word.lower for word in rest[:end] if word.lower in DETERMINERS), "")
    if noun in _COLLECTIVES:
        return article in ("ein", "eine", "kein", "das")
    if article in _SINGULAR:
        return False
    if article.endswith("e") and people.look_up(noun, plural=True):
        return True
    may_be_plural = noun.endswith(("e", "n", "er", "el", "s"))
    if english and not _is_plural(noun, people):
        return may_be_plural and bool(_ARE_SEVERAL.search(english.text))
    return _is_plural(noun, people) or (is_ihr and noun.endswith(("e", "en")))


def _names_couple(sentence: Sentence, index: int) -> bool:
    """Whether a clause ends with the first of a pair, such as *Mann und Frau* ("husband and wife")."""
    for partner in sentence.clauses[index + 1 : index + 2]:
        pair = {sentence.clauses[index].lowers[-1], partner.lowers[0]}
        if partner.link == "und" and (
            pair in _COUPLES or (len(pair) == 2 and pair & _PARENTS[0] and pair <= _PARENTS[1])
        ):
            return True
    return False


def _calls_group(sentence: Sentence, people: People) -> bool:
    """Whether a clause is a vocative for a group: *Männer, greift an!* ("Men, attack!")."""
    clauses = sentence.clauses
    for index, clause in enumerate(clauses if len(clauses) > 1 else ()):
        if clause.link or not _BEFORE_CALLED.issuperset(clause.lowers[:-1]):
            continue
        is_pair = _names_couple(sentence, index) or clause.lowers[-1] == "damen"
        last = index + (is_pair and any(later.link == "und" for later in clauses[index + 1 : index + 2]))
        if not (is_pair or _is_plural(clause.lowers[-1], people)) or (clauses[last].infinitives and last > index):
            continue
        if not any(map(_continues_noun, clauses[last + 1 : last + 2])):
            return True
    return False


def _continues_noun(clause: Clause) -> bool:
    return clause.link in COORDINATORS or (clause.is_introduced and clause.lower(0) in RELATIVES)


def _is_called(clause: Clause, you: str) -> bool:
    """Whether a clause is name-calling: *du kleiner Dieb* ("you little thief")."""
    return clause.lower(0) == you and clause.leads_to_noun(0) and not clause.infinitives
