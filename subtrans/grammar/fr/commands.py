"""Second-person verbs with no subject of their own: commands, and the second verb of *tu entres et fermes*."""

import re
from collections.abc import Mapping

from subtrans.grammar.fr import inflection, nouns, verbs
from subtrans.grammar.fr.clauses import Clause, first_clitic, is_appointment, is_clipped_command
from subtrans.grammar.fr.lexicon import DETERMINERS, NEGATIONS, PREPOSITIONS, SUBJECTS, is_function_word, word_set
from subtrans.grammar.fr.line import WINDOW, Line

_LINKS = word_set("et ou puis mais ni")
_OPENERS = _LINKS | word_set("alors donc maintenant sinon surtout ensuite bon bien allez oh eh hé ok non oui plaît")
_ENCLITICS = word_set("moi toi m' t' le la les lui leur nous vous y en")
# Singular commands that read as something else when they stand alone or before a preposition...
_HOMOGRAPHS = word_set(
    """entre contre calme vide double sèche lâche fixe bouche mine trouble tranche pique ruine grave plante pointe
    signe compte contrôle doute échange rêve voyage souffle risque juge guide pilote livre manque mérite semble dépend
    importe empêche existe arrive suffis sens vis lis dure coûte concerne signifie ressemble fonctionne figure
    analyse archive baise blague copie débat force excuse charge bois suis sors vise tombe joue coupe plie croise"""
) - word_set("sors vise joue coupe plie croise")
# ...and those that are commands first, though a noun is spelt alike.
_COMMANDS_FIRST = word_set(
    "écoute reste marche cours demande cache passe ferme garde pose touche bouge change monte dis relève approche"
)
_ASIDES = word_set("écoute regarde attends viens arrête dis vas va imagine continue")
_EXCLAMATIONS = word_set("allez tiens tenez va")
_HANDING_OVER = re.compile(r"\b(?:here|take|hold)\b", re.IGNORECASE)
_SURRENDER = re.compile(r"\b(?:surrender|give (?:yoursel\w+ )?up|turn yoursel\w+ in)\b", re.IGNORECASE)
_NO_COMMAND = re.compile(r"\W*(?:an?|the|\w{2,}(?<!br)(?<!str)(?<!sw)(?<!th)ing)\b", re.IGNORECASE)


def with_commands(line: Line, clauses: Mapping[int, Clause], source: str) -> dict[int, Clause]:
    """`clauses`, and those of the verbs that have no subject."""
    found = dict(clauses)
    subjects = {clause.subject for clause in clauses.values()}
    previous: Clause | None = None
    for index, word in enumerate(line):
        if previous and line.words[previous.verb].sentence != line.words[index].sentence:
            previous = None
        if index not in found and word.isalpha() and not line.joined(index):
            start = first_clitic(line, index)
            if start not in subjects and (clause := _subjectless(line, index, start, previous, source)):
                found[index] = clause
        previous = found.get(index, previous)
    return found


def _subjectless(line: Line, verb: int, start: int, previous: Clause | None, source: str) -> Clause | None:
    word = line[verb]
    plural = verbs.looks_plural(word)
    opens = not line.is_word(start - 1) or line[start - 1] in _OPENERS
    if not (plural or opens or _has_enclitic(line, verb)) or _is_idiom(line, verb, source):
        return None
    if previous and not previous.imperative and _continues(line, verb, start, previous):
        return Clause(verb, previous.person)
    if word == "soyons":
        return Clause(verb, "nous", imperative=True)
    if plural:
        return _plural(line, verb, start, opens)
    return Clause(verb, "tu", imperative=True) if _is_singular_command(line, verb, start, previous, source) else None


def _has_enclitic(line: Line, verb: int) -> bool:
    return line.joined(verb + 1) and line[verb + 1] in _ENCLITICS


def _is_idiom(line: Line, verb: int, source: str) -> bool:
    """*Allez, viens !* and *tiens, il pleut* are said to anyone, and *rendez-vous* is a noun."""
    if is_appointment(line, verb):
        return line.is_word(verb - 1) or not _SURRENDER.search(source)
    if line[verb] not in _EXCLAMATIONS or _has_enclitic(line, verb):
        return False
    following = line[verb + 1]
    if line[verb] == "allez" and not verbs.is_infinitive(following):
        is_cheer = following in DETERMINERS or following in SUBJECTS - {"vous", "nous"} or following in ("hop", "quoi")
        if is_cheer or line.is_word(verb + 1) and (line.is_name(verb + 1) or bool(verbs.readings(following))):
            return True
    if line[verb].startswith("t") and not line.is_word(verb + 1):
        return line[verb] == "tiens" and not _HANDING_OVER.search(source)
    return not line.is_word(verb + 1) or following in ("falloir", "pour", "donc")


def _continues(line: Line, verb: int, start: int, previous: Clause) -> bool:
    """*Tu entres et fermes la porte*: the subject before holds for this verb too."""
    person = {"je": 0, "tu": 1, "nous": 3, "vous": 4}.get(previous.person)
    if line[start - 1] not in _LINKS or person is None or _has_enclitic(line, verb):
        return False
    if previous.person == "vous":
        after_pause = line[start - 2] == "," and start == verb
        return verbs.looks_plural(line[verb]) and not after_pause and not _follows_command(line, previous)
    if line[verb - 1] in DETERMINERS and nouns.is_listed(line[verb].removesuffix("s")):
        return False
    is_participle = verbs.participle_of(line[verb]) and verbs.infinitives(line[previous.verb]) & {"avoir", "être"}
    readings = () if is_participle or is_function_word(line[verb]) else verbs.readings(line[verb])
    return any(reading.person == person and reading.tense != verbs.IMPERATIVE for reading in readings)


