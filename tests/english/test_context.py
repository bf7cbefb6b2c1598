import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from subtrans.english.anaphors import Anaphor, anaphors, may_be_meant
from subtrans.english.ellipsis import spell_out
from subtrans.english.homonyms import has_homonym
from subtrans.english.replies import echoes, is_answer

IT, ONE = Anaphor(False, person=False), Anaphor(False)
THINGS, PEOPLE = Anaphor(True), Anaphor(True, thing=False)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I dropped it.", [IT]),
        ("It's rusty.", [IT]),
        ("I'll take the blue one.", [ONE]),
        ("They look ripe.", [THINGS]),
        ("I'll wash them.", [THINGS]),
        ("They arrested him.", [PEOPLE]),
        ("They're asking questions.", [PEOPLE]),
        ("It's snowing.", []),
        ("It was a joke.", []),
        ("It's nice to be home.", []),
        ("I don't believe it.", []),
        ("Take the rope and cut it.", []),
        ("No one came.", []),
        ("It was awful.", []),
        ("I won't allow it.", []),
        ("They were drunk.", [PEOPLE]),
        ("We have to warn them.", [PEOPLE]),
        ("They broke the lock.", [PEOPLE]),
        ("Ruth's answer was a strange one.", []),
    ],
)
def test_only_a_pronoun_that_needs_an_earlier_noun_counts(text, expected):
    assert anaphors(text) == expected


def test_a_pronoun_needs_an_english_noun_of_its_kind():
    assert may_be_meant(IT, "Take the bus.") and not may_be_meant(IT, "Lovely.")
    assert may_be_meant(THINGS, "I bought plums.") and not may_be_meant(THINGS, "We lost our home.")
    assert not may_be_meant(IT, "Raise your hands!")
    assert not may_be_meant(ONE, "You have courage.")


def test_a_word_of_two_senses_counts_as_a_noun_in_a_short_sentence():
    assert has_homonym("Mind the bats!")
    assert not has_homonym("You are right.")
    assert not has_homonym("The court heard on Monday that he had stolen all of the money from his aunt.")


def test_only_a_fragment_with_content_is_an_answer():
    answers = ["My aunt.", "Sure.", "Oh, wow.", "Run!", "I see."]
    assert [text for text in answers if is_answer(text, "Who came?")] == ["My aunt."]


def test_an_echo_repeats_a_content_word():
    assert echoes("A wizard?", "You are a wizard.") == 1
    assert echoes("What was that?", "What is that?") == 0


@pytest.mark.parametrize(
    ("context", "text", "expected"),
    [
        ("She lied.", "We all did.", "We all lied."),
        ("Do you trust me?", "Of course I do.", "Of course I trust you."),
        ("Does Ruth smoke?", "No, she doesn't.", "No, she doesn't smoke."),
        ("Who cooks here?", "My uncle does.", "My uncle cooks here."),
        ("You have to leave.", "I just did.", "I just left."),
        ("Don't drop it.", "I won't, sir.", "I won't drop it, sir."),
        ("I hope you find your keys.", "I will.", "I will find my keys."),
        ("Do you remember where we parked the van?", "I do.", "I remember."),
        ("Do you think she is angry?", "I do.", "I think so."),
        ("I hate boats.", "Do you?", "Do you hate boats?"),
        ("I hate boats.", "That's what I do.", None),
        ("I hate boats.", "Call her before he does.", None),
        ("Oh, look.", "It did.", None),
        ("Do you think so?", "It does.", None),
        ("I hate boats.", "That will do.", None),
        ("I hate boats.", "What should we do?", None),
        ("I sold the boat.", "What did you do?", None),
        ("Do you take this woman to be your wife?", "I do.", None),
        ("What a lovely old garden!", "I do.", None),
    ],
)
def test_an_elided_verb_comes_from_the_line_before(context, text, expected):
    assert spell_out(text, [context]) == expected


def test_a_verb_is_found_past_a_short_reply_but_not_past_another_statement():
    assert spell_out("I did.", ["Did you lock it?", "Well?"]) == "I locked it."
    assert spell_out("I did.", ["Did you lock it?", "The night is very cold."]) is None


WORDS = st.sampled_from(re.findall(r"\S+", "I you it do did will not don't have to the a know Tom that , . ? 1 got be"))
SENTENCES = st.lists(WORDS, min_size=1, max_size=9).map(" ".join)


@given(SENTENCES | st.text(min_size=1), st.sampled_from(["I do.", "We won't.", "Did he?", "Yes, she did, Tom."]))
def test_spelling_out_keeps_a_sentences_two_ends(context, text):
    spelled = spell_out(text, [context]) or text
    assert (spelled[0], spelled[-1]) == (text[0], text[-1])
