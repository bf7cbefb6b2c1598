"""What every kind of script comes down to, and the builder that its readers share."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from subtrans.dialogue.language import identify
from subtrans.script.names import read_addressees, read_speaker
from subtrans.tags import Gender

_DIRECTION = re.compile(r"\(([^()]{0,400})\)|\[([^\[\]]{0,400})\]")
_STYLE = re.compile(r"</?(?:[biu]|font[^<>]{0,80})>|\{\\[^{}]{0,80}\}|\\N")
"""Subtitles' markup, which lists that are exported from a subtitle editor keep."""


@dataclass(frozen=True, slots=True)
class Speech:
    """What someone says without a change of addressee. Times are in milliseconds."""

    speaker: str | None
    """It may name several people: `Anna and Ben`, `All`."""
    text: str
    scene: int = 0
    to: tuple[str, ...] = ()
    to_group: bool = False
    asides: str = ""
    """Its stage directions."""
    start: int | None = None
    end: int | None = None


@dataclass(frozen=True, slots=True)
class Setting:
    """A scene's heading, and its paragraphs of action."""

    heading: str | None = None
    action: tuple[str, ...] = ()


@dataclass(frozen=True)
class Script:
    """`name` is for messages. `settings` is indexed by `Speech.scene`, and has one entry if no scenes are marked."""

    name: str
    speeches: Sequence[Speech]
    settings: Sequence[Setting] = (Setting(),)
    genders: Mapping[str, Gender] = field(default_factory=dict)
    """Those that a column states."""
    listed: frozenset[str] = frozenset()
    """The names in an addressee column. Any other addressee is a person only if known as one: "(to Camera)" is not."""

    @property
    def is_timed(self) -> bool:
        return 2 * sum(speech.start is not None for speech in self.speeches) > len(self.speeches)

    @property
    def is_english(self) -> bool:
        """Whether it has words, and they are not plainly in another language."""
        sample = [speech.text for speech in self.speeches[:: len(self.speeches) // 200 + 1]]
        return any(sample) and (sum(map(len, sample)) < 200 or identify(sample) in ("en", None))


class Builder:
    """Collects a script from top to bottom."""

    def __init__(self) -> None:
        self.speeches: list[Speech] = []
        self.genders: dict[str, Gender] = {}
        self._scenes: list[tuple[str | None, list[str]]] = [(None, [])]
        self._listed: set[str] = set()

    def scene(self, heading: str | None) -> None:
        self._scenes.append((" ".join((heading or "").split())[:200] or None, []))

    def action(self, text: str) -> None:
        self._scenes[-1][1].append(text)

    def speech(
        self, label: str | None, text: str, to: str = "", start: int | None = None, end: int | None = None
    ) -> None:
        """Add a speech, cut wherever a direction in brackets names a new addressee. `to` is an addressee cell."""
        speaker = read_speaker(label) if label else None
        names, group = read_addressees(to, is_cell=True)
        self._listed.update(names)
        text = " ".join([*(found[0] for found in _DIRECTION.finditer(label or "")), _STYLE.sub(" ", text)])
        said: list[str] = []
        asides: list[str] = []

        def add() -> None:
            words = " ".join(" ".join(said).split())
            if words or start is not None:
                scene = len(self._scenes) - 1
                self.speeches.append(Speech(speaker, words, scene, names, group, " ".join(asides), start, end))
                asides.clear()
            said.clear()

        position = 0
        for found in _DIRECTION.finditer(text):
            said.append(text[position : found.start()])
            position, aside = found.end(), found[1] or found[2] or ""
            if any(turned := read_addressees(aside, is_cell=False)):
                if "".join(said).strip():
                    add()
                names, group = turned
            asides.append(f"{aside}.")
        said.append(text[position:])
        add()

    def finish(self, name: str) -> Script:
        settings = [Setting(heading, tuple(action)) for heading, action in self._scenes]
        return Script(name, self.speeches, settings, self.genders, frozenset(self._listed))
