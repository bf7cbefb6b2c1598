"""Writing a document out, in its own format or in another."""

from collections.abc import Mapping
from dataclasses import replace

from subtrans.errors import UsageError
from subtrans.formats.cue import Cue, Document, Span, Styled
from subtrans.formats.markup import Look, Markup
from subtrans.formats.registry import FORMATS, SUFFIXES
from subtrans.formats.substation import SUBSTATION, change_dialect, inline_italics, is_shown_as_text, italic_styles


def check_suffix(suffix: str, advice: str = "") -> None:
    """Raise a `UsageError` unless files with this ending can be written."""
    if suffix.lower() not in SUFFIXES:
        kind = f"{suffix!r} files" if suffix else "a file without an ending"
        raise UsageError(f"cannot write {kind}; the endings are {', '.join(SUFFIXES)}{advice}")


def render(document: Document, texts: Mapping[int, Styled], suffix: str | None = None) -> str:
    """The file with new texts for the cues at these indexes, converted if `suffix` is another format's."""
    suffix = (suffix or document.suffix).lower()
    check_suffix(suffix)
    if suffix == document.suffix or suffix not in FORMATS:
        return document.render(texts)
    if document.suffix not in FORMATS:
        raise UsageError(f"plain text has no times, so it can be written as .txt but not as {suffix}")
    if document.suffix == ".sub" and document.fps is None:
        raise UsageError(f"this MicroDVD file states no frame rate: give it with --fps to convert to {suffix}")
    source, target = FORMATS[document.suffix], FORMATS[suffix]
    if source.markup is target.markup:
        return change_dialect(document.render(texts), suffix[1:])
    italic = italic_styles(document.render({})) if source.markup is SUBSTATION else set()
    cues = []
    for index in written_order(document, suffix):
        cue = document.cues[index]
        cues.append(
            _convert(cue, inline_italics(cue, texts.get(index, cue.text), italic), source.markup, target.markup)
        )
    return target.write(cues, document.fps)


def written_order(document: Document, suffix: str) -> list[int]:
    """The index in `document` of each cue that `render` writes. WebVTT requires cues in order of start time."""
    cues, source, target = document.cues, FORMATS.get(document.suffix), FORMATS.get(suffix.lower())
    if not (source and target) or source.markup is target.markup:
        return list(range(len(cues)))
    shown = [index for index, cue in enumerate(cues) if is_shown_as_text(cue)]
    return sorted(shown, key=lambda index: cues[index].start) if target is FORMATS[".vtt"] else shown


def _convert(cue: Cue, text: Styled, source: Markup, target: Markup) -> Cue:
    """The cue with this text, and with the markup that both formats have."""
    looks = [(span.start, span.end, look) for span in text.spans for look in source.looks(span)]
    if len(cue.voices) == 1:
        looks.insert(0, (0, len(text.plain), Look("voice", cue.voices[0][1])))
    spans = [Span(start, end, *tags) for start, end, look in looks if (tags := target.tags(look))]
    return replace(cue, text=Styled(text.plain, tuple(spans)))
