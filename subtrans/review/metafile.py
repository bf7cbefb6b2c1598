"""The film's own meta.yaml, read afresh for each change, since the user may be editing it too."""

from codecs import BOM_UTF8
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from subtrans.errors import FileError
from subtrans.formats import decode
from subtrans.formats.yamlfile import MAX_BYTES, YamlFile
from subtrans.review.corrections import Correction, corrected
from subtrans.review.insertion import Addition, insert, rewrite
from subtrans.speakers import Layer
from subtrans.support.files import file_errors, read_bytes, write_text

_BOM = "\ufeff"


@dataclass(frozen=True)
class Revision:
    """The file's text before and after a change; `None` where there is no file."""

    before: str | None
    after: str | None

    def reversed(self) -> "Revision":
        return Revision(self.after, self.before)


@dataclass(frozen=True)
class MetaFile:
    path: Path

    def read(self) -> str | None:
        if not self.path.exists():
            return None
        data = read_bytes(self.path, MAX_BYTES)
        return _BOM * data.startswith(BOM_UTF8) + decode(data, str(self.path))

    def layer(self, text: str | None) -> list[Layer]:
        return [] if text is None else [Layer.of(YamlFile.parse(text.removeprefix(_BOM), str(self.path)))]

    def adding(self, addition: Addition) -> Revision:
        """A revision that only adds. A value that the file gives otherwise is an error."""
        return self._revision(lambda text: insert(text, addition, str(self.path)))

    def correcting(self, correct: Callable[[Layer], Correction]) -> Revision:
        """A revision that may also replace values. `correct` is given the file as it is now."""

        def change(text: str) -> str:
            [layer] = self.layer(text)
            return rewrite(text, layer.file.data, corrected(layer.file.data, correct(layer)), str(self.path))

        return self._revision(change)

    def _revision(self, change: Callable[[str], str]) -> Revision:
        before = self.read()
        text = before or ""
        after = _BOM * text.startswith(_BOM) + change(text.removeprefix(_BOM))
        if len(after.encode()) > MAX_BYTES:
            raise FileError(f"{self.path} would be larger than the limit of {MAX_BYTES / 1e6:g} MB")
        return Revision(before, after)

    def check(self, revision: Revision) -> None:
        if self.read() != revision.before:
            raise FileError(f"{self.path} has been edited meanwhile, and was left as it is")

    def write(self, revision: Revision) -> None:
        """Write the revision, unless the file has been edited since it was read."""
        self.check(revision)
        if revision.after is not None:
            write_text(self.path, revision.after)
            return
        with file_errors("remove", self.path):
            self.path.resolve().unlink()
