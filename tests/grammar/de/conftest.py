import pytest

from subtrans.edits import apply_edits
from subtrans.grammar.de import German


@pytest.fixture(scope="session")
def german():
    return German({})


@pytest.fixture(scope="session")
def rewritten(german):
    """A line after its likeliest rewrite."""

    def rewrite(text, tags, source=""):
        rewrites = german.rewrite(text, tags, source)
        return apply_edits(text, rewrites[0]) if rewrites else text

    return rewrite
