"""The case that a verb or a preposition asks of a person, where the pronoun's form does not show it."""

from subtrans.grammar.pl.line import Word, spelling
from subtrans.grammar.pl.phrases import PREPOSITIONS, preposition_before
from subtrans.support.word_sets import word_set

_GENITIVE = word_set(
    """szukać poszukać poszukiwać potrzebować słuchać posłuchać wysłuchać nienawidzić znienawidzić pragnąć unikać
    pilnować przypilnować bronić strzec dotyczyć brakować zabraknąć używać użyć oczekiwać dotykać dotknąć żałować
    doglądać wypatrywać"""
)
_GENITIVE_WITH_SIĘ = word_set(
    "bać obawiać spodziewać wstydzić pozbyć pozbywać trzymać czepiać wyrzec radzić poradzić doczekać przestraszyć"
)
_DATIVE = word_set(
    """pomóc pomagać powiedzieć mówić dać dawać oddać podać ufać zaufać wierzyć uwierzyć dziękować podziękować
    przeszkadzać przeszkodzić pozwolić pozwalać pokazać pokazywać obiecać obiecywać grozić wybaczyć kazać radzić
    zapłacić płacić odpowiedzieć odpowiadać wyjaśnić wytłumaczyć tłumaczyć zazdrościć współczuć życzyć służyć
    towarzyszyć przynieść sprzedać pożyczyć zaszkodzić opowiedzieć opowiadać odmówić zabronić udzielić zaoferować
    zaproponować przypominać przypomnieć wysłać zrobić zająć być stać wspominać zdradzić pasować kupić odmawiać
    zabraniać zagrażać dokuczać kibicować asystować doradzić doradzać polecić polecać oferować proponować przekazać
    wręczyć zwrócić sprzyjać zawdzięczać kłamać skłamać zabrać ukraść ulec dorównać wmówić wmawiać
    zlecić powierzyć odebrać odbierać zabierać gwarantować zagwarantować przeczytać czytać napisać"""
)
EXPERIENCES = word_set(
    """podobać spodobać przydać dolegać smakować zależeć brakować zabraknąć opłacać opłacić śnić przyśnić
    wystarczyć wystarczać przysługiwać grozić szkodzić zaszkodzić"""
)
"""Verbs that put the person in the dative: *Podoba się pani?* ("Does it please you?")."""
BEFALLING = word_set("boleć czekać interesować obchodzić martwić dziwić spotkać swędzieć")
"""Verbs that put the person in the accusative: *Boli pana głowa?* ("Does your head ache?")."""

_WITH_PREPOSITION = {
    ("o", "acc"): word_set(
        """prosić poprosić martwić dbać zadbać pytać zapytać spytać chodzić bać walczyć troszczyć zatroszczyć
        niepokoić zazdrosny modlić obawiać wypytywać"""
    ),
    ("w", "acc"): word_set("wierzyć uwierzyć wątpić zwątpić celować strzelać uderzyć trafić wstąpić inwestować"),
    ("po", "acc"): word_set(
        "przyjść przychodzić przyjechać przyjeżdżać wrócić wracać iść jechać posłać wysłać przysłać wpaść zadzwonić"
    ),
    ("na", "loc"): word_set(
        "polegać zależeć skupić skupiać ciążyć spoczywać zemścić mścić wrażenie leżeć wymusić wymuszać wywierać wywrzeć"
    ),
    ("za", "inst"): word_set(
        "tęsknić zatęsknić stęsknić iść pójść jechać pojechać chodzić stać być podążać przepadać szaleć biec wstawić"
    ),
}
_LACKING = word_set("brakować zabraknąć")
_GENITIVE_PRONOUNS = word_set("tego niczego czegoś czego")
DEPRIVING = word_set("uczyć nauczyć oduczyć pozbawić pozbawiać")
"""Verbs with both a person and a thing as objects, neither in the dative."""
_INSTRUMENTAL_WITH_SIĘ = word_set("zająć zajmować opiekować zaopiekować interesować zainteresować przejmować zachwycać")


def governed_case(word: Word, cases: tuple[str, ...]) -> str:
    """Which of `cases` a word is in, judged by its preposition or verb. Negation turns an accusative genitive."""
    clause = word.clause.words
    lemmas = {reading.lemma for other in clause for reading in other.all()}
    if preposition := preposition_before(word):
        possible = [case for case in PREPOSITIONS[preposition] if case in cases] or list(cases)
        asked = (case for case in possible if lemmas & _WITH_PREPOSITION.get((preposition, case), frozenset()))
        return next(asked, possible[0])
    verb = _governor(word)
    reflexive = any(other.lower == "się" for other in clause)
    genitive = verb is not None and (verb.is_form_of(_GENITIVE) or (reflexive and verb.is_form_of(_GENITIVE_WITH_SIĘ)))
    dative = verb is None or takes_dative(word)
    if "dat" in cases and "gen" in cases and (other := _other_object(word)):
        return "gen" if other == "dat" else "dat"
    if "dat" in cases and verb is not None and verb.is_form_of(_LACKING) and not _has_dative(word):
        return "dat"
    tests = {
        "inst": reflexive and verb is not None and verb.is_form_of(_INSTRUMENTAL_WITH_SIĘ),
        "gen": genitive or (_is_negated(word) and not ("dat" in cases and dative)),
        "acc": True,
        "dat": True,
    }
    return next((case for case, holds in tests.items() if holds and case in cases), cases[0])


def _has_dative(word: Word) -> bool:
    return any(w.lower in ("nam", "mu", "im", "mnie") or w.lower.endswith(("owi", "om")) for w in word.clause.words)


def _other_object(word: Word) -> str | None:
    """The case that another pronoun has taken: in *nie dam pani tego* ("I won't give you that"), the genitive."""
    others = [other.lower for other in word.clause.words if not preposition_before(other)]
    verb = _governor(word)
    if verb and verb.is_form_of(DEPRIVING):
        return None
    if not _GENITIVE_PRONOUNS.isdisjoint(others):
        return "gen"
    return (
        "dat"
        if "mi" in others and (verb is None or "żal" in others or verb.is_form_of(word_set("być brakować")))
        else None
    )


def _governor(word: Word) -> Word | None:
    """The verb that a pronoun is the object of: an infinitive or participle if there is one."""
    for other in (*word.following(), *word.preceding()):
        if other.has("inf") or (other.as_verb and other is not word.clause.verb):
            return other
    return word.clause.verb


def _is_negated(word: Word) -> bool:
    return any(
        spelling(other.previous) == "nie"
        and (other.as_verb or other.has("inf") or other.has("pred") or other.has("imps"))
        for other in word.clause.words
        if other.lower != "to"
    )


def takes_dative(word: Word) -> bool:
    """Whether a pronoun's verb is one of giving, telling or helping."""
    verb = _governor(word)
    return verb is not None and verb.is_form_of(_DATIVE | EXPERIENCES)
