"""Homographs and set phrases: where a word that looks like a verb about someone is something else."""

import re

from subtrans.english import English
from subtrans.grammar.conjugation import Reading
from subtrans.grammar.pt.lexicon import (
    CLITICS,
    CONTRACTIONS,
    COORDINATORS,
    DETERMINERS,
    PREPOSITIONS,
    SUBORDINATORS,
    THIRD_PRONOUNS,
    VERBS,
)
from subtrans.grammar.pt.line import Line
from subtrans.grammar.pt.verbs import FINITE, FUTURE_SUBJUNCTIVE, SUBJUNCTIVE, TU, non_finite, readings
from subtrans.support.word_sets import word_set

_SET_PHRASES = (
    r"(?:é|será|parece|parecia) que ",
    r"seja (?:lá|como|qual|quem|o que|onde) ",
    r"quer (?:dizer ,|não )",
    r"pode ser (?:que |\W)",
    r"(?:dá|deu|dava|daria) (?:para|pra|certo|errado) ",
    r"(?:vai|pode) dar (?:certo|errado|tudo) ",
    r"(?:está|tá|estava|vai|vai ficar|foi|é|era) tudo ",
    r"faz (?:sentido|diferença|mal|parte|(?:\w+ )?(?:tempo|séculos?|anos|meses|semanas|dias|horas|frio|calor)) ",
    r"(?:tá|está) (?:bom|bem|legal) [,.!]|tá \W",
    r"(?:é|era|seria|foi) (?:melhor|preciso|verdade|hora|possível) ",
    r"é (?:permitido|proibido) (?:\w+r|sua|a) ",
    r"(?:custe|venha|digam?) o que (?:custar|vier|disser)",
    r"tem que ser feito ",
    r"(?:foda|dane|lixe) se |viva (?:[oa]s? |!)|salve [,!]|chega (?:de |[!.])|vai (?:ver )?que ",
)
_SET_PHRASE = re.compile("|".join(_SET_PHRASES))
_NOUN_HOMOGRAPHS = word_set(
    "ataque corte combate controle teste toque volante livre firme vista peça meta saia bata parte"
    " ajuda conta casa volta fala pergunta falta culpa prova marca troca busca luta dança guarda pesca briga mostra"
    " entrega escolha reserva ameaça cura caça força forma visita aposta demora janta mira mente desenho cobre"
    " suma calma chama dobra cerca resgate chute saque baixa limpa seca junta bota testa ganha"
)
_COLLOQUIAL_ORDERS = word_set(
    "olha espera vem diz conta escuta desculpa deixa fica anda pega senta corre cala toma para"
)
_BEFORE_OBJECT = THIRD_PRONOUNS | word_set(
    "eu nós não já nunca jamais quem ninguém alguém também sempre ainda deus isso"
)
_AFTER_ENTERING = word_set("em no na nos nas pelo pela comigo aqui aí logo e agora já")
_ASKING = VERBS["personal"] | word_set("poder precisar importar")
_SET_PAIRS = {("tanto", "faz"), ("lá", "vai"), ("aí", "vai"), ("aqui", "vai")}
_RARER = {"ir": 1, "sentar": 1, "virar": 1}


def is_verb_after_all(line: Line, index: int) -> bool:
    """Whether a usual preposition is an imperative: *entre* ("between", "come in"), *para* ("for", "stop")."""
    after = line[index + 1]
    if line[index] == "entre":
        return line.is_break(index + 1) or after in _AFTER_ENTERING
    return line[index] == "para" and (after in ("de", "com", "!") and line.is_break(index - 1))


def is_no_verb_here(line: Line, index: int) -> bool:
    """Whether a verb form is another word here: *tão dura* ("so hard"), *consigo mesma* ("with yourself")."""
    if line[index] == "consigo":
        return line[index + 1].startswith(("mesm", "própri")) and line[index - 1] not in ("eu", "não")
    if line[index] == "há":  # "there is" or "ago", unless in há de ("shall")
        return line[index + 1] != "de" and line[index - 1] in ("você", "senhor", "senhora")
    if line[index] == "quer" and line[index + 1] == "que":  # onde quer que ("wherever")
        return line[index - 1] in ("onde", "aonde", "quem", "como", "quando") and not line.in_question(index)
    if line[index] == "juntas":  # "together" far more often than "you join"
        return line[index - 1] not in ("tu", "te")
    if line[index] == "leste":  # "east" far more often than "you read"
        return line[index - 1] not in ("tu", "já", "não", "que")
    return line[index - 1] == "tão"


def rarity(line: Line, index: int, reading: Reading) -> tuple[bool, int]:
    """A sort key for a form's readings: *foi* is "was" before "went", and *sente-se aqui* is "sit", not "feel"."""
    if reading.infinitive == "sentar" and reading.tense == SUBJUNCTIVE:
        after = line.after(index)
        seated = line.is_break(after) or line[after] in ("aqui", "aí", "ali", "e", "no", "na", "comigo", "por", "ao")
        if seated and not line.in_question(index):
            return False, -1
    if (
        line[index] == "virei"
        and reading.infinitive == "virar"
        and (line[index + 1] in ("um", "uma") or not line.ends_phrase(index + 1))
    ):
        return False, -1
    return reading.tense not in FINITE, _RARER.get(reading.infinitive, 0)


