"""A folder of videos, translated unattended."""

import os
import shlex
from pathlib import Path

import pytest

from subtrans.batch import contents, preparing, series
from subtrans.batch.scan import Neighbours
from subtrans.engines.settings import EngineSettings
from tests.batch.project import HER, HOME, NIGHT, RAIN, texts, translate
from tests.batch.test_series import GATE, LOST, SAW
from tests.batch.videos import FILM, FRENCH, POLISH, night, video, visible
from tests.fakes import ScriptedEngine, srt, write
from tests.media.studio import MAN, WOMAN, downloaded_model, ffmpeg, record  # noqa: F401

pytestmark = pytest.mark.usefixtures("loaded")


@pytest.mark.parametrize(
    ("name", "found"),
    [
        ("Film.srt", (None, False)),
        ("film.EN.sdh.ass", ("en", False)),
        ("Film.De.srt", ("de", False)),
        ("Film.pol.2.srt", ("pl", False)),
        ("Film.default.Polish.forced.sup", ("pl", True)),
        ("Subs/Film.pt_BR.srt", ("pt-BR", False)),
        ("Subs/3_Polish.srt", ("pl", False)),
        ("Subs/Film/2_English.srt", ("en", False)),
        ("Film.2.en.srt", None),
        ("Film 2.srt", None),
        ("Film.script.srt", None),
        ("Other/Film.en.srt", None),
    ],
)
def test_a_sidecar_is_paired_by_its_name(tmp_path, name, found):
    write(tmp_path / name, "")
    sidecars = Neighbours().sidecars(write(tmp_path / "Film.mkv", ""))
    assert [(each.language, each.forced) for each in sidecars] == ([found] if found else [])


def test_a_sidecar_is_preferred_to_the_track_if_it_is_whole_and_english(cli):
    sidecars = {"a.en.srt": FILM, "b.srt": FRENCH, "c.en.srt": "<html>", "d.en.forced.srt": FILM}
    sidecars["e.script.srt"] = srt(f"ANNA: {RAIN}")
    for name, content in sidecars.items():
        video(f"{name[0]}.mkv", ("eng", srt(RAIN)))
        write(Path(name), content)
    done = [name for name, outcome in night(cli).items() if outcome == "translated"]
    assert done == ["a.en.srt", "b.mkv", "c.mkv", "d.en.forced.srt", "d.mkv", "e.mkv"]
    assert [texts(f"{name}.pl.srt")[-1] for name in "abcde"] == ["Dobranoc.", *["Pada deszcz."] * 4]
    assert all(outcome.startswith("skipped") for outcome in night(cli).values())


@pytest.mark.parametrize("name", ["f.pl.srt", "f.pol.ass", "f.Polish.sdh.srt", "f.pl-PL.sup", "Subs/f.pl.srt", "f.srt"])
def test_a_video_with_a_sidecar_in_the_language_is_skipped(cli, name):
    video("f.mkv", ("eng", FILM))
    write(Path(name), POLISH)
    for options in ([], ["--update"]):
        assert night(cli, *options)["f.mkv"].startswith("skipped")
    assert (len(visible()), Path(name).read_text("utf-8")) == (2, POLISH)


@pytest.mark.parametrize(("disposition", "outcome"), [("", "skipped: it has Polish"), ("forced", "translated")])
def test_a_video_with_a_full_track_in_the_language_is_skipped(cli, disposition, outcome):
    video("f.mkv", ("pol", POLISH, disposition))
    write(Path("f.en.srt"), FILM)
    assert night(cli)["f.en.srt"].startswith(outcome)
    assert night(cli, "--overwrite", source="f.en.srt") == {"f.en.srt": "translated"}


