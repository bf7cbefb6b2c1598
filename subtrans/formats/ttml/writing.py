"""New files in the text profile of IMSC 1.1, and the language that a TTML file states."""

from collections.abc import Iterable

from subtrans.formats.cue import Cue, Span, Styled
from subtrans.formats.markup import CONTROL, Look
from subtrans.formats.timing import write_time
from subtrans.formats.ttml.markup import TtmlMarkup
from subtrans.formats.ttml.tree import ATTRIBUTE, parse_xml
from subtrans.languages import find_language

_DOCUMENT = """<?xml version="1.0" encoding="UTF-8"?>
<tt xmlns="http://www.w3.org/ns/ttml" xmlns:ttp="http://www.w3.org/ns/ttml#parameter"
    xmlns:tts="http://www.w3.org/ns/ttml#styling" xmlns:ttm="http://www.w3.org/ns/ttml#metadata"
    ttp:contentProfiles="http://www.w3.org/ns/ttml/profile/imsc1.1/text" ttp:timeBase="media" xml:lang="">
  <head>{agents}
    <styling>
      <style xml:id="text" tts:fontFamily="proportionalSansSerif" tts:fontSize="80%" tts:lineHeight="125%"
             tts:textAlign="center" tts:color="white" tts:textOutline="black 5%"/>
    </styling>
    <layout>
      <region xml:id="top" tts:origin="10% 10%" tts:extent="80% 35%" tts:displayAlign="before"/>
      <region xml:id="bottom" tts:origin="10% 50%" tts:extent="80% 40%" tts:displayAlign="after"/>
    </layout>
  </head>
  <body style="text">
    <div>
{paragraphs}    </div>
  </body>
</tt>
"""
_AGENT = '\n      <ttm:agent xml:id="{}" type="character"><ttm:name type="alias">{}</ttm:name></ttm:agent>'
_TOP = "top"


class ImscMarkup(TtmlMarkup):
    """A position at the top is noted as a span, from which `write_imsc` makes the paragraph's region."""

    def tags(self, look: Look) -> tuple[str, str] | None:
        return (_TOP, "") if look.kind == "alignment" and look.value in "789" else super().tags(look)


IMSC = ImscMarkup()


def write_imsc(cues: Iterable[Cue], fps: float | None) -> str:
    agents: dict[str, str] = {}
    paragraphs = []
    for number, cue in enumerate(cues, 1):
        spans: tuple[Span, ...] = tuple(span for span in cue.text.spans if span.opening != _TOP)
        region = "bottom" if spans == cue.text.spans else "top"
        attributes = f'begin="{write_time(cue.start, ".")}" end="{write_time(cue.end, ".")}" region="{region}"'
        if len(cue.voices) == 1:
            attributes += f' ttm:agent="{agents.setdefault(cue.voices[0][1], f"speaker{len(agents) + 1}")}"'
        paragraphs.append(
            f'      <p xml:id="cue{number}" {attributes}>{IMSC.write(Styled(cue.text.plain, spans))}</p>\n'
        )
    named = "".join(_AGENT.format(key, IMSC.write(Styled(CONTROL.sub(" ", name)))) for name, key in agents.items())
    return _DOCUMENT.format(
        agents=named and f"\n    <metadata>{named}\n    </metadata>", paragraphs="".join(paragraphs)
    )


def relabel_ttml(source: str, language: str) -> str:
    """The file with `language` wherever its text was marked as English, and on the root unless it has several."""
    root = parse_xml(source, "the output")
    in_body = [each for body in root.children if body.name == "body" for each in (body, *body.descendants())]
    english = [each for each in in_body if find_language(each.attributes.get("lang", "")) == "en"]
    is_another = english and find_language(root.attributes.get("lang", "")) not in ("en", None)
    pieces, done = [], 0
    for element in english if is_another else (root, *english):
        pieces += [source[done : element.start], _with_language(source[element.start : element.inside], language)]
        done = element.inside
    return "".join([*pieces, source[done:]])


def _with_language(tag: str, language: str) -> str:
    for found in ATTRIBUTE.finditer(tag):
        if found[1] == "xml:lang":
            start, end = found.span(2 if found[2] is not None else 3)
            return tag[:start] + language + tag[end:]
    return f'{tag[:-1]} xml:lang="{language}">'
