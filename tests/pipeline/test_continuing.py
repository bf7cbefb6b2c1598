import pytest

from subtrans import Translator, repair_file
from tests.fakes import ScriptedEngine, srt, write

CAST = "characters: {Anna: female, Eve: female}\n"


@pytest.mark.parametrize(
    ("language", "before", "after"),
    [
        ("pl", "Byłem głodny. Zmarznięty. Wyczerpany.", "Byłam głodna. Zmarznięta. Wyczerpana."),
        ("fr", "J'étais perdu. Trempé. Épuisé.", "J'étais perdue. Trempée. Épuisée."),
        ("fr", "Je suis prêt. Parfait.", "Je suis prête. Parfait."),
        ("fr", "Le lait est là. Chaud.", "Le lait est là. Chaud."),
    ],
)
def test_repair_reaches_the_sentences_that_continue_a_predicate(tmp_path, language, before, after):
    meta = write(tmp_path / "m.yaml", CAST + "lines: [{cues: 1, speaker: Anna}]")
    result = repair_file(write(tmp_path / f"film.{language}.srt", srt(before)), language, speaker_meta=meta)
    assert result.text == srt(after)


@pytest.mark.parametrize(("second", "expected"), [("Anna", "Trempée."), ("Eve", "Trempé.")])
def test_translate_does_so_for_the_same_speaker_only(tmp_path, second, expected):
    meta = write(tmp_path / "m.yaml", CAST + f"lines: [{{cues: 1, speaker: Anna}}, {{cues: 2, speaker: {second}}}]")
    film = write(tmp_path / "film.srt", srt("I was lost.", "Soaked."))
    engine = ScriptedEngine({"I was lost.": "J'étais perdu.", "Soaked.": "Trempé."})
    result = Translator("fr", engine).translate_file(film, speaker_meta=meta)
    assert [line.text for line in result.lines] == ["J'étais perdue.", expected]
