"""The declensions of "you": informal *ty* and *wy*, and the formal titles *pan*, *pani* and their plurals."""

from subtrans.grammar.places import Person

_CASES = ("nom", "gen", "dat", "acc", "inst", "loc")


def _declension(forms: str) -> dict[str, str]:
    return dict(zip(_CASES, forms.split(), strict=True))


PRONOUNS = {
    Person(None, "singular", "informal"): _declension("ty ciebie tobie ciebie tobą tobie"),
    Person(None, "plural", "informal"): _declension("wy was wam was wami was"),
}
UNSTRESSED = {"gen": "cię", "dat": "ci", "acc": "cię"}
TITLES = {
    Person("male", "singular", "formal"): _declension("pan pana panu pana panem panu"),
    Person("female", "singular", "formal"): _declension("pani pani pani panią panią pani"),
    Person("male", "plural", "formal"): _declension("panowie panów panom panów panami panach"),
    Person("female", "plural", "formal"): _declension("panie pań paniom panie paniami paniach"),
    Person("mixed", "plural", "formal"): _declension("państwo państwa państwu państwa państwem państwu"),
}


def you(person: Person, case: str) -> str:
    """The stressed form of "you" for a person in a case. A formal one needs a gender."""
    if person.is_formal:
        return TITLES[person][case]
    return PRONOUNS[Person(None, person.number, "informal")][case]


def by_form(declensions: dict[Person, dict[str, str]]) -> dict[str, tuple[Person, tuple[str, ...]]]:
    """For each form, whom it addresses and the cases that it may be in."""
    return {
        form: (person, tuple(case for case in _CASES if forms[case] == form))
        for person, forms in declensions.items()
        for form in forms.values()
    }


TITLE_FORMS = by_form(TITLES)
