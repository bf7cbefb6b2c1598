import pytest
from hypothesis import given
from hypothesis import strategies as st

from subtrans.engines import Request
from subtrans.engines.checks import fault, losses, lost_names, without_invented_gloss
from subtrans.engines.numbers import lost_numbers


@pytest.mark.parametrize(
    ("source", "text", "expected"),
    [
        ("Come in.", " ", "empty"),
        ("Come in.", "...", "empty"),
        ("Come in.", "Entrez, et que la séance du Parlement soit ouverte.", "too long"),
        ("Fine.", "⁇a va.", "garbled"),
        ("Fine.", "Bien\x1b[2J.", "garbled"),
        ("I want it very much.", "Chcę tego tego tego.", "looping"),
        ("I don't know.", "Nie wiem, nie wiem.", "looping"),
        ("Fired.", "Viré. Viré.", "looping"),
        ("It is economical.", "To ekokokokokoko.", "looping"),
        ("No, no!", "Nie, nie, nie, nie, nie!", "looping"),
        ("Hm.", "Nie wiem.", "invented"),
        ("No.", "No. 2001/108", "invented"),
        ("At noon.", "O 12.", None),
        ("J", "Je suis là.", "invented"),
        ("Lovely", "Il y a un an et il a vu ça", "invented"),
        ("The gate was shut.", "The gate was shut!", "left in English"),
        ("Anna, wait.", "Anna, wait.", "left in English"),
        ("Anna!", "Anna!", None),
        ("La, la, la, la.", "La, la, la, la.", None),
        ("No, no, no, no!", "Nie, nie, nie, nie!", None),
        ("Get out, get out, get out!", "Va-t'en, va-t'en, va-t'en !", None),
        ("We meet again.", "Nous nous retrouvons.", None),
        ("Please.", "S'il vous plaît.", None),
        ("Shh!", "Cicho!", None),
        ("It is 1000000.", "To 1000000.", None),
        ("Aaaaaah!", "Aaaaaa!", None),
        ("What⁇", "Quoi⁇", None),
    ],
)
def test_faults(source, text, expected):
    assert fault(source, text) == expected


@pytest.mark.parametrize(
    ("source", "text", "lost"),
    [
        ("2 cats", "dwa koty", []),
        ("21 cats", "einundzwanzig Katzen", []),
        ("300 men", "trzystu ludzi", []),
        ("$3.50", "3,50 $", []),
        ("3.50 m", "3,5 m", []),
        ("1,000 men", "1\u202f000 hommes", []),
        ("5,000 men", "5 mil homens", []),
        ("at 5 pm", "à 17 h", []),
        ("at 5:30", "o wpół do szóstej", []),
        ("at 17:00", "à cinq heures", []),
        ("the 1960s", "les années 60", []),
        ("the 19th century", "le XIXe siècle", []),
        ("2 cats", "koty", ["2"]),
        ("30 cats and 4 dogs", "3000 chats et 4 chiens", ["30"]),
        ("$3.50", "3 $", ["3.50"]),
        ("10,000 men", "1000 ludzi", ["10,000"]),
        ("at 5 pm", "à 19 h", ["5 pm"]),
    ],
)
def test_numbers(source, text, lost):
    assert lost_numbers(source, text) == lost


@pytest.mark.parametrize(
    ("name", "text", "kept"),
    [
        ("Anna", "Widzę Annę.", True),
        ("Marta", "Mówię o Marcie.", True),
        ("Marek", "Idę z Markiem.", True),
        ("Tom", "Daj to Tomowi.", True),
        ("Harry", "Nie ma Harry'ego.", True),
        ("Dr Lee", "Zapytaj doktora Lee.", True),
        ("Anna", "Я вижу Анну.", True),
        ("Anna", "Widzę ją.", False),
        ("Hope Baker", "Demande à Espoir Baker.", False),
        ("Björk", "To Bji.", False),
    ],
)
def test_names(name, text, kept):
    assert lost_names(Request(f"See {name}.", names=(name,)), text) == ([] if kept else [name])


def test_addresses_and_unusual_names_count_without_being_listed():
    assert lost_names(Request("Café? Ask Çelik at www.example.com."), "Kawa? Pytaj.") == ["Çelik", "www.example.com"]


@given(st.text() | st.text("0123456789:.,' apms"))
def test_a_copy_loses_nothing(text):
    assert losses(Request(text), text) == ()


@pytest.mark.parametrize("unit", ["a", "ab ", "1", "1,", "1:", "é ", "www.", "a@", "."])
def test_huge_lines_are_judged(unit):
    text = unit * (100_000 // len(unit))
    assert fault(text, text) is None
    assert losses(Request(text), text) == ()


@pytest.mark.parametrize(
    ("source", "text", "flags"),
    [
        ("The tea was cold, the bread was old and we left early.", "Herbata była zimna.", ("lost-clause",)),
        ("The tea was cold, the bread was old and we left early.", "茶凉了，面包也旧了，我们早早离开。", ()),
        ("All of a sudden, the lights went out.", "Nagle zgasły światła.", ()),
        ("Come on, come on, come on, come on, come on!", "Szybciej!", ()),
    ],
)
def test_a_lost_clause(source, text, flags):
    assert losses(Request(source), text) == flags


@pytest.mark.parametrize(
    ("name", "text", "lost"), [("Robert", "Roberto", True), ("Monica", "Mônica", True), ("Anna", "Annas Hut", False)]
)
def test_where_names_do_not_decline_they_keep_their_spelling(name, text, lost):
    assert lost_names(Request(name, names=(name,), names_decline=False), text) == [name] * lost


@pytest.mark.parametrize(
    ("source", "text", "mended"),
    [
        ("Hi, Rose.", "Oi, Rose (Rosa).", "Oi, Rose."),
        ("I am tired.", "Estou cansado(a). (", "Estou cansado."),
        ("Rose (my aunt) left.", "Rose (minha tia) saiu.", "Rose (minha tia) saiu."),
    ],
)
def test_brackets_that_the_source_lacks_are_dropped(source, text, mended):
    assert without_invented_gloss(source, text) == mended
