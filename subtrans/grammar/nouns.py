"""Nouns as context and the glossary need them, for the languages whose determiners show gender."""

from collections.abc import Iterable, Mapping, Sequence

from subtrans.grammar.protocol import Referent, StandIn

_GENDERS = {"m": "masculine", "f": "feminine", "n": "neuter"}


def determiners(singular: Mapping[str, str], plural: Mapping[str, str]) -> dict[str, Referent]:
    """What each determiner shows, from words listed by their genders' initials: `{"m": "le un", "mf": "chaque"}`."""
    return {
        word: Referent(frozenset(_GENDERS[initial] for initial in initials), is_plural)
        for is_plural, table in ((False, singular), (True, plural))
        for initials, words in table.items()
        for word in words.split()
    }


def narrowed(shown: Referent, gender: str | None, *, person: bool, oblique: bool) -> Referent:
    """A noun after its determiner, which is believed before the `gender` that the noun seems to have."""
    return Referent(shown.genders & {gender} or shown.genders, shown.plural, person, oblique)


def caseless_stand_ins(nouns: Iterable[str], forms: Sequence[str], plural: bool) -> list[StandIn]:
    """From `English:translation` pairs whose plurals add an s. `forms` begins with a term and its plural."""
    ending, form = ("s", forms[:2][-1]) if plural else ("", forms[0])
    pairs = (noun.split(":") for noun in nouns)
    return [StandIn(english + ending, {translation + ending: [form]}) for english, translation in pairs]
