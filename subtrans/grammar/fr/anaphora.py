"""Pronouns for a thing named earlier, in their other gender: *il est cassé*, *elle est cassée* ("it is broken")."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

from subtrans.english import English
from subtrans.grammar.fr import inflection, verbs
from subtrans.grammar.fr.clauses import Clause, first_clitic, skip_clitics
from subtrans.grammar.fr.inflection import Paradigm
from subtrans.grammar.fr.lexicon import NUMBERS, PREPOSITIONS, SUBJECTS, is_function_word
from subtrans.grammar.fr.line import Line
from subtrans.grammar.fr.phrases import ALL, DEMONSTRATIVE, Phrase, adjective_phrase, noun_phrase
from subtrans.grammar.fr.predicates import Predicates
from subtrans.grammar.fr.spelling import Changes
from subtrans.grammar.words import MAX_REWRITES
from subtrans.support.word_sets import word_set

_GENDERLESS = {
    word_set("it its itself this that one"): ("il", "elle", "lui", "le", "la", "l'"),
    word_set("they them themselves these those ones"): ("ils", "elles", "eux", "les", "le", "la", "l'"),
    word_set("one ones mine yours ours theirs his hers this that these those which some another"): ("one",),
}
_GENDERED = {"he": ("il",), "she": ("elle",), "him": ("lui", "le", "l'"), "her": ("elle", "la", "l'")}

_SUBJECT = Paradigm("il", "elle", "ils", "elles")
_STRESSED = Paradigm("lui", "elle", "eux", "elles")
_OBJECT = Paradigm("le", "la", "les", "les")
_ONE_OF = Paradigm("un", "une", "uns", "unes")
_WHICH = Paradigm("lequel", "laquelle", "lesquels", "lesquelles")
_OWN = [inflection.paradigm(word) for word in ("mien", "tien", "sien", "nôtre", "vôtre")]
_IMPERSONAL = word_set(
    """faut fallait faudra faudrait faille fallu pleut pleuvait pleuvra neige neigeait agit agissait suffit suffira
    suffirait suffisait vaut vaudrait valait paraît falloir pleuvoir plu"""
)
_WEATHER = word_set("beau chaud froid nuit jour bon noir sombre frais mauvais")
# Verbs whose real subject may follow them: *il reste du pain* ("there remains some bread").
_HAPPENING = word_set("sembler rester manquer arriver exister passer pouvoir trouver")
_REAL_SUBJECTS = NUMBERS | word_set("que qu' un une des du de d' quelque quelques rien quoi")
_HOURS = word_set("temps tard tôt midi minuit heure heures question")
# Verbs whose *le* stands for a whole clause: *je le sais* ("I know it").
_OF_CLAUSES = word_set("être savoir dire penser croire espérer jurer promettre pouvoir devoir supposer avouer ignorer")

Found = tuple[bool, Phrase]
"""Words that change together, and whether they are plural."""
Gendered = tuple[bool, bool, Phrase]
"""Whether some words are plural, whether they are feminine, and the words."""


def pronoun_variants(line: Line, things: Sequence[Gendered]) -> list[list[Changes]]:
    """All the pronouns of one gender and number changed together, and then each of them alone."""
    together: dict[tuple[bool, bool], Changes] = {}
    alone: list[Changes] = []
    for plural, feminine, phrase in things:
        changes = phrase.inflected(line, not feminine, plural)
        together.setdefault((plural, feminine), {}).update(changes)
        alone.append(changes)
    return [[changes] for changes in (*together.values(), *alone[:MAX_REWRITES])]


def find_things(predicates: Predicates, clauses: Mapping[int, Clause], taken: set[int]) -> Iterator[Gendered]:
    """The pronouns for things that show a gender. Words that agree with one of the line's people are `taken`."""
    for plural, phrase in _pronouns(predicates, clauses):
        shown = [gender for index in phrase.words if (gender := phrase.shows(predicates.line, index)[0]) is not None]
        if shown and taken.isdisjoint(phrase.words):
            yield plural, shown[0], phrase


def _pronouns(predicates: Predicates, clauses: Mapping[int, Clause]) -> Iterator[Found]:
    line = predicates.line
    things = _things(predicates.source)
    subjects = {clause.subject: clause for clause in clauses.values()}
    for index, word in enumerate(line):
        found = None
        if word in things and index in subjects:
            found = _subject(predicates, subjects[index], index)
        elif word in things:
            found = _stressed(predicates, index) if word in _STRESSED else _object(predicates, index, clauses)
        if not found and "one" in things:
            found = _substitute(predicates, index)
        if found and not line.words[index].quoted:
            yield found


def _merged(first: Mapping[int, Paradigm], others: Iterable[Phrase]) -> Phrase:
    return Phrase({**first, **{index: forms for phrase in others for index, forms in phrase.words.items()}})


def _things(source: English) -> set[str]:
    """The French pronouns that may translate a genderless English word, and that no "he" or "her" accounts for."""
    said = source.vocabulary
    things = {pronoun for english, pronouns in _GENDERLESS.items() if english & said for pronoun in pronouns}
    return things - {pronoun for english, pronouns in _GENDERED.items() if english in said for pronoun in pronouns}


def _subject(predicates: Predicates, clause: Clause, index: int) -> Found | None:
    line = predicates.line
    if line[index] == "il" and _is_impersonal(line, clause):
        return None
    phrases = [phrase for phrase in predicates.of_subject(clause) if line[index].endswith("s") or not phrase.counts]
    return line[index].endswith("s"), _merged({index: _SUBJECT}, phrases)