@pytest.mark.parametrize("options", [[], ["--update", "--model", "starter", "--max-chars", "40"]])
def test_a_night_with_nothing_new_opens_no_model_and_no_video(cli, loaded, monkeypatch, options):
    video("bare.mkv")
    video("french.mkv", ("fre", FRENCH))
    video("mislabelled.mkv", ("eng", FRENCH))
    video("polish.mkv", ("eng", FILM), ("pol", POLISH))
    video("signs.mkv", ("eng", FILM, "forced"))
    cut = video("cut.mkv", ("eng", srt(*[HOME] * 90)))
    os.truncate(cut, cut.stat().st_size // 2)
    write(Path("junk.mkv"), "not a video")
    write(Path("twice.srt"), write(Path("twice.en.srt"), video("twice.mkv") and FILM).read_text())
    first = night(cli, *options)
    reasons = {"bare": "no subtitle track", "french": "only: fr", "mislabelled": "not in English", "cut": "cut short"}
    assert all(reason in first[f"{name}.mkv"] for name, reason in reasons.items())
    assert [name for name in visible() if ".pl." in name] == ["signs.pl.forced.srt", "twice.pl.srt"]
    monkeypatch.setattr("av.open", lambda name, **_: pytest.fail(f"opened {name}"))
    run = cli("translate", ".", "--tgt", "pl", "--quiet", *options)
    assert (run.status, run.out, run.err, loaded) == (0, "", "", ["pl"])


def test_a_folder_is_updated_only_where_a_file_or_an_option_has_changed(cli):
    for name in "ab":
        write(Path(f"{name}.srt"), FILM)
    night(cli)
    write(Path("a.meta.yaml"), HER)
    assert "a.pl.srt is out of date" in night(cli)["a.srt"]
    assert [night(cli, "--update")[name][:7] for name in ("a.srt", "a.srt", "b.srt")] == ["updated", *["skipped"] * 2]
    assert [night(cli, "--update", "--bilingual")["b.srt"][:7] for _ in range(2)] == ["updated", "skipped"]


def test_a_server_is_asked_again_only_for_a_file_with_untranslated_lines(cli, monkeypatch):
    monkeypatch.setattr(EngineSettings, "open", lambda *_, **__: ScriptedEngine())
    write(Path("a.srt"), FILM)
    write(Path("b.srt"), srt(NIGHT, "Nobody knows this line."))
    options = "--update", "--server", "http://127.0.0.1:9/v1", "--model", "chatty"
    night(cli, *options)
    again = night(cli, *options)
    assert (again["a.srt"][:7], again["b.srt"][:7]) == ("skipped", "updated")


def test_a_sidecar_that_is_named_alone_is_heard_with_its_video(cli, downloaded_model):  # noqa: F811
    pytest.importorskip("av")
    record(Path(), [(pitch, HOME) for pitch in (MAN, WOMAN, WOMAN, MAN)])
    ffmpeg(Path(), "-i film.wav -c copy film.mkv")
    translate(cli)
    assert texts() == ["Byłem w domu.", "Byłam w domu.", "Byłam w domu.", "Byłem w domu."]
    write(Path("film.mkv"), "damaged")
    translate(cli, "--overwrite")
    assert len(set(texts())) == 1


def test_a_named_video_without_english_stands_for_its_sidecar(cli):
    write(Path("film.eng.srt"), FILM)
    assert night(cli, source=video("film.mkv")) == {"film.eng.srt": "translated"}


def test_without_the_extra_sidecars_are_translated_and_only_videos_are_an_error(cli, monkeypatch):
    for module in (contents, preparing):
        monkeypatch.setattr(module, "find_spec", lambda _: None)
    write(Path("a.mkv"), "")
    assert night(cli) == {"a.mkv": f"failed: {contents.NEEDS_EXTRA}"}
    write(Path("b.mkv"), "")
    write(Path("b.en.srt"), FILM)
    assert night(cli) == {"a.mkv": f"skipped: {contents.NEEDS_EXTRA}", "b.en.srt": "translated"}


@pytest.fixture
def gates(monkeypatch):
    monkeypatch.setattr(EngineSettings, "open", lambda *_, **__: ScriptedEngine(GATE, {}))


@pytest.mark.parametrize("source", ["Show", "Show/Season 2", "Show/Season 2/Show.S02E01.mkv"])
def test_episodes_in_videos_share_the_memory_however_they_are_named(cli, gates, source):
    video("Show/Season 1/Show.S01E01.mkv", ("eng", srt(SAW)))
    video("Show/Season 2/Show.S02E01.mkv", ("eng", srt(LOST)))
    assert cli("translate", source, "--tgt", "de").status == 0
    assert texts("Show/Season 2/Show.S02E01.de.srt") == ["Wir verloren das Eisentor."]


def test_a_new_episode_reads_few_other_videos_and_none_twice(cli, gates, monkeypatch):
    read, original = [], contents.read_subtitles
    monkeypatch.setattr(contents, "read_subtitles", lambda path: read.append(path.name) or original(path))
    monkeypatch.setattr(series, "MAX_OTHER_VIDEOS", 1)
    for name in ("e1.mkv", "e2.mkv"):
        video(name, ("eng", srt(SAW)))
    write(Path("e3.srt"), srt(LOST))
    for expected in (["e1.mkv"], ["e1.mkv", "e2.mkv"], ["e1.mkv", "e2.mkv"]):
        cli("translate", "e3.srt", "--tgt", "de", "--overwrite")
        assert (read, texts("e3.de.srt")) == (expected, ["Wir verloren das Eisentor."])


def test_quiet_prints_only_failures_and_faults(cli):
    write(Path("good.srt"), FILM)
    write(Path("odd.srt"), srt(NIGHT, "Nobody knows this line."))
    run = cli("translate", ".", "--tgt", "pl", "--quiet")
    assert (run.status, run.out, run.err) == (3, "", "odd.pl.srt has faults: untranslated in cue 2\n")
    write(Path("bad.srt"), "<html>")
    run = cli("translate", ".", "--tgt", "pl", "--quiet")
    assert (run.status, run.err.count("\n"), run.err.startswith("error: bad.srt")) == (1, 1, True)


def test_a_dry_run_foresees_what_the_files_hold(cli):
    for name, content in {"a.srt": FRENCH, "b.srt": "", "c.srt": FILM, "c.meta.yaml": "karacters: {}"}.items():
        write(Path(name), content)
    write(Path("d.script.txt"), write(Path("d.srt"), FILM).name)
    assert [outcome[:4] for outcome in night(cli).values()] == ["skip", "fail", "fail", "fail"]


def test_the_line_for_bazarr_is_silent_unless_something_fails(cli):
    """Bazarr puts the path in quotes, and logs anything on standard error as an error."""
    guide = (Path(__file__).parents[2] / "docs/guides/media-server.md").read_text("utf-8")
    line = next(line for line in guide.splitlines() if "{{subtitles}}" in line)
    video("My Film.mkv")
    human = POLISH.replace(",000", ",500").replace(",900", ",950")
    downloads = [("fr", FRENCH), ("en", FILM), ("en", srt(RAIN)), ("pl", human), ("en", FILM), ("en.hi", FILM)]
    seen = []
    for language, content in downloads:
        path = write(Path(f"My Film.{language}.srt").absolute(), content)
        run = cli(*shlex.split(line.replace('"{{subtitles}}"', f'"{path}"'))[1:])
        assert (run.status, run.out, run.err) == (0, "", "")
        seen.append(len(texts("My Film.pl.srt")) if Path("My Film.pl.srt").exists() else 0)
    assert (seen, Path("My Film.pl.srt").read_text("utf-8")) == ([0, 3, 1, 8, 8, 8], human)
    assert "My Film.pl.hi.srt" not in visible()
