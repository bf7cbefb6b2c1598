"""Giving each pair of speakers one formality in a scene, once there is a translation to read it from."""

from collections.abc import Sequence

from subtrans.grammar import Grammar, marked_tags
from subtrans.pipeline.film import Film
from subtrans.speakers import settle_formality
from subtrans.tags import Formality


def with_formality(film: Film, grammar: Grammar | None, drafts: Sequence[tuple[str, str]]) -> Film:
    """The film with a formality for the pairs that had none, by their English or else by what most drafts use.

    `drafts` has each utterance's translation, empty if there is none, and the English that it was made from.
    A quotation does not count: its "you" is not the person who is listening.
    """

    def drafted(index: int) -> Formality | None:
        text, source = drafts[index]
        if grammar and text and film.sentences[index].in_own_words:
            return marked_tags(grammar.read(text, source)).formality
        return None

    english = [each.english for each in film.utterances]
    return film.with_people(settle_formality(english, film.scenes, film.people, drafted))
