"""What stands after a linking verb: one phrase, a list of them, and the infinitive that may follow."""

from collections.abc import Iterator
from dataclasses import dataclass

from subtrans.english import English
from subtrans.grammar.places import Role
from subtrans.grammar.pt.lexicon import (
    CONTRACTIONS,
    COORDINATORS,
    DETERMINERS,
    FUNCTION_WORDS,
    PREPOSITIONS,
    SUBORDINATORS,
    THIRD_PRONOUNS,
    VERBS,
)
from subtrans.grammar.pt.line import EditPlace, Line
from subtrans.grammar.pt.nominals import Kind
from subtrans.grammar.pt.phrases import Phrases
from subtrans.grammar.pt.verbs import non_finite
from subtrans.support.word_sets import word_set
from subtrans.tags import Number

LINKS = word_set("de a que para pra por em sem")
ADVERBIAL = word_set(
    "direto rápido primeiro alto baixo fundo claro sério certo errado duro bonito feio caro barato engraçado reto torto"
)
_ADVERBS_AFTER = {"estar": ("primeiro",), "ficar": ("primeiro",), "sentir": ("melhor", "pior")}
"""*Eu estava aqui primeiro* ("I was here first") and *se sentem melhor* ("feel better") agree with nobody."""
_WEATHER = word_set("frio escuro claro fresco abafado nublado úmido")
_ASIDES = word_set("certo claro obrigado querido calmo lindo sério ótimo bom pronto perfeito")
_ALONE = word_set("sozinho sozinha sozinhos sozinhas juntos juntas")
_DEFINITE = word_set("o a os as meu minha meus minhas seu sua seus suas")
_NAME_CALLING = word_set("bobo tolo maluco louco doido burro teimoso esperto medroso tonto sortudo")
MEASURES = word_set("% minutos horas dias semanas meses anos vezes")
_MOODS = ("mau humor", "bom humor", "saco cheio", "cabeça quente", "coração partido", "barriga cheia", "mãos vazias")
_HEDGES = word_set("tipo digamos sabe claro hum")
_ELECTED = ("eleit", "nomead", "considerad", "declarad")
_JOINING = word_set("colocar pôr botar juntar agregar reunir misturar amarrar guardar")
_ONESELF = word_set("si consigo")
_CLAUSE_ENDS = SUBORDINATORS | COORDINATORS | THIRD_PRONOUNS
_OF = word_set("de do da dos das")
_OF_MOTION = word_set("direto rápido primeiro fundo")
_TAKEN_AS = ("tratad", "vist", "conhecid", "contratad", "escolhid")
REACH = 7


@dataclass(frozen=True, slots=True)
class Described:
    """Whom a predicate is about. A word of another `number` is about something else."""

    role: Role
    number: Number | None


