"""The nouns that a pronoun may stand for, and stand-ins for the glossary's."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from subtrans.grammar.nouns import caseless_stand_ins, determiners, narrowed
from subtrans.grammar.protocol import Referent, StandIn
from subtrans.grammar.pt.lexicon import CONTRACTIONS, FUNCTION_WORDS, PREPOSITIONS
from subtrans.grammar.pt.line import Line
from subtrans.grammar.pt.nominals import Nominals
from subtrans.grammar.pt.verbs import non_finite, readings
from subtrans.support.word_sets import word_set

_DETERMINERS = determiners(
    {
        "m": "o um meu teu seu nosso este esse aquele outro ao do no pelo num deste desse neste nesse",
        "f": "a uma minha tua sua nossa esta essa aquela outra à da na pela numa desta dessa nesta nessa",
    },
    {
        "m": "os uns meus teus seus nossos estes esses aqueles outros alguns dois aos dos pelos",
        "f": "as umas minhas tuas suas nossas estas essas aquelas outras algumas duas às das nas pelas",
    },
)
_SUBJECTS = word_set("eu tu você ele ela nós vocês eles elas não nunca já que")
_ADVERBIAL = word_set("vez vezes manhã noite dia semana ano momento tempo hora verdade")
_STAND_INS = {
    "masculine": ("robot:robô", "system:sistema"),
    "feminine": ("machine:máquina", "lamp:lâmpada"),
}
_PRONOUN = re.compile(r"(?:um|uns|dois|\w*(?:[eo]|(a)))s?")


def referents(line: Line, nominals: Nominals) -> Iterator[Referent]:
    """Each noun after a determiner.

    Before a verb, *a* is a pronoun or a preposition instead: *eu a vi* ("I saw her").
    """
    for index, word in enumerate(line.words):
        noun = line[index + 1]
        if word not in _DETERMINERS or not noun.isalpha() or noun in FUNCTION_WORDS or noun in _ADVERBIAL:
            continue
        may_be_verb = non_finite(line, index + 1, ("infinitive",)) or (line[index - 1] in _SUBJECTS and readings(noun))
        if index in line.enclitics or (word in ("o", "a", "os", "as") and may_be_verb):
            continue
        nominal = nominals.listed(noun)
        oblique = any(near in PREPOSITIONS | CONTRACTIONS for near in (word, line[index - 1]) if near != "a")
        yield narrowed(_DETERMINERS[word], None, person=bool(nominal and not nominal.is_adjective), oblique=oblique)


def pronouns(varied: Iterable[Sequence[str]]) -> Iterator[Referent]:
    """The gender and number that each group of words shows, judged by the ending of its first inflected word."""
    for group in varied:
        if found := next(filter(None, (_PRONOUN.fullmatch(word.lower().rpartition("-")[2]) for word in group)), None):
            yield Referent(frozenset({"feminine" if found[1] else "masculine"}), found[0].endswith("s"))


def stand_ins(forms: Sequence[str], plural: bool, noun_gender: Callable[[str], str | None]) -> list[StandIn]:
    """For the term that has these `forms`, by the gender of its first word."""
    return caseless_stand_ins(_STAND_INS.get(noun_gender(forms[0].partition(" ")[0]) or "", ()), forms, plural)
