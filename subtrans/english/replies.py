"""Signs in the wording of two sentences that the second replies to the first, or continues it."""

import re
from functools import lru_cache

from subtrans.english.analysis import analyse
from subtrans.english.words import ADVERBS, AUXILIARIES, BE, ME, PREPOSITIONS, SUBJECT_PRONOUNS, YOU, any_of
from subtrans.support.word_sets import word_set


def _opening(words: str, ending: str = r"\b") -> re.Pattern[str]:
    return re.compile(rf"(?:{words}){ending}")


_AUXILIARY = rf"{any_of(AUXILIARIES | {'wo', 'ca'})}(?:n't| not)?"
_RESPONSE = _opening(
    r"(?:oh,? |well,? )?(?:yes|yeah|yep|no|nope|nah|aye|sure|of course(?: not)?|certainly|absolutely|exactly|indeed"
    r"|not (?:really|yet|at all|much|exactly)|i know|i see|i guess|i suppose(?: so)?|i (?:don't )?(?:think|hope) so"
    r"|i don't (?:know|care)|me (?:too|neither)|(?:so|neither|nor) \w+ i|you too|thanks|thank you|very well|agreed"
    r"|you're (?:welcome|right|wrong|kidding|joking|lying)|true|never|nothing|nonsense|fine|maybe|perhaps|probably"
    r"|that's (?:right|correct|true|not true|impossible|ridiculous|great|wonderful)|oh|wow|shut up|got it|no way"
    rf"|(?:of course )?(?:i|it|he|she|we|they|you)(?: {_AUXILIARY}|'m not|'s not|'re not))",
    r"(?=[,.!…]|$)",
)
_TAKEN_UP = _opening(r"okay|ok|all right|alright|i can't|i'm trying|i'll try|i won't|i'm not|but i|why|how|where")
_REACTION = _opening(
    r"oh|ah|wow|hm+|huh|well|okay|ok|all right|alright|right|good|great|then|sorry|i'm sorry|that's"
    r"|that (?:was|is|sounds)|you mean|don't (?:be|worry|say)|come on|relax|calm down"
    r"|no|yes|yeah|of course|thanks?|wait|what a|how (?:dare|could|can)"
)
_ANSWER = _opening(r"because|about|since|just|only|not|at|in|to|an?|some|nobody|nowhere|two|three|\d+|i|i'm|it's|it")
_GOES_ON = _opening(r"and|or|also|plus|besides|i mean|in fact|anyway|otherwise|after all|not to mention|which|so that")
_HOLDS = re.compile(r"(?:listen|look|wait|you see|the thing is|you know what|here's the thing)(?:, \w+| to me)?[.!?…]*")
_GREETING = _opening(r"hi|hello|hey|(?:good )?(?:morning|evening|night)|goodnight|good afternoon|bye|goodbye|see you")
_FUNCTION_WORDS = (
    ME
    | YOU
    | AUXILIARIES
    | SUBJECT_PRONOUNS
    | word_set("a an the to of in on at for with and or but be n't not no that this what so just 's know")
)
_COMMON_WORDS = (
    _FUNCTION_WORDS
    | ADVERBS
    | BE
    | PREPOSITIONS
    | word_set(
        """after again before done going gonna here more much okay other some their them then there these those well
        when where which yeah think want please thank thanks"""
    )
)
"""Words whose repetition says nothing about how a line should be translated."""
_COMPLETE = word_set(
    """i he she it we they you thank thanks sorry hello hi bye goodbye come let yes yeah yep no nope not n't sure okay
    ok alright fine oh ah wow well maybe perhaps course absolutely exactly indeed certainly definitely is nothing
    never"""
)
"""A sentence with one of these is a whole reply, not a fragment that needs its question."""
_LONGEST_ECHO = 7
"""A sentence of more tokens than this does more than repeat the one before."""


class _Said:
    """What the signs need to know about one sentence."""

    def __init__(self, text: str) -> None:
        english = analyse(text)
        self.text = _plain(text)
        self.words = {word for word in english.words if word[-1].isalpha()}
        self.asks = "?" in text[-3:]
        self.denies = english.says("n't", "not")
        self.says_i, self.says_you = english.says(*ME), english.says_you


def echoes(text: str, previous: str) -> int:
    """How many of the content words of a short sentence are repeated from the one before."""
    english = analyse(text)
    if len(english.words) > _LONGEST_ECHO:
        return 0
    return sum(len(word) > 3 for word in (english.vocabulary & analyse(previous).vocabulary) - _COMMON_WORDS)


def is_answer(text: str, previous: str) -> bool:
    """Whether a sentence is a fragment after a question: "My sister", but not "I see", "Sure" or "Run!"."""
    is_short = previous.endswith("?") and text.endswith(".") and len(text.split()) <= 3
    return is_short and not analyse(text).says(*_COMPLETE)


def _question_signs(before: _Said, after: _Said) -> dict[str, bool]:
    """The signs that involve a question: an answer ("At home."), a short question ("Why?") or an echo."""
    content = after.words - _FUNCTION_WORDS
    echo = after.asks and bool(content) and content <= before.words
    return {
        "question": before.asks,
        "answer": before.asks and not after.asks and (len(after.words) <= 3 or bool(_ANSWER.match(after.text))),
        "another question": before.asks and after.asks and not echo,
        "short question": after.asks and not before.asks and not echo and len(after.words) <= 4,
        "echo": echo,
    }


def _signs(before: _Said, after: _Said) -> dict[str, bool]:
    """The other signs. Their weights are in `speakers.inference.turns`."""
    response = bool(_RESPONSE.match(after.text))
    you_i = before.says_you and after.says_i and not after.says_you
    i_you = before.says_i and after.says_you and not before.says_you
    same_word = bool((before.words & after.words) - _FUNCTION_WORDS)
    return {
        "response": response,
        "reaction": not response and bool(_REACTION.match(after.text)),
        "interruption": before.text.endswith(("-", "—", "–")),
        "greeting returned": bool(_GREETING.match(before.text) and _GREETING.match(after.text)),
        "you, then I": you_i,
        "I, then you": i_you,
        "same word turned round": (you_i or i_you) and same_word,
        "contradiction": same_word and after.denies and not before.denies,
        "order taken up": bool(_TAKEN_UP.match(after.text) and analyse(before.text).orders),
        "I, then I": before.says_i and after.says_i and not (before.says_you or after.says_you or response),
        "you, then you": before.says_you and after.says_you and not (before.says_i or after.says_i),
        "goes on": not after.asks and bool(_GOES_ON.match(after.text)),
        "holds the floor": bool(_HOLDS.fullmatch(before.text)),
        "short": after.text.count(" ") < 2,
        "after a short one": before.text.count(" ") < 2,
        "trails off": before.text.endswith(("...", "…")),
        "both exclaim": before.text.endswith("!") and after.text.endswith("!"),
        "same opening": before.text.partition(" ")[0] == after.text.partition(" ")[0],
        "after a bare reply": len(before.words) <= 2 and bool(_RESPONSE.match(before.text)),
    }


@lru_cache(maxsize=4096)
def reply_signs(before: str, after: str) -> tuple[str, ...]:
    """The names of the signs that the two sentences show."""
    pair = _Said(before), _Said(after)
    return tuple(sign for sign, shown in (_question_signs(*pair) | _signs(*pair)).items() if shown)


def answers_question(before: str, after: str) -> bool:
    """Whether a question is followed by a stock reply, such as "Yes" or "I don't know"."""
    return "?" in before[-3:] and bool(_RESPONSE.match(_plain(after)))


def _plain(text: str) -> str:
    return text.lower().replace("’", "'")
