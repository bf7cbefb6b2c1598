"""French wording that shows *vous* ("you") to be several people, whatever the tags say."""

import re
from collections.abc import Mapping, Sequence
from itertools import accumulate, takewhile

from subtrans.grammar.fr import inflection, verbs
from subtrans.grammar.fr.calls import group_calls, is_people
from subtrans.grammar.fr.clauses import Clause, first_clitic, is_paired
from subtrans.grammar.fr.inflection import Paradigm
from subtrans.grammar.fr.lexicon import CONJUNCTIONS, DETERMINERS, NUMBERS, PREPOSITIONS, SUBJECTS, word_list
from subtrans.grammar.fr.line import Line
from subtrans.grammar.fr.phrases import Phrase
from subtrans.grammar.fr.predicates import Predicates
from subtrans.support.word_sets import word_set

_PARTS = (
    word_set("un une chacun chacune aucun aucune lequel laquelle lesquels certains certaines plusieurs qui combien")
    | NUMBERS
)
_BANDS = word_set("couple duo trio paire bande famille équipe")
_ORIGINS = word_set(
    "nôtres leurs miens affaires services forces environs renseignements stups impôts douanes yeux oreilles"
)
"""Plurals that may describe one person: *vous êtes des nôtres* ("you are one of us"), *vous êtes mes yeux*."""
_PARTNERS = word_set("mari femme frère sœur soeur père mère fils fille")
_MUTUAL = word_set(
    """connaître aimer détester haïr embrasser disputer ressembler rencontrer fréquenter séparer disperser rassembler
    regrouper réunir réconcilier déployer revoir quitter"""
)
"""Verbs whose reflexive takes several people, unless a partner is named."""
_MUTUAL_STEMS = ("entretu", "entraid", "entredéchir", "éparpill", "chamaill", "relay")
_WITH_PARTNER = word_set("avec de d' du des à contre en")
_EACH_OTHER = re.compile(r"\bl' une? (?:\S+ )?l' autre\b|\bles une?s (?:\S+ )?(?:les|aux|des) autres\b|mutuellement")
_FORMATION = re.compile(r"(?:vous )?(?:en (?:rangs?|cercle|file indienne)|par deux|deux par deux|une? par une?) [,.!]")
_HANDSHAKE = re.compile(r"(?:serrez|donnez|tenez) vous (?:par )?la main")


def group_signs(predicates: Predicates, clauses: Mapping[int, Clause]) -> list[int]:
    """The words that show that the *vous* near them cannot be one person."""
    line, people, source = predicates.line, predicates.people, predicates.source
    signs = [index for index, word in enumerate(line) if word == "vous" and _is_counted(line, index, people)]
    signs += group_calls(line, clauses, people, source)
    signs += [clause.verb for clause in clauses.values() if _is_all_of_you(line, clause)]
    signs += [
        clause.verb
        for clause in clauses.values()
        if clause.person == "vous"
        and (
            _acts_together(line, clause)
            or (_is_mutual(line, clause) and not source.says("yourself"))
            or (_is_plural_predicate(line, clause, people) and not source.describes_one)
        )
    ]
    return [index for index in signs if not line.words[index].quoted]


def reach(line: Line, signs: Sequence[int], *, commas: bool) -> frozenset[int]:
    """The indexes of the words that the signs apply to: their sentences, or only as far as the nearest `commas`."""
    if not signs:
        return frozenset()
    counts = accumulate(commas and word == "," for word in line)
    scopes = [(word.sentence, count) for word, count in zip(line.words, counts, strict=True)]
    reached = {scopes[index] for index in signs}
    return frozenset(index for index, scope in enumerate(scopes) if scope in reached)


def shows_one(line: Line, phrase: Phrase) -> bool:
    """Whether a phrase about *vous* is singular. After *avoir* ("have") people often leave the plural out."""
    before = line.before(phrase.start)[-3:]
    after_avoir = "été" not in before and any("avoir" in verbs.infinitives(word) for word in before)
    return phrase.is_plural(line) is False and not after_avoir


def _is_counted(line: Line, index: int, people: Mapping[str, Paradigm]) -> bool:
    """True of *vous deux* ("you two"), *l'un de vous* ("one of you") and *parmi vous* ("among you")."""
    before, following = line[index - 1], line[index + 1]
    if not line.joined(index) and is_people(following, people) and not verbs.readings(following):
        return not line.is_word(index - 1)  # *vous humains* ("you humans")
    if following in NUMBERS or following in ("tous", "toutes", "autres"):
        return not line.joined(index) and line[index + 2] not in DETERMINERS | {"fois", "ans", "jours", "heures"}
    article = index + 1 + (following == ",")
    if line[article] == "les" and line[article + 1].endswith(("s", "x")) and line[article + 2] in (",", "vous"):
        return not line.joined(index) and before not in SUBJECTS | {"est"}  # *vous, les humains* ("you humans")
    if before == "de":
        return line[index - 2] in _PARTS and not verbs.is_infinitive(following)
    return before == "parmi" or (before == "entre" and following != "et")


def _acts_together(line: Line, clause: Clause) -> bool:
    """Whether "all", "together" or "each" goes with the verb: *vous vivez ensemble* ("you live together")."""
    verb = clause.verb
    if "les" in (line[verb - 1], line[verb + 1] * line.joined(verb + 1)):
        return False
    index = line.skip_adverbs(verb + 1 + line.joined(verb + 1))
    if (verbs.is_infinitive(line[index]) or inflection.participle(line[index])) and line[index + 1] == "ensemble":
        return True
    if line[index] in ("tous", "toutes"):
        is_object = line[index + 1] in DETERMINERS and "être" not in verbs.infinitives(line[verb])
        return not is_object and line[index + 1] not in ("ceux", "celles", "seules", "sortes")
    return line[index] in ("ensemble", "nombreux", "nombreuses", "chacun", "chacune") and line[index + 1] != "de"


