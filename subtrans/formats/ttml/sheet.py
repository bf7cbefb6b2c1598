"""A TTML file as entries, for `--update`.

A cue's time and style may come from the elements around it, so an entry's `head` has the start tags of them all.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count, takewhile

from subtrans.formats.cue import Cue
from subtrans.formats.document import NEWLINE
from subtrans.formats.entries import Entry, Sheet, comments_of
from subtrans.formats.ttml.markup import TtmlMarkup
from subtrans.formats.ttml.reading import CONTENT, TtmlFile, read_ttml
from subtrans.formats.ttml.times import TIMING
from subtrans.formats.ttml.tree import ATTRIBUTE, SPACE, TAG, Element, attributes_of, end_tag, without_attributes

_NEXT = "\0"
"""Stands between the start tags in a `head`."""


@dataclass(frozen=True)
class TtmlSheet(Sheet):
    """`header` and `tail` are what stands outside the body. An entry's `after` has the comments that follow it."""

    file: TtmlFile
    model: "TtmlSheet | None" = None
    """Another version of the file, whose body is used if the entries fit that one."""

    @classmethod
    def of_ttml(cls, file: TtmlFile) -> "TtmlSheet":
        source, body = file.source, file.places[0].path[0]
        openings: dict[Element, str] = {}
        afters = dict(_strays(source, body, {place.path[-1] for place in file.places}, openings))
        entries = []
        for cue, slot, place in zip(file.cues, file.slots, file.places, strict=True):
            *around, own = place.path
            head = _NEXT.join([*(openings[each] for each in around), source[own.start : slot.start].rstrip(SPACE)])
            entries.append(Entry(cue, "", head, "", source[slot.start : slot.end], afters.get(own, "")))
        newline = NEWLINE.search(source)
        return cls(".ttml", source[: body.start], entries, source[body.end :], newline[0] if newline else "\n", file)

    def setting(self, entry: Entry) -> str:
        return " ".join(_untimed(entry.head).split())

    def read(self, entry: Entry) -> Cue:
        spaces = [attributes_of(tag).get("space") for tag in (self.header, *entry.head.split(_NEXT))]
        markup = TtmlMarkup(preserve=[*filter(None, spaces)][-1:] == ["preserve"])
        return replace(entry.cue, text=markup.read(NEWLINE.sub("\n", entry.text)).text)

    def retimed(self, entry: Entry, start: int, end: int) -> Entry:
        return replace(entry, cue=replace(entry.cue, start=start, end=end))

    def with_styles_of(self, other: Sheet, entries: Sequence[Entry]) -> Sheet:
        assert isinstance(other, TtmlSheet)
        return replace(self, model=other)

    def render(self, entries: Sequence[Entry], *, rearranged: bool) -> str:
        """The body is that of this file or its model if the entries only change or remove its texts, or else is new."""
        for sheet in filter(None, (self, self.model)):
            if (texts := self._texts_for(sheet, entries)) and (content := self._filled(sheet, texts, entries)):
                return content
        return self._with_definitions(_unique_ids("".join([self.header, *self._body(entries), self.tail])))

    def _texts_for(self, sheet: "TtmlSheet", entries: Sequence[Entry]) -> dict[int, str] | None:
        """The text for each cue of `sheet` that stays, if it has every entry's times, setting and comments."""
        outlines = enumerate((each.cue.start, each.cue.end, self.setting(each)) for each in sheet.entries)
        texts = {}
        for entry in entries:
            wanted = entry.cue.start, entry.cue.end, self.setting(entry)
            if (at := next((at for at, outline in outlines if outline == wanted), None)) is None:
                return None
            texts[at] = entry.text
        ours, theirs = (" ".join(map(comments_of, each)).split() for each in (entries, sheet.entries))
        return texts if set(ours) == set(theirs) else None

    def _filled(self, sheet: "TtmlSheet", texts: Mapping[int, str], entries: Sequence[Entry]) -> str | None:
        """The body of `sheet` with these texts and no other cues, unless that would move one of them in time."""
        source, body = sheet.file.source, sheet.file.places[0].path[0]
        pieces, done = [self.header], body.start
        for at, (slot, place) in enumerate(zip(sheet.file.slots, sheet.file.places, strict=True)):
            if at in texts:
                pieces += [source[done : slot.start], texts[at]]
                done = slot.end
            else:
                pieces.append(source[done : place.path[-1].start].rstrip(SPACE))
                done = place.path[-1].end
        content = "".join([*pieces, source[done : body.end], self.tail])
        if content == self.file.source:
            return content
        content = self._with_definitions(content)
        cues = read_ttml(content, "the output", None).cues
        found, wanted = (
            [(cue.start, cue.end, bool(cue.text.plain)) for cue in each] for each in (cues, map(self.read, entries))
        )
        return content if found == wanted else None

    def _body(self, entries: Sequence[Entry]) -> Iterator[str]:
        """The entries in their divisions. Each has its own times, which no longer depend on what is around it."""
        around: list[str] = []
        body = _untimed(self.entries[0].head.partition(_NEXT)[0])
        for entry in entries:
            _, *wanted, own = entry.head.split(_NEXT)
            wanted = [body, *map(_untimed, wanted)]
            shared = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(around, wanted, strict=False)))
            yield from self._closed(around, shared)
            yield from (self._indent(depth) * bool(depth) + wanted[depth] for depth in range(shared, len(wanted)))
            around = wanted
            yield self._indent(len(around)) + self._timed(own, entry) + entry.text + end_tag(own) + comments_of(entry)
        yield from self._closed(around, 0)

    def _closed(self, tags: Sequence[str], kept: int) -> Iterator[str]:
        return (self._indent(depth) + end_tag(tags[depth]) for depth in reversed(range(kept, len(tags))))

    def _indent(self, depth: int) -> str:
        return self.newline + "  " * (depth + 1)

    def _timed(self, opening: str, entry: Entry) -> str:
        """An element's opening with the entry's times, in the notation that it had."""
        found = [each for each in ATTRIBUTE.finditer(entry.head) if each[1] in ("begin", "end", "dur")]
        like = (found[-1][2] or found[-1][3] or "") if found else ""
        first, rates = TAG.match(entry.text), self.file.rates
        lead = rates.read(attributes_of(first[0]).get("begin", "0s")) if first else 0  # a span counts from its parent
        begin, end = (rates.write(time, like) for time in (entry.cue.start - round(1000 * lead), entry.cue.end))
        return TAG.sub(lambda tag: f'{tag[0][:-1].rstrip("/ ")} begin="{begin}" end="{end}">', _untimed(opening), 1)

    def _with_definitions(self, content: str) -> str:
        """The content, with any style or region of the model that it uses and does not define."""
        if not self.model:
            return content
        attributes = [(each[1], each[2] or each[3] or "") for each in ATTRIBUTE.finditer(content)]
        used = {name for key, value in attributes if key in ("style", "region") for name in value.split()}
        lacking = used - {value for key, value in attributes if key == "xml:id"}
        for found in _DEFINITION.finditer(self.model.header) if lacking else ():
            if attributes_of(found["tag"]).get("id") in lacking:
                parent = {"style": "styling", "region": "layout"}[found["kind"]]
                content = re.sub(rf"(?=</(?:[\w.-]+:)?{parent}>)", found[0].replace("\\", r"\\"), content, count=1)
        return content


