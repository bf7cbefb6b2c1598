"""Everything that `check` and `repair` find wrong with a translation, as one list."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from subtrans.flags import LAYOUT, NEEDS, Flag
from subtrans.formats.ttml.reading import TtmlFile
from subtrans.grammar import Grammar
from subtrans.languages.conventions import base_language
from subtrans.layout.proofing import continuation_faults, cue_faults
from subtrans.pipeline.comparing import Comparison, left_in_english
from subtrans.pipeline.film import Film
from subtrans.pipeline.results import Finding, Line, Result


def inspected(result: Result, original: Film | None, matches: Sequence[Sequence[int]], grammar: Grammar) -> Result:
    """The result with its findings, and with their flags on its lines.

    `matches` has the sentences of the English `original` for each of the result's lines.
    """
    compared = [*left_in_english(result.film, original)]
    if original:
        comparison = Comparison(result.film, original, matches, grammar)
        compared += comparison.findings()
        if skipped := comparison.out_of_step:
            remark = f"{skipped:,} lines are out of step with the source, and were not compared with it"
            result = replace(result, remarks=(*result.remarks, remark))
    result = replace(result, remarks=(*result.remarks, *_wrong_label(result)))
    in_cues = list(_in_cues(result))
    of_line: dict[int | None, list[Flag]] = defaultdict(list)
    of_cue: dict[int, list[Flag]] = defaultdict(list)
    for at, finding in compared:
        of_line[at].append(finding.flag)
    for finding in in_cues:
        of_cue[finding.cue].append(finding.flag)
    lines = (
        replace(
            line, flags=tuple(dict.fromkeys((*line.flags, *of_line[at], *(f for c in line.cues for f in of_cue[c]))))
        )
        for at, line in enumerate(result.lines)
    )
    findings = [*(each for line in result.lines for each in _in_line(line)), *(each for _, each in compared), *in_cues]
    return replace(result, lines=tuple(lines), findings=tuple(sorted(findings, key=lambda finding: finding.start)))


def _wrong_label(result: Result) -> Iterator[str]:
    document = result.film.document
    stated = document.languages if isinstance(document, TtmlFile) else set()
    if stated and base_language(result.language) not in map(base_language, stated):
        yield f"the file's xml:lang says {', '.join(sorted(stated))}, not {result.language}"


def _in_line(line: Line) -> Iterator[Finding]:
    """What a line's agreement has shown."""
    for flag in (flag for flag in line.flags if flag not in LAYOUT):
        finding = Finding(flag, line.cues[0], line.start, line.draft, source=line.source)
        yield _with_remedy(finding, line) if flag is Flag.DISAGREEMENT else finding


def _with_remedy(finding: Finding, line: Line) -> Finding:
    if line.edits:
        changes = (f"{line.draft[e.start : e.end].strip()!r} -> {e.new.strip()!r}" for e in line.edits)
        return replace(finding, mended=line.text, detail=f"change: {', '.join(changes)}")
    needs = ", ".join(flag for flag in line.flags if flag in NEEDS.values())
    return replace(finding, detail="repair cannot mend this" + f" until more is known ({needs})" * bool(needs))


def _in_cues(result: Result) -> Iterator[Finding]:
    """One finding for each cue and flag, in the cues as they will be written."""
    given = result.film.document.cues
    cues = [replace(cue, text=result.texts[at]) if at in result.texts else cue for at, cue in enumerate(given)]
    details: dict[tuple[int, Flag], list[str]] = defaultdict(list)
    for at, flag, detail in (
        *cue_faults(cues, result.language, result.limits),
        *continuation_faults(given, result.film.sentences, result.language),
    ):
        details[at, flag].append(detail)
    for (at, flag), found in details.items():
        yield Finding(flag, at + 1, cues[at].start, cues[at].text.plain, "; ".join(dict.fromkeys(found)))
