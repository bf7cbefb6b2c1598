"""What subtrans last wrote to each output, as digests, to tell people's edits from its own text."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from hashlib import blake2b
from pathlib import Path

from subtrans.errors import FileError
from subtrans.files import cache_dir, kind, real, stamp, write_text
from subtrans.film import Input
from subtrans.formats import Cue


@dataclass(frozen=True)
class Record:
    """Digests of the files that an output was made from, of its cues' times, and of each cue's text."""

    inputs: str
    times: str
    texts: list[str]


def inputs_digest(source: Input) -> str:
    try:
        return _digest(stamp(p) if p in (source.video, source.media) else p.read_bytes() for p in _inputs(source))
    except (OSError, FileError):
        return ""


def times_digest(cues: Sequence[Cue]) -> str:
    return _digest(f"{cue.start}-{cue.end}".encode() for cue in cues)


def text_digest(cue: Cue) -> str:
    return _digest([repr(cue.text).encode()])


def load_record(output: Path) -> Record | None:
    try:
        return Record(**json.loads(_path(output).read_bytes()))
    except (OSError, ValueError, TypeError):
        return None


def save_record(output: Path, record: Record) -> None:
    """Without a record `--update` changes nothing, so a cache that cannot be written loses no work."""
    with suppress(FileError):
        write_text(_path(output), json.dumps(asdict(record)))


def out_of_date(source: Input, output: Path) -> bool:
    """Whether the subtitles or their meta.yaml files have changed since `output` was made."""
    if record := load_record(output):
        return record.inputs != inputs_digest(source)
    return any(path.stat().st_mtime > output.stat().st_mtime for path in _inputs(source))


def _inputs(source: Input) -> list[Path]:
    return [path for path in source.files if kind(path) == "file"]


def _path(output: Path) -> Path:
    return cache_dir() / "outputs" / f"{_digest([bytes(real(output))], size=16)}.json"


def _digest(parts: Iterable[bytes], size: int = 8) -> str:
    return blake2b(b"\0".join(parts), digest_size=size).hexdigest()
