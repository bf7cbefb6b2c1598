import pytest

from subtrans.grammar import marked_tags
from subtrans.tags import Tags
from tests.grammar.pl.cases import ADDRESSEES, GROUP, HER, HIM, MAN, PAN, PANOWIE, POLISH, WOMAN, pairs, rewritten

UNMARKED = pairs("""
    Kot śpi pod stołem. |
    Stał tyłem do okna. |
    Działam sprawnie. |
    Kiedyś był tu sklep. |
    Coś spadło. |
    Była zmęczona i sama. |
    Mam nowy. |
    Jestem tu cały dzień. |
    Jestem Sam. | I'm Sam.
    Napisał: „Byłem tu, a ty nie przyszłaś”. |
    Ona powiedziała: byłam tam. |
    Pan Kowalski wyszedł. |
    Widzę panią Nowak. |
    Pani doktor zaraz przyjdzie. |
    Ten pan czeka od rana. |
    Starsza pani zgubiła psa. |
    Jestem panem swego losu. |
    Pies czeka na pana. | The dog waits for its master.
    Pan jest blisko. | The Lord is near.
    Państwo pobiera podatki. |
    To głowa państwa. |
    Ci ludzie kłamią. |
    Kim są ci ludzie? |
    Tak, Wasza Wysokość. |
    To moja broń. |
    Broń leży na ziemi. |
    Sól i pieprz. |
    Pan i pani Smith wyszli. |
    Walczy, żeby mieć władzę. |
    Takie jest życie. |
    Bądź co bądź, to rodzina. |
    Proszę o ciszę. |
    Nigdy nie wiesz. | You never know.
""")


@pytest.mark.parametrize(("text", "source"), UNMARKED)
def test_marks_and_changes_nothing(text, source):
    assert POLISH.read(text, source) == []
    for tags in (WOMAN, MAN, *ADDRESSEES):
        assert POLISH.rewrite(text, tags, source) == []


@pytest.mark.parametrize(
    "text",
    [
        "Ty i on powinniście wyjść.",
        "Co robiłeś, zanim go poznaliście?",
        "Jak się poznaliście?",
        "Jeden z was kłamie.",
        "Obaj kłamiecie.",
        "Co jest między wami?",
    ],
)
def test_a_plural_that_includes_others_stays_plural(text):
    assert rewritten(text, HIM) == text


def test_a_companion_keeps_ty_singular():
    assert rewritten("Ty i twój brat byliście tu.", GROUP) == "Ty i twój brat byliście tu."


def test_a_group_called_by_title_is_addressed_politely_enough():
    assert rewritten("Panowie, siadajcie.", PANOWIE) == "Panowie, siadajcie."
    assert not any(mark.contradicts(PANOWIE) for mark in POLISH.read("Panowie, siadajcie."))


def test_only_the_known_tag_acts():
    text = "Mówiłem, że byłeś pijany, kiedy wyszliśmy."
    assert POLISH.rewrite(text, Tags()) == []
    assert rewritten(text, WOMAN) == "Mówiłam, że byłeś pijany, kiedy wyszliśmy."
    assert rewritten(text, HER) == "Mówiłem, że byłaś pijana, kiedy wyszliśmy."


@pytest.mark.parametrize(
    ("text", "tags"),
    [
        ("Zasnęłam.", WOMAN),
        ("Byłaś tam?", HER),
        ("Proszę czekać.", Tags(formality="formal")),
        ("Chodźcie!", Tags(addressee_number="plural", formality="informal")),
        ("Wróciłyśmy.", Tags(we_gender="female")),
        ("Byli panowie tam?", PANOWIE),
        ("Byli państwo tam?", Tags(addressee_gender="mixed", addressee_number="plural", formality="formal")),
    ],
)
def test_reads(text, tags):
    assert marked_tags(POLISH.read(text)) == tags
    assert not any(mark.contradicts(tags) for mark in POLISH.read(text))


def test_a_wider_plural_outlasts_a_formal_command():
    once = rewritten("Powiedz mi, kiedy go widzieliście.", PAN)
    assert once == rewritten(once, PAN) == "Proszę mi powiedzieć, kiedy go widzieliście."
