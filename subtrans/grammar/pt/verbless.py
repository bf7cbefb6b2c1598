"""Agreement without a verb: thanks, welcomes, forms of address, and words beside a pronoun."""

from collections.abc import Iterator
from functools import partial

from subtrans.grammar.pt.address import Address
from subtrans.grammar.pt.forms import Alternatives, Form, Person, Slot
from subtrans.grammar.pt.lexicon import COORDINATORS, words
from subtrans.grammar.pt.line import Line
from subtrans.grammar.pt.nominals import Kind
from subtrans.grammar.pt.phrases import Phrases
from subtrans.grammar.pt.source import Source
from subtrans.grammar.pt.verbs import non_finite

_PRONOUNS = {"eu": Person.SPEAKER, "mim": Person.SPEAKER, "comigo": Person.SPEAKER, "nós": Person.WE}
_SELF = words("mesmo mesma mesmos mesmas próprio própria próprios próprias")
_GROUPS = {"dois": "duas", "todos": "todas", "ambos": "ambas"}
_MEMBERS = {"um": "uma", "nenhum": "nenhuma", "algum": "alguma", "alguns": "algumas", "muitos": "muitas", **_GROUPS}
_MASCULINES = {feminine: masculine for masculine, feminine in _MEMBERS.items()}
_VOCATIVES = words("querido senhor amigo doutor professor amado bobo tolo idiota companheiro parceiro vizinho")
_COUNTING = words("dois duas três quatro todos todas ambos ambas juntos juntas")


def thanks(line: Line, phrases: Phrases) -> Iterator[Slot]:
    """*Muito obrigada* agrees with the speaker; *obrigado a sair* and *disse obrigado* do not."""
    for index, word in enumerate(line.words):
        if word in ("obrigado", "obrigada", "grato", "grata", "agradecido", "agradecida"):
            before = line.skip(index - 1 - (line[index - 1] == "muitíssimo"), -1)
            opens = line.is_break(before) or line[before] in COORDINATORS or line[before] in ("ah", "oh", "ok")
            obliged = line[index + 1] == "a" and non_finite(line, line.skip(index + 2, clitics=True), ("infinitive",))
            listed = not word.startswith("obrigad") and not line.ends_sentence(before)
            if opens and not obliged and not listed:
                yield from phrases.word(index, Person.SPEAKER, "singular")


def greetings(line: Line, source: Source, phrases: Phrases) -> Iterator[Slot]:
    """*Bem-vinda a bordo*, and a question of one adjective: *Pronta para ir?*"""
    for index, word in enumerate(line.words):
        if word.startswith("bem-vind") or (word.startswith("vind") and line[index - 1] == "bem"):
            before = line.skip(index - 1, -1)
            if line.is_break(before) or line[before] in COORDINATORS:
                yield from phrases.adjective(index, Person.ADDRESSEE, None, sure=True)[0]
        elif line.ends_sentence(index - 1) and line[index + 1] in ("?", "para", "pra", "com", ","):
            nominal = phrases.nominal(index)
            asks = nominal and nominal.kind is Kind.PERSONAL and nominal.masculine not in ("morto", "vivo", "preso")
            echoed = (
                line[index + 1] == "," or line[index + 2] == "eu" or source.says("he", "she", "it", "they", "i", "me")
            )
            if asks and not echoed and line.in_question(index):
                yield from phrases.word(index, Person.ADDRESSEE, None)


def vocatives(line: Line, source: Source, phrases: Phrases) -> Iterator[Slot]:
    """*Sim, senhora*, *Venha cá, minha querida*, *Sua mentirosa!*; but not *Este é o João, meu amigo*."""
    for index in range(len(line.words)):
        if not line.is_break(index - 1) or not phrases.nominal(index):
            continue
        slots, end = phrases.noun_phrase(index, Person.ADDRESSEE, None)
        if not slots or not line.is_break(end) or ("," not in (line[index - 1], line[end]) and line[end] != "!"):
            continue
        found = [nominal for slot in slots if (nominal := phrases.nominal(slot.index))]
        first, head = found[0], found[-1]
        insult = first.masculine == "seu" and len(found) > 1 and bool(source) and not source.says("your")
        if first.kind is Kind.DETERMINER and first.masculine != "meu" and not insult:
            continue
        if not (insult or head.masculine in _VOCATIVES) or source.says("lord", "god"):
            continue
        apposed = line[index - 1] == "," and (line.is_name(index - 2) or not line.ends_sentence(end))
        if not apposed or head.masculine in ("querido", "senhor") or not _names_someone(line, index - 2):
            yield from (Slot(s.index, s.person, Form(s.shows.gender), s.respell) for s in slots)


def _names_someone(line: Line, index: int) -> bool:
    return line.is_name(index) or not (line.ends_phrase(index) or line[index].startswith("obrigad"))


def beside_pronouns(line: Line, phrases: Phrases, addresses: dict[int, Address]) -> Iterator[Slot]:
    """*Eu mesma*, *vocês duas*, *todas nós*, *nenhuma de vocês*."""
    for index, word in enumerate(line.words):
        person = Person.ADDRESSEE if index in addresses else _PRONOUNS.get(word)
        if person is None:
            continue
        many = word == "nós" or (index in addresses and addresses[index].form.number == "plural")
        meant_as_even = line[index + 2] in ("que", "assim", "se", "quando", "sem", "depois") and not many
        if line[index + 1] in _SELF and not meant_as_even:
            yield from phrases.word(index + 1, person, "plural" if many else "singular")
        if many:
            first = addresses[index].first if index in addresses else index - (line[index - 1] == "de")
            partitive = line[first] in ("de", "dos", "das")
            for place, table in ((index + 1, _GROUPS), (first - 1, _MEMBERS if partitive else _GROUPS)):
                masculine = _MASCULINES.get(line[place], line[place])
                if masculine in table and (place < index or line[place + 1] not in ("os", "as", "dias", "anos")):
                    shows = Form("male" if line[place] == masculine else "female")
                    yield Slot(place, person, shows, partial(_respell_quantifier, line, place, masculine))


def _respell_quantifier(line: Line, index: int, masculine: str, wanted: Form) -> Alternatives:
    return [[line.replace(index, _MEMBERS[masculine] if wanted.gender == "female" else masculine)]]


def counts_addressees(line: Line, addresses: dict[int, Address], slots: list[Slot]) -> bool:
    """*Vocês dois*, *um de vocês* and *fiquem juntos* have no singular."""
    for index, address in addresses.items():
        before = line[address.first - 1]
        partitive = address.preposition == "de" and _MASCULINES.get(before, before) in {*_MEMBERS, "qual", "quem"}
        if address.form.number == "plural" and (partitive or before in _COUNTING or line[index + 1] in _COUNTING):
            return True
    return any(slot.person is Person.ADDRESSEE and line[slot.index] in _COUNTING for slot in slots)
