"""Stands in until `review` imports these from `english`."""

from subtrans.english.titles import role_of, title_of, words_of

__all__ = ["role_of", "title_of", "words_of"]
