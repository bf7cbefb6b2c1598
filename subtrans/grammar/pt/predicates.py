"""Adjectives, participles and nouns that describe the subject or the object of a verb."""

from collections.abc import Iterator

from subtrans.english import English
from subtrans.grammar.places import Role
from subtrans.grammar.pt.clauses import Clause
from subtrans.grammar.pt.complements import ADVERBIAL, LINKS, MEASURES, REACH, Complements, Described
from subtrans.grammar.pt.lexicon import (
    ARTICLES,
    COORDINATORS,
    ENCLITICS,
    SUBORDINATORS,
    VERBS,
)
from subtrans.grammar.pt.line import EditPlace, Line
from subtrans.grammar.pt.nominals import Kind
from subtrans.grammar.pt.phrases import Phrases
from subtrans.grammar.pt.verbs import NOS, non_finite, readings_at
from subtrans.support.word_sets import word_set

_WEAK: dict[str, Role] = {"me": "speaker", "nos": "we", "te": "addressee"}
_LABELLING = {("chamar", "de"), ("fazer", "de"), ("tratar", "como"), ("ver", "como"), ("tomar", "por")}
_ALL = word_set("todos todas ambos ambas")
_STATES = word_set(
    "acordado ajoelhado ansioso apavorado armado assustado calado chocado deitado desarmado descalço desesperado"
    " escondido nu parado pelado preocupado quieto sentado tranquilo"
)
_WITH_ROLE = word_set("trabalhar atuar servir falar vir estar entrar começar agir")
_NAMING = word_set("tornar considerar julgar declarar")
_BEFORE_ALL = word_set("vamos vão podemos podem devemos devem venham saiam entrem")
_INTRODUCING = word_set("o a seu sua")
_FOOLS = word_set("idiota imbecil tolo bobo louco doido maluco palhaço covarde otário pateta")
_FAULTS = word_set("por ser ter estar")
_FEELINGS = word_set(
    "medo vergonha orgulho direito vontade pavor receio sorte prazer questão"
    " chance chances obrigação dever coragem intenção oportunidade honra motivo motivos razão idade tempo"
)
_SPANS = word_set("noite dia tarde manhã semana vida tempo ano")
_JUDGING = word_set("deixar achar considerar julgar manter declarar")
_NO_STATE = VERBS["object_predicate"] | VERBS["object_control"] | {"ter", "haver", "dar"}


def subject_of(clause: Clause) -> Described:
    """Whom a clause is about. The colloquial *a gente* ("we") has a singular verb and a predicate of either number."""
    if clause.reading.person >= NOS:
        return Described(clause.role, "plural")
    return Described(clause.role, None if clause.role == "we" else "singular")


def _reflexives(who: Described) -> set[str]:
    return {"speaker": {"me"}, "we": {"nos", "se"}}.get(who.role, {"se", "te"})


