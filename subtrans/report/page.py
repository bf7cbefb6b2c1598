"""The report as one self-contained page. It has no script: the filter is CSS."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from importlib.resources import files
from itertools import groupby

from subtrans import layout
from subtrans.flags import CHECK_FAULTS, DEFAULT_FAULTS, Flag
from subtrans.pipeline.results import Line, Result
from subtrans.speakers.claims import CONFIDENT, Subject

OPENING = '<!doctype html>\n<meta name="generator" content="subtrans">'

_GOLDEN_ANGLE = 137.5


def render_page(result: Result) -> str:
    speakers = dict.fromkeys(line.speaker for line in result.lines if line.speaker)
    hues = {speaker: round(210 + number * _GOLDEN_ANGLE) % 360 for number, speaker in enumerate(speakers)}
    filters = {"changed": result.changed, "flagged": sum(bool(line.flags) for line in result.lines)}
    edited = {"kept": sum(line.kept for line in result.lines), "conflict": sum(bool(x.unused) for x in result.lines)}
    filters |= {name: count for name, count in edited.items() if count}
    flagged = Counter(flag for line in result.lines for flag in line.flags)
    filters |= {flag.value: flagged[flag] for flag in Flag if flag in flagged}
    hiding = "".join(
        f"body:has(#{name}:checked) :is(.row:not(.{name}), section:not(:has(.{name}))) {{ display: none; }}\n"
        for name in filters
    )
    facts = [f"{result.cues:,} cues", f"{result.scenes:,} scenes", result.language, result.model, *result.meta_files]
    return f"""{OPENING}
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{escape(result.name)}</title>
<style>
{files(__package__).joinpath("page.css").read_text("utf-8")}{hiding}</style>
<header><h1>{escape(result.name)}</h1><p>{escape(" · ".join(filter(None, facts)))}</p>
{"".join(f"<p>{escape(note)}</p>" for note in (*result.notes, *_without_a_line(result)))}</header>
{_timeline(result)}
<nav>{_choice("all", len(result.lines))}{"".join(_choice(name, count) for name, count in filters.items())}</nav>
{"".join(_scenes(result, hues))}"""


def _without_a_line(result: Result) -> Iterator[str]:
    for finding in result.findings:
        if finding.flag is Flag.MISSING:
            yield f"{_clock(finding.start)} · source cue {finding.cue} has no translation: {finding.source}"
        elif finding.flag is Flag.EMPTY:
            yield f"{_clock(finding.start)} · cue {finding.cue} is empty"


def _choice(name: str, count: int) -> str:
    return f'<label><input type="radio" name="show" id="{name}"{" checked" * (name == "all")}> {name} ({count})</label>'


def _timeline(result: Result) -> str:
    """A bar for each cue, as high as its reading speed, that links to its line."""
    cues, limit = result.film.document.cues, result.limits.max_cps
    rows = {cue - 1: number for number, line in reversed(list(enumerate(result.lines))) for cue in line.cues}
    end = max((cues[index].end for index in rows), default=1)
    bars = []
    for index, row in rows.items():
        cue = cues[index]
        speed = layout.reading_speed(cue, result.texts.get(index, cue.text))
        height = 50 * min(speed / limit, 2)
        width = max(1000 * (cue.end - cue.start) / max(end, 1), 0.4)
        bars.append(
            f'<a href="#line{row}"><rect class="{"fast" * (speed > limit)}" x="{1000 * cue.start / max(end, 1):.2f}" '
            f'y="{100 - height:.0f}" width="{width:.2f}" height="{height:.0f}">'
            f"<title>cue {index + 1}: {speed:.0f} characters a second</title></rect></a>"
        )
    return (
        f'<figure><svg viewBox="0 0 1000 100" preserveAspectRatio="none">{"".join(bars)}'
        '<line x1="0" x2="1000" y1="50" y2="50"/></svg><figcaption><span>0:00:00</span>'
        f"<span>Reading speed; the dashed line is {limit:g} characters a second</span><span>{_clock(end)}</span>"
        "</figcaption></figure>"
    )


def _scenes(result: Result, hues: Mapping[str, int]) -> Iterator[str]:
    faults = DEFAULT_FAULTS if result.model else CHECK_FAULTS
    details = {(finding.cue, finding.flag): finding.detail for finding in result.findings}
    for scene, numbered in groupby(enumerate(result.lines), lambda each: each[1].scene):
        rows = "".join(_row(number, line, hues, _flags(line, faults, details)) for number, line in numbered)
        yield f"<section><h2>Scene {scene}</h2>\n{rows}</section>\n"


def _flags(line: Line, faults: frozenset[Flag], details: Mapping[tuple[int, Flag], str]) -> str:
    """A line's flags. What `check` has to say about one shows on pointing at it."""
    spans = []
    for flag in line.flags:
        detail = "; ".join(filter(None, (details.get((cue, flag)) for cue in line.cues)))
        title = f' title="{escape(detail)}"' if detail else ""
        spans.append(f' <span class="flag{" fault" * (flag in faults)}"{title}>{flag}</span>')
    return "".join(spans)


def _row(number: int, line: Line, hues: Mapping[str, int], flags: str) -> str:
    classes = ["row", *["changed"] * bool(line.edits), *["flagged"] * bool(line.flags), *line.flags]
    classes += ["kept"] * line.kept + ["conflict"] * bool(line.unused)
    speaker, addressee = _name(line, "speaker"), _name(line, "addressee")
    who = f'<span class="who" style="--hue:{hues[line.speaker]}">{speaker}</span>' if line.speaker else ""
    who = who or (f'<span class="to">voice {escape(line.voice)}</span>' if line.voice else "")
    to = f' <span class="to">to {addressee}</span>' if addressee else ""
    tags = "\n".join(f"{tag}: {value} ({line.origins[tag].source})" for tag, value in line.tags.known().items())
    flags += ' <span class="flag yours">your wording</span>' * line.kept
    flags += f'<div class="unused">Now translated as: {escape(line.unused)}</div>' if line.unused else ""
    return (
        f'<div class="{" ".join(classes)}" id="line{number}">'
        f'<div class="when">{_clock(line.start)} · {_cues(line.cues)}</div><div title="{escape(tags)}">{who}{to}</div>'
        f'<div lang="en">{escape(line.source or "")}</div><div>{"".join(_marked(line))}{flags}</div></div>\n'
    )


def _name(line: Line, role: Subject) -> str:
    """A name as HTML, with a question mark if it is a guess in doubt."""
    name = getattr(line, role)
    return escape(name) + "?" * (line.origins[role].confidence < CONFIDENT) if name else ""


def _marked(line: Line) -> Iterator[str]:
    """The draft, with each edit shown as a deletion and an insertion."""
    position = 0
    for edit in line.edits:
        yield escape(line.draft[position : edit.start])
        for tag, words in (("del", line.draft[edit.start : edit.end]), ("ins", edit.new)):
            yield f"<{tag}>{escape(words)}</{tag}>" if words else ""
        position = edit.end
    yield escape(line.draft[position:])


def _cues(cues: Sequence[int]) -> str:
    return str(cues[0]) if len(cues) == 1 else f"{cues[0]}–{cues[-1]}"


def _clock(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
