import pytest
from hypothesis import given
from hypothesis import strategies as st

from subtrans.dialogue import split_sentences
from subtrans.edits import Edit, apply_edits
from subtrans.layout import Limits, apply
from tests.dialogue.script import script
from tests.layout.shown import shown


def repaired(source, old, new, language="pl"):
    cues = script(source)
    sentences = split_sentences(cues, language=language)
    starts = [sentence.text.find(old) for sentence in sentences]
    rewrites = [(Edit(start, start + len(old), new),) if start >= 0 else () for start in starts]
    return shown(source, apply(cues, sentences, rewrites, language, Limits()))


@pytest.mark.parametrize(
    ("source", "old", "new", "expected"),
    [
        ("Tam <i>byłem</i>.", "byłem", "byłam", "Tam <i>byłam</i>."),
        ("Tam <i>był</i>, tak.", "był", "była", "Tam <i>była</i>, tak."),
        ("-Tam  byłem. / -Wiem...", "byłem", "byłam", "-Tam  byłam. / -Wiem..."),
        ("TAM BYŁEM!", "byłem", "byłam", "TAM BYŁAM!"),
        ("B-byłem tam.", "Byłem", "Byłam", "B-byłam tam."),
        ("Ja byłem / gotowy.", "byłem gotowy", "byłam gotowa", "Ja byłam / gotowa."),
        ("Ja byłem... ¦ ...gotowy.", "byłem gotowy", "byłam gotowa", "Ja byłam... ¦ ...gotowa."),
        ("Gdzie <i>byłeś</i>?", "byłeś", "pan był", "Gdzie <i>pan był</i>?"),
        ("Gdzie pan / był wczoraj?", "pan był", "byłeś", "Gdzie / byłeś wczoraj?"),
        ("Gdzie pan ¦ był wczoraj?", "pan był", "byłeś", "Gdzie ¦ byłeś wczoraj?"),
        ("Niech pan ¦ tu siada.", "Niech pan tu siada", "Tu siadaj", "Tu ¦ siadaj."),
        ("Tam <b>pan</b> był.", "pan ", "", "Tam był."),
        ("Tam był ¦ wczoraj.", " wczoraj", " pan wczoraj", "Tam był ¦ pan wczoraj."),
    ],
)
def test_only_the_edited_words_change(source, old, new, expected):
    assert repaired(source, old, new) == expected


def test_french_spaces_and_elisions_stay():
    assert repaired("Tu t'es <i>levé</i>\u00a0?", "levé", "levée", "fr") == "Tu t'es <i>levée</i>~?"
    assert repaired("Tu es l'<i>ami</i> de Zoé.", "ami", "amie", "fr") == "Tu es l'<i>amie</i> de Zoé."


def test_lines_are_broken_anew_only_if_they_no_longer_fit():
    fitted = "Wczoraj byłeś w domu, kiedy dzwonił Tomek?"
    assert repaired(fitted, "byłeś", "był pan") == "Wczoraj był pan w domu, / kiedy dzwonił Tomek?"
    assert " / " not in repaired(fitted.replace("Tomek", "Tomaszek"), "byłeś", "był pan")


def test_untouched_cues_are_absent():
    cues = script("Ja byłem ¦ w domu. ¦ Wiem.")
    sentences = split_sentences(cues, language="pl")
    assert list(apply(cues, sentences, [(Edit(3, 13, "byłam w do"),), ()], "pl", Limits())) == [0]


@given(
    st.lists(st.integers(0, 31), min_size=4, max_size=4).map(sorted), st.lists(st.text("xy ", max_size=6), min_size=2)
)
def test_the_cues_say_what_the_rewrite_says(places, news):
    cues = script("Raz <i>dwa / trzy</i> ¦ cztery ¦ pięć sześć.")
    (sentence,) = split_sentences(cues, language="pl")
    rewrite = Edit(*places[:2], news[0]), Edit(*places[2:], news[1])
    texts = apply(cues, [sentence], [rewrite], "pl", Limits())
    plains = [texts.get(index, cue.text).plain for index, cue in enumerate(cues)]
    expected = apply_edits(sentence.text, rewrite).split()
    if len(expected) >= len(cues):
        assert " ".join(plains).split() == expected
    assert all(line.strip() == line != "" for plain in plains for line in plain.split("\n")) or not expected
