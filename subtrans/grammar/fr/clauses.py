"""Verbs whose subject is a pronoun, and the object pronouns that lean on them."""

from dataclasses import dataclass

from subtrans.grammar.fr import verbs
from subtrans.grammar.fr.lexicon import DETERMINERS, NEGATIONS, PREPOSITIONS, SUBJECTS, is_function_word, word_set
from subtrans.grammar.fr.line import Line

_CLITIC_ORDER = tuple(
    word_set(words) for words in ("ne n'", "me m' te t' se s' nous vous", "le la les l'", "lui leur", "y", "en")
)
PERSONS = {
    "je": "je", "j'": "je", "me": "je", "m'": "je", "moi": "je", "tu": "tu", "te": "tu", "t'": "tu", "toi": "tu",
    "nous": "nous", "vous": "vous", "on": "on", "il": "il", "elle": "elle", "ils": "ils", "elles": "elles",
}  # fmt: skip
_ELIDED_TU = word_set("es as étais avais auras aurais iras irais aies")
_ASKING = word_set("que qu' quoi qui où quand comment pourquoi combien quel quelle quels quelles lequel laquelle")
# Verbs whose *-vous* is the reflexive of a command, and verbs whose *-vous* is the subject of a question.
_REFLEXIVE = word_set(
    """asseoir rasseoir taire dépêcher souvenir méfier enfuir calmer détendre lever réveiller reposer amuser assurer
    inquiéter concentrer agenouiller allonger approcher éloigner écarter débrouiller grouiller magner ressaisir fier
    habiller déshabiller occuper mêler accrocher rassurer tracasser fâcher énerver moquer gêner soucier embêter"""
)
_ASKED = word_set(
    """être avoir savoir vouloir pouvoir devoir penser croire connaître aimer comprendre voir entendre désirer
    souhaiter préférer habiter vivre travailler venir aller"""
)


@dataclass(frozen=True, slots=True)
class Clause:
    """A verb and its person. `subject` is the pronoun's index; a command and a second verb after *et* have none."""

    verb: int
    person: str
    subject: int | None = None
    imperative: bool = False


def skip_clitics(line: Line, index: int) -> int:
    """The first word from here that is no object pronoun: *ne vous en* **faites** *pas*."""
    for slot in _CLITIC_ORDER:
        index += line[index] in slot and not line.joined(index)
    return index


def first_clitic(line: Line, verb: int) -> int:
    """Where the object pronouns before a verb begin."""
    for slot in reversed(_CLITIC_ORDER):
        verb -= line[verb - 1] in slot and not line.joined(verb - 1)
    return verb


def clauses_with_subject(line: Line) -> dict[int, Clause]:
    """The clauses whose subject is a pronoun, by the index of their verb."""
    clauses: dict[int, Clause] = {}
    for index, word in enumerate(line):
        if word in PERSONS:
            clause = _inverted(line, index) if line.joined(index) else _plain(line, index) or _stressed(line, index)
            if clause:
                clauses.setdefault(clause.verb, clause)
    return clauses


def _fits(person: str, verb: str) -> bool:
    if person == "vous":
        return verbs.looks_plural(verb)
    if person == "nous":
        return verb.endswith("ons") or verb == "sommes"
    return verb.isalpha() and not is_function_word(verb)


def _plain(line: Line, index: int) -> Clause | None:
    """*Vous ne le savez pas*; *t'as raison*. The *vous* of *ne vous levez pas* and *vous levez-vous* is an object."""
    word, verb = line[index], skip_clitics(line, index + 1)
    if not _fits(PERSONS[word], line[verb]) and not (word == "tu" and line[verb] == "entres"):
        return None
    if word == "t'":
        is_subject = line[verb] in _ELIDED_TU or _elides_tu(line, index, verb)
        is_subject &= line[index - 1] not in SUBJECTS - {"ça"} and line[index - 1] != "ne" and not line.joined(verb + 1)
    elif word in ("vous", "nous"):
        is_subject = line[index - 1] != "ne" and not (line.joined(verb + 1) and line[verb + 1] == word)
        is_subject &= not is_clipped_command(line, index, verb)
    elif word == "tu":
        is_subject = bool(verbs.twins(line[verb])) or bool(verbs.twins(line[verb] + "s"))
    else:
        is_subject = word in SUBJECTS and not (word.startswith("elle") and line[index - 1] in PREPOSITIONS)
    return Clause(verb, PERSONS[word], index) if is_subject else None


