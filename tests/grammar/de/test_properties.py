import pytest
from hypothesis import given
from hypothesis import strategies as st

from subtrans.edits import apply_edits
from subtrans.evaluation.rewriting import score_rewriting
from subtrans.tags import Tags

from .test_address import LINES, versions

ALL_TAGS = st.builds(
    Tags,
    speaker_gender=st.sampled_from([None, "female", "male"]),
    addressee_gender=st.sampled_from([None, "female", "male", "mixed"]),
    addressee_number=st.sampled_from([None, "singular", "plural"]),
    formality=st.sampled_from([None, "formal", "informal"]),
    we_gender=st.sampled_from([None, "female", "male", "mixed"]),
)
SENTENCES = [(source, text) for source, texts in map(versions, LINES) for text in texts] + [
    ("I am your doctor.", "Ich bin dein Arzt."),
    ("You are a good friend.", "Du bist eine gute Freundin."),
]
WORDS = sorted({word for _, text in SENTENCES for word in text.split()} | {'"', "-", "…", ",", "als"})


@given(st.lists(st.sampled_from(SENTENCES), min_size=1, max_size=3), ALL_TAGS, st.booleans())
def test_rewriting_twice_is_rewriting_once(german, rewritten, sentences, tags, with_source):
    source, text = (" ".join(side) for side in zip(*sentences, strict=True))
    source *= with_source
    once = rewritten(text, tags, source)
    assert german.rewrite(once, tags, source) == []
    assert not any(mark.contradicts(tags) for mark in german.read(once, source))


@given(st.text() | st.lists(st.sampled_from(WORDS)).map(" ".join), ALL_TAGS, st.sampled_from(["", "Is it you?"]))
def test_any_text_gives_edits_in_order(german, text, tags, source):
    for rewrite in german.rewrite(text, tags, source) + german.pronoun_variants(text, source):
        places = [0, *(place for edit in rewrite for place in (edit.start, edit.end)), len(text)]
        assert places == sorted(places)
    assert german.rewrite(text, Tags(), source) == []


def test_a_very_long_line(german):
    text = "hast du Zeit und " * 3000
    (rewrite,) = german.rewrite(text, Tags(formality="formal"))
    assert apply_edits(text, rewrite) == "haben Sie Zeit und " * 3000


@pytest.mark.parametrize("kind", ["formal", "informal"])
def test_pairs(german, suite, kind):
    figures = score_rewriting(german, [row for row in suite("de-pairs") if row["kind"] == kind])[kind]
    assert figures["exact"] >= 85
    assert figures["matched"] >= 99
    assert figures["reference_kept"] >= 98


def test_drafts(german, suite):
    figures = score_rewriting(german, suite("de-drafts"))["all"]
    assert figures["chrf"] - figures["chrf_draft"] >= 3
    assert figures["reference_kept"] >= 98
