"""One input's way to one output."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from subtrans.engines.settings import EngineSettings
from subtrans.pipeline.inputs import Input

Existing = Literal["keep", "overwrite", "update"]
Action = Literal["translate", "update", "skip", "fail"]


@dataclass(frozen=True)
class Job:
    """One input in one language. `output` is `None` for standard output; `reason` explains a skip or a failure."""

    source: Input
    language: str
    output: Path | None
    report: Path | None = None
    action: Action = "translate"
    reason: str = ""
    replaces: bool = False
    """Whether the user allows existing files to be replaced."""
    engine: EngineSettings = field(default_factory=EngineSettings)
    recalled: str = ""
    """The options that came from the output's record."""
    series: bool = False
    """Whether the output was made as an episode of a series."""
    unattended: bool = False
    """Whether an input with no usable English is skipped, rather than an error."""
    current: bool = False
    """The output is up to date with its files, so that only other options would change it."""
    earlier: Path | None = None
    """The output for the film's earlier release, which this one takes over."""
    edited: bool = False
    """The output belongs to a video, and has changed since its record last took a copy."""

    @property
    def has_work(self) -> bool:
        return self.action in ("translate", "update")

    @property
    def video(self) -> Path | None:
        return self.source.video or self.source.paired

    def skipped(self, reason: str) -> "Job":
        return replace(self, action="skip", reason=reason)

    def failed(self, reason: str) -> "Job":
        return replace(self, action="fail", reason=reason)


@dataclass(frozen=True)
class Destination:
    """Where the user wants things. `output` may be a file, a folder or `-`. Without `sdh`, names lose that word."""

    output: str | None = None
    report: Path | None = None
    existing: Existing = "keep"
    sdh: bool = True
