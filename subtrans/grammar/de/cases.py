"""Whether *euch* ("you") or *sich* ("yourself") is accusative or dative. They hide it, but *dich* and *dir* show it."""

from subtrans.grammar.de import verbs
from subtrans.grammar.de.clauses import Clause
from subtrans.grammar.de.lexicon import (
    ACCUSATIVE_PREPOSITIONS,
    DATIVE_PREPOSITIONS,
    DETERMINERS,
    NOMINATIVES,
    OBJECT_PRONOUNS,
    PREPOSITIONS,
    TWO_WAY_PREPOSITIONS,
)
from subtrans.grammar.de.pronouns import Case
from subtrans.support.word_sets import word_set

_ACCUSATIVE, _DATIVE = (Case.ACCUSATIVE,), (Case.DATIVE,)

_DATIVE_VERBS = word_set(
    "helfen danken folgen gehören gefallen glauben vertrauen trauen misstrauen antworten gratulieren verzeihen "
    "vergeben dienen drohen schaden nützen fehlen passen passieren geschehen gelingen genügen reichen schmecken "
    "begegnen raten befehlen gehorchen widersprechen zuhören zusehen zuschauen zustimmen beistehen beitreten ähneln "
    "gleichen wehtun leidtun guttun einfallen auffallen entgehen entkommen zustoßen vorkommen scheinen ausweichen "
    "nachlaufen nachgehen geben sagen zeigen erzählen erklären schenken leihen schulden wünschen versprechen "
    "versichern schwören erlauben verbieten empfehlen anbieten bieten beibringen mitteilen berichten beweisen "
    "verdanken gönnen antun schreiben vorschlagen vorwerfen vorlesen zurückgeben übergeben überlassen ersparen "
    "garantieren gestehen gewähren besorgen wegnehmen stehlen anvertrauen ausrichten zutrauen ausmachen bedeuten gehen "
    "tun stehen liegen bleiben zustehen bevorstehen vormachen widerstehen weiterhelfen gestatten zusichern nachkommen "
    "entgegenkommen schmeicheln"
)
_DATIVE_REFLEXIVES = word_set("merken überlegen leisten einbilden vornehmen ansehen anschauen anhören angucken denken")
_ACCUSATIVE_REFLEXIVES = word_set(
    "trauen zeigen übergeben stehlen fühlen fragen erinnern nennen anschließen nähern hüten beeilen freuen kümmern "
    "schämen irren entschuldigen beruhigen entspannen benehmen verhalten befinden konzentrieren bedanken beschweren "
    "verlieben erholen ausruhen umsehen weigern ergeben wenden interessieren entscheiden melden anmelden bewerben "
    "widmen unterziehen erklären"
)
_TWO_ACCUSATIVES = word_set("fragen nennen kosten lehren bitten angehen lassen")
_EITHER = word_set(
    "bringen holen machen kaufen schicken nehmen vorstellen verraten lassen stellen zahlen bezahlen senden liefern "
    "verkaufen suchen bauen kochen bestellen zurückbringen mitbringen abnehmen legen werfen schlagen brechen retten"
)
_DATIVE_PREDICATES = word_set("leid weh egal klar sicher bewusst dankbar treu böse ähnlich schuldig peinlich recht")
_OBJECTS = word_set("etwas was nichts alles viel ihn eins einiges genug")
_OBJECTS_OR_SUBJECTS = word_set("es das sie dies")
_TIMES = word_set(
    "tag tage abend morgen nacht woche wochen jahr jahre mal moment augenblick weile minute minuten bisschen"
)
_OPEN_OTHER_PHRASES = (
    PREPOSITIONS | word_set("als wie des eines") | {word for word in DETERMINERS if word.endswith(("em", "er"))}
) - word_set("euer unser")

