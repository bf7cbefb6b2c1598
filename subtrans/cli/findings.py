"""Printing what `check` and `repair` have found, as text or as JSON."""

import json
from collections.abc import Collection
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from subtrans.cli.summary import cue_list, summarise
from subtrans.cli.terminal import count, emit, printable, say
from subtrans.flags import CUE_FAULTS, NEEDS, Flag

if TYPE_CHECKING:
    from subtrans.batch.translations import Translation
    from subtrans.pipeline.results import Finding, Result


def list_findings(result: "Result", faults: Collection[Flag]) -> None:
    """The faults first, so that remarks on layout do not bury them. Findings about the same words share an entry."""
    entries: dict[tuple[bool, str, str], list[Finding]] = {}
    for finding in sorted(_worth_listing(result, faults), key=lambda each: each.flag not in faults):
        if finding.flag is Flag.MISSING:
            place, words = f"source cue {finding.cue}", finding.source or ""
        else:
            place, words = f"cue {finding.cue}", " | ".join(map(str.strip, finding.text.strip().split("\n")))
        entries.setdefault((finding.flag in faults, place, words), []).append(finding)
    for (_, place, words), findings in entries.items():
        flags = ", ".join(dict.fromkeys(each.flag for each in findings))
        details = [
            line for each in findings for line in (each.mended and f"mended: {each.mended}", each.detail) if line
        ]
        emit(printable("\n    ".join([": ".join(filter(None, (result.name, place, flags, words))), *details])) + "\n")


def sum_up(result: "Result", headline: str, faults: Collection[Flag], *, changed: bool) -> None:
    summarise(result, headline, changed=changed)
    for flag, meaning in CUE_FAULTS.items():
        if cues := result.cues_with(flag):
            say(f"  {count(len(cues), 'cue')} {meaning} ({flag}): {cue_list(cues)}")
    if failing := [flag for flag in result.flags if flag in faults]:
        say(f"  faulty: {', '.join(failing)}")


def emit_json(
    file: "Translation", output: Path | None, status: str, faults: Collection[Flag], outcome: "Result | str"
) -> None:
    """One line for a file. The `outcome` of one that failed is the error's message."""
    from subtrans.report import summary

    paths = {"input": file.path, "source": file.source, "output": output}
    facts: dict[str, object] = {key: path and str(path) for key, path in paths.items()}
    facts |= {"status": status, "message": outcome if isinstance(outcome, str) else ""}
    if not isinstance(outcome, str):
        findings = [asdict(each) | {"fault": each.flag in faults} for each in _worth_listing(outcome, faults)]
        facts |= summary(outcome) | {"findings": findings}
    emit(json.dumps(facts) + "\n")


def _worth_listing(result: "Result", faults: Collection[Flag]) -> list["Finding"]:
    """A flag for an unknown tag is listed only if `--fail-on` names it."""
    return [each for each in result.findings if each.flag in faults or each.flag not in NEEDS.values()]
