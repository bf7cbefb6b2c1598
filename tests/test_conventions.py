import re
import subprocess
import sys

import pytest

from subtrans.dialogue import split_sentences
from subtrans.formats import Cue, Styled
from subtrans.grammar import CONTROLLED
from subtrans.languages.conventions import Conventions, conventions_for, described_languages


@pytest.mark.parametrize("language", CONTROLLED)
def test_a_language_with_a_grammar_has_its_tables(language):
    found = conventions_for(language)
    assert found.words.prepositions and found.code_pages
    assert found.numbers.keys() == conventions_for("en").numbers.keys()


@pytest.mark.parametrize("language", described_languages())
def test_every_table_is_well_formed(language):
    found = conventions_for(language)
    assert all(word == word.lower() for name in found.words.__slots__ for word in getattr(found.words, name))
    assert all(re.fullmatch(r"[a-z\[\]-]+\$?", word) for words in found.numbers.values() for word in words)
    assert all("⁇" in re.compile(pattern).pattern and len(letter) == 1 for pattern, letter in found.missing_letters)


def test_a_regional_variety_has_its_language_s_tables_and_an_unknown_language_the_defaults():
    assert conventions_for("pt-BR") == conventions_for("pt") != Conventions()
    assert conventions_for("xx") == Conventions()


def test_reading_the_tables_loads_no_grammar():
    program = (
        "import sys; from subtrans.languages.conventions import conventions_for; "
        "print(conventions_for('pl').code_pages[0], 'subtrans.grammar' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["cp1250", "False"]


@pytest.mark.parametrize(
    ("language", "text", "count"), [("en", "I am 25. You are 30.", 2), ("de", "Ich komme am 25. Mai.", 1)]
)
def test_one_language_s_words_do_not_cut_another_s_sentences(language, text, count):
    assert len(split_sentences([Cue(0, 3000, Styled(text))], language=language)) == count
