"""Finding subtitles and videos in folders, and which video each subtitle file belongs to. Only names are read."""

import os
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from subtrans import formats
from subtrans.formats.registry import READ
from subtrans.languages import find_language
from subtrans.media import is_video
from subtrans.media.naming import QUALIFIERS, SubtitleName, is_script
from subtrans.pipeline.episodes import SUBTITLE_FOLDERS
from subtrans.support.files import is_stream, real

_NOT_WALKED = (".", "@eaDir", "__MACOSX", "lost+found", "#recycle", "$RECYCLE.BIN")
_SIDECARS = frozenset({*READ, ".sup", ".idx"})
"""Pictures cannot be translated, but they show that a video has their language."""


def walk(root: Path, enters: Callable[[Path], bool] = lambda _: True) -> list[Path]:
    """The subtitle files and videos in a folder and in those below it that it `enters`, and any unreadable folder."""
    paths: list[Path] = []
    for name, children, names in os.walk(root, onerror=lambda error: paths.append(Path(error.filename))):
        folder = Path(name)
        children[:] = sorted(each for each in children if not each.startswith(_NOT_WALKED) and enters(folder / each))
        visible = (folder / name for name in sorted(names) if not name.startswith("."))
        paths.extend(path for path in visible if _is_input(path))
    return paths


def whole(path: Path) -> Path:
    """One spelling for a file's place. A link to a file stays apart from that file, since it gets its own output."""
    return real(path.parent) / path.name


def _is_input(path: Path) -> bool:
    return not is_stream(path) if is_video(path) else not is_script(path) and formats.is_subtitle_file(path)


@dataclass(frozen=True, slots=True)
class Sidecar:
    """A file with subtitles for a video. `language` is `None` if its name does not say."""

    path: Path
    video: Path
    language: str | None
    forced: bool
    played: bool = True
    """Whether it is named after the video, so that players find it."""


class Neighbours:
    """Pairs videos with their sidecars. Each folder is listed once."""

    def __init__(self) -> None:
        self._listing = cache(_listing)
        self._videos = cache(self._find_videos)
        self._sidecars = cache(self._find_sidecars)
        self.sidecar = cache(self._sidecar)

    def video_of(self, path: Path) -> Path | None:
        """The video that a file is, or belongs to."""
        return path if is_video(path) else sidecar.video if (sidecar := self.sidecar(path)) else None

    def sidecars(self, video: Path) -> list[Sidecar]:
        return self._sidecars(video.parent).get(_key(video.stem), [])

    def _sidecar(self, path: Path) -> Sidecar | None:
        """`film.en.srt` lies beside `film.mkv` or in `Subs/`. A release has `Subs/[film/]2_English.srt`."""
        folder, name = path.parent, SubtitleName.of(path)
        in_subs = folder.name.lower() in SUBTITLE_FOLDERS
        for home in (folder, folder.parent) if in_subs else (folder,):
            if found := _named_after(path, name, self._videos(home)):
                return found
        videos = []
        if in_subs and name.is_track:
            videos = [video for key, video in self._videos(folder.parent).items() if not key.endswith("sample")]
        elif folder.parent.name.lower() in SUBTITLE_FOLDERS:
            videos = list(filter(None, [self._videos(folder.parent.parent).get(_key(folder.name))]))
        return Sidecar(path, videos[0], name.language, name.is_forced, played=False) if len(videos) == 1 else None

    def _find_videos(self, folder: Path) -> dict[str, Path]:
        return {_key(path.stem): path for path in reversed(self._listing(folder)) if is_video(path)}

    def _find_sidecars(self, folder: Path) -> dict[str, list[Sidecar]]:
        found = defaultdict(list)
        for path in self._within_reach(folder):
            is_subtitles = path.suffix.lower() in _SIDECARS
            if is_subtitles and not is_script(path) and (sidecar := self.sidecar(path)):
                found[_key(sidecar.video.stem)].append(sidecar)
        return found

    def _within_reach(self, folder: Path) -> Iterator[Path]:
        yield from self._listing(folder)
        for subs in (path for path in self._listing(folder) if path.name.lower() in SUBTITLE_FOLDERS):
            for path in self._listing(subs):
                yield from self._listing(path) if _key(path.name) in self._videos(folder) else [path]


def _named_after(path: Path, name: SubtitleName, videos: dict[str, Path]) -> Sidecar | None:
    """After the video's name come a language and qualifiers, and after those anything: `film.pl.2.srt`."""
    parts = path.stem.split(".")
    for cut in range(len(parts), 0, -1) if videos else ():
        if video := videos.get(_key(".".join(parts[:cut]))):
            rest = [part.lower() for part in parts[cut:]]
            words = [part for part in rest if part not in QUALIFIERS]
            language = find_language(words[0]) if words else None
            if language or not words:
                return Sidecar(path, video, name.language or language, "forced" in rest or "foreign" in rest)
    return None


def _listing(folder: Path) -> list[Path]:
    with suppress(OSError):
        return [folder / name for name in sorted(os.listdir(folder)) if not name.startswith(".")]  # noqa: PTH208
    return []


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
