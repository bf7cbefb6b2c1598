import os
import pickle
import random

import pytest

from subtrans import Options, Translator, repair_file
from subtrans.errors import FileError, UsageError
from subtrans.pipeline.film import read_film, recast
from subtrans.pipeline.inputs import Input
from tests.fakes import ScriptedEngine, srt, write
from tests.script.samples import LINES, ROWS, SCREENPLAY, SPEAKERS, TEXTS, table

POLISH = ["Gdzie byłeś?", "Byłem w domu.", "Latarnia była ciemna do rana, dwie łodzie utknęły.", "Tak."]
POLISH += ["Ktoś musi powiedzieć kapitanowi portu o lampie.", "Dobranoc."]


@pytest.fixture
def scripted(tmp_path):
    """Understands cues, with a script and a meta.yaml beside them."""

    def scripted(script, texts=TEXTS, meta="", name="film.en.srt"):
        write(tmp_path / "film.script.txt", script)
        write(tmp_path / "film.meta.yaml", meta)
        return read_film(Input(write(tmp_path / name, srt(*texts))), "pl", Options())

    return scripted


def transcript(lines):
    return "".join(f"{who}: {text}\n" for who, text in lines)


def claimed(film, subject="speaker", firm=True):
    """The script's claim about each sentence, or `None`."""
    claims = (c for c in film.accounts[0].claims if c.subject == subject and c.origin.stated == firm)
    found = {claim.sentence: claim.value for claim in claims}
    return [found.get(index) for index in range(len(film.sentences))]


def invented(seed, count):
    """Lines of made-up dialogue."""
    rng = random.Random(seed)
    words = "the a you we red old boat lamp rope tide gull net saw took lost found near under today again".split()  # noqa: SIM905
    words += [one + other for one in words for other in words]
    return [(rng.choice(SPEAKERS), " ".join(rng.choices(words, k=8)).capitalize() + ".") for _ in range(count)]


def test_a_screenplay_gives_speakers_addressees_scenes_and_genders(scripted):
    film = scripted(SCREENPLAY)
    (account,) = film.accounts
    assert claimed(film) == SPEAKERS
    assert claimed(film, "addressee") == [None] * 4 + [("Ben",), None]
    assert [(scene.sentences, set(scene.present), scene.about) for scene in account.scenes] == [
        (range(4), {"Anna", "Ben"}, "INT. KITCHEN - NIGHT"),
        (range(4, 6), {"Celia", "Ben"}, "EXT. PIER - DAY"),
    ]
    assert account.people["Anna"] > 0 == account.people["Celia"] > account.people["Ben"]
    assert "gives the speaker of 6 of 6 lines (100%)" in account.notes[0]


def test_a_script_changes_the_translation(tmp_path):
    script = write(tmp_path / "list.csv", "Speaker,Gender,Text\nAnna,F,I was at home.")
    result = Translator("pl", ScriptedEngine()).translate_subtitles(srt("I was at home."), script=script)
    assert result.lines[0].text == "Byłam w domu."


def test_meta_and_labels_win_over_the_script(scripted):
    meta = "lines: [{cues: 1, speaker: Celia}, {cues: 5, to: Anna}]"
    film = scripted(SCREENPLAY, [TEXTS[0], f"DORA: {TEXTS[1]}", *TEXTS[2:]], meta)
    assert [who.speaker for who in film.people] == ["Celia", "Dora", *SPEAKERS[2:]]
    assert film.people[4].addressee == "Anna"


@pytest.mark.parametrize(
    ("written", "characters", "found"),
    [
        (["ANNA"], "{Anna Nowak: female}", ["Anna Nowak"]),
        (["Anna Nowak"], "{anna: female}", ["anna"]),
        (["NOWAK (V.O.)"], "{Anna Nowak: female}", ["Anna Nowak"]),
        (["Mom"], "{Anna: {gender: female, aliases: [MOM]}}", ["Anna"]),
        (["Anna"], "{Anna Nowak: female, Young Anna: female}", ["Anna Nowak"]),
        (["Anna"], "{Anna Nowak: female, Anna Lee: female}", ["Anna"]),
        (["Anna", "Mrs Nowak"], "{Anna Nowak: female}", ["Anna Nowak", "Mrs Nowak"]),
        (["Anna Lee", "Anna Hart"], "{Anna: female}", ["Anna Lee", "Anna Hart"]),
    ],
)
def test_names_are_the_cast_s_own_where_it_is_clear_who_is_meant(scripted, written, characters, found):
    film = scripted(transcript(zip(written, TEXTS, strict=False)), TEXTS[: len(written)], f"characters: {characters}")
    assert claimed(film) == found


def test_several_speakers_at_once_are_a_group_and_not_a_new_person(scripted):
    script = transcript([("ANNA & CELIA", TEXTS[0]), ("ALL", TEXTS[1])])
    film = scripted(script, TEXTS[:2], "characters: {Anna: female, Celia: female}")
    assert claimed(film) == ["Anna and Celia", "All"]
    assert claimed(film, "speaker_gender") == ["female", None]
    assert set(film.accounts[0].people) == {"Anna", "Celia"}


