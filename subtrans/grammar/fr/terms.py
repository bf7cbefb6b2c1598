"""Dictionary forms and inflected forms, for the glossary."""

from collections.abc import Mapping

from subtrans.grammar.fr import inflection, nouns, verbs
from subtrans.grammar.fr.inflection import Paradigm
from subtrans.grammar.fr.lexicon import is_function_word, starts_with_vowel
from subtrans.grammar.fr.referents import noun_gender
from subtrans.grammar.nouns import caseless_stand_ins
from subtrans.grammar.protocol import StandIn

_STAND_INS = {
    ("masculine", False): ("robot:robot", "system:système"),
    ("feminine", False): ("machine:machine", "lamp:lampe"),
    ("masculine", True): ("instrument:instrument", "computer:ordinateur"),
    ("feminine", True): ("island:île", "school:école"),
}
"""By gender, and by whether the word before is elided."""


def lemmas(word: str, people: Mapping[str, Paradigm]) -> frozenset[str]:
    """A word that is a verb, an adjective and a noun at once has all three."""
    found = verbs.infinitives(word)
    for forms in filter(None, (people.get(word), inflection.adjective(word))):
        found.add(forms.masculine)
        found.update(filter(verbs.is_listed, [verbs.participle_of(forms.masculine) or ""]))
    candidates = [word, *nouns.singulars(word)]
    found.update(filter(nouns.is_listed, candidates))
    return frozenset(found or ([word] if is_function_word(word) else candidates))


def forms(phrase: str, people: Mapping[str, Paradigm]) -> list[str]:
    """A term inflects up to its first preposition: *cheval de guerre* ("warhorse") gives *chevaux de guerre*."""
    words = phrase.split(" ")
    head = words[0].lower()
    if not head.isalpha() and "-" not in head:
        return [phrase]
    length = next((i for i, word in enumerate(words) if i and _ends_head(word.lower())), len(words))
    variants = [[_recased(nouns.plural(word.lower()), word) for word in words[:length]]]
    if head in people or inflection.adjective(head):
        paradigms = [
            people.get(word.lower()) or inflection.adjective(word.lower()) or inflection.paradigm(word.lower())
            for word in words[:length]
        ]
        for cell in range(4):
            pairs = zip(paradigms, words, strict=False)
            variants.append([_recased(forms[cell], word) for forms, word in pairs])
    if verbs.is_listed(head):
        variants += [[_recased(form, words[0])] for form in verbs.simple_forms(head)]
    return list(dict.fromkeys([phrase, *(" ".join(variant + words[len(variant) :]) for variant in variants)]))


def stand_ins(phrase: str, plural: bool, people: Mapping[str, Paradigm]) -> list[StandIn]:
    """None for a term that is a verb or has its own article."""
    first, second, *_ = *phrase.lower().split(" "), ""
    noun = second if second and inflection.prenominal(first, second) else first
    gender = None if is_function_word(noun) or verbs.is_listed(noun) else noun_gender(noun.partition("-")[0], people)
    found = _STAND_INS[gender, starts_with_vowel(first)] if gender else ()
    return caseless_stand_ins(found, forms(phrase, people), plural)


def _ends_head(word: str) -> bool:
    return is_function_word(word) or not word.replace("-", "").isalpha()


def _recased(new: str, old: str) -> str:
    """`new` with the capitals of the letters that it shares with `old`."""
    shared = next(
        (i for i, (a, b) in enumerate(zip(new, old.lower(), strict=False)) if a != b), min(len(new), len(old))
    )
    return old[:shared] + (new[shared:].upper() if len(old) > 1 and old.isupper() else new[shared:])
