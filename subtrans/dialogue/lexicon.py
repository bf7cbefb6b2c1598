"""The function words by which a language's sentences and lines are cut."""

from dataclasses import replace
from functools import cache

from subtrans.languages.conventions import Lexicon, conventions_for


@cache
def lexicon_for(language: str) -> Lexicon:
    """A language's own words, and the English titles, since translations keep "Mr." and "Dr.".

    A language that has no words listed is cut by its punctuation alone.
    """
    own = conventions_for(language).words
    return replace(own, titles=own.titles | conventions_for("en").words.titles)
