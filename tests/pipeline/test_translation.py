from dataclasses import replace

from subtrans import Options
from subtrans.formats import parse
from subtrans.grammar.pl import Polish
from subtrans.pipeline.film import read_film
from subtrans.pipeline.inputs import Input
from subtrans.pipeline.translation import translate_films
from tests.fakes import ScriptedEngine, srt


def test_a_draft_is_parsed_while_the_engine_still_works(monkeypatch):
    events = []

    class Streaming(ScriptedEngine):
        def translate(self, requests, search=None, advance=None):
            found = super().translate(requests)
            for request, hypotheses in zip(requests, found, strict=True):
                advance(1, (replace(request), hypotheses[0].text))  # an equal request, not the same object
            events.append("decoded")
            return found

    monkeypatch.setattr(Polish, "read", lambda _, text, source: events.append(text) or [])
    film = read_film(Input(parse(srt("I was at home.", "Good night."), "film")), "pl", Options())
    translate_films([film], Streaming(), Options())
    assert events[:3] == ["Byłem w domu.", "Dobranoc.", "decoded"]
