"""The plain-text lists in a package's `lists` folder: words between spaces, and comments from `#`."""

import re
from importlib.resources import files


def read_words(package: str, name: str) -> list[str]:
    """The words of `lists/NAME.txt`, in order."""
    return _text(package, name).split()


def read_sections(package: str, name: str) -> dict[str, frozenset[str]]:
    """The words under each `[title]` of `lists/NAME.txt`."""
    parts = re.split(r"^\[(\w+)]$", _text(package, name), flags=re.MULTILINE)
    return {title: frozenset(body.split()) for title, body in zip(parts[1::2], parts[2::2], strict=True)}


def _text(package: str, name: str) -> str:
    return re.sub(r"#.*", "", (files(package) / "lists" / f"{name}.txt").read_text(encoding="utf-8"))
