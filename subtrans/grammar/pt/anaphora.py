"""The other gender for the source's "it", "they" and "one", whose noun is in an earlier line."""

from collections.abc import Iterator

from subtrans.edits import Edit
from subtrans.english.words import HE, SHE
from subtrans.grammar.pt.analysis import Analysis
from subtrans.grammar.pt.forms import Form, Person, Slot
from subtrans.grammar.pt.lexicon import DETERMINERS
from subtrans.grammar.pt.objects import direct_object, respell_direct
from subtrans.grammar.pt.verbs import non_finite
from subtrans.support.word_sets import word_set
from subtrans.tags import Gender, Number

_OTHER = {f"{prefix}el{a}": f"{prefix}el{b}" for prefix in ("", "d", "n") for a, b in ("ea", "ae")}


_FLOATING = word_set("todos todas dois duas mesmos mesmas")
_AFTER_ONE = word_set("de da do para pra que com em aqui ali aí também é está e ou por")


def _flip(gender: Gender | None) -> Gender:
    return "male" if gender == "female" else "female"


def _flipped(slots: list[Slot]) -> list[Edit]:
    return [edit for slot in slots if slot.shows.gender for edit in slot.respell(Form(_flip(slot.shows.gender)))[0]]


def pronoun_edits(analysis: Analysis, number: Number) -> list[Edit]:
    """*Ele está quebrado* and *Ela está quebrada*; *Vou comprá-los* and *Vou comprá-las*."""
    line, source = analysis.line, analysis.source
    if number == "plural":
        meant = source.says("they", "them", "their", "theirs")
    else:
        meant = source.says("it", "its") and not source.says(*HE, *SHE)
    if not meant:
        return []
    ending = "s" * (number == "plural")
    taken = {slot.index for slot in analysis.slots if slot.person is not Person.IT}
    edits = []
    for index, word in enumerate(line.words):
        if word.endswith(ending) and (other := _OTHER.get(word.removesuffix(ending))):
            edits.append(line.replace(index, other + ending))
        elif index not in taken and (form := direct_object(line, index)) and form.number == number:
            edits += respell_direct(line, index, Form(_flip(form.gender), number))[0]
        else:
            continue
        if line[index + 1] in _FLOATING:
            edits += _flipped(analysis.phrases.word(index + 1, Person.IT, number))
    return edits + _flipped([slot for slot in analysis.slots if _describes(analysis, slot, number)])


def _describes(analysis: Analysis, slot: Slot, number: Number) -> bool:
    """Not in *É bom que venha*, *Vai ser bom descansar* or *Está escuro aqui*, whose "it" stands for nothing."""
    line, nominal = analysis.line, analysis.phrases.nominal(slot.index)
    if slot.person is not Person.IT or nominal is None or nominal.number != number:
        return False
    after = slot.index + 1
    empty = line[after] in ("que", "aqui", "lá", "o", "a") or non_finite(line, after, ("infinitive",))
    return number == "plural" or not empty


def one_edits(analysis: Analysis) -> Iterator[list[Edit]]:
    """*Quero um novo* and *Quero uma nova*; *Prefiro aquele* and *Prefiro aquela*."""
    line, phrases = analysis.line, analysis.phrases
    if not analysis.source.stands_for_noun("one", "ones"):
        return
    end = 0
    for start in range(len(line.words)):
        first = phrases.nominal(start)
        if start < end or start in line.enclitics or first is None or line[start] not in DETERMINERS:
            continue
        slots, end = phrases.word(start, Person.IT, None), start + 1
        while len(slots) < 4 and _modifies(analysis, later := line.skip(end)):
            slots, end = slots + phrases.word(later, Person.IT, None), later + 1
        lone_article = first.masculine == "o" and len(slots) == 1
        if not lone_article and (line.is_break(end) or line[end] in _AFTER_ONE):
            yield _flipped(slots)


def _modifies(analysis: Analysis, index: int) -> bool:
    nominal = analysis.phrases.nominal(index)
    return nominal is not None and nominal.is_adjective
