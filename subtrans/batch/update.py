"""Merging a new translation into an output that someone may have edited.

There are three versions: what the record says was written (old), the file as it is (theirs), and the new translation.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from subtrans.batch.fresh import Fresh, header_digest, setting_digest, short_digest
from subtrans.batch.records import Aside, Record, Written, text_digest
from subtrans.batch.timeline import Span, Timeline, span_of
from subtrans.formats import Cue
from subtrans.formats.entries import Entry, Sheet
from subtrans.formats.matching import Link, Mark, connected, link_edited, link_versions

_GONE = "gone"
"""The `Written.basis` of a cue that stays in the output although its line has left the source."""


@dataclass
class Unit:
    """The cues of each version that hold one line, or a few lines if someone has joined them."""

    old: list[int] = field(default_factory=list)
    new: list[int] = field(default_factory=list)
    theirs: list[int] = field(default_factory=list)

    @property
    def is_plain(self) -> bool:
        return len(self.old) == len(self.new) == len(self.theirs) == 1


@dataclass
class Merge:
    """What an update makes of an output. Cue indexes are those of the new translation."""

    content: str
    record: Record
    counts: dict[str, int]
    """How many cues were refreshed, retimed, added and removed."""
    conflicts: list[int]
    """Cues whose translation has changed, but which were edited and so stay."""
    shown: dict[int, list[Cue]]
    """What the output has for each cue whose new translation was not written."""
    edited: set[int]
    """The cues of the sentences that the user has changed."""
    notes: list[str]


def merge(record: Record, theirs: Sheet, fresh: Fresh) -> Merge:
    """A sentence is kept whole if any of its cues was edited, and refreshed otherwise. All get their new times."""
    return _Merger(record, theirs, fresh).run()


class _Merger:
    def __init__(self, record: Record, theirs: Sheet, fresh: Fresh) -> None:
        self._record, self._theirs, self._fresh = record, theirs, fresh
        self._old, self._new = record.cues, fresh.cues
        self._texts = [text_digest(entry.cue.text) for entry in theirs.entries]
        self._revised = record.english not in ("", fresh.record.english)
        links = self._source_links()
        self._same = {link.new[0]: self._old[link.old[0]] for link in links if len(link.old) == len(link.new) == 1}
        self._units = self._find_units(links)
        self._timeline = Timeline(theirs)
        self._aside: dict[str, list[Aside]] = defaultdict(list)
        for each in record.aside:
            self._aside[each.key].append(each)
        self._written = list(self._new)
        self._orphans: list[Written] = []
        self._to_add: list[int] = []
        self._outcome = Merge("", fresh.record, {}, [], {}, set(), [])
        self._refreshed = 0

    def run(self) -> Merge:
        for units in self._sentences():
            if any(map(self._is_edited, units)):
                self._keep(units)
            elif self._is_due(units):
                self._refresh(units)
            else:
                self._pass_over(units)
        for index in sorted(self._to_add):
            self._add(index)
        for unit in self._units:
            if not unit.new:
                self._place_loose(unit)
        sheet = self._theirs
        if self._record.header == header_digest(sheet) != self._fresh.record.header:
            sheet = replace(sheet, header=self._fresh.sheet.header)
        aside = tuple(each for waiting in self._aside.values() for each in waiting)
        cues = [*self._written, *self._orphans]
        cues = sorted(cues, key=lambda cue: cue.start) if self._orphans else cues
        return replace(
            self._outcome,
            content=self._timeline.render(sheet, self._fresh.sheet),
            record=replace(self._fresh.record, cues=tuple(cues), aside=aside),
            counts={"refreshed": self._refreshed, **self._timeline.counts()},
        )

    def _source_links(self) -> list[Link]:
        """Match old cues to new by their English, or by their translation if a record of format 1 lacks it."""
        if any(cue.key for cue in self._old):
            old, new = ([Mark(c.key, c.start, c.end, c.words) for c in cues] for cues in (self._old, self._new))
        else:
            old, new = ([Mark(c.text, c.start, c.end) for c in cues] for cues in (self._old, self._new))
        return link_versions(old, new)

    def _find_units(self, links: Sequence[Link]) -> list[Unit]:
        marks = [Mark(text, *span_of(entry)) for text, entry in zip(self._texts, self._theirs.entries, strict=True)]
        edits = link_edited([Mark(cue.text, cue.start, cue.end) for cue in self._old], marks)
        sizes = {"old": len(self._old), "new": len(self._new), "theirs": len(marks)}
        groups = [[(side, index)] for side, size in sizes.items() for index in range(size)]
        for side, found in (("new", links), ("theirs", edits)):
            groups += ([*(("old", at) for at in link.old), *((side, at) for at in link.new)] for link in found)
        units = []
        for group in connected(groups):
            units.append(Unit())
            for side, index in sorted(group):
                getattr(units[-1], side).append(index)
        return units

    def _sentences(self) -> Iterator[list[Unit]]:
        """The units that have a new cue, grouped so that each sentence lies within one group."""
        places = {index: place for place, unit in enumerate(self._units) for index in unit.new}
        groups = [[places[index] for index in cues] for cues in self._fresh.sentences() if cues]
        for group in connected([*([place] for place in places.values()), *groups]):
            yield [self._units[place] for place in group]

    def _is_edited(self, unit: Unit) -> bool:
        return sorted(self._texts[at] for at in unit.theirs) != sorted(self._old[at].text for at in unit.old)

    def _is_due(self, units: Sequence[Unit]) -> bool:
        """Whether an unedited sentence gets its new translation.

        After the source was revised, it does only if something that its wording depends on has changed.
        """
        if not all(unit.is_plain for unit in units):
            return True
        pairs = [(self._old[unit.old[0]], unit.new[0]) for unit in units]
        if any(old.conflict or self._fresh.is_affected(index, old) for old, index in pairs):
            return True
        return not self._revised and any(self._new[index].text != (old.offered or old.text) for old, index in pairs)

    def _refresh(self, units: Sequence[Unit]) -> None:
        for unit in units:
            if not unit.is_plain:
                self._to_add += unit.new
                continue
            differs = self._texts[unit.theirs[0]] != self._new[unit.new[0]].text
            self._refreshed += differs
            self._follow(unit, self._fresh.sheet.entries[unit.new[0]].text if differs else None)

    def _pass_over(self, units: Sequence[Unit]) -> None:
        for unit in units:
            self._hold(unit, "")

    def _keep(self, units: Sequence[Unit]) -> None:
        """Keep an edited sentence. If every edit equals the new translation, the rest of it is refreshed after all."""
        edited = [unit for unit in units if self._is_edited(unit)]
        if all(unit.is_plain and self._texts[unit.theirs[0]] == self._new[unit.new[0]].text for unit in edited):
            self._refresh(units)
            for unit in edited:  # it still counts as edited, so that no later translation replaces it
                index = unit.new[0]
                self._written[index] = self._new[index]._replace(text="", offered=self._new[index].text)
                self._outcome.edited.add(index)
            return
        wording = short_digest(repr([self._texts[at] for unit in units for at in unit.theirs]))
        for unit in units:
            self._outcome.edited.update(unit.new)
            if unit.old:
                self._hold(unit, wording)
            else:
                self._to_add += unit.new
                self._outcome.conflicts += unit.new

    def _hold(self, unit: Unit, wording: str) -> None:
        """Keep a unit's text and record any conflict. `wording` is the digest of the sentence if it was edited."""
        self._follow(unit)
        for index in unit.new:
            new, old = self._new[index], self._same.get(index)
            last = old or Written(0, 0, "")
            unaffected = self._revised and not self._fresh.is_affected(index, last)
            changed = not unaffected and (new.text != (last.offered or last.text) or last.key not in ("", new.key))
            agreed = last.key in ("", new.key) and new.text == last.text
            agreed |= unit.is_plain and new.text == self._texts[unit.theirs[0]]
            conflicts = bool(wording) and not agreed and (changed or last.conflict == wording)
            offered = "" if new.text == last.text else new.text
            conflict = wording if conflicts else last.conflict
            self._written[index] = new._replace(text=last.text, offered=offered, conflict=conflict)
            self._outcome.conflicts += [index] * conflicts
            if wording or offered:
                self._outcome.shown[index] = [self._theirs.entries[at].cue for at in unit.theirs]

    def _follow(self, unit: Unit, text: str | None = None) -> None:
        """Give the user's cues the source's new times, and its new position and style unless the user changed those."""
        sheet, entries = self._theirs, {at: self._theirs.entries[at] for at in unit.theirs}
        if unit.is_plain:
            (at, entry), old, new = *entries.items(), self._old[unit.old[0]], self._new[unit.new[0]]
            entry = entry if text is None else sheet.with_text(entry, text)
            if old.setting == setting_digest(sheet, entry) != new.setting and self._record.english:
                model = self._fresh.sheet.entries[unit.new[0]]
                entry = sheet.retimed(replace(entry, head=model.head, cue=model.cue), *span_of(entry))
            entries = {at: entry}
        if entries:
            before, after = _extent(self._old, unit.old), _extent(self._new, unit.new)
            self._timeline.move(entries, before, after, unit.new[0])

    def _add(self, index: int) -> None:
        """Add a new cue. If its line was once cut from the source and is back, it gets the user's wording again."""
        entry: Entry = self._theirs.adopted(self._fresh.sheet.entries[index])
        if waiting := self._aside[self._new[index].key]:
            entry = self._theirs.with_text(entry, waiting.pop(0).text)
            self._outcome.shown[index] = [self._theirs.read(entry)]
            self._outcome.edited.add(index)
        self._timeline.add(entry, index)

    def _place_loose(self, unit: Unit) -> None:
        """Handle cues with no source line. One that the user added stays; an edited one stays if its time is free."""
        if not (unit.theirs and self._is_edited(unit)):
            return
        shift = self._timeline.carry(unit.theirs, always=not unit.old)
        if not unit.old:
            return
        entries, old = [self._theirs.entries[at] for at in unit.theirs], [self._old[at] for at in unit.old]
        wording = " ".join(word for entry in entries for word in entry.cue.text.plain.split())
        if shift is None:
            self._aside[old[0].key].append(Aside(old[0].key, self._theirs.joined(entries)))
            self._outcome.notes.append(f"set aside until its line comes back, since that was cut: {wording}")
            return
        self._orphans += (cue._replace(start=cue.start + shift, end=cue.end + shift, basis=_GONE) for cue in old)
        if old[0].basis != _GONE:
            self._outcome.notes.append(f"kept as you edited it, though its line has left the source: {wording}")


def _extent(cues: Sequence[Written], indexes: Sequence[int]) -> Span:
    return min(cues[at].start for at in indexes), max(cues[at].end for at in indexes)
