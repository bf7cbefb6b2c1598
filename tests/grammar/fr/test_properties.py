from hypothesis import given, settings
from hypothesis import strategies as st

from subtrans.edits import apply_edits
from subtrans.evaluation.rewriting import score_rewriting
from subtrans.tags import Tags
from tests.grammar.fr.pairs import sides, versions
from tests.grammar.fr.test_address import BOTH_WAYS
from tests.grammar.fr.test_agreement import BY_TAG

SENTENCES = [side for pair in [*BOTH_WAYS, *(pair for _, pair in BY_TAG)] for side in sides(pair) if not side.isupper()]
WORDS = sorted({word for sentence in SENTENCES for word in sentence.split()})

lines = st.lists(st.sampled_from(SENTENCES), min_size=1, max_size=3).map(" ".join)
noise = st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=12).map(" ".join)
groups = st.sampled_from([None, "female", "male", "mixed"])
tags = st.builds(
    Tags,
    st.sampled_from([None, "female", "male"]),
    groups,
    st.sampled_from([None, "singular", "plural"]),
    st.sampled_from([None, "formal", "informal"]),
    groups,
)


@settings(max_examples=300)
@given(lines, tags)
def test_a_rewritten_line_agrees_and_stays(french, line, tags):
    for version in versions(french, line, tags):
        assert french.rewrite(version, tags) == []
        assert not any(mark.contradicts(tags) for mark in french.read(version))


@given(lines | noise)
def test_unknown_tags_change_nothing(french, line):
    assert french.rewrite(line, Tags()) == []


@settings(max_examples=200)
@given(noise, tags)
def test_any_text_gives_ordered_edits_inside_it(french, line, tags):
    for rewrite in [*french.rewrite(line, tags), *french.pronoun_variants(line, "it, they and one")]:
        places = [place for edit in rewrite for place in (edit.start, edit.end)]
        assert [0, *places, len(line)] == sorted([0, *places, len(line)])
    assert french.forms(line)[0] == line


def test_a_very_long_line_is_rewritten_throughout(french):
    line = "vous êtes prêt et " * 2000
    (rewrite,) = french.rewrite(line, Tags(formality="informal", addressee_gender="female"))
    assert apply_edits(line, rewrite) == "tu es prête et " * 2000


def test_the_suites(french, suite):
    pairs = score_rewriting(french, suite("fr-pairs"))
    assert min(pairs["formal"]["exact"], pairs["informal"]["exact"]) >= 85
    assert min(pairs["formal"]["reference_kept"], pairs["informal"]["reference_kept"]) >= 98
    assert pairs["feminine"]["exact"] >= 70
    drafts = score_rewriting(french, suite("fr-drafts"))["all"]
    assert drafts["chrf"] - drafts["chrf_draft"] >= 3
    assert drafts["reference_kept"] >= 98
