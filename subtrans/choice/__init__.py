"""Choosing each line's translation: agreement, context, names and glossary, length."""

from subtrans.choice.candidates import Candidate, Task, agreement_flags
from subtrans.choice.choose import choose

__all__ = ["Candidate", "Task", "agreement_flags", "choose"]
