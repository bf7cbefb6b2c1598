import pysrt
import pytest

from subtrans import Flag, Options, SubtransError, Tags, Translator, check_file, repair_file
from subtrans.batch.recall import Setup, recall
from subtrans.engines.settings import EngineSettings
from subtrans.pipeline.film import read_film
from subtrans.pipeline.inputs import Input
from tests.fakes import PHRASES, ScriptedEngine, srt, write

CAST = "characters: {Anna: female, Tom: male}\n"


@pytest.mark.parametrize(
    ("speaker", "to", "expected"),
    [("Anna", "Tom", "Byłam w domu. Gdzie byłeś?"), ("Tom", "Anna", "Byłem w domu. Gdzie byłaś?")],
)
def test_the_cast_decides_the_forms_on_a_real_model(standin, tmp_path, speaker, to, expected):
    meta = write(tmp_path / "cast.yaml", CAST + f"lines: [{{cues: 1, speaker: {speaker}, to: {to}}}]")
    film = write(tmp_path / "film.srt", srt("I was at home.\nWhere were you?"))
    saved = Translator("pl", standin).translate_file(film, speaker_meta=meta).save()
    assert saved == tmp_path / "film.pl.srt"
    assert pysrt.open(saved)[0].text.replace("\n", " ") == expected


def test_a_whole_film_keeps_its_cues_and_times(shared, standin):
    film = shared / "data/films/own-boy.en.srt"
    before, after = pysrt.open(film), pysrt.from_string(Translator("pl", standin).translate_file(film).text)
    assert len(after) == 1601
    assert [(cue.start, cue.end, bool(cue.text)) for cue in after] == [(c.start, c.end, bool(c.text)) for c in before]


def test_plain_text_keeps_its_lines():
    tags = Tags(speaker_gender="female", addressee_gender="female")
    result = Translator("pl", ScriptedEngine()).translate_text("I was at home.\n\nWhere were you? Good night.", tags)
    assert result.text == "Byłam w domu.\n\nGdzie byłaś? Dobranoc."
    assert (result.lines[0].draft, result.changed) == ("Byłem w domu.", 2)


def test_a_subrip_file_comes_back_as_a_new_one():
    subtitles = pysrt.from_string(srt("<i>Good night.</i>"))
    translated, result = Translator("pl", ScriptedEngine()).translate_subrip(subtitles)
    assert (translated[0].text, subtitles[0].text, result.cues) == ("<i>Dobranoc.</i>", "<i>Good night.</i>", 1)


def test_unknown_means_hands_off_and_is_listed():
    result = Translator("pl", ScriptedEngine()).translate_subtitles(srt("I was at home.", "It is raining."))
    assert [(line.text, line.flags) for line in result.lines] == [
        ("Byłem w domu.", (Flag.NEEDS_SPEAKER,)),
        ("Pada deszcz.", ()),
    ]


def test_a_line_that_the_engine_fails_stays_in_english():
    result = Translator("pl", ScriptedEngine()).translate_subtitles(srt("Nobody knows this line.", "Good night."))
    assert result.text == srt("Nobody knows this line.", "Dobranoc.")
    assert result.flags == {Flag.UNTRANSLATED: 1}


def test_requests_carry_the_scene_and_what_was_said(tmp_path):
    engine = ScriptedEngine()
    meta = write(tmp_path / "m.yaml", "scenes: [{cues: 1-2, about: A porch}, {cues: 3}]")
    Translator("pl", engine).translate_subtitles(
        srt("It is raining.", "Good night.", "I was at home."), speaker_meta=meta
    )
    assert [(r.context, r.scene.about) for r in engine.requests[1:3]] == [(("It is raining.",), "A porch"), ((), None)]


def test_bilingual_and_kept_lyrics():
    translator = Translator("pl", ScriptedEngine(), options=Options(bilingual=True, lyrics=False))
    result = translator.translate_subtitles(srt("Good night.", "♪ It is raining. ♪"))
    assert result.text == srt("Dobranoc.\nGood night.", "♪ It is raining. ♪")


def test_a_language_without_rules_is_translated_and_says_so():
    result = Translator("Spanish", ScriptedEngine({"Good night.": "Buenas noches."})).translate_text("Good night.")
    assert result.text == "Buenas noches."
    assert "not in es" in result.notes[0]


GERMAN = {
    "Are you ready?": "Bist du bereit?",
    "Are you tired?": "Sind Sie müde?",
    "Are you sure?": "Bist du sicher?",
    "Good night, sir.": "Gute Nacht, Sir.",
}


@pytest.mark.parametrize(
    ("last", "expected"),
    [
        ("Are you sure?", ["Bist du bereit?", "Bist du müde?"]),
        ("Good night, sir.", ["Sind Sie bereit?", "Sind Sie müde?"]),
    ],
)
def test_a_known_pair_keeps_one_formality(tmp_path, last, expected):
    meta = write(tmp_path / "m.yaml", CAST + "lines: [{cues: 1-3, speaker: Anna, to: Tom}]")
    film = srt("Are you ready?", "Are you tired?", last)
    result = Translator("de", ScriptedEngine(GERMAN)).translate_subtitles(film, speaker_meta=meta)
    assert [line.text for line in result.lines[:2]] == expected


