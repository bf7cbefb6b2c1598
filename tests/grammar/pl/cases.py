"""Tags with short names, and the first rewrite of a line."""

from subtrans.edits import apply_edits
from subtrans.grammar.pl import Polish
from subtrans.tags import Tags

POLISH = Polish({})

WOMAN = Tags(speaker_gender="female")
MAN = Tags(speaker_gender="male")
HER = Tags(addressee_gender="female", addressee_number="singular", formality="informal")
HIM = Tags(addressee_gender="male", addressee_number="singular", formality="informal")
WOMEN = Tags(addressee_gender="female", addressee_number="plural", formality="informal")
GROUP = Tags(addressee_gender="mixed", addressee_number="plural", formality="informal")
PAN = Tags(addressee_gender="male", addressee_number="singular", formality="formal")
PANI = Tags(addressee_gender="female", addressee_number="singular", formality="formal")
PANOWIE = Tags(addressee_gender="male", addressee_number="plural", formality="formal")
PANIE = Tags(addressee_gender="female", addressee_number="plural", formality="formal")
PANSTWO = Tags(addressee_gender="mixed", addressee_number="plural", formality="formal")
FORMAL = Tags(formality="formal")
INFORMAL = Tags(formality="informal")
ADDRESSEES = (HER, HIM, WOMEN, GROUP, PAN, PANI, PANOWIE, PANIE, PANSTWO)


def rewritten(text, tags, source="", grammar=POLISH):
    rewrites = grammar.rewrite(text, tags, source)
    return apply_edits(text, rewrites[0] if rewrites else ())


def pairs(table):
    """The rows of a table whose columns are separated by `|`."""
    return [tuple(cell.strip() for cell in row.split("|")) for row in table.strip().splitlines()]