def _is_all_of_you(line: Line, clause: Clause) -> bool:
    """Whether "both" or "all" comes later in a clause with *vous*: *je vous aime tous* ("I love you all")."""
    start = first_clitic(line, clause.verb)
    pronouns = {line[index] for index in range(start, clause.verb)}
    has_plural = clause.person in ("nous", "on", "ils", "elles") or not pronouns.isdisjoint(("les", "nous", "leur"))
    if has_plural or (clause.person != "vous" and "vous" not in pronouns):
        return False
    words = list(takewhile(lambda word: word[0].isalnum() and word not in CONJUNCTIONS, line.after(clause.verb)))
    if tuple(words[-3:-1]) in (("tous", "les"), ("toutes", "les")):
        return words[-1] in NUMBERS and "les" not in words[:-3] and "nous" not in words
    return words[-1:] in (["tous"], ["toutes"], ["ensemble"]) and clause.person != "vous" and _is_bare(words[:-1])


def _is_bare(words: Sequence[str]) -> bool:
    return all(word not in DETERMINERS and word not in PREPOSITIONS and word != "nous" for word in words)


def _is_mutual(line: Line, clause: Clause) -> bool:
    """True of *vous vous connaissez* ("you know each other"), *dispersez-vous* and *l'un pour l'autre*."""
    after = " ".join(line.after(clause.verb)[:8])
    if _EACH_OTHER.search(after) or _FORMATION.match(after) or _HANDSHAKE.match(f"{line[clause.verb]} {after}"):
        return True
    verb = clause.verb
    pronoun = verb + 1 + (line[verb + 1] in ("de", "pas"))
    if line[pronoun] == "vous" and verbs.is_infinitive(line[pronoun + 1]) and not line.joined(pronoun):
        verb = pronoun + 1  # *vous allez vous séparer*
    is_reflexive = line[verb - 1] == "vous" and verb - 1 != clause.subject
    is_reflexive |= clause.imperative and line.joined(verb + 1) and line[verb + 1] == "vous"
    if not is_reflexive:
        return False
    following = line[line.skip_adverbs(verb + 1 + line.joined(verb + 1))]
    has_partner = following in _WITH_PARTNER or line.reads(verb + 1, "vous", "même")
    is_mutual = verbs.infinitives(line[verb]) & _MUTUAL or line[verb].startswith(_MUTUAL_STEMS)
    return bool(is_mutual) and not has_partner


def _is_plural_predicate(line: Line, clause: Clause, people: Mapping[str, Paradigm]) -> bool:
    """True of *vous êtes mes hôtes* ("you are my guests"), *... mari et femme*, *vous formez un couple*."""
    lemmas = verbs.infinitives(line[clause.verb])
    index = line.skip_adverbs(clause.verb + 1 + line.joined(clause.verb + 1))
    if not lemmas & {"être", "devenir", "rester", "former", "faire"}:
        return False
    index += line[index] in ("que", "qu'", "comme", "devenus", "restés")
    word, noun = line[index], index + 1 + (inflection.prenominal(line[index + 1], "") is not None)
    if word in ("un", "une"):
        return line[noun] in _BANDS and (line[noun] != "équipe" or "être" in lemmas or noun > index + 1)
    if lemmas & {"former", "faire"}:
        return False
    if word in NUMBERS or word == "combien":
        return not line.is_word(index + 1) or line[index + 1] == "à" or is_people(line[index + 1], people)
    if word in ("des", "mes", "nos", "ses", "les", "de"):
        is_any_plural = word not in ("les", "de") and line[noun].endswith(("s", "x")) and line[noun] not in _ORIGINS
        is_noun = is_people(line[noun], people) and not (word == "les" and inflection.listed_adjective(line[noun]))
        return is_noun or (is_any_plural and not line.capitalised(noun))
    is_pair = word in _PARTNERS and line[index + 1] == "et" and line[index + 2] in _PARTNERS
    return is_pair or (word in word_list("crowds") and not inflection.adjective(word) and word != "villageois")


def joint_words(line: Line) -> set[int]:
    """The words after a subject such as "you and Marie". A *vous* there means the two, whoever is addressed."""
    joint: set[int] = set()
    for index in range(len(line.words)):
        if is_paired(line, index) or _is_linked_toi(line, index):
            after = line.after(index)
            ends = (place for place, word in enumerate(after) if word in (",", "vous") or verbs.looks_plural(word))
            end = next(ends, len(after))
            if "moi" not in (*after[:end], line[index - 2]):
                joint.update(range(index + 1 + end, index + 1 + len(after)))
    return joint


def _is_linked_toi(line: Line, index: int) -> bool:
    """Whether *toi* and someone else share a plural verb that follows without a pause: *ni toi ni lui ne savez*."""
    if line[index] != "toi" or line.joined(index) or line[index - 1] in PREPOSITIONS:
        return False
    if {"et", "ni", "ou"}.isdisjoint((line[index - 1], line[index + 1])):
        return False
    return any(map(verbs.looks_plural, takewhile(str.isalpha, (word.rstrip("'") for word in line.after(index)))))
