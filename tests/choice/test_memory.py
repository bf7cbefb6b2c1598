from subtrans import Options
from subtrans.formats import parse
from subtrans.pipeline.film import read_film
from subtrans.pipeline.inputs import Input
from subtrans.pipeline.translation import translate_films
from tests.fakes import Fickle, ScriptedEngine, srt

GATE = {
    "Iron Gate": "Eisentor",
    "We saw the Iron Gate.": "Wir sahen das Eisentor.",
    "We lost the Iron Gate.": "Wir verloren die Stahlpforte.",
    "We lost the Eisentor.": "Wir verloren das Eisentor.",
}


def test_a_recurring_term_keeps_the_translation_that_most_lines_have(translate):
    lines = translate("de", ScriptedEngine(GATE, {}), "We saw the Iron Gate.", "We lost the Iron Gate.")
    assert [line.text for line in lines] == ["Wir sahen das Eisentor.", "Wir verloren das Eisentor."]


def test_a_term_that_no_line_translates_so_is_left_alone(translate):
    engine = ScriptedEngine(GATE | {"Iron Gate": "Bügeltür"}, {})
    assert "Stahlpforte" in translate("de", engine, "We saw the Iron Gate.", "We lost the Iron Gate.")[1].text


def test_a_repeated_line_keeps_one_translation_unless_it_looks_back(translate):
    phrases = {
        "Hello.": ("Hallo.", "Hallo."),
        "Reach for the stars.": ("Viel Glück.", "Alles Gute."),
        "I broke it.": ("Ich zerbrach ihn.", "Ich zerbrach sie."),
    }
    texts = ("Reach for the stars.", "I broke it.", "Hello.", "Reach for the stars.", "Hello.", "I broke it.")
    lines = [line.text for line in translate("de", Fickle(phrases), *texts)]
    assert lines[0] == lines[3] == "Viel Glück."
    assert (lines[1], lines[5]) == phrases["I broke it."]


def test_a_film_is_translated_the_same_whatever_shares_its_batch():
    scripts = (["We saw the Iron Gate.", "We lost the Iron Gate."], ["We lost the Iron Gate."])
    films = [read_film(Input(parse(srt(*texts), "film", None)), "de", Options()) for texts in scripts]
    engine = ScriptedEngine(GATE, {})
    together = [result.text for result in translate_films(films, engine, Options())]
    assert together == [translate_films([film], engine, Options())[0].text for film in films]
