"""What the model's drafts add to the guesses, so that one speaker's lines agree even when little is known."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from statistics import fmean
from typing import Any

from subtrans.grammar import Mark
from subtrans.speakers.attribution import Attribution
from subtrans.speakers.claims import LIKELY, chance_of, guess
from subtrans.tags import OPPOSITE, TAG_NAMES, TagName

_MARKED = {"female": 1.3, "plural": 2.0, "informal": 0.4, "formal": 0.39}
"""The log-odds that a draft's form adds. A feminine or a plural has some reason, as DeepL's Polish shows."""
_DEFAULT = 0.06
"""A model writes the masculine singular whenever it does not know, so nearly any guess beats it."""
_READ_IN_CONTEXT = 1.4
"""The least that a form adds if the model has read the whole scene."""


def with_drafts(
    people: Sequence[Attribution],
    scenes: Sequence[int],
    runs: Sequence[int],
    marks: Sequence[Sequence[Mark]],
    *,
    in_context: bool = False,
) -> list[Attribution]:
    """Each tag that is in doubt, weighed against the forms in all the drafts that must share it.

    `marks` has what each line's draft shows. A line gets a new tag only for a person whom its own draft shows.
    """
    shown: dict[Hashable, list[str]] = defaultdict(list)
    for who, scene, run, its in zip(people, scenes, runs, marks, strict=True):
        for tag, value in dict.fromkeys((mark.tag, mark.value) for mark in its):
            shown[_sharers(tag, who, scene, run)].append(value)
    verdicts = {key: _verdict(values, in_context) for key, values in shown.items()}
    settled = []
    for who, scene, run, its in zip(people, scenes, runs, marks, strict=True):
        keys = {tag: _sharers(tag, who, scene, run) for tag in TAG_NAMES if its and not getattr(who.sure_tags, tag)}
        for tag, key in keys.items():
            who = _weighed(who, tag, *verdicts[key]) if key in verdicts else who
        settled.append(who)
    return settled


def _sharers(tag: TagName, who: Attribution, scene: int, run: int) -> Hashable:
    """A key for the lines that share a tag: those of one person, or else of one run. A formality holds for a scene."""
    if tag == "formality":
        return tag, scene, frozenset((who.speaker, who.addressee)) if _is_known_pair(who) else None
    person = {"speaker_gender": who.speaker or (who.voice and (who.voice,)), "addressee_gender": who.addressee}.get(tag)
    return tag, person or run


def _is_known_pair(who: Attribution) -> bool:
    return bool(who.speaker and who.addressee) and who.pair_confidence >= LIKELY


def _verdict(values: Sequence[str], in_context: bool) -> tuple[str, float]:
    """The value that the drafts favour, and by what log-odds. They are one model's, so they do not add up."""
    weights = {value: _MARKED.get(value, _DEFAULT) for value in dict.fromkeys(values)}
    weights = {value: max(weight, _READ_IN_CONTEXT * in_context) for value, weight in weights.items()}
    best = max(weights, key=lambda value: values.count(value) * weights[value])
    return best, max(fmean(weights[value] * (1 if value == best else -1) for value in values), _DEFAULT)


def _weighed(who: Attribution, tag: TagName, value: str, weight: float) -> Attribution:
    guessed = getattr(who.tags, tag)
    if guessed and value != OPPOSITE[guessed]:
        return who
    lead = weight - (who.origins[tag].log_odds if guessed else 0)
    if lead <= 0:
        return who
    change: dict[str, Any] = {tag: "mixed" if (tag, value) == ("we_gender", "male") else value}
    if value == "plural" and not who.sure_tags.addressee_gender:
        change["addressee_gender"] = None  # it was a guess about one person
    chance = LIKELY if tag == "formality" and _is_known_pair(who) else min(chance_of(lead), LIKELY - 0.01)
    return who.with_tags(guess("drafts", chance), **change)
