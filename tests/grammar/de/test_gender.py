import pytest

from subtrans.grammar import marked_tags
from subtrans.grammar.de import German
from subtrans.tags import Tags


@pytest.mark.parametrize(
    ("tag", "male", "female"),
    [
        ("speaker_gender", "Ich bin Lehrer.", "Ich bin Lehrerin."),
        ("speaker_gender", "Ich bin Arzt geworden.", "Ich bin Ärztin geworden."),
        ("speaker_gender", "Ich bin immer ein Kämpfer gewesen.", "Ich bin immer eine Kämpferin gewesen."),
        ("speaker_gender", "Ich war nie ein sehr guter Koch.", "Ich war nie eine sehr gute Köchin."),
        ("speaker_gender", "Ich bin der neue Mathelehrer.", "Ich bin die neue Mathelehrerin."),
        ("speaker_gender", "Ich will Arzt werden.", "Ich will Ärztin werden."),
        ("speaker_gender", "Weil ich US-Bürger bin.", "Weil ich US-Bürgerin bin."),
        ("speaker_gender", "Als Anwalt weiß ich das.", "Als Anwältin weiß ich das."),
        ("speaker_gender", "Ich arbeite als Kellner.", "Ich arbeite als Kellnerin."),
        ("speaker_gender", "Ich bin Arzt, kein Zauberer.", "Ich bin Ärztin, keine Zauberin."),
        ("speaker_gender", "Ich bin hier ein Fremder.", "Ich bin hier eine Fremde."),
        ("speaker_gender", "Ich bin der Einzige, der es weiß.", "Ich bin die Einzige, die es weiß."),
        ("speaker_gender", "Ich bin derjenige, den er sucht.", "Ich bin diejenige, die er sucht."),
        ("addressee_gender", "Du bist ein guter Freund.", "Du bist eine gute Freundin."),
        ("addressee_gender", "Sind Sie sein Kollege?", "Sind Sie seine Kollegin?"),
        ("addressee_gender", "Sei kein Narr.", "Sei keine Närrin."),
        ("addressee_gender", "Du elender Lügner!", "Du elende Lügnerin!"),
        ("addressee_gender", "Danke, mein Freund.", "Danke, meine Freundin."),
        ("addressee_gender", "Ihr seid gute Ärzte.", "Ihr seid gute Ärztinnen."),
        ("we_gender", "Wir sind Studenten.", "Wir sind Studentinnen."),
    ],
)
def test_both_directions(german, rewritten, tag, male, female):
    assert rewritten(male, Tags(**{tag: "female"})) == female
    assert rewritten(female, Tags(**{tag: "male"})) == male
    assert getattr(marked_tags(german.read(female)), tag) == "female"
    assert german.rewrite(male, Tags()) == []


@pytest.mark.parametrize(
    "text",
    [
        "Er ist Lehrer.",
        "Ich kenne den Lehrer.",
        "Ich bin beim Arzt.",
        "Ich bin der Ärztin gefolgt.",
        "Ich werde die Lehrerin fragen.",
        "Ich werde die Lehrerin interviewen.",
        "Ich bin älter als der Lehrer.",
        "Ich bin Agent Miller.",
        "Das ist Tom, mein Freund.",
    ],
)
def test_other_people_are_left_alone(german, text):
    assert german.read(text) == []


def test_a_possessive_follows_both_its_owner_and_its_noun(rewritten):
    tags = Tags(speaker_gender="female", formality="formal")
    assert rewritten("Ich bin dein Anwalt.", tags) == "Ich bin Ihre Anwältin."


def test_a_mixed_group_takes_the_masculine(rewritten):
    assert rewritten("Wir sind Freundinnen.", Tags(we_gender="mixed")) == "Wir sind Freunde."


def test_users_extend_the_table():
    german, female = German({"Kapitän": "Kapitänin", "Pilot": "keep"}), Tags(speaker_gender="female")
    assert german.rewrite("Ich bin Kapitän.", female)[0][0].new == "Kapitänin"
    assert german.rewrite("Ich bin Pilot.", female) == []
