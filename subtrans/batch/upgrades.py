"""Following an output and its edits through an upgrade of its video, which may rename or delete the files around it."""

import re
import shutil
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from glob import escape
from pathlib import Path

from subtrans import formats
from subtrans.batch.recipe import Recipe, find, origin_of
from subtrans.batch.records import Record, file_digest, load_record, text_digest
from subtrans.errors import FileError, SubtransError
from subtrans.formats import Cue, Document
from subtrans.formats.entries import FRAME_RATE
from subtrans.formats.matching import mark
from subtrans.formats.registry import WRITTEN
from subtrans.media.naming import SubtitleName, episode_of, own_meta_file
from subtrans.pipeline.inputs import Input
from subtrans.speakers.pins import Pins
from subtrans.support.files import file_errors, kind, write_text
from subtrans.support.ledger import Ledger

_SAME_FILM, _SAME_NAME = 0.5, 0.1
"""The share of their English lines that two files have in common if they are one film; less if their names agree."""
_OWN = 0.15
"""An output in which a smaller share of the texts and times is still ours was replaced, not edited."""
_UP_TO_YEAR = re.compile(r".+?(?<!\d)(?:19|20)\d\d(?!\d)")


@dataclass(frozen=True)
class Earlier:
    """The output for a film's earlier release. `survives` says that it, or a copy of it, can still be had."""

    output: Path
    survives: bool


class Orphans:
    """The outputs whose source or video has gone. `peek` gives an output's record without its cues."""

    def __init__(self, peek: Callable[[Path], Record | None]) -> None:
        self._peek = peek
        self._in_folder = cache(self._find)
        self._record = cache(load_record)
        self._keys = cache(self._find_keys)
        self._taken: set[Path] = set()

    def before(self, output: Path, english: Callable[[], Document]) -> Earlier | None:
        """The orphan that was made from the same film as this `english`, if there is one."""
        if not (orphans := self._like(output)):
            return None
        with suppress(SubtransError):
            keys = {mark(cue).key for cue in english().cues}
            shares = {it: len(keys & self._keys(it)) / max(len(keys), len(self._keys(it))) for it in orphans}
            best = max(orphans, key=lambda it: shares[it])
            if shares[best] >= (_SAME_NAME if _film(best) == _film(output) else _SAME_FILM):
                self._taken.add(best)
                return Earlier(best, _content(best, self._record(best)) is not None)
        return None

    def renamed_to(self, output: Path) -> Earlier | None:
        """The orphan that this output is under a new name, if it is one."""
        gone = [it for it in self._like(output) if not kind(it)]
        with suppress(SubtransError):
            cues = formats.read(output, None, FRAME_RATE).cues if gone else ()
            shares = {it: _own_share(record, cues) for it in gone if (record := self._record(it))}
            if shares and shares[best := max(shares, key=lambda it: shares[it])] >= (
                _OWN if _film(best) == _film(output) else _SAME_FILM + _OWN
            ):
                self._taken.add(best)
                return Earlier(best, survives=True)
        return None

    def _like(self, output: Path) -> list[Path]:
        return [it for it in self._in_folder(output.parent) if it not in self._taken and _kind(it) == _kind(output)]

    def _find(self, folder: Path) -> list[Path]:
        with suppress(FileError):
            outputs = (folder / name for name in Ledger(folder).names() if Path(name).name == name)
            records = ((it, self._peek(it)) for it in outputs if it.suffix.lower() in WRITTEN)
            return [it for it, record in records if record and _is_orphan(record.recipe, folder)]
        return []

    def _find_keys(self, output: Path) -> set[str]:
        return {cue.key for cue in record.cues} if (record := load_record(output)) else set()


def _is_orphan(recipe: Recipe, folder: Path) -> bool:
    return any(place and not find(place, folder) for place in (recipe.subtitles, recipe.video))


def _kind(output: Path) -> tuple[object, ...]:
    """What an output and its successor have in common."""
    name = SubtitleName.of(output)
    return name.language, name.is_forced, name.suffix.lower(), episode_of(output)


