"""What a file says, each thing once, and where its cues show it."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from subtrans.dialogue.invisible import only_visible, visible_places
from subtrans.dialogue.repeats import Run, find_runs
from subtrans.dialogue.rolling import Roll, find_overlaps
from subtrans.dialogue.sentence import Piece, Sentence
from subtrans.formats.cue import Cue, Styled


@dataclass(frozen=True, slots=True)
class Showing:
    """One appearance of a passage: `cue` shows its characters `first` to `last`, from the cue's own index `start`."""

    cue: int
    start: int
    first: int
    last: int


def with_repeats(cues: Sequence[Cue]) -> tuple[Cue, ...]:
    """The cues, with `repeated` set on those that share a passage."""
    shared = {showing.cue for showings in Transcript(cues).showings if len(showings) > 1 for showing in showings}
    return tuple(replace(cue, repeated=True) if at in shared else cue for at, cue in enumerate(cues))


class Transcript:
    """A file's passages: each is an ordinary cue, a text that several cues repeat, or one line of rolling captions.

    Sentences are found and laid out in passages. Outside this class, their pieces refer to the passage's "home": the
    first cue that shows it whole.
    """

    def __init__(self, cues: Sequence[Cue], apart: Collection[int] = ()) -> None:
        """The cues in `apart` are never taken for a repeat, even if the cue before has the same words."""
        self._places = {
            at: found for at, cue in enumerate(cues) if (found := visible_places(cue.text.plain)) is not None
        }
        self.cues = [only_visible(cue, self._places[at]) if at in self._places else cue for at, cue in enumerate(cues)]
        """The cues without their invisible characters. The positions in a `Showing` refer to these."""
        self.passages: list[Cue] = []
        """Track by track, in the order in which they are spoken."""
        self.showings: list[list[Showing]] = []
        """The showings of each passage. The first is its home."""
        self.rolling: set[int] = set()
        """The passages that are one line of captions that roll."""
        order = sorted((at for at, cue in enumerate(cues) if not cue.frozen), key=lambda at: cues[at].start)
        tracks: dict[tuple[str, bool], list[Run]] = defaultdict(list)
        for run in find_runs(self.cues, order, apart):
            tracks[cues[run.cues[0]].track, cues[run.cues[0]].sign].append(run)
        for runs in tracks.values():
            self._add_track(runs)
        self._at_home: dict[int, list[int]] = defaultdict(list)
        for number, showings in enumerate(self.showings):
            self._at_home[showings[0].cue].append(number)

    @classmethod
    def of(cls, cues: Sequence[Cue], sentences: Sequence[Sentence]) -> tuple["Transcript", list[Sentence]]:
        """The transcript in which these sentences were found, and the sentences with their pieces in its passages."""
        transcript = cls(cues, {piece.cue for sentence in sentences for piece in sentence.pieces})
        return transcript, [replace(s, pieces=tuple(map(transcript._in_passage, s.pieces))) for s in sentences]

    def in_cue(self, piece: Piece) -> Piece:
        """A piece of a passage, as a piece of the passage's home."""
        home = self.showings[piece.cue][0]
        return Piece(home.cue, piece.turn, *self.in_file(home.cue, home.start + piece.start, home.start + piece.end))

    def in_file(self, cue: int, start: int, end: int) -> tuple[int, int]:
        """A span of a cue's visible text, as a span of its full text with the invisible characters."""
        places = self._places.get(cue)
        return (places[start], places[end - 1] + 1) if places else (start, end)

    def _in_passage(self, piece: Piece) -> Piece:
        start, end = piece.start, piece.end
        if places := self._places.get(piece.cue):
            start, end = bisect_left(places, start), bisect_left(places, end)
        number = next(n for n in reversed(self._at_home[piece.cue]) if self.showings[n][0].start <= start)
        shift = self.showings[number][0].start
        return Piece(number, piece.turn, start - shift, end - shift)

    def _add_track(self, runs: Sequence[Run]) -> None:
        cues = [self._whole(run) for run in runs]
        overlaps = find_overlaps(cues)
        starts = [at for at, overlap in enumerate(overlaps) if not overlap]
        for start, end in zip(starts, [*starts[1:], len(runs)], strict=True):
            if end - start > 1:
                self._add_roll(Roll(cues[start:end], overlaps[start:end]), runs[start:end])
            else:
                self.passages.append(cues[start])
                self.showings.append([Showing(at, 0, 0, len(cues[start].text.plain)) for at in runs[start].cues])

    def _whole(self, run: Run) -> Cue:
        cue = self.cues[run.cues[0]]
        return cue if cue.end == run.end else replace(cue, end=run.end)

    def _add_roll(self, roll: Roll, runs: Sequence[Run]) -> None:
        showings: list[list[Showing]] = [[] for _ in roll.lines]
        for window, run in zip(roll.windows, runs, strict=True):
            for number, first, last, start in roll.shown(window):
                showings[number] += (Showing(at, start, first, last) for at in run.cues)
        for (start, end), found in zip(roll.lines, showings, strict=True):
            found.sort(key=lambda showing: showing.first - showing.last)
            home = self.cues[found[0].cue]
            voices = [
                (max(0, at - found[0].start), name) for at, name in home.voices if at < found[0].start + end - start
            ]
            text, times = Styled(roll.text[start:end]), (roll.time(start), roll.time(end - 1))
            self.rolling.add(len(self.passages))
            self.passages.append(Cue(*times, text, tuple(dict(voices).items()), False, home.track, home.sign))
            self.showings.append(found)
