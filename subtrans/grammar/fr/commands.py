"""Second-person verbs with no subject of their own: imperatives, and the second verb of "you enter and sit"."""

from collections.abc import Mapping

from subtrans.english import English
from subtrans.grammar.fr import inflection, nouns, verbs
from subtrans.grammar.fr.clauses import (
    PERSON_NUMBERS,
    Clause,
    first_clitic,
    is_appointment,
    is_clipped_command,
    skip_clitics,
)
from subtrans.grammar.fr.homographs import ASIDES, is_described, is_no_order, precedes_own_verb, reads_as_verb
from subtrans.grammar.fr.lexicon import DETERMINERS, NEGATIONS, PREPOSITIONS, SUBJECTS, is_adverb, is_function_word
from subtrans.grammar.fr.line import WINDOW, Line
from subtrans.support.word_sets import word_set

_LINKS = word_set("et ou puis mais ni")
_OPENERS = _LINKS | word_set(
    "alors donc maintenant sinon surtout ensuite bon bien ben bah allez oh ah eh hé ok non oui plaît"
)
_BEFORE_COMMAND = PREPOSITIONS | word_set("si s' quand lorsque puisque je j' tu vous c' ça ce merci désolé désolée")
_ENCLITICS = word_set("moi toi m' t' le la les lui leur nous vous y en")
_MODALS = word_set("vouloir pouvoir devoir")
_PLACES = word_set("y où là ici dehors plus vite tout droit doucement donc tous plutôt ailleurs")


def with_commands(line: Line, clauses: Mapping[int, Clause], source: English) -> dict[int, Clause]:
    """`clauses`, and those of the verbs that have no subject."""
    found = dict(clauses)
    subjects = {clause.subject for clause in clauses.values()}
    previous: Clause | None = None
    commands = 0
    for index, word in enumerate(line):
        if previous and line.words[previous.verb].sentence != line.words[index].sentence:
            previous = None
        if index not in found and word.isalpha() and not line.joined(index):
            start = first_clitic(line, index)
            if start not in subjects and (clause := _subjectless(line, index, start, previous, source, commands)):
                found[index] = clause
                commands += clause.imperative
        previous = found.get(index, previous)
    return found


def _subjectless(
    line: Line, verb: int, start: int, previous: Clause | None, source: English, commands: int
) -> Clause | None:
    """`commands` counts the imperatives before this word."""
    word = line[verb]
    plural = verbs.looks_plural(word)
    opens = not line.is_word(start - 1) or line[start - 1] in _OPENERS
    if not (plural or opens or _has_enclitic(line, verb)) or _is_idiom(line, verb, source):
        return None
    is_addressed = previous is not None and previous.person in ("tu", "vous")
    is_ordered = line[start - 2] == "," and len(source.orders) > commands and is_addressed
    if previous and not previous.imperative and not is_ordered and _continues(line, verb, start, previous):
        return Clause(verb, previous.person)
    if word == "soyons" or (word.endswith("ons") and line.joined(verb + 1) and line[verb + 1] == "nous"):
        return Clause(verb, "nous", imperative=True)
    if plural:
        return _plural(line, verb, start, opens)
    is_command = _is_singular_command(line, verb, start, previous, source) and not is_no_order(line, verb, source)
    is_command = is_command or (start == verb and _translates_order(line, verb, previous, source, commands))
    return Clause(verb, "tu", imperative=True) if is_command else None


def _has_enclitic(line: Line, verb: int) -> bool:
    return line.joined(verb + 1) and line[verb + 1] in _ENCLITICS


def _is_idiom(line: Line, verb: int, source: English) -> bool:
    """Whether an imperative is only an interjection, the same for anyone: *allez* ("come on"), *tiens* ("well")."""
    word, following = line[verb], line[verb + 1]
    if is_appointment(line, verb):
        return line.is_word(verb - 1) or not source.demands_surrender
    if word not in ("allez", "va", "tiens") or _has_enclitic(line, verb) or line[verb - 1] in ("ne", "n'", "y", "en"):
        return False
    if not line.is_word(verb + 1):
        return word != "tiens" or not source.says("here", "take", "hold")
    if word == "allez" and not verbs.is_infinitive(line[skip_clitics(line, verb + 1)]):
        return following not in PREPOSITIONS - {"entre"} | _PLACES
    return following in ("falloir", "pour") or line.reads(verb, "tiens", "donc")