_DEFINITION = re.compile(
    r"(?P<tag><(?P<name>(?:[\w.-]+:)?(?P<kind>style|region))\s[^>]*>)(?:(?<=/>)|.*?</(?P=name)\s*>)", re.DOTALL
)


def _untimed(markup: str) -> str:
    return TAG.sub(lambda tag: without_attributes(tag[0], *TIMING), markup)


def _strays(
    source: str, element: Element, cues: set[Element], openings: dict[Element, str]
) -> list[tuple[Element, str]]:
    """Each cue in an element, with the comments and metadata after it. Those before the first go into `openings`."""
    found: list[tuple[Element, str]] = []
    holders = []
    for child in element.children:
        inner = [(child, "")] if child in cues else _strays(source, child, cues, openings) * (child.name in CONTENT)
        holders += [(child, len(found) + len(inner) - 1)] * bool(inner)
        found += inner
    openings[element] = source[element.start : holders[0][0].start].rstrip(SPACE) if holders else ""
    ends = [*(child.start for child, _ in holders[1:]), element.outside]
    for (child, last), end in zip(holders, ends, strict=False):
        found[last] = found[last][0], found[last][1] + source[child.end : end].rstrip(SPACE)
    return found


def _unique_ids(content: str) -> str:
    """An added cue may have the id of one that stayed. The later one gets a number after it."""
    seen: set[str] = set()

    def unique(found: re.Match[str]) -> str:
        if found[1] != "xml:id":
            return found[0]
        given = found[2] or found[3] or ""
        name = given if given not in seen else next(new for n in count(2) if (new := f"{given}-{n}") not in seen)
        seen.add(name)
        return found[0] if name == given else f' xml:id="{name}"'

    return TAG.sub(lambda tag: ATTRIBUTE.sub(unique, tag[0]), content)
