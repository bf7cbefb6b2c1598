"""Writing a document out, in its own format or in another."""

from collections.abc import Mapping
from dataclasses import replace

from subtrans.errors import UsageError
from subtrans.formats.cue import Document, Styled
from subtrans.formats.document import SourceFile
from subtrans.formats.registry import FORMATS, WRITTEN, format_suffix
from subtrans.formats.substation import SUBSTATION, change_dialect, inline_italics, is_shown_as_text, italic_styles


def check_suffix(suffix: str, advice: str = "") -> None:
    """Raise a `UsageError` unless files with this ending can be written."""
    if suffix.lower() not in WRITTEN:
        kind = f"{suffix!r} files" if suffix else "a file without an ending"
        raise UsageError(f"cannot write {kind}; the endings are {', '.join(WRITTEN)}{advice}")


def render(
    document: Document,
    texts: Mapping[int, Styled],
    suffix: str | None = None,
    language: str | None = None,
    *,
    translated: bool = True,
) -> str:
    """The file with new texts for the cues at these indexes, converted if `suffix` is another format's.

    The texts' `language` is stated in a new TTML file and, if they were `translated`, wherever the file stated one.
    """
    check_suffix(suffix or document.suffix)
    suffix = format_suffix(suffix or document.suffix)
    suffix = suffix if suffix in FORMATS else document.suffix
    content = document.render(texts) if suffix == document.suffix else _converted(document, texts, suffix)
    if language and suffix in FORMATS and (translated or suffix != document.suffix):
        return FORMATS[suffix].relabel(content, language)
    return content


def written_order(document: Document, suffix: str) -> list[int]:
    """The index in `document` of each cue that `render` writes. WebVTT requires cues in order of start time."""
    cues, source, target = document.cues, FORMATS.get(document.suffix), FORMATS.get(format_suffix(suffix))
    if not (source and target) or source.markup is target.markup:
        return list(range(len(cues)))
    is_ttml = document.suffix == ".ttml"  # whose frozen cues are in another language
    shown = [index for index, cue in enumerate(cues) if is_shown_as_text(cue) and not (cue.frozen and is_ttml)]
    return sorted(shown, key=lambda index: cues[index].start) if target is FORMATS[".vtt"] else shown


def _converted(document: Document, texts: Mapping[int, Styled], suffix: str) -> str:
    if not isinstance(document, SourceFile):
        raise UsageError(f"plain text has no times, so it can be written as .txt but not as {suffix}")
    if document.suffix == ".sub" and document.fps is None:
        raise UsageError(f"this MicroDVD file states no frame rate: give it with --fps to convert to {suffix}")
    target = FORMATS[suffix]
    if document.markup is target.markup:
        return change_dialect(document.render(texts), suffix[1:])
    italic = italic_styles(document.source) if document.markup is SUBSTATION else set()
    cues = []
    for index in written_order(document, suffix):
        cue = document.cues[index]
        text = inline_italics(cue, texts.get(index, cue.text), italic)
        cues.append(replace(cue, text=target.markup.adopt(cue, text, document.markup_at(index))))
    return target.write(cues, document.fps)
