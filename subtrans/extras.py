"""The optional parts of the installation."""

from importlib.util import find_spec

from subtrans.errors import SubtransError


def require_extra(extra: str, needed_by: str, *modules: str) -> None:
    """Say how to install an extra if any of its modules is missing."""
    if not all(map(find_spec, modules)):
        raise SubtransError(f'{needed_by} needs the extra `{extra}`: in the subtrans folder, pip install ".[{extra}]"')
