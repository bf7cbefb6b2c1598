"""Translate English subtitles with the right gender, number and formality."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from subtrans.api import Translator, check_file, repair_file
    from subtrans.errors import SubtransError
    from subtrans.flags import Flag
    from subtrans.layout import Limits
    from subtrans.pipeline.options import Options
    from subtrans.pipeline.results import Line, Result
    from subtrans.tags import Tags

__all__ = [
    "Flag",
    "Limits",
    "Line",
    "Options",
    "Result",
    "SubtransError",
    "Tags",
    "Translator",
    "check_file",
    "repair_file",
]

_MODULES = ("errors", "flags", "tags", "layout", "pipeline.options", "pipeline.results", "api")


def __getattr__(name: str) -> Any:
    """The public names load on first use, so that `subtrans --help` loads none of them."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    modules = (import_module(f"{__name__}.{module}") for module in _MODULES)
    return next(getattr(module, name) for module in modules if hasattr(module, name))
