"""`subtrans repair` and `subtrans check`: both find the same faults; one mends them and the other lists them."""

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
    from subtrans.pipeline.results import Line, Result


@dataclass(frozen=True)
class _Shared:
    """The parameters of both commands, and the work that they have in common."""

    translation: Annotated[Path, Argument(metavar="FILE", help="Translated subtitles, or - for standard input.")]
    tgt: p.Target
    speaker_meta: p.SpeakerMeta = None
    source: p.Source = None
    hints: p.Hints = None
    script: p.Script = None
    media: p.Media = None
    voice_model: p.VoiceModel = None
    no_voices: p.NoVoices = False
    infer: p.Infer = False
    formality: p.Formality = None
    report: p.Report = None
    fail_on: p.FailOn = None
    max_chars: p.MaxChars = 42
    max_lines: p.MaxLines = 2
    max_cps: p.MaxCps = 17
    encoding: p.Encoding = None
    fps: p.Fps = None

    def read(self, *, change: bool) -> "Result":
        from subtrans.layout import Limits
        from subtrans.pipeline.options import Options
        from subtrans.pipeline.repair import repair
        from subtrans.report import check_report

        limits = Limits(self.max_chars, self.max_lines, self.max_cps)
        options = Options(
            formality=self.formality, limits=limits, voices=not self.no_voices, encoding=self.encoding, fps=self.fps
        )
        if self.report:
            check_report(self.report)
        with progress_bar() as bar:
            opened = p.open_input(
                self.translation,
                self.speaker_meta,
                options,
                self.hints,
                self.media,
                bar.listening(),
                script=self.script,
                voice_model=self.voice_model,
            )
            return repair(opened, self.source, self.tgt, options, infer=self.infer, change=change)

    def finish(self, result: "Result", headline: str, faults: frozenset[Flag], *, changed: bool) -> None:
        from subtrans.pipeline.inputs import Input
        from subtrans.report import write_report

        if self.report:
            write_report(result, self.report)
        summarise(result, headline, changed=changed)
        if self.source and in_doubt(result):
            english = Input(
                self.source,
                self.speaker_meta,
                hints=tuple(self.hints or ()),
                media=self.media,
                script=self.script,
                voice_model=self.voice_model,
            )
            say(f"{REVIEW}:\n  {command_line('review', english, result.language, [])}")
        raise Exit(0 if faults.isdisjoint(result.flags) else 3)


@p.with_options_of(_Shared)
def repair(
    shared: _Shared,
    output: Annotated[Path, Option("--output", "-o", metavar="FILE", help="Where to write; - for standard output.")],
    overwrite: p.Overwrite = False,
) -> None:
    """Make any translation agree with the cast. Needs no model."""
    faults = p.faults(shared.fail_on)
    result = shared.read(change=True)
    if p.is_standard(output):
        emit(result.text)
    else:
        result.save(output, overwrite=overwrite)
    shared.finish(result, f"{shared.translation} -> {output}", faults, changed=True)


@p.with_options_of(_Shared)
def check(shared: _Shared) -> None:
    """List a translation's faults. Changes nothing."""
    faults = p.faults(shared.fail_on)
    result = shared.read(change=False)
    for cue, finding in sorted(_findings(result, faults), key=lambda each: each[0]):
        emit(printable(f"{shared.translation}: cue {cue}: {finding}") + "\n")
    shared.finish(result, f"checked {shared.translation}", faults, changed=False)


def _findings(result: "Result", faults: frozenset[Flag]) -> Iterator[tuple[int, str]]:
    """What is wrong with each line and cue. A flag for an unknown tag is listed only if `--fail-on` names it."""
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
