"""meta.yaml, and who speaks to whom."""

from subtrans.speakers.attribution import Attribution, attribute
from subtrans.speakers.cast import Cast
from subtrans.speakers.claims import Claim, Origin
from subtrans.speakers.formality import with_formality
from subtrans.speakers.layers import Layer, read_layers
from subtrans.speakers.scenes import Scene, find_scenes
from subtrans.speakers.stated import stated_claims

__all__ = [
    "Attribution",
    "Cast",
    "Claim",
    "Layer",
    "Origin",
    "Scene",
    "attribute",
    "find_scenes",
    "read_layers",
    "stated_claims",
    "with_formality",
]
