from itertools import product
from pathlib import Path

import pytest

from subtrans.edits import apply_edits
from subtrans.evaluation.rewriting import repaired
from subtrans.grammar import marked_tags
from subtrans.tags import Tags

from ..constructions import read_constructions

DU = Tags(formality="informal", addressee_number="singular")
IHR = Tags(formality="informal", addressee_number="plural")
SIE = Tags(formality="formal")

HERE = Path(__file__).parent
LINES = [line for line in (HERE / "addresses.txt").read_text(encoding="utf-8").splitlines() if line[0] != "#"]


def versions(line):
    source, pattern = line.split(" = ")
    parts = pattern.replace("}", "{").split("{")
    return source, ["".join(part.split("|")[n] if i % 2 else part for i, part in enumerate(parts)) for n in range(3)]


@pytest.mark.parametrize("line", LINES)
def test_every_direction(german, rewritten, line):
    source, texts = versions(line)
    for text, (tags, expected) in product(texts, zip((DU, IHR, SIE), texts, strict=True)):
        assert rewritten(text, tags, source) == expected
    for text, tags in zip(texts, (DU, IHR, SIE), strict=True):
        assert marked_tags(german.read(text, source)) == (tags if "{" in line else Tags())


@pytest.mark.parametrize("case", list(read_constructions(HERE)), ids=lambda case: case["draft"])
def test_a_line_comes_to_agree_and_then_stays(german, case):
    assert repaired(german, case) == case["reference"]
    assert repaired(german, case, "reference") == case["reference"]


@pytest.mark.parametrize(
    ("text", "source"), [("Warum schwurbelst du deinen Text?", "Why do you waffle?"), ("Euch?", "You?")]
)
def test_an_unlisted_verb_or_an_unknown_case_is_left_to_be_flagged(german, text, source):
    assert german.rewrite(text, SIE, source) == []
    assert any(mark.contradicts(SIE) for mark in german.read(text, source))


@pytest.mark.parametrize(
    ("text", "source"),
    [
        ("Sie ist müde.", ""),
        ("Sie sind müde.", ""),
        ("Sie sind müde.", "They are tired."),
        ("Ihr Bruder wartet.", "Her brother is waiting."),
        ("Wo wohnt ihr Bruder?", ""),
        ("Das gehört ihr.", ""),
        ("Er sagt ihr alles.", ""),
        ("Ihr geht es gut.", ""),
        ("Ich gehe und hole Hilfe.", ""),
        ("Komme gleich.", "Coming."),
        ("Hab keine Ahnung.", ""),
        ("Klingt gut!", ""),
        ("Tut mir leid!", ""),
        ("Ruhe!", ""),
        ("Verdammt!", ""),
        ("Liebe macht blind.", ""),
        ("Gott sei Dank.", ""),
        ("Ach du meine Güte!", ""),
        ("Du weißt ja nie.", "You never know."),
        ("Ja, Euer Ehren.", "Yes, Your Honor."),
        ("Ich danke Euch, denn Ihr seid gütig.", "I thank you, for you are kind."),
        ('Er rief: "Wo bist du', ""),
        ("", ""),
    ],
)
def test_left_alone(german, text, source):
    assert german.read(text, source) == []
    assert [german.rewrite(text, tags, source) for tags in (DU, IHR, SIE)] == [[], [], []]


@pytest.mark.parametrize(
    ("text", "tags", "expected"),
    [
        ("Kommen Sie mit?", Tags(), "Kommen Sie mit?"),
        ("Kommen Sie mit?", Tags(addressee_number="plural"), "Kommen Sie mit?"),
        ("Kommen Sie mit?", Tags(formality="informal"), "Kommst du mit?"),
        ("Kommen Sie beide mit?", Tags(formality="informal"), "Kommt ihr beide mit?"),
        ("Kommt ihr mit?", Tags(formality="informal"), "Kommt ihr mit?"),
        ("Kommst du mit?", Tags(addressee_number="plural"), "Kommt ihr mit?"),
        ("Keiner von euch geht.", DU, "Keiner von euch geht."),
        ("Du Idiot!", IHR, "Du Idiot!"),
        ("Ihr seid Ärzte.", DU, "Ihr seid Ärzte."),
        ("Ich danke euch.", DU, "Ich danke dir."),
        ("Vergessen Sie's!", DU, "Vergiss es!"),
        ("Wenn Ihr Chef das sagt, gut.", DU, "Wenn dein Chef das sagt, gut."),
        ("Ich sage dir, ihr müsst gehen.", DU, "Ich sage dir, ihr müsst gehen."),
        ("Du und Tom seid dran.", SIE, "Sie und Tom sind dran."),
        ("Wenn Tom und Sie fertig sind, gehen wir.", DU, "Wenn Tom und du fertig seid, gehen wir."),
        ("Sie wissen, was Sie tun.", DU, "Du weißt, was du tust."),
        ("Geh du zuerst.", SIE, "Gehen Sie zuerst."),
        ("Gib's mir!", SIE, "Geben Sie's mir!"),
        ("Wartet!", DU, "Warte!"),
    ],
)
def test_without_the_english(rewritten, text, tags, expected):
    assert rewritten(text, tags) == expected


def test_the_english_shows_a_group(rewritten):
    assert rewritten("Sind Sie fertig?", Tags(formality="informal"), "Are you guys done?") == "Seid ihr fertig?"


def test_an_undecided_case_gives_both(german):
    text = "Ich bringe euch das Essen."
    assert [apply_edits(text, rewrite) for rewrite in german.rewrite(text, DU)] == [
        "Ich bringe dir das Essen.",
        "Ich bringe dich das Essen.",
    ]


def test_each_changed_word_is_one_edit(german):
    text = "Hast du deinen Hut?"
    assert [text[edit.start : edit.end] for edit in german.rewrite(text, SIE)[0]] == ["Hast", "du", "deinen"]
