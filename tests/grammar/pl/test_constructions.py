from pathlib import Path

import pytest

from subtrans.choice.candidates import agreement_flags
from subtrans.flags import Flag
from tests.grammar.pl import cases
from tests.grammar.pl.cases import PAN, PANI, POLISH, WOMAN, pairs, rewritten

TABLE = Path(__file__).with_name("constructions.txt").read_text(encoding="utf-8")
ROWS = [(*row, row[2])[:4] for row in pairs(TABLE) if len(row) > 1 and not row[0].startswith("#")]


@pytest.mark.parametrize(("tags", "source", "text", "expected"), ROWS)
def test_rewrites(tags, source, text, expected):
    assert rewritten(text, getattr(cases, tags), source) == expected


@pytest.mark.parametrize(
    ("text", "tags"),
    [("Zaspoilerowałem mu film.", WOMAN), ("Zaspoilerowałeś mi film.", PAN), ("Dzień dobry, panie Janie.", PANI)],
)
def test_a_form_that_the_dictionary_cannot_confirm_is_flagged_and_not_written(text, tags):
    assert rewritten(text, tags) == text
    assert Flag.DISAGREEMENT in agreement_flags(POLISH, text, (), tags, "")
