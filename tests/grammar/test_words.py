import pytest

from subtrans.grammar.words import tokenize


@pytest.mark.parametrize(
    ("text", "own"),
    [
        ('Ele disse "vá embora" e saiu.', "Ele disse e saiu"),
        ('Ele disse: "vá embora', "Ele disse"),
        ("Il a dit : « va-t'en", "Il a dit"),
        ("va-t'en », a dit Paul.", "a dit Paul"),
        ("geh weg“, sagte er.", "sagte er"),
        ("Er sagte „ja“ und dann „geh", "Er sagte und dann"),
        ('A tela de 12" caiu.', "A tela de 12 caiu"),
    ],
)
def test_a_quotation_needs_only_one_of_its_marks(text, own):
    assert " ".join(token.text for token in tokenize(text) if token.is_word and not token.quoted) == own
