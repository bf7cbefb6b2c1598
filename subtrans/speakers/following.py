"""Putting the ranges of one meta.yaml on a film's cues, whichever version of the subtitles they were written for.

An entry's cue numbers refer to the subtitles that it was first used with, which are its "home". That version is stored
(see `pins`), so that the entry can follow its lines into later ones (see `carrying`).
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from subtrans.formats.matching import Mark, are_related
from subtrans.formats.yamlfile import Keys
from subtrans.media.naming import episode_of, own_meta_file
from subtrans.speakers import tracks
from subtrans.speakers.carrying import Carrier
from subtrans.speakers.layers import Layer
from subtrans.speakers.pins import Pin, Pins, Version
from subtrans.speakers.ranges import Track, as_runs
from subtrans.speakers.schema import RangedEntry, RelationshipEntry
from subtrans.support.files import digest

MAX_OVERLAP = 30
"""How many entries of a section may cover each cue, on average. A short film counts as having `_FEATURE` cues."""
_FEATURE = 2000

_Entry = RangedEntry | RelationshipEntry


@dataclass(frozen=True)
class _Home:
    """The cues that an entry was written for, and its runs among them."""

    marks: tuple[Mark, ...]
    runs: Sequence[range]


class Ranges:
    """One layer's ranges, resolved against the track `here`. `film` is that track's file, if it has one."""

    def __init__(self, layer: Layer, here: Track, film: Path | None) -> None:
        self._layer, self._here, self._film = layer, here, film
        self._entries = dict(_entries(layer, film))
        self._pins = Pins(film, Path(layer.file.name)) if film and self._entries else None
        stored = self._pins.load() if self._pins else None
        self.is_new = stored is None
        """Whether no earlier use of these ranges is stored."""
        self._stored = stored or ()
        self._related = [version for version in self._stored if are_related(version.cues, here.marks)]
        self._carriers: dict[int, Carrier | None] = {}
        self._names = {keys: _names(keys, entry) for keys, entry in self._entries.items()}
        self._homes = self._pinned()
        self.lost = 0
        """How many entries have none of their lines in these subtitles."""
        self.moved = False
        """Whether any entry now applies to other cues than the numbers that it gives."""
        new = {keys: entry for keys, entry in self._entries.items() if keys not in self._homes}
        ranged = [entry for entry in new.values() if isinstance(entry, RangedEntry)]
        main, anchored = self._main_track(ranged), all(entry.text for entry in ranged)
        covered: Counter[str | int] = Counter()
        for keys, entry in self._entries.items():
            home = self._homes[keys] = self._homes.get(keys) or self._new_home(keys, entry, main, anchored)
            covered[keys[0]] += sum(map(len, home.runs))
            if covered[keys[0]] > MAX_OVERLAP * max(len(here.cues), len(home.marks), _FEATURE):
                limit = f"the limit of {MAX_OVERLAP} entries for each cue"
                raise layer.file.error(keys, f"the ranges of `{keys[0]}` overlap more than {limit}")

    def place(self, keys: Keys, entry: RangedEntry) -> Iterator[tuple[RangedEntry, range, int]]:
        """An entry's runs of cues here, each with the length that it was written with."""
        home = self._homes[keys]
        carrier = self._carrier(home.marks)
        found = [
            (part, cues, len(run))
            for run in home.runs
            for part, cues in (carrier.carry(entry, run) if carrier else [(entry, run)])
        ]
        self.lost += not found
        self.moved |= bool(carrier) and not entry.time and [cues for _, cues, _ in found] != list(entry.cues)
        yield from found

    def moment(self, keys: Keys, time: int) -> int:
        """When a relationship's `from` is in these subtitles."""
        home = self._homes.get(keys)
        carrier = home and home.runs and self._carrier(home.marks)
        return carrier.time(time, home.runs[0].start) if home and carrier else time

    def remember(self) -> None:
        """Store the version that each entry refers to.

        One stored version of an unrelated film is kept too, in case the same meta.yaml is used with that film again.
        """
        if not self._pins:
            return
        pins: dict[int, list[Pin]] = defaultdict(list)
        for keys, home in self._homes.items():
            pins[id(home.marks)].append(Pin(*self._names[keys], tuple((run.start, run.stop) for run in home.runs)))
        merged: dict[tuple[Mark, ...], list[Pin]] = defaultdict(list)
        for key, marks in {id(home.marks): home.marks for home in self._homes.values()}.items():
            merged[marks] += pins[key]
        versions = [Version(marks, tuple(each)) for marks, each in merged.items()]
        versions += [
            version for version in self._stored if version not in self._related and version.cues not in merged
        ][:1]
        if tuple(versions) != self._stored:
            self._pins.save(versions)
            self._stored = tuple(versions)

    def _carrier(self, marks: tuple[Mark, ...]) -> Carrier | None:
        if id(marks) not in self._carriers:
            self._carriers[id(marks)] = None if marks == self._here.marks else Carrier(marks, self._here)
        return self._carriers[id(marks)]

    def _pinned(self) -> dict[Keys, _Home]:
        """The stored home of each entry that was used before.

        An entry is recognised by its range, even if its other values were corrected since. One that the user has
        renumbered for the present subtitles gets no stored home.
        """
        known = {
            (pin.where, pin.what): _Home(version.cues, [range(*run) for run in pin.runs])
            for version in self._related
            for pin in version.pins
        }
        present = set(self._names.values())
        vanished = {names: home for names, home in known.items() if names not in present}
        same = {keys: known[names] for keys, names in self._names.items() if names in known}
        renumbered = self._renumbered(known) if vanished else {}
        if renumbered.keys() - same.keys() and vanished.keys() & renumbered.values():  # the user renumbered
            return {keys: home for keys, home in same.items() if keys not in renumbered}
        by_range = {where: home for (where, _), home in vanished.items()}
        if not (same or by_range.keys() <= {where for where, _ in present}):  # the file was written anew
            return {}
        return {keys: by_range[where] for keys, (where, _) in self._names.items() if where in by_range} | same

    def _renumbered(self, known: dict[tuple[str, str], _Home]) -> dict[Keys, tuple[str, str]]:
        """The entries that the user has renumbered: a stored entry's values, on the cues to which it has moved."""
        moved = {}
        for names, home in known.items():
            if carrier := self._carrier(home.marks):
                moved[names[1], tuple(as_runs(index for run in home.runs for index in carrier.cues(run)))] = names
        found = {}
        for keys, entry in self._entries.items():
            if isinstance(entry, RangedEntry) and self._here.fits(entry):
                runs = tuple(as_runs(index for run in self._here.runs(entry) for index in run))
                found[keys] = moved.get((self._names[keys][1], runs))
        return {keys: names for keys, names in found.items() if names}

    def _new_home(self, keys: Keys, entry: _Entry, main: Track, anchored: bool) -> _Home:
        """Find the track and the cues that a new entry refers to.

        If all new entries have a `text` (`anchored`), an entry for one cue is found by that text even if its number is
        wrong.
        """
        if isinstance(entry, RelationshipEntry):
            first = main.first_from(entry.since.time if entry.since else 0)
            return _Home(main.marks, [] if first is None else [range(first, first + 1)])
        candidates = [main, self._here, *(track for _, track in self._tracks)] if entry.text else [main]
        if track := next((each for each in candidates if each.fits(entry)), None):
            return _Home(track.marks, track.runs(entry))
        single = anchored and entry.text and sum(map(len, entry.cues)) == 1
        if single and len(found := self._here.starting_with(entry.text or "")) == 1:
            return _Home(self._here.marks, as_runs(found))
        try:
            return _Home(main.marks, main.runs(entry))
        except ValueError as error:
            raise self._layer.file.error(keys, f"{error}{f' (in {main.name})' * (main is not self._here)}") from None

    @cached_property
    def _tracks(self) -> list[tuple[int, Track]]:
        """The film's other English tracks that share this meta.yaml, each with its kind (plain, SDH or forced)."""
        film = self._film
        if not film or self._layer.counts_here or Path(self._layer.file.name) != own_meta_file(film):
            return []
        forced = tracks.kind_of(film) == tracks.FORCED  # it may share no line with the others
        return [
            (tracks.kind_of(path), track)
            for path, track in tracks.other_tracks(film)
            if are_related(track.marks, self._here.marks) or (forced and tracks.is_named_english(path))
        ]

    def _main_track(self, entries: Sequence[RangedEntry]) -> Track:
        """The track that new entries refer to: the first that they all fit, in the order plain, SDH, forced.

        If two of the same kind fit and number an entry's cues differently, that entry is refused as ambiguous.
        """
        if not (entries and self._film and self._tracks):
            return self._here
        ranked = sorted([(tracks.kind_of(self._film), self._here), *self._tracks], key=lambda each: each[0])
        fitting = [(kind, track) for kind, track in ranked if all(map(track.fits, entries))]
        if not fitting:
            bare = [entry for entry in entries if not entry.text]
            fitting = [(kind, track) for kind, track in ranked if all(map(track.fits, bare))][:1] or ranked[:1]
        kind, main = fitting[0]
        for other in (track for its_kind, track in fitting[1:] if its_kind == kind):
            carrier = Carrier(other.marks, main)
            for keys, entry in self._entries.items():
                if isinstance(entry, RangedEntry) and entry.cues and not entry.text and keys not in self._homes:
                    self._refuse_clash(keys, entry, carrier, f"{main.name} and {other.name}")
        return main

    def _refuse_clash(self, keys: Keys, entry: RangedEntry, carrier: Carrier, both: str) -> None:
        if any(as_runs(carrier.cues(run)) != [run] for run in entry.cues):
            message = f"{both} number these cues otherwise; add `text:` with the first words of the first one"
            raise self._layer.file.error(keys, message)


def _entries(layer: Layer, film: Path | None) -> Iterator[tuple[Keys, _Entry]]:
    meta = layer.meta
    for section, entries in (("scenes", meta.scenes), ("lines", meta.lines)):
        yield from (((section, index), entry) for index, entry in enumerate(entries))
    for index, entry in enumerate(meta.relationships):
        if entry.since and entry.since.time and entry.since.episode in (None, film and episode_of(film)):
            yield ("relationships", index), entry


def _names(keys: Keys, entry: _Entry) -> tuple[str, str]:
    """Digests of where an entry is and of what it says. They are stored, so their formula must not change."""
    if isinstance(entry, RelationshipEntry):
        where: object = entry.since and entry.since.time
    else:
        where = [(run.start, run.stop) for run in ([entry.time] if entry.time else entry.cues)], bool(entry.time)
        where = where, entry.text
    what = sorted((key, value) for key, value in entry if value and key not in ("cues", "time", "text", "since"))
    first, second = (digest(ascii((keys[0], part)).encode(), size=6) for part in (where, what))
    return first, second
