import pytest

from subtrans.english import analyse


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("Please don't go.", ("go",)),
        ("Now just sit down and listen.", ("sit", "listen")),
        ("Let's leave.", ("let",)),
        ("I never go there.", ()),
        ("Do you know him?", ()),
        ("Work is hard.", ()),
    ],
)
def test_orders(text, orders):
    assert analyse(text).orders == orders


@pytest.mark.parametrize(
    ("text", "is_subject"),
    [("Have you eaten?", True), ("I think you know.", True), ("They love you.", False), ("Good to have you.", False)],
)
def test_you_as_subject_or_object(text, is_subject):
    source = analyse(text)
    assert (source.has_you_as_subject, "you" in source.objects) == (is_subject, not is_subject)


@pytest.mark.parametrize(
    ("text", "passive"), [("You were robbed.", True), ("Were you told?", True), ("You robbed me.", False)]
)
def test_passives(text, passive):
    assert analyse(text).subjects[0].is_passive == passive


def test_an_empty_source_says_nothing():
    source = analyse("")
    assert not (source or source.subjects or source.orders or source.drops_you or source.first_of("you"))


def test_a_title_may_have_a_word_between_it_and_its_article():
    assert analyse("He is one of the war lords.").talks_about("lords")
    assert not analyse("Open the gate, lady.").talks_about("lady")
