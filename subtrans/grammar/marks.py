"""From places to marks, each of which knows the tags that it contradicts."""

from collections.abc import Iterator

from subtrans.grammar.places import GENDER_TAGS, C, Place, W
from subtrans.grammar.protocol import Mark, implied
from subtrans.tags import Tags


class _FixedMark(Mark):
    """No tag would change it, so it raises no flag: the gender of "bride", the number of "you two"."""

    def contradicts(self, tags: Tags) -> bool:
        return False

    def is_open(self, tags: Tags) -> bool:
        return False


class _PoliteMark(Mark):
    """A polite plural with no sign of a group. It reads as formal, but is right for any group too."""

    def contradicts(self, tags: Tags) -> bool:
        return implied(tags).addressee_number != "plural" and super().contradicts(tags)

    def is_open(self, tags: Tags) -> bool:
        return implied(tags).addressee_number != "plural" and super().is_open(tags)


class _PoliteOrPluralMark(_PoliteMark):
    """A polite plural in a line that does not show one addressee either."""

    def awaits_number(self, tags: Tags) -> bool:
        return tags.formality == "informal" and not implied(tags).addressee_number


class _ExactMark(Mark):
    """A gender that tells a group of men from a mixed group."""

    def contradicts(self, tags: Tags) -> bool:
        return tags.addressee_gender not in (None, self.value)


class _GroupMark(Mark):
    """The gender of a group that the line names, while the tags may describe only one of its members."""

    def contradicts(self, tags: Tags) -> bool:
        if tags.addressee_number == "singular":
            return self.value == "female" and tags.addressee_gender == "male"
        return super().contradicts(tags)


class _ExactGroupMark(_GroupMark, _ExactMark):
    """The exact gender of such a group."""


_GENDER_MARKS = {
    (False, False): Mark,
    (True, False): _ExactMark,
    (False, True): _GroupMark,
    (True, True): _ExactGroupMark,
}
"""By whether the gender is exact, and whether it is a named group's."""


def marks(place: Place[W, C], is_to_one: bool) -> Iterator[Mark]:
    """A mark for each tag that a place shows. `is_to_one` is whether the line fits only one addressee."""
    if place.scope == "wider":
        return
    span, shows, keeps = (place.word.start, place.word.end), place.shows, place.keeps
    in_group = place.scope != "own"
    if shows.gender:
        kind = _FixedMark if keeps.gender else _GENDER_MARKS[place.exact_gender, in_group]
        value = "male" if shows.gender == "mixed" and not place.exact_gender else shows.gender
        yield kind(*span, GENDER_TAGS[place.role], value)
    if shows.number and place.role == "addressee":
        yield (_FixedMark if in_group else Mark)(*span, "addressee_number", shows.number)
    if shows.formality:
        polite = _PoliteMark if is_to_one else _PoliteOrPluralMark
        yield (polite if place.polite_plural else Mark)(*span, "formality", shows.formality)
