"""From places to marks, each of which knows the tags that it contradicts."""

from collections.abc import Iterator

from subtrans.grammar.places import GENDER_TAGS, C, Place, W
from subtrans.grammar.protocol import Mark, implied
from subtrans.tags import Tags


class FixedMark(Mark):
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


class _ExactMark(Mark):
    """A gender that tells a group of men from a mixed group."""

    def contradicts(self, tags: Tags) -> bool:
        return tags.addressee_gender not in (None, self.value)


def marks(place: Place[W, C]) -> Iterator[Mark]:
    """A mark for each tag that a place shows."""
    if place.scope == "wider":
        return
    span, shows, keeps = (place.word.start, place.word.end), place.shows, place.keeps
    if shows.gender:
        kind = FixedMark if keeps.gender else _ExactMark if place.exact_gender else Mark
        value = "male" if shows.gender == "mixed" and not place.exact_gender else shows.gender
        yield kind(*span, GENDER_TAGS[place.role], value)
    if shows.number and place.role == "addressee":
        yield Mark(*span, "addressee_number", shows.number)
    if shows.formality:
        yield (_PoliteMark if place.polite_plural else Mark)(*span, "formality", shows.formality)
