import pytest

from subtrans.errors import FileError
from subtrans.formats import decode, load
from tests.formats.samples import plains, sample

ENGLISH = sample(".srt", "She isn’t here.", "“Don’t wait,” he said.", "We can’t stay…")
POLISH = sample(".srt", "Żółw śpi.", "Później pójdę po bułki.")
CREDIT = sample(".srt", "Timing by Renée")


@pytest.mark.parametrize("text", [ENGLISH, POLISH, sample(".srt", "Überall blühen Bäume.")])
@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
def test_a_line_in_a_code_page_garbles_no_other(text, mark):
    assert decode(mark + text.encode() + CREDIT.encode("cp1252"), "film") == text + CREDIT


def test_a_stray_byte_may_be_the_last():
    assert decode(ENGLISH.encode() + b"Timing by Andr\xe9", "film") == ENGLISH + "Timing by André"


@pytest.mark.parametrize("line", ["isn’t Ren".encode() + b"\xe9e", b"Run!\xe2\x80"])
def test_a_line_that_is_half_utf8_is_named(line):
    with pytest.raises(FileError, match="film, line 13"):
        decode(ENGLISH.encode() + line, "film")


def test_a_code_page_that_spells_utf8_by_chance():
    text = POLISH + sample(".srt", "PÓŁ GODZINY")
    assert decode(text.encode("cp1250"), "film") == text


@pytest.mark.parametrize("encoding", ["mac-roman", "cp1252"])
@pytest.mark.parametrize("text", [ENGLISH, ENGLISH.upper()])
def test_apostrophes_keep_their_negation(text, encoding):
    assert decode(text.encode(encoding), "film") == text


def test_text_that_was_saved_garbled_is_mended():
    assert plains(load(sample(".srt", "â™ª Iâ€™m home â™ª", "It isn\x92t.").encode(), "film")) == [
        "♪ I’m home ♪",
        "It isn’t.",
    ]


def test_right_text_is_not_taken_for_garbled():
    assert decode("Diga “AMANHÃ”, irmã… à noite".encode(), "film") == "Diga “AMANHÃ”, irmã… à noite"


@pytest.mark.parametrize(
    ("language", "text", "encoding"),
    [("pl", "Od początku. Nic nie powiedziałaś.", "cp1250"), ("pt-BR", "Você.", "cp1252")],
)
def test_the_language_settles_a_few_accents(language, text, encoding):
    assert plains(load(sample(".srt", text).encode(encoding), "film", language=language)) == [text]
