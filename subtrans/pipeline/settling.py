"""Settling the tags that are in doubt, once there is a translation to read."""

from collections.abc import Sequence

from subtrans.grammar import Grammar
from subtrans.pipeline.film import Film
from subtrans.speakers import Attribution
from subtrans.speakers.claims import LIKELY
from subtrans.speakers.drafts import with_drafts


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
    return film.with_people(with_drafts(film.people, scenes, runs, marks, in_context=in_context))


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
