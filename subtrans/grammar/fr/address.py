"""Every word that shows informal *tu* or formal or plural *vous* ("you"), with its counterpart in the other address."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from subtrans.english import English
from subtrans.grammar.fr import inflection, verbs
from subtrans.grammar.fr.clauses import Clause, has_second_enclitic, is_appointment, is_paired, skip_clitics
from subtrans.grammar.fr.commands import command_twin
from subtrans.grammar.fr.inflection import Paradigm
from subtrans.grammar.fr.lexicon import NUMBERS, PREPOSITIONS, SUBJECTS, is_function_word, starts_with_vowel
from subtrans.grammar.fr.line import Line
from subtrans.grammar.fr.mood import find_mood
from subtrans.grammar.fr.possessives import FAMILIAR, POSSESSIVES, possessive_twins
from subtrans.support.word_sets import word_set

_BEFORE_INFINITIVE = word_set("à de d' pour sans par après comme")
_AFTER_STRESSED = NUMBERS | word_set("seul seule seuls seules tous toutes autres non ci oui monsieur madame quoi moi")


@dataclass(frozen=True, slots=True)
class Address:
    """The word at `index`, which is of *tu* if it is `familiar`. Its `twins` are its counterparts, likeliest first."""

    index: int
    familiar: bool
    twins: tuple[str, ...]


def addresses(
    line: Line, clauses: Mapping[int, Clause], people: Mapping[str, Paradigm], source: English
) -> Iterator[Address]:
    subjects = {clause.subject for clause in clauses.values()}
    for index, word in enumerate(line):
        twins: tuple[str, ...] = ()
        clause = clauses.get(index)
        if _is_bare_reassurance(line, index if word == "t'" else index - 1, clauses):
            familiar, twins = True, ("ne vous",) if word == "t'" else ("inquiétez pas",)
        elif clause and clause.person in ("tu", "vous"):
            familiar, twins = clause.person == "tu", _verb_twins(line, clause, source)
        elif word in POSSESSIVES:
            familiar, twins = word in FAMILIAR, possessive_twins(line, index, people)
        elif word == "vous" and not (line.reads(index - 2, "garde", "à") and not line.is_word(index - 3)):
            is_subject = index in subjects
            familiar, twins = False, _subject(line, index) if is_subject else _object_or_stressed(line, index, clauses)
        elif word == "toi" and line[index + 1] in ("tu", "t'") and index + 1 in subjects and not line.joined(index):
            familiar, twins = True, ("vous,",)
        elif word in ("tu", "te", "t'", "toi"):
            familiar, twins = True, ("vous",) if index in subjects or _is_pronoun(line, index) else ()
        if twins and not line.words[index].quoted:
            yield Address(index, familiar, twins)


def _is_bare_reassurance(line: Line, index: int, clauses: Mapping[int, Clause]) -> bool:
    """*T'inquiète !* ("Don't worry!") has dropped the negation that the formal *ne vous inquiétez pas* needs."""
    if line[index] != "t'" or line.is_word(index - 1) or line.is_word(index + 2):
        return False
    return index + 1 in clauses and clauses[index + 1].imperative


def _subject(line: Line, index: int) -> tuple[str, ...]:
    """Speech that drops *ne* also clips *tu* before a vowel: *vous avez rien*, *t'as rien* ("you have nothing")."""
    verb = skip_clitics(line, index + 1)
    is_spoken = line[index + 1] not in ("ne", "n'", "allez") and line[verb + 1] in ("pas", "rien", "jamais")
    return ("t'",) if is_spoken and not line.joined(index) and starts_with_vowel(line[index + 1]) else ("tu",)


def _is_pronoun(line: Line, index: int) -> bool:
    """Whether a word is "you", unlike the *tu* of *il s'est tu* ("he fell silent") or a *t'* typed for -t-."""
    if line[index] == "tu":
        following = line[skip_clitics(line, index + 1)]
        cut_off = (following == "quoi" or not following[:1].isalnum()) and not line.joined(index)
        return cut_off and not {"s'", "me", "se", "dire", "dis", "dit"} & set(line.before(index)[-3:])
    return line[index] != "t'" or line[index + 1] not in SUBJECTS


