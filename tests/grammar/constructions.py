"""Reads a language's constructions.tsv: tags, the English, and a line with [before|after] round what changes."""

import re

CHANGE = re.compile(r"\[(.*?)\|(.*?)]")
FIELDS = {
    **{"speaker": "speaker_gender", "to": "addressee_gender", "we": "we_gender"},
    **{"singular": "addressee_number", "plural": "addressee_number", "formal": "formality", "informal": "formality"},
}


def parse_tags(text):
    return {FIELDS[tag.split("=")[0]]: tag.split("=")[-1] for tag in text.split()}


def read_constructions(folder):
    for row in (folder / "constructions.tsv").read_text(encoding="utf-8").splitlines()[1:]:
        tags, english, line = row.split("\t")
        draft, reference = CHANGE.sub(r"\1", line), CHANGE.sub(r"\2", line)
        yield {"tags": parse_tags(tags), "en": english, "draft": draft, "reference": reference}
