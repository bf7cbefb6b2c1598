import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from subtrans.evaluation.alignment import Caption, link_by_time, share_out
from subtrans.evaluation.content import link_by_content


def timed(*cues):
    return [Caption(at, start * 1000, end * 1000, text) for at, (start, end, text) in enumerate(cues)]


def evenly(texts):
    return timed(*((3 * at, 3 * at + 2, text) for at, text in enumerate(texts)))


def segments(link, ours, reference):
    return share_out([caption.text for caption in ours], link(ours, reference), reference)


def babble(lines, seed=0):
    chance = random.Random(seed)
    words = ["".join(chance.choices("abcdeghiklmnoprstuwyz", k=chance.randint(2, 8))) for _ in range(900)]
    return [" ".join(chance.choices(words, k=chance.randint(3, 9))) for _ in range(lines)]


REFERENCE = timed((0, 2, "Wczoraj wieczorem"), (2, 4, "zamknęłam sklep."), (9, 11, "Nikt nie przyszedł."))


@pytest.mark.parametrize(
    "cues",
    [
        [(0, 4, "Wczoraj wieczorem zamknęłam sklep."), (9, 11, "Nikt nie przyszedł.")],
        [(0, 1, "Wczoraj"), (1, 2, "wieczorem"), (2, 4, "zamknęłam sklep."), (9, 11, "Nikt nie przyszedł.")],
        [(0, 3, "Wczoraj wieczorem zamknęłam"), (3, 10, "sklep. Nikt"), (10, 11, "nie przyszedł.")],
        [(0, 11, "Wczoraj wieczorem zamknęłam sklep. Nikt nie przyszedł.")],
        [(0.2, 2.2, "Wczoraj wieczorem"), (2.2, 4.2, "zamknęłam sklep."), (9.2, 11.2, "Nikt nie przyszedł.")],
    ],
    ids=["joined", "split", "staggered", "one cue", "a little late"],
)
def test_the_same_words_cut_differently_come_back_to_the_references_cues(cues):
    assert segments(link_by_time, timed(*cues), REFERENCE) == [caption.text for caption in REFERENCE]


def test_cues_without_a_counterpart_stay_on_both_sides():
    ours = timed((0, 2, "Wczoraj wieczorem"), (9, 11, "Nikt nie przyszedł."), (50, 52, "Napisy: Jan"))
    assert segments(link_by_time, ours, REFERENCE) == ["Wczoraj wieczorem", "", "Nikt nie przyszedł. Napisy: Jan"]
    assert [link.stray for link in link_by_time(ours, REFERENCE)] == [False, False, True]


def test_cues_shown_together_are_paired_in_order():
    reference = timed((0, 9, "HOTEL"), (0, 9, "WYJŚCIE"), (1, 3, "Chodź."))
    assert segments(link_by_time, timed((0, 9, "a"), (0, 9, "b"), (1, 3, "c")), reference) == ["a", "b", "c"]


@pytest.mark.parametrize("copies", [1, 4])
def test_content_follows_a_drift_of_many_cues(copies):
    lines = babble(150) * copies
    reference = evenly([*babble(80, seed=1), *lines])
    assert segments(link_by_content, evenly(lines), reference) == [""] * 80 + lines


def test_content_joins_and_splits_cues():
    lines = babble(9)
    ours = [lines[0], " ".join(lines[1:3]), lines[3], *lines[4].split(" ", 1), " ".join(lines[5:8]), lines[8]]
    assert segments(link_by_content, evenly(ours), evenly(lines)) == lines


CUES = st.lists(
    st.tuples(
        st.integers(0, 40), st.integers(1, 30), st.text("ab ", max_size=12).map(lambda text: f"x {text}".strip())
    ),
    min_size=1,
    max_size=25,
).map(lambda cues: timed(*((start, start + length, text) for start, length, text in sorted(cues))))


@pytest.mark.parametrize("link", [link_by_time, link_by_content])
@given(ours=CUES, reference=CUES)
def test_no_word_is_lost_or_doubled(link, ours, reference):
    found = segments(link, ours, reference)
    assert len(found) == len(reference)
    assert Counter(" ".join(found).split()) == Counter(word for caption in ours for word in caption.text.split())
