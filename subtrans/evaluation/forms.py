"""Whether a translation has the right forms: those that mark a tag, and pronouns."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from subtrans.grammar import Grammar, Mark, Referent
from subtrans.tags import TAG_NAMES, TagName, Tags

Verdict = bool | None
"""Right, wrong, or `None` if the translation avoids the form."""


@dataclass(frozen=True, slots=True)
class Tally:
    """In percent: `coverage` is the cases with the form, `accuracy` the right ones of those, `right` those of all."""

    cases: int
    coverage: float | None
    accuracy: float | None
    right: float | None

    @property
    def shown(self) -> int:
        """How many cases have the form."""
        return round(self.cases * (self.coverage or 0) / 100)

    @classmethod
    def of(cls, verdicts: Sequence[Verdict]) -> "Tally":
        shown = [verdict for verdict in verdicts if verdict is not None]
        cases, right = len(verdicts), sum(shown)
        return cls(cases, percent(len(shown), cases), percent(right, len(shown)), percent(right, cases))


def percent(part: int, whole: int) -> float | None:
    return 100 * part / whole if whole else None


class Judge:
    """Reads lines with a grammar, each distinct one once."""

    def __init__(self, grammar: Grammar) -> None:
        self.marks = cache(grammar.read)
        self.referents = cache(grammar.pronouns)

    def given_tags(self, lines: Iterable[tuple[str, str, Tags]]) -> dict[TagName, Tally]:
        """For (translation, English, tags). Each known tag of a line is a case."""
        verdicts: dict[TagName, list[Verdict]] = defaultdict(list)
        for text, english, tags in lines:
            for name in tags.known():
                own = [mark for mark in self.marks(text, english) if mark.tag == name]
                verdicts[name].append(not any(mark.contradicts(tags) for mark in own) if own else None)
        return _tallies(verdicts)

    def tags(self, outputs: Sequence[str], references: Sequence[str], english: Sequence[str]) -> dict[TagName, Tally]:
        """Each value of a tag that a reference line marks is a case; a line with two speakers may have two."""
        verdicts: dict[TagName, list[Verdict]] = defaultdict(list)
        for output, reference, source in zip(outputs, references, english, strict=True):
            for name, wanted in _values(self.marks(reference, source)).items():
                found = _values(self.marks(output, source))[name]
                for value in wanted:
                    turned = any(other != value for other in found - wanted)
                    verdicts[name].append(False if turned else value in found or None)
        return _tallies(verdicts)

    def pronouns(self, outputs: Sequence[str], references: Sequence[str], english: Sequence[str]) -> Tally:
        """Each line in which the reference has a pronoun for "it", "they" or "one" is a case."""
        verdicts: list[Verdict] = []
        for output, reference, source in zip(outputs, references, english, strict=True):
            if wanted := set(self.referents(reference, source)):
                found = set(self.referents(output, source))
                verdicts.append(all(any(_alike(one, other) for other in wanted) for one in found) if found else None)
        return Tally.of(verdicts)


def _values(marks: Iterable[Mark]) -> dict[TagName, Counter[str]]:
    values: dict[TagName, Counter[str]] = defaultdict(Counter)
    for mark in marks:
        values[mark.tag][mark.value] += 1
    return values


def _alike(one: Referent, other: Referent) -> bool:
    return one == other or (one.plural == other.plural and not one.genders.isdisjoint(other.genders))


def _tallies(verdicts: Mapping[TagName, Sequence[Verdict]]) -> dict[TagName, Tally]:
    return {name: Tally.of(verdicts[name]) for name in TAG_NAMES if name in verdicts}
