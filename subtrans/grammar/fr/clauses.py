"""Verbs whose subject is a pronoun, and the clitics (unstressed object pronouns) that stand beside them."""

from dataclasses import dataclass

from subtrans.grammar.fr import verbs
from subtrans.grammar.fr.lexicon import CONJUNCTIONS, DETERMINERS, NEGATIONS, PREPOSITIONS, SUBJECTS, is_function_word
from subtrans.grammar.fr.line import Line
from subtrans.support.word_sets import word_set

_CLITIC_ORDER = tuple(
    word_set(words) for words in ("ne n'", "me m' te t' se s' nous vous", "le la les l'", "lui leur", "y", "en")
)
PERSONS = {
    "je": "je", "j'": "je", "me": "je", "m'": "je", "moi": "je", "tu": "tu", "te": "tu", "t'": "tu", "toi": "tu",
    "nous": "nous", "vous": "vous", "on": "on", "il": "il", "elle": "elle", "ils": "ils", "elles": "elles",
}  # fmt: skip
PERSON_NUMBERS = {"je": 0, "tu": 1, "nous": 3, "vous": 4}
_PREFIXES = word_set("sous sur re ré co contre entre")
_BEFORE_VERB = _PREFIXES.union(*_CLITIC_ORDER)
_DEFINITE = word_set("le la les l' ce cet cette ces mon ma mes ton ta tes son sa ses notre nos votre vos leur leurs")
_REPLIES = word_set(
    """oui ouais non merci bon bonjour bonsoir salut ok oh ah voilà bravo pardon exact parfait demain désolé désolée hé
    eh écoute vite tiens attention silence"""
)
_LIMITING = word_set("seul seule seuls seules seulement même alors ni")
_ELIDED_TU = word_set("es as étais avais auras aurais iras irais aies")
_ASKING = word_set("que qu' quoi qui où quand comment pourquoi combien quel quelle quels quelles lequel laquelle")
# Verbs whose *-vous* is the reflexive of a command, and verbs whose *-vous* is the subject of a question.
_REFLEXIVE = word_set(
    """asseoir rasseoir taire dépêcher souvenir méfier enfuir calmer détendre lever réveiller reposer amuser assurer
    inquiéter concentrer agenouiller allonger approcher éloigner écarter débrouiller grouiller magner ressaisir fier
    habiller déshabiller occuper mêler accrocher rassurer tracasser fâcher énerver moquer gêner soucier embêter
    exciter excuser fatiguer affoler emballer plaindre retourner"""
)
_ASKED = word_set(
    """être avoir savoir vouloir pouvoir devoir penser croire connaître aimer comprendre voir entendre désirer
    souhaiter préférer habiter vivre travailler venir aller"""
)


@dataclass(frozen=True, slots=True)
class Clause:
    """A verb and its person. `subject` is the pronoun's index; an imperative and a verb after "and" have none."""

    verb: int
    person: str
    subject: int | None = None
    imperative: bool = False


def skip_clitics(line: Line, index: int) -> int:
    """The first word from here that is no clitic: *faites* in *ne vous en faites pas* ("don't worry")."""
    for slot in _CLITIC_ORDER:
        index += line[index] in slot and not line.joined(index)
    return index + (line[index] in _PREFIXES and line.joined(index + 1))


def first_clitic(line: Line, verb: int) -> int:
    """Where the object pronouns before a verb begin."""
    if line[verb - 1] not in _BEFORE_VERB:
        return verb
    verb -= line[verb - 1] in _PREFIXES and line.joined(verb)
    for slot in reversed(_CLITIC_ORDER):
        verb -= line[verb - 1] in slot and not line.joined(verb - 1)
    return verb


def clauses_with_subject(line: Line) -> dict[int, Clause]:
    """The clauses whose subject is a pronoun, by the index of their verb."""
    clauses: dict[int, Clause] = {}
    for index, word in enumerate(line):
        if word not in PERSONS or is_paired(line, index):
            continue
        if line.joined(index):
            clause = _inverted(line, index)
        else:
            clause = _plain(line, index) or _stressed(line, index) or _unhyphenated(line, index)
        if clause:
            clauses.setdefault(clause.verb, clause)
    return clauses


