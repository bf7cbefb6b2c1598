"""`subtrans check`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit

from subtrans.cli import parameters as p
from subtrans.cli.summary import summarise
from subtrans.cli.terminal import emit, printable
from subtrans.flags import NEEDS


def check(
    translation: Annotated[Path, Argument(metavar="FILE", help="Translated subtitles, or - for standard input.")],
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
    from subtrans.layout import Limits
    from subtrans.options import Options
    from subtrans.repair import repair
    from subtrans.report import check_report, write_report

    faults = p.faults(fail_on)
    options = Options(formality=formality, limits=Limits(max_chars, max_lines, max_cps), encoding=encoding, fps=fps)
    if report:
        check_report(report, replace=False)
    opened = p.open_input(translation, speaker_meta, options, hints, media)
    result = repair(opened, source, tgt, options, infer=infer, change=False)
    for line in result.lines:
        if flags := [flag for flag in line.flags if flag in faults or flag not in NEEDS.values()]:
            mended = f" -> {line.text}" if line.edits else ""
            emit(printable(f"{translation}: cue {line.cues[0]}: {', '.join(flags)}: {line.draft}{mended}") + "\n")
    if report:
        write_report(result, report)
    summarise(result, f"checked {translation}", changed=False)
    raise Exit(0 if faults.isdisjoint(result.flags) else 3)
