"""Caching the claims from hints and voices, which most answers do not change."""

from collections.abc import Sequence

from subtrans.dialogue import Sentence
from subtrans.formats import Cue
from subtrans.pipeline.film import Witness
from subtrans.speakers import Claim, Scene


class Remembered:
    """A witness of one film that is asked again only when its sentences or scenes have changed."""

    def __init__(self, witness: Witness) -> None:
        self._witness = witness
        self._asked: tuple[Sequence[Sentence], Sequence[Scene]] | None = None
        self._claims: list[Claim] = []

    def __call__(self, cues: Sequence[Cue], sentences: Sequence[Sentence], scenes: Sequence[Scene]) -> list[Claim]:
        if self._asked != (sentences, scenes):
            self._claims = list(self._witness(cues, sentences, scenes))
            self._asked = sentences, scenes
        return self._claims
