from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from subtrans.evaluation.rewriting import score_reading, score_rewriting
from subtrans.tags import Tags
from tests.grammar.pl import test_constructions, test_formality, test_gender
from tests.grammar.pl.cases import POLISH, rewritten

SENTENCES = sorted(
    {
        text
        for rows in (test_gender.SPEAKERS, test_gender.ADDRESSEES, test_formality.TO_A_WOMAN)
        for row in rows
        for text in row
    }
)
SOURCES = sorted({"Is it your one, Mr Lee? They know you.", *(row[1] for row in test_constructions.ROWS)})
WORDS = sorted({word for text in (*SENTENCES, *(row[2] for row in test_constructions.ROWS)) for word in text.split()})


def maybe(*values):
    return st.sampled_from([None, *values])


tags = st.builds(
    Tags,
    maybe("female", "male"),
    maybe("female", "male", "mixed"),
    maybe("singular", "plural"),
    maybe("formal", "informal"),
    maybe("female", "male", "mixed"),
)
lines = st.lists(st.sampled_from(SENTENCES), min_size=1, max_size=3).map(" ".join)
jumbles = st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=12).map(" ".join)


@settings(max_examples=300)
@given(lines, tags)
def test_rewriting_twice_equals_once(text, tags):
    once = rewritten(text, tags)
    assert rewritten(once, tags) == once


@settings(max_examples=300)
@given(jumbles, tags, st.just("") | st.sampled_from(SOURCES))
def test_edits_are_in_order_whatever_the_text(text, tags, source):
    for rewrite in (*POLISH.rewrite(text, tags, source), *POLISH.pronoun_variants(text, source)):
        assert all(0 <= edit.start <= edit.end <= len(text) for edit in rewrite)
        assert all(first.end <= second.start for first, second in pairwise(rewrite))


def test_a_very_long_line():
    assert rewritten("byłem zły i " * 8000, Tags(speaker_gender="female")).count("byłam") == 8000


def test_suites(suite):
    pairs = score_rewriting(POLISH, suite("pl-pairs"))
    assert pairs["speaker"]["exact"] >= 93
    assert pairs["addressee"]["exact"] >= 90
    assert pairs["number"]["exact"] >= 88
    assert min(pairs["formal"]["chrf"], pairs["informal"]["chrf"]) >= 92
    assert score_reading(POLISH, suite("pl-labelled"))["read"] >= 95
