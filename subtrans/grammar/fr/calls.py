"""Phrases that call several people: *les enfants* ("children"), *chers passagers*, *Paul, Marie*."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from subtrans.english import English
from subtrans.grammar.fr import inflection, nouns, verbs
from subtrans.grammar.fr.clauses import Clause, is_given_name
from subtrans.grammar.fr.inflection import Paradigm
from subtrans.grammar.fr.lexicon import DETERMINERS, is_adverb, word_list
from subtrans.grammar.fr.line import Line
from subtrans.support.word_sets import word_set

_TITLES = word_set("messieurs mesdames mesdemoiselles")
_LEAD_INS = word_set("allez bon bonjour bonsoir salut merci hé eh oh ô ok alors au revoir adieu bravo bienvenue à")
_HAILING = word_set("chers chères sales pauvres espèces bande")
"""After one of these any plural noun is a call."""
_PALS = word_set("gars mecs amis copains enfants filles garçons")
_STAND_FOR_NAMES = word_set("papa maman papi mamie monsieur madame")
_NOT_NOUNS = word_set("dehors dedans dessous dessus hélas toutefois néanmoins autrefois mieux")
_THEM = word_set("ils elles eux leur ce c'")
_INTRANSITIVE = word_set("venir aller entrer partir courir revenir filer rester dormir")


def group_calls(
    line: Line, clauses: Mapping[int, Clause], people: Mapping[str, Paradigm], source: English
) -> Iterator[int]:
    """The index of a word of each call to a group."""
    yield from (at for at, word in enumerate(line) if word in _TITLES and line[at - 1] not in DETERMINERS)
    runs = [list(run) for is_word, run in groupby(range(len(line.words)), line.is_word) if is_word]
    for place, run in enumerate(runs):
        words = _without_lead_in(line, run)
        is_called = _is_crowd(line, words, people) and not _is_spoken_of(line, words, clauses) and not source.calls_one
        is_called = is_called or _is_unlisted_crowd(line, words, source)
        if is_called or _ends_with_pals(line, run, clauses) or _names_two(line, words, runs[place + 1 : place + 3]):
            yield run[-1]


def is_people(word: str, people: Mapping[str, Paradigm]) -> bool:
    """Whether a word is a plural noun for people."""
    forms = people.get(word) or inflection.epicene(word)
    return word in word_list("crowds") or bool(forms and forms.is_plural(word))


def _without_lead_in(line: Line, run: list[int]) -> list[int]:
    return run[next((place for place, at in enumerate(run) if line[at] not in _LEAD_INS), len(run)) :]


def _is_crowd(line: Line, places: list[int], people: Mapping[str, Paradigm]) -> bool:
    """True of *soldats*, *mes chers amis*, *bande d'idiots*, *frères et sœurs* and *habitants du village*."""
    words = [line[at] for at in places]
    if words in (["tout", "le", "monde"], ["tous"], ["toutes"]) or words[:2] in (["peuple", "de"], ["peuple", "du"]):
        return True
    if not 0 < len(words) < 6:
        return False
    if len(words) > 1 and words[words[0] == "mes"] in _HAILING:
        return words[-1].endswith(("s", "x")) and len(words) < 5
    head = int(words[0] in ("les", "mes") and len(words) > 1)
    while head + 1 < len(words) and inflection.prenominal(words[head], "") and words[head + 1] not in ("et", "de"):
        head += 1
    rest = words[head + 1 :]
    is_whole = not rest or (rest[0] == "et" and is_people(rest[-1], people))
    is_whole |= words[0] != "les" and rest[:1] in (["de"], ["du"], ["des"], ["d'"])
    return is_whole and is_people(words[head], people)


def _is_unlisted_crowd(line: Line, places: list[int], source: English) -> bool:
    """A plural before an order, which is no name because the English lacks it: *Grenadiers, tirez !* ("fire!")."""
    if len(places) != 1 or not source.orders or source.calls_one:
        return False
    word, index = line[places[0]], places[0]
    is_plural = word.endswith(("s", "x")) and is_given_name(line, index) and not inflection.adjective(word)
    precedes_order = line[index + 1] == "," and verbs.looks_plural(line[index + 2])
    has_name = any(each.telling for each in source.vocatives)
    return is_plural and precedes_order and not has_name and not source.says(word) and word not in _NOT_NOUNS


def _is_spoken_of(line: Line, places: list[int], clauses: Mapping[int, Clause]) -> bool:
    """Whether the people are a topic, as in *vous les aimez, les enfants ?* ("do you like children?"), or in a list."""
    first, last = places[0], places[-1]
    if line[first - 1] == ":" or line[last + 2] in ("qui", "dont") or (line[first - 1] == "," and _lists(line, first)):
        return True
    if line[first] not in ("les", "mes", "tous", "toutes", "tout"):
        return False
    sentence = line.words[first].sentence
    verbs_here = [at for at in clauses if line.words[at].sentence == sentence]
    has_object = any(line[at - 1] == "les" or (line.joined(at + 1) and line[at + 1] == "les") for at in verbs_here)
    is_answer = not verbs_here and line[first - 1] not in _LEAD_INS and line[last + 1] != "!"
    is_topic = has_object or not _THEM.isdisjoint((line[last + 2], *line.before(first)[-6:]))
    return is_answer or (is_topic and line[last] not in ("gars", "mecs"))


def _lists(line: Line, first: int) -> bool:
    """Whether a plural noun phrase ends just before the comma: *vos amis, mes frères*."""
    return line[first - 2].endswith("s") and line[first - 3] in ("les", "des", "mes", "vos", "nos", "ses", "tes", "ces")


def _ends_with_pals(line: Line, run: list[int], clauses: Mapping[int, Clause]) -> bool:
    """A call typed without its comma, where it cannot be an object: *venez les enfants* ("come, children")."""
    last = run[-1]
    if len(run) < 3 or line[last] not in _PALS or line[last - 1] != "les":
        return False
    if line[last - 2] in ("vous", "moi") and line.joined(last - 2):
        verb = clauses.get(last - 3)
        return bool(verb and verb.imperative) and (line[last - 2] == "vous" or line[last] in ("gars", "mecs"))
    is_intransitive = last - 2 in clauses and bool(verbs.infinitives(line[last - 2]) & _INTRANSITIVE)
    return is_intransitive or line[last - 2] in ("y", "ici", "là", "vite", "plaît")


def _names_two(line: Line, words: list[int], following: list[list[int]]) -> bool:
    """Whether a sentence opens by calling two people: *Paul, Marie, ...* or *Paul et Marie, ...*."""
    if not words or not following or line[words[-1] + 1] != "," or "," in line.before(words[0]):
        return False
    if len(words) in (3, 4) and line[words[1]] == "et":
        names, rest = [words[0], words[2]], following[0]
    elif len(words) == len(following[0]) == 1 and len(following) == 2 and line[following[0][0] + 1] == ",":
        names, rest = [words[0], following[0][0]], following[1]
    else:
        return False
    speaks_to_them = line[rest[0]] in ("vous", "ne", "n'") or verbs.looks_plural(line[rest[0]])
    return speaks_to_them and line[names[0]] != line[names[1]] and all(_is_someone(line, at) for at in names)


def _is_someone(line: Line, index: int) -> bool:
    word = line[index]
    return word in _STAND_FOR_NAMES or (is_given_name(line, index) and not (is_adverb(word) or nouns.is_listed(word)))
