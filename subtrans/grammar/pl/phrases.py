"""Noun phrases: what governs them, and which noun an adjective belongs to."""

from subtrans.grammar.pl.line import Word, spelling
from subtrans.grammar.pl.morphology import CASES, Reading
from subtrans.support.word_sets import word_set

CLITICS = word_set("się mi ci mu go cię jej nam wam im sobie")
"""Unstressed pronouns, which lean on the word before them."""

PREPOSITIONS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(
        word_set(
            """bez dla do od ode u koło obok około oprócz prócz według wobec wokół wśród zamiast spod sprzed zza znad
            spośród podczas naprzeciw naprzeciwko względem blisko"""
        ),
        ("gen",),
    ),
    **dict.fromkeys(word_set("dzięki ku przeciw przeciwko wbrew"), ("dat",)),
    **dict.fromkeys(word_set("przez przeze poprzez"), ("acc",)),
    **dict.fromkeys(word_set("przed przede nad nade pod pode między pomiędzy poza ponad"), ("inst", "acc")),
    **dict.fromkeys(word_set("o w we po"), ("loc", "acc")),
    **dict.fromkeys(word_set("z ze"), ("inst", "gen")),
    "na": ("acc", "loc"),
    "za": ("acc", "inst"),
    "przy": ("loc",),
}
"""The cases that each takes, the likelier with a person first."""

_DETERMINERS = word_set("ten tamten cały każdy jakiś żaden pierwszy ostatni mój twój swój nasz wasz pański")
_NOT_HEADS = word_set(
    """to co nic coś ktoś kto go je ma nie tak tam tu jak czy ale a i o u w z do na po od za bez dla mi ci się niż
    dziś dzisiaj jutro wczoraj teraz zaraz potem razem czasem chyba może prawie trochę wtedy jej pan pani
    potrzeba kilka sobą"""
)


def is_inside_phrase(word: Word) -> bool:
    """Whether a preposition or an adjective before a word shows it to be a noun: *moja broń* ("my weapon")."""
    previous = word.previous
    if previous is None:
        return False
    nominal = [reading for reading in word.readings if not reading.has("finite")]
    if previous.lower in PREPOSITIONS and previous.lower not in ("blisko", "dzięki"):
        return True
    if previous.lower in ("to", "sam", "sama", "tego", "tym", "ci") or previous.is_form_of(word_set("który")):
        return False
    return any(adjective.agrees(noun) for adjective in previous.all("adjective") for noun in nominal)


def nouns(word: Word) -> list[Reading]:
    """A word's readings as a noun, unless it is far more often something else."""
    return [] if word.lower in _NOT_HEADS or (word.has("inf") and word.has("ger")) else word.all("noun")


def _head_after(word: Word, reading: Reading) -> Word | None:
    """The noun that an adjective stands before.

    A determiner starts a new phrase: *zajęty cały dzień* ("busy all day").
    """
    for later in word.following():
        is_adjective = any(reading.agrees(adjective) for adjective in later.all("adjective"))
        if not is_adjective:
            return later if any(reading.agrees(noun) for noun in nouns(later)) else None
        if later.is_form_of(_DETERMINERS) and reading.lemma not in _DETERMINERS:
            return None
    return None


def phrase_after(word: Word) -> list[Reading]:
    """The readings of the noun phrase that starts after a word, as far as its adjectives and its noun agree."""
    adjectives: list[Reading] = []
    for later in word.following():
        fitting = [noun for noun in nouns(later) if not adjectives or any(noun.agrees(a) for a in adjectives)]
        if later.lower in PREPOSITIONS or later.is_form_of(_DETERMINERS - {"pierwszy", "ostatni"}):
            break
        if modifies_noun(later):
            adjectives = later.all("adjective")
        elif fitting:
            return [_narrowed(noun, adjectives) for noun in fitting]
        elif later.lower not in ("bardzo", "najbardziej"):
            break
    return []


def preposition_before(word: Word) -> str | None:
    lower = spelling(word.previous)
    return lower if lower in PREPOSITIONS else None


def _narrowed(noun: Reading, adjectives: list[Reading]) -> Reading:
    allowed = [feature for adjective in adjectives if adjective.agrees(noun) for feature in adjective.features]
    return noun.narrowed(CASES, allowed) if allowed else noun


def is_coordinated(word: Word) -> bool:
    """Whether a word is one of the two subjects of a plural verb: *pan i ja wiemy* ("you and I know")."""
    verb = word.clause.verb
    if verb is None or not verb.has("pl") or word.has("pl"):
        return False
    beside = [other for other in (word.previous, word.next) if other and other.clause is word.clause]
    return any(other.lower in ("i", "oraz") and other is not word.clause.words[0] for other in beside)


def modifies_noun(word: Word) -> bool:
    """Whether a word can be the adjective of a noun that follows."""
    return any(_head_after(word, reading) for reading in word.all("adjective"))


def follows_noun(word: Word) -> bool:
    """Whether a word can be the adjective of the noun before it: *pytanie zadawane* ("the question asked")."""
    previous = word.previous
    if previous is None or any(previous.has(kind) for kind in ("adjective", "adv", "part")):
        return False
    return any(
        reading.agrees(noun)
        for reading in word.all("adjective")
        for noun in nouns(previous)
        if noun.has("nom") or not noun.has("voc")
    )


def opens_call(word: Word) -> bool:
    """Whether *ty* or *wy* opens name-calling, as in *ty draniu* ("you bastard"), and so stays in formal address."""
    rest = list(word.following())
    if word.lower not in ("ty", "wy") or word.clause.verb or not rest:
        return False
    return all(other.has("voc") for other in rest) and not rest[-1].has("adjective")