def _is_impersonal(line: Line, clause: Clause) -> bool:
    """Whether *il* ("it") stands for no noun: *il faut* ("it is necessary"), *il y a* ("there is"), the weather."""
    verb = clause.verb
    chain = [line[index] for index in range(first_clitic(line, verb), verb + 6) if index <= verb or line.is_word(index)]
    after = line.skip_adverbs(verb + 1 + line.joined(verb + 1) + line.joined(verb + 2))
    lemmas = verbs.infinitives(line[verb])
    if (
        line[verb] in _IMPERSONAL
        or line[after] in _IMPERSONAL
        or line.reads(verb - 3, "s'", "il", line[verb - 1], "plaît")
    ):
        return True
    is_weather = not _WEATHER.isdisjoint(chain) and any(word.startswith(("fai", "fer")) for word in chain)
    if is_weather or ("y" in chain[:2] and "avoir" in lemmas) or line.reads(after, "y", "avoir"):
        return True
    if lemmas & {"avoir", "être"} and verbs.participle_of(line[after]) in _HAPPENING:
        lemmas, after = set(_HAPPENING), after + 1
    if lemmas & _HAPPENING:
        return line[after] in _REAL_SUBJECTS
    rest = line.after(after - 1)[1:6]
    has_clause = any(a in ("de", "d'") and verbs.is_infinitive(b) for a, b in pairwise(rest)) or rest[:1] in (
        ["que"],
        ["qu'"],
    )
    return "être" in lemmas and (has_clause or not _HOURS.isdisjoint((line[after], line[after + 1])))


def _stressed(predicates: Predicates, index: int) -> Found | None:
    """A stressed pronoun: *avec eux* ("with them").

    The *lui* of *je lui parle* ("I talk to him or her") has no gender.
    """
    line = predicates.line
    is_stressed = line[index] != "lui" or (line[index - 1] in PREPOSITIONS and not verbs.is_infinitive(line[index + 1]))
    if not is_stressed:
        return None
    return line[index] in ("eux", "elles"), _merged({index: _STRESSED}, _of_relative(predicates, index + 1))


def _leans(line: Line, index: int) -> bool:
    """Whether the word before shows that *le* or *la* is the pronoun "it", and not the article."""
    return line[index - 1] in SUBJECTS - {"ce", "c'"} | {"ne", "me", "te", "se"} and not line.joined(index - 1)


def _object(predicates: Predicates, index: int, clauses: Mapping[int, Clause]) -> Found | None:
    """An object pronoun with what agrees with it: *je les ai achetés* ("I bought them")."""
    line = predicates.line
    verb = index - 1 if line.joined(index) else skip_clitics(line, index)
    word = line[verb]
    is_verb = verb in clauses or verbs.is_listed(word) or (_leans(line, index) and line.is_word(verb))
    if line[index] not in (*_OBJECT, "l'") or not is_verb or verbs.infinitives(word) & _OF_CLAUSES:
        return None
    words = {index: _OBJECT}
    phrases = list(predicates.of_object(index))
    if any(
        verbs.participle_of(forms.masculine) in _OF_CLAUSES for phrase in phrases for forms in phrase.words.values()
    ):
        return None
    after = line.skip_adverbs(max(verb, index) + 1)
    if line[index] == "les" and line[after] in ALL and line[after + 1] not in ("les", "ces", "mes"):
        words[after] = ALL
    return line[index] == "les", _merged(words, phrases)


def _substitute(predicates: Predicates, index: int) -> Found | None:
    """What translates "one", "mine" or "yours": *celui-ci* ("this one"), *le petit* ("the small one")."""
    line = predicates.line
    words = _substitute_words(line, index)
    if not words:
        return None
    after = max(words) + 1 + line.joined(max(words) + 1)
    return line[index].endswith(("s", "x")), _merged(words, _of_relative(predicates, after))


def _substitute_words(line: Line, index: int) -> Mapping[int, Paradigm]:
    word, before = line[index], line[index - 1]
    if word in DEMONSTRATIVE:
        return {index: DEMONSTRATIVE}
    if word in _WHICH:
        return {} if before in PREPOSITIONS else {index: _WHICH}
    if word in ("un", "une") and _is_numeral(line, index):
        adjectives = adjective_phrase(line, line.skip_adverbs(index + 1))
        return {index: _ONE_OF, **(adjectives.words if adjectives else {})}
    if word not in _OBJECT or before in ("de", "à"):
        return {}
    if own := next((forms for forms in _OWN if line[index + 1] in forms), None):
        return {} if _leans(line, index) else {index: _OBJECT, index + 1: own}
    is_predicate = verbs.participle_of(before.removesuffix("s")) or (
        before in ("est", "sont") and line[index - 2] not in ("c'", "ce")
    )
    phrase = None if is_predicate else noun_phrase(line, index, {})
    return phrase.words if phrase else {}


def _is_numeral(line: Line, index: int) -> bool:
    """Whether *un* or *une* is "one", with no noun after it: *j'en veux un* ("I want one")."""
    after = line.skip_adverbs(index + 1)
    after += inflection.listed_adjective(line[after]) is not None
    ends = not line.is_word(after) or is_function_word(line[after])
    return ends and line[index + 1] != "peu" and ("en" in line.before(index)[-6:] or line[index - 1] == "l'")


def _of_relative(predicates: Predicates, index: int) -> Iterator[Phrase]:
    """What agrees in the clause that a pronoun heads: *ceux qui sont partis* ("those who left")."""
    line = predicates.line
    verb = skip_clitics(line, index + (line[index] == "qui"))
    if line.is_word(verb) and not is_function_word(line[verb]):
        yield from (phrase for phrase in predicates.of_subject(Clause(verb, "ils")) if not phrase.counts)
