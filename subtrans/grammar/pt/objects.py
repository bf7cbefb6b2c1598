"""The addressee as a clitic (unstressed object pronoun): informal *te*, indirect *lhe*, direct *o*, *a* and *-lo*."""

from collections.abc import Iterator
from functools import partial

from subtrans.edits import Edit
from subtrans.english import English
from subtrans.grammar.places import Person, Place
from subtrans.grammar.pt.address import TU, VOS, spell_address
from subtrans.grammar.pt.clauses import Clause
from subtrans.grammar.pt.idioms import is_object_pronoun
from subtrans.grammar.pt.lexicon import ARTICLES, CONTRACTIONS, DETERMINERS, ENCLITICS, PREPOSITIONS, VERBS
from subtrans.grammar.pt.line import EditPlace, Line, Wordings
from subtrans.grammar.pt.verbs import ELES, FINITE, PERSONAL_INFINITIVE, before_lo, conjugate, non_finite, readings_at
from subtrans.support.word_sets import word_set

_DIRECT = {
    "o": Person("male", "singular"),
    "a": Person("female", "singular"),
    "os": Person("male", "plural"),
    "as": Person("female", "plural"),
}
_AFTER_PREPOSITION = {
    "him": word_set("ele dele nele"),
    "her": word_set("ela dela nela"),
    "them": word_set("eles deles neles elas delas nelas"),
}
_AUXILIARIES = word_set("ter haver ir estar poder")
_THINGS = word_set("algo nada isso isto tudo mal bem falta companhia dinheiro comida água café tempo")
_TIMES = word_set("vezes minutos horas dias semanas meses anos")
_THIRD_PERSONS = word_set("he him his she her they them their it its who whom")
_BEFORE_VOCATIVE = word_set(", meu minha meus minhas")
_MEETING = word_set("conhecer ver rever receber")


def direct_object(line: Line, index: int) -> Person | None:
    """The gender and number of a direct object clitic, which may mean "him", "her", "it", "them" or "you"."""
    if index in line.enclitics:
        return None if line[index] == "nos" else _DIRECT.get(line[index].lstrip("ln"))
    return _DIRECT[line[index]] if line[index] in ARTICLES and is_object_pronoun(line, index) else None


def host(line: Line, pronoun: int) -> int:
    """The verb that a clitic belongs to."""
    return pronoun - 1 if pronoun in line.enclitics else pronoun + 1


def object_places(line: Line, source: English, clauses: list[Clause]) -> Iterator[EditPlace]:
    own_verbs = {clause.verb for clause in clauses if clause.role == "addressee"}
    for index, word in enumerate(line.words):
        if word in ("te", "vos"):
            verb = host(line, index)
            reflexive = verb in own_verbs or (index - 1 in own_verbs and _shares_subject(line, index - 1))
            respell = _respell_reflexive if reflexive else _respell_te
            yield Place(line.span(index), "addressee", TU if word == "te" else VOS, partial(respell, line, index))
        elif word in ("lhe", "lhes"):
            is_object = "you" in source.objects and not source.objects & {"him", "her", "them"}
            if is_object or _has_no_other_receiver(line, index, source, own_verbs):
                shows = Person(None, "plural" if word == "lhes" else "singular")
                yield Place(line.span(index), "addressee", shows, partial(_respell_lhe, line, index))
        elif word in ENCLITICS and host(line, index) not in own_verbs and (form := _direct_you(line, index, source)):
            yield Place(line.span(index), "addressee", form, partial(respell_direct, line, index))


def _has_no_other_receiver(line: Line, index: int, source: English, own_verbs: set[int]) -> bool:
    """*Posso lhe oferecer chá* for "I can offer tea": the speaker acts, and the English has no third person."""
    if not source.says("i", "we") or source.says(*_THIRD_PERSONS):
        return False
    return own_verbs.isdisjoint(range(index - 3, index + 2))


def _shares_subject(line: Line, verb: int) -> bool:
    return not any(reading.infinitive in VERBS["object_control"] for reading in readings_at(line, verb))


def _direct_you(line: Line, index: int, source: English) -> Person | None:
    form = direct_object(line, index)
    return form if form and _means_you(line, index, source) else None


def _means_you(line: Line, index: int, source: English) -> bool:
    """Whether a direct object clitic is "you", by the English.

    With none, only in greetings like "pleased to meet you".
    """
    if source:
        places = range(index - 6, index + 6)
        near = [line[place] for place in places if line[place - 1] not in _BEFORE_VOCATIVE]
        spelled_out = sum(word in ("te", "lhe") or word.startswith(("você", "senhor")) for word in near)
        return source.objects - _translated(line, source) == {"you"} and spelled_out < source.count("you")
    verb = non_finite(line, index - 1, ("infinitive",))
    greets = any(line[near] in ("prazer", "bom") for near in (index - 2, index - 3))
    return verb is not None and verb.infinitive in _MEETING and greets


