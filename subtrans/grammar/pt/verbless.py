"""Agreement without a verb: thanks, welcomes, forms of address, and words beside a pronoun."""

from collections.abc import Iterator
from functools import partial

from subtrans.english import English
from subtrans.grammar.places import Person, Place, Role
from subtrans.grammar.pt.address import Address
from subtrans.grammar.pt.lexicon import ARTICLES, COORDINATORS
from subtrans.grammar.pt.line import EditPlace, Line, Wordings
from subtrans.grammar.pt.nominals import Kind, may_be_asked
from subtrans.grammar.pt.phrases import TITLES, Phrases, gender_only
from subtrans.grammar.pt.verbs import non_finite, readings
from subtrans.support.word_sets import word_set

_PRONOUNS: dict[str, Role] = {"eu": "speaker", "mim": "speaker", "comigo": "speaker", "nós": "we"}
SELF = word_set("mesmo mesma mesmos mesmas próprio própria próprios próprias")
_GROUPS = {"dois": "duas", "todos": "todas", "ambos": "ambas"}
_MEMBERS = {"um": "uma", "nenhum": "nenhuma", "algum": "alguma", "alguns": "algumas", "muitos": "muitas", **_GROUPS}
MASCULINES = {feminine: masculine for masculine, feminine in _MEMBERS.items()}
_INTRODUCING = word_set("este esta esse essa aquele aquela apresento conheça sou ele ela chame nome")
_VOCATIVES = word_set("querido senhor amigo amado bobo tolo idiota companheiro parceiro vizinho")
_CALLED_MINE = word_set("querido senhor amigo amado companheiro lindo fofo bobo capitão comandante tenente sargento")
_PET_NAMES = word_set("lindo fofo estranho")
_BEFORE_THANKS = COORDINATORS | word_set("ah oh ok bom certo tá")


def thanks(line: Line, phrases: Phrases) -> Iterator[EditPlace]:
    """*Obrigada* ("thank you") agrees with the speaker.

    *Obrigado a sair* ("forced to leave") and "said thanks" do not.
    """
    for index, word in enumerate(line.words):
        if word in ("obrigado", "obrigada", "grato", "grata", "agradecido", "agradecida"):
            before = line.skip(index - 1 - (line[index - 1] == "muitíssimo"), -1)
            opens = line.is_break(before) or line[before] in _BEFORE_THANKS
            obliged = line[index + 1] == "a" and non_finite(line, line.skip(index + 2, clitics=True), ("infinitive",))
            listed = not word.startswith("obrigad") and not line.ends_sentence(before)
            if opens and not obliged and not listed:
                yield from phrases.word(index, "speaker", "singular")


def greetings(line: Line, source: English, phrases: Phrases) -> Iterator[EditPlace]:
    """*Bem-vinda* ("welcome"), *Quieta!* ("Quiet!"), and a question of one adjective: *Pronta?* ("Ready?")."""
    for index, word in enumerate(line.words):
        if word.startswith("bem-vind") or (word.startswith("vind") and line[index - 1] == "bem"):
            before = line.skip(index - 1, -1)
            if line.is_break(before) or line[before] in COORDINATORS:
                yield from phrases.adjective(index, "addressee", None, sure=True)[0]
                if line[index + 1] in (",", "a") and line[index + 2] in ("todos", "todas") and line.is_break(index + 3):
                    yield from map(gender_only, phrases.word(index + 2, "addressee", "plural"))
        elif line.ends_sentence(index - 1) and not source.says("he", "she", "it", "they", "i", "me", "my", "we"):
            places, end = phrases.adjective(index, "addressee", None)
            if places and _is_put_to_addressee(line, phrases, end):
                yield from places


def _is_put_to_addressee(line: Line, phrases: Phrases, end: int) -> bool:
    nominal = phrases.nominal(end - 1)
    if nominal is None or not may_be_asked(nominal):
        return False
    if nominal.masculine in ("quieto", "parado", "calado") and line[line.skip(end)] in ("!", ".", ","):
        return True
    return line[line.skip(end)] in ("?", "para", "pra", "com") and line.in_question(end)


def vocatives(line: Line, source: English, phrases: Phrases) -> Iterator[EditPlace]:
    """What the addressee is called: *sim, senhora* ("yes, ma'am"), *sua mentirosa!* ("you liar!")."""
    if source.says("lord", "god") or (source[0] == "oh" and "dear" in (source[1], source[2])):
        return
    for index in range(len(line.words)):
        if not line.is_break(index - 1) or not (first := phrases.nominal(index)):
            continue
        places, end = phrases.noun_phrase(index, "addressee", None)
        head = phrases.nominal(end - 1)
        if head and head.masculine in TITLES and (after := _after_name(line, end)) > end:
            if _introduces(line, index):
                continue
            end = after
        if not (head and places and line.is_break(end) and (line[index - 1] == "," or line[end] in (",", "!"))):
            continue
        insult = first.masculine == "seu" and len(places) > 1 and bool(source) and not source.says("your")
        if first.kind is Kind.DETERMINER and first.masculine != "meu" and not insult:
            continue
        if first.masculine == "meu" and head.masculine not in _CALLED_MINE:
            continue  # meu vizinho ("my neighbour") is someone else
        if head.masculine in ("querido", "senhor"):
            yield from places
        elif (insult or _is_called_so(line, index, head.masculine)) and not _is_apposition(line, phrases, index, end):
            yield from map(gender_only, places)


