"""Who speaks to whom, as far as the English text shows it."""

from collections import defaultdict
from collections.abc import Sequence

from subtrans.dialogue import Sentence
from subtrans.speakers.cast import Cast
from subtrans.speakers.claims import VOICED, Claim, Origin
from subtrans.speakers.inference.company import find_company, only_pair, stretches
from subtrans.speakers.inference.evidence import Evidence, gather, is_talk
from subtrans.speakers.inference.spreading import spread
from subtrans.speakers.scenes import Scene

__all__ = ["infer_claims"]

_NAME = Origin("name", 0.95)


def infer_claims(
    sentences: Sequence[Sentence], scenes: Sequence[Scene], cast: Cast, given: Sequence[Claim]
) -> list[Claim]:
    """The claims that the text adds to the `given` ones, and those that both imply for neighbouring sentences."""
    evidence = gather(sentences, cast, given)
    pair = only_pair(evidence, cast)
    claims = [claim for claim in evidence.claims if _is_present(claim, scenes[claim.sentence])]
    talk: dict[Scene, list[int]] = defaultdict(list)
    for index, sentence in enumerate(sentences):
        if is_talk(sentence):
            talk[scenes[index]].append(index)
        elif sentence.kind in VOICED:
            claims += _gender_by_name(index, evidence)
    for scene, indexes in talk.items():
        for stretch in stretches(indexes, evidence):
            found = spread(stretch, sentences, find_company(stretch, scene, evidence, pair), evidence)
            claims += (claim for claim in found if _is_present(claim, scene))
    return claims


def _gender_by_name(index: int, evidence: Evidence) -> list[Claim]:
    """The gender of a named singer or a `WOMAN ON TV`, who takes no part in the conversation."""
    name = evidence.named[index].get("speaker")
    gender = evidence.people[name].gender if name else None
    return [Claim(index, "speaker_gender", gender, _NAME)] if gender in ("female", "male") else []


def _is_present(claim: Claim, scene: Scene) -> bool:
    """Whether a claim names someone in the scene's stated cast. Any other name is a nickname or someone absent."""
    if not scene.cast or claim.subject not in ("speaker", "addressee"):
        return True
    return any(claim.value in (person.name, (person.name,)) for person in scene.cast)
