"""Restoring an elided verb before translation: after "He paid", "We all did" becomes "We all paid"."""

import re
from collections.abc import Sequence

from subtrans.english.verbs import SUBJECTS, TENSES, Verb, conjugate, verbs
from subtrans.english.words import ADVERBS, ARTICLES, BE, PREPOSITIONS, SUBJECT_PRONOUNS, any_of, split_words
from subtrans.support.word_sets import word_set

_LONGEST = 120
"""A sentence of more characters than this is not searched for an elided verb."""
_ADVERB = rf"(?: {any_of(ADVERBS - {'not'})})*"
_SUBJECT = rf"(?:{any_of(SUBJECTS)}|no one|(?:my|your|his|her|our|their|the) [a-z]+|(?-i:[A-Z][a-z]+))(?: else)?"
_AUXILIARY = r"(?P<auxiliary>do|does|did|will|would|wo(?=n['’]t))(?P<negation>n['’]t| not)?"
_END = r"(?=(?: (?:too|now|soon|then|anymore|either|once|again|someday|though))?\s*(?:[,.!?…]|$))"
_ELIDED = (
    re.compile(rf"\b(?P<subject>{_SUBJECT}){_ADVERB} {_AUXILIARY}{_END}", re.IGNORECASE),
    re.compile(rf"^(?:\w+,? )?{_AUXILIARY} (?P<subject>{any_of(SUBJECT_PRONOUNS)}){_ADVERB}(?=\?)", re.IGNORECASE),
)
_NO_SUBJECT = word_set("that this what why how so nor neither please just now then well yes no oh but and")
_NO_GAP_AFTER = word_set("what whatever all how as than like thing things anything everything best") | set(TENSES)
"""After these "do" is the verb itself: "That's all I do", "What should we do?"."""

_HEDGES = word_set("think hope guess suppose believe wish say mean know bet thank look listen let see tell")
_PRELUDES = _HEDGES | word_set("want need try like hope promise get let help make come go")
_STANDS_ALONE = word_set("know understand remember forget try promise swear see care agree mind hope ask worry help")
_TAKES_CLAUSE = word_set("think believe say mean want need like wish guess suppose hear feel")
_OTHER_SIDE = {"me": "you", "my": "your", "mine": "yours", "myself": "yourself", "us": "you", "our": "your"}
_OWN_SIDE = {"you": "me", "your": "my", "yours": "mine", "yourself": "myself"}
_OBJECTS = word_set("it that this him her them me you us")
_ENDS_OBJECT = word_set(
    "and or but because if when before after until while so too either again anymore yet now then please right"
)
_OPENS_CLAUSE = word_set("what why how where who whether i he she we they")
_OBJECT_WORDS = 4
"""An object of up to this many words is repeated in full."""
_MOST_VERBS = 2
"""If the earlier sentence has more verbs than this and two fit equally well, none is chosen."""


def spell_out(text: str, context: Sequence[str]) -> str | None:
    """The sentence with the verb that it leaves out, or `None` if it leaves none out or the context has none."""
    gap = _gap(text) if context and len(text) <= _LONGEST else None
    if not gap:
        return None
    auxiliary, subject = re.sub("^wo$", "will", gap["auxiliary"].lower()), gap["subject"]
    for earlier in reversed(context):
        words = split_words(earlier.replace('"', ""))
        lowers = ["someone" if at and _is_name(word, words[at - 1]) else word.lower() for at, word in enumerate(words)]
        if verb := _antecedent(lowers, auxiliary, subject.lower()):
            rest = _complement(verb, words[verb.place + 1 :], subject.lower())
            return None if rest is None or verb.lemma == "do" else _filled(gap, auxiliary, verb, rest)
        if len(words) > 3 and not _gap(earlier[:_LONGEST]):
            break
    return None


def _filled(gap: re.Match[str], auxiliary: str, verb: Verb, rest: Sequence[str]) -> str:
    """The sentence with its gap filled. The verb replaces a plain "do", and follows any other auxiliary."""
    text = gap.string
    if auxiliary in ("do", "does", "did") and gap.end() == gap.end("auxiliary"):
        opening = text[: gap.start("auxiliary")] + conjugate(verb, auxiliary)
    else:
        opening = f"{text[: gap.end()]} {verb.lemma}"
    return " ".join([opening, *rest]).replace(" 's", "'s") + text[gap.end() :]


