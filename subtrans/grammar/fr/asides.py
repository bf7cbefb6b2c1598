"""Words that agree with the speaker or the addressee outside any clause: *désolé*, *merci d'être venue*, *mon ami*."""

import re
from collections.abc import Iterator

from subtrans.grammar.english import says_he, says_she, says_they
from subtrans.grammar.fr import inflection, verbs
from subtrans.grammar.fr.clauses import PERSONS, skip_clitics
from subtrans.grammar.fr.lexicon import is_adverb, is_function_word, word_set
from subtrans.grammar.fr.line import Line
from subtrans.grammar.fr.phrases import Phrase, adjective_phrase, noun_phrase
from subtrans.grammar.fr.predicates import Predicates

_APOLOGIES = word_set("désolé désolée navré navrée enchanté enchantée")
_PLEASURES = word_set("ravi ravie content contente heureux heureuse honoré honorée")
_CHECKS = word_set(
    "prêt prête prêts prêtes content contente satisfait satisfaite fatigué fatiguée surpris jaloux jalouse"
)
_ENDEARMENTS = word_set("ami amie chéri chérie cher chère")
_GREETINGS = word_set("bonjour bonsoir salut merci adieu oui non revoir nuit")
_INTRODUCING = word_set("voici voilà présente c'")
_SELF_ASKED = re.compile(r"\b(?:I|we|me)\b")


def asides(predicates: Predicates) -> Iterator[tuple[str, Phrase]]:
    """Each phrase with the person that it agrees with; *vous* stands for either address."""
    line, source = predicates.line, predicates.source
    for index, word in enumerate(line):
        person, phrase = "vous", None
        if word in _APOLOGIES or word in _PLEASURES:
            person, phrase = "je", _feeling(line, index, source)
        if not phrase and word in _CHECKS:
            person, phrase = "vous", _check(line, index, source)
        elif word in _ENDEARMENTS:
            phrase = _vocative(predicates, index)
        elif word == "merci" and line[index + 1] in ("d'", "de"):
            yield from (("vous", found) for found in predicates.infinitive(index + 1, "vous"))
        elif word in ("moi", "toi", "vous", "nous"):
            person, phrase = PERSONS[word], _emphasis(line, index)
        elif (
            line.reads(index, "en", "tant")
            and not line.is_word(index - 1)
            or line.reads(index - 1, "mais", "en", "tant")
        ):
            person, phrase = _role(predicates, index + 3)
        if phrase:
            yield person, phrase
            if person == "je" and word != "moi":
                yield from (("je", found) for found in predicates.infinitive(index + 1, "je"))


def _stands_first(line: Line, index: int) -> bool:
    start = index - is_adverb(line[index - 1])
    return not line.is_word(start - 1) or line[start - 1] in ("oh", "ah", "non", "oui", "bon", "ok")


def _feeling(line: Line, index: int, source: str) -> Phrase | None:
    """*Désolé, je dois partir*; *ravie de vous voir*. Not *il est là, content de lui*."""
    if not _stands_first(line, index) or line.is_name(index) and line.is_word(index - 1):
        return None
    about_others = not {"il", "elle", "ils", "elles", "est", "était", "tu", "vous"}.isdisjoint(line.before(index))
    if line[index] in _APOLOGIES:
        is_own = line[index].startswith("d") or not about_others
    else:
        following = line[line.skip_adverbs(skip_clitics(line, index + 2))]
        has_reason = line[index + 1] in ("que", "qu'") or (
            line[index + 1] in ("de", "d'") and verbs.is_infinitive(following)
        )
        is_own = has_reason and not about_others and line.after(index)[-1:] != ["?"]
        is_own &= not (
            {"il", "elle"} & set(line.after(index)) and line[index + 1] in ("de", "d'") and "," in line.after(index)
        )
    return Phrase({index: inflection.adjective(line[index]) or inflection.paradigm(line[index])}) if is_own else None


def _check(line: Line, index: int, source: str) -> Phrase | None:
    """*Prête ?* asks the addressee, unless the English names someone else."""
    if line.is_word(index - 1) or line[index + 1] not in ("?", "à", "pour") or line.after(index)[-1:] != ["?"]:
        return None
    about_others = says_he(source) or says_she(source) or says_they(source) or _SELF_ASKED.search(source)
    return adjective_phrase(line, index) if len(line.before(index)) < 3 and not about_others else None


def _vocative(predicates: Predicates, index: int) -> Phrase | None:
    """*Merci, mon ami*; *chérie, viens*. In *voici Paul, mon ami* he is only spoken of."""
    line = predicates.line
    start = index - (line[index - 1] in ("cher", "chère", "vieil", "vieille", "pauvre", "jeune", "bon", "bonne"))
    start -= line[start - 1] in ("mon", "ma", "l'")
    if line.is_word(index + 1) or (line.is_word(start - 1) and line[start - 1] not in _GREETINGS):
        return None
    if not line[index].startswith("chéri"):
        is_alone = line.opens_sentence(start) and (line[index + 1] != "," or line.is_name(index + 2))
        is_apposed = start > 1 and line.is_name(start - 2) or not _INTRODUCING.isdisjoint(line.before(start)[:-4:-1])
        has_verb = line[index + 1] == "," and not is_function_word(line[index + 2]) and not line.opens_sentence(start)
        if start == index or is_alone or is_apposed or has_verb:
            return None
    if line[index].startswith("cher") or line[index].startswith("chèr"):
        return (
            Phrase({start: inflection.Paradigm("mon", "ma", "mes", "mes"), index: inflection.paradigm("cher")})
            if (line[start] in ("mon", "ma") and start == index - 1)
            else None
        )
    return noun_phrase(line, start, predicates.people)


def _emphasis(line: Line, index: int) -> Phrase | None:
    """*Toi seule*, *vous toutes*, *vous-mêmes*."""
    following = line[index + 1]
    if line.joined(index) or line[index + 2] in ("les", "ces", "mes", "vos", "nos"):
        return None
    if following in ("même", "mêmes") and line.joined(index + 1):
        return Phrase({index + 1: inflection.paradigm("même")})
    if following in ("tous", "toutes") and line[index] in ("vous", "nous"):
        return Phrase({index + 1: inflection.Paradigm("tous", "toutes", "tous", "toutes")})
    return Phrase({index + 1: inflection.paradigm("seul")}) if following.rstrip("es") == "seul" else None


def _role(predicates: Predicates, index: int) -> tuple[str, Phrase | None]:
    """*En tant qu'avocate, je refuse*: the role is that of the subject that follows."""
    line = predicates.line
    phrase = noun_phrase(line, index, predicates.people)
    if not phrase or line[max(phrase.words) + 1] != ",":
        return "", None
    subject = line[max(phrase.words) + 2]
    return (PERSONS[subject], phrase) if subject in ("je", "j'", "tu", "vous", "nous") else ("", None)