def is_paired(line: Line, index: int) -> bool:
    """Whether this *toi* or *vous* is one of two subjects: *toi et ta sœur* ("you and your sister")."""
    if line[index] not in ("toi", "vous") or line.joined(index):
        return False
    if line[index + 1] == "et" or line[index - 1] == line[index + 1] == "ni":
        return _opens_clause(line, index - (line[index - 1] in _LIMITING))
    if line[index - 1] != "et" or not line.is_word(index - 2):
        return False
    starts = range(index - 2, index - 5, -1)
    start = next((start for start in starts if _opens_clause(line, start)), None)
    return start is not None and _names_someone(line, range(start, index - 1))


def _names_someone(line: Line, places: range) -> bool:
    """Whether some words are a name, a definite noun phrase or a pronoun."""
    first = line[places[0]]
    if first in _DEFINITE:
        return len(places) > 1 and not any(line[place] in ("est", "a") for place in places)
    is_name = is_given_name(line, places[0]) and all(map(line.capitalised, places))
    return is_name or (len(places) == 1 and first in ("lui", "elle", "eux", "elles"))


def is_given_name(line: Line, index: int) -> bool:
    """Whether a word with a capital may be a name, even at the start of a sentence."""
    word = line[index]
    is_command = word.endswith(("ez", "s")) and bool(verbs.readings(word))
    return line.capitalised(index) and not (is_command or word in _REPLIES or is_function_word(word))


def _opens_clause(line: Line, index: int) -> bool:
    return not line.is_word(index - 1) or line[index - 1] in CONJUNCTIONS - {"et", "ou"} | _ASKING | {"comme"}


def _fits(person: str, verb: str) -> bool:
    if person == "vous":
        return verbs.looks_plural(verb)
    if person == "nous":
        return verb.endswith("ons") or verb == "sommes"
    return verb.isalpha() and (verb == "entre" or not is_function_word(verb))


def _plain(line: Line, index: int) -> Clause | None:
    """A subject pronoun before its verb. The *vous* of *ne vous levez pas* ("don't get up") is an object instead."""
    word, verb = line[index], skip_clitics(line, index + 1)
    if not _fits(PERSONS[word], line[verb]) or is_clipped_command(line, index, verb):
        return None
    if word == "t'":
        has_subject = line[index - 1] in SUBJECTS | {"ca", "ne"} or line.joined(verb + 1)
        is_subject = not has_subject and _elides_tu(line, index, verb)
    elif word in ("vous", "nous"):
        is_subject = line[index - 1] != "ne" and not (line.joined(verb + 1) and line[verb + 1] == word)
    elif word == "tu":
        is_subject = bool(verbs.twins_after_subject(line[verb]))
    else:
        is_subject = word in SUBJECTS and not (word.startswith("elle") and line[index - 1] in PREPOSITIONS)
    return Clause(verb, PERSONS[word], index) if is_subject else None


def _elides_tu(line: Line, index: int, verb: int) -> bool:
    """Whether *t'* is the spoken form of the subject *tu*, as in *t'as vu ?* ("did you see?"), and not an object."""
    if line[index - 1] in ("et", "ou", "puis") and line[verb] not in ("es", "as") and "je" in line.before(index):
        return False
    is_second = line[verb].endswith(("s", "x")) and bool(verbs.twins_after_subject(line[verb]))
    return line[verb] in _ELIDED_TU or (is_second and (_opens_clause(line, index) or line[index - 1] in ("et", "toi")))


def is_clipped_command(line: Line, pronoun: int, verb: int) -> bool:
    """Whether a negative imperative has dropped its *ne*, as in speech: *t'inquiète pas* ("don't worry")."""
    word = line[pronoun]
    if line.reads(pronoun, "m'", "en", "parle", "pas"):
        return not line.is_word(pronoun - 1)
    if line.is_word(pronoun - 1) or word not in ("te", "t'", "vous") or line[pronoun + 1] in ("ne", "n'", "vous"):
        return False
    if word == "t'" and line[verb] in ("inquiète", "inquiètes"):
        return line[verb + 1] in NEGATIONS or not line.is_word(verb + 1)
    if line[verb + 1] not in NEGATIONS or line.after(verb)[-1:] == ["?"]:
        return False
    if (word != "vous" and line[verb].endswith("e")) or (line[verb - 1] == "en" and line[verb] in ("fais", "faites")):
        return True
    return bool(verbs.infinitives(line[verb]) & _REFLEXIVE)


