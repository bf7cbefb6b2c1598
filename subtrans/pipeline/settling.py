"""Settling the tags that are in doubt, once there is a translation to read."""

from collections.abc import Sequence
from functools import lru_cache

from subtrans.english import analyse
from subtrans.grammar import Grammar
from subtrans.pipeline.film import Film
from subtrans.speakers import Attribution
from subtrans.speakers.claims import LIKELY
from subtrans.speakers.drafts import with_drafts
from subtrans.tags import TagName

_FORMS_OF_YOU: tuple[TagName, ...] = ("formality", "addressee_number")
_STATEMENT = 3
"""A sentence of fewer words may be said to someone without showing it: "Careful."."""


def settled(
    film: Film, grammar: Grammar | None, drafts: Sequence[tuple[str, str]], *, in_context: bool = False
) -> Film:
    """The film with its guesses weighed against a model's drafts, which were made `in_context` or each alone.

    `drafts` has each utterance's translation, empty if there is none, and the English that it was made from.
    A quotation does not count: its "you" is not the person who is listening.
    """
    if not grammar:
        return film
    marks = [
        grammar.read(text, source) if text and each.sentence.in_own_words else ()
        for each, (text, source) in zip(film.utterances, drafts, strict=True)
    ]
    scenes, runs = [scene.number for scene in film.scenes], [each.run for each in film.utterances]
    people = with_drafts(film.people, scenes, runs, marks, in_context=in_context)
    return film.with_people(
        _unguessed(who) if _addresses_nobody(each.english) else who
        for each, who in zip(film.utterances, people, strict=True)
    )


@lru_cache(maxsize=4096)  # a review settles the film again after each answer
def _addresses_nobody(text: str) -> bool:
    """True of a plain statement. A "you" that the grammar finds in its translation may well be misread."""
    english = analyse(text)
    is_statement = len(text.split()) >= _STATEMENT and not english.says("?", "let")
    return is_statement and not (english.turns_to_listener or english.vocatives or english.addresses_group)


def _unguessed(who: Attribution) -> Attribution:
    """Without a formality or a number that is in doubt."""
    sure = who.sure_tags
    return who.without(*(tag for tag in _FORMS_OF_YOU if getattr(who.tags, tag) and not getattr(sure, tag)))


def likely(who: Attribution) -> Attribution:
    """Only the tags that may be held against a translation made elsewhere.

    Nearly every addressee is guessed to be one person, so that guess counts only if something shows who.
    """
    kept = who.tags_above(LIKELY)
    weak = [tag for tag in who.tags.known() if not getattr(kept, tag)]
    is_shown = kept.addressee_gender or who.sure_of("addressee") or who.stated_tags.addressee_number
    if kept.addressee_number == "singular" and not is_shown:
        weak.append("addressee_number")
    return who.without(*weak)
