"""Small files with chosen times, translated from a table."""

from subtrans import formats
from subtrans.dialogue import split_sentences
from subtrans.layout import Limits, place
from tests.formats.samples import ASS_HEADER


def captions(*texts, length=2000, gap=0):
    """WebVTT cues of `length` milliseconds, `gap` apart."""

    def stamp(time):
        return f"{time // 60_000:02}:{time // 1000 % 60:02}.{time % 1000:03}"

    starts = (n * (length + gap) for n in range(len(texts)))
    blocks = (f"{stamp(at)} --> {stamp(at + length)}\n{text}\n\n" for at, text in zip(starts, texts, strict=True))
    return "WEBVTT\n\n" + "".join(blocks)


def events(*rows):
    """ASS events, each a start and an end in seconds, `layer,style,name,effect` and a text."""
    lines = []
    for start, end, fields, text in rows:
        layer, style, name, effect = fields.split(",")
        lines.append(f"Dialogue: {layer},0:00:{start:05.2f},0:00:{end:05.2f},{style},{name},0,0,0,{effect},{text}\n")
    return ASS_HEADER + "".join(lines)


def translated(content, table):
    """The file in Polish. Exactly the sentences in `table` must be sent, each once and in its order."""
    document = formats.parse(content, "film")
    sentences = split_sentences(document.cues)
    assert [sentence.text for sentence in sentences] == list(table)
    return document.render(place(document.cues, sentences, list(table.values()), "pl", Limits()))
