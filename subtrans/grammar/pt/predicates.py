"""Adjectives, participles and nouns that describe the subject or the object of a verb."""

from collections.abc import Iterator
from dataclasses import dataclass

from subtrans.grammar.pt.clauses import Clause
from subtrans.grammar.pt.forms import Person, Slot
from subtrans.grammar.pt.lexicon import COORDINATORS, FUNCTION_WORDS, SUBORDINATORS, THIRD_PRONOUNS, VERBS, words
from subtrans.grammar.pt.line import Line
from subtrans.grammar.pt.nominals import Kind
from subtrans.grammar.pt.phrases import Phrases
from subtrans.grammar.pt.verbs import NOS, non_finite, readings_at
from subtrans.tags import Number

_LINKS = words("de a que para pra por em sem")
_WEAK = {"me": Person.SPEAKER, "nos": Person.WE, "te": Person.ADDRESSEE}
_ADVERBIAL = words("direto rápido primeiro alto baixo fundo claro sério certo errado duro bonito feio caro barato")
_ASIDES = words("certo claro obrigado querido calmo lindo sério ótimo bom pronto perfeito")
_ALONE = words("sozinho sozinha sozinhos sozinhas juntos juntas")
_DEFINITE = words("o a os as meu minha meus minhas seu sua seus suas")
_NAME_CALLING = words("bobo tolo maluco louco doido burro teimoso esperto medroso tonto sortudo")
_MEASURES = words("% minutos horas dias semanas meses anos vezes")
_LABELLING = {("chamar", "de"), ("fazer", "de"), ("tratar", "como"), ("ver", "como"), ("tomar", "por")}
_ONESELF = words("si consigo")
_FAULTS = words("por ser ter estar")
_CLAUSE_ENDS = SUBORDINATORS | COORDINATORS | THIRD_PRONOUNS
_FEELINGS = words("medo vergonha orgulho direito vontade pavor receio sorte prazer questão")
_SPANS = words("noite dia tarde manhã semana vida tempo ano")
_REACH = 7


@dataclass(frozen=True, slots=True)
class Described:
    """Whom a predicate is about. A word of another `number` is about something else."""

    person: Person
    number: Number | None


def subject_of(clause: Clause) -> Described:
    """*A gente* has a singular verb and a predicate of either number."""
    if clause.reading.person >= NOS:
        return Described(clause.person, "plural")
    return Described(clause.person, None if clause.person is Person.WE else "singular")