def _elides_tu(line: Line, index: int, verb: int) -> bool:
    """*T'entends ?* and *t'en veux ?* have lost the *u* of *tu*; *t'en fais pas* is a command."""
    opens = not line.is_word(index - 1) or line[index - 1] in ("si", "que", "quand", "mais", "pourquoi", "comment")
    is_second = line[verb].endswith(("s", "x")) and "present" in verbs.twins(line[verb])
    return opens and is_second and not is_clipped_command(line, index, verb) and "je" not in line.before(index)


def is_clipped_command(line: Line, pronoun: int, verb: int) -> bool:
    """*T'inquiète pas*, *vous en faites pas*: a negative command without its *ne*."""
    if (
        line.is_word(pronoun - 1)
        or line[pronoun + 1] in ("ne", "n'", "vous")
        or line[pronoun] not in ("te", "t'", "vous")
    ):
        return False
    if line[verb] in ("inquiète", "inquiètes") and line[pronoun] == "t'":
        return True
    is_reflexive = verbs.infinitives(line[verb]) & _REFLEXIVE or line[verb - 1] == "en" and line[verb][:3] == "fai"
    return line[verb + 1] in NEGATIONS and bool(is_reflexive)


def _stressed(line: Line, index: int) -> Clause | None:
    """*C'est toi qui décides*, *vous seul pouvez*."""
    if line[index] not in ("moi", "toi", "vous", "nous"):
        return None
    after = index + 1 + (line[index + 1] in ("seul", "seule", "seuls", "seules", "aussi", "même", "mêmes"))
    after += line.reads(after, ",", "qui")
    after += line[after] == "qui"
    verb, person = skip_clitics(line, after), PERSONS[line[index]]
    if after == index + 1 or not _fits(person, line[verb]) or (line[after] == "vous" and line[after - 1] != "qui"):
        return None
    own = {"je": 0, "tu": 1, "nous": 3, "vous": 4}[person]
    agrees = person == "vous" or any(reading.person == own for reading in verbs.readings(line[verb]))
    return (
        Clause(verb, person)
        if agrees and "et" not in line.before(index)[-1:] + [line[after]] or (agrees and line.opens_sentence(index - 1))
        else None
    )


def _inverted(line: Line, index: int) -> Clause | None:
    """*Viens-tu ?*, *a-t-elle*, *où allez-vous ?*, but not the command *levez-vous*."""
    word, verb = line[index], index - 1 - (line[index - 1] == "t")
    if word not in SUBJECTS or not _fits(PERSONS[word], line[verb]) or is_appointment(line, verb):
        return None
    if word == "tu" and (line.joined(index + 1) or not verbs.twins(line[verb])):
        return None
    if word in ("vous", "nous") and not _is_question(line, verb):
        return None
    return Clause(verb, PERSONS[word], index)


def _is_question(line: Line, verb: int) -> bool:
    if line.joined(verb + 2):
        return False
    if first_clitic(line, verb) < verb or (
        line[verb + 1] == "vous" and verbs.IMPERATIVE not in verbs.twins(line[verb])
    ):
        return True
    lemmas = verbs.infinitives(line[verb])
    if lemmas & _REFLEXIVE and line[verb - 1] not in _ASKING:
        return False
    stops = [word for word in line.after(verb) if word[0] in ",;.!?…"]
    asked = stops[:1] == ["?"] or line[verb - 1] in _ASKING or line[verb - 1] in ("être", "aussi")
    return asked or bool(lemmas & _ASKED) or not _ASKING.isdisjoint(line.before(verb)[:2]) and "?" in stops


def is_appointment(line: Line, index: int) -> bool:
    """The noun *rendez-vous*, as against *vous rendez-vous compte ?* and *rendez-vous à l'évidence*."""
    if not line.reads(index, "rendez", "vous"):
        return False
    if line[index - 1] in DETERMINERS or line[index - 1] in PREPOSITIONS:
        return True
    is_verb = line[index + 2] in ("compte", "utile", "utiles") or line.reads(index + 2, "à", "l'", "évidence")
    return not is_verb and line[index - 1] not in ("vous", "me", "nous")
