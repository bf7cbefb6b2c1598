"""The formality of each line where the user has set none, by what people call each other."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from subtrans.english import analyse
from subtrans.english.first_names import is_first_name
from subtrans.english.titles import name_words
from subtrans.speakers.attribution import Attribution
from subtrans.speakers.claims import guess
from subtrans.speakers.scenes import Scene
from subtrans.tags import Formality

_SOURCE = "form of address"
_SURE = 0.94
"""How often a title or a first name shows the formality that a translator would use."""
_HABIT = 0.75, 0.79
"""If this share of a film's addresses has one formality, unknown pairs get it too, at most this surely."""
_FEWEST = 0.05
"""A film has a habit only with this many addresses for each line that says "you". A documentary seldom has."""
_SCENE = 4
"""An address in the same scene counts as this many elsewhere in the film."""

_Votes = Counter[Formality]


def with_formality(
    english: Sequence[str], scenes: Sequence[Scene], runs: Sequence[int], people: Sequence[Attribution]
) -> list[Attribution]:
    """Follow the address in the line's own run ("sir", a first name), else the pair's, else the habit of the film.

    Against a default formality only the family wins, since "Mom" is never formal. Any other address that contradicts
    the default puts the line in doubt.
    """
    votes: dict[Hashable, _Votes] = defaultdict(Counter)
    for text, scene, run, who in zip(english, scenes, runs, people, strict=True):
        if address := _address(text, who.addressee):
            keys = [("run", run), scene.number, "film", *_pairs(who, scene, replies=False)]
            for key in keys + [("family", key) for key in keys if _calls_family(text)]:
                votes[key][address] += 1
    has_habit = bool(votes) and votes["film"].total() >= _FEWEST * sum(analyse(text).says_you for text in english)
    return [
        _settled(who, scene, run, votes, has_habit) if text else who
        for text, scene, run, who in zip(english, scenes, runs, people, strict=True)
    ]


def _settled(who: Attribution, scene: Scene, run: int, votes: dict[Hashable, _Votes], has_habit: bool) -> Attribution:
    if not votes or not who.origins or (who.tags.formality and not who.by_default):
        return who
    own = next((key for key in (("run", run), *_pairs(who, scene, replies=not who.by_default)) if key in votes), None)
    value, count = votes[own].most_common(1)[0] if own else (None, 0)
    if who.by_default:
        if value == "informal" != who.tags.formality and ("family", own) in votes:
            return who.with_tags(guess(_SOURCE, _SURE), formality="informal")
        return replace(who, contested=True) if value == "formal" != who.tags.formality else who
    around = Counter({each: _SCENE * n for each, n in votes.get(scene.number, {}).items()}) + votes["film"]
    if own and value:
        sure = 1 if own == ("run", run) else who.pair_confidence
        chance = sure * _SURE * count / votes[own].total() + (1 - sure) * _share(around, value)
        return who.with_tags(guess(_SOURCE, max(chance, 0.5)), formality=value)
    if not has_habit:
        return who
    usual = around.most_common(1)[0][0]
    share = _share(around, usual)
    return who.with_tags(guess(_SOURCE, min(share, _HABIT[1])), formality=usual) if share >= _HABIT[0] else who


def _share(votes: _Votes, value: Formality) -> float:
    """The share of the votes, drawn towards a half where they are few."""
    return (votes[value] + 2) / (votes.total() + 4)


def _pairs(who: Attribution, scene: Scene, *, replies: bool) -> Iterator[Hashable]:
    """The keys of a line's pair: in its scene, then in the whole film. With `replies`, each also reversed."""
    speaker = who.speaker or (who.voice and ("voice", who.voice))
    if speaker and who.addressee:
        for place in (scene.number, None):
            yield place, speaker, who.addressee
            if replies:
                yield place, who.addressee, speaker


def _address(text: str, addressee: str | None) -> Formality | None:
    """The formality that a title, an endearment or a first name shows."""
    for vocative in analyse(text).vocatives:
        if vocative.form.formality:
            return vocative.form.formality
        is_own_name = addressee and vocative.words == name_words(addressee)[:1]
        if vocative.name and len(vocative.words) == 1 and (is_own_name or is_first_name(vocative.words[0])):
            return "informal"
    return None


def _calls_family(text: str) -> bool:
    return any(each.form.role and each.form.formality == "informal" for each in analyse(text).vocatives)
