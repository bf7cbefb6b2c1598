"""The pronouns that stand for a thing named earlier, in their other gender: *il est cassé*, *elle est cassée*."""

import re
from collections.abc import Iterable, Iterator, Mapping

from subtrans.edits import Rewrite
from subtrans.grammar.english import says_he, says_she
from subtrans.grammar.fr import inflection, spelling, verbs
from subtrans.grammar.fr.clauses import Clause, clauses_with_subject, first_clitic, skip_clitics
from subtrans.grammar.fr.commands import with_commands
from subtrans.grammar.fr.inflection import Paradigm
from subtrans.grammar.fr.lexicon import PREPOSITIONS, SUBJECTS, is_function_word, word_set
from subtrans.grammar.fr.line import Line
from subtrans.grammar.fr.phrases import DEMONSTRATIVE, Phrase, adjective_phrase, noun_phrase
from subtrans.grammar.fr.predicates import Predicates
from subtrans.grammar.fr.spelling import Changes
from subtrans.grammar.words import MAX_REWRITES

_IT = re.compile(r"\b(?:it|its|itself|this|that|one)\b", re.IGNORECASE)
_THEY = re.compile(r"\b(?:they|them|themselves|these|those|ones)\b", re.IGNORECASE)
_ONE = re.compile(r"\b(?:ones?|mine|yours|ours|theirs|his|hers|this|that|these|those|which|some|another)\b", re.I)

_SUBJECT = Paradigm("il", "elle", "ils", "elles")
_STRESSED = Paradigm("lui", "elle", "eux", "elles")
_OBJECT = Paradigm("le", "la", "les", "les")
_ONE_OF = Paradigm("un", "une", "uns", "unes")
_ALL = Paradigm("tous", "toutes", "tous", "toutes")
_WHICH = Paradigm("lequel", "laquelle", "lesquels", "lesquelles")
_OWN = [inflection.paradigm(word) for word in ("mien", "tien", "sien", "nôtre", "vôtre")]
_IMPERSONAL = word_set(
    """faut fallait faudra faudrait faille fallu pleut pleuvait pleuvra neige neigeait agit agissait suffit suffira
    suffirait suffisait vaut vaudrait valait paraît"""
)
_WEATHER = word_set("beau chaud froid nuit jour bon noir sombre frais mauvais")
_HOURS = word_set("temps tard tôt midi minuit heure heures question")
# Verbs whose *le* stands for a whole clause: *je le sais*.
_OF_CLAUSES = word_set("être savoir dire penser croire espérer jurer promettre pouvoir devoir supposer avouer ignorer")

Found = tuple[bool, Phrase]
"""Words that change together, and whether they are plural."""


def pronoun_variants(text: str, source: str, people: Mapping[str, Paradigm]) -> list[Rewrite]:
    """Each pronoun turned alone, after all those of one gender and number turned together."""
    if not (_IT.search(source) or _THEY.search(source) or _ONE.search(source)):
        return []
    line = Line(text)
    together: dict[tuple[bool, bool], Changes] = {}
    alone: list[Changes] = []
    for plural, phrase in _pronouns(Predicates(line, people, source)):
        shown = [gender for index in phrase.words if (gender := phrase.shows(line, index)[0]) is not None]
        if shown and (changes := phrase.inflected(line, not shown[0], None if plural else False)):
            together.setdefault((plural, shown[0]), {}).update(changes)
            alone.append(changes)
    variants = [*together.values(), *alone[:MAX_REWRITES]]
    return list(dict.fromkeys(found for changes in variants for found in spelling.rewrites(line, [[changes]])))[
        :MAX_REWRITES
    ]


def _pronouns(predicates: Predicates) -> Iterator[Found]:
    line, source = predicates.line, predicates.source
    clauses = with_commands(line, clauses_with_subject(line), source)
    subjects = {clause.subject: clause for clause in clauses.values()}
    for index, word in enumerate(line):
        if word in _SUBJECT and index in subjects:
            found = _subject(predicates, subjects[index], index)
        elif word in _STRESSED:
            found = _stressed(predicates, index)
        elif word in (*_OBJECT, "l'") and not any(
            line[index + 1] in forms for forms in _OWN if not _leans(line, index)
        ):
            found = _object(predicates, index, clauses) or _substitute(predicates, index)
        else:
            found = _substitute(predicates, index)
        if found and not line.words[index].quoted:
            yield found


def _merged(first: Mapping[int, Paradigm], others: Iterable[Phrase]) -> Phrase:
    return Phrase({**first, **{index: forms for phrase in others for index, forms in phrase.words.items()}})


def _may_be_thing(word: str, source: str) -> bool:
    """Whether the English has a pronoun without a gender for this word, and no *he* or *she* that explains it."""
    if word.endswith(("s", "x")):
        return bool(_THEY.search(source))
    is_person = says_she(source) if word in ("elle", "la") else says_he(source)
    return bool(_IT.search(source) or _THEY.search(source) and word in ("le", "la", "l'")) and not is_person


def _subject(predicates: Predicates, clause: Clause, index: int) -> Found | None:
    line = predicates.line
    if not _may_be_thing(line[index], predicates.source) or (line[index] == "il" and _is_impersonal(line, clause)):
        return None
    phrases = [phrase for phrase in predicates.of_subject(clause) if line[index].endswith("s") or not phrase.mutual]
    return line[index].endswith("s"), _merged({index: _SUBJECT}, phrases)


