"""The other nouns and pronouns of a clause, from which the case of *euch* ("you") follows."""

from collections.abc import Iterator

from subtrans.english import English, words
from subtrans.grammar.de import verbs
from subtrans.grammar.de.clauses import Clause
from subtrans.grammar.de.lexicon import CASE_WORDS, DETERMINERS, GROUP_NOUNS, NOMINATIVES, PREPOSITIONS, RELATIVES
from subtrans.grammar.de.pronouns import Case
from subtrans.support.word_sets import word_set

_Cases = frozenset[Case]
_NOMINATIVE, _ACCUSATIVE, _DATIVE = (frozenset([case]) for case in Case)
_DIRECT = _NOMINATIVE | _ACCUSATIVE
_PRONOUNS = {
    **dict.fromkeys(NOMINATIVES | word_set("jemand niemand"), _NOMINATIVE),
    **dict.fromkeys(word_set("ihn wen mich uns sich"), _ACCUSATIVE),
    **dict.fromkeys(word_set("ihm ihnen wem mir"), _DATIVE),
    **dict.fromkeys(
        word_set("es sie etwas was nichts alles eins einiges irgendetwas irgendwas welche dies einige"), _DIRECT
    ),
}
_DATIVE_PLURALS = {noun + "n" for noun in GROUP_NOUNS if noun.endswith(("e", "er"))} | {"feinden"}
_SINGULARS_IN_ERN = ("stern", "kern", "konzern", "bauern")
_FEMININE_ENDINGS = (
    *("e", "ei", "ung", "rin", "din", "gin", "tin", "heit", "keit", "schaft", "ion", "tät", "ik", "ur", "enz", "anz"),
    *("mutter", "frau", "schwester", "tochter", "welt", "gefahr", "justiz", "macht", "wehr", "stadt", "a"),
)
_PART_OF = word_set("eine einer eins eines keine keiner keins keines jede jeder jedes")
_AMOUNTS = word_set("viel genug paar")
_OPEN_OTHER_PHRASES = PREPOSITIONS | word_set("als wie des eines meines seines unseres")
_CONJUNCTIONS = word_set("um ohne wie als bis seit während statt")


def other_cases(clause: Clause, place: int, subject_known: bool, english: English) -> frozenset[Case]:
    """The cases of the objects besides the pronoun at `place`. One phrase is the subject, unless that is known."""
    phrases = list(_phrases(clause, place, subject_known, english))
    subject_known |= _opens_infinitive(clause, place)
    if not subject_known and _NOMINATIVE not in phrases and not _drops_subject(clause, phrases):
        subject = next((cases for cases in phrases if Case.NOMINATIVE in cases), None)
        if subject:
            phrases.remove(subject)
    objects = (cases - _NOMINATIVE for cases in phrases)
    return frozenset(Case.ACCUSATIVE if Case.ACCUSATIVE in cases else Case.DATIVE for cases in objects if cases)


def _opens_infinitive(clause: Clause, place: int) -> bool:
    """Whether a comma is missing before the pronoun: *ich habe Mühe | euch zu hören* ("I can hardly hear you")."""
    return clause.is_noun(place - 1) and clause.ends_with_infinitive and "haben" in clause.infinitives


def _drops_subject(clause: Clause, phrases: list[_Cases]) -> bool:
    """Whether the subject is unspoken or in another clause: *und bringt euch Wasser* ("and brings you water")."""
    finite = [word.as_verb for word in clause.words if verbs.is_finite(word.as_verb)]
    if clause.is_infinitival or not finite or (clause.link and len(phrases) == 1 and finite[0] == clause.verb(0)):
        return True
    is_wish = finite[0] == clause.verb(1) and _is_opening_noun(clause)  # Gott segne euch ("God bless you")
    return not is_wish and not any(verbs.fits_er(word) or word.endswith(("n", "sind")) for word in finite)


def _phrases(clause: Clause, place: int, subject_known: bool, english: English) -> Iterator[_Cases]:
    """The cases that each phrase outside a prepositional one may have."""
    governed, article = False, ""
    start = place if _opens_infinitive(clause, place) else 0
    for at, word in enumerate(clause.words[start:], start):
        lower = word.lower
        if at == place or (lower in _PRONOUNS and not _is_quantity(clause, at)):
            if at != place and not governed and not (subject_known and word.text in ("Sie", "SIE")):
                yield _DATIVE if subject_known and lower == "uns" else _PRONOUNS[lower]
            governed, article = False, ""
        elif lower in _OPEN_OTHER_PHRASES and not (at == 0 and _is_conjunction(clause)):
            governed = True
        elif lower in DETERMINERS or lower in RELATIVES:
            if clause.leads_to_noun(at) and not (at == 0 and clause.is_introduced):
                governed |= clause.is_noun(at - 1) and lower == "der" and at - 1 != place and at > 1
                governed |= clause.lower(at - 1) in _PART_OF and lower.endswith("er")
                article = lower
            elif not governed and _stands_alone(clause, at):
                yield _by_article(lower)
        elif word.is_noun or (at == 0 and _is_opening_noun(clause)):
            if not clause.is_noun(at + 1) or not word.is_noun:
                if not governed and not _is_no_object(clause, at, article, english):
                    yield _of_noun(article, lower)
                governed, article = False, ""
        elif lower in _AMOUNTS and not governed and not _is_quantity(clause, at):
            yield _DIRECT


