"""Whether a verb is in the subjunctive. One form often serves two moods in one address, but not in the other."""

from typing import NamedTuple

from subtrans.english import English
from subtrans.grammar.fr import inflection, nouns, verbs
from subtrans.grammar.fr.clauses import Clause
from subtrans.grammar.fr.lexicon import DETERMINERS, NEGATIONS, is_adverb, is_function_word
from subtrans.grammar.fr.line import Line
from subtrans.support.word_sets import word_set

_CONJUNCTIONS_OF_DOUBT = word_set("pour afin avant sans bien moins condition pourvu attendant peur quoi où qui sorte")
_CONJUNCTIONS_OF_FACT = word_set("parce pendant alors tandis depuis dès après maintenant tant donné vu sauf")
_CONJUNCTIONS = _CONJUNCTIONS_OF_DOUBT | _CONJUNCTIONS_OF_FACT | {"ce"}
_WISHES = word_set(
    """vouloir aimer souhaiter attendre exiger demander préférer désirer craindre douter regretter suggérer proposer
    refuser accepter permettre éviter empêcher ordonner insister apprécier adorer détester valoir recommander
    suffire ennuyer déranger gêner étonner tenir veiller tolérer supplier prier mériter"""
)
_JUDGEMENTS = word_set(
    """faut faudra faudrait fallait fallu falloir besoin envie hâte temps dommage important possible impossible
    nécessaire essentiel normal préférable content contente heureux heureuse ravi ravie désolé désolée triste surpris
    surprise fier fière étonnant bizarre étrange question mieux bon génial souhait vœu but"""
)
_OPINIONS = word_set("penser croire trouver")
_STATEMENTS = word_set(
    """savoir dire voir espérer sentir entendre apprendre remarquer parier supposer oublier jurer paraître
    souvenir lire rappeler raconter sembler découvrir prétendre affirmer avouer deviner ignorer réaliser"""
)


class Mood(NamedTuple):
    is_subjunctive: bool
    is_sure: bool = True


def find_mood(line: Line, clause: Clause, source: English, or_imperfect: bool) -> Mood:
    """The likelier mood. With `or_imperfect` the indicative would be a past, as for *parliez*, so tenses tell too."""
    before = _governing_words(line, clause)
    if before is None:
        return Mood(False)
    if line.after(clause.verb)[:2] in (["ou", "non"], ["ou", "pas"]):
        return Mood(True)
    if not before:
        is_asked = line.after(clause.verb)[-1:] == ["?"] or line[clause.verb] in ("es", "êtes")
        return Mood(not is_asked or or_imperfect, "ou" in line.after(clause.verb))
    governed = _after_conjunction(before) if before[-1] in _CONJUNCTIONS else _after_governor(before)
    is_opinion = any(verbs.infinitives(word) & _OPINIONS for word in before[-4:])
    if or_imperfect and source.is_past and (governed is None or is_opinion):
        return Mood(False)
    if governed is not None:
        return Mood(governed)
    is_likely = source.says_you or before[-2:] == ["le", "fait"] or "est" in before[-5:]
    return Mood(or_imperfect and is_likely, is_sure=False)


def _governing_words(line: Line, clause: Clause) -> list[str] | None:
    """The words before the *que* that opens the clause, or before the first of several; `None` if there is no *que*."""
    before = line.before(clause.verb if clause.subject is None else clause.subject)
    conjunctions = [place for place, word in enumerate(before) if word in ("que", "qu'", "si", "quand", "où", ",")]
    if not conjunctions or before[conjunctions[-1]] != "que" or line.joined(clause.verb + 1):
        return None
    between, before = before[conjunctions[-1] + 1 :], before[: conjunctions[-1]]
    if between[:1] in (["je"], ["j'"], ["il"], ["elle"], ["on"]) and {"et", "ou"}.isdisjoint(between):
        return None  # that *que* opens another subject's clause
    if before[:1] == ["qu'"] and before[-1] == "ou":  # "whether ... or"
        return []
    if before[-1:] in (["et"], ["ou"], [","]) and "que" in before:
        return before[: before.index("que")]
    if before[-1:] == [","]:  # an aside: *je veux, mon ami, que*
        is_aside = before.count(",") == 2 and before.index(",") > 1
        return before[: before.index(",")] if is_aside else []
    return before


def _after_conjunction(before: list[str]) -> bool | None:
    """The mood after a conjunction: subjunctive for *avant que* ("before"), not for *parce que* ("because")."""
    if before[-1] == "ce":
        return before[-2:-1] == ["à"] and ("jusqu'" in before or _after_governor(before[:-1]))
    if before[-1] == "bien" and verbs.infinitives(before[-2:][0]) - {"être"}:
        return _after_governor(before)
    return before[-1] in _CONJUNCTIONS_OF_DOUBT


def _after_governor(before: list[str]) -> bool | None:
    """The mood that the word before *que* asks for: subjunctive after wishes, feelings and negated opinions."""
    if before[-2:] in (["se", "peut"], ["prie", "dieu"], ["en", "espérant"]):
        return True
    if before[-2:] == ["le", "fait"]:
        return None
    if before[-1] in ("est", "était") and not _JUDGEMENTS.isdisjoint(before[-5:]):
        return True  # *l'important, c'est que*
    governor = next((word for word in reversed(before) if not (is_function_word(word) or is_adverb(word))), "")
    is_noun = nouns.is_listed(governor.removesuffix("s")) and not DETERMINERS.isdisjoint(before[-3:])
    is_relative = before[-1] == governor and is_noun
    if (is_relative and governor not in _JUDGEMENTS) or before[-1] in ("ici", "là"):
        return False  # *le livre que vous lisiez* ("the book that you were reading")
    lemmas = verbs.infinitives(governor)
    if governor in _JUDGEMENTS or lemmas & _WISHES:
        return True
    if lemmas & _OPINIONS:
        return before[-1] in NEGATIONS
    is_open = (lemmas or inflection.adjective(governor) or "pour" in before[-2:]) and not governor.startswith(
        ("sûr", "certain", "vrai")
    )
    return None if is_open and not lemmas & _STATEMENTS else False