def _stressed(line: Line, index: int) -> Clause | None:
    """A stressed pronoun as a subject: *c'est toi qui décides* ("it is you who decide")."""
    if line[index] not in ("moi", "toi", "vous", "nous"):
        return None
    after = index + 1 + (line[index + 1] in ("seul", "seule", "seuls", "seules", "aussi", "même", "mêmes"))
    after += line.reads(after, ",", "qui")
    after += line[after] == "qui"
    if after == index + 1:
        return None
    verb, person = skip_clitics(line, after), PERSONS[line[index]]
    has_own_subject = line[after] == person and (line[after - 1] != "qui" or line[after + 1] == person)
    if has_own_subject or line.joined(verb + 1) or not _fits(person, line[verb]):
        return None
    return Clause(verb, person) if person == "vous" or verbs.has_person(line[verb], PERSON_NUMBERS[person]) else None


def _unhyphenated(line: Line, index: int) -> Clause | None:
    """A question that lacks its hyphen: *veux tu venir ?* ("do you want to come?")."""
    word, verb = line[index], index - 1
    if word not in ("tu", "vous") or not _fits(word, line[verb]) or line[first_clitic(line, verb) - 1] in SUBJECTS:
        return None
    is_asked = verbs.infinitives(line[verb]) & _ASKED - {"venir", "aller"} or line[verb - 1] in _ASKING
    is_second = verbs.has_person(line[verb], PERSON_NUMBERS[word]) and line[verb - 1] != "vous"
    return Clause(verb, word, index) if is_second and (is_asked or word == "tu") else None


def _inverted(line: Line, index: int) -> Clause | None:
    """A subject after its verb: *viens-tu ?* ("are you coming?"), but not the reflexive of *levez-vous* ("get up")."""
    word, verb = line[index], index - 1 - (line[index - 1] == "t")
    if word not in SUBJECTS or not _fits(PERSONS[word], line[verb]) or is_appointment(line, verb):
        return None
    if word == "tu" and (line.joined(index + 1) or not verbs.twins(line[verb])):
        return None
    if word in ("vous", "nous") and not _is_question(line, verb):
        return None
    return Clause(verb, PERSONS[word], index)


def _is_question(line: Line, verb: int) -> bool:
    """Whether the *-vous* or *-nous* after a verb is the subject of a question, and not an imperative's reflexive."""
    if has_second_enclitic(line, verb + 1):
        return False
    can_command = line[verb + 1] == "nous" or verbs.IMPERATIVE in verbs.twins(line[verb])
    if first_clitic(line, verb) < verb or not can_command or line[verb - 1] in _ASKING | {"être"}:
        return True
    lemmas = verbs.infinitives(line[verb])
    stops = [word for word in line.after(verb) if word[0] in ",;.!?…"]
    asks = stops[:1] == ["?"] or ("?" in stops and not _ASKING.isdisjoint(line.before(verb)[:2]))
    return not lemmas & _REFLEXIVE and (asks or bool(lemmas & _ASKED))


def has_second_enclitic(line: Line, pronoun: int) -> bool:
    """Whether *en* or *y* follows the pronoun, with or without its hyphen: *allez-vous-en* ("go away")."""
    lacks_hyphen = not line.is_word(pronoun + 2) and first_clitic(line, pronoun - 1) == pronoun - 1
    return line[pronoun + 1] in ("en", "y") and (line.joined(pronoun + 1) or lacks_hyphen)


def is_appointment(line: Line, index: int) -> bool:
    """Whether *rendez-vous* is the noun "appointment", unlike in *vous rendez-vous compte ?* ("do you realise?")."""
    if not line.reads(index, "rendez", "vous"):
        return False
    if line[index - 1] in DETERMINERS or line[index - 1] in PREPOSITIONS or line.joined(index - 1):
        return True
    is_verb = line[index + 2] in ("compte", "utile", "utiles") or line.reads(index + 2, "à", "l'", "évidence")
    return not is_verb and line[index - 1] not in ("vous", "me", "nous")
