import pytest

from subtrans.errors import UsageError
from subtrans.formats import render
from subtrans.formats.plain import PlainText


def test_plain_text_is_written_only_as_text():
    document = PlainText.of("One.\nTwo.")
    assert render(document, {}, ".txt") == "One.\nTwo."
    with pytest.raises(UsageError, match="has no times"):
        render(document, {}, ".srt")
