"""Nouns for several people, and the phrases that call several people: "Run, men!", "Paul, Anna, get up"."""

import re
from collections.abc import Sequence
from itertools import pairwise

from subtrans.english.clauses import Clauses
from subtrans.english.first_names import is_first_name
from subtrans.english.titles import NOUNS, name_words, title_of
from subtrans.english.verbs import ORDER_VERBS
from subtrans.english.words import (
    ARTICLES,
    AUXILIARIES,
    CONJUNCTIONS,
    DETERMINERS,
    PREPOSITIONS,
    SUBJECT_PRONOUNS,
    THEY,
)
from subtrans.support.word_sets import word_set

_PEOPLE = word_set(
    """actors adults adventurers allies amateurs amigos angels animals apprentices archers assholes babies bandits
    barbarians bastards beasts beauties beggars bitches bosses brats brethren brigands bros brutes buddies bullies bums
    cadets campers candidates champions chaps cheats children citizens classmates clowns companions comrades contestants
    cowards creatures creeps criminals crooks customers darlings dears defenders delegates demons devils disciples
    drunks dudes dummies dwarfs dwarves elves enemies equals experts fans farmers fellas fellers fellows fiends fighters
    foes folk folks fools foreigners freaks fuckers gals geniuses gents ghosts goblins graduates guys heroes humans
    hunters hypocrites idiots imbeciles infidels insects intruders invaders jerks jurors kiddies kiddos killers knights
    ladies lads lasses liars listeners lords losers lovebirds lovers maggots marines mates members minions monsters
    morons mortals motherfuckers murderers nerds newlyweds ogres orcs outlaws pals parents passengers peasants people
    pigs pilgrims pilots pirates players prisoners professionals punks pupils rascals rats readers rebels recruits
    riders rivals robbers rogues sailors savages scoundrels scouts servants shoppers siblings sinners sirs slaves spies
    subjects suckers survivors teammates thieves thugs tourists traitors travelers travellers trolls troopers troops
    twins victims viewers villagers villains visitors volunteers warriors weaklings wimps winners witches witnesses
    wives wizards workers worms wretches youngsters"""
) | {noun + "s" for noun, form in NOUNS.items() if form.number == "singular" and noun not in ("pa", "ma", "boss")}
_PEOPLE_ENDING = re.compile(r"(?<!a)(?<!^o)(?<!speci)(?<!abdo)men$|\w{3}(?:ists|ians|folk)$")
_CALLED_AS_ONE = word_set("everyone everybody team class gang crew")
_NOT_PLURAL = word_set(
    """as is was has does his its this thus us yes always perhaps sometimes news nuts bananas bonkers series species
    means thanks upstairs downstairs outdoors indoors yours ours hers theirs besides afterwards jesus"""
)
_GRAMMAR_WORDS = (
    DETERMINERS | PREPOSITIONS | CONJUNCTIONS | AUXILIARIES | SUBJECT_PRONOUNS | word_set("not n't 's who more many me")
)
_LEAD_INS = word_set(
    """hey hi hello oh ah o yo okay ok alright now well so please thanks sorry bye goodbye goodnight welcome morning
    evening afternoon night good come on listen up"""
)
_CALLING_WORDS = word_set(
    """my our dear dearest sweet fellow little young old good brave noble valiant loyal faithful honored honoured
    esteemed distinguished poor stupid silly damn damned bloody fucking filthy dirty lazy foolish miserable pathetic
    puny vile foul cursed wretched ungrateful"""
)
"""Words that may stand before the noun by which people are called."""
_PAUSES = word_set(", ; : … — – - ! ? .")
_LONGEST_CALL = 6


def is_people(word: str) -> bool:
    """Whether a lower-case word is a plural noun for people."""
    return word in _PEOPLE or bool(_PEOPLE_ENDING.search(word))


def is_person(word: str) -> bool:
    """Whether a lower-case word is a singular noun for a person."""
    return is_people(word + "s") or (word in NOUNS and NOUNS[word].number == "singular")


def looks_plural(word: str) -> bool:
    """Whether a word is a plural, if it is a noun."""
    return is_people(word) or (word.endswith("s") and not word.endswith(("ss", "us", "'s")) and word not in _NOT_PLURAL)


def is_modifier(word: str) -> bool:
    """Whether a word could stand between an article and its noun."""
    is_verb = word.endswith("ing") and word not in ("fucking", "stinking", "lying", "amazing", "charming")
    return bool(word) and word not in _GRAMMAR_WORDS and not is_verb


def calls_several(sentence: Clauses) -> bool:
    """Whether one sentence calls a group by a noun, or two people by name."""
    phrases = _phrases(sentence.words)
    if any(_is_name_calling(phrase) or _orders_everyone(phrase) or _has_guys(phrase) for phrase in phrases):
        return True
    if len(phrases) < 2:
        return False
    calls = [at for at, phrase in enumerate(phrases) if _is_call(phrase) and not _is_listed(phrases, at)]
    if not (calls or _names_two(phrases)):
        return False
    is_topic = calls == [0] and sentence.says(*THEY)  # "Men, you can't trust them"
    return bool(sentence.orders) or (not is_topic and (sentence.says_you or calls == [len(phrases) - 1]))


