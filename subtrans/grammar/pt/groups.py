"""Portuguese wording that needs several addressees, whatever the tags say."""

from subtrans.english import English
from subtrans.grammar.pt.address import Address, is_coordinated
from subtrans.grammar.pt.clauses import Clause
from subtrans.grammar.pt.lexicon import VERBS
from subtrans.grammar.pt.line import EditPlace, Line
from subtrans.grammar.pt.verbless import MASCULINES, SELF
from subtrans.grammar.pt.verbs import ELES, readings
from subtrans.support.word_sets import word_set

_COUNTING = word_set("dois duas três quatro todos todas ambos ambas juntos juntas")
_BEFORE_OF_YOU = word_set("qual quem quantos quantas maioria metade resto").union(*MASCULINES.items())
_CALLED = word_set(
    "amigos amigas rapazes meninos meninas garotos garotas crianças homens caras pessoal galera "
    "irmãos irmãs senhores senhoras soldados guardas companheiros camaradas cavalheiros colegas filhos filhas alunos "
    "idiotas tolos covardes"
)
_NOT_COUNTED = word_set("vezes dias anos meses semanas horas minutos")
_ALIKE = word_set("parecidos parecidas iguais")


def names_group(
    line: Line, source: English, addresses: dict[int, Address], clauses: list[Clause], places: list[EditPlace]
) -> bool:
    """Whether the line speaks to several people and could not be said to one."""
    own = [place for place in places if place.role == "addressee"]
    if any(line[place.word.at] in _COUNTING and line[place.word.at + 1] not in _NOT_COUNTED for place in own):
        return True
    if not any(place.shows.number == "plural" for place in own):
        return False
    return (
        any(_is_counted(line, address, own) or is_coordinated(line, address) for address in addresses.values())
        or any(_is_reciprocal(line, source, clause) for clause in clauses)
        or (not source.titles_called and any(_calls_group(line, index) for index in range(len(line.words))))
    )


def _is_counted(line: Line, address: Address, own: list[EditPlace]) -> bool:
    """*Vocês dois* ("you two"), *vocês humanos* ("you humans"), *um de vocês* ("one of you"), *entre vocês*."""
    if address.form.number != "plural":
        return False
    before, after = line[address.first - 1], line[address.last + 1]
    partitive = address.preposition == "de" and before in _BEFORE_OF_YOU
    among = before == "entre" and after != "e"
    if after in _COUNTING and line[address.last + 2] in _NOT_COUNTED:
        after = ""  # três vezes ("three times") counts something else
    noun_follows = (
        after.endswith("s")
        and after != "através"
        and not (line.ends_phrase(address.last + 1) or readings(after) or after in SELF)
        and not (readings(before) and any(place.word.at == address.last + 1 for place in own))  # quero vocês vivos
    )
    is_count = before in ("quantos", "quantas") or line[address.last - 1] in _COUNTING
    alike = after == "são" and line[end := line.skip(address.last + 2)] in _ALIKE and line.is_break(end + 1)
    return partitive or among or noun_follows or is_count or alike or before in _COUNTING or after in _COUNTING


def _is_reciprocal(line: Line, source: English, clause: Clause) -> bool:
    """*Vocês se conhecem?* is "Do you know each other?"; its singular would be "Do you know yourself?"."""
    verb = clause.verb
    mutual = clause.reading.infinitive in VERBS["reciprocal"] and "se" in (line[verb - 1], line[verb + 1])
    with_other = line[line.skip(line.after(verb))] in ("com", "comigo", "conosco")
    is_plural_you = clause.role == "addressee" and clause.reading.person == ELES
    return is_plural_you and mutual and not with_other and not source.says("yourself")


def _calls_group(line: Line, index: int) -> bool:
    """*Venham, amigos* ("Come, friends")."""
    before = (
        index - 1 - (line[index - 1] in ("meus", "minhas", "seus", "suas", "caros", "caras", "queridos", "queridas"))
    )
    return line[index] in _CALLED and line.is_break(before) and line.is_break(index + 1)