def _is_impersonal(line: Line, clause: Clause) -> bool:
    """*Il faut*, *il y a*, *il fait beau*, *il est temps*, *il est facile de*, *s'il te plaît*."""
    verb = clause.verb
    after = line.skip_adverbs(verb + 1 + line.joined(verb + 1) + line.joined(verb + 2))
    clitics = [line[index] for index in range(first_clitic(line, verb), verb)]
    lemmas = verbs.infinitives(line[verb])
    if (
        line[verb] in _IMPERSONAL
        or line[after] in ("falloir", "fallu", "pleuvoir", "y")
        or line[verb] == "plaît"
        and (line[verb - 3] == "s'")
    ):
        return True
    if ("avoir" in lemmas and "y" in clitics) or ("faire" in lemmas and line[after] in _WEATHER):
        return True
    if lemmas & {"sembler", "rester", "manquer", "arriver", "exister", "passer", "pouvoir", "trouver"}:
        return line[after] in ("que", "qu'", "un", "une", "des", "du", "de", "d'", "quelque", "rien")
    has_clause = line[after + 1] in ("que", "qu'") or (
        line[after + 1] in ("de", "d'") and verbs.is_infinitive(line[skip_clitics(line, after + 2)])
    )
    return "être" in lemmas and (has_clause or not _HOURS.isdisjoint((line[after], line[after + 1])))


def _stressed(predicates: Predicates, index: int) -> Found | None:
    """*Avec eux*, *c'est elles qui*. The *lui* of *je lui parle* has no gender."""
    line = predicates.line
    is_stressed = line[index] != "lui" or (line[index - 1] in PREPOSITIONS and not verbs.is_infinitive(line[index + 1]))
    if not is_stressed or not _may_be_thing(line[index], predicates.source):
        return None
    return line[index] in ("eux", "elles"), _merged({index: _STRESSED}, _of_relative(predicates, index + 1))


def _leans(line: Line, index: int) -> bool:
    """Whether the word before shows that this *le* is a pronoun."""
    return line[index - 1] in SUBJECTS - {"ce", "c'"} | {"ne", "me", "te", "se"} and not line.joined(index - 1)


def _object(predicates: Predicates, index: int, clauses: Mapping[int, Clause]) -> Found | None:
    """*Je le vois*, *prends-la*, *je les ai achetés*, *je les veux toutes*."""
    line = predicates.line
    verb = index - 1 if line.joined(index) else skip_clitics(line, index)
    word = line[verb]
    is_verb = verb in clauses or verbs.is_listed(word) or (_leans(line, index) and line.is_word(verb))
    if not is_verb or not _may_be_thing(line[index], predicates.source) or verbs.infinitives(word) & _OF_CLAUSES:
        return None
    words = {index: _OBJECT}
    phrases = list(predicates.of_object(index))
    if any(
        verbs.participle_of(forms.masculine) in _OF_CLAUSES for phrase in phrases for forms in phrase.words.values()
    ):
        return None
    after = line.skip_adverbs(max(verb, index) + 1)
    if line[index] == "les" and line[after] in _ALL and line[after + 1] not in ("les", "ces", "mes"):
        words[after] = _ALL
    return line[index] == "les", _merged(words, phrases)


def _substitute(predicates: Predicates, index: int) -> Found | None:
    """*Celui-ci*, *le mien*, *lequel*, *j'en veux un*, *le petit*: what stands for "one", "mine" or "yours"."""
    line, word = predicates.line, predicates.line[index]
    if not _ONE.search(predicates.source):
        return None
    words: dict[int, Paradigm] = {}
    if word in DEMONSTRATIVE or word in _WHICH and line[index - 1] not in PREPOSITIONS:
        words = {index: DEMONSTRATIVE if word in DEMONSTRATIVE else _WHICH}
    elif word in _OBJECT and (own := next((forms for forms in _OWN if line[index + 1] in forms), None)):
        words = {index: _OBJECT, index + 1: own} if line[index - 1] not in ("de", "à") else {}
    elif word in ("un", "une") and _is_numeral(line, index):
        words = dict(
            _merged({index: _ONE_OF}, filter(None, [adjective_phrase(line, line.skip_adverbs(index + 1))])).words
        )
    elif word in _OBJECT and line[index - 1] not in ("de", "à") and (phrase := noun_phrase(line, index, {})):
        words = dict(phrase.words)
    if not words:
        return None
    after = max(words) + 1 + line.joined(max(words) + 1)
    return word.endswith(("s", "x")), _merged(words, _of_relative(predicates, after))


def _is_numeral(line: Line, index: int) -> bool:
    """*J'en veux un*, *l'une d'elles*, *prends-en un autre*: no noun follows."""
    after = line.skip_adverbs(index + 1)
    after += inflection.listed_adjective(line[after]) is not None
    ends = not line.is_word(after) or is_function_word(line[after])
    return ends and line[index + 1] != "peu" and ("en" in line.before(index)[-6:] or line[index - 1] == "l'")


def _of_relative(predicates: Predicates, index: int) -> Iterator[Phrase]:
    """What agrees in the clause that a pronoun heads: *celle-ci est* **verte**, *ceux qui sont* **partis**."""
    line = predicates.line
    verb = skip_clitics(line, index + (line[index] == "qui"))
    if line.is_word(verb) and not is_function_word(line[verb]):
        yield from (phrase for phrase in predicates.of_subject(Clause(verb, "ils")) if not phrase.mutual)
