"""A video is replaced by a better release, and its output follows with the user's edits."""

from pathlib import Path

import pytest

from tests.batch.project import HER, HOME, NIGHT, RAIN, WHERE, edit, texts, timed
from tests.batch.videos import FILM, night, video, visible
from tests.fakes import srt, write

OLD, NEW = "Film (2001) HDTV", "Film (2001) Bluray"
LONGER = srt(RAIN, HOME, WHERE, NIGHT)
FOLLOWED = ["Pada deszcz.", "Byłam w domu.", "Gdzie byłaś?", "Śpij."]


@pytest.fixture(autouse=True)
def edited(cli, loaded):
    video(f"{OLD}.mkv", ("eng", FILM))
    write(Path(f"{OLD}.meta.yaml"), HER)
    night(cli)
    edit("Dobranoc.", "Śpij.", f"{OLD}.pl.srt")


def upgrade(name=NEW, content=LONGER):
    Path(f"{OLD}.mkv").unlink()
    video(f"{name}.mkv", ("eng", content))


@pytest.mark.parametrize("name", [OLD, NEW])
@pytest.mark.parametrize("output", ["left", "renamed", "deleted"])
def test_the_output_follows_with_its_edits_and_its_cast(cli, name, output):
    if output == "deleted":
        night(cli)
        Path(f"{OLD}.pl.srt").unlink()
    elif output == "renamed":
        Path(f"{OLD}.pl.srt").rename(f"{name}.pl.srt")
    upgrade(name)
    assert night(cli)[f"{name}.mkv"].startswith("updated")
    assert (texts(f"{name}.pl.srt"), visible()) == (
        FOLLOWED,
        [f"{name}.{end}" for end in ("meta.yaml", "mkv", "pl.srt")],
    )
    assert night(cli)[f"{name}.mkv"].startswith("skipped")


def test_edits_outlive_two_upgrades_that_delete_the_output(cli):
    upgrade()
    night(cli)
    for end in ("mkv", "pl.srt"):
        Path(f"{NEW}.{end}").unlink()
    video("Film (2001) Remux.mkv")
    night(cli, "--update", source=write(Path("Film (2001) Remux.en.hi.srt"), FILM))
    assert texts("Film (2001) Remux.pl.hi.srt") == FOLLOWED[1:]


def test_a_sidecar_that_is_left_behind_keeps_its_own_output(cli):
    write(Path(f"{OLD}.en.srt"), FILM)
    night(cli)
    upgrade()
    night(cli)
    assert (texts(f"{NEW}.pl.srt"), texts(f"{OLD}.pl.srt")) == (FOLLOWED, FOLLOWED[1:])
    assert all(outcome.startswith("skipped") for outcome in night(cli).values())


def test_edits_come_back_when_only_the_video_is_new(cli):
    write(Path(f"{OLD}.en.srt"), FILM)
    night(cli)
    Path(f"{OLD}.pl.srt").unlink()
    upgrade(OLD)
    night(cli)
    assert texts(f"{OLD}.pl.srt") == FOLLOWED[1:]


@pytest.mark.parametrize("seen", [False, True])
def test_a_film_that_is_only_renamed_is_known_under_any_name(cli, seen):
    Path(f"{OLD}.meta.yaml").unlink()
    night(cli, "--update", "--forget", "speaker-meta")
    edit("Śpij.", "Pa.", f"{OLD}.pl.srt")
    if seen:
        night(cli)
    for end in ("mkv", "pl.srt"):
        Path(f"{OLD}.{end}").rename(f"Le Film.{end}")
    assert night(cli)["Le Film.mkv"].startswith("updated")
    assert texts("Le Film.pl.srt")[-1] == "Pa."


def test_a_download_for_the_new_release_is_left_alone_and_compared_once(cli, monkeypatch):
    upgrade()
    Path(f"{OLD}.pl.srt").unlink()
    download = write(Path(f"{NEW}.pl.srt"), timed((1, 2, "Leje."), (20, 21, "Siedziałam w domu.")))
    assert night(cli)[f"{NEW}.mkv"].startswith("skipped")
    assert texts(download) == ["Leje.", "Siedziałam w domu."]
    monkeypatch.setattr("subtrans.formats.read", lambda path, *_: pytest.fail(f"read {path}"))
    assert night(cli)[f"{NEW}.mkv"].startswith("skipped")


def test_a_second_version_takes_nothing_away_from_the_first(cli):
    write(Path(f"{OLD}.en.srt"), FILM)
    night(cli)
    Path(f"{OLD}.en.srt").unlink()
    video(f"{NEW}.mkv", ("eng", LONGER))
    night(cli)
    assert (texts(f"{NEW}.pl.srt"), texts(f"{OLD}.pl.srt")) == (FOLLOWED, FOLLOWED[1:])


def test_each_language_follows(cli):
    night(cli, "--tgt", "it")
    edit("Dobranoc.", "Dormi.", f"{OLD}.it.srt")
    upgrade()
    assert cli("translate", ".", "--tgt", "pl,it").status == 0
    assert (texts(f"{NEW}.pl.srt"), texts(f"{NEW}.it.srt")[-1], len(visible())) == (FOLLOWED, "Dormi.", 4)


def test_another_film_takes_nothing_over(cli):
    upgrade("Other (2005)", srt(RAIN, "Hello.", NIGHT))
    assert night(cli)["Other (2005).mkv"] == "translated"
    assert (texts("Other (2005).pl.srt")[-1], texts(f"{OLD}.pl.srt")[-1]) == ("Dobranoc.", "Śpij.")


def test_deleting_only_the_output_starts_afresh(cli):
    night(cli)
    Path(f"{OLD}.pl.srt").unlink()
    night(cli)
    assert texts(f"{OLD}.pl.srt")[-1] == "Dobranoc."


def test_an_upgrade_without_english_leaves_the_output_alone(cli):
    video(f"{OLD}.mkv")
    assert "no subtitle track" in night(cli)[f"{OLD}.mkv"]
    assert texts(f"{OLD}.pl.srt") == FOLLOWED[1:]
