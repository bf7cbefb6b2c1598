import random
from dataclasses import replace

import pytest

from subtrans import repair_file
from subtrans.dialogue import split_sentences
from subtrans.dialogue.align import Version, pair_sentences
from subtrans.errors import FileError
from subtrans.evaluation.track import Track
from subtrans.formats import Cue, Styled
from subtrans.pipeline.options import Options
from tests.fakes import srt, write

COUNT = 200


def film(seed):
    chance, cues, time = random.Random(seed), [], 30_000
    for number in range(COUNT):
        words = chance.randint(1, 12)
        cues.append(Cue(time, time + 1000 + 200 * words, Styled(f"Line {number}{' again' * words}.")))
        time = cues[-1].end + chance.choice([80, 80, 400, 1500, 6000])
    return cues


def moved(cues, ratio=1.0, offset=0, slack=0):
    chance = random.Random(0)

    def at(time):
        return round(time * ratio + offset + chance.uniform(-slack, slack))

    return [replace(cue, start=at(cue.start), end=at(cue.end)) for cue in cues]


def paired(ours, theirs):
    return pair_sentences(*(Version(cues, split_sentences(cues)) for cues in (ours, theirs)))


@pytest.mark.parametrize("slack", [0, 200])
@pytest.mark.parametrize(
    ("ratio", "offset"), [(1, 0), (1, 2000), (1, -700), (1, 36_000_000), (25 / 23.976, 0), (23.976 / 24, 9000)]
)
def test_an_offset_and_a_frame_rate_are_followed(ratio, offset, slack):
    assert paired(moved(film(1), ratio, offset, slack), film(1)) == [[at] for at in range(COUNT)]


def test_another_cut_is_followed_and_its_own_scene_is_paired_with_nothing():
    cues = film(1)
    found = paired(cues, cues[:80] + moved(cues[100:], offset=cues[80].start - cues[100].start))
    assert found[:80] + found[100:] == [[at] for at in range(COUNT - 20)]
    assert not any(found[82:98])


def test_another_film_is_refused():
    with pytest.raises(FileError, match="same release"):
        paired(film(2), film(1))


def test_text_that_has_slipped_against_its_times_is_refused():
    cues = film(1)
    with pytest.raises(FileError, match="same release"):
        paired([replace(cue, text=later.text) for cue, later in zip(cues, cues[3:], strict=False)], cues)


def late(content):
    """Two seconds later, which for evenly spaced cues is nearer to the next cue than to their own."""
    for second in reversed(range(3, 58)):
        content = content.replace(f":{second:02},", f":{second + 2:02},")
    return content


def test_repair_leaves_a_right_translation_that_is_late(tmp_path):
    source = write(tmp_path / "film.srt", srt(*["ANNA: I was there.", "TOM: I stayed at home all day."] * 8))
    write(tmp_path / "film.meta.yaml", "characters: {Anna: female, Tom: male}")
    right = late(srt(*["Byłam tam.", "Cały dzień siedziałem w domu."] * 8))
    path = write(tmp_path / "film.pl.srt", right.replace("Byłam", "Byłem", 1))
    assert repair_file(path, "pl", source=source).text == right


def test_evaluation_follows_a_late_source(tmp_path):
    texts = ["One.", "Two, and a bit.", "Three?", "Four, and a great deal more."]
    paths = write(tmp_path / "a.srt", late(srt(*texts))), write(tmp_path / "b.srt", srt(*texts))
    source, other = (Track.read(path, "en", Options()) for path in paths)
    assert source.onto(other) == texts
