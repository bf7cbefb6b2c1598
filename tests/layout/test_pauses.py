import pytest

from subtrans import formats
from subtrans.dialogue import split_sentences
from subtrans.layout import Limits, place
from tests.layout.films import captions


def shown(source, translations, language="pl", gap=0):
    cues = formats.parse(captions(*source.split(" ¦ "), gap=gap), "film").cues
    texts = place(cues, split_sentences(cues), translations, language, Limits())
    return " ¦ ".join(texts.get(at, cue.text).plain for at, cue in enumerate(cues))


@pytest.mark.parametrize("source", ["I saw... ¦ ...that he ran.", "I saw-- ¦ --that he ran.", "I saw… ¦ that he ran."])
@pytest.mark.parametrize(
    ("language", "gap", "translation", "expected"),
    [
        ("pl", 100, "Widziałem, że biegł.", "Widziałem, ¦ że biegł."),
        ("pl", 2500, "Widziałem, że biegł.", "Widziałem… ¦ że biegł."),
        ("de", 100, "Ich sah, dass er lief.", "Ich sah, ¦ dass er lief."),
        ("de", 2500, "Ich sah, dass er lief.", "Ich sah… ¦ …dass er lief."),
        ("fr", 2500, "J'ai vu que Léo courait.", "J'ai vu… ¦ que Léo courait."),
        ("pt-BR", 100, "Eu vi que ele correu.", "Eu vi ¦ que ele correu."),
    ],
)
def test_a_sentence_has_dots_only_at_a_pause(source, language, gap, translation, expected):
    assert shown(source, [translation], language, gap) == expected


@pytest.mark.parametrize(
    ("source", "translations", "expected"),
    [
        ("- But I--\n- Quiet!", ["Ale ja", "Cicho!"], "- Ale ja…\n- Cicho!"),
        ("What are you-", ["Co ty"], "Co ty…"),
        ("You what—?", ["Że co--?"], "Że co…?"),
        ("Dad -- my dad -- left.", ["Tata -- mój tata -- wyszedł."], "Tata – mój tata – wyszedł."),
        ("Wh--wh--what?", ["Co?"], "C… c… co?"),
        ("Hm... ¦ ...", [], "Hm… ¦ ..."),
        ("See example.com/a...b now.", ["Zobacz example.com/a...b teraz."], "Zobacz example.com/a...b teraz."),
        ("Wait...", [None], "Wait..."),
    ],
)
def test_marks(source, translations, expected):
    assert shown(source, translations) == expected


def test_a_language_without_norms_keeps_the_dots():
    assert shown("I saw... ¦ ...that he ran.", ["Vi que corría."], "es") == "Vi... ¦ ...que corría."
