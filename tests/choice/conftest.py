import pytest

from subtrans import Options, Translator
from tests.fakes import srt, write


@pytest.fixture
def translate(tmp_path):
    """The lines of a one-scene film, translated with a meta.yaml."""

    def lines(language, engine, *texts, meta=None, **options):
        path = write(tmp_path / "cast.yaml", meta) if meta else None
        translator = Translator(language, engine, options=Options(**options))
        return translator.translate_subtitles(srt(*texts), speaker_meta=path).lines

    return lines
