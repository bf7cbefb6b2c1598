"""English "you" that means anyone, so that no language re-inflects it for the addressee."""

import re

from subtrans.english.words import Words

# Each saying must fill its clause: "You never know what I want" is about the addressee.
_SAYINGS = (
    r"you (?:just )?never (?:can )?(?:know|tell)(?:, do you| for sure| these days| until you try)?",
    r"you (?:just )?never know (?:what|who|when) (?:might|may|could|can|will) [a-z]+(?: next| up)?",
    r"you can never (?:know|tell|be sure)",
    r"you (?:can never|can't|cannot) be too (?:careful|sure|safe|prepared)(?: these days)?",
    r"you (?:can't|cannot) (?:win (?:them|'em) all|please every(?:one|body)|have everything|take it with you)",
    r"you (?:can't|cannot) (?:judge a book by its cover|teach an old dog new tricks|fight city hall)",
    r"you (?:can't|cannot) (?:have your cake and eat it(?:,? too)?|make an omelet(?:te)? without breaking eggs)",
    r"you only live (?:once|twice)",
    r"you(?:'re| are) only young once",
    r"you(?:'re| are) never too old to learn",
    r"you live and (?:you )?learn",
    r"you learn something new every day",
    r"you win some,? (?:and )?you lose some",
    r"you snooze,? you lose",
    r"you reap what you sow",
    r"you get what you pay for",
    r"you are what you eat",
    r"what you see is what you get",
    r"what doesn't kill you (?:only )?makes you stronger",
    r"money (?:can't|cannot|doesn't) buy you (?:love|happiness)",
)
_SAYING = re.compile(rf"(?:^|(?<=[^\w\s'])|\b(?:but|and|because|well)) ?(?:{'|'.join(_SAYINGS)}) ?(?=[.!,;…\"”]|$)")


def is_generic(source: str) -> bool:
    """Whether the source says "you" and surely means anyone each time, as in "Well, you never know"."""
    rest, sayings = _SAYING.subn(" ", " ".join(source.lower().replace("’", "'").split()))
    return sayings > 0 and not Words(rest).says_you and _orders_nobody(rest)


def _orders_nobody(rest: str) -> bool:
    """Whether the words beside a saying are free of imperatives, whose unspoken "you" would be the addressee."""
    clauses = (re.findall(r"[a-z]+", clause) for clause in re.split(r"[.!?,;:…]", rest))
    return all(words[0] in _NOT_ORDERS for words in clauses if words)


_NOT_ORDERS = frozenset(
    {"i", "he", "she", "it", "we", "they", "the", "a", "that", "this", "there", "in", "as", "after", "maybe"}
    | {"perhaps", "well", "oh", "ah", "hey", "yes", "yeah", "no", "so", "but", "and", "still", "sorry", "right"}
)
