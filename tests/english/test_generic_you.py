import pytest

from subtrans.english.generic_you import is_generic


@pytest.mark.parametrize(
    "source",
    [
        "You never know.",
        "Well, you only live once!",
        "It might rain, you never know.",
        "But you can’t be too careful these days.",
        "You win some, you lose some.",
    ],
)
def test_sayings_are_generic(source):
    assert is_generic(source)


@pytest.mark.parametrize(
    "source",
    [
        "",
        "It is raining.",
        "You never know what I want.",
        "Do you never know?",
        "You never know. Are you coming?",
        "Take a coat, you never know.",
    ],
)
def test_anything_that_may_address_someone_is_not(source):
    assert not is_generic(source)
