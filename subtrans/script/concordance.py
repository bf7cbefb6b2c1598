"""A script's spoken words in one row, and the places in it where a sentence may stand.

Scores are log-odds that the sentence comes from that place, and is not just English that happens to share its words.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import log

from subtrans.english.words import split_words
from subtrans.script.contents import Speech

Phrase = tuple[str, ...]
Window = tuple[int, int]

MAX_WORDS = 120
"""Only this many words of a sentence are looked for."""

_SPELLINGS = {
    "gonna": ("going", "to"),
    "wanna": ("want", "to"),
    "gotta": ("got", "to"),
    "kinda": ("kind", "of"),
    "outta": ("out", "of"),
    "alright": ("all", "right"),
    "ok": ("okay",),
    "n't": ("not",),
    "'s": ("is",),
    "cause": ("because",),
    "em": ("them",),
    "till": ("until",),
    "yes": ("yeah",),
    "mister": ("mr",),
    "doctor": ("dr",),
}
_UNSEEN = 2000
"""Word frequencies are counted as if the script had this many more words, since a short one makes all look common."""
_RAREST, _SMOOTHING = 7.0, 10
"""The most that one word can score, and how many sightings of a word it takes to trust what usually follows it."""
_GAP, _ADDED, _DROPPED = 1.5, 1.0, 0.4
"""The cost of a break in the match, and of each word in it that only the sentence, or only the script, has."""
_MID_CLAUSE, _NEW_SPEAKER = 1.2, 2.5
"""The cost of beginning or ending where the script has no punctuation, and of running into another's speech."""
_LONGEST_GAP, _REPEATS, _LOOK_BACK = 12, 6, 40
_SEEDS, _COMMON = 3, 8
"""A sentence is looked for wherever its `_SEEDS` rarest three-word phrases stand, unless in over `_COMMON` places."""
_KEPT, _LEAST = 6, -1.0


@dataclass(frozen=True, slots=True)
class Place:
    """`pairs` holds the index in the sentence and the position in the script of each word that they share."""

    pairs: tuple[tuple[int, int], ...]
    score: float

    @property
    def start(self) -> int:
        return self.pairs[0][1]

    @property
    def end(self) -> int:
        return self.pairs[-1][1] + 1


def tokens(text: str) -> list[str]:
    """Words and punctuation, in one spelling. `Going` and `goin'` both become `goin`."""
    words = (each for word in split_words(text.lower()) for each in _SPELLINGS.get(word, (word,)))
    return [word[:-1] if word.endswith("ing") else word for word in words]


def phrase(text: str) -> Phrase:
    return tuple(filter(_is_word, tokens(text)))[:MAX_WORDS]


class Concordance:
    def __init__(self, speeches: Sequence[Speech]) -> None:
        self.speeches = speeches
        self.words: list[str] = []
        self.owners: list[int] = []
        """The index of each word's speech."""
        self._pauses = {0}
        """The positions that follow punctuation or begin a speech."""
        for index, speech in enumerate(speeches):
            for token in (*tokens(speech.text), "."):
                if _is_word(token):
                    self.words.append(token)
                    self.owners.append(index)
                else:
                    self._pauses.add(len(self.words))
        self._alone, self._following = _surprises(self.words)
        self._triples: dict[Phrase, list[int]] = defaultdict(list)
        for position, triple in enumerate(_triples(self.words)):
            self._triples[triple].append(position)

    def seeds(self, words: Phrase) -> list[Window]:
        """The stretches of the script that hold the sentence's rarest phrases."""
        found = [(places, at) for at, each in enumerate(_triples(words)) if (places := self._triples.get(each))]
        rarest = sorted((each for each in found if len(each[0]) <= _COMMON), key=lambda each: len(each[0]))
        spread = [*rarest[: _SEEDS - 1], *[each for each in rarest if len(each[0]) == len(rarest[0][0])][-1:]]
        starts = (position - at for places, at in spread for position in places)
        return [(start - _LONGEST_GAP, start + len(words) + _LONGEST_GAP) for start in starts]

    def places(self, words: Phrase, windows: Iterable[Window]) -> list[Place]:
        """The best places for a sentence within these stretches. No two share a word of the script."""
        indexes: dict[str, list[int]] = defaultdict(list)
        for at, word in enumerate(words):
            indexes[word].append(at)
        positions = sorted({p for low, high in windows for p in range(max(low, 0), min(high, len(self.words)))})
        hits = [(at, p) for p in positions if self.words[p] in indexes for at in indexes[self.words[p]][:_REPEATS]]
        scores, links = self._chains(hits)
        totals = [
            score - _ADDED * (len(words) - 1 - at) - _MID_CLAUSE * (position + 1 not in self._pauses)
            for score, (at, position) in zip(scores, hits, strict=True)
        ]
        found: list[Place] = []
        for last in sorted(range(len(hits)), key=totals.__getitem__, reverse=True)[:_LOOK_BACK]:
            if totals[last] < _LEAST or len(found) == _KEPT:
                break
            chain = [last]
            while links[chain[-1]] >= 0:
                chain.append(links[chain[-1]])
            place = Place(tuple(hits[hit] for hit in reversed(chain)), totals[last])
            if all(place.end <= other.start or other.end <= place.start for other in found):
                found.append(place)
        return found

    def _chains(self, hits: Sequence[tuple[int, int]]) -> tuple[list[float], list[int]]:
        """For each hit, the score of the best run of hits that ends in it, and the hit before it in that run."""
        scores: list[float] = []
        links: list[int] = []
        for hit, (at, position) in enumerate(hits):
            alone, speaker = self._alone[position], self.speeches[self.owners[position]].speaker
            best, link = alone - _ADDED * at - _MID_CLAUSE * (position not in self._pauses), -1
            for earlier in range(hit - 1, max(hit - _LOOK_BACK, 0) - 1, -1):
                added, dropped = at - hits[earlier][0] - 1, position - hits[earlier][1] - 1
                if dropped > _LONGEST_GAP:
                    break
                if added < 0 or dropped < 0:
                    continue
                step = alone - _GAP - _ADDED * added - _DROPPED * dropped
                score = scores[earlier] + (step if added or dropped else self._following[position])
                if self.speeches[self.owners[hits[earlier][1]]].speaker != speaker:
                    score -= _NEW_SPEAKER
                if score > best:
                    best, link = score, earlier
            scores.append(best)
            links.append(link)
        return scores, links


def _surprises(words: Sequence[str]) -> tuple[list[float], list[float]]:
    """How unlikely each word is in nats: by itself, and after the word before it."""
    counts, pairs = Counter(words), Counter(pairwise(words))
    total = len(words) + _UNSEEN
    alone = [min(log(total / counts[word]), _RAREST) for word in words]
    chances = (
        (pairs[before, word] - 1 + _SMOOTHING * counts[word] / total) / (counts[before] - 1 + _SMOOTHING)
        for before, word in pairwise(words)
    )
    return alone, [*alone[:1], *(min(-log(chance), most) for chance, most in zip(chances, alone[1:], strict=True))]


def _triples(words: Sequence[str]) -> Iterable[Phrase]:
    return zip(words, words[1:], words[2:], strict=False)


def _is_word(token: str) -> bool:
    return token[0].isalnum()