def _translated(line: Line, source: English) -> set[str]:
    """The English objects that a pronoun after a preposition accounts for: "him" by *com ele* ("with him")."""
    if source.says("his", "their", "its", "it"):  # *dele* may then be "his", and *ele* "it"
        return set()
    words = [
        word
        for index, word in enumerate(line.words)
        if not line.is_name(index) and (word in CONTRACTIONS or line[index - 1] in PREPOSITIONS)
    ]
    return {
        english for english, own in _AFTER_PREPOSITION.items() if sum(map(words.count, own)) >= source.count(english)
    }


def _article(form: Person) -> str:
    return ("a" if form.gender == "female" else "o") + "s" * (form.number == "plural")


def respell_direct(line: Line, index: int, wanted: Person) -> Wordings:
    prefix = line[index][0] if line[index][0] in "ln" else ""
    return [[line.replace(index, prefix + _article(wanted))]]


def _respell_lhe(line: Line, index: int, wanted: Person) -> Wordings:
    return [[line.replace(index, "lhes" if wanted.number == "plural" else "lhe")]]


def _respell_reflexive(line: Line, index: int, _: Person) -> Wordings:
    """The reflexive *te* ("yourself") is *se* for every other address."""
    return [[line.replace(index, "se")]]


def _respell_te(line: Line, index: int, wanted: Person) -> Wordings:
    """*Te* becomes *lhe* as an indirect object.

    As a direct one it becomes *o* or *a*, or a full "you" after the verb.
    """
    verb = _main_verb(line, index)
    found = readings_at(line, verb, True)
    if not found:
        return []
    lhe = _respell_lhe(line, index, wanted)
    infinitive = found[0].infinitive
    if infinitive in VERBS["dative"] or (infinitive in VERBS["transfer"] and _is_thing(line, line.after(verb))):
        return lhe
    strong = _move_after(line, index, verb, " " + " ".join(spell_address(wanted)).strip())
    if wanted.number == "plural" and infinitive in VERBS["causative"]:
        strong += _plural_infinitive(line, line.skip(line.after(verb), clitics=True))
    if wanted.formality != "formal":
        return [strong]
    if not wanted.gender:
        return lhe if wanted.number == "singular" else [strong]
    if line[verb] == infinitive and not line.is_break(index - 1) and line[index - 1] not in ("eu", "se", "ele", "ela"):
        return [_move_after(line, index, verb, f"-l{_article(wanted)}", before_lo(infinitive)), strong]
    is_finite = any(reading.tense in FINITE for reading in readings_at(line, index + 1, True))
    if index in line.enclitics or line.is_break(index - 1) or not is_finite:
        return [strong]
    return [[line.replace(index, _article(wanted))], strong]


def _plural_infinitive(line: Line, index: int) -> list[Edit]:
    """After a full "you" the infinitive agrees: *te vi sair* becomes *vi vocês saírem* ("I saw you leave")."""
    verb = non_finite(line, index, ("infinitive",))
    form = verb and line[index] == verb.infinitive and conjugate(verb.infinitive, PERSONAL_INFINITIVE, ELES)
    return [line.replace(index, form)] if form else []


def _main_verb(line: Line, pronoun: int) -> int:
    """In *eu te tinha visto* ("I had seen you") the pronoun is the object of the second verb."""
    verb = host(line, pronoun)
    inside = verb > pronoun and not line.is_break(pronoun - 1)
    is_auxiliary = any(reading.infinitive in _AUXILIARIES for reading in readings_at(line, verb))
    return verb + 1 if inside and is_auxiliary and non_finite(line, verb + 1) else verb


def _is_thing(line: Line, index: int) -> bool:
    """Whether a direct object stands here: *um café* ("a coffee"), but not an adverb, an infinitive or an adjective."""
    if line[index].isdigit():
        return line[index + 1] not in _TIMES
    if line[index] in DETERMINERS or line[index] in _THINGS:
        return line[index + 1] not in ("pouco", "vez", "dia") and not non_finite(line, index + 1)
    return line[index].endswith("s") and not line.ends_phrase(index)


def _move_after(line: Line, pronoun: int, verb: int, suffix: str, stem: str = "") -> list[Edit]:
    """Drop the pronoun and write `suffix` after the verb, which takes over the pronoun's capital."""
    new = (stem or line[verb]) + suffix
    if pronoun in line.enclitics:
        return [line.replace(verb, new), line.delete_back(pronoun, pronoun)]
    token = line.tokens[verb]
    return [line.delete(pronoun), Edit(token.start, token.end, line.replace(pronoun, new).new)]
