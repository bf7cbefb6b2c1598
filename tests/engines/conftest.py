import pytest

from subtrans.engines import load_engine
from subtrans.errors import ModelError
from tests.engines.hub import hub

__all__ = ["hub"]


@pytest.fixture(scope="session")
def polish(standin):
    return load_engine(str(standin), "pl")


@pytest.fixture(scope="session")
def french():
    try:
        return load_engine("google-t5/t5-small", "fr")
    except ModelError as error:
        if "cannot download" not in str(error):
            raise
        pytest.skip(str(error))