class Predicates:
    """Follows each verb through its auxiliaries to what it says of a person."""

    def __init__(self, line: Line, source: English, phrases: Phrases, clauses: list[Clause]) -> None:
        self._line = line
        self._phrases = phrases
        self._clauses = clauses
        self._finite = {clause.verb for clause in clauses}
        self._complements = Complements(line, source, phrases, self._finite)

    def of_subjects(self) -> Iterator[EditPlace]:
        for clause in self._clauses:
            if clause.role != "other":
                yield from self._chain(clause.verb, clause.reading.infinitive, subject_of(clause))

    def of_asides(self) -> Iterator[EditPlace]:
        """Set phrases with no subject.

        *Para ser sincera* ("to be honest"), "sorry for being rude" and "my dream is to be an actress" describe the
        speaker. *Obrigado por ser sincera* ("thanks for being honest") describes the addressee.
        """
        line = self._line
        speaker = Described("speaker", "singular")
        for index, word in enumerate(line.words):
            if word in ("para", "pra", "sendo") and line.is_break(index - 1):
                start = line.skip(index + 1 + (line[index + 1] == "ser"))
                if line[start][:-1] in ("sincer", "honest", "franc", "just", "exat") and line.is_break(start + 1):
                    yield from self._phrases.word(start, speaker.role, speaker.number)
            elif (
                word in ("desculpe", "desculpa", "desculpem", "perdão", "perdoe") and line[line.after(index)] in _FAULTS
            ):
                yield from self._complements.infinitive(line.after(index), speaker)
            elif word == "mim" and line[index - 1] in ("para", "pra") and line[index + 1] in ("ser", "ficar", "estar"):
                yield from self._complements.infinitive(index + 1, speaker)
            elif word in ("obrigado", "obrigada", "valeu", "agradeço") and line[index + 1] == "por":
                yield from self._complements.infinitive(index + 1, Described("addressee", "singular"))
            elif (
                word in ("sonho", "objetivo", "destino")
                and line[index - 1] == "meu"
                and line[index + 1] in ("é", "era")
            ):
                yield from self._complements.infinitive(index + 2, speaker)

    def of_objects(self, objects: dict[int, Described]) -> Iterator[EditPlace]:
        """What a verb says of its object: *isso me deixa louca* ("that drives me mad")."""
        line = self._line
        for index, word in enumerate(line.words):
            who = objects.get(index)
            if word in _WEAK:
                who = Described(_WEAK[word], "plural" if word == "nos" else "singular")
            if who is None:
                continue
            follows = index in line.enclitics or word not in (*_WEAK, "o", "a", "os", "as")
            verb = index - 1 - (word.startswith("senhor")) if follows else index + 1
            infinitives = {reading.infinitive for reading in readings_at(line, verb)}
            after = max(index, verb) + 1
            if any((infinitive, line[after]) in _LABELLING for infinitive in infinitives):
                yield from self._complements.predicate(after + 1, "ser", who)
            elif infinitives & VERBS["object_predicate"] and (infinitives & _JUDGING or line[after] not in ADVERBIAL):
                yield from self._complements.predicate(after, "tornar" if infinitives & _NAMING else "deixar", who)
            if infinitives & VERBS["object_control"]:
                yield from self._complements.infinitive(after, who)

    def _chain(self, verb: int, infinitive: str, who: Described) -> Iterator[EditPlace]:
        """Follow a subject through a chain of verbs: *eu deveria ter sido avisada* ("I should have been warned")."""
        line = self._line
        for _ in range(REACH):
            after = line.after(verb)
            if self._links(verb, infinitive, who):
                yield from self._complements.predicate(after, infinitive, who)
            else:
                yield from self._state(verb, infinitive, who)
            yield from self._complements.alone(verb, infinitive, who)
            yield from self._idiom(after, infinitive, who)
            yield from self._comparison(verb, who)
            following = line.skip(after, clitics=True)
            yield from self._all(verb, following, who)
            following += line[following] in _ALL
            noun = following + (line[following] in ("o", "a", "um", "uma"))
            following = noun + 1 if line[noun] in _FEELINGS and line[noun + 1] in LINKS - {"que"} else following
            following = line.skip(following + 1, clitics=True) if line[following] in LINKS else following
            tenses = ("infinitive", "gerund", *(("past_participle",) * (infinitive in ("ter", "haver"))))
            reading = non_finite(line, following, tenses)
            if reading is None or infinitive in VERBS["object_control"] or following in self._finite:
                return
            verb, infinitive = following, reading.infinitive

    def _all(self, verb: int, after: int, who: Described) -> Iterator[EditPlace]:
        """ "All" or "both" as the subject: *todas sabemos* ("we all know"). In "we saved all" it is the object."""
        line = self._line
        before = line.skip(verb - 1, -1, clitics=True)
        opens = line.is_break(before - 1) or line[before - 1] in COORDINATORS | SUBORDINATORS
        if line[before] in _ALL and opens:
            yield from self._phrases.word(before, who.role, who.number)
        has_no_object = line[verb] in _BEFORE_ALL or (line[verb + 1] == "se" and verb + 1 in line.enclitics)
        if line[after] in _ALL and has_no_object and line[after + 1] not in ARTICLES:
            yield from self._phrases.word(after, who.role, who.number)

    def _state(self, verb: int, infinitive: str, who: Described) -> Iterator[EditPlace]:
        """A state of the subject, after a verb that has no object: *ouvi calada* ("I listened, silent")."""
        line = self._line
        has_pronoun = verb + 1 in line.enclitics or line[verb - 1] in ENCLITICS - {"se"}
        if has_pronoun or infinitive in _NO_STATE:
            return
        index = line.skip(verb + 1)
        index += line[index] in MEASURES
        nominal = self._phrases.nominal(index)
        if nominal and nominal.masculine in _STATES and line.ends_phrase(index + 1):
            yield from self._complements.predicate(index, "deixar", who)

    def _comparison(self, verb: int, who: Described) -> list[EditPlace]:
        """*Fiquei lá como uma idiota* ("I stood there like an idiot"), where the verb has no object to compare."""
        line = self._line
        index = line.skip(line.after(verb))
        state = self._phrases.nominal(index)
        index = line.skip(index + bool(state and state.kind is Kind.PERSONAL))
        if line[index] not in ("como", "feito") or line[index + 1] not in ("um", "uma"):
            return []
        pronouns = {line[verb - 1], line[line.after(verb) - 1]} & ENCLITICS
        noun = self._phrases.nominal(index + 2)
        if noun is None or noun.masculine not in _FOOLS or pronouns - _reflexives(who):
            return []
        return self._phrases.noun_phrase(index + 1, who.role, who.number)[0]

    def _idiom(self, after: int, infinitive: str, who: Described) -> Iterator[EditPlace]:
        """Idioms with a predicate: *trabalho como enfermeira* ("I work as a nurse"), "I spent the night awake"."""
        line = self._line
        if infinitive in _WITH_ROLE and line[line.skip(after)] == "como":
            yield from self._phrases.noun_phrase(line.skip(after) + 1, who.role, who.number)[0]
        elif line[after] == "de" and self._poses(after, infinitive):
            yield from self._phrases.noun_phrase(after + 1, who.role, who.number)[0]
        elif line[after] == "eu" and line[after + 1] == "," and infinitive == "ser" and line[after + 2] in _INTRODUCING:
            yield from self._phrases.noun_phrase(after + 2, who.role, who.number)[0]
        elif infinitive in ("passar", "ficar") and line[after + 1] in _SPANS | MEASURES:
            state = after + 2 + (line[after + 2] in ("todo", "toda", "inteiro", "inteira"))
            nominal = self._phrases.nominal(state)
            if nominal and (nominal.kind is Kind.PERSONAL or nominal.masculine == "trancado"):
                yield from self._complements.predicate(state, "deixar", who)
        elif infinitive == "dizer" and who.role == "speaker" and line[line.skip(after)].startswith("obrigad"):
            yield from self._phrases.word(line.skip(after), who.role, who.number)

    def _poses(self, de: int, infinitive: str) -> bool:
        """Whether *de* opens a predicate, as in *fingir-se de morta* ("to play dead")."""
        needs = {"fazer": "se", "passar": "não"}.get(infinitive)
        return infinitive in ("fingir", "disfarçar") or needs in (self._line[de - 1], self._line[de - 2])

    def _links(self, verb: int, infinitive: str, who: Described) -> bool:
        if infinitive in VERBS["copula"] or infinitive in VERBS["depictive"]:
            return True
        near = {self._line[verb - 1], self._line[verb + 1], self._line[verb - 2]}
        return infinitive in VERBS["reflexive_copula"] and bool(near & _reflexives(who))
