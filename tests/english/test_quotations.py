import pytest

from subtrans.english import analyse


@pytest.mark.parametrize(
    ("text", "own"),
    [
        ('He said "go, Tom" and left.', 'He said "" and left.'),
        ("He said 'Go, Tom' and left.", 'He said "" and left.'),
        ("She said: I am a teacher. Fine.", 'She said:"". Fine.'),
        ("I said: I am a teacher.", "I said: I am a teacher."),
        ("Just say: I am sorry.", "Just say: I am sorry."),
        ("That said: you are right.", "That said: you are right."),
        ("She said 10:30, sir.", "She said 10:30, sir."),
    ],
)
def test_only_the_speakers_own_words_are_left(text, own):
    assert analyse(text).unquoted.text == own


def test_a_reported_vocative_calls_nobody():
    assert analyse("Yes, sir.").vocatives
    assert not analyse("He told her: yes, sir.").vocatives
