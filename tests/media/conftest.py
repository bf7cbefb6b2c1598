from importlib.util import find_spec

import pytest

from tests.cli.conftest import cli, loaded
from tests.engines.hub import hub
from tests.media.studio import downloaded_model

__all__ = ["cli", "downloaded_model", "hub", "loaded"]


@pytest.fixture(autouse=True)
def needs_the_extra():
    if not all(map(find_spec, ("av", "kaldi_native_fbank", "onnxruntime", "scipy"))):
        pytest.skip("needs the extra `media`")