_AN_WITH_DATIVE = word_set(
    "liegen sein zweifeln hängen arbeiten mögen finden haben rächen vorbeigehen gefallen bemerken entdecken ändern "
    "schätzen lieben hassen stören vorbeilaufen vorbeikommen interessieren tragen"
)
# For each two-way preposition: its usual case before a person, and the verbs that take the other one.
_TWO_WAY = {
    "an": (
        _ACCUSATIVE,
        _AN_WITH_DATIVE,
    ),
    "auf": (_ACCUSATIVE, word_set("liegen sitzen lasten ruhen herumhacken")),
    "über": (_ACCUSATIVE, word_set("stehen schweben wohnen hängen kreisen")),
    "in": (_DATIVE, word_set("verlieben investieren eindringen legen setzen hineinversetzen")),
    "vor": (_DATIVE, word_set("treten stellen werfen")),
    "hinter": (_DATIVE, word_set("bringen stellen schauen sehen")),
    "neben": (_DATIVE, word_set("setzen stellen legen")),
    "unter": (_DATIVE, word_set("mischen")),
    "zwischen": (_DATIVE, word_set("stellen drängen kommen")),
}


def object_cases(clause: Clause, place: int, reflexive: bool, infinitives: frozenset[str]) -> tuple[Case, ...]:
    """The cases that the pronoun at index `place` may have, likeliest first, given the clause's verbs."""
    if clause.follows_preposition(place) and (governed := _after_preposition(clause.lower(place - 1), infinitives)):
        return governed
    lexical = infinitives - verbs.AUXILIARIES
    if not word_set("mich uns ihn").isdisjoint(clause.lowers[:place]):
        lexical -= {"lassen"}
    if clause.lower(place + 1) == "gegenüber" or (not lexical and "sein" in infinitives):
        return _DATIVE
    if reflexive:
        return _reflexive_cases(clause, place, lexical)
    if (lexical & _DATIVE_VERBS and not lexical & word_set("lassen sehen hören")) or clause.has(word_set("leid weh")):
        return _DATIVE
    if not lexical:
        return _DATIVE if clause.has(_DATIVE_PREDICATES) else _ACCUSATIVE + _DATIVE
    if _has_object(clause, place, clause.has(NOMINATIVES)) and not lexical & _TWO_ACCUSATIVES:
        return _DATIVE + _ACCUSATIVE if lexical & _EITHER or clause.has(NOMINATIVES) else _ACCUSATIVE + _DATIVE
    return _ACCUSATIVE + _DATIVE if lexical & _EITHER else _ACCUSATIVE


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


def _reflexive_cases(clause: Clause, place: int, lexical: frozenset[str]) -> tuple[Case, ...]:
    """A reflexive is dative beside a direct object: *waschen Sie sich die Hände* ("wash your hands")."""
    if lexical & _ACCUSATIVE_REFLEXIVES:
        return _ACCUSATIVE
    if _has_object(clause, place, True) or lexical & (_DATIVE_VERBS - word_set("gehen stehen tun bleiben liegen")):
        return _DATIVE
    if lexical & (_DATIVE_REFLEXIVES | {"vorstellen"}) or (clause.has(word_set("weh sicher")) and "tun" in lexical):
        return _DATIVE + _ACCUSATIVE
    return _ACCUSATIVE


def _has_object(clause: Clause, place: int, subject_known: bool) -> bool:
    """Whether the clause has a direct object besides the pronoun at `place`."""
    in_phrase = False
    for other, word in enumerate(clause.words):
        if word.lower in _OPEN_OTHER_PHRASES and not (other == 0 and word.lower in ("um", "ohne", "wie", "als")):
            in_phrase = True
        elif word.is_noun:
            if not in_phrase and word.lower not in _TIMES and (subject_known or other > place):
                return True
            in_phrase = in_phrase and clause.is_noun(other + 1)
        elif other == place or word.lower in OBJECT_PRONOUNS - {"ihn"}:
            in_phrase = False
        elif not in_phrase and _is_object_pronoun(clause, other, subject_known):
            return True
    return False


def _is_object_pronoun(clause: Clause, place: int, subject_known: bool) -> bool:
    word = clause.words[place]
    if word.lower in _OBJECTS:
        return not (word.lower in ("etwas", "viel") and _is_degree(clause.lower(place + 1)))
    is_article = word.lower == "das" and clause.leads_to_noun(place)
    return subject_known and word.lower in _OBJECTS_OR_SUBJECTS and word.text != "Sie" and not is_article


def _is_degree(following: str) -> bool:
    """Whether *etwas* or *viel* before this word is a degree, not an object: *viel besser* ("much better")."""
    return following.endswith("er") or following.startswith("aus") or following in ("beeilen", "zu", "zurück", "mehr")
