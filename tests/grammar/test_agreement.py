"""The policies of the core, which must hold alike in every language."""

from functools import cache

import pytest

from subtrans.edits import apply_edits
from subtrans.grammar import CONTROLLED, load_grammar, marked_tags
from subtrans.tags import Tags

grammar = cache(load_grammar)


def in_each_language(*texts):
    return pytest.mark.parametrize(("language", "text"), list(zip(CONTROLLED, texts, strict=True)))


def rewritten(language, text, tags, source=""):
    return apply_edits(text, next(iter(grammar(language).rewrite(text, tags, source)), ()))


@in_each_language("Nigdy nie wiesz.", "Du weißt ja nie.", "Tu ne sais jamais.", "Você nunca sabe.")
def test_generic_you_marks_nothing(language, text):
    assert grammar(language).read(text)
    assert grammar(language).read(text, "You never know.") == []


@in_each_language("Idziesz?", "Kommst du?", "Tu viens ?", "Você vem?")
def test_mixed_addressees_are_several(language, text):
    mixed = Tags(addressee_gender="mixed")
    assert any(mark.contradicts(mixed) for mark in grammar(language).read(text))
    assert rewritten(language, text, mixed) == rewritten(language, text, Tags(addressee_number="plural")) != text


ONE_MAN = Tags(addressee_gender="male", addressee_number="singular", formality="informal")


@in_each_language("Znacie się?", "Kennt ihr euch?", "Vous vous connaissez ?", "Vocês se conhecem?")
def test_a_reciprocal_said_to_one_man_keeps_its_plural(language, text):
    source = "Do you know each other?"
    marks = grammar(language).read(text, source)
    assert grammar(language).rewrite(text, ONE_MAN, source) == []
    assert marked_tags(marks).addressee_number == "plural"
    assert not any(mark.contradicts(ONE_MAN) or mark.is_open(ONE_MAN) for mark in marks)


@in_each_language("Idziecie?", "Kommt ihr?", "Vous venez ?", "Vocês vêm?")
def test_a_plural_stays_only_if_the_english_names_a_group(language, text):
    assert rewritten(language, text, ONE_MAN, "Are you guys coming?") == text
    assert rewritten(language, text, ONE_MAN, "Coming, boys?") == text
    assert rewritten(language, text, ONE_MAN, "Are you coming?") != text


@in_each_language("Idziesz?", "Kommst du?", "Tu viens ?", "Você vem?")
def test_a_singular_for_a_group_follows_a_plural_tag(language, text):
    after = rewritten(language, text, Tags(addressee_number="plural"), "Are you guys coming?")
    assert marked_tags(grammar(language).read(after, "Are you guys coming?")).addressee_number == "plural"


@in_each_language("Jesteście gotowi?", "Seid ihr Ärzte?", "Vous êtes prêts ?", "Vocês estão prontos?")
def test_one_woman_does_not_make_a_named_group_feminine(language, text):
    source = "Are you two ready?"
    assert rewritten(language, text, Tags(None, "female", "singular"), source) == text
    assert rewritten(language, text, Tags(None, "female", "plural"), source) != text


@in_each_language(
    "Jesteście gotowe, dziewczyny?",
    "Seid ihr Ärztinnen, Mädels?",
    "Vous êtes prêtes, les filles ?",
    "Vocês estão prontas, meninas?",
)
def test_a_group_that_is_called_girls_stays_feminine(language, text):
    source = "Are you ready, girls?"
    assert rewritten(language, text, ONE_MAN, source) == text
    assert not any(mark.contradicts(ONE_MAN) for mark in grammar(language).read(text, source))


def test_the_title_for_girls_is_feminine_too():
    formal = Tags(None, "male", "singular", "formal")
    assert rewritten("pl", "Gdzie byłyście?", formal, "Where were you girls?") == "Gdzie panie były?"


