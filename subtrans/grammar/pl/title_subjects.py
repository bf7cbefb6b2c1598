"""Whether a title is its clause's subject: *pani pomoże* ("you will help"), *on pani pomoże* ("he will help you")."""

from subtrans.english import English
from subtrans.grammar.pl.address import TITLE_FORMS
from subtrans.grammar.pl.conjunctions import QUESTION_WORDS
from subtrans.grammar.pl.government import EXPERIENCES, governed_case, takes_dative
from subtrans.grammar.pl.line import Word, spelling
from subtrans.grammar.pl.people import gender_tag, number_tag
from subtrans.grammar.pl.phrases import (
    PREPOSITIONS,
    is_coordinated,
    nouns,
)
from subtrans.grammar.places import Person
from subtrans.support.word_sets import word_set

_AFFECTING = word_set("przeszkadzać odpowiadać pomóc pomagać służyć przypominać towarzyszyć")
_IDIOMS = {"leży": ("sercu",), "ciąży": ("sercu", "sumieniu"), "kręci": ("głowie",), "idzie": ("jak", "dobrze")}
"""Verbs that put the person in the dative beside certain words: *kręci się pani w głowie* ("you feel dizzy")."""
_ASIDES = word_set("wiedzieć widzieć rozumieć")
_ARRIVING = word_set("iść nadchodzić przychodzić przyjść wchodzić dzwonić czekać mieszkać stać siedzieć")
"""Verbs that may bring someone new into the talk: *dzwoni pan z banku* ("a man from the bank is calling")."""
_IMPERSONAL = word_set("miło przykro trudno łatwo łatwiej trudniej ciężko wstyd żal")
_QUANTITIES = word_set("ilu wielu kilku paru dwóch trzech")
"""With a noun for men, these are the subject of a singular verb."""
_PRONOUN_SUBJECTS = word_set("on ona ono oni one ktoś kto nikt każdy ja ty my wy")


def agrees_with_verb(person: Person, verb: Word | None) -> bool:
    """Whether a verb is in the third person and could have this title as its subject."""
    if verb is None or not verb.has("ter", number_tag(person)):
        return False
    return all(word.has(gender_tag(person)) for word in verb.clause.words if word.as_verb and word.has("gendered"))


def can_be_subject(word: Word, source: English) -> bool:
    person, cases = TITLE_FORMS[word.lower]
    verb = word.clause.verb
    if ends_comparison(word):
        return True
    if verb is None:
        return _stands_without_verb(word)
    if word.lower == "państwo" and verb.has("sec", "pl"):
        return True
    if is_coordinated(word):
        return True
    if not agrees_with_verb(person, verb):
        return False
    if len(cases) == 1:
        return True
    if _is_object_in_english(word, source):
        return False
    has_dative = any(
        other.lower in ("mi", "mu", "nam", "im") or other.lower.endswith("owi") for other in word.clause.words
    )
    return (
        (has_dative or not verb.is_form_of(EXPERIENCES)) and not _is_impersonal(verb) and not _has_other_subject(word)
    )


def ends_comparison(title: Word) -> bool:
    """True of *lepiej niż pan* ("better than you") and *to samo co pan* ("the same as you")."""
    before, verb = spelling(title.previous), title.clause.verb
    if before == "co":
        return title.next is None and verb is not None and verb.index < title.index and not takes_dative(title)
    return before in ("niż", "jak") and (title.next is None or (before == "niż" and title.next.lower in ("mnie", "mi")))


def _is_object_in_english(word: Word, source: English) -> bool:
    """Whether the English "you" is only an object, and the verb would put the title in this same form as its object.

    *Pani* is also the dative and the genitive, and *panie* the accusative.
    """
    verb = word.clause.verb
    if not source.has_you_only_as_object or source.orders or (verb and verb.has("gendered") and source.says("me")):
        return False
    if any(other.lower in ("niech", "proszę", "była", "były") for other in word.clause.words):
        return False
    is_wish = word.clause.words[0].lower in ("żeby", "aby", "by")
    if is_wish and any(source[at + 1] == "to" and source[at - 1] not in ("to", "for") for at in source.indexes("you")):
        return False  # "I want you to read"
    if word.lower == "pani" and any(other.lower.endswith("owi") and other.has("dat") for other in word.clause.words):
        return False
    return word.lower == "panie" or takes_dative(word) or governed_case(word, ("gen", "acc")) == "gen"


