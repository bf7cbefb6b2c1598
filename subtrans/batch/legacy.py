"""Records of format 1, which release 0.1.0 kept in the cache folder. They hold no options and no English."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from subtrans import formats
from subtrans.batch.fresh import Fresh
from subtrans.batch.recipe import Recipe
from subtrans.batch.records import Record, Written, text_digest
from subtrans.errors import FileError
from subtrans.formats import Cue
from subtrans.pipeline.inputs import Input
from subtrans.pipeline.options import Options
from subtrans.support.files import cache_dir, digest, kind, real, stamp


@dataclass(frozen=True)
class OldRecord:
    """Digests of the files that an output was made from, of its cues' times, and of each cue's text."""

    path: Path
    inputs: str
    times: str
    texts: list[str]

    @classmethod
    def of(cls, output: Path) -> "OldRecord | None":
        path = cache_dir() / "outputs" / f"{digest(bytes(real(output)), size=16)}.json"
        try:
            return cls(path, **json.loads(path.read_bytes()))
        except (OSError, ValueError, TypeError):
            return None

    def has_inputs(self, source: Input) -> bool:
        """Whether the output was made from these files as they are now."""
        with suppress(OSError, FileError):
            files = (path for path in source.files if kind(path) == "file")
            parts = (stamp(path) if path in (source.video, source.media) else path.read_bytes() for path in files)
            return self.inputs == digest(*parts)
        return False

    def lacks_cast(self, source: Input) -> bool:
        """Whether the output was made with a cast, a hint or sound, and `source` now names only the subtitles.

        The digest of the inputs differs although the subtitles are older than the record, so another file is missing.
        """
        if not source.path or source.files != (source.path,) or self.has_inputs(source):
            return False
        return source.path.stat().st_ctime_ns < self.path.stat().st_mtime_ns

    def was_bilingual(self, source: Input, output: Path, options: Options) -> bool:
        """Whether most of the cues that nobody has edited have their English under them."""
        english = {cue.text.plain for cue in source.read(options).cues}
        written = set(self.texts)
        texts = [cue.text.plain for cue in formats.read(output).cues if text_digest(cue.text) in written]
        lines = [text.split("\n") for text in texts if text not in english]
        stacked = [any("\n".join(each[at:]) in english for at in range(1, min(len(each), 9))) for each in lines]
        return 2 * sum(stacked) > len(stacked)

    def converted(self, fresh: Fresh, edited: Sequence[Cue], output: Path) -> Record | None:
        """A record in the current format, if the new translation or the output still has the recorded times."""
        fps = fresh.record.recipe.fps
        if self._has_times(formats.parse(fresh.content, str(output), fps).cues):
            cues = (new._replace(text=text, basis="") for new, text in zip(fresh.cues, self.texts, strict=True))
        elif self._has_times(formats.read(output, None, fps).cues):
            cues = (Written(cue.start, cue.end, text) for cue, text in zip(edited, self.texts, strict=True))
        else:
            return None
        return Record(Recipe(), tuple(cues))

    def _has_times(self, cues: Sequence[Cue]) -> bool:
        return len(cues) == len(self.texts) and self.times == digest(*(b"%d-%d" % (c.start, c.end) for c in cues))
