from importlib.util import find_spec

import pytest

from tests.cli.conftest import cli, loaded

__all__ = ["cli", "loaded"]


@pytest.fixture(autouse=True)
def needs_the_extra():
    if not find_spec("av"):
        pytest.skip("needs the extra `media`")