def is_impersonal(line: Line, index: int, reading: Reading) -> bool:
    """Whether a verb is about nobody: *não importa* ("it doesn't matter"), *ou seja* ("that is")."""
    main = non_finite(line, line.skip(index + 1, clitics=True))
    if reading.infinitive in VERBS["impersonal"] or (main and main.infinitive in VERBS["impersonal"]):
        return True
    if reading.infinitive == "importar":
        return not {line[index - 1], line[index + 1]} & {"se", "te"}
    if line[index] == "seja" and _is_no_order_to_be(line, index):
        return True
    if (line[index - 1], line[index]) in _SET_PAIRS and (line[index] == "faz" or line.is_break(index + 1)):
        return True
    if line[index] == "é" and (line[index - 2], line[index - 1], line[index + 1]) == (",", "não", "?"):
        return True  # the question tag ", não é?" ("right?") fits any subject
    return bool(_SET_PHRASE.match(" ".join(line.words[index : index + 6]) + " ."))


def _is_no_order_to_be(line: Line, seja: int) -> bool:
    """*Ou seja* ("that is"), *que assim seja* ("so be it"), *seja por sorte ou por talento* ("whether by luck or")."""
    if line.is_break(seja + 1):
        return line[seja - 1] in ("ou", "que", "assim", "então")
    has_pair = "ou" in line.words or line.words.count("seja") > 1
    is_choice = line[seja - 1] == "," and "ou" in line.words[seja + 2 : seja + 4] and line.is_break(seja + 4)
    return is_choice or (has_pair and line[seja + 1] in PREPOSITIONS | CONTRACTIONS)


def takes_infinitive(line: Line, que: int) -> bool:
    """Whether *que* is that of *tenho que sair* ("I have to leave"), so that an infinitive follows."""
    return any(reading.infinitive in ("ter", "haver") for reading in readings(line[line.skip(que - 1, -1)]))


def may_be_noun(line: Line, index: int) -> bool:
    has_pronoun = index + 1 in line.enclitics or line[index - 1] in CLITICS or line[index - 1] == "não"
    if line[index] not in _NOUN_HOMOGRAPHS or has_pronoun:
        return False
    return line[index + 1] not in DETERMINERS | {"isso", "aqui", "comigo", "logo"}


def is_colloquial_order(line: Line, index: int, reading: Reading, source: English) -> bool:
    if line.in_question(index) and line[line.after(index)] != ",":
        return False
    if line[index + 1] == "te" and index + 1 in line.enclitics and not source.subjects:
        return True
    if line[index - 1] == "," and _follows_whoever(line, index):
        return False
    if not source:
        after = line.after(index)
        alone = line.is_break(after) or line[after] in ("só", "aí", "aqui", "cá", "isso", "comigo")
        return line[index] in _COLLOQUIAL_ORDERS and alone and line[index - 1] not in ("não", "e")
    stative = reading.infinitive in word_set("ser estar ter poder querer dever precisar parecer saber gostar")
    return bool(source.orders) and not stative and not may_be_noun(line, index)


def _follows_whoever(line: Line, verb: int) -> bool:
    """Whether a verb's sentence opens with its subject: *quem chegar primeiro, ganha* ("whoever comes first wins")."""
    start = next((at for at in range(verb - 1, verb - 20, -1) if line.ends_sentence(at - 1)), verb)
    return line[start] == "quem" or (line[start] in ("aquele", "aquela") and line[start + 1] == "que")


def is_surely_tu(line: Line, index: int, reading: Reading) -> bool:
    """Whether a form for *tu* ("you") cannot be a noun, as *contas* ("you count", "bills") can."""
    if reading.tense not in ("present", SUBJUNCTIVE):
        return True
    common = _ASKING | word_set("ser estar ter ir fazer dizer vir dever")
    return reading.infinitive in common or line[index - 1] in ("não", "me", "te")


def asks_addressee(line: Line, index: int, reading: Reading) -> bool:
    """Whether a verb with no subject is surely said to the addressee: *Quer café?* ("Want coffee?")."""
    if not (line.in_question(index) or reading.tense == FUTURE_SUBJUNCTIVE) or line[index + 1] == "ser":
        return False
    return reading.infinitive in _ASKING or line[index + 1] == "certeza"


def is_object_pronoun(line: Line, index: int) -> bool:
    """Whether *o* or *a* is an object pronoun, as in *eu o vi* ("I saw him"), and not the article."""
    after_you = _is_you_as_subject(line, line.skip(index - 1, -1))
    tenses = (*FINITE, FUTURE_SUBJUNCTIVE) if after_you else FINITE
    found = [reading for reading in readings(line[index + 1]) if reading.tense in tenses]
    if not found or index in line.enclitics or line[index + 1] in ("para", "entre"):
        return False
    if after_you or line[index - 1] in _BEFORE_OBJECT:
        return True
    unlike_noun = line[index + 1].endswith(("mos", "ece", "em"))
    return unlike_noun or all(r.tense not in ("present", SUBJUNCTIVE) and r.person != TU for r in found)


def _is_you_as_subject(line: Line, index: int) -> bool:
    """*Você* opens its clause in *Você a ama* ("You love her"), and not in *Dei a você a conta* ("the bill")."""
    opens = line.is_break(index - 1) or line[index - 1] in COORDINATORS | SUBORDINATORS - {"como", "quanto"}
    return line[index] in ("você", "vocês") and opens
