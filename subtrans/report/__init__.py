"""The report: every sentence with its people, its draft and its flags."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from subtrans.errors import FileError, UsageError
from subtrans.pipeline.results import Result
from subtrans.report import page
from subtrans.support.files import check_writable, file_errors, write_text

_OPENINGS = {".json": '{\n "model": ', ".html": page.OPENING}
"""How a report in each format begins."""


def summary(result: Result) -> dict[str, Any]:
    """What is true of the whole file."""
    return {
        "model": result.model,
        "input": result.name,
        "language": result.language,
        "meta": list(result.meta_files),
        "cues": result.cues,
        "scenes": result.scenes,
        "changed": result.changed,
        "flags": dict(result.flags),
        "notes": result.notes,
        "usage": result.usage and asdict(result.usage),
    }


def check_report_name(path: Path) -> None:
    if path.suffix.lower() not in _OPENINGS:
        raise UsageError(f"a report's name must end in {' or '.join(_OPENINGS)}, not {path.name!r}")


def check_report(path: Path) -> None:
    """Fail before the work if a report cannot go to `path`. An earlier report may be replaced, another file not."""
    check_report_name(path)
    check_writable(path)
    if path.is_file():
        opening = _OPENINGS[path.suffix.lower()].encode()
        with file_errors("read", path), path.open("rb") as existing:
            if not opening.startswith(existing.read(len(opening))):
                raise FileError(f"{path} exists and is not a report; name another file")


def write_report(result: Result, path: Path) -> None:
    """Write JSON, or a page if the name ends in `.html`."""
    if path.suffix.lower() == ".html":
        write_text(path, page.render_page(result))
    else:
        report = summary(result) | {"lines": [asdict(line) for line in result.lines]}
        report["findings"] = [asdict(finding) for finding in result.findings]
        write_text(path, json.dumps(report, ensure_ascii=False, indent=1) + "\n")
