"""French wording that shows *vous* ("you") to be several people, whatever the tags say."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from subtrans.grammar.fr import verbs
from subtrans.grammar.fr.clauses import Clause, is_paired
from subtrans.grammar.fr.lexicon import DETERMINERS, NUMBERS, SUBJECTS
from subtrans.grammar.fr.line import Line
from subtrans.grammar.fr.phrases import Phrase
from subtrans.support.word_sets import word_set

_PARTS = (
    word_set("un une chacun chacune aucun aucune lequel laquelle lesquels certains certaines plusieurs qui combien")
    | NUMBERS
)
_ADDRESSED = word_set("messieurs mesdames mesdemoiselles")
_CROWDS = word_set("gars amis enfants filles garçons mecs copains")


def group_signs(line: Line, clauses: Iterable[Clause]) -> list[int]:
    """The words that show that the *vous* near them cannot be one person."""
    signs = [index for index in range(len(line.words)) if _is_counted(line, index) or _is_hailed(line, index)]
    signs += [clause.verb for clause in clauses if clause.person == "vous" and _acts_together(line, clause)]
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


def _is_counted(line: Line, index: int) -> bool:
    """True of *vous deux* ("you two"), *l'un de vous* ("one of you") and *parmi vous* ("among you")."""
    if line[index] != "vous":
        return False
    before, following = line[index - 1], line[index + 1]
    if following in NUMBERS or following in ("tous", "toutes", "autres"):
        return not line.joined(index) and line[index + 2] not in DETERMINERS | {"fois", "ans", "jours", "heures"}
    article = index + 1 + (following == ",")
    if line[article] == "les" and line[article + 1].endswith(("s", "x")) and line[article + 2] in (",", "vous"):
        return not line.joined(index) and before not in SUBJECTS  # *vous, les humains* ("you humans")
    if before == "de":
        return line[index - 2] in _PARTS and not verbs.is_infinitive(following)
    return before == "parmi" or (before == "entre" and following != "et")


def _is_hailed(line: Line, index: int) -> bool:
    """Whether a word is a vocative for a group: *messieurs* ("gentlemen"), *les enfants* ("children")."""
    if line[index] in _ADDRESSED:
        return line[index - 1] not in DETERMINERS
    is_crowd = line[index] in _CROWDS and line[index - 1] in ("les", "mes")
    return is_crowd and not line.is_word(index - 2) and not line.is_word(index + 1)


def _acts_together(line: Line, clause: Clause) -> bool:
    """Whether "all", "together" or "each" follows the verb: *vous vivez ensemble* ("you live together")."""
    index = line.skip_adverbs(clause.verb + 1 + line.joined(clause.verb + 1))
    if line[index] in ("tous", "toutes"):
        counted = line[index + 1] == "les" and line[index + 2] in NUMBERS and not line[index + 3].endswith("s")
        has_object = "les" in (line[clause.verb - 1], line[clause.verb + 1])
        return (counted or line[index + 1] not in DETERMINERS | {"ceux", "celles"}) and not has_object
    return line[index] in ("ensemble", "nombreux", "nombreuses", "chacun", "chacune") and line[index + 1] != "de"


def joint_words(line: Line) -> set[int]:
    """The words after a subject such as "you and Marie". A *vous* there means the two, whoever is addressed."""
    joint: set[int] = set()
    for index in range(len(line.words)):
        if is_paired(line, index):
            after = line.after(index)
            ends = (place for place, word in enumerate(after) if word in (",", "vous") or verbs.looks_plural(word))
            end = next(ends, len(after))
            if "moi" not in (*after[:end], line[index - 2]):
                joint.update(range(index + 1 + end, index + 1 + len(after)))
    return joint
