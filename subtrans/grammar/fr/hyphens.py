"""Hyphens that people leave out between a verb and its pronoun: *calme toi* ("calm down"), *partez vous ?*."""

from subtrans.grammar.fr import verbs
from subtrans.grammar.fr.clauses import first_clitic, skip_clitics
from subtrans.grammar.fr.lexicon import NUMBERS, SUBJECTS
from subtrans.grammar.fr.line import Line
from subtrans.support.word_sets import word_set

_STRESSING = NUMBERS | word_set("aussi même mêmes seul seule seuls tous toutes autres qui et ou non tu t' je j' vous")
_LEAD_INS = word_set("alors et mais donc maintenant puis")


def restore_hyphens(line: Line) -> None:
    """Join each such pronoun to its verb. The text stays as it was typed."""
    for index, word in enumerate(line):
        if word in ("toi", "vous", "tu", "t'") and line.is_word(index - 1) and _lacks_hyphen(line, index):
            line.words[index].joined = True


def _lacks_hyphen(line: Line, index: int) -> bool:
    word, verb = line[index], index - 1
    if word == "vous" and not verbs.looks_plural(line[verb]):
        return False
    if word == "t'":
        return line.reads(verb, "va", "t'", "en") and not line.is_word(verb - 1) and not line.is_word(index + 2)
    if line.joined(index) or line.joined(verb) or line[index + 1] in _STRESSING or not verbs.readings(line[verb]):
        return False
    if word == "toi":
        opens = not line.is_word(verb - 1) or line[verb - 1] in _LEAD_INS
        return opens and verbs.IMPERATIVE in verbs.twins(line[verb])
    following = line[skip_clitics(line, index + 1)]
    if word == "tu":
        return line[verb] == "es" and not following.isalpha()
    has_subject = not (SUBJECTS - {"qui"}).isdisjoint(line[at] for at in range(first_clitic(line, verb) - 1, verb))
    return not (has_subject or verbs.is_infinitive(following) or verbs.looks_plural(following))
