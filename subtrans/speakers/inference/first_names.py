"""Stands in until `review` imports these from `english`."""

from subtrans.english.first_names import is_first_name, usual_gender

__all__ = ["is_first_name", "usual_gender"]