def _verb_twins(line: Line, clause: Clause, source: English) -> tuple[str, ...]:
    """A verb in the other address.

    Its mood matters: *tu parles* ("you speak") is *vous parlez* or subjunctive *parliez*.
    """
    word = line[clause.verb]
    if word == "veuillez":
        return ("merci de",)
    if clause.imperative:
        return tuple(filter(None, [command_twin(line, clause.verb)]))
    twins = verbs.twins_after_subject(word)
    subjunctive = twins.pop(verbs.SUBJUNCTIVE, None)
    indicative = next(iter(twins.values()), None)
    if not (subjunctive and indicative):
        return tuple(filter(None, [subjunctive or indicative]))
    by_likelihood = {True: (subjunctive, indicative), False: (indicative, subjunctive)}
    mood = find_mood(line, clause, source, or_imperfect=clause.person == "vous")
    return tuple(dict.fromkeys(by_likelihood[mood.is_subjunctive][: 1 if mood.is_sure else 2]))


def _object_or_stressed(line: Line, index: int, clauses: Mapping[int, Clause]) -> tuple[str, ...]:
    """The counterpart of a *vous* with no verb of its own.

    It is *te* as an object, *toi* when stressed or after a preposition, and *tu* where the line breaks off.
    """
    if line.joined(index):
        return _after_command(line, index, clauses)
    verb = skip_clitics(line, index + 1)
    before, following = line[index - 1], line[verb]
    if line.joined(index + 1) or line[index + 1] in _AFTER_STRESSED or is_paired(line, index):
        return ("tu",) if following == "quoi" and line.opens_sentence(index) else ("toi",)
    if before == "en":
        return ("te",) if following.endswith("ant") and not is_function_word(following) else ("toi",)
    if before in PREPOSITIONS:
        return ("te",) if before in _BEFORE_INFINITIVE and verbs.is_infinitive(following) else ("toi",)
    if before == "ne" or (before in SUBJECTS - {"ce", "c'"} and not line.joined(index - 1)):
        return ("te",)
    if not line.is_word(verb):
        cut_off = following in ("...", "…", "-", "–", "—") and before not in ("et", "est", "pas")
        cut_off &= before != "," or "vous" not in line.before(index)[-4:]  # *je vous ai, vous...*
        return ("tu",) if verb > index + 1 or cut_off or before in ("si", "quand") else ("toi",)
    return ("te",) if _is_verb(line, index, verb) else ("toi",)


def _is_verb(line: Line, pronoun: int, verb: int) -> bool:
    """Whether *vous* is the object of this word, which it is not in *c'est vous la patronne* ("you are the boss")."""
    word = line[verb]
    if is_function_word(word) or word.isdigit() or line[pronoun + 1] in ("ne", "n'", "vous") or line.is_name(verb):
        return False
    if verbs.is_listed(word) or word in ("voilà", "voici", "revoilà", "faut"):
        return True
    if not line.is_word(verb + 1) and not line.is_word(pronoun - 1) and inflection.adjective(word):
        return False  # *vous vivant !* ("you, alive!")
    if line[pronoun - 1] in ("est", "était", "sera", "êtes") or line.reads(pronoun - 2, "est", "pas"):
        return False
    if line[pronoun - 1] in ("et", "ni") and (word.endswith("ons") or word == "sommes"):
        return False
    is_framed = line.is_word(pronoun - 1) and verb == pronoun + 1
    return is_framed or verbs.is_infinitive(word) or verbs.looks_plural(word) or bool(verbs.readings(word))


def _after_command(line: Line, index: int, clauses: Mapping[int, Clause]) -> tuple[str, ...]:
    """The counterpart of a hyphenated *vous*: *levez-vous* ("get up") is *lève-toi*.

    One in a compound noun has none.
    """
    verb = index - 1 - (line[index - 1] in ("le", "la", "les"))
    if verb not in clauses:
        return ("toi",) if line[index - 1] in ("ce", "chez") and not is_appointment(line, index - 1) else ()
    return ("te",) if has_second_enclitic(line, index) else ("toi",)
