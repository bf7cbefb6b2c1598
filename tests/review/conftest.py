import pytest

from subtrans.pipeline.film import read_film
from subtrans.pipeline.inputs import Input
from subtrans.pipeline.options import Options
from subtrans.pipeline.translation import translate_films
from subtrans.review import Review
from tests.fakes import PHRASES, ScriptedEngine, srt, write

POLISH = PHRASES | {
    "Where are you?": "Gdzie jesteś?",
    "We were there.": "Byliśmy tam.",
    "I bought the bread.": "Kupiłem chleb.",
    "Oh, I bought the bread.": "Kupiłem chleb.",
    "I was at home all day.": "Byłem w domu cały dzień.",
    "Wait here.": "Czekaj tutaj.",
}


class Desk:
    """A film in a folder, to review and to translate."""

    def __init__(self, folder):
        self.path, self.meta = folder / "film.en.srt", folder / "film.meta.yaml"
        self.engine, self.hints = ScriptedEngine(POLISH), ()

    def open(self, *cues, meta=None, language="pl"):
        if cues:
            write(self.path, srt(*cues))
        if meta is not None:
            write(self.meta, meta)
        return Review(read_film(Input(self.path, hints=self.hints), language, Options()), self.lines)

    def lines(self, film):
        return translate_films([film], self.engine, Options())[0].lines

    def translation(self):
        return [line.text for line in self.lines(read_film(Input(self.path), "pl", Options()))]


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path / "films")
