"""Wordings which show that "you" is several people, or exactly one."""

import re
from itertools import takewhile

from subtrans.english.clauses import Clauses
from subtrans.english.crowds import is_modifier, is_people, is_person, looks_plural
from subtrans.english.titles import GROUP_ADDRESSES
from subtrans.english.words import ADVERBS, ARTICLES, AUXILIARIES, DETERMINERS
from subtrans.support.word_sets import word_set

_GROUP = re.compile(
    r"\b(?:y(?:ou|e)rselves|your (?:minds|heads|lives|mouths|asses|butts|whole lives|necks|throats)"
    r"|y['’]all|youse|you guys|among(?:st)? you|between you(?! and)"
    r"|(?:all|both|each|two|three|four|five|six|none|neither|either|any|some|one|rest|lot|pair|bunch|which|many|most"
    r"|several|anyone|few|half|last) of you(?!['’]))\b",
    re.IGNORECASE,
)
_MUTUAL = re.compile(
    r"\b(?:how|where|when) (?:did|have) you (?:first )?(?:meet|met)(?=\s*(?:[?,.!]|$))"
    r"|\byou(?:['’](?:re|ve|ll|d))? (?:(?:are|were|have|still|not|really|ever|been|get|got|back|good|great|happy|so"
    r"|live|lived|living|work|worked|working|belong|sleep|slept|sleeping|look|stay|grew up|come|came) ){0,3}together\b"
    r"|(?:^|[,.!] )(?:spread out|fan out|split up|scatter|disperse|gather (?:a?round|up)|(?:stay|stick) together"
    r"|form (?:up|ranks|a (?:line|circle))|close ranks|break it up)(?=\s*(?:[,.!]|$|and\b))",
    re.IGNORECASE,
)
"""What only several people can do: "How did you meet?", "Do you live together?", "Spread out!"."""
_COUNTS = word_set("two three four five six")
_MEASURES = word_set(
    "times hundred thousand million seconds minutes hours days nights weeks months years dollars bucks more percent"
)
_GIVING = word_set(
    """give gave given giving get got bring brought owe tell told ask asked pay paid buy bought sent send show showed
    offer left made make cost take took taught teach called wish save see keep leave find found lend promised"""
)
"""After these verbs, what follows "you" may be a second object: "I gave you two chances"."""
_AFTER_GROUP = AUXILIARIES | DETERMINERS | word_set("to and for so here again very in on at up out later tomorrow soon")
_ALL_OF_SOMETHING = word_set(
    """right alright day night morning afternoon evening week weekend year summer winter the about of this that these
    those my your his her our their along over i we he she they you it kinds sorts dressed alone"""
)
_WHOLLY = _ALL_OF_SOMETHING | word_set(
    """set done wet grown mine ours by heart talk better clear good red sweaty dirty worked wrong mixed
    messed ears finished packed caught covered pale muddy soaked tense out in up but too fired"""
)
"""After these, the "all" of "you're all" means "wholly"."""
_BEFORE_PREDICATE = ADVERBS - {"all", "both", "sure"} | word_set("now such like no longer")
_LINKING = word_set("are were be been become became make made")
_VERB_GROUP = AUXILIARIES | _LINKING | _BEFORE_PREDICATE | word_set("want wanted going gonna to")
_AFTER_BAND = word_set("now again then together")
_BANDS = word_set("couple pair bunch team family gang duo trio")
_AMOUNTS = word_set("little bit lot long few group")
_PARTNERS = word_set("husband man wife brother sister father mother son daughter")
_OTHER_PARTIES = word_set("i me we us they them and people think thought say said believe who that . ! ?")
"""After one of these, "each other" may be about someone other than the "you" before it."""
_COMPANION = re.compile(r"\b[Yy]ou and (?:your|his|her|my|the|that|he|she|him|them|[A-Z][a-z]+)\b")
_JOINT_SUBJECT = re.compile(
    r"(?:^|[,.!?] |\b(?i:are|were|do|did|have|will|can|would|only|if|that|when|so|but|think|know) )"
    r"(?:[Yy]ou and (?!I\b)(?:your|his|her|my|the|he|she|him|[A-Z][a-z]+)\b"
    r"|(?:[Yy]our \w+|[Hh]e|[Ss]he) and you\b)"
)
_ONE_PERSON = re.compile(
    r"\byourself\b|\b(?:you(?:['’]re| are| were)|are you) (?:not |such |just )?an? "
    rf"(?!(?:\w+ ){{0,2}}(?:{'|'.join(sorted(_BANDS))}|group|little|bit|lot|long)\b)",
    re.IGNORECASE,
)


def has_plural_you(english: Clauses) -> bool:
    """True of "you guys", "both of you", "You're my friends" and "Do you know each other?"."""
    return (
        bool(_GROUP.search(english.text) or _MUTUAL.search(english.text))
        or any(_is_counted(english, you) or _is_described(english, you) for you in english.indexes("you"))
        or any(_is_reciprocal_you(english, place) for place in english.indexes("other", "another"))
    )


