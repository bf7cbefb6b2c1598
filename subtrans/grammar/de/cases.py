"""Whether *euch* ("you") or *sich* ("yourself") is accusative or dative. They hide it, but *dich* and *dir* show it."""

from subtrans.english import English
from subtrans.grammar.de import verbs
from subtrans.grammar.de.clauses import Clause
from subtrans.grammar.de.lexicon import (
    ACCUSATIVE_PREPOSITIONS,
    CASE_WORDS,
    DATIVE_PREPOSITIONS,
    DETERMINERS,
    PARTICLES,
    PREPOSITIONS,
    QUESTION_WORDS,
    TWO_WAY_PREPOSITIONS,
)
from subtrans.grammar.de.objects import follows_unlisted_verb, other_cases
from subtrans.grammar.de.pronouns import Case
from subtrans.support.word_sets import word_set

_ACCUSATIVE, _DATIVE = (Case.ACCUSATIVE,), (Case.DATIVE,)

_DATIVE_PARTICLES = ("zu", "nach", "bei", "entgegen", "hinterher", "zuvor", "voraus", "zugute")
_PERCEIVING = word_set("sehen hören lassen")
_MOTION = word_set("gehen kommen fahren")
_LOOKING = word_set("ansehen anschauen angucken")
_LETTING_HAVE = word_set("zeit wahl ruhe raum platz vortritt chance")
_ALL = {"alle": _ACCUSATIVE, "beide": _ACCUSATIVE, "allen": _DATIVE}
_MADE_SO = word_set("geschlagen zufrieden erkennen")

_AN_WITH_DATIVE = word_set(
    "liegen sein zweifeln hängen arbeiten mögen finden rächen vorbeigehen gefallen bemerken entdecken ändern "
    "schätzen lieben hassen stören vorbeilaufen vorbeikommen interessieren tragen"
)
_NOUNS_WITH_AN = word_set("interesse rache kritik freude gefallen zweifel verrat")
# For each two-way preposition: its usual case before a person, and the verbs that take the other one.
_TWO_WAY = {
    "an": (_ACCUSATIVE, _AN_WITH_DATIVE),
    "auf": (_ACCUSATIVE, word_set("liegen sitzen lasten ruhen herumhacken")),
    "über": (_ACCUSATIVE, word_set("stehen schweben wohnen hängen kreisen")),
    "in": (_DATIVE, word_set("fahren gehen dringen verlieben investieren eindringen legen setzen hineinversetzen")),
    "vor": (_DATIVE, word_set("treten stellen werfen")),
    "hinter": (_DATIVE, word_set("bringen stellen schauen sehen")),
    "neben": (_DATIVE, word_set("setzen stellen legen")),
    "unter": (_DATIVE, word_set("mischen")),
    "zwischen": (_DATIVE, word_set("stellen drängen kommen")),
}


def object_cases(
    clause: Clause, place: int, reflexive: bool, infinitives: frozenset[str], following: Clause | None, english: English
) -> tuple[Case, ...]:
    """The cases that the pronoun at index `place` may have, likeliest first; none if nothing shows it."""
    is_worn = infinitives == {"haben"} and not clause.is_noun(place - 2)
    if clause.lower(place - 1) == "an" and (is_worn or clause.has(_NOUNS_WITH_AN)):
        return _DATIVE
    if clause.follows_preposition(place) and (governed := _after_preposition(clause.lower(place - 1), infinitives)):
        return governed
    if place > 1 and clause.lower(place - 1) in ("wie", "als") and clause.lower(place - 2) not in ("so", "genau"):
        return _compared(clause, place)
    if clause.lower(place + 1) in _ALL and not clause.leads_to_noun(place + 1) and not reflexive:
        return _ALL[clause.lower(place + 1)]
    lexical = _governing(clause, place, infinitives)
    others = other_cases(clause, place, reflexive, english)
    if following and following.lower(0) == "was" and "zu" not in clause.lowers and lexical & CASE_WORDS["either"]:
        others |= {Case.ACCUSATIVE}  # the next clause is the object: nehmt euch, was ihr braucht ("take what you need")
    if reflexive:
        return _reflexive_cases(clause, lexical, infinitives, others)
    if clause.has(CASE_WORDS["dative_words"]) and not clause.has(word_set("für")) and "machen" not in lexical:
        return _DATIVE
    if not infinitives and follows_unlisted_verb(clause, place):
        return _ACCUSATIVE + _DATIVE
    if not infinitives and not _has_unlisted_verb(clause):
        returns_wish = clause.lower(place + 1) in ("auch", "ebenfalls", "noch") and not clause.has_nominative
        return _DATIVE if Case.ACCUSATIVE in others or returns_wish or clause.has(word_set("danke dank wie")) else ()
    if not lexical and not infinitives.isdisjoint(("sein", "werden")) and not _has_unlisted_verb(clause):
        breaks_off = "sein" not in infinitives and clause.has_nominative and place == len(clause.words) - 1
        return _ACCUSATIVE + _DATIVE if breaks_off and not (following and following.link) else _DATIVE
    is_errand = not infinitives.isdisjoint(_MOTION) and lexical.isdisjoint(_MOTION)
    if (
        "sein" in infinitives
        and "haben" not in infinitives
        and not is_errand
        and clause.has(word_set("ist bin sind war waren wäre"))
    ):
        return _DATIVE  # a perfect with "be" or a passive has no direct object
    return _by_verb(clause, place, lexical, others, following)


