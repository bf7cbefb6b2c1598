from pathlib import Path

import pytest

from subtrans.speakers.voices.store import voice_store
from tests.media.studio import MAN, WOMAN, account, column, ffmpeg, record, understood

GUEST = 150
NAMED = "characters: {Anna: female, Tom: male}\nlines: [{cues: 1, speaker: Tom}, {cues: 2, speaker: Anna}]\n"


def episodes(folder, first, second):
    """Only the first names its speakers."""
    for name, lines in (first, [MAN, WOMAN] * 4), (second, [WOMAN, GUEST, MAN] * 3):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        record(folder, lines, name=name)
    (folder / f"{first}.meta.yaml").write_text(NAMED)


def speakers(folder, name):
    return column(understood(folder, f"{name}.wav", f"{name}.srt"), "speaker")[:3]


@pytest.mark.parametrize(
    ("first", "second", "known"),
    [
        ("Show.S01E01", "Show.S01E02", True),
        ("Show.S01E09", "Show.S01E02", True),
        ("Season 1/Episode 1", "Season 2/Episode 1", True),
        ("Show.S01E01", "Other.S01E02", False),
        ("Harbour (1999)", "Lighthouse (2004)", False),
    ],
)
def test_people_are_recognised_only_within_their_series(tmp_path, first, second, known):
    episodes(tmp_path, first, second)
    assert speakers(tmp_path, second) == (["Anna", "-", "Tom"] if known else ["-"] * 3)


def test_the_order_of_the_episodes_does_not_matter(tmp_path):
    episodes(tmp_path, "S01E01", "S01E02")
    alone = account(understood(tmp_path, "S01E02.wav", "S01E02.srt"))
    voice_store().clear()
    speakers(tmp_path, "S01E01")
    assert account(understood(tmp_path, "S01E02.wav", "S01E02.srt")) == alone
    assert alone.people["Anna"] > 0 > alone.people["Tom"]


def test_an_edit_to_another_episode_is_followed_and_a_stated_line_wins(tmp_path):
    episodes(tmp_path, "S01E01", "S01E02")
    speakers(tmp_path, "S01E02")
    (tmp_path / "S01E01.meta.yaml").write_text(NAMED.replace("Anna", "Hannah"))
    (tmp_path / "S01E02.meta.yaml").write_text("lines: [{cues: 6, speaker: Bob}]\n")
    assert speakers(tmp_path, "S01E02") == ["Hannah", "-", "Bob"]
    (tmp_path / "S01E01.meta.yaml").write_text("lines: [")
    assert speakers(tmp_path, "S01E02") == ["-", "-", "Bob"]


def test_a_videos_labels_name_the_people_of_the_next(tmp_path):
    episodes(tmp_path, "S01E01", "S01E02")
    (tmp_path / "S01E01.meta.yaml").unlink()
    labelled = Path(tmp_path, "S01E01.srt")
    labelled.write_text(labelled.read_text().replace("\nThe", "\nTOM: The", 1).replace("\nThe", "\nANNA: The", 1))
    ffmpeg(tmp_path, "-i S01E01.wav -c copy S01E01.mkv")
    ffmpeg(tmp_path, "-i S01E02.wav -i S01E02.srt -c copy S01E02.mkv")
    assert column(understood(tmp_path, None, "S01E02.mkv"), "speaker")[:3] == ["Anna", "-", "Tom"]
