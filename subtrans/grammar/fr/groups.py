"""Signs that a *vous* is several people, whatever the tags say."""

import re
from collections.abc import Iterable

from subtrans.grammar.english import addresses_group
from subtrans.grammar.fr import verbs
from subtrans.grammar.fr.clauses import Clause
from subtrans.grammar.fr.lexicon import DETERMINERS, NUMBERS, word_set
from subtrans.grammar.fr.line import Line

_PARTS = (
    word_set("un une chacun chacune aucun aucune lequel laquelle lesquels certains certaines plusieurs qui combien")
    | NUMBERS
)
_ADDRESSED = word_set("messieurs mesdames mesdemoiselles")
_CROWDS = word_set("gars amis enfants filles garçons mecs copains")
_EACH_OTHER = re.compile(r"\byou\b[^.!?]{0,60}\b(?:each other|one another)\b", re.IGNORECASE)


def group_sentences(line: Line, clauses: Iterable[Clause], source: str) -> set[int]:
    """The numbers of the sentences whose *vous* cannot be one person."""
    if addresses_group(source) or _EACH_OTHER.search(source):
        return {word.sentence for word in line.words}
    signs = [index for index in range(len(line.words)) if _is_counted(line, index) or _is_hailed(line, index)]
    signs += [clause.verb for clause in clauses if clause.person == "vous" and _acts_together(line, clause)]
    return {line.words[index].sentence for index in signs}


def _is_counted(line: Line, index: int) -> bool:
    """*Vous deux*, *vous tous*, *l'un de vous*, *parmi vous*."""
    if line[index] != "vous":
        return False
    before, following = line[index - 1], line[index + 1]
    if following in NUMBERS or following in ("tous", "toutes", "autres"):
        return not line.joined(index) and line[index + 2] not in DETERMINERS | {"fois", "ans", "jours", "heures"}
    if before == "de":
        return line[index - 2] in _PARTS and not verbs.is_infinitive(following)
    return before == "parmi" or (before == "entre" and following != "et")


def _is_hailed(line: Line, index: int) -> bool:
    """*Entrez, messieurs*; *venez, les enfants*."""
    if line[index] in _ADDRESSED:
        return line[index - 1] not in DETERMINERS
    is_crowd = line[index] in _CROWDS and line[index - 1] in ("les", "mes")
    return is_crowd and not line.is_word(index - 2) and not line.is_word(index + 1)


def _acts_together(line: Line, clause: Clause) -> bool:
    """*Vous êtes tous là*, *vous vivez ensemble*, *venez tous les deux*."""
    index = line.skip_adverbs(clause.verb + 1 + line.joined(clause.verb + 1))
    if line[index] in ("tous", "toutes"):
        counted = line[index + 1] == "les" and line[index + 2] in NUMBERS and not line[index + 3].endswith("s")
        has_object = "les" in (line[clause.verb - 1], line[clause.verb + 1])
        return (counted or line[index + 1] not in DETERMINERS | {"ceux", "celles"}) and not has_object
    return line[index] in ("ensemble", "nombreux", "nombreuses", "chacun", "chacune") and line[index + 1] != "de"


def is_joint(line: Line, index: int) -> bool:
    """Whether this word belongs to a *vous* that sums up *toi et Marie*, and so says nothing of who is addressed."""
    before = line.before(index)
    if "," not in before:
        return False
    subject = [word for word in before[: before.index(",")] if word[0].isalnum()]
    pair = subject[:2] in (["toi", "et"], ["vous", "et"]) or subject[-2:] in (["et", "toi"], ["et", "vous"])
    return pair and len(subject) > 2 and "moi" not in subject and "vous" in [*before[before.index(",") :], line[index]]
