"""Small files of every format around the raw texts given, a cue every two seconds."""

from subtrans.formats import Styled, parse

ASS_HEADER = """[Script Info]
; Timed on a rainy day
ScriptType: v4.00+

[V4+ Styles]
Format: Name, Fontname, Fontsize, PrimaryColour, SecondaryColour, OutlineColour, BackColour, Bold, Italic, Underline, \
StrikeOut, ScaleX, ScaleY, Spacing, Angle, BorderStyle, Outline, Shadow, Alignment, MarginL, MarginR, MarginV, Encoding
Style: Default,Arial,20,&H00FFFFFF,&H000000FF,&H00000000,&H00000000,0,0,0,0,100,100,0,0,1,2,2,2,10,10,10,1
Style: Memory,Georgia,22.50,&H00FFFFFF,&H000000FF,&H00000000,&H00000000,0,-1,0,0,100,100,0,0,1,2,2,2,10,10,10,1

[Events]
Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text
"""
_HEADERS = {".srt": "", ".vtt": "WEBVTT\n\n", ".ass": ASS_HEADER, ".sub": "{1}{1}25\n", ".mpl": ""}
NAMESPACES = " ".join(
    f'xmlns{prefix}="http://www.w3.org/ns/ttml{part}"'
    for prefix, part in {"": "", ":tts": "#styling", ":ttp": "#parameter", ":ttm": "#metadata"}.items()
)
FORMATS = list(_HEADERS)


def sample(suffix, *raws):
    return _HEADERS[suffix] + "".join(_cue(suffix, number, raw) for number, raw in enumerate(raws, 1))


def _cue(suffix, number, raw):
    start, end = 2 * number, 2 * number + 1
    first, last = (f"{time // 3600:02}:{time // 60 % 60:02}:{time % 60:02}" for time in (start, end))
    return {
        ".srt": f"{number}\n{first},000 --> {last},000\n{raw}\n\n",
        ".vtt": f"{first}.000 --> {last}.000\n{raw}\n\n",
        ".ass": f"Dialogue: 0,{first[1:]}.00,{last[1:]}.00,Default,,0,0,0,,{raw}\n",
        ".sub": f"{{{start * 25}}}{{{end * 25}}}{raw}\n",
        ".mpl": f"[{start * 10}][{end * 10}]{raw}\n",
    }[suffix]


def ttml(body, root="", head=""):
    return f'<tt {NAMESPACES} xml:lang="en" {root}>\n<head>{head}</head>\n<body>{body}</body>\n</tt>\n'


def styled(suffix, raw) -> Styled:
    return parse(sample(suffix, raw), "film").cues[0].text


def plains(document):
    return [cue.text.plain for cue in document.cues]


def times(document):
    return [(cue.start, cue.end) for cue in document.cues]
