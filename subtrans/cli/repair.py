"""`subtrans repair` and `subtrans check`: both find the same faults; one mends them and the other lists them."""

from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from subtrans.cli import parameters as p
from subtrans.cli.findings import emit_json, list_findings, sum_up
from subtrans.cli.summary import REVIEW, command_line, in_doubt
from subtrans.cli.terminal import emit, progress_bar, say
from subtrans.errors import FileError, MetaError, UsageError
from subtrans.flags import CHECK_FAULTS, REPAIR_FAULTS, Flag

if TYPE_CHECKING:
    from subtrans.batch.translations import Translation
    from subtrans.pipeline.results import Result

_FAIL_ON = "Flags that give exit status 3, or `all` or `none`. [default: disagreement; for check, lost content too]"
_SOURCE = "The English subtitles to compare with, or a folder of them. [default for a folder: those in it]"


@dataclass(frozen=True)
class _Shared:
    """The parameters of both commands, and the work that they have in common."""

    translation: Annotated[
        Path, Argument(metavar="PATH", help="Translated subtitles, a folder of them, or - for standard input.")
    ]
    tgt: p.Target
    speaker_meta: p.SpeakerMeta = None
    source: Annotated[Path | None, Option(metavar="PATH", help=_SOURCE)] = None
    hints: p.Hints = None
    script: p.Script = None
    media: p.Media = None
    voice_model: p.VoiceModel = None
    no_voices: p.NoVoices = False
    infer: p.Infer = False
    formality: p.Formality = None
    report: p.Report = None
    as_json: Annotated[bool, Option("--json", help="Print a line of JSON for each file.")] = False
    fail_on: Annotated[list[str] | None, Option(metavar="FLAGS", help=_FAIL_ON)] = None
    max_chars: p.MaxChars = 42
    max_lines: p.MaxLines = 2
    max_cps: p.MaxCps = 17
    encoding: p.Encoding = None
    fps: p.Fps = None

    @property
    def in_folder(self) -> bool:
        return self.translation.is_dir()

    def run(self, faults: frozenset[Flag], output: Path | None = None, *, overwrite: bool = False) -> None:
        """Check each file, or with an `output` repair it. One that fails does not stop the others."""
        from subtrans.batch.translations import find_translations
        from subtrans.languages import target_language

        faults = faults if self.fail_on is None else p.faults(self.fail_on)
        self._check_usage(output)
        statuses: Counter[str] = Counter()
        for file in find_translations(self.translation, target_language(self.tgt), self.source, output):
            target = output / file.output_name if output and self.in_folder else output
            outcome: Result | str
            try:
                outcome = self._one(file, target, faults, overwrite=overwrite)
                status = "passed" if faults.isdisjoint(outcome.flags) else "faulty"
            except (FileError, MetaError) as error:
                outcome, status = str(error), "failed"
                say(f"error: {error}")
            statuses[status] += 1
            if self.as_json:
                emit_json(file, target, status, faults, outcome)
        if self.in_folder:
            say(", ".join(f"{number:,} {status}" for status, number in statuses.items()))
        raise Exit(1 if statuses["failed"] else 3 if statuses["faulty"] else 0)

    def _check_usage(self, output: Path | None) -> None:
        from subtrans.formats import SUFFIXES

        if self.as_json and output and p.is_standard(output):
            raise UsageError("--json and the subtitles cannot share standard output; name a file with -o")
        if not self.in_folder:
            return
        if self.hints or self.script or self.media:
            raise UsageError("--hint, --script and --media are about one film, so they take one file")
        if self.source and not self.source.is_dir():
            raise UsageError(f"with a folder of translations, --source must be a folder, not {self.source}")
        if output and not output.is_dir() and (p.is_standard(output) or output.suffix.lower() in SUFFIXES):
            raise UsageError(f"with a folder of translations, -o must be a folder, not {output}")

    def _one(self, file: "Translation", output: Path | None, faults: frozenset[Flag], *, overwrite: bool) -> "Result":
        from subtrans.report import check_report, write_report

        report = self.report
        if report and self.in_folder:
            report = report.parent / file.place / f"{file.path.name}.{report.name}"
        if report:
            check_report(report)
        if self.source and not file.source:
            raise FileError(f"{self.source} has no English subtitles that are named like {file.path}")
        result = self._read(file, change=output is not None)
        if output and p.is_standard(output):
            emit(result.text)
        elif output:
            result.save(output, overwrite=overwrite)
        elif not self.as_json:
            list_findings(result, faults)
        if report:
            write_report(result, report)
        against = f" against {file.source}" if file.source != self.source else ""
        headline = f"{file.path} -> {output}" if output else f"checked {file.path}{against}"
        sum_up(result, headline, faults, changed=bool(output))
        if file.source and in_doubt(result) and not self.in_folder:
            self._suggest_review(file.source, result.language)
        return result

    def _read(self, file: "Translation", *, change: bool) -> "Result":
        from subtrans.layout import Limits
        from subtrans.pipeline.options import Options
        from subtrans.pipeline.repair import repair

        limits = Limits(self.max_chars, self.max_lines, self.max_cps)
        options = Options(
            formality=self.formality, limits=limits, voices=not self.no_voices, encoding=self.encoding, fps=self.fps
        )
        with progress_bar() as bar:
            opened = p.open_input(
                file.path,
                self.speaker_meta,
                options,
                self.hints,
                self.media,
                bar.listening(),
                script=self.script,
                voice_model=self.voice_model,
            )
            opened = replace(opened, alone=not self.in_folder)
            result = repair(opened, file.source, self.tgt, options, infer=self.infer, change=change)
        if self.in_folder and not file.source:
            return replace(result, remarks=(*result.remarks, "no English file has its name, so nothing was compared"))
        return result

    def _suggest_review(self, source: Path, language: str) -> None:
        from subtrans.pipeline.inputs import Input

        english = Input(
            source,
            self.speaker_meta,
            hints=tuple(self.hints or ()),
            media=self.media,
            script=self.script,
            voice_model=self.voice_model,
        )
        say(f"{REVIEW}:\n  {command_line('review', english, language, [])}")


@p.with_options_of(_Shared)
def repair(
    shared: _Shared,
    output: Annotated[
        Path, Option("--output", "-o", metavar="PATH", help="The file or folder to write; - for standard output.")
    ],
    overwrite: p.Overwrite = False,
) -> None:
    """Make any translation agree with the cast. Needs no model."""
    shared.run(REPAIR_FAULTS, output, overwrite=overwrite)


@p.with_options_of(_Shared)
def check(shared: _Shared) -> None:
    """List a translation's faults of content, agreement, timing and typography. Changes nothing."""
    shared.run(CHECK_FAULTS)