def _is_no_object(clause: Clause, noun: int, article: str, english: English) -> bool:
    """True of a time, and of a name that is called without a comma: *setzt euch Tom* ("sit down, Tom")."""
    word = clause.lowers[noun]
    if word in CASE_WORDS["times"] or (word == "zeit" and clause.lower(noun - 1) == "ganze"):
        return True
    is_last = not article and noun == len(clause.words) - 1
    return is_last and any(word in vocative.words for vocative in english.vocatives)


def _is_conjunction(clause: Clause) -> bool:
    """Whether the first word opens a clause, as it does not in *ohne Waffe könnt ihr…* ("without a weapon you…")."""
    return clause.lowers[0] in _CONJUNCTIONS and not (clause.lowers[0] in ("um", "ohne") and clause.has_early_verb)


def _stands_alone(clause: Clause, place: int) -> bool:
    """Whether an article with no noun is an object or a subject, unlike in *einen nach dem anderen* ("one by one")."""
    word = clause.lowers[place]
    return word in RELATIVES or (
        word.startswith(("kein", "eine", "dies", "jede")) and clause.lower(place + 1) != "nach"
    )


def _is_opening_noun(clause: Clause) -> bool:
    """A sentence's first word has a capital anyway: *Tom* or *Wasser*, but also *Hiermit* ("hereby")."""
    word = clause.lowers[0]
    is_adverb = word in verbs.LOOKALIKES or word.startswith(("wa", "wo", "wie", "hier", "da", "des"))
    return clause.words[0].opens and verbs.is_finite(clause.verb(1)) and not is_adverb and not clause.has_nominative


def _of_noun(article: str, noun: str) -> _Cases:
    """*Der* is dative only before a feminine noun: *der Polizei* ("to the police"), but *der Arzt* ("the doctor")."""
    if article == "der" and not noun.endswith(_FEMININE_ENDINGS):
        return _NOMINATIVE
    is_plural = noun in _DATIVE_PLURALS or (noun.endswith(("ern", "eln")) and not noun.endswith(_SINGULARS_IN_ERN))
    return _DATIVE if article == "den" and is_plural else _by_article(article)


def _by_article(article: str) -> _Cases:
    if article.endswith("em") or article == "denen":
        return _DATIVE
    if article.endswith("er") and article not in ("euer", "unser"):
        return _NOMINATIVE | _DATIVE
    return _ACCUSATIVE if article.endswith("en") else _DIRECT


def _is_quantity(clause: Clause, place: int) -> bool:
    """Whether a word only measures another: *viel besser* ("much better"), *das alles* ("all that")."""
    if clause.lowers[place] == "alles":
        return clause.lower(place - 1) in ("das", "dies", "was")
    if clause.lowers[place] in ("welche", "einige"):
        return clause.leads_to_noun(place)
    following = clause.lower(place + 1)
    is_degree = following.endswith("er") or following.startswith("aus") or following in ("zu", "zurück", "mehr")
    return clause.lowers[place] in ("etwas", "viel", "genug", "paar") and (
        is_degree or following == "beeilen" or clause.is_noun(place + 1)
    )


def follows_unlisted_verb(clause: Clause, place: int) -> bool:
    """Whether a noun and a word that ends like its verb come first: *der Zorn übermannt euch* ("overcomes you")."""
    verb = clause.verb(place - 1)
    return clause.is_noun(place - 2) and verb.endswith("t") and verb not in verbs.LOOKALIKES


def is_direct_in_english(clause: Clause, place: int, english: English) -> bool:
    """Whether every "you" is a verb's only object, as in "put you in my arms". It counts beside a noun subject."""
    if clause.has_nominative or clause.follows_preposition(place) or english.says("your") or english.has_you_as_subject:
        return False
    yous = english.indexes("you")
    return bool(yous) and all(
        english[at + 1] in words.PREPOSITIONS and english[at - 1] not in words.PREPOSITIONS for at in yous
    )


def is_inside_attribute(clause: Clause, place: int) -> bool:
    """*Die dir zugewiesenen Bücher* ("the books assigned to you")."""
    article = place - 1 - clause.follows_preposition(place)
    return (
        article > -int(article < place - 1)
        and clause.lower(article) in DETERMINERS
        and clause.lower(place + 1) not in DETERMINERS
        and clause.is_attribute(place + 1)
    )
