"""Words that agree with the speaker or addressee outside any clause: *désolé* ("sorry"), *mon ami* ("my friend")."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import pairwise

from subtrans.english import English
from subtrans.english.words import HE, SHE, THEY
from subtrans.grammar.fr import inflection, verbs
from subtrans.grammar.fr.clauses import PERSONS, Clause, skip_clitics
from subtrans.grammar.fr.lexicon import EPITHETS, is_adverb
from subtrans.grammar.fr.line import Line
from subtrans.grammar.fr.phrases import ALL, Phrase, adjective_phrase, noun_phrase
from subtrans.grammar.fr.predicates import Predicates
from subtrans.support.word_sets import word_set

_APOLOGIES = word_set("désolé désolée navré navrée enchanté enchantée")
_PLEASURES = word_set("ravi ravie content contente heureux heureuse honoré honorée")
_CHECKS = word_set(
    "prêt prête prêts prêtes content contente satisfait satisfaite fatigué fatiguée surpris jaloux jalouse"
)
_ENDEARMENTS = word_set("ami amie amis amies chéri chérie chéris chéries cher chère chers chères")
_DEAR = dict.fromkeys(inflection.paradigm("cher"), inflection.paradigm("cher"))
_NICKNAMES = word_set("grand petit pauvre vieux")
_PAUSES = word_set(", . ! ?") | {""}
_FATES = word_set("vivant mort parti marié amoureux jaloux")
_GREETINGS = word_set("bonjour bonsoir salut merci adieu oui non revoir nuit")
_INTRODUCING = word_set("voici voilà présente c'")
_OTHERS = word_set("il elle ils elles est était tu vous")
_FRANK = word_set("franc franche précis précise")
_OPENING_WORDS = word_set("moi toi vous nous tant merci espèce").union(
    _APOLOGIES, _PLEASURES, _CHECKS, _ENDEARMENTS, _FRANK
)
"""The words at which a rule of this module applies, besides nicknames."""


def asides(predicates: Predicates, clauses: Mapping[int, Clause]) -> Iterator[tuple[str, Phrase]]:
    """Each phrase with the pronoun that it agrees with. Here *vous* stands for "you" in either address."""
    line = predicates.line
    has_you = any(clause.person in ("tu", "vous") for clause in clauses.values())
    for index, word in enumerate(line):
        if word not in _OPENING_WORDS and word not in _called():
            continue
        if _is_own_feeling(line, index) or _is_frankness(line, index):
            yield from (("je", phrase) for phrase in predicates.complement(index, "je"))
        elif word in ("moi", "toi", "vous", "nous") and (phrase := _emphasis(line, index) or _named(predicates, index)):
            yield PERSONS[word], phrase
        elif has_you and word in _called() and (phrase := _nickname(predicates, index)):
            yield "vous", phrase
        elif word == "tant" and line[index - 1] == "en":
            yield from _role(predicates, index - 1)
        else:
            yield from (("vous", phrase) for phrase in _of_addressee(predicates, index))


def _of_addressee(predicates: Predicates, index: int) -> Iterable[Phrase]:
    """*Prête ?* ("Ready?"), *ma chérie* ("my darling"), *merci d'être venue* ("thanks for coming"), and insults."""
    line, word = predicates.line, predicates.line[index]
    if word in _CHECKS and _asks_addressee(line, index, predicates.source):
        return predicates.complement(index, "vous")
    if word in _ENDEARMENTS:
        return filter(None, [_vocative(predicates, index)])
    if word == "merci" and line[index + 1] in ("de", "d'", "pour"):
        return predicates.infinitive(index + 1, "vous")
    if word == "espèce" and line[index + 1] in ("de", "d'") and not line.is_word(index - 1):
        return filter(None, [noun_phrase(line, index + 2, predicates.people)])
    return ()


def _is_frankness(line: Line, index: int) -> bool:
    """True of *pour être franche* ("to be frank"), which describes the speaker."""
    is_idiom = line[index] in _FRANK and line.reads(index - 2, "pour", "être")
    return is_idiom and _stands_first(line, index - 2)


def _stands_first(line: Line, index: int) -> bool:
    start = index - is_adverb(line[index - 1])
    return not line.is_word(start - 1) or line[start - 1] in ("oh", "ah", "non", "oui", "bon", "ok", "mais")


def _is_own_feeling(line: Line, index: int) -> bool:
    """Whether an adjective that opens a sentence is about the speaker: *ravie de vous voir* ("glad to see you")."""
    word = line[index]
    if not (word in _APOLOGIES or word in _PLEASURES) or not _stands_first(line, index):
        return False
    about_others = not _OTHERS.isdisjoint(line.before(index))
    if word in _APOLOGIES:
        return not about_others or (word.startswith("désolé") and not line.is_word(index - 1))
    reason = line[index + 1] in ("de", "d'") and verbs.is_infinitive(line[skip_clitics(line, index + 2)])
    after = line.after(index)
    about_others |= any(pair in ((",", "il"), (",", "elle")) for pair in pairwise(after))
    return (reason or line[index + 1] in ("que", "qu'")) and not about_others and after[-1:] != ["?"]


