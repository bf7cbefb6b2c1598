import pytest

from subtrans.english import analyse


@pytest.mark.parametrize(
    "text",
    [
        "Are you guys coming?",
        "Neither of you knows.",
        "Do you know each other?",
        "Help one another.",
        "Hurry up, lads!",
        "Wait. Gentlemen, sit down.",
    ],
)
def test_a_group_is_addressed(text):
    assert analyse(text).addresses_group


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Are you all right?",
        "I gave you two chances.",
        "I told you three times.",
        "We know each other.",
        "You and I know each other.",
        "Do you think the twins like each other?",
        "Let's help each other.",
        "The boys are here.",
        "Did you try the other one?",
    ],
)
def test_other_plurals_do_not_make_a_group(text):
    assert not analyse(text).addresses_group


@pytest.mark.parametrize(
    ("text", "is_one"), [("Help yourself.", True), ("You're a doctor.", True), ("You're a team.", False)]
)
def test_one_person_is_addressed(text, is_one):
    assert analyse(text).addresses_one == is_one