def _continues(line: Line, verb: int, start: int, previous: Clause) -> bool:
    """Whether the previous clause's subject holds for this verb too: *tu entres et fermes* ("you enter and close")."""
    person = PERSON_NUMBERS.get(previous.person)
    # a list: *tu mens, triches et voles* ("you lie, cheat and steal")
    is_listed = start == previous.verb + 2 and line[start - 1] == "," and line[verb + 1] in _LINKS
    is_listed &= (
        previous.person in ("tu", "vous") and previous.subject is not None and line.opens_sentence(previous.subject)
    )
    if not (line[start - 1] in _LINKS or is_listed) or person is None or _has_enclitic(line, verb):
        return False
    if previous.person == "vous":
        after_pause = line[start - 2] == "," and start == verb
        return verbs.looks_plural(line[verb]) and not after_pause and not _follows_command(line, previous)
    if line[verb - 1] in DETERMINERS and nouns.is_listed(line[verb].removesuffix("s")):
        return False
    is_participle = verbs.participle_of(line[verb]) and verbs.infinitives(line[previous.verb]) & {"avoir", "être"}
    return not (is_participle or is_function_word(line[verb])) and verbs.has_person(line[verb], person)


def _follows_command(line: Line, clause: Clause) -> bool:
    """Whether a clause is inside an imperative, which a later verb then continues: "take what you want and leave"."""
    before = [word for word in line.before(clause.verb) if word[0].isalnum()]
    if before[:3] == ["s'", "il", "vous"]:
        before = before[4:]
    return bool(before) and verbs.looks_plural(before[0]) and before[1:2] != ["vous"]


def _plural(line: Line, verb: int, start: int, opens: bool) -> Clause | None:
    """A verb in -ez with no subject is a formal or plural imperative, unless it is a name or a participle."""
    word, twins = line[verb], verbs.twins(line[verb])
    is_name = line.capitalised(verb) and not verbs.readings(word)
    if is_name and not (line.opens_sentence(verb) and line.is_word(verb + 1) and not verbs.readings(line[verb + 1])):
        twins = twins if _has_enclitic(line, verb) else {}
    is_participle = not opens and word.endswith("tes") and not _has_enclitic(line, verb)
    is_infinitive = not opens and verbs.infinitives(line[start - 1 - is_adverb(line[start - 1])]) & _MODALS  # misspelt
    if not twins or is_participle or is_infinitive or line[start - 1] == "qui" or line[start - 1] in PREPOSITIONS:
        return None
    leans = start < verb and line[start] not in ("ne", "n'") and line[verb + 1] not in NEGATIONS
    return Clause(verb, "vous", imperative=verbs.IMPERATIVE in twins and not leans)


def _is_singular_command(line: Line, verb: int, start: int, previous: Clause | None, source: English) -> bool:
    """Whether a verb is an informal imperative. *Donne* ("give") is also "he gives", so its position has to tell."""
    word = line[verb]
    if line.joined(verb + 1):
        is_compound = line.joined(verb + 2) and line[verb + 2] not in _ENCLITICS  # *trompe-la-mort* ("daredevil")
        return (
            _has_enclitic(line, verb) and not (is_compound or is_function_word(word)) and bool(command_twin(line, verb))
        )
    if (is_function_word(word) and word != "entre") or line.is_name(verb):
        return False
    if not _has_no_subject(line, verb, start, previous) or not command_twin(line, verb):
        return False
    if line[start] in ("ne", "n'"):
        return word not in ("importe", "empêche") or line[verb + 1] in NEGATIONS
    if start < verb:
        return is_clipped_command(line, start, verb)
    opens_line = line.opens_sentence(verb) and line.words[verb].sentence == 0
    has_object = word.endswith("s") and line[verb + 1] in ("tout", "ça", "cela") and not line.is_word(verb + 2)
    return (has_object or not (opens_line and source.opens_with_noun)) and reads_as_verb(line, verb)


