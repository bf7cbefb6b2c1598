"""The written witnesses of a film: its script, its other translations, and the tracks of its video."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from subtrans import formats
from subtrans.errors import FileError, SubtransError, UsageError
from subtrans.formats import Cue, Document
from subtrans.languages import language_name
from subtrans.media import is_video, read_side_tracks, read_subtitles
from subtrans.media.naming import SubtitleName
from subtrans.pipeline.inputs import Input
from subtrans.pipeline.options import Options
from subtrans.speakers.witness import Account, Inquiry, Witness
from subtrans.support.files import identity
from subtrans.support.ledger import Ledger

_SAME_TEXT = 0.6
"""A hint that shares this much of its cues' text with the translation under repair is a copy of it."""


def written_witnesses(source: Input, options: Options, written_in: str) -> list[Witness]:
    """What the user gave comes first, and must fit. A video's own track is left out, with a note, if it does not."""
    repaired = source.translation or (source.subtitles if written_in != "en" else None)
    hints = _Hints(options, written_in == "en", repaired)
    found = [*_script(source, options, written_in), *(each for path in source.hints for each in hints.named(path))]
    videos = {identity(video): video for video in (source.video, source.sound) if video and is_video(video)}
    for video in videos.values():
        with suppress(SubtransError):  # if the user named the video, whatever else reads it reports the fault
            tracks = read_side_tracks(video)
            described = tracks.pop("en", None)
            if described and not _is_among(video, [source.script]):
                found += _described(video, described, source, written_in)
            if not _is_among(video, source.hints):
                found += hints.tracks(video, tracks)
    return found


@dataclass(frozen=True)
class _Remark:
    """Stands in for a witness that was left out."""

    note: str

    def __call__(self, _inquiry: Inquiry) -> Account:
        return Account(notes=[self.note])


@dataclass
class _Unasked:
    """A witness that the user did not ask for, and which therefore must not fail the film."""

    witness: Witness
    name: str
    note: str | None = None
    """Said if it is used."""

    def __call__(self, inquiry: Inquiry) -> Account:
        try:
            account = self.witness(inquiry)
        except FileError:
            self.witness, self.note = _Remark(f"{self.name} does not fit these subtitles, and was left out"), None
            return self.witness(inquiry)
        return replace(account, notes=[*account.notes, self.note]) if self.note else account


def _script(source: Input, options: Options, written_in: str) -> Iterator[Witness]:
    if not (path := source.script_file):
        return
    from subtrans.script.reading import read_script
    from subtrans.speakers.scripted import ScriptWitness

    script = read_script(path, options.fps)
    if written_in != "en" and not script.is_timed:
        advice = f"{path} has no times, so it can be matched only to English; give the English subtitles with --source"
        if source.script:
            raise UsageError(advice)
        yield _Remark(advice)
        return
    witness = ScriptWitness(script, english=written_in == "en")
    qualifiers = {word.lower() for word in SubtitleName.of(source.path).qualifiers} if source.path else set()
    is_forced = not qualifiers.isdisjoint(("forced", "foreign"))  # its few lines may well be missing from the script
    may_differ = is_forced or written_in != "en"  # times that do not fit may only be another cut's
    yield _Unasked(witness, str(path)) if may_differ and not source.script else witness


def _described(video: Path, track: Document | FileError, source: Input, written_in: str) -> Iterator[Witness]:
    """A video's SDH track as a script, unless it is the very track that is being translated."""
    from subtrans.script.labelled import parse_subtitles
    from subtrans.speakers.scripted import ScriptWitness

    name = f"the SDH track of {video}"
    if isinstance(track, FileError):
        yield _Remark(f"{name} was left out: {track}")
    elif video != source.video or track.cues != read_subtitles(video).cues:
        script = parse_subtitles(track.cues, name)
        if any(speech.speaker for speech in script.speeches):
            yield _Unasked(ScriptWitness(script, english=written_in == "en"), name)


@dataclass(frozen=True)
class _Hints:
    """Makes hints of files and tracks. `repaired` is the translation under repair, if there is one."""

    options: Options
    english: bool
    repaired: Path | Document | None

    def named(self, path: Path) -> list[Witness]:
        if is_video(path):
            tracks = {language: track for language, track in read_side_tracks(path).items() if language != "en"}
            if not tracks:
                raise FileError(f"{path} has no full text track in Polish, German, French or Portuguese to be a hint")
            return self.tracks(path, tracks)
        language = SubtitleName.of(path).language
        cues = formats.read(path, None, self.options.fps, language).cues
        if _was_written_by_subtrans(path):
            return [_Remark(f"{path} is not used as a hint: subtrans wrote it")]
        if self._is_repaired(cues):
            return [_Remark(f"{path} is not used as a hint: it is the translation itself")]
        return [self._hint(cues, str(path), language)]

    def tracks(self, video: Path, tracks: dict[str, Document | FileError]) -> list[Witness]:
        found: list[Witness] = []
        for language, track in tracks.items():
            name = f"the {language_name(language).split()[-1]} track of {video}"
            if isinstance(track, FileError):
                found.append(_Remark(f"{name} was left out: {track}"))
            elif not self._is_repaired(track.cues):
                found.append(_Unasked(self._hint(track.cues, name, language), name, f"{name} is used as a hint"))
        return found

    def _hint(self, cues: Sequence[Cue], name: str, language: str | None) -> Witness:
        from subtrans.speakers.hints import Hint  # pairing two files needs numpy, which is slow to load

        return Hint(cues, name, language, english=self.english)

    def _is_repaired(self, cues: Sequence[Cue]) -> bool:
        if not (own := self.repaired):
            return False
        document = formats.read(own, self.options.encoding, self.options.fps) if isinstance(own, Path) else own
        ours, theirs = ({" ".join(cue.text.plain.split()) for cue in each} for each in (document.cues, cues))
        return len(ours & theirs) >= _SAME_TEXT * len(theirs)


@dataclass(frozen=True)
class _AnyRecord:
    """The shape of a record whose fields do not matter."""


def _was_written_by_subtrans(path: Path) -> bool:
    try:
        return Ledger(path.parent).get(path.name, _AnyRecord) is not None
    except FileError:
        return True  # it has a record, though a damaged one


def _is_among(video: Path, paths: Sequence[Path | None]) -> bool:
    return identity(video) in (identity(path) for path in paths if path)
