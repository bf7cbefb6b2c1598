"""How a language is written: its function words, punctuation, number words and legacy encodings.

A language with a grammar keeps these in `language.toml` in its package, such as `grammar/pl/`. The file is read as
data, so no morphology is loaded. English is in `english.toml` here, and the languages without a grammar are in
`others.toml`. Each key is a field below, each is optional, and a set of words is written as one string with spaces.
"""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

_HERE = Path(__file__).parent
_GRAMMARS = _HERE.with_name("grammar")


@dataclass(frozen=True, slots=True)
class Lexicon:
    """A language's function words, in lower case. They show where a sentence or a line may end."""

    determiners: frozenset[str] = frozenset()
    prepositions: frozenset[str] = frozenset()
    conjunctions: frozenset[str] = frozenset()
    """Words that open a clause, including relative pronouns."""
    subjects: frozenset[str] = frozenset()
    """Subject pronouns."""
    before_verb: frozenset[str] = frozenset()
    """Auxiliaries, negations and pronouns that belong with the verb after them."""
    after_verb: frozenset[str] = frozenset()
    """Negations and pronouns that belong with the verb before them."""
    titles: frozenset[str] = frozenset()
    """Abbreviations that never end a sentence, such as "Mr." and "e.g.", without their last dot."""
    abbreviations: frozenset[str] = frozenset()
    """Abbreviations that may also end one, such as "etc."."""
    coordinators: frozenset[str] = frozenset()
    """The plain words for "and", "or" and "but"."""
    before_ordinal: frozenset[str] = frozenset()
    """Words after which a number and a dot are an ordinal, as in the German *am 3. Mai* ("on the 3rd of May")."""
    elided_determiners: frozenset[str] = frozenset()
    """Determiners that are joined to the next word, as in the French *l'eau* ("the water")."""
    elided_prepositions: frozenset[str] = frozenset()
    """Prepositions that are joined to it, as in *d'eau* ("of water")."""

    def leans_forward(self, word: str) -> bool:
        """Whether a phrase is unfinished after this word, as it is after "the", "of" or "because"."""
        return word in self.determiners or word in self.prepositions or word in self.conjunctions or word in self.titles


@dataclass(frozen=True, slots=True)
class Typography:
    """A language's punctuation marks, each with the space that belongs to it. The defaults are English."""

    dash: str = "- "
    """What opens each speaker's line in a cue with two speakers."""
    opening_quote: str = "“"
    closing_quote: str = "”"
    before_high_marks: str = ""
    """The space before `!`, `?`, `:` and `;`."""
    ellipsis: str = ""
    """The mark for a pause or an interruption. With one, a sentence that merely continues in the next cue has no mark.

    Without one, the source's dots and dashes are kept.
    """
    resumes_with_ellipsis: bool = False
    """Whether a sentence that goes on after a pause has the mark at the start of its next cue too."""
    capitalises_nouns: bool = False
    """Whether every noun has a capital, so that a capital does not show a name."""
    one_letter_words_end_lines: bool = True
    """Whether a line may end with a word of one letter."""


@dataclass(frozen=True, slots=True)
class Conventions:
    """All that reading, layout and the engines' checks know about one language."""

    words: Lexicon = Lexicon()
    typography: Typography = Typography()
    connectives: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """For an English word that opens a clause, its usual translations. They help to cut where the English was cut."""
    numbers: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """For a number in digits, how its words begin, without accents. A final `$` means the whole word."""
    missing_letters: tuple[tuple[str, str], ...] = ()
    """Rules for a letter that a model writes as `⁇`: a regular expression that matches the `⁇`, and the letter."""
    code_pages: tuple[str, ...] = ()
    """The encodings besides Unicode in which its subtitles are found. Without any, all known ones are tried."""
    names_decline: bool = True
    """Whether a name may change its ending, beyond taking a possessive s."""


def base_language(code: str) -> str:
    """`pt` for `pt-BR`."""
    return code.replace("_", "-").partition("-")[0].lower()


@cache
def conventions_for(language: str) -> Conventions:
    """A language's conventions, or the defaults if it has no tables."""
    code = base_language(language)
    tables = _read(_files()[code]) if code in _files() else _others().get(code, {})
    parsed: dict[str, Any] = {
        "words": Lexicon(**_word_sets(tables.get("words", {}))),
        "typography": Typography(**tables.get("typography", {})),
        "connectives": _word_sets(tables.get("connectives", {})),
        "numbers": _word_sets(tables.get("numbers", {})),
        "missing_letters": tuple(map(tuple, tables.get("missing_letters", ()))),
        "code_pages": tuple(tables.get("code_pages", ())),
    }
    return Conventions(**tables | parsed)


def described_languages() -> list[str]:
    """The codes of all the languages that have tables."""
    return [*_files(), *_others()]


@cache
def _files() -> dict[str, Path]:
    in_packages = {path.parent.name: path for path in sorted(_GRAMMARS.glob("*/language.toml"))}
    return {"en": _HERE / "english.toml", **in_packages}


@cache
def _others() -> dict[str, dict[str, Any]]:
    return _read(_HERE / "others.toml")


def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def _word_sets(table: Mapping[str, str]) -> dict[str, frozenset[str]]:
    return {key: frozenset(words.split()) for key, words in table.items()}