def _is_called_so(line: Line, start: int, word: str) -> bool:
    """Whether a word is a term of address. One like *linda* ("beautiful") is so only after a greeting."""
    wishes = line[start - 3] in ("bom", "boa") and line.is_break(start - 4)
    greets = wishes or line[start - 2] in ("oi", "olá", "tchau")
    return word in _VOCATIVES or word in TITLES or (greets and word in _PET_NAMES)


def _after_name(line: Line, index: int) -> int:
    """The index after the name that follows a title, as in *Dra. Reis* ("Dr Reis")."""
    index += line[index] == "." and line[index - 1] in ("dr", "dra") and not line.is_break(index + 1)
    for _ in range(3):
        index += not line.is_break(index) and line.tokens[index].text.istitle()
    return index


def _introduces(line: Line, title: int) -> bool:
    """Whether a title names someone else, as in "This is my boss, Dr Reis"."""
    return not _INTRODUCING.isdisjoint(line.words[max(title - 7, 0) : title])


def _is_apposition(line: Line, phrases: Phrases, start: int, end: int) -> bool:
    """Whether a noun describes a third person: *este é o João, meu amigo* ("this is João, my friend")."""
    if line[start - 1] != ",":
        return line[end + 1] in ARTICLES and "," in (line[end + 3], line[end + 4])
    before = start - 2
    if line.is_name(before) or (line[before - 1] == "," and phrases.nominal(before) is not None):
        return True
    return not (line.ends_sentence(end) or line.ends_phrase(before) or line[before].startswith("obrigad"))


def beside_pronouns(line: Line, phrases: Phrases, addresses: dict[int, Address]) -> Iterator[EditPlace]:
    """Words that agree with a pronoun beside them: *eu mesma* ("I myself"), *vocês duas* ("you two")."""
    for index, word in enumerate(line.words):
        role: Role | None = "addressee" if index in addresses else _PRONOUNS.get(word)
        if role is None:
            continue
        many = word == "nós" or (index in addresses and addresses[index].form.number == "plural")
        meant_as_even = line[index + 2] in ("que", "assim", "se", "quando", "sem", "depois") and not many
        if line[index + 1] in SELF and not meant_as_even:
            yield from phrases.word(index + 1, role, "plural" if many else "singular")
        if line.ends_sentence(index - 1) and line[index + 1] in (",", "?") and line[index + 3] == "?":
            nominal = phrases.nominal(index + 2)
            if nominal and nominal.is_adjective and nominal.masculine not in ("certo", "sério", "querido"):
                yield from phrases.word(index + 2, role, "plural" if many else "singular")
        if line.ends_sentence(index - 1) and line[index + 1] == "," and line[index + 2] in ("um", "uma"):
            places, end = phrases.noun_phrase(index + 2, role, "singular")
            yield from places if line[end] == "?" and not many else ()
        if word == "você" and line.is_break(index - 1):
            yield from _name_called(line, phrases, index + 1)
        if line[index - 1] == "de" and line[index - 2].startswith("coitad"):
            yield from phrases.word(index - 2, role, "plural" if many else "singular")
        if many:
            first = addresses[index].first if index in addresses else index - (line[index - 1] == "de")
            yield from _quantifiers(line, phrases, first, index, role)
            yield from _of_one_member(line, phrases, first, index, role)


def _name_called(line: Line, phrases: Phrases, start: int) -> list[EditPlace]:
    """*Você pequeno ladrão!*, which is a model's word-for-word "You little thief!"."""
    places, end = phrases.noun_phrase(start, "addressee", "singular")
    has_noun = any((word := phrases.nominal(place.word.at)) and word.kind is Kind.NOUN for place in places)
    return places if has_noun and line.is_break(end) and not readings(line[start]) else []


def _of_one_member(line: Line, phrases: Phrases, first: int, last: int, role: Role) -> Iterator[EditPlace]:
    """A singular with the gender of the group: *nenhuma de nós está pronta* ("none of us is ready")."""
    verb = line.skip(last + 1)
    is_member = line[first] == "de" and MASCULINES.get(line[first - 1], line[first - 1]) in {*_MEMBERS, "qual"}
    if is_member and any(reading.infinitive in ("ser", "estar", "ficar") for reading in readings(line[verb])):
        yield from map(gender_only, phrases.noun_phrase(line.skip(verb + 1), role, "singular")[0])


def _quantifiers(line: Line, phrases: Phrases, first: int, last: int, role: Role) -> Iterator[EditPlace]:
    partitive = line[first] in ("de", "dos", "das")
    for index, table in ((last + 1, _GROUPS), (first - 1, _MEMBERS if partitive else _GROUPS)):
        masculine = MASCULINES.get(line[index], line[index])
        if masculine in table and (index < last or line[index + 1] not in ("os", "as", "dias", "anos", "vezes")):
            shows = Person("male" if line[index] == masculine else "female")
            yield Place(line.span(index), role, shows, partial(_respell_quantifier, line, index, masculine))
            if masculine == "dois" and index < last and line[index - 1] in ("os", "as"):
                yield from map(gender_only, phrases.word(index - 1, role, "plural"))


def _respell_quantifier(line: Line, index: int, masculine: str, wanted: Person) -> Wordings:
    return [[line.replace(index, _MEMBERS[masculine] if wanted.gender == "female" else masculine)]]
