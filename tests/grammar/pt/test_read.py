import pytest

from subtrans.grammar import marked_tags
from subtrans.tags import Tags


@pytest.mark.parametrize(
    ("text", "source", "tags"),
    [
        ("Obrigada.", "", Tags(speaker_gender="female")),
        ("Você veio.", "", Tags(addressee_number="singular", formality="informal")),
        ("As senhoras vêm?", "", Tags(None, "female", "plural", "formal")),
        ("Esperem.", "Wait.", Tags(addressee_number="plural")),
        ("Estava cansada.", "I was tired.", Tags(speaker_gender="female")),
        ("Estava cansada.", "You were tired.", Tags(None, "female", "singular")),
        ("Estava cansada.", "She was tired.", Tags()),
        ("Estamos prontas.", "", Tags(we_gender="female")),
        ("Sou uma boa pessoa.", "", Tags()),
        ("Ela disse “estou cansada”.", "", Tags()),
        ("", "", Tags()),
    ],
)
def test_a_line_shows_its_tags(grammar, text, source, tags):
    assert marked_tags(grammar.read(text, source)) == tags


def test_marks_lie_on_their_words(grammar):
    text = "Ele saiu e eu fiquei sozinha."
    assert [text[mark.start : mark.end] for mark in grammar.read(text)] == ["sozinha"]


@pytest.mark.parametrize(
    ("text", "source", "tags"),
    [
        ("Vocês dois chegaram.", "You two have arrived.", Tags(None, "female", "singular", "informal")),
        ("Esperem, rapazes.", "Wait, boys.", Tags()),
        ("Sou a noiva.", "I'm the bride.", Tags()),
        ("Sou a noiva.", "I'm the bride.", Tags(speaker_gender="male")),
    ],
)
def test_a_word_that_no_tag_would_change_raises_no_flag(grammar, text, source, tags):
    marks = grammar.read(text, source)
    assert marks
    assert not any(mark.contradicts(tags) or mark.is_open(tags) for mark in marks)
