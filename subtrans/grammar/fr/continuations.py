"""Words that go on describing a clause's subject after its predicate, so that a line is never mended by half."""

from collections.abc import Iterator, Mapping, Sequence

from subtrans.grammar.fr import inflection, verbs
from subtrans.grammar.fr.clauses import Clause, first_clitic, skip_clitics
from subtrans.grammar.fr.lexicon import DETERMINERS, EPITHETS
from subtrans.grammar.fr.line import WINDOW, Line
from subtrans.grammar.fr.phrases import Phrase, adjective_phrase, noun_phrase
from subtrans.grammar.fr.predicates import Predicates
from subtrans.support.word_sets import word_set

_REMARKS = word_set(
    """parfait bon génial compris entendu promis juré exact vrai faux sûr certain fini terminé désolé navré enchanté
    excellent merveilleux intéressant curieux étrange marrant amusant sérieux affirmatif négatif clair évident normal
    reçu vu dit fait gagné raté pareil tant garanti chéri cher petit grand vieux gros mignon beau joli surprenant"""
)
"""Adjectives that, said alone, are a remark or a call and describe nobody: *Parfait.*, *Compris.*"""
_POSTURES = word_set("seul assis allongé couché nu épuisé trempé terrifié immobile")
_WITH_ETRE = word_set("aller venir revenir partir repartir rentrer rester tomber arriver ressortir devenir mourir")
_COMPARING_OBJECT = word_set("traiter considérer voir regarder aimer élever prendre choisir engager connaître")
_LONGEST_LIST = 6


def continuations(
    predicates: Predicates, clause: Clause, phrases: Sequence[Phrase], clauses: Mapping[int, Clause]
) -> Iterator[Phrase]:
    """More phrases about a subject whose own predicate is `phrases`."""
    line = predicates.line
    if phrases:
        yield from _after_predicate(predicates, phrases[-1], clause.person)
    for index in range(clause.verb + 1, clause.verb + WINDOW // 2):
        if line[index] == ",":
            yield from _posture(line, index + 1)
        if not line.is_word(index) or index in clauses or line[index] in ("qui", "que", "qu'"):
            return
        if line[index] == "comme":
            yield from _comparison(predicates, clause, index)
        elif line[index] == "et" and phrases and "être" in verbs.infinitives(line[clause.verb]):
            forms = inflection.participle(line[index + 1])
            if forms and verbs.participle_of(forms.masculine) in _WITH_ETRE:
                yield Phrase({index + 1: forms})  # *je suis allée en ville et revenue*


def _after_predicate(predicates: Predicates, phrase: Phrase, person: str) -> Iterator[Phrase]:
    """A second noun, a relative clause, or adjectives with no verb: *J'étais seule. Fatiguée.* ("Alone. Tired.")."""
    line = predicates.line
    for _ in range(_LONGEST_LIST):
        end = max(phrase.words) + 1
        is_noun = phrase.counts or line[phrase.start] in DETERMINERS
        if line[end] == "qui" and is_noun:
            verb = skip_clitics(line, end + 1)
            is_reflexive = line[end + 1] in ("se", "s'") or line[end + 2] in ("se", "s'")
            lemmas = verbs.infinitives(line[verb])
            yield from predicates.after_verb(verb, lemmas, "il", is_reflexive) if verb < len(line.words) else ()
            return
        following = _second_noun(predicates, end) if is_noun else None
        if not (following := following or _bare_adjectives(predicates, end, person)):
            return
        yield (phrase := following)


def _second_noun(predicates: Predicates, end: int) -> Phrase | None:
    line = predicates.line
    phrase = noun_phrase(line, end + 1, predicates.people) if line[end] == "et" else None
    return phrase if phrase and not line.is_word(max(phrase.words) + 1) else None


def _bare_adjectives(predicates: Predicates, pause: int, person: str) -> Phrase | None:
    line = predicates.line
    if line[pause] not in (",", ".", "...", "…"):
        return None
    phrase = adjective_phrase(line, line.skip_adverbs(pause + 1 + (line[pause + 1] in ("et", "mais"))))
    if not phrase or line[(end := max(phrase.words) + 1)] not in (",", ".", "...", "…", "!", ""):
        return None
    last = phrase.words[end - 1].masculine
    is_call = person == "je" and (last in EPITHETS or (last in predicates.people and line[pause] == ","))
    return None if is_call or last in _REMARKS else phrase


def _posture(line: Line, index: int) -> Iterator[Phrase]:
    """A state at the end of the clause: *je suis rentrée à pied, toute seule* ("I walked home, all alone")."""
    phrase = adjective_phrase(line, index)
    if phrase and not line.is_word(max(phrase.words) + 1) and phrase.words[max(phrase.words)].masculine in _POSTURES:
        has_other = not {"le", "la", "l'", "lui", "un", "une", "il", "elle"}.isdisjoint(line.before(index)[-8:])
        yield from () if has_other else (phrase,)


def _comparison(predicates: Predicates, clause: Clause, like: int) -> Iterator[Phrase]:
    """*J'ai attendu comme une idiote* ("I waited like an idiot"), unless an object may be the one compared."""
    line = predicates.line
    phrase = noun_phrase(line, like + 1, predicates.people) if line[like + 1] in ("un", "une", "des") else None
    if not phrase or EPITHETS.isdisjoint(forms.masculine for forms in phrase.words.values()):
        return
    words = [line[index] for index in range(first_clitic(line, clause.verb), like)]
    lemmas = {lemma for word in words for lemma in (*verbs.infinitives(word), verbs.participle_of(word))}
    if not lemmas & _COMPARING_OBJECT and {"lui", "leur", "à"}.isdisjoint(words):
        yield Phrase(phrase.words)