def test_a_polish_numeral_follows_its_group():
    women, source = "Czy wy dwie jesteście gotowe?", "Are you two ready?"
    assert rewritten("pl", women, ONE_MAN, source) == "Czy wy dwoje jesteście gotowi?"
    assert rewritten("pl", women, Tags(None, "male", "plural"), source) == "Czy wy dwaj jesteście gotowi?"
    assert rewritten("pl", "Czy wy dwaj jesteście gotowi?", Tags(None, "female", "plural"), source) == women


@pytest.mark.parametrize("source", ["She said: I am a teacher.", ""])
@in_each_language(
    "Powiedziała: jestem nauczycielką.",
    "Sie sagte: Ich bin Lehrerin.",
    "Elle a dit : je suis institutrice.",
    "Ela disse: sou professora.",
)
def test_speech_reported_after_a_colon_is_a_quotation(language, text, source):
    assert grammar(language).read(text, source) == []
    assert grammar(language).rewrite(text, Tags(speaker_gender="male"), source) == []


@pytest.mark.parametrize("source", ["I said: I am a teacher.", ""])
@in_each_language(
    "Mówię: jestem nauczycielką.",
    "Ich sagte: Ich bin Lehrerin.",
    "J'ai dit : je suis institutrice.",
    "Eu disse: sou professora.",
)
def test_the_speakers_own_words_after_a_colon_are_not(language, text, source):
    assert marked_tags(grammar(language).read(text, source)).speaker_gender == "female"


def test_the_english_settles_a_verb_of_saying_that_has_no_subject():
    text, man = "Disse: sou professora.", Tags(speaker_gender="male")
    assert rewritten("pt-BR", text, man, "She said: I am a teacher.") == text
    assert rewritten("pt-BR", text, man, "I said: I am a teacher.") == "Disse: sou professor."


@in_each_language(
    "Napisał „wy dwaj”, wiecie?",
    "Er schrieb „ihr zwei“, wisst ihr?",
    "Il a écrit « vous deux », vous savez ?",
    "Ele escreveu “vocês dois”, vocês sabem?",
)
def test_a_group_inside_a_quotation_is_not_the_addressee(language, text):
    assert rewritten(language, text, ONE_MAN, 'He wrote "you two", you know?') != text


@pytest.mark.parametrize(
    ("language", "text", "source"),
    [
        ("pl", "Pani czeka w ogrodzie.", "She is waiting in the garden."),
        ("pl", "Czy pan już wrócił?", "Is he back yet?"),
        ("pl", "Nalej panu wina.", "Pour him some wine."),
        ("pl", "Oddałeś pani klucze?", "Did you give her the keys?"),
        ("pl", "To jest pokój pana.", "This is the master's room."),
        ("pt-BR", "Traga um café para a senhora, você pode?", "Can you bring her a coffee?"),
        ("pt-BR", "O senhor saiu cedo.", "He left early."),
    ],
)
def test_a_title_that_translates_a_third_person_is_not_you(language, text, source):
    assert rewritten(language, text, ONE_MAN, source) == text


@pytest.mark.parametrize(
    ("text", "source"),
    [
        ("Niech pan mu pomoże.", "Help him."),
        ("Wie pan, gdzie on jest?", "Any idea where he is?"),
        ("Czy pan go widział?", "Have you seen him?"),
        ("Dziękuję, że pan przyszedł.", "Thanks for coming."),
        ("Co pan ma w torbie?", "What's in the bag?"),
    ],
)
def test_a_title_is_you_where_the_english_turns_to_the_listener(text, source):
    assert "pan" not in rewritten("pl", text, ONE_MAN, source)


@in_each_language("Idziecie?", "Kommt ihr?", "Vous êtes prêts ?", "Vocês vêm?")
def test_a_plural_stays_for_a_joint_subject_in_the_english(language, text):
    assert rewritten(language, text, ONE_MAN, "Are you and Anna coming?") == text