class Predicates:
    """Follows each verb through its auxiliaries to what it says of a person."""

    def __init__(self, line: Line, phrases: Phrases, clauses: list[Clause]) -> None:
        self._line = line
        self._phrases = phrases
        self._clauses = clauses
        self._finite = {clause.verb for clause in clauses}

    def of_subjects(self) -> Iterator[Slot]:
        for clause in self._clauses:
            if clause.person is not Person.OTHER:
                yield from self._chain(clause.verb, clause.reading.infinitive, subject_of(clause))

    def of_asides(self) -> Iterator[Slot]:
        """*Para ser sincera* and *Desculpe por ter sido grossa* are about the speaker."""
        line = self._line
        speaker = Described(Person.SPEAKER, "singular")
        for index, word in enumerate(line.words):
            if word in ("para", "pra", "sendo") and line.is_break(index - 1):
                start = line.skip(index + 1 + (line[index + 1] == "ser"))
                if line[start][:-1] in ("sincer", "honest", "franc", "just", "exat") and line.is_break(start + 1):
                    yield from self._phrases.word(start, speaker.person, speaker.number)
            elif (
                word in ("desculpe", "desculpa", "desculpem", "perdão", "perdoe") and line[line.after(index)] in _FAULTS
            ):
                yield from self._continue(line.after(index), speaker)

    def of_objects(self, objects: dict[int, Described]) -> Iterator[Slot]:
        """*Isso me deixa louca*, *Não vou deixar você sozinha*, *Ele me fez sentir culpada*."""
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
                yield from self._predicate(after + 1, "ser", who)
            elif infinitives & VERBS["object_predicate"]:
                yield from self._predicate(after, "tornar" if "tornar" in infinitives else "deixar", who)
            if infinitives & VERBS["object_control"]:
                yield from self._continue(after, who)

    def _chain(self, verb: int, infinitive: str, who: Described) -> Iterator[Slot]:
        """*Eu deveria ter sido avisada*: each verb hands its subject to the next."""
        line = self._line
        for _ in range(_REACH):
            after = line.after(verb)
            if self._links(verb, infinitive, who):
                yield from self._predicate(after, infinitive, who)
            yield from self._alone(verb, infinitive, who)
            yield from self._idiom(after, infinitive, who)
            following = line.skip(after, clitics=True)
            following += line[following] in _FEELINGS and line[following + 1] in ("de", "em")
            following = line.skip(following + 1, clitics=True) if line[following] in _LINKS else following
            tenses = ("infinitive", "gerund", *(("past_participle",) * (infinitive in ("ter", "haver"))))
            reading = non_finite(line, following, tenses)
            if reading is None or infinitive in VERBS["object_control"] or following in self._finite:
                return
            verb, infinitive = following, reading.infinitive

    def _idiom(self, after: int, infinitive: str, who: Described) -> Iterator[Slot]:
        """*Trabalho como enfermeira*, *Passei a noite acordada*, *Queria dizer obrigada*."""
        line = self._line
        if infinitive in ("trabalhar", "atuar", "servir", "falar") and line[line.skip(after)] == "como":
            yield from self._phrases.noun_phrase(line.skip(after) + 1, who.person, who.number)[0]
        elif infinitive in ("passar", "ficar") and line[after + 1] in _SPANS:
            state = after + 2 + (line[after + 2] in ("todo", "toda", "inteiro", "inteira"))
            nominal = self._phrases.nominal(state)
            if nominal and (nominal.kind is Kind.PERSONAL or nominal.masculine == "trancado"):
                yield from self._predicate(state, "deixar", who)
        elif infinitive == "dizer" and who.person is Person.SPEAKER and line[line.skip(after)].startswith("obrigad"):
            yield from self._phrases.word(line.skip(after), who.person, who.number)

    def _continue(self, index: int, who: Described) -> Iterator[Slot]:
        """*Cansada de ser tratada assim*, *me ajudou a ficar calma*."""
        line = self._line
        index = line.skip(index, clitics=True)
        index = line.skip(index + 1, clitics=True) if line[index] in _LINKS - {"que"} else index
        if reading := non_finite(line, index, ("infinitive",)):
            if reading.infinitive in ("sentir", "ser", "estar", "ficar", "parecer"):
                yield from self._predicate(line.after(index), reading.infinitive, who, last=True)
            elif reading.infinitive in ("ter", "haver") and line[index + 1] in ("sido", "ficado"):
                yield from self._predicate(index + 2, "ser", who, last=True)
            yield from self._alone(index, reading.infinitive, who)

    def _links(self, verb: int, infinitive: str, who: Described) -> bool:
        if infinitive in VERBS["copula"] or infinitive in VERBS["depictive"]:
            return True
        own = {Person.SPEAKER: {"me"}, Person.WE: {"nos", "se"}}.get(who.person, {"se", "te"})
        near = {self._line[verb - 1], self._line[verb + 1], self._line[verb - 2]}
        return infinitive in VERBS["reflexive_copula"] and bool(near & own)

    def _predicate(self, start: int, verb: str, who: Described, last: bool = False) -> Iterator[Slot]:
        """*Estou gelada, molhada e com fome*: a phrase, and those listed after it."""
        line = self._line
        start += line[start] in ("eu", "nós", "você", "vocês")
        went = verb == "ser" and line[start - 1] in ("fui", "foi", "fomos", "foram") and line[start] in _ADVERBIAL
        if went and line[start + 1] in ("para", "pra", "ao", "à", "até", "demais"):
            return
        for position in range(_REACH):
            start = self._predicate_start(start, verb)
            if verb == "parecer" and line[start] in _DEFINITE:
                return
            slots, end = self._phrase(start, verb, who, position)
            if end == start:
                return
            yield from slots
            end = line.skip(end) if line[end] != "nem" else end
            if line[end] not in COORDINATORS and line[end] != ",":
                yield from () if last else self._continue(end, who)
                return
            start = end + 1 + (line[end] == "," and line[end + 1] in COORDINATORS)
            if line[start - 1] == "," and not self._is_listed(start):
                return

    def _predicate_start(self, index: int, verb: str) -> int:
        """Past *nada*, *100%*, *dez minutos*, *em casa*, and an aside: *Sou, acima de tudo, honesta*."""
        line = self._line
        index = line.skip(index)
        if line[index] == "nada" or (line[index] == "como" and verb == "sentir"):
            return index + 1
        at_home = line[index] in ("em", "para", "pra", "de") and line[index + 1] == "casa"
        if at_home or line[index + 1] in _MEASURES:
            return line.skip(index + 2)
        if line[index] != ",":
            return index
        if line[index - 1] in ("aqui", "lá", "ali") and self._is_listed(index + 1):
            return index + 1
        closing = next((later for later in range(index + 2, index + 5) if line[later] == ","), index - 1)
        is_aside = index - 1 in self._finite and line[index + 1] in FUNCTION_WORDS
        return line.skip(closing + 1) if is_aside else index

    def _is_listed(self, index: int) -> bool:
        """After a comma comes another adjective, not a form of address or an aside: *Estou pronta, querido*."""
        line = self._line
        nominal = self._phrases.nominal(index := line.skip(index))
        if nominal is None or not nominal.is_adjective or nominal.masculine in _ASIDES:
            return False
        if not line.ends_sentence(index + 1):
            return line[index + 1] != "," or nominal.masculine not in _NAME_CALLING
        describes = nominal.kind is Kind.PERSONAL or nominal.masculine.endswith(("ado", "ido"))
        return describes and nominal.masculine not in _NAME_CALLING and line[index + 1] != "?"

    def _ends_list(self, index: int) -> bool:
        """*Salvo* is an adjective in *Estou são e salvo*, and *vivo* a verb in *Sou rico e vivo bem*."""
        return self._line.is_break(index + 1) or self._line[index + 1] in COORDINATORS

    def _phrase(self, start: int, verb: str, who: Described, position: int) -> tuple[list[Slot], int]:
        is_verb = position and start in self._finite and not self._ends_list(start)
        if is_verb or self._line[start + 1].startswith("senhor"):
            return [], start
        if verb in VERBS["depictive"] or verb == "deixar":
            nominal = self._phrases.nominal(start)
            adverbial = nominal is not None and verb != "deixar" and nominal.masculine in _ADVERBIAL
            if nominal is None or adverbial or not nominal.is_adjective:
                return [], start
            return self._phrases.adjective(start, who.person, who.number)
        if verb in ("estar", "ficar", "continuar", "permanecer", "manter"):
            return self._phrases.adjective(start, who.person, who.number, sure=not position)
        slots, end = self._phrases.noun_phrase(start, who.person, who.number)
        is_next_subject = position and self._line.skip(end, clitics=True) in self._finite
        return ([], start) if is_next_subject else (slots, end)

    def _alone(self, verb: int, infinitive: str, who: Described) -> Iterator[Slot]:
        """*Fiz tudo sozinha*, *Vamos resolver isso juntas*, *Cuide de si mesma*: these stand far from their verb."""
        line = self._line
        if (_ALONE | _ONESELF).isdisjoint(line.words[verb : verb + _REACH]):
            return
        takes_object = infinitive in VERBS["object_predicate"] - {"fazer"} or infinitive in ("colocar", "pôr")
        for index in range(line.after(verb), verb + _REACH):
            word = line[index]
            if line.is_break(index) or word in _CLAUSE_ENDS or (index in self._finite and word != "consigo"):
                return
            nominal = self._phrases.nominal(index)
            is_someone = line.is_name(index) or (nominal and nominal.kind in (Kind.NOUN, Kind.STATED, Kind.FIXED))
            if is_someone or non_finite(line, index, ("infinitive", "gerund")):
                return
            if (word in _ALONE and not takes_object) or (line[index - 1] in _ONESELF and word[:4] == "mesm"):
                yield from self._phrases.word(index, who.person, who.number)
                return
