"""The nouns of a line that a later pronoun may stand for."""

from collections.abc import Iterator, Sequence

from subtrans.grammar.de.clauses import Clause, Sentence
from subtrans.grammar.de.lexicon import DETERMINERS, POSSESSIVE_STEMS, PREPOSITIONS
from subtrans.grammar.de.nouns import noun_gender, noun_lemmas
from subtrans.grammar.de.people import People
from subtrans.grammar.nouns import determiners, narrowed
from subtrans.grammar.protocol import Referent
from subtrans.support.word_sets import word_set


def _ending(ending: str) -> str:
    return " ".join(stem + ending for stem in ("ein", "kein", "dies", "jed", *POSSESSIVE_STEMS))


_DETERMINERS = determiners(
    {
        "m": f"den {_ending('en')}",
        "f": f"die zur {_ending('e')}",
        "n": "das dieses jedes ins ans aufs",
        "mf": f"der {_ending('er')}",
        "mn": f"dem des im am vom zum beim {_ending('')} {_ending('em')}",
    },
    {},
)
_ANY = Referent(frozenset({"masculine", "feminine", "neuter"}), plural=False)
_ADVERBIAL = word_set("mal morgen abend nacht tag woche jahr moment augenblick zeit uhr hause leid dank")
_REACH = 4


def referents(sentences: Sequence[Sentence], people: People) -> Iterator[Referent]:
    """Singular nouns, since a plural pronoun has no gender. A name has no determiner and no known gender."""
    for clause in (clause for sentence in sentences for clause in sentence.clauses):
        for place, word in enumerate(clause.words):
            if not word.is_noun or word.lower in _ADVERBIAL or clause.is_noun(place + 1):
                continue
            gender = noun_gender(word.lower, people)
            opener = _opener(clause, place)
            shown = _DETERMINERS.get(clause.lower(opener))
            oblique = clause.lower(opener) in PREPOSITIONS or clause.lower(opener - 1) in PREPOSITIONS
            if shown and shown.genders == {"masculine", "feminine"} and not oblique and opener == 0:
                gender = "masculine"
            if (shown or gender) and not _is_plural(word.lower, gender, shown, people):
                yield narrowed(shown or _ANY, gender, person=bool(people.look_up(word.lower)), oblique=oblique)


def _opener(clause: Clause, noun: int) -> int:
    """The place of the determiner or the preposition before a noun's adjectives; -1 if there is none."""
    for place in range(noun - 1, max(noun - _REACH, 0) - 1, -1):
        if clause.lower(place) in DETERMINERS or clause.lower(place) in PREPOSITIONS:
            return place
        if not clause.is_attribute(place):
            break
    return -1


def _is_plural(noun: str, gender: str | None, shown: Referent | None, people: People) -> bool:
    """Whether a noun after a feminine or plural article is plural: it is not feminine, or it is inflected."""
    if shown is None or shown.genders != {"feminine"} or gender == "feminine":
        return False
    return gender is not None or noun.endswith(("en", "s")) or bool(noun_lemmas(noun, people) - {noun})
