"""What each slot of a line shows about the cast."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from subtrans.grammar.protocol import Mark
from subtrans.grammar.pt.analysis import Analysis
from subtrans.grammar.pt.forms import Person, Slot
from subtrans.tags import TagName, Tags

GENDER_TAGS: dict[Person, TagName] = {
    Person.SPEAKER: "speaker_gender",
    Person.WE: "we_gender",
    Person.ADDRESSEE: "addressee_gender",
}


@dataclass(frozen=True, slots=True)
class _FixedMark(Mark):
    """No tag would change it, so it raises no flag: the gender of *noiva* for "bride", the number of *vocês dois*."""

    def contradicts(self, tags: Tags) -> bool:
        return False

    def is_open(self, tags: Tags) -> bool:
        return False


@dataclass(frozen=True, slots=True)
class _GroupMark(Mark):
    """Any other mark of the addressees in a line that needs several."""

    def contradicts(self, tags: Tags) -> bool:
        return Mark.contradicts(self, for_group(tags))


def for_group(tags: Tags) -> Tags:
    """What the tags of one addressee say about a group around them: a man makes it masculine, a woman says nothing."""
    if tags.addressee_number != "singular":
        return tags
    gender = None if tags.addressee_gender == "female" else tags.addressee_gender
    return replace(tags, addressee_number=None, addressee_gender=gender)


def slot_marks(analysis: Analysis, slot: Slot) -> Iterator[Mark]:
    if slot.person not in GENDER_TAGS:
        return
    token, shows = analysis.line.tokens[slot.index], slot.shows
    in_group = analysis.needs_group and slot.person is Person.ADDRESSEE
    usual = _GroupMark if in_group else Mark
    if shows.gender:
        kind = _FixedMark if slot.keeps_gender else usual
        yield kind(token.start, token.end, GENDER_TAGS[slot.person], shows.gender)
    if shows.number:
        kind = _FixedMark if in_group and shows.number == "plural" else usual
        yield kind(token.start, token.end, "addressee_number", shows.number)
    if shows.formality:
        yield Mark(token.start, token.end, "formality", shows.formality)