def _film(output: Path) -> object:
    """What a name says about the film apart from its release: the episode, or the title and year."""
    title = SubtitleName.of(output).title.casefold()
    found = _UP_TO_YEAR.match(title)
    return episode_of(output) or "".join(filter(str.isalnum, found[0] if found else title))


def _own_share(record: Record, cues: Sequence[Cue]) -> float:
    """The share of the texts and times in `cues` that subtrans wrote."""
    written = Counter(fact for cue in record.cues for fact in (cue.text, cue.start, cue.end))
    found = Counter(fact for cue in cues for fact in (text_digest(cue.text), cue.start, cue.end))
    return (written & found).total() / max(written.total(), found.total())


def _content(output: Path, record: Record | None) -> str | None:
    """An output as it is, or as it last was if it was edited. `None` if other subtitles have replaced it."""
    if not (record and kind(output) == "file"):
        return (record and record.copy) or None
    document = formats.read(output, None, FRAME_RATE, SubtitleName.of(output).language)
    return document.render({}) if _own_share(record, document.cues) >= _OWN else None


def is_replaced(output: Path, record: Record) -> bool:
    """Whether other subtitles, such as a download, have taken an output's place."""
    if record.seen == file_digest(output):
        return record.replaced
    with suppress(FileError):  # an update says what is wrong with it
        return _content(output, load_record(output)) is None
    return False


def keep_copy(source: Input, output: Path) -> None:
    """Put a copy of an edited output into its record, since Sonarr and Radarr delete subtitles with their video."""
    ledger = Ledger(output.parent)
    with suppress(FileError), ledger.locked():
        seen = file_digest(output)
        if not (seen and (record := load_record(output))):
            return
        content = _content(output, record) or ""
        edited = content and _own_share(record, formats.parse(content, str(output), FRAME_RATE).cues) < 1
        recipe = (
            record.recipe if record.recipe.subtitles else replace(record.recipe, **origin_of(source, output.parent))
        )
        record = replace(record, recipe=recipe, seen=seen, replaced=not content, copy=content if edited else "")
        ledger.put(output.name, vars(record))


def carry_over(earlier: Path, source: Input, output: Path) -> None:
    """Give an output what the `earlier` one had: its text, its record, and the film's own meta.yaml and script.

    The old files are moved if their source has gone, and copied if it is still there.
    """
    if not (record := load_record(earlier)):
        return
    old = record.recipe.subtitles
    stays = bool(old and find(old, earlier.parent))
    if old and source.path:
        _carry_files(source.path.parent / Path(old[0]).name, source.path, stays)
    with (ledger := Ledger(output.parent)).locked():
        content = None if kind(output) else _content(earlier, record)
        recipe = replace(record.recipe, **origin_of(source, output.parent))
        ledger.put(output.name, vars(replace(record, recipe=recipe, inputs="", seen="")))
        if content:
            write_text(output, content)
        if earlier != output and stays:
            ledger.put(earlier.name, vars(replace(record, recipe=replace(record.recipe, video=None))))
        elif earlier != output:
            if content:
                with file_errors("remove", earlier):
                    earlier.unlink(missing_ok=True)
            ledger.remove(earlier.name)


def _carry_files(old: Path, new: Path, stays: bool) -> None:
    before, now = (SubtitleName.of(path).title for path in (old, new))
    if before == now or old.parent != new.parent:
        return
    pins = Pins(new, own_meta_file(new))
    if pins.load() is None and (versions := Pins(old, own_meta_file(old)).load()):
        pins.save(versions)
    for path in [own_meta_file(old), *old.parent.glob(f"{escape(before)}.script.*")]:
        target = path.with_name(now + path.name.removeprefix(before))
        if kind(path) == "file" and not kind(target):
            with file_errors("write", target):
                shutil.copy(path, target, follow_symlinks=False) if stays else path.rename(target)
