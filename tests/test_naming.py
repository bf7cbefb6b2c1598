from pathlib import Path

import pytest

from subtrans.errors import UsageError
from subtrans.languages import target_language
from subtrans.media.naming import SubtitleName


@pytest.mark.parametrize(
    ("name", "language", "output"),
    [
        ("film.srt", None, "film.pl.srt"),
        ("film.en.sdh.srt", "en", "film.pl.sdh.srt"),
        ("film.English.forced.ass", "en", "film.pl.forced.ass"),
        ("film.en-US.vtt", "en", "film.pl.vtt"),
        ("film.en.hi.srt", "en", "film.pl.hi.srt"),
        ("film.hi.srt", "hi", "film.pl.srt"),
        ("film.pt-BR.srt", "pt-BR", "film.pl.srt"),
        ("Dr.No.srt", None, "Dr.No.pl.srt"),
        ("Dr.No.no.srt", "no", "Dr.No.pl.srt"),
        ("it.srt", None, "it.pl.srt"),
        ("The.Good.German.srt", "de", "The.Good.German.pl.srt"),
        ("3_German.srt", "de", "3_German.pl.srt"),
    ],
)
def test_names(name, language, output):
    parsed = SubtitleName.of(Path(name))
    assert (parsed.language, parsed.translated("pl")) == (language, output)


@pytest.mark.parametrize(
    ("word", "code"), [("PL", "pl"), ("pol", "pl"), ("Polish", "pl"), ("pt_br", "pt-BR"), ("sw", "sw")]
)
def test_target_languages(word, code):
    assert target_language(word) == code


@pytest.mark.parametrize(("word", "message"), [("polsh", "did you mean pl"), ("English", "the source is English")])
def test_wrong_targets(word, message):
    with pytest.raises(UsageError, match=message):
        target_language(word)


@pytest.mark.parametrize("beside", ["Johnny.English.mkv", "Johnny.English.meta.yaml"])
def test_a_file_beside_it_shows_that_a_language_ends_the_title(tmp_path, beside):
    (tmp_path / beside).touch()
    assert SubtitleName.of(tmp_path / "Johnny.English.srt").translated("pl") == "Johnny.English.pl.srt"