def test_one_addressee_is_assumed_and_flagged():
    result = Translator("de", ScriptedEngine(GERMAN)).translate_text("Are you tired?", Tags(formality="informal"))
    assert result.text == "Bist du müde?"
    assert Flag.ASSUMED_SINGULAR in result.lines[0].flags


def test_repair_changes_one_word_and_nothing_else(tmp_path):
    text = srt("<i>Wczoraj  byłem</i>\nw domu.", "Pada   deszcz .").replace("\n", "\r\n")
    (film := tmp_path / "film.pl.srt").write_bytes(text.encode("cp1250"))
    write(tmp_path / "film.meta.yaml", CAST + "lines: [{cues: 1-2, speaker: Anna}]")
    result = repair_file(film, "pl")
    assert result.text == text.replace("byłem", "byłam")
    with pytest.raises(SubtransError, match="it is an input"):
        result.save(film, overwrite=True)
    checked = check_file(film, "pl")
    assert (checked.text, checked.flags[Flag.DISAGREEMENT]) == (text, 1)


def test_repair_counts_cues_in_the_source_and_aligns_by_time(tmp_path):
    source = write(tmp_path / "film.srt", srt("♪♪", "- I was at home.\n- I was at work."))
    text = "1\n00:00:06,100 --> 00:00:08,800\n- Byłem wtedy cały czas w domu.\n- Byłam w pracy.\n"
    meta = write(tmp_path / "m.yaml", CAST + "lines: [{cues: 2, speaker: [Anna, Tom]}]")
    result = repair_file(write(tmp_path / "film.pl.srt", text), "pl", speaker_meta=meta, source=source)
    assert [line.text for line in result.lines] == ["Byłam wtedy cały czas w domu.", "Byłem w pracy."]
    assert result.lines[1].source == "I was at work."


def test_repair_refuses_a_source_with_other_times(tmp_path):
    source = write(tmp_path / "film.srt", srt("♪♪", "♪♪", "I was at home."))
    with pytest.raises(SubtransError, match="do not match"):
        repair_file(write(tmp_path / "film.pl.srt", srt("Byłem w domu.")), "pl", source=source)


def test_repair_only_reports_what_was_inferred(tmp_path):
    film = write(tmp_path / "film.de.srt", srt("Bist du bereit?", "Sind Sie müde?", "Bist du sicher?"))
    write(tmp_path / "film.meta.yaml", CAST + "lines: [{cues: 1-3, speaker: Anna, to: Tom}]")
    line = repair_file(film, "de").lines[1]
    assert (line.text, Flag.INFERRED_DISAGREEMENT in line.flags) == ("Sind Sie müde?", True)
    assert repair_file(film, "de", infer=True).lines[1].text == "Bist du müde?"


def test_a_quotation_over_several_sentences_is_left_alone():
    engine = ScriptedEngine(PHRASES | {'"It is raining.': '"Pada deszcz.', 'Good night."': 'Dobranoc."'})
    text = '"It is raining. I was at home. Good night."'
    assert "Byłem" in Translator("pl", engine).translate_text(text, Tags(speaker_gender="female")).text


def test_a_title_settles_the_formality_of_its_speaker_s_next_line_too():
    engine = ScriptedEngine(GERMAN | {"Are you there, ma'am?": "Bist du da, Ma'am?"})
    result = Translator("de", engine).translate_subtitles(srt("Are you there, ma'am?", "Are you sure?"))
    assert [line.text for line in result.lines] == ["Sind Sie da, Ma'am?", "Sind Sie sicher?"]


def test_a_misspelt_tag_is_refused():
    with pytest.raises(SubtransError, match="speaker_gender must be female or male"):
        Tags(speaker_gender="woman")


def test_a_cast_may_be_a_mapping_and_an_update_recalls_it(tmp_path):
    film = write(tmp_path / "film.srt", srt("I was at home."))
    write(tmp_path / "meta.yaml", "characters: {Zoë: male}")
    cast = {"characters": {"Zoë": "female"}, "lines": [{"cues": 1, "speaker": ("Zoë",)}]}
    translator = Translator("pl", "starter")
    saved = translator.translate_file(film, speaker_meta=cast).save()
    assert "Byłam" in saved.read_text(encoding="utf-8")
    recalled = recall(Setup(Input(film), Options(), EngineSettings("starter")), saved, ())
    assert read_film(recalled.source, "pl", Options()).people[0].stated_tags.speaker_gender == "female"
    with pytest.raises(SubtransError, match="did you mean 'characters'"):
        translator.translate_file(film, speaker_meta={"charcters": {}})
