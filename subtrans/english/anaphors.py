"""Pronouns for things ("it", "they", "one"), whose gender in a translation depends on a noun in an earlier sentence."""

import re
from dataclasses import dataclass
from itertools import pairwise

from subtrans.english.analysis import analyse
from subtrans.english.words import ADVERBS, ARTICLES, DETERMINERS, DO, HAVE, MODALS, any_of
from subtrans.support.word_sets import word_set

_OPENING = 10
"""A pronoun that comes after this many tokens probably has its noun in its own sentence."""

_READ = 80
"""Only this many tokens of a sentence are read, which bounds the work."""

_FILLER = rf"(?:{any_of(ADVERBS | MODALS | HAVE | DO | {'been'})} )*"
"""What may stand between a subject and its verb."""
_BE = (
    rf"(?:it {_FILLER}(?:is|was|be|been|gets?|got|getting)|(?:is|was) {_FILLER}it) {_FILLER}"
    r"(?:getting |going to be |less |more )?"
)
_EMPTY_IT = re.compile(
    "|".join(
        (
            rf"\b{_BE}(?:{any_of(ARTICLES)}|no|me|you|him|her|us|them|what|why|how|when|because|like"
            r"|part of|trivial|necessary|likely|better|best|ridiculous"
            r"|about|just|that|this|something|nothing|time|late|early|dark|midnight|noon|raining|snowing|\d+|true|fair"
            r"|easy|hard|possible|impossible|okay|ok|fine|right|wrong|over|important|funny|strange|weird|stupid|clear"
            r"|awful|terrible|horrible|amazing|wonderful|great|nice|fun|simple|crazy|cute|embarrassing|useless|pointless"
            r"|different|complicated|temporary|crowded|unfair|all right|alright|my pleasure"
            r"|obvious|worth|enough|up to|\w+ in here|\w+ out(?:side)?|\w+ (?:to|that|if|how|when|for \w+ to))\b",
            rf"\bit {_FILLER}(?:seem|appear|happen|matter|depend|rain|snow|help|hurt|take|took|mean|turn\w* out"
            r"|(?:look|sound|feel|felt)\w* (?:like|as)|make|made|sound)(?:s|e?d|t)?\b",
            r"\b(?:do|does|did|done|doing|know|knew|believe\w*|mean|meant|sa(?:y|ys|id|ying)|swear|promised?"
            r"|admit\w*|den(?:y|ied)|doubt|regret\w*|prove\w*|hear|heard|explain\w*|underst\w+|risk|imagine"
            r"|deserve\w*|appreciate|guess\w*|notice\w*|tr(?:y|ied)|damn|face|help|stand|worth|about|get|got"
            r"|feel|felt|sense\w*|allow\w*|permit|forbid|accept\w*|bear|expect\w*|of|for|bet|confess\w*|mention\w*"
            r"|make|made) it\b(?! (?:back|from|for|work|look)\b)",
            r"^(?:\w+ , )?(?:just )?(?:forget|stop|hold|watch|cut|knock|beat|take) it (?:[.!,]|out|off|easy)",
            rf"\b{_BE}[.!?…]",
            r"\b(?:that|this) is it\b|\b(?:like|love|hate) it (?:here|there|when|if|that)\b",
        )
    )
)
"""An "it" that stands for no noun: "It's late", "It seems so", "I doubt it"."""
_THINGS_DO = re.compile(
    r"\b(?:them|ones|mine|yours|ours)\b|\b(?:are|were) (?:n't )?they\b(?! \w+ing)"
    rf"|\bthey {_FILLER}(?:(?:are|were|be|been) {_FILLER}(?!\w+ing [^.!?,])\w|(?:look|seem|taste|smell|cost|fit|break"
    r"|broke|fell|grow|grew|belong|last|work|disappear|melt)(?:e?d)?\b"
    r"(?! (?:the|an?|my|your|his|her|our|their|it|for|at) ))"
)
"""A "they" that is probably things: "They look ripe"."""
_PEOPLE_DO = re.compile(
    r"\b(?:tell|told|ask|kill|stop|help|warn|meet|met|call|thank|trust|follow|let|fight|fought|beat|arrest|forgive|pay"
    r"|paid|invite|teach|taught|believe|blame|shoot|shot|catch|caught|know|knew|join|marry|(?:talk|speak|listen)\w* to)"
    rf"\w{{0,4}} them\b|\b(?:they {_FILLER}(?:are|were|be|been)|(?:are|were) they) {_FILLER}(?:drunk|angry|mad"
    r"|alive|happy|sad|married|scared|afraid|right|wrong|hungry|asleep|armed|friends|sick|ill|young|crazy|kind|busy"
    r"|tired|dead|sorry|late|rich|poor|quick|many|back|killed|arrested)\b"
)
"""A "they" that is surely people: "Warn them", "They were drunk"."""
_ONE = re.compile(
    r"(?<!no )(?<!to )(?<!every )\bone(?: (?:[,;.!?…]|is|was|for|here|there|too|with|that)|$)|\b(?:mine|yours|ours)\b"
)
_PLURAL = re.compile(r"\w[^sui']s$|^(?:people|children|feet|teeth|mice|sheep|fish)$|men$")
_THEY = word_set("they them themselves ones")
_SOME_PEOPLE = _THEY | word_set("their someone somebody everyone everybody anyone anybody nobody police")