def _follows_command(line: Line, clause: Clause) -> bool:
    """In *prenez ce que vous voulez et partez* the last verb goes with the first."""
    before = [word for word in line.before(clause.verb) if word[0].isalnum()]
    return bool(before) and verbs.looks_plural(before[0]) and before[1:2] != ["vous"]


def _plural(line: Line, verb: int, start: int, opens: bool) -> Clause | None:
    """A verb in *-ez* is a command, unless it is a name or has a subject such as *vous et votre femme*."""
    word, before = line[verb], line.before(verb)
    unlisted = not verbs.readings(word)
    if line.capitalised(verb) and unlisted and not (_has_enclitic(line, verb) or line[verb + 1] in DETERMINERS):
        return None
    if (not opens and word.endswith("tes") and not _has_enclitic(line, verb)) or not (twins := verbs.twins(word)):
        return None
    pairs = set(zip(before, before[1:], strict=False))
    if line[start - 1] == "qui" or (
        not opens and pairs & {("vous", "et"), ("et", "vous"), ("toi", "et"), ("et", "toi")}
    ):
        return None
    leans = start < verb and line[start] not in ("ne", "n'") and line[verb + 1] not in NEGATIONS
    return Clause(verb, "vous", imperative=verbs.IMPERATIVE in twins and not leans)


def _is_singular_command(line: Line, verb: int, start: int, previous: Clause | None, source: str) -> bool:
    """*Donne-moi ça*, *ne bouge pas*, *regarde*. The form is also that of *il donne*, so its place must tell."""
    word = line[verb]
    if (is_function_word(word) and word != "entre") or not command_twin(line, verb):
        return False
    if line.joined(verb + 1):
        return _has_enclitic(line, verb) and not (line[verb + 1] in ("la", "le", "en") and line.joined(verb + 2) and
                                                   line[verb + 2] not in _ENCLITICS)  # fmt: skip
    if not verbs.readings(word) or line.is_name(verb) or not _has_no_subject(line, verb, start, previous):
        return False
    if line[start] in ("ne", "n'"):
        return word not in ("importe", "empêche") or line[verb + 1] in NEGATIONS
    if start < verb:
        return is_clipped_command(line, start, verb)
    if line.opens_sentence(verb) and line.words[verb].sentence == 0 and _NO_COMMAND.match(source):
        return False
    return _reads_as_verb(line, verb)


def command_twin(line: Line, verb: int) -> str | None:
    """A command in the other number. The *s* of *vas-y* and *manges-en* is only there for the sound."""
    word = line[verb]
    leads_vowel = line.joined(verb + 1) and line[verb + 1] in ("y", "en")
    if (leads_vowel and word.endswith(("es", "vas")) and not verbs.looks_plural(word)) or word == "inquiètes":
        word = word[:-1]
    known = verbs.readings(word) or verbs.looks_plural(word) or _has_enclitic(line, verb)
    twin = verbs.twins(word).get(verbs.IMPERATIVE) if known else None
    return twin + "s" if twin and leads_vowel and twin.endswith(("e", "va")) else twin


def _has_no_subject(line: Line, verb: int, start: int, previous: Clause | None) -> bool:
    """Whether nothing earlier in the sentence can be the verb's subject, as *Paul* is in *Paul entre et regarde*."""
    before = line.before(start)
    if len(before) == WINDOW:
        return False
    if not any(word[0].isalnum() for word in before):
        return line.capitalised(start) or line.shouted or start > 0 or line[verb].endswith("s") or start < verb
    if previous and previous.imperative:
        return True
    if line[start - 1] in _LINKS and line.is_word(start - 2):
        return previous is not None and previous.person == "tu" and line[verb].endswith("e")
    if line[verb].endswith("s"):
        return not (previous and previous.person == "je" and "et" in line.after(verb))
    if line[verb] in _ASIDES and not line.is_word(verb + 1):
        return True
    return all(_is_preamble(part.split()) for part in " ".join(before).split(","))


def _is_preamble(words: list[str]) -> bool:
    """*Si tu veux*, *s'il te plaît*, *Marie*, *dans ce cas*, *je t'en prie*: what may come before a command."""
    words = [word for word in words if word[0].isalnum() and word not in _OPENERS]
    if (
        not words
        or words[0] in PREPOSITIONS
        or words[0] in ("si", "s'", "quand", "lorsque", "puisque", "je", "j'", "tu")
    ):
        return True
    if words[0] in ("c'", "ça", "ce", "mon", "ma"):
        return words[0] not in ("mon", "ma") or len(words) < 4
    return len(words) < 3 and words[0] not in DETERMINERS and words[0] not in SUBJECTS


def _reads_as_verb(line: Line, verb: int) -> bool:
    """*Porte ce sac* is a command; *porte 12* and *reste à savoir* are not."""
    word, following = line[verb], line[verb + 1]
    if following == ":" or line.reads(verb + 1, "à", "savoir") or word in ("semble", "importe", "existe", "manque"):
        return False
    if word == "entre":
        return not line.is_word(verb + 1) or following in ("dans", "donc", "et", "vite", "par")
    if word in _COMMANDS_FIRST:
        return following not in ("de", "d'") or verbs.is_infinitive(line[verb + 2]) or word == "change"
    if word in _HOMOGRAPHS or nouns.is_listed(word) or inflection.listed_adjective(word):
        return following in DETERMINERS - {"du", "des"} or following in ("ça", "cela", "ceci", "pas", "bien")
    return True
