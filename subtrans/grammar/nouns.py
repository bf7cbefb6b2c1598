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
    """A noun with the genders that its determiner allows, narrowed to the noun's own `gender` if that is among them."""
    return Referent(shown.genders & {gender} or shown.genders, shown.plural, person, oblique)


def caseless_stand_ins(nouns: Iterable[str], forms: Sequence[str], plural: bool) -> list[StandIn]:
    """Stand-ins from `English:translation` pairs whose plurals add an s. `forms` starts with singular and plural."""
    ending, form = ("s", forms[:2][-1]) if plural else ("", forms[0])
    pairs = (noun.split(":") for noun in nouns)
    return [StandIn(english + ending, {translation + ending: [form]}) for english, translation in pairs]