@dataclass(frozen=True, slots=True)
class Anaphor:
    """A pronoun whose noun is in an earlier sentence, and whether that may be a thing, or a person."""

    plural: bool
    thing: bool = True
    person: bool = True


def anaphors(text: str) -> list[Anaphor]:
    """The "it", "they" and "one" that come before any noun phrase: not "It is late", nor "Take the key and use it"."""
    words = analyse(text).words[:_READ]
    line = " ".join(words)
    end = next((at for at in range(len(words)) if _opens_noun(words, at)), _OPENING)
    opening = words[: min(end, _OPENING)]
    found = []
    if _ONE.search(" ".join(opening)):
        found.append(Anaphor(plural=False))
    elif "it" in opening and not _EMPTY_IT.search(line):
        found.append(Anaphor(plural=False, person=False))
    if _THEY.intersection(opening) or {"mine", "yours", "ours"}.intersection(opening):
        found.append(Anaphor(plural=True, thing=bool(_THINGS_DO.search(line)) and not _PEOPLE_DO.search(line)))
    return found


def may_be_meant(anaphor: Anaphor, earlier: str) -> bool:
    """Whether the earlier sentence has a noun of the pronoun's number.

    "It" cannot be "your keys". A noun with no determiner, such as "talent", is too uncertain to count.
    """
    words = analyse(earlier).words[:_READ]
    nouns = [word for leader, word in pairwise(words) if leader in DETERMINERS and word.isalpha()]
    if anaphor.plural:
        return any(map(_PLURAL.search, words))
    return bool(nouns) if anaphor.person else not all(map(_PLURAL.search, nouns))


def goes_on(anaphor: Anaphor, earlier: str) -> bool:
    """Whether the pronoun may just repeat one in the earlier sentence: "They took my keys. I hate them."."""
    words = analyse(earlier).words[:_READ]
    if anaphor.plural:
        return not _SOME_PEOPLE.isdisjoint(words)
    return any(not other.plural for other in anaphors(earlier)) or (
        "it" in words and not _EMPTY_IT.search(" ".join(words))
    )


def _opens_noun(words: list[str], at: int) -> bool:
    """Whether a noun phrase starts here ("the", "my", "Tom's", "these"), other than one like "the red one"."""
    leads = words[at] in ARTICLES or words[at] in ("these", "those") or (words[at] == "'s" and words[at - 1] != "let")
    return leads and {"one", "ones"}.isdisjoint(words[at + 1 : at + 3])