def _by_verb(
    clause: Clause, place: int, lexical: frozenset[str], others: frozenset[Case], following: Clause | None
) -> tuple[Case, ...]:
    has_object = Case.ACCUSATIVE in others
    if "nennen" in lexical and clause.has(CASE_WORDS["told"]) and not clause.has(word_set("beim bei")):
        return _DATIVE
    if "zeigen" in lexical and not (has_object or following or clause.has_nominative) and clause.has(PREPOSITIONS):
        return _ACCUSATIVE  # das Bild zeigt euch am Strand ("the picture shows you on the beach")
    if lexical & CASE_WORDS["two_accusatives"] or (others == {Case.DATIVE} and not _are_intransitive(lexical)):
        return _ACCUSATIVE
    if "erklären" in lexical and not has_object and clause.has(word_set("für zu zum zur")):
        return _ACCUSATIVE
    if "lassen" in lexical:
        gives = lexical == {"lassen"} and (has_object or clause.has(_LETTING_HAVE))
        return _DATIVE if gives else _ACCUSATIVE
    if len(lexical) > 1 and lexical & _PERCEIVING and _has_bare_infinitive(clause):
        return _ACCUSATIVE
    if any(map(_takes_dative, lexical)) or _is_owner(clause, place, lexical) or _is_passive(clause):
        return _DATIVE
    tells = following is not None and following.lower(0) in QUESTION_WORDS | {"dass", "ob"}
    if has_object or (tells and "verraten" in lexical):
        return _DATIVE + _ACCUSATIVE
    return _ACCUSATIVE + _DATIVE if lexical & CASE_WORDS["either"] else _ACCUSATIVE


def _governing(clause: Clause, place: int, infinitives: frozenset[str]) -> frozenset[str]:
    """The verbs that may have the pronoun as their object."""
    lexical = infinitives - verbs.AUXILIARIES
    if not word_set("mich uns ihn").isdisjoint(clause.lowers[:place]) and len(lexical) > 1:
        lexical -= {"lassen"}
    if lexical - _MOTION and any(
        verbs.is_infinitive(w.as_verb) and w.lower not in _MOTION for w in clause.words[place:]
    ):
        lexical -= _MOTION  # ich komme euch besuchen ("I come to visit you")
    if clause.lowers[max(place - 2, 0) : place] in (("ich", "bitte"), ("bitte", "ich")):
        return frozenset(["bitten"])
    if {"gehören", "hören"} <= lexical:  # gehört is "belongs", or "heard" after "have"
        lexical -= {"gehören" if "haben" in infinitives else "hören"}
    return lexical


def _takes_dative(infinitive: str) -> bool:
    if infinitive in CASE_WORDS["accusative"]:
        return False
    rests = (infinitive[cut:] for cut in range(2, 11) if infinitive[:cut] in PARTICLES)
    bases = {infinitive, *(rest for rest in rests if rest in CASE_WORDS["intransitive"] or verbs.is_infinitive(rest))}
    if not bases.isdisjoint(CASE_WORDS["dative"]) or not bases.isdisjoint(CASE_WORDS["intransitive"]):
        return True
    return len(bases) > 1 and infinitive.startswith(_DATIVE_PARTICLES) and not infinitive.startswith(("zur", "zusam"))


