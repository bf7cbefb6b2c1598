"""Runs of words that share a gender and a number: *une bonne actrice* ("a good actress")."""

from collections.abc import Mapping
from dataclasses import dataclass

from subtrans.grammar.fr import inflection, nouns, verbs
from subtrans.grammar.fr.inflection import BEFORE_VOWEL, Paradigm
from subtrans.grammar.fr.lexicon import is_function_word, starts_with_vowel
from subtrans.grammar.fr.line import WINDOW, Line
from subtrans.grammar.fr.spelling import Changes
from subtrans.support.word_sets import word_set

_DETERMINERS = [
    Paradigm(*forms.split())
    for forms in (
        "un une des des", "le la les les", "mon ma mes mes", "ton ta tes tes", "son sa ses ses",
        "notre notre nos nos", "votre votre vos vos", "leur leur leurs leurs",
    )
]  # fmt: skip
_DETERMINER_OF = {form: forms for forms in _DETERMINERS for form in forms} | {"l'": _DETERMINERS[1]}
_BEFORE_ADJECTIVE = Paradigm("un", "une", "de", "de")
ALL = Paradigm("tous", "toutes", "tous", "toutes")
DEMONSTRATIVE = Paradigm("celui", "celle", "ceux", "celles")
_NATIONALITIES = ("ais", "ois", "ien", "éen", "cain", "and", "gnol")
_NAMES = word_set("julien lucien adrien sébastien damien fabien aurélien françois armand fernand")
# Adjectives that stand for a person after an article: *tu es le meilleur* ("you are the best").
_STANDING_ALONE = word_set(
    """seul premier dernier meilleur bienvenu prochain suivant second nouveau fou con nul grand petit gentil méchant
    même préféré favori protégé obligé égal supérieur élu aimé adoré pauvre vieux malin fainéant bon ingrat innocent"""
)
_LINKS = word_set("et ou mais ni")
_DEGREES = word_set("très si trop super")
_INVARIABLE = word_set("debout cool sexy chic sympa super bien mal")


@dataclass(frozen=True, slots=True)
class Phrase:
    """The paradigm of each word, by its index.

    A phrase `counts` if the English shows its number too, as it does for a noun or for "each other".
    """

    words: Mapping[int, Paradigm]
    counts: bool = False

    @property
    def start(self) -> int:
        return min(self.words)

    def is_plural(self, line: Line) -> bool | None:
        """`None` if no word shows it."""
        numbers = (self.shows(line, index)[1] for index in self.words)
        return next((number for number in numbers if number is not None), None)

    def shows(self, line: Line, index: int) -> tuple[bool | None, bool | None]:
        """Whether a word is feminine and whether plural, if it tells: *mon* ("my") before a vowel has no gender."""
        word, forms = line[index], self.words[index]
        if word in BEFORE_VOWEL.values():
            return False, False
        if forms is ALL:
            return word == "toutes", True
        if word == "l'" or (word in ("mon", "ton", "son") and starts_with_vowel(line[index + 1])):
            return None, False
        return forms.is_feminine(word), forms.is_plural(word)

    def inflected(self, line: Line, feminine: bool | None, plural: bool | None) -> Changes:
        """The words that change for this gender and number. `None` keeps what the phrase shows."""
        shown = {index: self.shows(line, index) for index in self.words}
        if not any(_differs(feminine, gender) or _differs(plural, number) for gender, number in shown.values()):
            return {}
        feminine = any(gender for gender, _ in shown.values()) if feminine is None else feminine
        plural = any(number for _, number in shown.values()) if plural is None else plural
        changes = {index: forms.form(feminine, plural) for index, forms in self.words.items()}
        for index, new in changes.items():
            if new in BEFORE_VOWEL and starts_with_vowel(changes.get(index + 1, "")) and not plural:
                changes[index] = BEFORE_VOWEL[new]
        return changes


def _differs(wanted: bool | None, shown: bool | None) -> bool:
    return wanted is not None and shown is not None and wanted != shown


def adjective_phrase(line: Line, index: int) -> Phrase | None:
    """An adjective or a list of them: *jeune, beau et riche* ("young, handsome and rich")."""
    words: dict[int, Paradigm] = {}
    for _ in range(WINDOW):
        index += line[index] in ("fort", "fin") and _adjective(line, index + 1) is not None
        whole = line[index] in ("tout", "toute", "toutes")
        forms = _adjective(line, index + whole)
        if forms and not (words and _starts_clause(line, index + whole)):
            if whole and not starts_with_vowel(forms.masculine):
                words[index] = Paradigm("tout", "toute", "tout", "toutes")
            index += whole
            words[index] = forms
        elif line[index] not in _INVARIABLE:
            break
        following = _next_conjunct(line, index + 1)
        if following is None:
            break
        index = following
    return Phrase(words) if words else None


def _adjective(line: Line, index: int) -> Paradigm | None:
    """The adjective at an index, unless it is a name or part of a compound such as *là-bas* ("over there")."""
    if line[index - 2].startswith("sain") and line[index] in inflection.paradigm("sauf"):
        return inflection.paradigm("sauf")
    is_compound = line.joined(index) or line.joined(index + 1) or line.reads(index - 1, "là", "bas")
    forms = None if is_compound else inflection.adjective(line[index])
    if forms and line.is_name(index):
        return forms if forms.masculine.endswith(_NATIONALITIES) and forms.masculine not in _NAMES else None
    return forms