def _is_name(word: str, previous: str) -> bool:
    return word.istitle() and word != "I" and previous.isalpha()


def _gap(text: str) -> re.Match[str] | None:
    """An auxiliary that ends its clause, in a sentence with no verb before it: not "Find her before he does"."""
    gap = next(filter(None, (pattern.search(text) for pattern in _ELIDED)), None)
    if not gap or gap["subject"].lower() in _NO_SUBJECT:
        return None
    before = split_words(text[: gap.start()].lower())
    has_verb = any(verb.lemma not in _HEDGES for verb in verbs(before))
    last = [word for word in before if word not in ("that", "not", "n't")][-1:]
    return None if has_verb or not _NO_GAP_AFTER.isdisjoint(last) else gap


def _antecedent(words: Sequence[str], auxiliary: str, subject: str) -> Verb | None:
    """The earlier verb that best fits the auxiliary's tense and the subject. The first wins a tie."""
    tense = TENSES[auxiliary]
    found = list(verbs(words))

    def fit(verb: Verb) -> float:
        following = words[verb.place + 1 : verb.place + 3]
        has_later = verb is not found[-1]
        is_aside = has_later and verb.lemma in _HEDGES and following[:1] == [","]
        defers = has_later and tense == "future" and verb.tense not in ("future", "open") and verb.lemma in _PRELUDES
        same = verb.subject == subject or {verb.subject or "you", subject} <= {"i", "you", "we"}
        return 2 * (verb.tense == tense) + (verb.tense == "open") + same - 3 * is_aside - 1.5 * defers

    best = max(found, key=fit, default=None)
    if best is None or (subject == "it" and _is_said_of_us(best)):
        return None
    rivals = {verb.lemma for verb in found if fit(verb) == fit(best)}
    is_out_of_tense = tense in ("present", "past") and best.tense not in (tense, "open")
    return None if (is_out_of_tense and len(found) > 1) or (len(rivals) > 1 and len(found) > _MOST_VERBS) else best


def _is_said_of_us(verb: Verb) -> bool:
    """Whether the verb's subject is the speaker or the listener, so that "It did" cannot repeat it."""
    return verb.subject in ("i", "you", "we") or (not verb.subject and verb.lemma in _HEDGES)


def _complement(verb: Verb, following: Sequence[str], subject: str) -> list[str] | None:
    """The words that must follow the restored verb: a short object as it is, and "it" for a long one or a clause."""
    words = []
    for word in following:
        if not word[-1].isalnum() or word.lower() in _ENDS_OBJECT:
            break
        words.append(word)
    lowers = [word.lower() for word in words]
    has_verb = any(later.place > 1 for later in verbs([verb.lemma, *lowers]))
    is_clause = has_verb or not (_OPENS_CLAUSE | BE | TENSES.keys()).isdisjoint(lowers)
    if not is_clause and len(words) <= _OBJECT_WORDS:
        return _turned(words, verb.subject, subject)
    if verb.lemma in _STANDS_ALONE:
        return []
    if verb.lemma in _TAKES_CLAUSE:
        return ["so" if verb.lemma in ("think", "guess", "suppose") else "it"]
    if lowers[0] in ("this", "that") and lowers[1:2] and lowers[1] not in PREPOSITIONS | _OPENS_CLAUSE:
        return None
    if lowers[0] in _OBJECTS:
        return _turned(words[:1], verb.subject, subject)
    if lowers[0] in ("a", "an", "any", "some", "enough"):
        return ["one" if lowers[0] in ("a", "an") and "of" not in lowers[:3] else "some"]
    return ["it"] if lowers[0] in ARTICLES else [] if lowers[0] in PREPOSITIONS else None


def _turned(words: Sequence[str], old: str, new: str) -> list[str]:
    """The previous speaker's words from the new speaker's side: "You love me" and "I do" give "I love you"."""
    changes_sides = (old in ("i", "we") and new == "you") or (old in ("you", "") and new in ("i", "we"))
    table = {"any": "some"} | (_OTHER_SIDE | _OWN_SIDE if changes_sides else {})
    return [word if word == "you" and not old else table.get(word.lower(), word) for word in words]
