"""`subtrans repair` and `subtrans check`: the same reading, which one writes down and the other lists."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from subtrans.cli import parameters as p
from subtrans.cli.summary import REVIEW, command_line, in_doubt, summarise
from subtrans.cli.terminal import emit, printable, progress_bar, say
from subtrans.flags import LAYOUT, NEEDS, Flag

if TYPE_CHECKING:
    from subtrans.pipeline.options import Options
    from subtrans.pipeline.results import Line, Result

Translation = Annotated[Path, Argument(metavar="FILE", help="Translated subtitles, or - for standard input.")]


def repair(
    translation: Translation,
    tgt: p.Target,
    output: Annotated[Path, Option("--output", "-o", metavar="FILE", help="Where to write; - for standard output.")],
    speaker_meta: p.SpeakerMeta = None,
    source: p.Source = None,
    hints: p.Hints = None,
    media: p.Media = None,
    infer: p.Infer = False,
    formality: p.Formality = None,
    report: p.Report = None,
    overwrite: p.Overwrite = False,
    fail_on: p.FailOn = None,
    max_chars: p.MaxChars = 42,
    max_lines: p.MaxLines = 2,
    max_cps: p.MaxCps = 17,
    encoding: p.Encoding = None,
    fps: p.Fps = None,
) -> None:
    """Make any translation agree with the cast. Needs no model."""
    options = _options(formality, (max_chars, max_lines, max_cps), encoding, fps)
    files, faults = _Files(translation, speaker_meta, source, hints, media, report), p.faults(fail_on)
    result = files.read(tgt, options, infer=infer, change=True)
    if p.is_standard(output):
        emit(result.text)
    else:
        result.save(output, overwrite=overwrite)
    files.finish(result, f"{translation} -> {output}", faults, changed=True)


def check(
    translation: Translation,
    tgt: p.Target,
    speaker_meta: p.SpeakerMeta = None,
    source: p.Source = None,
    hints: p.Hints = None,
    media: p.Media = None,
    infer: p.Infer = False,
    formality: p.Formality = None,
    report: p.Report = None,
    fail_on: p.FailOn = None,
    max_chars: p.MaxChars = 42,
    max_lines: p.MaxLines = 2,
    max_cps: p.MaxCps = 17,
    encoding: p.Encoding = None,
    fps: p.Fps = None,
) -> None:
    """List a translation's faults. Changes nothing."""
    options = _options(formality, (max_chars, max_lines, max_cps), encoding, fps)
    files, faults = _Files(translation, speaker_meta, source, hints, media, report), p.faults(fail_on)
    result = files.read(tgt, options, infer=infer, change=False)
    for cue, finding in sorted(_findings(result, faults), key=lambda each: each[0]):
        emit(printable(f"{translation}: cue {cue}: {finding}") + "\n")
    files.finish(result, f"checked {translation}", faults, changed=False)


def _options(
    formality: p.Formality, limits: tuple[int, int, float], encoding: str | None, fps: float | None
) -> "Options":
    from subtrans.layout import Limits
    from subtrans.pipeline.options import Options

    return Options(formality=formality, limits=Limits(*limits), encoding=encoding, fps=fps)


@dataclass(frozen=True)
class _Files:
    """The files that both commands are given."""

    translation: Path
    speaker_meta: Path | None
    source: Path | None
    hints: list[Path] | None
    media: Path | None
    report: Path | None

    def read(self, language: str, options: "Options", *, infer: bool, change: bool) -> "Result":
        from subtrans.pipeline.repair import repair
        from subtrans.report import check_report

        if self.report:
            check_report(self.report)
        with progress_bar() as bar:
            opened = p.open_input(self.translation, self.speaker_meta, options, self.hints, self.media, bar.listening())
            return repair(opened, self.source, language, options, infer=infer, change=change)

    def finish(self, result: "Result", headline: str, faults: frozenset[Flag], *, changed: bool) -> None:
        from subtrans.pipeline.film import Input
        from subtrans.report import write_report

        if self.report:
            write_report(result, self.report)
        summarise(result, headline, changed=changed)
        if self.source and in_doubt(result):
            english = Input(self.source, self.speaker_meta, hints=tuple(self.hints or ()), media=self.media)
            say(f"{REVIEW}:\n  {command_line('review', english, result.language, [])}")
        raise Exit(0 if faults.isdisjoint(result.flags) else 3)


def _findings(result: "Result", faults: frozenset[Flag]) -> Iterator[tuple[int, str]]:
    """What is wrong with each line, and with each cue. What is only unknown is left out, unless it is a fault."""
    for line in result.lines:
        flags = [flag for flag in line.flags if flag not in LAYOUT and (flag in faults or flag not in NEEDS.values())]
        if flags:
            yield line.cues[0], f"{', '.join(flags)}: {line.draft}{_remedy(line)}"
    broken: dict[int, list[Flag]] = {}
    for flag in LAYOUT:
        for cue in result.cues_with(flag):
            broken.setdefault(cue, []).append(flag)
    for cue, flags in broken.items():
        shown = " | ".join(result.film.document.cues[cue - 1].text.plain.split("\n"))
        yield cue, f"{', '.join(flags)}: {shown}"


def _remedy(line: "Line") -> str:
    if line.edits:
        changes = (f"{line.draft[e.start : e.end].strip()!r} -> {e.new.strip()!r}" for e in line.edits)
        return f"\n    mended: {line.text}\n    change: {', '.join(changes)}"
    if Flag.DISAGREEMENT not in line.flags:
        return ""
    needs = [flag for flag in line.flags if flag in NEEDS.values()]
    return "\n    repair cannot mend this" + f" until more is known ({', '.join(needs)})" * bool(needs)