def _are_intransitive(lexical: frozenset[str]) -> bool:
    return not lexical.isdisjoint(CASE_WORDS["intransitive"] | {"helfen", "danken", "gefallen", "gehören"})


def _has_unlisted_verb(clause: Clause) -> bool:
    last = clause.words[-1]
    looks_so = not last.is_noun and last.lower.endswith(("t", "n")) and len(last.lower) > 5
    return (clause.has_nominative and not clause.infinitives) or (
        looks_so
        and last.lower not in verbs.LOOKALIKES
        and not verbs.infinitives(last.lower)
        and (last.lower.endswith("n") or "haben" in clause.infinitives or not clause.infinitives)
    )


def _has_bare_infinitive(clause: Clause) -> bool:
    return any(verbs.is_infinitive(word.as_verb) and word.lower not in _PERCEIVING for word in clause.words[2:])


def _is_passive(clause: Clause) -> bool:
    """*Was euch versprochen wurde* ("what you were promised"), *wie euch geheißen* ("as you were told")."""
    done = any(verbs.is_participle(w.as_verb) and not verbs.is_finite(w.as_verb) for w in clause.words)
    done &= not any(verbs.is_infinitive(word.as_verb) and word.lower != "werden" for word in clause.words[-1:])
    is_short = clause.lower(0) == "wie" and len(clause.words) == 3 and verbs.is_participle(clause.verb(2))
    return is_short or (done and "werden" in clause.infinitives and "haben" not in clause.infinitives)


def _is_owner(clause: Clause, place: int, lexical: frozenset[str]) -> bool:
    """Whether the person is affected through something: *ich sehe euch in die Augen* ("I look into your eyes")."""
    if "machen" in lexical and clause.has(word_set("schaffen")):
        return True
    return any(
        clause.is_noun(at)
        and clause.lowers[at] in CASE_WORDS["possessed"]
        and clause.lower(at - 1) in word_set("die den das ins ans aufs zu")
        and not lexical & word_set("nehmen treffen schließen")
        for at in range(place + 2, len(clause.words))
    )


def _compared(clause: Clause, place: int) -> tuple[Case, ...]:
    """After "like", the case of the noun before it: *mit Männern wie euch* ("with men like you")."""
    for word in reversed(clause.lowers[max(place - 6, 0) : place - 1]):
        if word in DATIVE_PREPOSITIONS or word in ("am", "im", "vom", "zum", "zur", "beim", "mir", "ihm"):
            return _DATIVE
        if (word in DETERMINERS and word.endswith(("em", "er"))) or word == "jemandem":
            return _DATIVE
        if word in PREPOSITIONS:
            break
    return _ACCUSATIVE + _DATIVE


def _after_preposition(preposition: str, infinitives: frozenset[str]) -> tuple[Case, ...]:
    """The cases after a preposition. For one that takes both, the verb decides.

    *Ich denke an euch* ("I think of you") is accusative, and *es liegt an euch* ("it is up to you") dative.
    """
    if preposition in TWO_WAY_PREPOSITIONS:
        usual, exceptions = _TWO_WAY[preposition]
        other = _DATIVE if usual == _ACCUSATIVE else _ACCUSATIVE
        lexical = infinitives - verbs.AUXILIARIES or infinitives
        return other + usual if lexical & exceptions else usual
    if preposition in DATIVE_PREPOSITIONS:
        return _DATIVE
    return _ACCUSATIVE if preposition in ACCUSATIVE_PREPOSITIONS else ()


def _reflexive_cases(
    clause: Clause, lexical: frozenset[str], infinitives: frozenset[str], others: frozenset[Case]
) -> tuple[Case, ...]:
    """A reflexive is dative beside a direct object: *waschen Sie sich die Hände* ("wash your hands")."""
    if not lexical and "sein" in infinitives:
        return _DATIVE
    if lexical & CASE_WORDS["accusative_reflexive"] or clause.has(_MADE_SO):
        return _ACCUSATIVE
    if Case.ACCUSATIVE in others or lexical & CASE_WORDS["dative"]:
        return _DATIVE
    if lexical & _LOOKING:
        return _ACCUSATIVE + _DATIVE if clause.has(word_set("spiegel")) else _DATIVE + _ACCUSATIVE
    if lexical & CASE_WORDS["dative_reflexive"] or clause.has(CASE_WORDS["dative_words"]):
        return _DATIVE + _ACCUSATIVE
    return _ACCUSATIVE