def test_addressees_are_people_or_a_group(scripted):
    directions = ["to Ben and Celia", "to camera", "to everyone", "to Anna and the dog", "to Stranger", "to Ben"]
    film = scripted(transcript((who, f"({to}) {text}") for (who, text), to in zip(LINES, directions, strict=True)))
    assert claimed(film, "addressee") == [("Ben", "Celia"), *[None] * 5]
    assert claimed(film, "addressee_number") == [None, None, "plural", "plural", None, None]


def test_a_line_that_is_not_in_the_script_is_only_suggested(scripted):
    film = scripted(SCREENPLAY, [*TEXTS[:3], "Indeed so.", *TEXTS[4:]])
    assert claimed(film)[3] is None
    assert claimed(film, firm=False)[3] == "Ben"


@pytest.mark.parametrize("ending", ["and nobody cared.", "but who asked him?"], ids=["as written", "reworded"])
def test_a_sentence_that_two_people_share_has_no_firm_speaker(scripted, ending):
    start = "The lighthouse was dark until morning, and two boats ran aground"
    film = scripted(
        transcript([("Anna", f"{start}..."), ("Ben", "And nobody cared."), *LINES[4:]]), [start, ending, *TEXTS[4:]]
    )
    assert claimed(film) == [None, "Celia", "Ben"]


def test_scenes_that_were_cut_or_moved_are_followed(scripted):
    lines = invented(1, 120)
    shown = [*lines[80:], ("Anna", "Yes."), *lines[:40], ("Ben", "Yes.")]
    script = [*lines[:40], ("Ben", "Yes."), *lines[40:], ("Anna", "Yes.")]
    assert claimed(scripted(transcript(script), [text for _, text in shown])) == [who for who, _ in shown]


def test_an_early_draft_gives_only_firm_matches(scripted):
    lines = invented(1, 100)
    film = scripted(
        transcript([*lines[:5], ("Ben", "No."), *lines[6:10], *invented(2, 90)]), [text for _, text in lines]
    )
    assert claimed(film) == [who if at < 10 and at != 5 else None for at, (who, _) in enumerate(lines)]
    assert not any(claimed(film, firm=False))
    assert "differs much" in film.accounts[0].notes[0]


def test_another_film_s_script_is_refused_except_for_forced_subtitles(scripted):
    other = transcript(invented(1, 100))
    with pytest.raises(FileError, match="does not seem to be this film's script"):
        scripted(other)
    assert "was left out" in scripted(other, name="film.en.forced.srt").accounts[0].notes[0]


def test_a_list_of_times_alone_names_the_speakers(scripted):
    assert claimed(scripted(table(row[:-1] for row in ROWS))) == SPEAKERS


def test_a_list_of_times_may_go_on_after_the_subtitles_end(scripted):
    rows = [row[:-1] for row in ROWS] + [[f"10:01:{7 * n:02}:00", "", "Pier", "Dora"] for n in range(8)]
    assert claimed(scripted(table(rows))) == SPEAKERS


def test_asking_again_does_not_align_again(scripted, monkeypatch):
    film = pickle.loads(pickle.dumps(scripted(SCREENPLAY)))
    monkeypatch.delattr("subtrans.script.alignment.Aligner.align")
    assert claimed(recast(film, film.cast)) == SPEAKERS


@pytest.mark.parametrize("name", ["film.srt", "film.en.sdh.srt", "film.mkv"])
def test_a_script_beside_the_film_is_among_its_files_as_soon_as_it_is_there(tmp_path, name):
    source = Input(tmp_path / name)
    write(tmp_path / "film 2.script.txt", "")
    write(tmp_path / "film.script.txt.bak", "")
    os.utime(tmp_path, (0, 0))
    assert source.files == (source.path,)
    write(tmp_path / "film.Script.PDF", "")
    assert source.files == (source.path, tmp_path / "film.Script.PDF")
    better = write(tmp_path / "film.script.csv", "")
    assert source.script_file == better


def test_repair_matches_a_timed_list_by_time_and_any_other_script_through_the_source(tmp_path):
    polish, meta = (
        write(tmp_path / "film.pl.srt", srt(*POLISH)),
        write(tmp_path / "cast.yaml", "characters: {Ben: female}"),
    )
    timed, untimed = write(tmp_path / "list.csv", table()), write(tmp_path / "play.txt", SCREENPLAY)
    english = write(tmp_path / "film.en.srt", srt(*TEXTS))
    assert repair_file(polish, "pl", speaker_meta=meta, script=timed).lines[1].text == "Byłam w domu."
    assert repair_file(polish, "pl", speaker_meta=meta, script=untimed, source=english).lines[1].text == "Byłam w domu."
    with pytest.raises(UsageError, match="--source"):
        repair_file(polish, "pl", script=untimed)
    untimed.rename(tmp_path / "film.script.txt")
    assert "--source" in repair_file(polish, "pl").notes[0]
