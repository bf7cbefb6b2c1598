"""The nouns of a line that a later pronoun may stand for."""

from collections.abc import Iterator, Mapping

from subtrans.grammar.fr import inflection, nouns, verbs
from subtrans.grammar.fr.inflection import Paradigm
from subtrans.grammar.fr.lexicon import NUMBERS, PREPOSITIONS, SUBJECTS, is_function_word, starts_with_vowel
from subtrans.grammar.fr.line import Line
from subtrans.grammar.nouns import determiners, narrowed
from subtrans.grammar.protocol import Referent
from subtrans.support.word_sets import word_set

_DETERMINERS = determiners(
    {
        "m": "le un du au ce cet quel aucun",
        "f": "la une cette ma ta sa quelle aucune",
        "mf": "l' mon ton son notre votre leur chaque",
    },
    {"mf": "les des aux ces mes tes ses nos vos leurs quelques plusieurs " + " ".join(NUMBERS)},
)
_BEFORE_PRONOUN = SUBJECTS | word_set("ne me te se")
_FOLK = word_set(
    """homme hommes femme femmes père mère frère frères sœur sœurs fils fille filles garçon garçons mari parents
    enfant enfants gens personne personnes oncle tante mec mecs gars"""
)
_ADVERBIAL = word_set("peu fois matin soir nuit jour semaine année moment instant temps heure fait moins autre")


def referents(line: Line, people: Mapping[str, Paradigm]) -> Iterator[Referent]:
    """Each noun after a determiner, other than a time such as *ce matin* ("this morning")."""
    for index, word in enumerate(line):
        shown = _DETERMINERS.get(word)
        place = index + 1 + bool(inflection.prenominal(line[index + 1], line[index + 2]) and _is_noun(line, index + 2))
        if not shown or not _is_noun(line, place) or _is_pronoun(line, index) or line[place] in _ADVERBIAL:
            continue
        gender = noun_gender(line[place], people)
        if word in ("mon", "ton", "son") and not starts_with_vowel(line[index + 1]):
            gender = "masculine"
        oblique = word in ("au", "aux") or line[index - 1] in PREPOSITIONS
        yield narrowed(shown, gender, person=line[place] in people or line[place] in _FOLK, oblique=oblique)


def noun_gender(word: str, people: Mapping[str, Paradigm]) -> str | None:
    if word not in people:
        return nouns.gender(word)
    return {True: "feminine", False: "masculine", None: None}[people[word].is_feminine(word)]


def _is_noun(line: Line, index: int) -> bool:
    word = line[index]
    return word.isalpha() and not is_function_word(word) and word not in NUMBERS and word not in ("est", "sont", "a")


def _is_pronoun(line: Line, index: int) -> bool:
    """Whether a word that looks like a determiner is a pronoun: *je la vois* ("I see it")."""
    leans = line[index - 1] in _BEFORE_PRONOUN and not line.joined(index - 1)
    before_verb = verbs.is_listed(line[index + 1]) and not nouns.is_listed(line[index + 1])
    return line.joined(index) or (line[index] in ("le", "la", "les", "l'", "leur") and (leans or before_verb))
