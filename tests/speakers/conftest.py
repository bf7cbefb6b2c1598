import pytest

from subtrans import Options
from subtrans.pipeline.film import read_film
from subtrans.pipeline.inputs import Input
from tests.fakes import srt, write


@pytest.fixture
def film(tmp_path):
    """Understands cues, with a meta.yaml and with hints given as {file name: content}."""

    def film(*texts, meta="", hints=None):
        paths = tuple(write(tmp_path / name, content) for name, content in (hints or {}).items())
        source = Input(write(tmp_path / "film.srt", srt(*texts)), write(tmp_path / "cast.yaml", meta), hints=paths)
        return read_film(source, "pl", Options())

    return film
