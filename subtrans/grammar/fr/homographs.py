"""Singular commands that are spelt like something else: *garde* is "keep!", "he keeps" and "guard"."""

from subtrans.english import English
from subtrans.grammar.fr import inflection, nouns, verbs
from subtrans.grammar.fr.clauses import first_clitic, skip_clitics
from subtrans.grammar.fr.lexicon import DETERMINERS, NEGATIONS
from subtrans.grammar.fr.line import Line
from subtrans.support.word_sets import word_set

# Singular commands that read as something else when they stand alone or before a preposition...
_HOMOGRAPHS = word_set(
    """double fixe tranche pique grave signe compte contrôle doute échange rêve voyage souffle risque juge guide livre
    mérite dépend arrive suffis sens vis lis dure coûte concerne signifie ressemble fonctionne figure archive baise
    suis programme pompe marie chéris"""
)
# ...and those that are commands first, though a noun is spelt alike.
_COMMANDS_FIRST = word_set(
    """écoute reste marche cours demande cache passe ferme garde pose touche bouge change monte dis relève approche
    patiente laisse joue souris file"""
)
ASIDES = word_set("écoute regarde attends viens arrête dis vas va imagine continue")
_NOUNS_TOO = word_set(
    "garde marche demande touche passe pose cache relève reste ferme cours joue souris approche compte pousse lance"
)
_BEFORE_SUBJECT = word_set("arrive commence entre suis vive")


def reads_as_verb(line: Line, verb: int) -> bool:
    """Whether a homograph is a verb here: *porte ce sac* ("carry this bag"), but not *porte 12* ("door 12")."""
    word, following = line[verb], line[verb + 1]
    if (word, following) in (("reste", "à"), ("quitte", "à")) and verbs.is_infinitive(line[verb + 2]):
        return False
    if (following == ":" and word not in ASIDES) or word in ("semble", "importe", "existe", "manque"):
        return False
    if precedes_own_verb(line, verb):
        return False
    if word == "entre":
        return not line.is_word(verb + 1) or following in ("dans", "donc", "et", "vite", "par")
    if word in _COMMANDS_FIRST or (word, following) == ("compte", "sur"):
        return following not in ("de", "d'") or verbs.is_infinitive(line[verb + 2]) or word == "change"
    if word in _HOMOGRAPHS or nouns.is_listed(word) or inflection.listed_adjective(word):
        return following in DETERMINERS - {"du", "des"} or following in ("ça", "cela", "ceci", "pas", "bien", "ici")
    return bool(verbs.readings(word))


def is_no_order(line: Line, verb: int, source: English) -> bool:
    """Whether the English shows a homograph to be a noun, a participle, or a verb whose subject follows it."""
    word, following = line[verb], line[verb + 1]
    if not source or line.joined(verb + 1) or first_clitic(line, verb) < verb or following in NEGATIONS:
        return False
    if source.says_you or source.orders or source.says("please"):
        return False
    if inflection.participle(word) and word != "fais":
        return following in ("les", "ces", "tes", "mes") and word not in ("dis", "mets")
    if word in _NOUNS_TOO:
        return (
            following in ("du", "de", "arrière", "avant", "encore", "rendu")
            or is_described(line, verb)
            or not source.may_order
        )
    return word in _BEFORE_SUBJECT and following in DETERMINERS and not source.may_order


def is_described(line: Line, noun: int) -> bool:
    """Whether a feminine adjective ends the phrase, so that the word is a noun: *demande refusée* ("denied")."""
    forms = inflection.adjective(line[noun + 1])
    is_feminine = bool(forms and forms.is_feminine(line[noun + 1])) and line[noun + 1] not in ("seule", "plainte")
    return is_feminine and not line.is_word(noun + 2) and line[noun] not in ("reste", "sois", "deviens", "demeure")


def precedes_own_verb(line: Line, index: int) -> bool:
    """Whether a verb follows, so that the word is a name: *Lance te cherche* is "Lance is looking for you"."""
    following = line[index + 1]
    if following in ("est", "a", "était", "avait", "peut", "veut", "doit", "ne", "n'"):
        return line[index] not in ASIDES
    leans = following in ("me", "m'", "te", "t'", "se", "s'", "nous", "vous", "lui")
    return leans and verbs.has_person(line[skip_clitics(line, index + 1)], 2)
