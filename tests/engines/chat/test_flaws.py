import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from subtrans.engines import Request
from subtrans.engines.chat.flaws import flaws, seems_merged
from subtrans.engines.chat.prompt import as_data
from subtrans.engines.chat.reply import Completion
from tests.engines.chat.scripted import completion


@pytest.mark.parametrize("text", ["Anna, wait.", "Yes.", "Thank you.", "Bring me some cold water."])
def test_a_copy_of_plain_english_is_no_translation(text):
    assert list(flaws([Request(text)], [text.upper()])) == ["left in English"]


@pytest.mark.parametrize("text", ["Anna!", "OK.", "No, no.", "Oui, madame.", "Doctor Who", "www.a.example"])
def test_what_may_stay_as_it_is(text):
    assert list(flaws([Request(text)], [text])) == [None]


def test_short_or_repeated_lines_may_share_a_translation():
    assert not seems_merged(["Yes.", "Yeah."], ["Tak.", "Tak."])
    assert not seems_merged(["Open the door!", "Open the door."], ["Otwórz drzwi!", "Otwórz drzwi."])


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text(st.sampled_from('ab <>[]/{}"\\|_IN\n\x00\u2028é'), min_size=1))
def test_any_text_goes_in_as_data_and_comes_out_as_one_line(text):
    assert json.loads(as_data(text=text)) == {"text": text}
    assert Completion.of(completion(json.dumps({"1": text})).body).answer(["1"])["1"].isprintable()