class Complements:
    """`finite` has the indexes of the line's finite verbs."""

    def __init__(self, line: Line, source: English, phrases: Phrases, finite: set[int]) -> None:
        self._line = line
        self._source = source
        self._phrases = phrases
        self._finite = finite

    def infinitive(self, index: int, who: Described) -> Iterator[EditPlace]:
        """The predicates of an infinitive: *cansada de ser tratada assim* ("tired of being treated so")."""
        line = self._line
        index = line.skip(index, clitics=True)
        index = line.skip(index + 1, clitics=True) if line[index] in LINKS - {"que"} else index
        if reading := non_finite(line, index, ("infinitive",)):
            if reading.infinitive in ("estar", "ficar") and line[line.skip(index + 1)] in _WEATHER:
                return  # surpresa de estar frio: "surprised that it is cold"
            if reading.infinitive in ("sentir", "ser", "estar", "ficar", "parecer"):
                yield from self.predicate(line.after(index), reading.infinitive, who, last=True)
            elif reading.infinitive in ("ter", "haver") and line[index + 1] in ("sido", "ficado"):
                yield from self.predicate(index + 2, "ser", who, last=True)
            yield from self.alone(index, reading.infinitive, who)

    def predicate(self, start: int, verb: str, who: Described, last: bool = False) -> Iterator[EditPlace]:
        """A phrase and those listed after it: *estou gelada e molhada* ("I am cold and wet")."""
        line = self._line
        start += line[start] in ("eu", "nós", "você", "vocês")
        if verb == "ser" and self._tells_how_one_went(line.skip(start)):
            return
        for position in range(REACH):
            start = self._predicate_start(start, verb)
            if (verb == "parecer" and line[start] in _DEFINITE) or line[start] in _ADVERBS_AFTER.get(verb, ()):
                return
            places, end = self._phrase(start, verb, who, position)
            if end == start:
                return
            yield from places
            yield from self._role(end, who)
            following = self._next_listed(end)
            if following is None and (following := self._next_sentence(end, who)) is None:
                yield from () if last else self.infinitive(end, who)
                return
            if line[following] not in DETERMINERS and self._phrases.has_own_gender(start, end):
                return
            start = following

    def _role(self, index: int, who: Described) -> list[EditPlace]:
        """A role after a participle: *fui tratada como uma tola* ("I was treated as a fool")."""
        taken = self._line[index] == "como" and self._line[index - 1].startswith(_TAKEN_AS)
        if taken or self._line[index - 1].startswith(_ELECTED):
            return self._phrases.noun_phrase(index + taken, who.role, who.number)[0]
        return []

    def _tells_how_one_went(self, index: int) -> bool:
        """*Fui rápido* is "I went fast" as well as "I was quick"."""
        line = self._line
        if line[index] not in _OF_MOTION or line[line.skip(index - 1, -1)] not in ("fui", "foi", "fomos", "foram"):
            return False
        if line[index + 1] in ("para", "pra", "ao", "à", "até"):
            return True
        return not self._source.says("was", "were", "been")

    def _next_listed(self, end: int) -> int | None:
        """Where a list of predicates goes on: after "and", a comma, or the "than" of "more sad than angry"."""
        line = self._line
        if line[end] in _OF and line[end + 2] == "," and line[end + 3] == "não":
            end += 2
        end = line.skip(end) if line[end] != "nem" else end
        compares = end + (line[end] == "do")
        if line[compares] in ("que", "quanto") and line[end - 2] in ("mais", "menos", "tão"):
            return compares + 1 if self._is_listed(compares + 1) else None
        if (following := self._past_complement(end)) != end:
            return following
        if line[end] in COORDINATORS:
            return end + 1
        if line[end] != ",":
            return None
        if line[end + 1] in COORDINATORS:
            return end + 2
        denied = line[end + 1] == "não" and end + 2 not in self._finite
        return end + 1 if denied or self._is_listed(end + 1) else None

    def _next_sentence(self, end: int, who: Described) -> int | None:
        """Where a sentence with no verb goes on describing: *Eu estava sozinha. Cansada.* ("I was alone. Tired.")."""
        line = self._line
        if line[end] not in (".", "!", "...", "…"):
            return None
        start = line.skip(end + 1 + (line[end + 1] in ("e", "mas")))
        if line[start] not in ("um", "uma"):
            is_whole = line.is_break(line.skip(start + 1)) or line[start + 1] == "e"
            return start if is_whole and self._is_listed(start) else None
        places, after = self._phrases.noun_phrase(start, who.role, who.number)
        return start if places and line[after] in (".", "!", "") else None

    def _past_complement(self, index: int) -> int:
        """The next adjective after a short phrase: *com fome e cansada* ("hungry and tired")."""
        line = self._line
        if line[index] not in PREPOSITIONS | CONTRACTIONS:
            return index
        link = index + 1 + (not line.is_break(index + 1) and line[index + 1] not in COORDINATORS)
        link += line[index] == "de" and f"{line[index + 1]} {line[link]}" in _MOODS
        nominal = self._phrases.nominal(line.skip(link + 1))
        listed = line[link] in ("e", "mas") or (
            line[link] == "," and not line.is_name(link - 1) and self._is_listed(link + 1)
        )
        return link + 1 if listed and nominal and nominal.kind is Kind.PERSONAL else index

    def _predicate_start(self, index: int, verb: str) -> int:
        """Where the predicate starts, past a measure, "at home" or an aside: "I am, above all, honest"."""
        line = self._line
        index = line.skip(line.past_hesitation(line.skip(index)))
        if line[index] == "tipo" and line[index + 1] == "de":  # a model's "kind of"
            return line.skip(index + 2)
        if line[index] in MEASURES or line[index] == "nada" or (line[index] == "como" and verb == "sentir"):
            return index + 1
        at_home = line[index] in ("em", "para", "pra", "de") and line[index + 1] == "casa"
        if at_home or line[index + 1] in MEASURES:
            return line.skip(index + 2)
        if line[index] != ",":
            return self._past_complement(index) if verb in ("estar", "ficar") else index
        if line[index - 1] in ("aqui", "lá", "ali") and self._is_listed(index + 1):
            return index + 1
        closing = next((later for later in range(index + 2, index + 5) if line[later] == ","), index - 1)
        is_aside = index - 1 in self._finite and (line[index + 1] in FUNCTION_WORDS or line[index + 1] in _HEDGES)
        return line.skip(closing + 1) if is_aside else index

    def _is_listed(self, index: int) -> bool:
        """Whether an adjective follows a comma, not a vocative as in *estou pronta, querido* ("I'm ready, dear")."""
        line = self._line
        nominal = self._phrases.nominal(index := line.skip(index))
        if line[index][:-1] == "pront" and line[index + 1] in ("para", "pra"):
            return True  # "ready to", where pronto alone would be "there, done"
        if nominal is None or not nominal.is_adjective or nominal.masculine in _ASIDES:
            return False
        if not line.ends_sentence(index + 1):
            return line[index + 1] != "," or nominal.masculine not in _NAME_CALLING
        describes = nominal.kind is Kind.PERSONAL or nominal.masculine.endswith(("ado", "ido"))
        return describes and nominal.masculine not in _NAME_CALLING and line[index + 1] != "?"

    def _ends_list(self, index: int) -> bool:
        """Whether a possible verb is the list's last adjective: *vivo* is "alive", but *vivo bem* "I live well"."""
        return self._line.is_break(index + 1) or self._line[index + 1] in COORDINATORS

    def _phrase(self, start: int, verb: str, who: Described, position: int) -> tuple[list[EditPlace], int]:
        is_verb = position and start in self._finite and not self._ends_list(start)
        if is_verb or self._line[start + 1].startswith("senhor"):
            return [], start
        if verb in VERBS["depictive"] or verb == "deixar":
            nominal = self._phrases.nominal(start)
            adverbial = nominal is not None and verb != "deixar" and nominal.masculine in ADVERBIAL
            if nominal is None or adverbial or not nominal.is_adjective:
                return [], start
            return self._phrases.adjective(start, who.role, who.number)
        if verb in ("estar", "ficar", "continuar", "permanecer", "manter"):
            return self._phrases.adjective(start, who.role, who.number, sure=not position)
        places, end = self._phrases.noun_phrase(start, who.role, who.number)
        is_next_subject = position and self._line.skip(end, clitics=True) in self._finite
        return ([], start) if is_next_subject else (places, end)

    def alone(self, verb: int, infinitive: str, who: Described) -> Iterator[EditPlace]:
        """Words that agree though they are far from their verb: *fiz tudo sozinha* ("I did it all alone")."""
        line = self._line
        if (_ALONE | _ONESELF).isdisjoint(line.words[verb : verb + REACH]):
            return
        takes_object = infinitive in VERBS["object_predicate"] - {"fazer"} or infinitive in _JOINING
        for index in range(line.after(verb), verb + REACH):
            word = line[index]
            nominal = self._phrases.nominal(index)
            if line.is_break(index) or word in _CLAUSE_ENDS or (index in self._finite and not nominal):
                return
            is_someone = line.is_name(index) or (nominal and nominal.kind in (Kind.NOUN, Kind.STATED, Kind.FIXED))
            if is_someone or non_finite(line, index, ("infinitive", "gerund")):
                return
            if (word in _ALONE and not takes_object) or (line[index - 1] in _ONESELF and word[:4] == "mesm"):
                yield from self._phrases.word(index, who.role, who.number)
                return
