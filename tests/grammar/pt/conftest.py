import pytest

from subtrans.grammar.pt import Portuguese


@pytest.fixture(scope="session")
def grammar():
    return Portuguese({})
