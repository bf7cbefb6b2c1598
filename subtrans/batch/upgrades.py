"""Following an output and its edits through an upgrade of its video, which may rename or delete the files around it."""

import re
import shutil
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from glob import escape
from pathlib import Path

from subtrans import formats
from subtrans.batch.contents import Catalogue
from subtrans.batch.recipe import Recipe, find, origin_of
from subtrans.batch.records import Record, file_digest, inputs_digest, load_record, text_digest
from subtrans.errors import FileError, SubtransError
from subtrans.formats import Cue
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
_MOST_COMPARED = 50
"""How many orphans with other names a new film is compared with."""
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

    def __init__(self, peek: Callable[[Path], Record | None], catalogue: Catalogue) -> None:
        self._peek, self._catalogue = peek, catalogue
        self._in_folder = cache(self._find)
        self._keys = lru_cache(maxsize=2 * _MOST_COMPARED)(_english_keys)
        self._taken: set[Path] = set()

    def before(self, source: Input, output: Path) -> Earlier | None:
        """The orphan that was made from the same film as `source`, if there is one."""
        alike = self._like(output, _film(output))
        if not (orphans := alike or self._like(output, None)[-_MOST_COMPARED:]):
            return None
        with suppress(SubtransError):
            english = self._catalogue.track(source.video) if source.video else source.read(self._catalogue.options)
            keys = {mark(cue).key for cue in english.cues}
            share, best = max((len(keys & (its := self._keys(it))) / max(len(keys), len(its)), it) for it in orphans)
            if share >= (_SAME_NAME if alike else _SAME_FILM):
                self._taken.add(best)
                return Earlier(best, _content(best, load_record(best)) is not None)
        return None

    def renamed_to(self, source: Input, output: Path) -> Earlier | None:
        """The orphan that this output is under a new name: by its film, its bytes or its source, and then its cues."""
        if not self._in_folder(output.parent):
            return None
        signs = _film(output), file_digest(output), inputs_digest(source)
        gone = [it for sign in signs for it in self._like(output, sign) if not kind(it)]
        if not gone or self._catalogue.is_noted(output, gone):
            return None
        with suppress(SubtransError):
            cues = formats.read(output, None, FRAME_RATE).cues
            for orphan in gone:
                if (record := load_record(orphan)) and _own_share(record, cues) >= _OWN:
                    self._taken.add(orphan)
                    return Earlier(orphan, survives=True)
        self._catalogue.note(output, gone)  # so that it is not compared with these every night
        return None

    def _like(self, output: Path, sign: Hashable) -> list[Path]:
        return [it for it in self._in_folder(output.parent).get((_kind(output), sign), ()) if it not in self._taken]

    def _find(self, folder: Path) -> dict[Hashable, list[Path]]:
        """A folder's orphans, oldest first, by their kind with each sign that they have, and with `None`."""
        found: dict[Hashable, list[Path]] = defaultdict(list)
        with suppress(FileError):
            for name in Ledger(folder).names():
                is_output = _is_plain(name) and (output := folder / name).suffix.lower() in WRITTEN
                if is_output and (record := self._peek(output)) and _is_orphan(record.recipe, folder):
                    for sign in (None, *filter(None, (_film(output), record.seen, record.inputs))):
                        found[_kind(output), sign].append(output)
        return found


def _english_keys(output: Path) -> set[str]:
    return {cue.key for cue in record.cues} if (record := load_record(output)) else set()


def _is_plain(name: str) -> bool:
    """Whether a name from a record, which is not trusted, can be that of a file in the record's folder."""
    return "\0" not in name and Path(name).name == name not in ("", "..")


def _is_orphan(recipe: Recipe, folder: Path) -> bool:
    return any(place and not find(place, folder) for place in (recipe.subtitles, recipe.video))


def _kind(output: Path) -> Hashable:
    """What an output and its successor have in common."""
    name = SubtitleName.of(output)
    return name.language, name.is_forced, name.suffix.lower(), episode_of(output)


def _film(output: Path) -> Hashable:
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

    The old files are moved, or copied if they still have their source, or a video that has another name.
    """
    if not (record := load_record(earlier)):
        return
    old, video = (place and find(place, earlier.parent) for place in (record.recipe.subtitles, record.recipe.video))
    stays = earlier != output and bool(old or (video and video.stem != (source.video or source.paired or output).stem))
    if record.recipe.subtitles and source.path and _is_plain(name := Path(record.recipe.subtitles[0]).name):
        _carry_files(source.path.with_name(name), source.path, stays)
    with (ledger := Ledger(output.parent)).locked(), file_errors("write", output):
        if not kind(output) and (content := _content(earlier, record)):
            earlier.rename(output) if kind(earlier) and not stays else write_text(output, content)
        recipe = replace(record.recipe, **origin_of(source, output.parent))
        ledger.put(output.name, vars(replace(record, recipe=recipe, inputs="", seen="")))
        if stays and not video:
            ledger.put(earlier.name, vars(replace(record, recipe=replace(record.recipe, video=None))))
        elif not stays and earlier != output:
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