def calls_one(sentence: Clauses) -> bool:
    """Whether one sentence calls somebody by a singular noun: "Greetings, friend", "Hi, sweet one"."""
    phrases = _phrases(sentence.words)
    calls = (_without_lead_in(phrase) for phrase in phrases if len(phrases) > 1 or phrase[0] in _LEAD_INS)
    return any(
        words and _CALLING_WORDS.issuperset(words[:-1]) and (words[-1] == "one" or is_person(words[-1]))
        for words in calls
    )


def _phrases(words: Sequence[str]) -> list[list[str]]:
    """The runs of words between pauses."""
    pauses = [-1, *(at for at, word in enumerate(words) if word in _PAUSES), len(words)]
    return [list(words[start + 1 : end]) for start, end in pairwise(pauses) if end > start + 1]


def _without_lead_in(phrase: list[str]) -> list[str]:
    return phrase[next((at for at, word in enumerate(phrase) if word not in _LEAD_INS), len(phrase)) :]


def _is_call(phrase: list[str]) -> bool:
    """True of "villagers", "my dear friends", "brothers and sisters" and "people of Rome"."""
    if len(phrase) > _LONGEST_CALL or not (words := _without_lead_in(phrase)):
        return False
    head = next((at for at, word in enumerate(words) if word not in _CALLING_WORDS), len(words) - 1)
    noun, rest = words[head], words[head + 1 :]
    if rest and not (rest[0] == "of" or (rest[0] == "and" and is_people(rest[-1]) and len(rest) == 2)):
        return False
    is_hailed = not {"dear", "fellow"}.isdisjoint(words[:head])
    return is_people(noun) or (noun in _CALLED_AS_ONE and not rest) or (is_hailed and looks_plural(noun))


def _is_listed(phrases: Sequence[list[str]], at: int) -> bool:
    """Whether a noun continues a list or explains another: "You have cousins, friends", "Friends, and enemies"."""
    before, after = phrases[at - 1] if at else [], phrases[at + 1] if at + 1 < len(phrases) else []
    if before and not _is_call(before) and (is_people(before[-1]) or before[-1] in ("them", "us")) and len(before) > 2:
        return not (before[0] in ORDER_VERBS or before[-1] == "us")
    return bool(after) and (after[0] in ("who", "whose", "which") or (after[0] in ("and", "or") and len(after) == 2))


def _is_name_calling(phrase: list[str]) -> bool:
    """True of "you filthy thieves" and "you little brats"."""
    words = _without_lead_in(phrase) if len(phrase) <= _LONGEST_CALL else []
    if len(words) < 2 or words[0] != "you":
        return False
    if words[1:3] == ["bunch", "of"]:
        return True
    is_described = len(words) > 2 and words[1] in _CALLING_WORDS - ARTICLES
    if is_described:
        return looks_plural(words[-1]) and all(word in _CALLING_WORDS or is_modifier(word) for word in words[2:-1])
    return len(words) == 2 and is_people(words[1])


def _orders_everyone(phrase: list[str]) -> bool:
    """True of "Everybody get down" and "Nobody move"."""
    words = _without_lead_in(phrase)
    if len(words) < 2 or words[0] not in ("everybody", "everyone", "nobody", "all"):
        return False
    is_past_too = words[1] in word_set("put let hit cut set shut quit read beat spread") and words[0] == "nobody"
    if words[0] == "all":
        return words[1:] in (["rise"], ["aboard"])
    return (words[1] in ORDER_VERBS and not is_past_too) or words[1] in ("out", "down", "quiet")


def _has_guys(phrase: list[str]) -> bool:
    """A call typed without its comma: "Come on guys move", "Are you coming guys?"."""
    if "guys" not in phrase[1:]:
        return False
    before = phrase[: phrase.index("guys")]
    return not _without_lead_in(before) or (before[-2:-1] == ["you"] and before[-1] in word_set("coming ready okay ok"))


def _names_two(phrases: Sequence[list[str]]) -> bool:
    """Whether a sentence opens by calling two people: "Paul, Anna, ...", "Mom and Dad, ..."."""
    first, second, *rest = (_without_lead_in(phrase) for phrase in phrases[:3])
    if "and" in first[1:-1]:
        at = first.index("and")
        return _is_name(first[:at]) and _is_name(first[at + 1 :])
    return bool(rest) and first != second and _is_name(first) and _is_name(second)


def _is_name(words: list[str]) -> bool:
    if len(words) == 1:
        return is_first_name(words[0]) or words[0] in word_set("mom mum dad mother father")
    return len(words) == 2 and title_of(name_words(" ".join(words))) is not None
