"""The stressed words for "you" (informal *você* and *tu*, formal *o senhor* and *a senhora*), and the possessives."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from subtrans.edits import Edit
from subtrans.english import English
from subtrans.grammar.places import Person, Place
from subtrans.grammar.pt.lexicon import ARTICLES, CONTRACTIONS, COORDINATORS, PREPOSITIONS, SUBORDINATORS
from subtrans.grammar.pt.line import EditPlace, Line, Wordings
from subtrans.grammar.pt.nominals import noun_gender
from subtrans.grammar.pt.verbs import PERSONAL_INFINITIVE, non_finite, readings
from subtrans.support.word_sets import word_set

TU = Person(None, "singular", "informal")
VOS = Person(None, "plural", None)
_PRONOUNS = {
    **dict.fromkeys(("você", "tu", "ti", "contigo"), TU),
    **dict.fromkeys(("vós", "convosco"), VOS),
    "vocês": Person(None, "plural", "informal"),
}
_TITLES = {
    "senhor": Person("male", "singular", "formal"),
    "senhora": Person("female", "singular", "formal"),
    "senhores": Person("male", "plural", "formal"),
    "senhoras": Person("female", "plural", "formal"),
    "senhorita": Person("female", "singular", "formal"),
    "senhoritas": Person("female", "plural", "formal"),
}
_WITH_ARTICLE = {
    "": ("o", "a", "os", "as"),
    "a": ("ao", "à", "aos", "às"),
    "de": ("do", "da", "dos", "das"),
    "em": ("no", "na", "nos", "nas"),
    "por": ("pelo", "pela", "pelos", "pelas"),
    "pra": ("pro", "pra", "pros", "pras"),
}
_POSSESSIVES = {
    word: (new, shows)
    for shows, row in ((TU, "teu tua teus tuas"), (VOS, "vosso vossa vossos vossas"))
    for word, new in zip(row.split(), ("seu", "sua", "seus", "suas"), strict=True)
}
_NUMERALS = word_set("dois duas três")
_OF = word_set("de do da dos das deste desta desse dessa")
_OFFICES = word_set(
    "presidente prefeito prefeita ministro ministra diretor diretora juiz juíza governador governadora senador "
    "senadora embaixador embaixadora delegado delegada secretário secretária"
)
_GENTLEMEN = word_set("gentleman gentlemen lord lords master masters ruler"), word_set("man men")
_LADIES = word_set("lady ladies mistress"), word_set("woman women")
"""The third persons that a title may translate: those that need it, and those that another noun could serve for."""
_STRANGERS = word_set("homem homens mulher mulheres velho velha cara moça rapaz sujeito idoso idosa")
_NOT_OWNED = word_set("falta medo saudade saudades respeito lado frente resto maioria parte foto meio redor causa")


@dataclass(frozen=True, slots=True)
class Address:
    """The words from `first` to `last`, with the preposition that contracts with them, if any."""

    first: int
    last: int
    preposition: str
    form: Person


def _column(form: Person) -> int:
    return (form.gender == "female") + 2 * (form.number == "plural")


def spell_address(form: Person) -> tuple[str, str]:
    """The article, if any, and the word for "you". Formal address needs a gender; without one it stays *você*."""
    if form.formality == "formal" and form.gender:
        return _WITH_ARTICLE[""][_column(form)], list(_TITLES)[_column(form)]
    return "", "vocês" if form.number == "plural" else "você"


def find_addresses(line: Line, source: English) -> dict[int, Address]:
    """Each form of address, by the index of its last word."""
    found = {}
    for index, word in enumerate(line.words):
        before = line[index - 1]
        if word in _PRONOUNS and index + 1 not in line.enclitics:
            contracts = bool(before) and before in _WITH_ARTICLE and index - 1 not in line.enclitics
            found[index] = Address(index - contracts, index, before if contracts else "", _PRONOUNS[word])
        elif word in _TITLES and not _is_talked_about(line, index, source):
            article = index - 1 - (before in _NUMERALS)
            for preposition, row in _WITH_ARTICLE.items():
                if line[article] == row[_column(_TITLES[word])]:
                    found[index] = Address(article, index, preposition, _TITLES[word])
    return found


def _is_talked_about(line: Line, index: int, source: English) -> bool:
    """Whether a title is a third person: *o senhor Silva* ("Mr Silva"), *a senhora de azul* ("the lady in blue")."""
    if line.is_name(index + 1) or line[index + 1] in source.titled_names or line[index + 1] in _OFFICES:
        return True
    if line[index - 1] in _NUMERALS and not source.has_plural_you:
        return True
    described = line[index + 1] in _OF
    if not source:
        relative = line[index + 1] in ("que", "ali") and line.is_break(index - 2)
        return described or relative or line.is_name(index) or _shares_clause_with_voce(line, index)
    ranks, strangers = _LADIES if _TITLES[line[index]].gender == "female" else _GENTLEMEN
    if source.talks_about(*ranks) or (source.talks_about(*strangers) and _STRANGERS.isdisjoint(line.words)):
        return described or line.is_name(index) or not (source.says_you and _is_one_of_two(line, index))
    familiar = sum(word in _PRONOUNS or word == "te" for word in line.words)
    if familiar and familiar >= source.count("you", "your", "yours"):
        return True  # every English "you" is already translated by another word
    return not source.says_you and (described or not (source.may_order or source.says("sir", "madam", "ma'am")))


def _shares_clause_with_voce(line: Line, index: int) -> bool:
    """Whether the clause has another "you": *Você viu a senhora?* ("Did you see the lady?")."""
    for step in (-1, 1):
        for near in range(index + step, index + 5 * step, step):
            if line[near] in ("você", "vocês"):
                return True
            if line.is_break(near) or line[near] in SUBORDINATORS | COORDINATORS:
                break
    return False


def _is_one_of_two(line: Line, index: int) -> bool:
    """Whether another title follows, so that this one is "you": *O senhor viu a senhora?* ("Did you see the lady?")."""
    return any(line[later] in _TITLES for later in range(index + 1, index + 12))


def follows_preposition(line: Line, address: Address) -> bool:
    before = line[address.first - 1]
    return bool(address.preposition) or before in PREPOSITIONS - {"até"} or line[address.last] in CONTRACTIONS


def is_coordinated(line: Line, address: Address) -> bool:
    """Whether "you" is one of two subjects: *você e seu irmão* ("you and your brother")."""
    before, after = address.first - 1, address.last + 1
    if follows_preposition(line, address):
        return False
    if line[after] in ("e", "nem"):
        joins_subject = line[after] == "e" or line[before] == "nem"
        return joins_subject and (line.is_break(before) or line[before] in SUBORDINATORS | COORDINATORS)
    persons = {reading.person for reading in readings(line[line.skip(after, clitics=True)])}
    return line[before] == "e" and address.form.number == "singular" and bool(persons) and min(persons) > 2


def address_places(line: Line, source: English, addresses: dict[int, Address]) -> Iterator[EditPlace]:
    for index, address in addresses.items():
        place = Place(line.span(index), "addressee", address.form, partial(_respell, line, source, address))
        yield place.keeping(Person(number=address.form.number)) if is_coordinated(line, address) else place
    for index, word in enumerate(line.words):
        if word in _POSSESSIVES:
            new, shows = _POSSESSIVES[word]
            yield Place(line.span(index), "addressee", shows, partial(_respell_possessive, line, index, new))


def _respell_possessive(line: Line, index: int, new: str, _: Person) -> Wordings:
    """*Seu* ("your") serves every addressee, so it replaces the informal *teu*."""
    return [[line.replace(index, new)]]


def _respell(line: Line, source: English, address: Address, wanted: Person) -> Wordings:
    """ "You" in another form, contracted with its preposition: *de você* and *do senhor* ("of you")."""
    article, word = spell_address(wanted)
    first, last = address.first, address.last
    if word == "você" and (possessive := _as_possessive(line, source, address)):
        return [possessive]
    if line[last] in ("contigo", "convosco"):
        return [[line.replace(last, " ".join(filter(None, ("com", article, word))))]]
    edits = [line.replace(last, word)]
    if last - first == 2:
        return [_recount(line, address, wanted)]
    if article and line[last] == "vocês" and line[last + 1] in _NUMERALS:
        numeral = _numeral(line[last + 1], wanted)
        edits = [line.replace(last, word := f"{numeral} {word}"), line.delete_back(last + 1, last + 1)]
    if not address.preposition:
        if article and first < last:
            return [[line.replace(first, article), *edits]]
        return [[line.replace(first, f"{article} {word}".strip(), last), *edits[1:]]]
    if not article:
        return [[line.replace(first, address.preposition), *edits]]
    contracted = [line.replace(first, _WITH_ARTICLE[address.preposition][_column(wanted)]), *edits]
    if line[first] in ("de", "por", "em") and non_finite(line, line.skip(last + 1), (PERSONAL_INFINITIVE,)):
        return [[line.replace(last, f"{article} {word}"), *edits[1:]], contracted]  # "before you leave"
    return [contracted]


def _numeral(word: str, wanted: Person) -> str:
    return word if word == "três" else "duas" if wanted.gender == "female" else "dois"


def _recount(line: Line, address: Address, wanted: Person) -> list[Edit]:
    """*Os dois senhores* ("you two") in another form. The number follows the informal word: *vocês dois*."""
    article, word = spell_address(wanted)
    numeral = _numeral(line[address.last - 1], wanted)
    if article:
        words = [_WITH_ARTICLE[address.preposition][_column(wanted)], numeral, word]
    else:
        words = [address.preposition, word, numeral]
    return [line.replace(address.first, " ".join(filter(None, words)), address.last)]


def _as_possessive(line: Line, source: English, address: Address) -> list[Edit]:
    """*De você* cannot show an owner, so *a casa do senhor* ("your house") becomes *a sua casa*."""
    noun = address.first - 1
    if address.preposition != "de" or line[address.last] in ("você", "ti") or line.ends_phrase(noun):
        return []
    if non_finite(line, line.skip(address.last + 1, clitics=True), (PERSONAL_INFINITIVE,)):
        return []  # the subject of an infinitive: *é hora de vocês irem* ("it is time for you to go")
    if (not source or source.says("yours")) and line[noun] in ("é", "era", "são"):
        owned = next((noun_gender(line[index]) for index in (noun - 1, noun - 2) if noun_gender(line[index])), None)
        new = ("sua" if owned == "feminine" else "seu") + "s" * (line[noun] == "são")
        return [line.replace(address.first, new, address.last)]
    if not (source.says("your") if source else line[noun] not in _NOT_OWNED):
        return []
    for row in _WITH_ARTICLE.values():
        if line[noun - 1] in row and (line[noun - 1] in ARTICLES or line[noun - 1] in CONTRACTIONS):
            new = ("seu", "sua", "seus", "suas")[row.index(line[noun - 1])]
            return [line.prepend(noun, new), line.delete_back(address.first, address.last)]
    return []
