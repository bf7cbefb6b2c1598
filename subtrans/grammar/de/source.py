"""What the English sentence behind a German one says about its "you"."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from subtrans.grammar.de.lexicon import words

_SENTENCE_END = re.compile(r"(?<![MD][rs])(?<!Mrs)(?<!\.)[.!?]\s+")
_CLAUSE_END = re.compile(r"[,;:.!?…()–—\"]|\s-|--|\b(?:and|but|or|then)\b")
_WORD = re.compile(r"[a-z]+(?:'[a-z]+)?")
_LEAD_INS = words(
    "please just now so well oh ok okay yeah yes no hey always never first simply kindly also maybe uh um"
)
_AUXILIARIES = words(
    "are were have had do did can could will would shall should may might must aren't weren't haven't hadn't don't "
    "didn't can't cannot couldn't won't wouldn't shouldn't ain't"
)
_BEFORE_SUBJECT = (
    _AUXILIARIES
    | _LEAD_INS
    | words(
        "if when that what where why how who which because as while until unless since once before after whether than "
        "though although whatever whenever wherever think thought know knew hope guess sure said say mean wish glad "
        "believe bet suppose everything anything something all thing things way time"
    )
)
_BEFORE_VERB = _AUXILIARIES | words("know think want need said mean see got like just really never")
_AFTER_OBJECT = words("a an the to from for with in at about of") | {""}
_VERBS = words(
    "accept act add admit aim allow answer apologize ask attack avoid back be bear beat become begin begone behold "
    "crush heed slay behave believe bend beware bite blame blow book break breathe bring brace build burn buy call "
    "calm cancel carry catch change charge check cheer choose clean clear click climb close come concentrate confirm "
    "consider contact continue cook count cover cross cry cut dance decide defend deliver describe destroy die dig do "
    "don't drag draw dream dress drink drive drop duck eat end enjoy enter excuse explain face fall farewell fasten "
    "fear feed feel fetch fight figure fill find finish fire fix flee fly focus follow forget forgive free freeze fuck "
    "gather get gimme give go grab greet guard guess hand hang have head hear help hide hit hold hop hurry ignore "
    "imagine inform join jump keep kick kill kiss kneel knock lay lead lean learn leave lend let let's lie lift light "
    "listen live load lock log look lower make marry meet mind move name note notify obey observe open order pack "
    "pardon pass pay pick picture place play point pour pray prepare press pretend proceed promise protect prove "
    "provide pull push put quit raise reach read relax release remain remember remind remove repeat report rest "
    "retreat return ride ring rise roll run save say scream screw search see seek seize select send set settle shake "
    "share shoot show shut sign sing sit sleep slow smell smile spare speak spend spit spread stand start stay step "
    "stick stop strike suck suit surrender swear swim switch take talk taste teach tell think throw tie touch treat "
    "trust try turn type understand untie use visit wait wake walk warn wash watch wear wipe wish work worry write"
)
_ADDRESSEE = {"subject": words("you"), "object": words("you"), "owner": words("your yours")}
_OTHERS = {
    "subject": words("they she these those people"),
    "object": words("they them she her"),
    "owner": words("their theirs her hers its"),
}


@dataclass(frozen=True)
class English:
    """One sentence of the source. It is false if there is no source."""

    text: str

    def __bool__(self) -> bool:
        return bool(self.text)

    @cached_property
    def _clauses(self) -> list[list[str]]:
        clauses = _CLAUSE_END.split(self.text.lower().replace("’", "'"))
        return [found for clause in clauses if (found := _WORD.findall(clause))]

    @cached_property
    def _stems(self) -> dict[str, int]:
        """Each word, without *'re* or *'ll*, and its rank by first appearance."""
        stems = (word.partition("'")[0] for clause in self._clauses for word in clause)
        return {stem: rank for rank, stem in enumerate(dict.fromkeys("you" if s in ("y", "ya") else s for s in stems))}

    def says(self, some: frozenset[str]) -> bool:
        return any(word in self._stems for word in some)

    def puts_addressee_first(self, role: str) -> bool:
        """Whether "you" comes before any "they" or "she" that could fill a role: subject, object or owner."""
        candidates = [word for word in _ADDRESSEE[role] | _OTHERS[role] if word in self._stems]
        return min(candidates, key=self._stems.__getitem__, default="") in _ADDRESSEE[role]

    @cached_property
    def has_you_as_subject(self) -> bool:
        """True of "Are you there?" and "I think you know", not of "They love you"."""
        return any(
            word.startswith("you'")
            or (
                word == "you"
                and (not before or before in _BEFORE_SUBJECT or after in _BEFORE_VERB or before.endswith(("ly", "day")))
            )
            for clause in self._clauses
            for before, word, after in zip(["", *clause], clause, [*clause[1:], ""], strict=False)
        )

    @cached_property
    def has_you_only_as_object(self) -> bool:
        """True of "They love you" and "Did it give you a fright?"."""
        followers = (after for c in self._clauses for word, after in pairwise([*c, ""]) if word == "you")
        return not self.has_you_as_subject and any(after in _AFTER_OBJECT for after in followers)

    @cached_property
    def asks(self) -> bool:
        """Whether a question is put to "you", with or without its question mark."""
        return any(a in _AUXILIARIES and b == "you" for clause in self._clauses for a, b in pairwise(clause))

    @cached_property
    def orders(self) -> tuple[str, ...]:
        """The verbs of the imperatives: "Please don't go" has *go*."""
        found = (_order(clause) for clause in self._clauses)
        return tuple(verb for verb in found if verb and not (verb in ("do", "have") and self.text.endswith("?")))


def _order(clause: Sequence[str]) -> str | None:
    start = next((place for place, word in enumerate(clause) if word not in _LEAD_INS), len(clause))
    verb, second, third = [*clause[start : start + 3], "", "", ""][:3]
    if verb in ("do", "don't", "have") and second in ("you", "i", "we", "they"):
        return third if verb == "don't" and third in ("dare", "worry") else None
    if verb == "don't":
        return second or verb
    if verb == "do" and second == "not":
        return third or verb
    return verb if verb in _VERBS and second not in ("is", "was", "of") else None


def align(source: str, starts: Sequence[int], length: int) -> list[English]:
    """The English for each German sentence, given where those start: by count if that matches, else by position."""
    cuts = [0, *(found.end() for found in _SENTENCE_END.finditer(source.strip()))]
    sentences = [English(source.strip()[a:b]) for a, b in zip(cuts, [*cuts[1:], None], strict=True)]
    if len(sentences) == len(starts):
        return sentences
    if len(starts) == 1:
        return [English(source.strip())]
    middles = ((start + end) / 2 / length for start, end in zip(starts, [*starts[1:], length], strict=False))
    return [sentences[bisect_right(cuts, middle * len(source)) - 1] for middle in middles]
