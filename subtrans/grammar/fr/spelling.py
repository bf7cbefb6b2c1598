"""From changed words to edits: capitals, apostrophes, and the elision that a change starts or ends."""

from collections.abc import Sequence

from subtrans.edits import Edit, Rewrite
from subtrans.grammar.fr.lexicon import starts_with_vowel
from subtrans.grammar.fr.line import Line
from subtrans.grammar.words import match_case, merged

Changes = dict[int, str]
"""New words, in lower case and not elided, by their index in the line."""

_ELISIONS = {"ne": "n'", "me": "m'", "te": "t'", "se": "s'", "de": "d'", "que": "qu'", "le": "l'", "la": "l'"}
_FULL = {elided: full for full, elided in reversed(_ELISIONS.items())}
_BEFORE_VOWEL = {"ma": "mon", "ta": "ton", "sa": "son"}


def spell(line: Line, wordings: Sequence[Changes]) -> Rewrite:
    """The word before a change may gain or lose its elision: *vous n'allez pas*, *tu ne vas pas* ("you don't go")."""
    changes = {index: new for wording in reversed(wordings) for index, new in wording.items()}
    edits = []
    for index, new in changes.items():
        edits.append(_edit(line, index, new, changes.get(index + 1, line[index + 1])))
        before = _FULL.get(line[index - 1], line[index - 1])
        onset_changed = starts_with_vowel(new) != starts_with_vowel(line[index])
        is_clipped = line[index - 1] == "d'" and not starts_with_vowel(line[index])  # *d'toi* gives *de vous*
        if (onset_changed or is_clipped) and before in _ELISIONS and index - 1 not in changes:
            edits.append(_edit(line, index - 1, before, new))
    return merged(line.text, edits)


def _edit(line: Line, index: int, new: str, following: str) -> Edit:
    word = line.words[index]
    head, _, last = new.rpartition(" ")
    if starts_with_vowel(following) and (new == "te" or not word.joined):
        new = f"{head} {_ELISIONS.get(last) or _BEFORE_VOWEL.get(last, last)}".lstrip()
    if new == word.lower:
        return Edit(word.start, word.end, line.written(index))
    end = word.end
    if new.endswith("'"):
        end = line.words[index + 1].start
    elif word.lower.endswith("'") and line.text[end : end + 1].isalnum():
        new += "-" if word.joined else " "
    cased = new.upper() if line.shouted else match_case(new, line.written(index).rstrip("'’"))
    return Edit(word.start, end, cased.replace("'", "’") if "'" in cased and "’" in line.text else cased)
