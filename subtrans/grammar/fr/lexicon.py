"""The word lists, and the closed classes of words that several rules need."""

from functools import cache

from subtrans.grammar.word_lists import read_words
from subtrans.support.word_sets import word_set


@cache
def word_list(name: str) -> frozenset[str]:
    return frozenset(read_words(__package__, name))


SUBJECTS = word_set("je j' tu il elle on nous vous ils elles ça cela ceci ce c' qui")
DETERMINERS = word_set(
    """le la les l' un une des du ce cet cette ces mon ma mes ton ta tes son sa ses notre nos votre vos leur leurs
    quel quelle quels quelles quelque quelques plusieurs chaque aucun aucune"""
)
NUMBERS = word_set("deux trois quatre cinq six sept huit neuf dix douze quinze vingt trente cinquante cent mille")
PREPOSITIONS = word_set(
    """à de d' pour sans par avec chez sur sous contre vers envers devant derrière dans en entre parmi selon après
    avant sauf malgré comme depuis pendant jusqu' au aux dès hormis excepté concernant"""
)
CONJUNCTIONS = word_set("et ou mais puis ni car donc que qu' si s' quand lorsque lorsqu' puisque puisqu' parce où dont")
NEGATIONS = word_set("pas plus jamais rien point guère personne")
EPITHETS = word_set("idiot con crétin abruti imbécile fou menteur tricheur traître fainéant gamin débutant malin")
"""What people call each other, and compare themselves to."""
_ADVERBS = word_set(
    """pas plus jamais point guère très trop si aussi assez bien déjà encore toujours plutôt moins presque donc alors
    même enfin souvent parfois vite tant autant juste super hyper archi maintenant pourtant cependant désormais
    aussitôt bientôt mal mieux beaucoup surtout ainsi ensuite soudain longtemps jadis autrefois là ici"""
)
_NOT_ADVERBS = word_set("dément clément véhément moment comment")
_ADVERBIALS = (
    "un peu", "un petit peu", "un tout petit peu", "peut être", "sans doute", "tout à fait", "du tout", "non plus",
    "quand même", "tout de même", "de nouveau", "à nouveau", "en fait", "à peine", "à moitié", "de plus en plus",
    "tout de suite", "d' abord", "en effet", "au moins", "bien sûr", "à la fois", "pour autant", "peu",
)  # fmt: skip
ADVERBIALS = sorted((tuple(phrase.split()) for phrase in _ADVERBIALS), key=len, reverse=True)

_ASPIRATED = (
    "hach", "haie", "haill", "hain", "haï", "hais", "hait", "hall", "halt", "hamac", "hamb", "hamst", "hanch", "hand",
    "hang", "hant", "harc", "hard", "haric", "harp", "hasard", "hât", "hauss", "haut", "héros", "hériss", "heurt",
    "hibou", "hiérarch", "hiss", "hobb", "hoch", "hock", "holl", "homard", "hont", "hoquet", "hord", "hors", "hotte",
    "houss", "huit", "hurl", "hutt", "onz", "oui",
)  # fmt: skip


def is_adverb(word: str) -> bool:
    return word in _ADVERBS or (word.endswith("ment") and word not in _NOT_ADVERBS)


def is_function_word(word: str) -> bool:
    return word in SUBJECTS or word in DETERMINERS or word in PREPOSITIONS or word in CONJUNCTIONS or word in _ADVERBS


def starts_with_vowel(word: str) -> bool:
    """Whether the word before this one is elided: *l'heure* ("the hour"), but *la honte* ("the shame")."""
    return word in ("y", "yeux") or (word.startswith(tuple("aàâeéèêiîoôœuûh")) and not word.startswith(_ASPIRATED))
