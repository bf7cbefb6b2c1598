import pytest

from subtrans.layout import Limits
from subtrans.layout.lines import break_lines


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("pl", "Nie wiem, czy to dobry pomysł."),
        ("pl", "Nie mam pojęcia, / dlaczego nikt tu jeszcze nie przyszedł."),
        ("pl", "Zostawiłam wszystkie klucze / w samochodzie twojego brata."),
        ("pl", "Wczoraj wieczorem spotkałem / Annę Nowak wracającą pociągiem."),
        ("pl", "Nasi nowi sąsiedzi przeprowadzili się / tutaj dopiero wczoraj wieczorem."),
        ("de", "Wir haben gestern lange gewartet / und niemand ist gekommen."),
        ("de", "Gestern kaufte mein Bruder / ein neues Fahrrad für mich."),
        ("fr", "Hier soir après le dîner / je ne voulais pas rentrer seule."),
        ("pt-BR", "Eu deixei todas as chaves / no carro do seu irmão ontem."),
        ("pt-BR", "Ele explicou bem o que os planetas são / e mostrou cada símbolo."),
        ("pt-BR", "Ela fechou todas as portas / e, depois disso, foi dormir cedo."),
        ("sw", "aaaa bbbb cccc dddd / eeee ffff gggg hhhh iiii"),
    ],
)
def test_the_best_break(language, expected):
    assert break_lines(expected.replace(" / ", " "), language, Limits()) == expected.replace(" / ", "\n")


def test_other_limits():
    assert break_lines("one two three four five six", "en", Limits(10, 3)) == "one two\nthree four\nfive six"
    assert break_lines("one two three", "en", Limits(10, 1)) == "one two three"


@pytest.mark.parametrize(("words", "lines"), [(20, 2), (30, 3), (200, 25)])
def test_text_that_cannot_fit_gets_longer_lines_and_then_more(words, lines):
    text = " ".join(["word"] * words)
    broken = break_lines(text, "en", Limits())
    assert (broken.count("\n") + 1, broken.replace("\n", " ")) == (lines, text)


def test_a_word_longer_than_a_line_is_kept_whole():
    assert break_lines(f"see {'x' * 70} now", "en", Limits()).split() == ["see", "x" * 70, "now"]
