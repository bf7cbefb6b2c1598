"""Finding the translations in a folder for `check` and `repair`, each with its English by name."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from subtrans.batch.contents import Catalogue
from subtrans.batch.scan import walk
from subtrans.errors import FileError
from subtrans.formats import output_suffix
from subtrans.media import is_video
from subtrans.media.naming import SubtitleName
from subtrans.support.files import kind, real


@dataclass(frozen=True, slots=True)
class Translation:
    """`place` is its folder, relative to the one that the user named."""

    path: Path
    source: Path | None
    place: Path = Path()

    @property
    def output_name(self) -> Path:
        """Where its repaired copy goes in an output folder."""
        return self.place / self.path.with_suffix(output_suffix(self.path.suffix)).name


def find_translations(path: Path, language: str, source: Path | None, output: Path | None) -> list[Translation]:
    """The file itself, or the files in a folder that are named for `language`, except those in the `output` folder.

    Their English is looked for beside them, or in `source` if that is a folder.
    """
    sources = source if source and kind(source) == "folder" else None
    if kind(path) != "folder":
        return [Translation(path, _English(sources, walk(sources)).of(path, Path()) if sources else source)]
    files = walk(path, lambda folder: not (output and real(folder) == real(output)))
    english = _English(sources, walk(sources)) if sources else _English(path, files)
    codes = language, language.partition("-")[0]
    own = [file for file in files if kind(file) == "folder" or SubtitleName.of(file).language in codes]
    if not own:
        raise FileError(f"no subtitles in {path} are named as {language}, like film.{language}.srt")
    places = (file.relative_to(path).parent for file in own)
    return [Translation(file, english.of(file, place), place) for file, place in zip(own, places, strict=True)]


class _English:
    """The subtitle files below a folder that are named as English or as no language, and its videos."""

    def __init__(self, root: Path, files: Iterable[Path]) -> None:
        self._titled: dict[str, list[tuple[Path, SubtitleName]]] = defaultdict(list)
        self._videos: dict[tuple[Path, str], Path] = {}
        self._root, self._catalogue = root, Catalogue()
        for file in files:
            name = SubtitleName.of(file)
            if is_video(file) and kind(file) == "file":
                self._videos[file.parent, file.stem.casefold()] = file
            elif name.language in ("en", None) and kind(file) == "file":
                self._titled[name.title.casefold()].append((file, name))

    def of(self, translation: Path, place: Path) -> Path | None:
        return self._subtitles(translation, place) or self._video(SubtitleName.of(translation), place)

    def _video(self, name: SubtitleName, place: Path) -> Path | None:
        """The video of the same title, if its English track is of the same kind: full or forced."""
        if not (video := self._videos.get((self._root / place, name.title.casefold()))):
            return None
        contents = self._catalogue.of(video)
        return video if not contents.problem and contents.only_forced == name.is_forced else None

    def _subtitles(self, translation: Path, place: Path) -> Path | None:
        """The file of the same title in the same `place`, or else in the only folder that has that title.

        Among several tracks, the one with the same qualifiers wins. Forced subtitles pair only with forced ones.
        """
        own = SubtitleName.of(translation)
        found: Sequence[tuple[Path, SubtitleName]] = [
            (file, name) for file, name in self._titled[own.title.casefold()] if name.is_forced == own.is_forced
        ]
        beside = [(file, name) for file, name in found if file.parent == self._root / place]
        is_elsewhere = translation.parent != self._root / place and len({file.parent for file, _ in found}) == 1
        ranks = {
            file: (name.qualifiers != own.qualifiers, name.language is None, name.suffix != own.suffix)
            for file, name in beside or (found if is_elsewhere else ())
            if real(file) != real(translation)
        }
        return min(ranks, key=ranks.__getitem__, default=None)
