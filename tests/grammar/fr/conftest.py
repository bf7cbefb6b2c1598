import pytest

from subtrans.grammar.fr import French


@pytest.fixture(scope="session")
def french():
    return French({})