def _asks_addressee(line: Line, index: int, source: English) -> bool:
    """Whether a bare *Prête ?* ("Ready?") is about the addressee. It is, unless the English names someone else."""
    if line.is_word(index - 1) or line[index + 1] not in ("?", "à", "pour", "de") or line.after(index)[-1:] != ["?"]:
        return False
    about_others = source.says(*HE, *SHE, *THEY, "i", "we", "me")
    return len(line.before(index)) < 3 and not about_others and not line.reads(index - 2, "moi", ",")


def _vocative(predicates: Predicates, index: int) -> Phrase | None:
    """A term of endearment that calls the addressee: *merci, mon ami* ("thanks, my friend")."""
    line = predicates.line
    start = index - (inflection.prenominal(line[index - 1], "") is not None)
    start -= line[start - 1] in ("mon", "ma", "mes", "l'") or (line[start - 1] == "les" and predicates.source.calls_one)
    if line.is_word(index + 1) or (line.is_word(start - 1) and line[start - 1] not in _GREETINGS):
        return None
    if not line[index].startswith("chéri") and (start == index or _is_spoken_of(line, start, index)):
        return None
    return noun_phrase(line, start, _DEAR if line[index] in _DEAR else predicates.people)


def _is_spoken_of(line: Line, start: int, noun: int) -> bool:
    """Whether "my friend" is a third person: an answer by itself, or in apposition as in "this is Paul, my friend"."""
    if line.opens_sentence(start):
        return line[noun + 1] != "," or line.is_name(noun + 2) or line[noun + 2] in ("il", "elle", "qui", "lui", "c'")
    is_apposed = line.is_name(start - 2) or not _INTRODUCING.isdisjoint(line.before(start)[-4:])
    is_apposed &= line[start - 2] not in ("bon", "vrai", "bien", "ça", "moi", "toi", "fini")
    return is_apposed or (
        line[noun + 1] == "," and verbs.has_person(line[noun + 2], 2) and line[start - 2] not in _GREETINGS
    )


def _emphasis(line: Line, index: int) -> Phrase | None:
    """A word that agrees with the pronoun before it: *toi seule* ("you alone"), *vous-mêmes* ("yourselves")."""
    following = line[index + 1]
    if line.joined(index) or line[index + 2] in ("les", "ces", "mes", "vos", "nos"):
        return None
    if following in ("même", "mêmes") and line.joined(index + 1):
        return Phrase({index + 1: inflection.paradigm("même")})
    if following in ("tous", "toutes") and line[index] in ("vous", "nous"):
        return Phrase({index + 1: ALL}, counts=True)
    return Phrase({index + 1: inflection.paradigm("seul")}) if following.rstrip("es") == "seul" else None


def _named(predicates: Predicates, index: int) -> Phrase | None:
    """What a stressed pronoun is said to be: *c'est toi la patronne* ("you're the boss"), *toi, vivante !*."""
    line = predicates.line
    start = index + 1 + (line[index + 1] == ",")
    if line.reads(index - 2, "c'", "est") and line[start] in ("le", "la", "l'"):
        return noun_phrase(line, start, predicates.people)
    phrase = adjective_phrase(line, start) if not line.is_word(index - 1) and not line.is_word(start + 1) else None
    return phrase if phrase and phrase.words[phrase.start].masculine in _FATES else None


@cache
def _called() -> frozenset[str]:
    """Every form of the words that may end a nickname."""
    forms = (form for word in EPITHETS | _NICKNAMES for form in inflection.paradigm(word))
    return frozenset(forms) | {"traîtresse", "traîtresses"}


def _nickname(predicates: Predicates, last: int) -> Phrase | None:
    """A call that ends at `last`: *ma grande* ("big girl"), *petite menteuse* ("you little liar")."""
    line = predicates.line
    forms = predicates.people.get(line[last]) or inflection.listed_adjective(line[last])
    if not forms or line[last + 1] not in _PAUSES or predicates.source.states_gender:
        return None
    start = last - (inflection.prenominal(line[last - 1], "") is not None)
    is_owned = line[start - 1] in ("mon", "ma")
    start -= is_owned
    is_set_off = line[start - 1] == "," or (line.opens_sentence(start) and line[last + 1] == ",")
    if not is_set_off or not (is_owned or (forms.masculine in EPITHETS and line[last] in predicates.people)):
        return None
    has_other = not {"il", "elle", "c'"}.isdisjoint((*line.before(start)[-5:], line[last + 2]))
    return None if has_other and not is_owned else noun_phrase(line, start, predicates.people)


def _role(predicates: Predicates, index: int) -> Iterator[tuple[str, Phrase]]:
    """A role that describes the subject after it: *en tant qu'avocate, je refuse* ("as a lawyer, I refuse")."""
    line = predicates.line
    phrase = noun_phrase(line, index + 3, predicates.people) if _stands_first(line, index) else None
    if phrase and line[max(phrase.words) + 1] == ",":
        subject = line[max(phrase.words) + 2]
        if subject in ("je", "j'", "tu", "vous", "nous"):
            yield PERSONS[subject], phrase
