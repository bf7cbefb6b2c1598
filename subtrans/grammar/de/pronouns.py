"""The three ways to say "you", and their pronouns and possessives."""

import re
from enum import Enum


class Address(Enum):
    """ "You" to one person informally, to several informally, and formally. The value indexes a verb's forms."""

    DU = 1
    IHR = 4
    SIE = 5


class Case(Enum):
    NOMINATIVE = 0
    ACCUSATIVE = 1
    DATIVE = 2


_PRONOUNS = {
    Address.DU: ("du", "dich", "dir"),
    Address.IHR: ("ihr", "euch", "euch"),
    Address.SIE: ("Sie", "Sie", "Ihnen"),
}
_POSSESSIVE = re.compile(r"(dein|eur|euer|ihr)(|e|e[mnrs]|s|etwegen|etwillen|erseits|esgleichen)")
_OWNERS = {"dein": Address.DU, "eur": Address.IHR, "euer": Address.IHR, "ihr": Address.SIE}
_STEMS = {Address.DU: "dein", Address.IHR: "eur", Address.SIE: "Ihr"}


def pronoun(address: Address, case: Case, reflexive: bool = False) -> str:
    return "sich" if reflexive and address is Address.SIE else _PRONOUNS[address][case.value]


def split_possessive(word: str) -> tuple[Address, str] | None:
    """The address and the ending of a lower-case possessive: *eurem* ("your") is `IHR` with -em."""
    found = _POSSESSIVE.fullmatch(word)
    if not found or word in ("eur", "eurs", "ihrs"):
        return None
    return _OWNERS[found[1]], "es" if found[2] == "s" else found[2]


def possessive(address: Address, ending: str) -> str:
    return "euer" if address is Address.IHR and not ending else _STEMS[address] + ending
