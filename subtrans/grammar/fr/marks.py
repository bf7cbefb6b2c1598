"""What a line shows about its people."""

from collections.abc import Iterator
from dataclasses import dataclass

from subtrans.grammar.fr.analysis import Agreement, Analysis, Role
from subtrans.grammar.protocol import Mark
from subtrans.tags import TagName, Tags

GENDER_TAGS: dict[Role, TagName] = {"speaker": "speaker_gender", "addressee": "addressee_gender", "we": "we_gender"}


@dataclass(frozen=True, slots=True)
class PoliteMark(Mark):
    """A *vous* with no sign of a group. It reads as formal, and is right for any group too."""

    def contradicts(self, tags: Tags) -> bool:
        return not addresses_several(tags) and Mark.contradicts(self, tags)

    def is_open(self, tags: Tags) -> bool:
        return not addresses_several(tags) and Mark.is_open(self, tags)


@dataclass(frozen=True, slots=True)
class GroupMark(Mark):
    """A word about a group that the wording itself states, as *vous deux* does. It may be said to one of the two."""

    def contradicts(self, tags: Tags) -> bool:
        return tags.addressee_number != "singular" and Mark.contradicts(self, tags)


def addresses_several(tags: Tags) -> bool:
    return tags.addressee_number == "plural" or (tags.addressee_number is None and tags.addressee_gender == "mixed")


def marks(analysis: Analysis) -> list[Mark]:
    found = [*_of_addresses(analysis), *(m for each in analysis.agreements for m in _of_agreement(analysis, each))]
    return sorted(found, key=lambda mark: mark.start)


def _of_addresses(analysis: Analysis) -> Iterator[Mark]:
    for address in analysis.addresses:
        word = analysis.line.words[address.index]
        if address.familiar:
            yield Mark(word.start, word.end, "formality", "informal")
            yield Mark(word.start, word.end, "addressee_number", "singular")
        elif analysis.in_group(address.index):
            yield GroupMark(word.start, word.end, "addressee_number", "plural")
        elif analysis.plural:
            yield Mark(word.start, word.end, "addressee_number", "plural")
        else:
            yield PoliteMark(word.start, word.end, "formality", "formal")


def _of_agreement(analysis: Analysis, agreement: Agreement) -> Iterator[Mark]:
    for index in agreement.phrase.words:
        word = analysis.line.words[index]
        feminine, plural = agreement.phrase.shows(analysis.line, index)
        kind = GroupMark if analysis.about_group(agreement) else Mark
        if feminine is not None:
            yield kind(word.start, word.end, GENDER_TAGS[agreement.role], "female" if feminine else "male")
        if plural is not None and agreement.role == "addressee":
            yield kind(word.start, word.end, "addressee_number", "plural" if plural else "singular")
