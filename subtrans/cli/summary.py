"""The few lines that say what was done to a file."""

import shlex
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from subtrans.cli.terminal import count, say
from subtrans.flags import LAYOUT, NEEDS, Flag

if TYPE_CHECKING:
    from subtrans.pipeline.inputs import Input
    from subtrans.pipeline.results import Result

MEANINGS = {
    Flag.UNTRANSLATED: "left in English",
    Flag.DISAGREEMENT: "not agreeing with the cast",
    Flag.INFERRED_DISAGREEMENT: "not agreeing with what was inferred",
    Flag.UNSURE_CHANGE: "changed in a way that may be wrong",
    Flag.ASSUMED_SINGULAR: "assumed to address one person",
    Flag.LOST_CLAUSE: "that lost part of the sentence",
    Flag.LOST_NUMBER: "that may have lost a number",
    Flag.LOST_NAME: "that may have lost a name",
    Flag.GLOSSARY: "without the glossary's term",
    Flag.LINE_LENGTH: "too wide for the screen",
    Flag.LINE_COUNT: "with too many lines",
    Flag.READING_SPEED: "too fast to read",
}
REVIEW = "To say who speaks to whom, with one key for each answer"
_UNKNOWNS = tuple(dict.fromkeys(NEEDS.values()))


def summarise(result: "Result", headline: str, *, changed: bool = True) -> None:
    say(headline)
    facts = [count(result.cues, "cue"), count(result.scenes, "scene")]
    say("  " + ", ".join(facts + [f"{count(result.changed, 'line')} changed to agree"] * changed))
    say(
        f"  cast: {', '.join(result.meta_files) or 'no meta.yaml'}"
        + (f"; model: {result.model}" if result.model else "")
    )
    if result.usage:
        say(f"  used {result.usage}")
    flags = result.flags
    for flag in (flag for flag in MEANINGS if flag in flags):
        cues = result.cues_with(flag)
        subject = count(len(cues), "cue") if flag in LAYOUT else count(flags[flag], "line")
        say(f"  {subject} {MEANINGS[flag]} ({flag}): {cue_list(cues)}")
    if cues := in_doubt(result):
        say(f"  {count(len(cues), 'line')} {_needed(flags)}: {cue_list(cues)}")
    for note in result.notes:
        say(f"  note: {note}")


def _needed(flags: Mapping[Flag, int]) -> str:
    """One phrase for all the unknowns, since a line often lacks several."""
    *others, last = found = [flag for flag in _UNKNOWNS if flag in flags]
    words = " or ".join(filter(None, (", ".join(others), last))).replace("needs-", "")
    counts = ", ".join(f"{flags[flag]:,} {flag}" for flag in found) if others else last
    return f"whose {words} is needed ({counts})"


def in_doubt(result: "Result") -> list[int]:
    """The first cue of each line whose wording depends on something unknown."""
    return [line.cues[0] for line in result.lines if any(flag in _UNKNOWNS for flag in line.flags)]


def command_line(command: str, source: "Input", language: str, options: Sequence[tuple[str, object]]) -> str:
    """A command for the user to copy, with the files that go with `source` and those `options` that have a value."""
    name = f"./{source.name}" if source.name.startswith("-") else source.name
    files = [("speaker-meta", source.speaker_meta), *(("hint", hint) for hint in source.hints), ("media", source.media)]
    files += [("script", source.script), ("voice-model", source.voice_model)]
    given = []
    for option, value in (*files, *options):
        given += [f"--{option}"] if value is True else [f"--{option}", str(value)] if value else []
    return shlex.join(["subtrans", command, name, "--tgt", language, *given])


def cue_list(cues: Iterable[int], most: int = 6) -> str:
    numbers = [*map(str, dict.fromkeys(cues))]
    return f"{'cue' if len(numbers) == 1 else 'cues'} {', '.join(numbers[:most] + ['...'] * (len(numbers) > most))}"
