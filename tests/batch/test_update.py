"""`--update` after what people and their editors do to a file."""

import pytest

from subtrans.batch.jobs import Destination
from subtrans.batch.local import locally
from subtrans.batch.plan import plan
from subtrans.batch.run import run
from subtrans.pipeline.inputs import Input
from subtrans.pipeline.options import Options
from tests.fakes import ScriptedEngine, srt, write

FILM = srt("I was at home.", "Where were you?", "Good night.", "It is raining.")
ASS = """[Events]
Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text
Comment: 0,0:00:01.00,0:00:02.00,Default,,0,0,0,,Timed by Ola
Dialogue: 0,0:00:06.00,0:00:08.00,Default,,0,0,0,,Where were you?
Dialogue: 0,0:00:03.00,0:00:05.00,Default,,0,0,0,,I was at home.
"""


def translate(source, output, gender, **options):
    tags = f"speaker_gender: {gender}, addressee_gender: {gender}"
    write(source.with_suffix(".meta.yaml"), f"lines: [{{time: 0:00-9:00, {tags}}}]")
    jobs, options = plan([Input(source)], ["pl"], Destination(str(output), existing="update")), Options(**options)
    (outcome,) = run(jobs, options, locally(lambda _: ScriptedEngine(), options))
    return outcome


def shifted(text):
    return text.replace("00:00:", "00:07:")


def merged(text):
    return text.replace("Dobranoc.\n\n4\n00:00:12,000 --> 00:00:14,900\n", "Dobranoc.\n")


def split(text):
    return text.replace("Pada deszcz.", "Pada\n\n5\n00:00:15,000 --> 00:00:16,000\ndeszcz.")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1250", "iso8859-2"])
@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n\n", "\n\n10"),
        shifted,
        merged,
        lambda text: shifted(merged(text)),
        lambda text: shifted(split(text)),
        lambda text: srt("Napisy: Ola", "Byłem w domu.", "Gdzie byłeś?", "Dobranoc.", "Pada deszcz."),
    ],
)
def test_untouched_cues_are_found_again(tmp_path, edit, encoding):
    source, output = write(tmp_path / "film.srt", FILM), tmp_path / "film.pl.srt"
    translate(source, output, "male")
    edited = edit(output.read_text(encoding="utf-8"))
    output.write_bytes(edited.encode(encoding))
    assert translate(source, output, "female").conflicts == ()
    assert output.read_bytes().decode() == edited.replace("Byłem", "Byłam").replace("byłeś", "byłaś")


def test_a_file_with_nothing_to_refresh_is_not_touched(tmp_path):
    source, output = write(tmp_path / "film.srt", FILM), tmp_path / "film.pl.srt"
    translate(source, output, "male")
    output.write_bytes(saved := output.read_text(encoding="utf-8").encode("utf-16"))
    assert (translate(source, output, "male").status, output.read_bytes()) == ("updated", saved)


@pytest.mark.parametrize("bilingual", [False, True])
@pytest.mark.parametrize("suffix", [".ass", ".srt", ".vtt", ".sub"])
def test_an_output_with_fewer_cues_or_in_another_order(tmp_path, suffix, bilingual):
    source, output = write(tmp_path / "film.ass", ASS), tmp_path / f"out{suffix}"
    translate(source, output, "male", bilingual=bilingual, fps=25)
    edited = write(output, output.read_text(encoding="utf-8").replace("Gdzie", "Gdzież")).read_text(encoding="utf-8")
    assert translate(source, output, "female", bilingual=bilingual, fps=25).conflicts == (2,)
    assert output.read_text(encoding="utf-8") == edited.replace("Byłem", "Byłam")
