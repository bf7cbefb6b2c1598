"""`subtrans repair`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from subtrans.cli import parameters as p
from subtrans.cli.summary import summarise
from subtrans.cli.terminal import emit


def repair(
    translation: Annotated[Path, Argument(metavar="FILE", help="Translated subtitles, or - for standard input.")],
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
    from subtrans.layout import Limits
    from subtrans.options import Options
    from subtrans.repair import repair
    from subtrans.report import check_report, write_report

    faults = p.faults(fail_on)
    options = Options(formality=formality, limits=Limits(max_chars, max_lines, max_cps), encoding=encoding, fps=fps)
    if report:
        check_report(report, replace=overwrite)
    opened = p.open_input(translation, speaker_meta, options, hints, media)
    result = repair(opened, source, tgt, options, infer=infer, change=True)
    if str(output) == "-":
        emit(result.text)
    else:
        result.save(output, overwrite=overwrite)
    if report:
        write_report(result, report)
    summarise(result, f"{translation} -> {output}")
    raise Exit(0 if faults.isdisjoint(result.flags) else 3)
