"""What stands among the words and is none: invisible marks, escapes, brace tags, machine labels and brackets."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from subtrans import Translator, repair_file
from subtrans.dialogue import split_sentences
from subtrans.formats import Cue, Styled
from tests.dialogue.script import script
from tests.fakes import ScriptedEngine, srt, write
from tests.layout.films import translated

GO, STAY = {"Go.": "Idź."}, {"Stay.": "Zostań."}


@pytest.mark.parametrize(
    ("source", "table", "expected"),
    [
        ("&lrm;-Go.\n&lrm;-Stay.", GO | STAY, "- Idź.\n- Zostań."),
        ("\u202a- Go.\u202c\n\u202a- St\xaday.\u202c", GO | STAY, "- Idź.\n- Zostań."),
        ("\\h\\h-Go.\n\\h-Stay.", GO | STAY, "\\h\\h- Idź.\n\\h- Zostań."),
        ("\x1b[32mGo.\x1b[0m", GO, "Idź."),
        ("Go.\\NStay.", GO | STAY, "Idź. Zostań."),
        ("We must\n\\h\\hgo.", {"We must go.": "Idziemy."}, "Idziemy."),
        ("{\\an7}\\h\\h", {}, "{\\an7}\\h\\h"),
        ("{b}Go.{/b} {i}Stay.{/i}", GO | STAY, "{b}Idź.{/b} {i}Zostań.{/i}"),
        ("I don´t.", {"I don't.": "Nie."}, "Nie."),
        ("[SPEAKER_03]: Go. [SPEAKER_04]: Stay.", GO | STAY, "[SPEAKER_03]: Idź.\n[SPEAKER_04]: Zostań."),
        ("(speaker 0) Go. [SPEAKER_TURN]", GO, "(speaker 0) Idź. [SPEAKER_TURN]"),
        ("spk_1: Go.", GO, "spk_1: Idź."),
        ("[James] Go.", GO, "[James] Idź."),
        ("[Thomas] Go.", GO, "[Thomas] Idź."),
        ("[Scoffs] Go.", {"Scoffs": "Prycha"} | GO, "[Prycha] Idź."),
        ("Go [ __ ] home.", {"Go home.": "Idź sobie."}, "Idź [ __ ] sobie."),
        ("(the wind [...])", {"the wind": "wiatr"}, "(wiatr [...])"),
        ("Go (if you can) now.", {"Go (if you can) now.": "Idź (jeśli możesz."}, "Idź jeśli możesz."),
        (
            "We left\n<i>for the coast.</i>",
            {"We left for the coast.": "Jedziemy nad morze."},
            "Jedziemy\n<i>nad morze.</i>",
        ),
    ],
)
def test_only_words_are_sent(source, table, expected):
    assert translated(srt(source), table) == srt(expected)


def test_an_omission_and_a_colon_stay_in_their_cues():
    source = srt("We walked [...]", "NOON", "[...] and rested.", "It was", "(sadly):\ntoo late.")
    table = {
        "We walked": "Szliśmy",
        "Noon": "Południe",
        "and rested.": "i koniec.",
        "It was too late.": "Było za późno.",
    }
    expected = srt("Szliśmy [...]", "POŁUDNIE", "[...] i koniec.", "Było", "(smutno): za późno.")
    assert translated(source, table | {"sadly": "smutno"}) == expected


def test_a_cut_between_cues_avoids_brackets():
    table = {"We left (at six) with the dog and the cat.": "Wyszliśmy (o szóstej, czyli bardzo wcześnie) z psem."}
    output = translated(srt("We left (at six) with", "the dog and the cat."), table)
    assert [cue.count("(") - cue.count(")") for cue in output.split("-->")] == [0, 0, 0]


@pytest.mark.parametrize("source", ["¶ Rain on me ¶", "¶¶ Rain on me", "Rain on me ¶"])
def test_a_pilcrow_marks_a_song(source):
    assert [(s.kind, s.text) for s in split_sentences(script(source))] == [("lyric", "Rain on me")]


@pytest.mark.parametrize(
    ("source", "table", "expected"),
    [
        ("We left|{y:i}for the coast.", {"We left for the coast.": "Jedziemy nad morze."}, "Jedziemy|{y:i}nad morze."),
        ("{y:i}Go.|Stay.", GO | STAY, "{y:i}Idź.|Zostań."),
        ("{y:i}Go.|{y:i}Stay.", GO | STAY, "{y:i}Idź. Zostań."),
    ],
)
def test_a_code_styles_only_its_own_line(source, table, expected):
    assert translated("{25}{99}" + source, table) == "{25}{99}" + expected


def test_machine_labels_tell_speakers_apart(tmp_path):
    meta = write(tmp_path / "m.yaml", "characters: {SPEAKER_00: female, SPEAKER_01: male}")
    source = srt("[SPEAKER_00]: I was at home.", "[SPEAKER_01]: I was at home.", "SPEAKER_00: I was at home.")
    result = Translator("pl", ScriptedEngine()).translate_subtitles(source, speaker_meta=meta)
    assert result.text == srt("[SPEAKER_00]: Byłam w domu.", "[SPEAKER_01]: Byłem w domu.", "SPEAKER_00: Byłam w domu.")


@pytest.mark.parametrize(
    "shape", ["\u200e{}\u200e tu.", "\\h\\h{}\\htu.", "Tak.\\N{} tu.", "{{i}}{}{{/i}} tu.", "[SPEAKER_00]: {} tu."]
)
@pytest.mark.parametrize("word", ["Byłem", "By\xadłem", "Był\u200bem"])
def test_nothing_hides_a_word_from_repair(tmp_path, shape, word):
    write(tmp_path / "film.meta.yaml", "lines: [{cues: 1, speaker_gender: female}]")
    assert repair_file(write(tmp_path / "film.pl.srt", srt(shape.format(word))), "pl").text == srt(
        shape.format("Byłam")
    )


@given(st.lists(st.tuples(st.integers(0, 60), st.sampled_from("\u200e\u202a\u200b\xad\u2060\u200d")), max_size=6))
def test_invisible_marks_change_no_sentence(marks):
    def read(plain):
        return [(s.kind, s.label, s.text, s.new_turn) for s in split_sentences([Cue(0, 2000, Styled(plain))])]

    plain = marked = "- ANNA: Ask Dr. Lee. W-wait.\n- [sighs] I can't. ♪ La vie ♪"
    for place, mark in marks:
        marked = marked[:place] + mark + marked[place:]
    assert read(marked) == read(plain)
