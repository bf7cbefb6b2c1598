"""Reading and rewriting the forms that show who speaks to whom. Only this package knows a language's morphology."""

from collections.abc import Mapping
from importlib import import_module

from subtrans.grammar.protocol import Grammar, Mark, Referent, StandIn, marked_tags
from subtrans.support.extras import require_library

__all__ = ["CONTROLLED", "Grammar", "Mark", "Referent", "StandIn", "load_grammar", "marked_tags"]

_CLASSES = {
    "pl": ("pl", "Polish", "morfeusz2"),
    "de": ("de", "German", "ablaut"),
    "fr": ("fr", "French", "ablaut"),
    "pt-BR": ("pt", "Portuguese", "ablaut"),
}
"""Each language's package, its class, and the library that inflects its words."""
CONTROLLED = tuple(_CLASSES)


def load_grammar(language: str, feminine_nouns: Mapping[str, str] | None = None) -> Grammar | None:
    """The grammar of a target language, or `None` if it has none.

    `feminine_nouns` extends the language's table of nouns for people: masculine to feminine, or to `keep`.
    """
    if language not in _CLASSES:
        return None
    package, name, library = _CLASSES[language]
    require_library(library, name)
    grammar: Grammar = getattr(import_module(f"{__name__}.{package}"), name)(feminine_nouns or {})
    return grammar
