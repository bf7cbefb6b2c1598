"""The lines that the same speaker says around a translated line, and how many people they address."""

from collections.abc import Iterator, Sequence
from unicodedata import normalize

from subtrans.english import analyse
from subtrans.grammar import Grammar, marked_tags
from subtrans.pipeline.film import Utterance
from subtrans.tags import Number

_REACH = {-1: 3, 1: 2}
"""How many lines are searched backwards and forwards."""
_LONGEST_PAUSE = 3000
"""In milliseconds. After a longer pause, an unnamed speaker may be someone else."""


def number_nearby(grammar: Grammar, utterances: Sequence[Utterance], at: int) -> Number | None:
    """The number that a line shows or else the nearest of the same speech: "Come here, children. / Sit down."."""
    if own := _number_shown(grammar, utterances[at]):
        return own
    for step, reach in _REACH.items():
        for near in range(at + step, at + step * (reach + 1), step):
            first = min(near, near - step)
            if not 0 <= near < len(utterances) or not _is_one_speech(*utterances[first : first + 2]):
                break
            if number := _number_shown(grammar, utterances[near]):
                return number
    return None


def said_before(utterances: Sequence[Utterance], at: int) -> Iterator[tuple[str, str]]:
    """The text and the English of the earlier lines of the same speech, nearest first."""
    while at and _is_one_speech(before := utterances[at - 1], utterances[at]) and before.sentence.in_own_words:
        yield normalize("NFC", before.sentence.text), before.english
        at -= 1


def _number_shown(grammar: Grammar, utterance: Utterance) -> Number | None:
    if not utterance.sentence.in_own_words:
        return None
    english = analyse(utterance.english)
    if english.addresses_group:
        return "plural"
    marks = grammar.read(normalize("NFC", utterance.sentence.text), utterance.english)
    calls_one = any(each.form.number == "singular" and not each.alone for each in english.vocatives)
    return marked_tags(marks).addressee_number or ("singular" if calls_one else None)


def _is_one_speech(before: Utterance, after: Utterance) -> bool:
    """Whether one person seems to say both lines to the same people. A question is followed by its answer."""
    first, second = before.who, after.who
    is_turned = first.addressee and second.addressee and first.addressee != second.addressee
    if before.scene.number != after.scene.number or is_turned:
        return False
    if first.speaker and second.speaker:
        return first.speaker == second.speaker
    is_prompt = after.sentence.start - before.sentence.end <= _LONGEST_PAUSE
    return is_prompt and not after.sentence.new_turn and not before.sentence.text.endswith("?")
