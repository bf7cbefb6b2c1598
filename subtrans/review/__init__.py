"""Asking only about the lines whose wording depends on something unknown, and keeping the answers in meta.yaml."""

from subtrans.review.questions import Choice, Question
from subtrans.review.session import Review

__all__ = ["Choice", "Question", "Review"]
