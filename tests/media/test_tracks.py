"""A video's other subtitle tracks as witnesses."""

import pytest

from subtrans import Options
from subtrans.errors import FileError
from subtrans.pipeline.film import read_film
from subtrans.pipeline.inputs import Input
from tests.fakes import srt, write
from tests.media.studio import ffmpeg

ENGLISH = srt("I was at home.", "It is raining.", "Good night.")
SDH = srt("ANNA: I was at home.", "[thunder] It is raining.", "BEN: Good night.")
POLISH = srt("Byłam w domu.", "Pada deszcz.", "Dobranoc.")
SILENT = Options(voices=False)


def video(folder, *tracks):
    """A track is a language, its subtitles, and a disposition."""
    arguments = []
    for at, (language, content, disposition) in enumerate(tracks):
        write(folder / f"{at}.srt", content)
        arguments.insert(at, f"-i {at}.srt")
        arguments.append(f"-map {at} -metadata:s:{at} language={language} -disposition:{at} {disposition}")
    ffmpeg(folder, f"{' '.join(arguments)} -c copy film.mkv")
    return folder / "film.mkv"


def notes(film):
    return [note for account in film.accounts for note in account.notes]


def hinted(film):
    return {claim.value for claim in film.claims if claim.origin.source == "hint"}


@pytest.mark.parametrize("role", ["subtitles", "media", "paired"])
def test_the_sdh_track_is_a_script_and_a_translation_a_hint(tmp_path, role):
    path = video(tmp_path, ("eng", SDH, "hearing_impaired"), ("eng", ENGLISH, 0), ("pol", POLISH, 0))
    film = read_film(Input(**{"subtitles": write(tmp_path / "film.srt", ENGLISH), role: path}), "de", SILENT)
    assert [(c.sentence, c.value) for c in film.claims if c.origin.source == "script"] == [(0, "Anna"), (2, "Ben")]
    assert hinted(film) == {"female"}


def test_all_tracks_are_read_in_one_pass(tmp_path, monkeypatch):
    from subtrans.media import subtitles

    passes, packets = [], subtitles.packets
    monkeypatch.setattr(subtitles, "packets", lambda container: passes.append(1) or packets(container))
    path = video(tmp_path, ("eng", SDH, "hearing_impaired"), ("eng", ENGLISH, 0), ("pol", POLISH, 0))
    assert len(read_film(Input(path), "de", SILENT).accounts) == 2
    assert passes == [1]


def test_forced_tracks_other_languages_and_the_input_track_are_no_witnesses(tmp_path):
    path = video(tmp_path, ("eng", SDH, "hearing_impaired"), ("pol", POLISH, "forced"), ("spa", POLISH, 0))
    assert not read_film(Input(path), "de", SILENT).accounts


def test_a_track_that_does_not_fit_is_left_out_with_a_note(tmp_path):
    other = srt("ANNA: Somebody must mend that lamp before winter.")
    crowded = "".join(f"{n}\n00:50:{n:02},000 --> 00:50:{n:02},400\nByłam tu {n} razy.\n\n" for n in range(1, 59))
    path = video(tmp_path, ("eng", ENGLISH, 0), ("eng", other, "hearing_impaired"), ("pol", crowded, 0))
    film = read_film(Input(path), "de", SILENT)
    assert [note.endswith("was left out") for note in notes(film)] == [True, True]


def test_a_video_may_be_named_as_a_hint_or_a_script(tmp_path):
    subtitles, path = write(tmp_path / "other.srt", ENGLISH), video(tmp_path, ("eng", SDH, 0), ("pol", POLISH, 0))
    film = read_film(Input(subtitles, hints=(path,), script=path), "de", SILENT)
    assert hinted(film) == {"female"} and film.people[0].speaker == "Anna"
    with pytest.raises(FileError, match="no full text track in Polish"):
        read_film(Input(subtitles, hints=(video(tmp_path, ("eng", SDH, 0)),)), "de", SILENT)


def test_the_translation_under_repair_is_not_its_own_hint(tmp_path):
    path, polish = video(tmp_path, ("eng", ENGLISH, 0), ("pol", POLISH, 0)), write(tmp_path / "film.pl.srt", POLISH)
    assert not hinted(read_film(Input(polish, media=path, hints=(polish,)), "pl", SILENT, written_in="pl"))
    assert not hinted(read_film(Input(polish).for_source(path), "pl", SILENT))


def test_what_subtrans_wrote_is_never_a_hint(cli, loaded, tmp_path):
    english = write(tmp_path / "film.en.srt", ENGLISH)
    assert cli("translate", english, "--tgt", "pl").status == 0
    film = read_film(Input(english, hints=(tmp_path / "film.pl.srt",)), "de", SILENT)
    assert not hinted(film) and "subtrans wrote it" in notes(film)[0]