def _translates_order(line: Line, verb: int, previous: Clause | None, source: English, commands: int) -> bool:
    """Whether a verb that opens a phrase is an imperative because the English has an order left over."""
    word, following = line[verb], line[verb + 1]
    if is_function_word(word) or line.is_name(verb) or line.joined(verb + 1) or not verbs.readings(word):
        return False
    before, after_command = line.before(verb), previous is not None and previous.imperative
    if line[verb - 1] in _LINKS and line.is_word(verb - 2) and not after_command and (previous or len(before) > 3):
        return False
    is_owned = following in ("de", "du", "d'", ":") and line[verb + 2] != "abord" and not after_command
    if line[verb - 1] in ("bon", "bien") or word == "remarque" or is_owned or precedes_own_verb(line, verb):
        return False
    is_noun = line[verb - 1] in _LINKS | {","} and nouns.is_listed(word) and not line.is_word(verb + 1)
    if "qui" in before or is_noun or (before.count(",") > 1 and before[0] in DETERMINERS):
        return False
    return len(source.orders) > commands and bool(command_twin(line, verb)) and not is_described(line, verb)


def command_twin(line: Line, verb: int) -> str | None:
    """An imperative in the other number.

    A final s may be there for the sound, as in *vas-y* ("go on"), or by mistake.
    """
    word = line[verb]
    if word == "veux" and line[verb - 1] == "en" and line[verb + 1] in NEGATIONS:
        return "voulez"  # *ne m'en veux pas* ("don't hold it against me")
    is_framed = _has_enclitic(line, verb) or line[verb + 1] == "pas" or line[verb - 1] == "t'"
    has_extra_s = word.endswith(("es", "vas")) and not verbs.looks_plural(word) and word != "sommes"
    if is_framed and has_extra_s:
        word = word[:-1]
    if not (is_framed or verbs.looks_plural(word) or verbs.readings(word)):
        return None
    twin = verbs.twins(word).get(verbs.IMPERATIVE)
    leads_vowel = line.joined(verb + 1) and line[verb + 1] in ("y", "en")
    return twin + "s" if twin and leads_vowel and twin.endswith(("e", "va")) else twin


def _has_no_subject(line: Line, verb: int, start: int, previous: Clause | None) -> bool:
    """Whether nothing earlier in the sentence can be the verb's subject, as Paul is in "Paul enters and looks"."""
    word, before = line[verb], line.before(start)
    if line.opens_sentence(start):
        return not line.written(start).islower() or word.endswith("s") or word in ASIDES or start < verb
    if previous and previous.imperative:
        return not any(_may_be_subject(line, index) for index in range(max(previous.verb, start - WINDOW), start))
    if line[start - 1] in _LINKS and line.is_word(start - 2):
        is_addressed = previous is not None and previous.person in ("tu", "vous") and word.endswith("e")
        return is_addressed and "qui" not in before
    if word.endswith("s"):
        is_participle = line[verb + 1] in ("de", "d'", "par") and inflection.participle(word)
        return not is_participle and not (previous and previous.person == "je" and "et" in line.after(verb))
    if (word in ASIDES and not line.is_word(verb + 1)) or line.reads(start - 1, ",", "ne", "t'", "inquiète"):
        return True
    return len(before) < WINDOW and _is_preamble(before)


def _may_be_subject(line: Line, index: int) -> bool:
    """True of a pronoun, and of a noun that has a verb: *regarde, le chat dort* ("look, the cat is asleep")."""
    is_noun = line[index - 2] == "," and line[index - 1] in DETERMINERS
    return line[index] in ("qui", "il", "elle") or (is_noun and verbs.has_person(line[index + 1], 2))


def _is_preamble(before: list[str]) -> bool:
    """Whether the words may precede an imperative: "if you like", "please", "in that case", and at most one name."""
    parts = [part.split() for part in " ".join(w for w in before if w == "," or w[0].isalnum()).split(",")]
    parts = [words for part in parts if (words := [word for word in part if word not in _OPENERS])]
    names = [words for words in parts if words[0] not in _BEFORE_COMMAND]
    is_vocative = all(len(words) < 4 and words[0] not in (DETERMINERS | SUBJECTS) - {"mon", "ma"} for words in names)
    return len(names) < 2 and is_vocative and not any("qui" in words and words[0] != "si" for words in parts)