def _stands_without_verb(word: Word) -> bool:
    """Whether a title with no finite verb is a subject: *A pan?* ("And you?").

    A title by itself is a vocative, and one beside an infinitive is an object.
    """
    others = [other for other in word.clause.words if other is not word]
    if word.lower == "pan":
        return True
    if word.lower == "panie" or not others or any(other.lower in TITLE_FORMS for other in others):
        return False
    return not any(other.has("inf") or other.has("imps") or nouns(other) or _is_feeling(other) for other in others)


def _is_feeling(word: Word) -> bool:
    return word.lower in (
        "wolno",
        "zimno",
        "ciepło",
        "wygodnie",
        "lepiej",
        "trzeba",
        "dobrze",
        "niedobrze",
        "dzięki",
        "potrzeba",
    )


def _is_impersonal(verb: Word) -> bool:
    """Whether the verb has no subject and the title is a dative: *wydaje się pani* ("it seems to you")."""
    lowers = {word.lower for word in verb.clause.words}
    is_described = any(word.has("adjective", "nom", "f", "sg") for word in verb.clause.words)
    if verb.has("praet") or is_described:
        return False
    if verb.is_form_of(word_set("wydawać zdawać udać udawać stać należeć")) and "się" in lowers:
        return not any(word.has("inst") for word in verb.clause.words)
    if verb.is_form_of(_AFFECTING):
        return any(word.lower in ("to", "co", "coś") for word in verb.preceding())
    if verb.is_form_of(word_set("pasować")):
        return "do" not in lowers
    if verb.is_form_of(word_set("chodzić")):
        return "o" in lowers
    if verb.lower in _IDIOMS:
        return not lowers.isdisjoint(_IDIOMS[verb.lower]) and (verb.lower != "idzie" or len(lowers) <= 3)
    if verb.lower in ("jest", "będzie") and not lowers.isdisjoint(_IMPERSONAL):
        return True
    if any(word.has("inf") and word.is_form_of(EXPERIENCES) for word in verb.clause.words):
        return True
    feels = any(map(_is_feeling, verb.clause.words)) or not lowers.isdisjoint(("nic", "co", "coś"))
    return verb.lower in ("jest", "będzie") and feels and len(lowers) <= 5 and not _has_second_verb(verb)


def _has_second_verb(verb: Word) -> bool:
    return any(word is not verb and (word.as_verb or word.has("inf")) for word in verb.clause.words)


def _may_be_doer(name: Word) -> bool:
    is_governed = any(word.lower in PREPOSITIONS for word in name.preceding())
    return not is_governed and (name.has("nom") or not name.readings)


def _has_other_subject(title: Word) -> bool:
    """Whether another word can only be a nominative: *Lekarz pani powie* ("The doctor will tell you")."""
    verb = title.clause.verb
    opener = next((word.index for word in title.preceding() if word.lower in QUESTION_WORDS), 0)
    for word in title.clause.words:
        if (
            word.index < opener
            or word is title
            or word is verb
            or spelling(word.previous) in (*PREPOSITIONS, "jak", "niż", "jako")
        ):
            continue
        if word.lower in _PRONOUN_SUBJECTS:
            return True
        if word.lower in _QUANTITIES and verb and verb.is_form_of(_AFFECTING):
            return True
        readings = nouns(word)
        if word.previous is title or word.has("adjective") or word.has("adv") or word.has("part"):
            continue
        if readings and all(reading.has("nom") and not reading.has("acc") for reading in readings):
            return True
        if word.is_name and word.index < title.index and verb and word.index < verb.index and _may_be_doer(word):
            return True
    return False


def is_surely_you(title: Word, source: English) -> bool:
    """Whether a subject is "you" even if the English has none.

    It is in an aside such as *jak pan wie* ("as you know"), and after a verb in the present, where "the gentleman"
    does not stand without an adjective or a name.
    """
    verb = title.clause.verb
    if verb is None or not verb.has("present") or any(word.lower == "niech" for word in title.clause.words):
        return False
    if source.states_gender or source.titled_names or source.says("teacher", "boss"):
        return False
    if verb.is_form_of(_ASIDES) and all(w in (title, verb) or w.lower in ("jak", "no") for w in title.clause.words):
        return True
    may_be_object = title.lower != "pan" and source.says("her", "them")
    return title.previous is verb and not may_be_object and not verb.is_form_of(_ARRIVING)
