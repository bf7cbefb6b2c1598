"""Whether a verb is in the subjunctive. One form often serves two moods in one address, but not in the other."""

from subtrans.grammar.fr import inflection, verbs
from subtrans.grammar.fr.clauses import Clause
from subtrans.grammar.fr.lexicon import NEGATIONS, is_function_word
from subtrans.grammar.fr.line import Line
from subtrans.support.word_sets import word_set

_CONJUNCTIONS_OF_DOUBT = word_set("pour afin avant sans bien moins condition pourvu attendant peur quoi où qui sorte")
_CONJUNCTIONS_OF_FACT = word_set("parce pendant alors tandis depuis dès après maintenant tant")
_CONJUNCTIONS = _CONJUNCTIONS_OF_DOUBT | _CONJUNCTIONS_OF_FACT | {"ce"}
_WISHES = word_set(
    """vouloir aimer souhaiter attendre exiger demander préférer désirer craindre douter regretter suggérer proposer
    refuser accepter permettre éviter empêcher ordonner insister apprécier adorer détester valoir recommander"""
)
_JUDGEMENTS = word_set(
    """faut faudra faudrait fallait fallu falloir besoin envie hâte temps dommage important possible impossible
    nécessaire essentiel normal préférable content contente heureux heureuse ravi ravie désolé désolée triste surpris
    surprise fier fière étonnant bizarre étrange question mieux bon génial"""
)
_OPINIONS = word_set("penser croire trouver")
_STATEMENTS = word_set("savoir dire voir espérer sentir entendre apprendre remarquer parier supposer oublier jurer")


def is_subjunctive(line: Line, clause: Clause) -> bool | None:
    """True after *il faut que* ("must"), false after *je sais que* ("I know that") or no *que*; `None` if unsure."""
    before = line.before(clause.verb if clause.subject is None else clause.subject)
    conjunctions = [place for place, word in enumerate(before) if word in ("que", "qu'", "si", "quand", "où", ",")]
    if not conjunctions or before[conjunctions[-1]] != "que" or line.joined(clause.verb + 1):
        return False
    before = before[: conjunctions[-1]]
    if before[-1:] in (["et"], ["ou"]) and "que" in before:
        before = before[: before.index("que")]
    if not before or before[-1] == ",":
        return "ou" in line.after(clause.verb) or None
    return _after_conjunction(before) if before[-1] in _CONJUNCTIONS else _after_governor(before)


def _after_conjunction(before: list[str]) -> bool | None:
    """The mood after a conjunction: subjunctive for *avant que* ("before"), not for *parce que* ("because")."""
    if before[-1] == "ce":
        return before[-2:-1] == ["à"] and ("jusqu'" in before or _after_governor(before[:-1]))
    if before[-1] == "bien" and verbs.infinitives(before[-2:][0]) - {"être"}:
        return _after_governor(before)
    return before[-1] in _CONJUNCTIONS_OF_DOUBT


def _after_governor(before: list[str]) -> bool | None:
    """The mood that the word before *que* asks for: subjunctive after wishes, feelings and negated opinions."""
    governor = next((word for word in reversed(before) if not is_function_word(word) and word != "vous"), "")
    lemmas = verbs.infinitives(governor)
    if governor in _JUDGEMENTS or lemmas & _WISHES:
        return True
    if lemmas & _OPINIONS:
        return before[-1] in NEGATIONS
    is_open = (lemmas or inflection.adjective(governor)) and not governor.startswith(("sûr", "certain", "vrai"))
    return None if is_open and not lemmas & _STATEMENTS else False
