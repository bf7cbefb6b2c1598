"""The other gender for the source's "it", "they" and "one", whose noun is in an earlier line."""

from collections.abc import Iterator

from subtrans.edits import Edit
from subtrans.grammar.pt.analysis import Analysis
from subtrans.grammar.pt.forms import Form, Person, Slot
from subtrans.grammar.pt.nominals import Kind
from subtrans.grammar.pt.objects import direct_object, respell_direct
from subtrans.tags import Gender, Number

_OTHER = {f"{prefix}el{a}": f"{prefix}el{b}" for prefix in ("", "d", "n") for a, b in ("ea", "ae")}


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
        meant = source.says("it", "its") and not source.says("he", "him", "his", "she", "her", "hers")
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
    described = [
        slot for slot in analysis.slots if slot.person is Person.IT and line[slot.index].endswith("s") == bool(ending)
    ]
    if any((nominal := analysis.phrases.nominal(slot.index)) and not nominal.is_adjective for slot in described):
        return edits  # "É um amigo": the noun has its own gender
    return edits + _flipped(described)


def one_edits(analysis: Analysis) -> Iterator[list[Edit]]:
    """*Quero um novo* and *Quero uma nova*; *Prefiro aquele* and *Prefiro aquela*."""
    line, phrases = analysis.line, analysis.phrases
    if not analysis.source.says("one", "ones"):
        return
    end = 0
    for start in range(len(line.words)):
        first = phrases.nominal(start)
        if start < end or start in line.enclitics or first is None:
            continue
        if first.kind is not Kind.DETERMINER and first.masculine != "outro":
            continue
        slots, end = phrases.word(start, Person.IT, None), start + 1
        while (nominal := phrases.nominal(later := line.skip(end))) and nominal.is_adjective:
            slots, end = slots + phrases.word(later, Person.IT, None), later + 1
            if len(slots) > 3:
                break
        lone_article = first.masculine == "o" and len(slots) == 1
        if not lone_article and (line.is_break(end) or line[end] in _AFTER_ONE):
            yield _flipped(slots)


_AFTER_ONE = ("de", "para", "pra", "que", "com", "em", "aqui", "ali", "aí", "também", "é", "está", "e", "ou", "por")
