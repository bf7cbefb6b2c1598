"""Sentences go back into their cues, with markup, line breaks and the target language's typography."""

from subtrans.layout.editing import apply
from subtrans.layout.limits import NO_LIMITS, Limits, faults, reading_speed
from subtrans.layout.placing import place
from subtrans.layout.space import Room, room

__all__ = ["NO_LIMITS", "Limits", "Room", "apply", "faults", "place", "reading_speed", "room"]
