"""The few lines that say what was done to a file."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from subtrans.cli.terminal import count, say
from subtrans.flags import Flag

if TYPE_CHECKING:
    from subtrans.results import Result

MEANINGS = {
    Flag.UNTRANSLATED: "left in English",
    Flag.DISAGREEMENT: "not agreeing with the cast",
    Flag.INFERRED_DISAGREEMENT: "not agreeing with what was inferred",
    Flag.NEEDS_SPEAKER: "whose speaker is needed",
    Flag.NEEDS_ADDRESSEE: "whose addressee is needed",
    Flag.NEEDS_FORMALITY: "whose formality is needed",
    Flag.ASSUMED_SINGULAR: "assumed to address one person",
    Flag.LOST_NUMBER: "that may have lost a number",
    Flag.LOST_NAME: "that may have lost a name",
    Flag.GLOSSARY: "without the glossary's term",
    Flag.LINE_LENGTH: "too wide for the screen",
    Flag.LINE_COUNT: "in a cue with too many lines",
    Flag.READING_SPEED: "too fast to read",
}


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
    for flag in (flag for flag in Flag if flag in result.flags):
        cues = [line.cues[0] for line in result.lines if flag in line.flags]
        say(f"  {count(len(cues), 'line')} {MEANINGS[flag]} ({flag}): {cue_list(cues)}")
    for note in result.notes:
        say(f"  note: {note}")


def cue_list(cues: Iterable[int], most: int = 6) -> str:
    numbers = [*map(str, dict.fromkeys(cues))]
    return f"{'cue' if len(numbers) == 1 else 'cues'} {', '.join(numbers[:most] + ['...'] * (len(numbers) > most))}"
