"""One formality for each known speaker and addressee in a scene, where the user has set none."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

from subtrans.english import analyse
from subtrans.english.titles import name_words
from subtrans.speakers.attribution import Attribution
from subtrans.speakers.claims import Origin, weakest
from subtrans.speakers.scenes import Scene
from subtrans.tags import Formality

_ADDRESS = Origin("form of address", 0.9)
_DRAFTS = Origin("drafts", 0.8)

_Pair = tuple[int, str, str]
"""A scene's number, a speaker and an addressee."""


def settle_formality(
    english: Sequence[str],
    scenes: Sequence[Scene],
    people: Sequence[Attribution],
    drafted: Callable[[int], Formality | None],
) -> list[Attribution]:
    """Follow how the two address each other in English ("sir", a first name), else the majority of the drafts.

    Between people who are not known, a "sir" settles only its own sentence.
    """
    pairs = [
        (scene.number, who.speaker, who.addressee) if who.speaker and who.addressee and not who.tags.formality else None
        for scene, who in zip(scenes, people, strict=True)
    ]
    addresses: dict[_Pair, Counter[Formality]] = defaultdict(Counter)
    drafts: dict[_Pair, Counter[Formality]] = defaultdict(Counter)
    for index, (pair, text) in enumerate(zip(pairs, english, strict=True)):
        if pair and (address := _address(text, pair[2])):
            addresses[pair][address] += 1
        if pair and (draft := drafted(index)):
            drafts[pair][draft] += 1
            drafts[_reply(pair)][draft] += 1

    settled = []
    for pair, who, text in zip(pairs, people, english, strict=True):
        if not pair and not who.tags.formality and _address(text, "") == "formal":
            who = who.with_tags(_ADDRESS, formality="formal")
        elif pair and (votes := (addressed := addresses[pair] or addresses[_reply(pair)]) or drafts[pair]):
            origin = weakest(_ADDRESS if addressed else _DRAFTS, who.origins["speaker"], who.origins["addressee"])
            who = who.with_tags(origin, formality=votes.most_common(1)[0][0])
        settled.append(who)
    return settled


def _reply(pair: _Pair) -> _Pair:
    return pair[0], pair[2], pair[1]


def _address(text: str, addressee: str) -> Formality | None:
    """The formality that a title, an endearment or the addressee's first name shows."""
    for vocative in analyse(text).vocatives:
        if vocative.form.formality:
            return vocative.form.formality
        if vocative.name and vocative.words == name_words(addressee)[:1]:
            return "informal"
    return None
