import pytest

from subtrans.english import analyse
from subtrans.english.first_names import usual_gender
from subtrans.english.words import split_words


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("I won't.", "I will n't ."),
        ("It’s Tom's, isn't it?", "It is Tom 's , is n't it ?"),
        ("Y'all cannot go, ma'am", "you all can n't go , ma'am"),
        ("- A well-known café", "- A well known café"),
    ],
)
def test_contractions_are_split_and_spelled_out(text, words):
    assert split_words(text) == words.split()


def test_a_sentence_is_analysed_once():
    assert analyse("Are you there?") is analyse("Are you there?")


def test_a_title_does_not_end_a_sentence():
    assert [each.text for each in analyse("Ask Dr. Lee. Go!").sentences] == ["Ask Dr. Lee. ", "Go!"]


def test_titles_before_names_and_as_vocatives():
    assert analyse("I miss Tom and Mrs. Lee.").titled_names == {"lee"}
    assert [title.gender for title in analyse("What a day, my lady.").titles_called] == ["female"]
    assert not analyse("Hello, Mother.").titles_called


def test_a_first_name_is_known_with_its_accents():
    assert [usual_gender(name) for name in ("zoë", "chloé", "josé")] == ["female", "female", "male"]
