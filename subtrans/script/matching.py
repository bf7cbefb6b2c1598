"""Which speech of a script each sentence of a film belongs to, and how surely."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

from subtrans.dialogue import Sentence
from subtrans.dialogue.sentence import same_turn
from subtrans.script.alignment import Aligner, Options
from subtrans.script.concordance import Concordance, Phrase, Place, phrase
from subtrans.script.contents import Script

_FIRM_CHANCE, _FIRM_SHARE = 0.98, 0.7
"""A firm match is this probable, and its speaker says this share of the sentence's words in the script."""
_DISTINCTIVE, _NEAR = 10.0, 40
_UNMISTAKABLE = 35.0
"""A firm match adjoins another, or scores `_DISTINCTIVE` within `_NEAR` words of one, or scores `_UNMISTAKABLE`."""
_MOST = 0.97
"""The most confidence that a match has if it is not firm."""
_SAME_CUE, _WITHIN_SPEECH, _ONLY_SPEECH_LEFT = 0.92, 0.85, 0.8
"""The confidences for a sentence whose words are not in the script, by what its neighbours show."""
_LONGEST_RUN = 2


@dataclass(frozen=True, slots=True)
class Match:
    """A sentence is in the speech with this index. A firm match has confidence 1."""

    speech: int
    confidence: float

    @property
    def firm(self) -> bool:
        return self.confidence == 1


class WordMatcher:
    """Matches English sentences to a script by their words."""

    def __init__(self, script: Script) -> None:
        self._speeches = script.speeches
        changes = (before.speaker != after.speaker for before, after in pairwise(script.speeches))
        self._turns = [0, *accumulate(changes)]
        """For each speech, how often the speaker has changed before it."""
        self._text = Concordance(script.speeches)
        self._aligner = Aligner(self._text)
        self._phrases: dict[str, Phrase] = {}

    def match(self, sentences: Sequence[Sentence]) -> list[Match | None]:
        """`sentences` are the spoken ones."""
        self._phrases |= {each.text: phrase(each.text) for each in sentences if each.text not in self._phrases}
        phrases = [self._phrases[sentence.text] for sentence in sentences]
        options = self._aligner.align(phrases)
        places = [_likeliest(each) for each in options]
        around = [None, None, *places, None, None]
        matches = [
            self._judge(sentence, len(words), place, each, around[at : at + 2], around[at + 3 : at + 5])
            if place
            else None
            for at, (sentence, words, place, each) in enumerate(zip(sentences, phrases, places, options, strict=True))
        ]
        return self._with_gaps_filled(sentences, matches)

    def _judge(
        self,
        sentence: Sentence,
        length: int,
        place: Place,
        options: Options,
        before: Sequence[Place | None],
        after: Sequence[Place | None],
    ) -> Match:
        speech = self._speech(place)
        speaker = self._speeches[speech].speaker
        chance = sum(chance for other, chance in options if self._speeches[self._speech(other)].speaker == speaker)
        own = [at for at, position in place.pairs if self._speeches[self._text.owners[position]].speaker == speaker]
        if len(own) < len(place.pairs):  # two people's words in one sentence
            return Match(speech, min(chance * len(own) / len(place.pairs), _MOST))
        gaps = [place.start - other.end for other in before if other] + [o.start - place.end for o in after if o]
        gap = min((gap for gap in gaps if gap >= 0), default=len(self._text.words))
        whole = len(own) == length
        adjoins = whole and (gap == 0 or place.end - place.start == len(self._text.words))
        placed = adjoins or (gap <= _NEAR and place.score >= _DISTINCTIVE) or place.score >= _UNMISTAKABLE
        if (
            chance >= _FIRM_CHANCE
            and placed
            and len(own) >= _FIRM_SHARE * length
            and _reaches_ends(sentence, own, length)
        ):
            return Match(speech, 1)
        return Match(speech, round(chance * min(0.8 + 0.2 * len(own) / length, _MOST), 3))

    def _speech(self, place: Place) -> int:
        return Counter(self._text.owners[position] for _, position in place.pairs).most_common(1)[0][0]

    def _with_gaps_filled(self, sentences: Sequence[Sentence], matches: Sequence[Match | None]) -> list[Match | None]:
        """Place the sentences that were added or wholly reworded, where their neighbours leave little doubt."""
        filled = list(matches)
        known = [(at, match) for at, match in enumerate(matches) if match and match.confidence >= _WITHIN_SPEECH]
        for (first, before), (last, after) in pairwise(known):
            between = range(first + 1, last)
            dashed = any(sentence.new_turn for sentence in sentences[first + 1 : last + 1])
            turn, changes = self._turns[before.speech], self._turns[after.speech] - self._turns[before.speech]
            for at in between if len(between) <= _LONGEST_RUN else ():
                if not changes and not dashed:
                    filled[at] = filled[at] or Match(before.speech, _WITHIN_SPEECH)
                elif changes == 2 and len(between) == 1:
                    filled[at] = filled[at] or Match(bisect_left(self._turns, turn + 1), _ONLY_SPEECH_LEFT)
        for at, match in known:
            for other in (at - 1, at + 1):
                if 0 <= other < len(matches) and not matches[other] and _share_turn(sentences, at, other):
                    filled[other] = replace(match, confidence=round(_SAME_CUE * match.confidence, 3))
        return filled


def _likeliest(options: Options) -> Place | None:
    """The likeliest place, if the sentence is more likely in the script than not."""
    return max(options, key=lambda option: option[1])[0] if sum(chance for _, chance in options) >= 0.5 else None


def _reaches_ends(sentence: Sentence, matched: Sequence[int], length: int) -> bool:
    """Whether the first and the last cue of a sentence both have matched words. If not, two people may share it."""
    sizes = [piece.end - piece.start for piece in sentence.pieces]
    first, last = (max(length * size / max(sum(sizes), 1), 1) for size in (sizes[0], sizes[-1]))
    return len(sentence.cues) == 1 or (matched[0] < first and length - 1 - matched[-1] < last)


def _share_turn(sentences: Sequence[Sentence], one: int, other: int) -> bool:
    return same_turn(sentences[min(one, other)], sentences[max(one, other)])
