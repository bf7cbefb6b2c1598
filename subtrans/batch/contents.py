"""What a library's files hold. It is kept in the cache, so that a file is opened again only when it has changed."""

from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from dataclasses import astuple, dataclass, replace
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from subtrans import formats
from subtrans.dialogue import split_sentences
from subtrans.dialogue.language import foreign_language
from subtrans.engines.cache import DraftStore
from subtrans.errors import FileError, NotEnglishError, SubtransError
from subtrans.formats import Document
from subtrans.languages import find_language, language_name
from subtrans.media import is_video, read_subtitles
from subtrans.pipeline.inputs import Input
from subtrans.pipeline.options import Options
from subtrans.support.files import real, stamp

NEEDS_EXTRA = 'videos need the extra `media`: in the subtrans folder, pip install ".[media]"'
_SAMPLE = 400
"""About how many cues are enough to tell a file's language."""


class NoEnglishError(NotEnglishError):
    """A video has no English subtitles that can be used."""


@dataclass(frozen=True)
class Contents:
    problem: str = ""
    """Why it has no English to translate."""
    full: tuple[str, ...] = ()
    forced: tuple[str, ...] = ()
    """The other languages in which it has full subtitles, and forced ones."""
    only_forced: bool = False
    """Whether a video's English is only a forced track."""


class Catalogue:
    """The contents of files. Without `cache`, nothing is remembered beyond this run."""

    def __init__(self, options: Options | None = None, *, cache: bool = False) -> None:
        self.options, self._store = options or Options(), DraftStore() if cache else None
        self._known: dict[Path, Contents] = {}
        self._release, self._reads_videos = version("subtrans"), bool(find_spec("av"))

    def recall(self, paths: Iterable[Path]) -> None:
        """Fetch what is known of these files, which is much faster for all at once."""
        keys = {path: key for path in paths if (key := self._key(path))} if self._store else {}
        for path, found in zip(keys, self._store.get([*keys.values()]) if self._store and keys else (), strict=True):
            if found:
                self._known[path] = Contents(found[0], tuple(found[1]), tuple(found[2]), found[3])

    def of(self, path: Path) -> Contents:
        """Only a video's header is read. A file that cannot be opened has no problem here: it fails in its turn."""
        if is_video(path) and not self._reads_videos:
            return Contents(NEEDS_EXTRA)
        if path not in self._known:
            self.recall([path])
        if path not in self._known:
            try:
                with path.open("rb"):
                    self._remember(path, _of_video(path) if is_video(path) else _of_subtitles(path, self.options))
            except OSError:
                return Contents()
        return self._known[path]

    def condemn(self, path: Path, problem: str) -> None:
        """Remember a problem that showed only when the whole file was read."""
        self._remember(path, replace(self.of(path), problem=problem))

    def note(self, path: Path, others: Sequence[Path]) -> None:
        """Remember that a file, as it is now, has been compared with these others."""
        if self._store:
            self._store.put({(self._key(path), *map(str, others)): True})

    def is_noted(self, path: Path, others: Sequence[Path]) -> bool:
        return bool(self._store and self._store.get([(self._key(path), *map(str, others))])[0])

    def has_track(self, video: Path) -> bool:
        """Whether `track` can answer without reading the video."""
        return self._stored_track(video) is not None

    def track(self, video: Path, *, keep: bool = False) -> Document:
        """A video's English track. Reading it takes as long as reading the whole video, so one may `keep` it."""
        if problem := self.of(video).problem:
            raise NoEnglishError(problem)
        if (text := self._stored_track(video)) is None:
            try:
                text = read_subtitles(video).render({})
            except FileError as error:
                if _is_the_systems(error):
                    raise
                self.condemn(video, str(error))
                raise NoEnglishError(str(error)) from error
            if keep and self._store:
                self._store.put({("track", str(real(video)), stamp(video)): text})
        return formats.parse(text, str(video))

    def _stored_track(self, video: Path) -> str | None:
        text: str | None = self._store.get([("track", str(real(video)), stamp(video))])[0] if self._store else None
        return text

    def _remember(self, path: Path, contents: Contents) -> None:
        self._known[path] = contents
        if self._store and (key := self._key(path)):
            self._store.put({key: astuple(contents)})

    def _key(self, path: Path) -> Hashable | None:
        """It has the path as it was typed too, since a problem's message quotes that."""
        with suppress(FileError):
            return "contents", self._release, str(path), str(path.absolute()), stamp(path), self.options.encoding
        return None


def _is_the_systems(error: FileError) -> bool:
    """Whether an error comes from the disk or a permission, and so says nothing about what the file holds."""
    return isinstance(error.__cause__, OSError)


def _of_video(video: Path) -> Contents:
    from subtrans.media.subtitles import is_forced, list_tracks

    contents = Contents()
    try:
        tracks = [(it.language, it.forced) for it in list_tracks(video) if it.language and not it.commentary]
        full, forced = (tuple(language for language, its in tracks if its == kind) for kind in (False, True))
        contents = Contents(full=full, forced=forced)
        return replace(contents, only_forced=is_forced(video))
    except FileError as error:
        return replace(contents, problem=str(error))


def _of_subtitles(path: Path, options: Options) -> Contents:
    try:
        cues = Input(path).read(options).cues
    except SubtransError as error:
        return Contents(str(error))
    if not (found := foreign_language(split_sentences(cues[:: len(cues) // _SAMPLE + 1]))):
        return Contents()
    seems = f": it looks like {language_name(known)}" if (known := find_language(found)) else ""
    return Contents(f"{path} is not in English{seems}", full=(found, "pt-BR") if found == "pt" else (found,))
