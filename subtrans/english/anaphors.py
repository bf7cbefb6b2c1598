"""What in an English sentence shows that its translation depends on what was said before."""

import re
from dataclasses import dataclass
from itertools import pairwise

from subtrans.support.word_sets import word_set

_SHORT = 10
"""A sentence of more words than this has context enough of its own for the sense of a word."""
_ECHO = 7
"""Nor does one of more than this merely take up the words of the one before."""
_OPENING = 10
"""A pronoun after more words than this has its noun in its own sentence."""
_READ = 400
"""How many characters of a sentence are looked at."""

_WORD = re.compile(r"[^\W_]+(?:'[a-z]+)?|[,;:.!?…]")
_CONTRACTED = {"'m": "am", "'re": "are", "'ve": "have", "'ll": "will", "'d": "would", "'s": "is"}
_NEGATED = {"won't": "will", "can't": "can", "cannot": "can", "shan't": "shall", "ain't": "is"}
_TAKES_IS = word_set("it he she that there here what who where how this one")

DETERMINERS = word_set("a an the my your his our their its every another")
_LEADERS = DETERMINERS | word_set("this that these those her more one some any no")
ADVERBS = word_set(
    """not never ever always just really actually certainly probably still already also only even all both definitely
    surely sure so very too quite pretty rather honestly truly simply finally barely hardly almost maybe usually"""
)
_FILLER = (
    rf"(?:(?:{'|'.join(sorted(ADVERBS))}|will|would|shall|must|can|could|might|should|does|did|have|has|had|been) )*"
)
_BE = (
    rf"(?:it {_FILLER}(?:is|was|be|been|gets?|got|getting)|(?:is|was) {_FILLER}it) {_FILLER}"
    r"(?:getting |going to be |less |more )?"
)
_EMPTY_IT = re.compile(
    "|".join(
        (
            rf"\b{_BE}(?:{'|'.join(sorted(DETERMINERS))}|no|me|you|him|her|us|them|what|why|how|when|because|like"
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
_THINGS_DO = re.compile(
    r"\b(?:them|ones|mine|yours|ours)\b|\b(?:are|were) (?:not )?they\b(?! \w+ing)"
    rf"|\bthey {_FILLER}(?:(?:are|were|be|been) {_FILLER}(?!\w+ing [^.!?,])\w|(?:look|seem|taste|smell|cost|fit|break"
    r"|broke|fell|grow|grew|belong|last|work|disappear|melt)(?:e?d)?\b"
    r"(?! (?:the|an?|my|your|his|her|our|their|it|for|at) ))"
)
_PEOPLE_DO = re.compile(
    r"\b(?:tell|told|ask|kill|stop|help|warn|meet|met|call|thank|trust|follow|let|fight|fought|beat|arrest|forgive|pay"
    r"|paid|invite|teach|taught|believe|blame|shoot|shot|catch|caught|know|knew|join|marry|(?:talk|speak|listen)\w* to)"
    rf"\w{{0,4}} them\b|\b(?:they {_FILLER}(?:are|were|be|been)|(?:are|were) they) {_FILLER}(?:drunk|angry|mad"
    r"|alive|happy|sad|married|scared|afraid|right|wrong|hungry|asleep|armed|friends|sick|ill|young|crazy|kind|busy"
    r"|tired|dead|sorry|late|rich|poor|quick|many|back|killed|arrested)\b"
)
_ONE = re.compile(
    r"(?<!no )(?<!to )(?<!every )\bone(?: (?:[,;.!?…]|is|was|for|here|there|too|with|that)|$)|\b(?:mine|yours|ours)\b"
)
_PLURAL = re.compile(r"\w[^sui']s$|^(?:people|children|feet|teeth|mice|sheep|fish)$|men$")
_THEY = word_set("they them themselves ones")
_SOME_PEOPLE = _THEY | word_set("their someone somebody everyone everybody anyone anybody nobody police")

_COMPLETE = word_set(
    """i he she it we they you thank thanks sorry hello hi bye goodbye come let yes yeah yep no nope not sure okay ok
    alright fine oh ah wow well maybe perhaps course absolutely exactly indeed certainly definitely is nothing never"""
)
_HOMONYMS = word_set(
    """arms ball band bank bar bark bat beam bill block board bolt bow bug cabinet cap case cast cell change chest
    charge check chip clip club coach company course court crane crew current date deck draft drill drug engagement
    fan figure file fine firm foot fork frame free game gear glasses hot interest iron jam key letter light lighter
    log match mine mint mold mole mouse nail note nut order organ paper party patient pen pick pilot pipe pitch plane
    plant play plot point pool port post pound power present press race racket range record right ring rock round
    ruler scale score seal season sentence service set shell shot sign sink speaker spell spirit spring square staff
    stage star stock strike suit table tank tape tear temple tie tip toast track train trial trip trunk volume watch
    wave yard"""
)
_SMALL_WORDS = ADVERBS | word_set(
    """about after again been before being could does done from going gonna have here into like more much okay other
    over should some than that their them then there these they this those well were what when where which will with
    would yeah your know think want please thank thanks"""
)


@dataclass(frozen=True, slots=True)
class Anaphor:
    """A pronoun whose noun is in an earlier sentence, and whether that may be a thing, or a person."""

    plural: bool
    thing: bool = True
    person: bool = True


def words_of(text: str) -> list[str]:
    """Words and stops with contractions undone, so that "I won't." is I, will, not and a stop. Capitals are kept."""
    words: list[str] = []
    for word in _WORD.findall(text[:_READ].replace("’", "'")):
        stem, mark, ending = word.partition("'")
        if word.lower() in _NEGATED or word.lower().endswith("n't"):
            words += _NEGATED.get(word.lower(), word[:-3]), "not"
        elif mark + ending in _CONTRACTED and (ending != "s" or stem.lower() in _TAKES_IS):
            words += stem, _CONTRACTED[mark + ending]
        else:
            words.append(word)
    return words


def anaphors(text: str) -> list[Anaphor]:
    """The "it", "they" and "one" that come before any noun phrase: not "It is late", nor "Take the key and use it"."""
    words = words_of(text.lower())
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
    """ "It" is not "your keys", and neither "it" nor "one" is surely a word with no article, such as "talent"."""
    words = words_of(earlier.lower())
    nouns = [word for leader, word in pairwise(words) if leader in _LEADERS and word.isalpha()]
    if anaphor.plural:
        return any(map(_PLURAL.search, words))
    return bool(nouns) if anaphor.person else not all(map(_PLURAL.search, nouns))


def goes_on(anaphor: Anaphor, earlier: str) -> bool:
    """Whether the pronoun may take up one in the earlier sentence: "They took my keys. I hate them."."""
    words = words_of(earlier.lower())
    if anaphor.plural:
        return not _SOME_PEOPLE.isdisjoint(words)
    return any(not other.plural for other in anaphors(earlier)) or (
        "it" in words and not _EMPTY_IT.search(" ".join(words))
    )


def has_homonym(text: str) -> bool:
    """Whether a short sentence has a noun of two senses: "Look at that bat", but not "You are right"."""
    words = words_of(text.lower())
    return len(words) <= _SHORT and any(
        _HOMONYMS.intersection((word, word.removesuffix("s"))) and _LEADERS.intersection(words[max(at - 2, 0) : at])
        for at, word in enumerate(words)
    )


def echoes(text: str, previous: str) -> int:
    """How many of the content words of a short sentence are repeated from the one before."""
    words = words_of(text.lower())
    if len(words) > _ECHO:
        return 0
    return sum(len(word) > 3 for word in set(words).intersection(words_of(previous.lower())) - _SMALL_WORDS)


def is_answer(text: str, previous: str) -> bool:
    """Whether a sentence is a fragment after a question: "My sister", but not "I see", "Sure" or "Run!"."""
    is_fragment = text.endswith(".") and len(text.split()) <= 3 and _COMPLETE.isdisjoint(words_of(text.lower()))
    return is_fragment and previous.endswith("?")


def _opens_noun(words: list[str], at: int) -> bool:
    """ "The", "my", "Tom's" or "these", but not in "the red one"."""
    leads = words[at] in DETERMINERS or words[at] in ("these", "those") or words[at].endswith("'s")
    return leads and words[at] != "let's" and {"one", "ones"}.isdisjoint(words[at + 1 : at + 3])
