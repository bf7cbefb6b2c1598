"""The base class of every format's inline markup, which alone writes text back into a file's syntax."""

import re
from abc import ABC, abstractmethod
from collections import Counter, defaultdict, deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import ClassVar

from subtrans.formats.cue import Cue, Span, Styled
from subtrans.formats.nesting import Tag, follow_source, nest, with_source_opening
from subtrans.formats.reading import Reading
from subtrans.formats.timing import resembles_timing

CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff]")
JOINER = "\u2060"
"""The invisible word joiner. Inserted into text that looks like syntax, it keeps a parser from reading it as such."""
PARENTHESES = {"{": "(", "}": ")"}
TIMESTAMP = re.compile(r"<(?:\d+:)?\d\d:\d\d\.\d{3}>")
"""WebVTT's mark for the moment at which a word appears."""
_CLOCK_COLON = re.compile(rf"{TIMESTAMP.pattern}|\{{\w:|(?<=\w):(?=[\w ])")
_SPELLED = "\ufffc"


@dataclass(frozen=True, slots=True)
class Look:
    """What a tag means, in terms that several formats share."""

    kind: str
    """`i`, `b`, `u`, `s`, `colour`, `alignment` or `voice`."""
    value: str = ""
    """`RRGGBB`, a position on the numeric keypad, or a name."""


@dataclass(frozen=True, slots=True)
class Hazard:
    """Text that a parser would take for syntax, and the characters to write in its place."""

    pattern: re.Pattern[str]
    stand_ins: Mapping[str, str]


class Markup(ABC):
    """The syntax of the text inside one format's cues."""

    escapes: Mapping[str, str] = MappingProxyType({})
    """The characters that the format writes in another way."""
    hazards: ClassVar[Sequence[Hazard]] = ()

    @abstractmethod
    def read(self, raw: str) -> Reading:
        """Split a cue's raw text into plain text and markup."""

    @abstractmethod
    def looks(self, span: Span) -> list[Look]:
        """What a span of this format means, as far as other formats could show it."""

    @abstractmethod
    def tags(self, look: Look) -> tuple[str, str] | None:
        """The opening and closing for a look, if this format has it."""

    def shown(self, text: Styled) -> list[tuple[int, int, Look]]:
        """Each look of a text, with its start and end."""
        return [(span.start, span.end, look) for span in text.spans for look in self.looks(span)]

    def adopt(self, cue: Cue, text: Styled, source: "Markup") -> Styled:
        """A cue's text from another format, with the markup that both formats have."""
        looks = source.shown(text)
        if len(cue.voices) == 1:
            looks.insert(0, (0, len(text.plain), Look("voice", cue.voices[0][1])))
        spans = [Span(start, end, *tags) for start, end, look in looks if (tags := self.tags(look))]
        return Styled(text.plain, tuple(spans))

    def write(self, text: Styled, original: str = "") -> str:
        """The raw form of `text`, written like the `original` that it replaces. `text.plain` never becomes syntax."""
        source = self.read(original)
        if text == source.text and not source.mended:
            return original
        plain = CONTROL.sub(lambda match: match[0] if match[0] in source.text.plain else " ", text.plain)
        spellings = self._spell(plain, source)
        cells = [spellings.get(position, character) for position, character in enumerate(plain)]
        for position, stand_in in self._defuse(_mask(plain, spellings), _mask(source.text.plain, source.spellings)):
            cells[position] = stand_in
        pieces, done = [], 0
        for position, tag in self.place(text, source):
            pieces += [*cells[done:position], tag]
            done = position
        return self.tidy("".join(pieces + cells[done:]), original)

    def place(self, text: Styled, source: Reading) -> list[Tag]:
        """The tags for the spans of `text`, from left to right."""
        tags = follow_source(text, source)
        return with_source_opening(nest(text.spans), source) if tags is None else tags

    def tidy(self, raw: str, original: str) -> str:
        """Escape whole lines that could be read as timing lines, unless the original cue had them too."""
        literal = set(original.split("\n"))
        return "\n".join(line if line in literal else _defuse_timing(line) for line in raw.split("\n"))

    def _spell(self, plain: str, source: Reading) -> dict[int, str]:
        """The escaped spelling (`&amp;`) of each character that needs one. A lightly edited text keeps the source's."""
        habits: defaultdict[str, deque[str]] = defaultdict(deque)
        if _is_retouch(plain, source.text.plain):
            for position, character in enumerate(source.text.plain):
                habits[character].append(source.spellings.get(position, character))
        escapes = {**self.escapes, "\xa0": r"\h"} if r"\h" in source.spellings.values() else self.escapes
        written = (habits[c].popleft() if habits.get(c) else escapes.get(c, c) for c in plain)
        return {position: cell for position, cell in enumerate(written) if cell != plain[position]}

    def _defuse(self, text: str, source: str) -> list[tuple[int, str]]:
        """Replacement characters for the hazards in `text`, except those that the source also had as plain text."""
        stand_ins = []
        for hazard in self.hazards:
            literal = {match[0] for match in hazard.pattern.finditer(source)}
            for match in hazard.pattern.finditer(text):
                if match[0] not in literal:
                    found = enumerate(match[0], match.start())
                    stand_ins += [(position, hazard.stand_ins[c]) for position, c in found if c in hazard.stand_ins]
        return stand_ins


def swap_red_and_blue(colour: str) -> str:
    """`BBGGRR`, as ASS and MicroDVD write colours, to `RRGGBB` or back."""
    colour = colour.zfill(6).upper()
    return colour[-2:] + colour[-4:-2] + colour[-6:-4]


def _defuse_timing(line: str) -> str:
    """Break up a line that resembles a timing line. Parsers detect SRT by those, so no format may contain one."""
    if not resembles_timing(TIMESTAMP.sub(_SPELLED, line)):
        return line
    return _CLOCK_COLON.sub(lambda match: match[0] + JOINER * (match[0] == ":"), line)


def _mask(plain: str, spellings: Mapping[int, str]) -> str:
    """`plain` with the escaped characters hidden, since they cannot be part of a hazard."""
    if not spellings:
        return plain
    return "".join(_SPELLED if position in spellings and c != "\n" else c for position, c in enumerate(plain))


def _is_retouch(new: str, old: str) -> bool:
    """Whether `new` is `old` with one word or a minority of its words changed, rather than a translation."""
    words = Counter(new.split())
    changed = (words - Counter(old.split())).total()
    return changed <= 1 or changed * 2 < words.total()
