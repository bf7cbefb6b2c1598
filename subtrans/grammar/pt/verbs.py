"""Portuguese verb forms, over the shared conjugator."""

import re
from collections.abc import Iterator
from functools import lru_cache

from subtrans.grammar.conjugation import Conjugator, Reading
from subtrans.grammar.pt.lexicon import ADJECTIVES, FUNCTION_WORDS, NOUNS, VERBS
from subtrans.grammar.pt.line import Line

EU, TU, ELE, NOS, VOS, ELES = range(6)

INDICATIVE = ("present", "preterite", "imperfect", "future", "conditional")
SUBJUNCTIVE = "subjunctive_present"
FUTURE_SUBJUNCTIVE = "subjunctive_future"
PERSONAL_INFINITIVE = "personal_infinitive"
FINITE = (*INDICATIVE, SUBJUNCTIVE, "subjunctive_imperfect")
NON_FINITE = ("infinitive", "gerund", "past_participle")

# Endings that hardly any noun has, and those that show a verb only after its subject.
_TELLING = re.compile(
    r"(.{2,}?)(?:(a)(?:r|ram|vam?|sse|ssem|ste|ndo|mos|rem|rá|rão|rei|remos|riam)|ou|ei|(e)(?:ram|ndo|u)|(i)(?:ram|u))"
)
_ANY = re.compile(
    r"(.{2,}?)(?:([aei])(?:r|mos|remos|ria|rias|rás|sse|ssem|ste|rem|rá|rão|riam)|(a)vas|[ae][sm]?|ia[sm]?)"
)
_UNLIKE_VERB = re.compile(r"[ae]ntes?$|dades?$|[áéêóôú](?!.*mos$).*[aeo]s?$|í[^aeiou]+i[ao]s?$")
# Spellings that show an English word which the model left as it was.
_FOREIGN = re.compile(r"[kwy]|[st]h|^s[cmnpqt]|([bdfglmnptz])\1")
_ADJECTIVES = frozenset[str]().union(*ADJECTIVES.values())
_NO_VERBS = FUNCTION_WORDS.union(_ADJECTIVES, *NOUNS.values())
_BEFORE_LO = {"á": "ar", "ê": "er", "i": "ir", "í": "ir", "ô": "ôr"}


def _guess(form: str) -> Iterator[str]:
    if found := _TELLING.fullmatch(form) or _ANY.fullmatch(form):
        stem = re.sub("gu$", "g", re.sub("qu$", "c", found[1])) if form.endswith(("ei", "e", "em")) else found[1]
        for vowel in "".join(filter(None, found.groups()[1:])) or "aei":
            yield f"{stem}{vowel}r"


_CONJUGATOR = Conjugator(
    "pt", (*FINITE, FUTURE_SUBJUNCTIVE, PERSONAL_INFINITIVE, *NON_FINITE), sorted(VERBS["common"]), _guess
)
_OTHER_SPELLINGS = {
    **{"tô": "estou", "tá": "está", "tava": "estava", "tavam": "estavam", "tamos": "estamos", "vêem": "veem"},
    **{"constrói": "construi", "constroem": "construem", "destrói": "destrui", "destroem": "destruem"},
}
_BRAZILIAN = {"construi": "constrói", "construem": "constroem", "destrui": "destrói", "destruem": "destroem"}


@lru_cache(20_000)
def may_be_verb(word: str) -> bool:
    """A quick test that rules out many words, without conjugating a guess."""
    if _CONJUGATOR.known_readings(_OTHER_SPELLINGS.get(word, word)):
        return True
    if len(word) > 25 or not word.isalpha() or _FOREIGN.search(word) or not any(_guess(word)):
        return False
    return not (word in _NO_VERBS or re.sub("as?$", "o", word) in _ADJECTIVES or _UNLIKE_VERB.search(word))


@lru_cache(20_000)
def readings(word: str, expected: bool = False) -> tuple[Reading, ...]:
    """What a word can be as a verb. An unlisted verb is guessed if its ending is telling or a verb is `expected`."""
    known = _CONJUGATOR.known_readings(_OTHER_SPELLINGS.get(word, word))
    if known or not may_be_verb(word) or not (expected or _TELLING.fullmatch(word)):
        return known
    return _CONJUGATOR.readings(word)


def readings_at(line: Line, index: int, expected: bool = False) -> tuple[Reading, ...]:
    """The readings of a word in its line, where a clitic may have cut its ending: *ajudá-lo* ("to help him")."""
    word = line[index]
    if index + 1 not in line.enclitics:
        return readings(word, expected)
    if word.endswith("mo"):
        word += "s"
    elif line[index + 1] in ("lo", "la", "los", "las") and word[-1] in _BEFORE_LO:
        word = word[:-1] + _BEFORE_LO[word[-1]]
    return readings(word, True)


def non_finite(line: Line, index: int, tenses: tuple[str, ...] = NON_FINITE) -> Reading | None:
    if line.is_name(index):
        return None
    return next((reading for reading in readings_at(line, index) if reading.tense in tenses), None)


def conjugate(infinitive: str, tense: str, person: int) -> str | None:
    form = _CONJUGATOR.form(infinitive, tense, person)
    return form and _BRAZILIAN.get(form, form)


def before_lo(infinitive: str) -> str:
    """An infinitive as it is spelled before the clitic *-lo* ("him"): *ajudar* ("to help") gives *ajudá*."""
    if re.search(r"(?:a|[^gq]u)ir$", infinitive):
        return infinitive[:-2] + "í"
    return infinitive[:-2] + {"a": "á", "e": "ê", "o": "ô"}.get(infinitive[-2], infinitive[-2])
