"""The changes that make a line agree with its tags."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from subtrans.edits import Rewrite
from subtrans.grammar.fr import spelling
from subtrans.grammar.fr.address import Address
from subtrans.grammar.fr.analysis import Agreement, Analysis
from subtrans.grammar.fr.inflection import Paradigm
from subtrans.grammar.fr.marks import GENDER_TAGS, addresses_several
from subtrans.grammar.fr.possessives import possessive_twins
from subtrans.grammar.fr.spelling import Changes
from subtrans.tags import Tags


def rewrites(analysis: Analysis, tags: Tags, people: Mapping[str, Paradigm]) -> list[Rewrite]:
    if tags.formality == "formal":
        analysis = replace(analysis, contrast=frozenset())  # no *tu* will be left to contrast with
    agreed = {index: new for each in analysis.agreements for index, new in _agreed(analysis, each, tags).items()}
    choices = list(_readdressed(analysis, tags, agreed, people))
    return spelling.rewrites(analysis.line, [*choices, [agreed]]) if choices or agreed else []


def _agreed(analysis: Analysis, agreement: Agreement, tags: Tags) -> Changes:
    gender = getattr(tags, GENDER_TAGS[agreement.role])
    plural: bool | None = agreement.role == "we"
    if analysis.about_group(agreement):
        plural = True if tags.addressee_number == "plural" else None
        gender = None if tags.addressee_number == "singular" else gender
    elif agreement.role == "addressee":
        plural = tags.addressee_number and tags.addressee_number == "plural"
    return agreement.phrase.inflected(analysis.line, gender and gender == "female", plural)


def _must_change(analysis: Analysis, address: Address, tags: Tags) -> bool:
    """*Tu* is for one person, informally. With no sign of a group, an informal *vous* is taken to be one person."""
    if address.familiar:
        return tags.formality == "formal" or tags.addressee_number == "plural"
    if tags.formality != "informal" or analysis.in_group(address.index):
        return False
    return tags.addressee_number == "singular" or not (addresses_several(tags) or analysis.plural)


def _readdressed(
    analysis: Analysis, tags: Tags, agreed: Changes, people: Mapping[str, Paradigm]
) -> Iterator[list[Changes]]:
    """A possessive follows the person whom its noun names: *je suis votre serveur* may become *ta serveuse*."""
    amended = analysis.line.amended(agreed) if agreed else analysis.line
    genders = {each.phrase.start: getattr(tags, GENDER_TAGS[each.role]) for each in analysis.agreements}
    for address in analysis.addresses:
        if not _must_change(analysis, address, tags):
            continue
        twins = possessive_twins(amended, address.index, people) if address.index in agreed else address.twins
        if set(twins) == {"ton", "ta"} and (gender := genders.get(address.index)):
            twins = ("ta",) if gender == "female" else ("ton",)
        yield [{address.index: twin} for twin in twins or address.twins]