def _next_conjunct(line: Line, index: int) -> int | None:
    """Where the next adjective of a list may stand. After a comma the list must go on, unlike in "ready, darling"."""
    if line[index] in ("que", "qu'") and line[index - 2] in ("plus", "moins", "aussi"):
        return index + 1
    if line[index] == "," and line[index + 1] in _LINKS | {"pas"}:
        return line.skip_adverbs(index + 2)
    if line[index] == ",":
        following = line.skip_adverbs(index + 1)
        return following if line[following + 1] in ("et", "ou") else None
    if line[index] in ("de", "d'", "à") and line[index + 2] in _LINKS and _is_plain_complement(line[index + 1]):
        index += 2
    return line.skip_adverbs(index + 1) if line[index] in _LINKS else None


def _is_plain_complement(word: str) -> bool:
    """Whether the next adjective cannot describe this word: *toi* in *fier de toi et ravi* ("proud of you, glad")."""
    is_linking = word in ("être", "rester", "devenir", "paraître")
    return word in ("toi", "vous", "moi", "lui", "elle", "ça") or (verbs.is_infinitive(word) and not is_linking)


def _starts_clause(line: Line, index: int) -> bool:
    """Whether a word after "and" opens a clause and ends the list: *et seul Paul le sait* ("and only Paul knows")."""
    following = line[index + 1]
    if line[index] in ("bon", "fait", "faites", "dit", "dites", "vu") or following in _DETERMINER_OF:
        return True
    return line.is_word(index + 1) and not is_function_word(following) and not verbs.is_infinitive(following)


def noun_phrase(line: Line, index: int, people: Mapping[str, Paradigm]) -> Phrase | None:
    """A phrase for a person: *un bon acteur* ("a good actor").

    A noun of fixed gender, such as *une star*, gives none.
    """
    one = index + (line[index] == "l'")
    if line[one] in ("un", "une") and line[one + 1] in ("des", "de"):
        return _one_of(line, one, people)
    if line[index] in DEMONSTRATIVE:
        return Phrase({index: DEMONSTRATIVE}, counts=True) if line[index + 1] in ("qui", "que", "qu'") else None
    determiner = _BEFORE_ADJECTIVE if line[index] == "de" else _DETERMINER_OF.get(line[index])
    start = index + (determiner is not None)
    superlative = line[start] in ("plus", "moins")
    adjectives = _before_noun(line, start + (superlative or line[start] in _DEGREES), people, superlative)
    if line[index] == "de" and not any(forms.is_plural(line[place]) for place, forms in adjectives.items()):
        return None
    if line[index] in ("un", "une") and adjectives:
        determiner = _BEFORE_ADJECTIVE
    words = ({index: determiner} if determiner else {}) | adjectives
    head = max(words, default=index - 1) + 1
    noun = people.get(line[head]) or inflection.epicene(line[head])
    if noun and not line.joined(head + 1) and (words or not line.is_name(head)):
        if line.reads(head + 1, ",", "pas") and line[head + 3] in people:  # "a doctor, not a magician"
            words[head + 3] = people[line[head + 3]]
        return _with_noun(line, head, words, noun)
    return _without_noun(line, head, words, superlative) if determiner else None


def _one_of(line: Line, one: int, people: Mapping[str, Paradigm]) -> Phrase | None:
    """In *l'une des meilleures* ("one of the best") the gender changes, and each part keeps its number."""
    start = one + 1 + (line[one + 1] == "de")
    many = noun_phrase(line, start, people) if line[start] not in ("un", "une", "l'") else None
    if not many or not many.is_plural(line):
        return None
    plurals = {index: (forms.form(False, True), forms.form(True, True)) for index, forms in many.words.items()}
    words = {one: ("un", "une"), **plurals}
    return Phrase({index: Paradigm(*pair, *pair) for index, pair in words.items() if index != start})


def _before_noun(line: Line, index: int, people: Mapping[str, Paradigm], superlative: bool) -> dict[int, Paradigm]:
    words = {}
    for place in range(index, index + 4):
        forms = _adjective(line, place)
        precedes = inflection.prenominal(line[place], line[place + 1]) or line[place + 1] in people
        if not forms or not (superlative or (precedes and line[place] not in people)):
            break
        words[place] = forms
    return words


def _with_noun(line: Line, index: int, words: dict[int, Paradigm], noun: Paradigm) -> Phrase | None:
    if noun.masculine in ("ami", "copain") and line[index - 1].startswith("petit"):
        return None  # *petit ami*: the English says "boyfriend" or "girlfriend"
    words[index] = noun
    following = line.skip_adverbs(index + 1)
    if not line.joined(following) and (rest := adjective_phrase(line, following)):
        words.update(rest.words)
    elif len(words) == 1 and (rest := adjective_phrase(line, index)):
        words = {**rest.words, **words}
    is_noun = len(words) > 1 or not inflection.adjective(line[index]) or noun.masculine in ("marié", "fiancé")
    return Phrase(dict(sorted(words.items())), counts=is_noun)


def _without_noun(line: Line, index: int, words: dict[int, Paradigm], superlative: bool) -> Phrase | None:
    """An adjective that stands for a person: *le meilleur* ("the best"), but not *le seul espoir* ("the only hope")."""
    forms = _adjective(line, index)
    is_person = forms and (forms.masculine in _STANDING_ALONE or forms.masculine.endswith(_NATIONALITIES))
    if forms and is_person and not nouns.is_listed(line[index]):
        words[index] = forms
        index += 1
    elif len(words) < 2 or not (superlative or words[index - 1].masculine in _STANDING_ALONE):
        return None
    ends = not line.is_word(index) or is_function_word(line[index]) or verbs.is_infinitive(line[index])
    return Phrase(words) if ends and not line.joined(index) else None
