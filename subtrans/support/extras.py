"""The optional parts of the installation."""

import platform
from importlib.util import find_spec

from subtrans.errors import ModelError, SubtransError


def require_extra(extra: str, needed_by: str, *modules: str) -> None:
    """Say how to install an extra if any of its modules is missing."""
    if not all(map(find_spec, modules)):
        raise SubtransError(f'{needed_by} needs the extra `{extra}`: in the subtrans folder, pip install ".[{extra}]"')


def require_library(module: str, needed_by: str) -> None:
    """Explain that a library of the base install is missing, as it is on platforms for which it has no wheel."""
    if not find_spec(module):
        advice = f"for {platform.system()} on {platform.machine()} it may have to be built from its source"
        raise ModelError(f"{needed_by} needs the package {module}, which is not installed; {advice}")