def is_one_person(english: Clauses) -> bool:
    """True of "You're still a beginner" and "You're my best friend"."""
    for at, is_linked in (_after_verbs(english, you) for you in english.indexes("you")):
        if is_linked and is_person(english[at]) and english[at + 1] in ("", "of"):
            return True
        if is_linked and english[at] in ARTICLES and english[at - 1] not in ("make", "made", "want", "wanted"):
            following = (english[index] for index in range(at + 1, at + 5))
            words = list(takewhile(lambda word: word == "one" or is_modifier(word), following))
            is_one = english[at] in ("a", "an") or any(map(_is_someone, words))
            if words and is_one and _BANDS.isdisjoint(words) and _AMOUNTS.isdisjoint(words[:1]):
                return not any(map(looks_plural, words))
    return False


def has_joint_subject(text: str) -> bool:
    """True of "You and Anna are late", but not of "I saw you and Anna" or "You and I"."""
    return bool(_JOINT_SUBJECT.search(text))


def has_singular_you(text: str) -> bool:
    """True of "yourself" and "You're a doctor", but not of "You're a team"."""
    return bool(_ONE_PERSON.search(text))


def names_companion(text: str) -> bool:
    """Whether "you" shares its verb with someone else: "you and your sister"."""
    return bool(_COMPANION.search(text))


def _is_reciprocal_you(english: Clauses, other: int) -> bool:
    """Whether "each other" or "one another" ends here, and is said of "you" or in an order: "Help each other"."""
    if (english[other - 1], english[other]) not in (("each", "other"), ("one", "another")):
        return False
    before = reversed(english.words[: other - 1])
    nearest = next((word for word in before if word == "you" or word in _OTHER_PARTIES), None)
    return nearest == "you" or (nearest is None and bool(english.orders) and not english.says("let"))


def _is_someone(word: str) -> bool:
    return word == "one" or is_person(word) or (len(word) > 5 and word.endswith(("er", "or", "ist", "ian", "ant")))


def _are_doers(word: str) -> bool:
    """True of "dancers" and "sailors". Only in a predicate is such a noun likely to mean people."""
    return word.endswith("s") and word not in ("bonkers", "crackers") and _is_someone(word[:-1])


def _is_counted(english: Clauses, you: int) -> bool:
    """True of "you two", "you all" and "you kids"; not of "I gave you two chances" or "Are you all right?"."""
    word, following = english[you + 1], english[you + 2]
    may_be_object = english[you - 1] in _GIVING
    if word in _COUNTS:
        if following in _MEASURES or english[you + 3] in _MEASURES or f"you {word}-" in english.text.lower():
            return False
        return not (may_be_object and following) or following in _AFTER_GROUP
    if word == "all":
        return following not in (
            _WHOLLY if english[you - 1] in ("are", "were", "see", "get", "got") else _ALL_OF_SOMETHING
        )
    if word in ("both", "each"):
        return following not in ("day", "night", "time", "morning", "year") and not (
            may_be_object and (looks_plural(following) or following in ("of", "the", "my"))
        )
    if word == "lot" or is_people(word):
        is_new_clause = english[you - 1] in ("tell", "told", "assure", "promise") and following in AUXILIARIES
        return following != "with" and not is_new_clause and not (may_be_object and word not in GROUP_ADDRESSES)
    return False


def _is_described(english: Clauses, you: int) -> bool:
    """True of "You're all invited", "You are my guests" and "Are you husband and wife?"."""
    at, is_linked = _after_verbs(english, you)
    if (
        at > you + 1
        and english[at] in ("all", "both", "each")
        and english[at - 1] not in ("make", "made", "like", "to", "want", "wanted")
    ):
        return _floats(english, at)
    return is_linked and _is_plural_predicate(english, at)


def _after_verbs(english: Clauses, you: int) -> tuple[int, bool]:
    """The index after the auxiliaries and adverbs that follow "you", and whether a predicate may start there."""
    at, is_linked = you + 1, english[you - 1 - (english[you - 1] == "n't")] in ("are", "were")
    while at < you + 6 and english[at] in _VERB_GROUP:
        is_linked = (is_linked and english[at] not in ("going", "gonna", "to")) or english[at] in _LINKING
        at += 1
    return at, is_linked


def _floats(english: Clauses, at: int) -> bool:
    """Whether "all", "both" or "each" after a verb counts its subject, unlike in "You're all wet"."""
    word, following = english[at], english[at + 1]
    if english[at - 1] in ("have", "had", "do", "did"):
        return following.endswith(("ed", "en")) or following in word_set("done got lost made met gone heard come")
    if word == "all":
        return following not in _WHOLLY and (bool(following) or english[at - 1] not in ("are", "were"))
    return word == "each" or english[at + 2] != "and"  # "You're both kind and clever"


def _is_plural_predicate(english: Clauses, start: int) -> bool:
    if english[start] in _PARTNERS and english[start + 1] == "and":
        return english[start + 2] in _PARTNERS and english[start + 3] != "to"
    is_single = english[start] in ("a", "an")
    if english[start - 1] in ("make", "made") and not is_single:
        return False
    first = start + (english[start] in DETERMINERS or english[start] == "such")
    for at in range(first, first + 4):
        word, following = english[at], english[at + 1]
        if not is_modifier(word) or (at == start and word.endswith("ed")):
            break
        if is_single and word in _BANDS:
            return not following or (following == "of" and is_people(english[at + 2])) or following in _AFTER_BAND
        if not is_single and (is_people(word) or (_are_doers(word) and following in ("", "of", "and"))):
            return following not in ("with", "'s") and (word != "people" or at > start)
    return False
