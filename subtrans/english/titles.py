"""The one table of English titles and nouns for people, with what each shows. All are in lower case."""

import re
from dataclasses import dataclass
from functools import lru_cache

from subtrans.support.word_sets import word_set
from subtrans.tags import Formality, GroupGender, Number


@dataclass(frozen=True, slots=True)
class Form:
    """What a word shows. A `role` (Doctor, Mom) may stand for someone's name; "sir" and "darling" fit anyone."""

    gender: GroupGender | None = None
    number: Number | None = "singular"
    formality: Formality | None = None
    role: bool = False


def _table(*rows: tuple[Form, str]) -> dict[str, Form]:
    return {word.replace("_", " "): form for form, words in rows for word in words.split()}


_OFFICES = """doctor professor officer detective inspector sergeant lieutenant captain colonel commander admiral
    senator governor judge sheriff constable nurse reverend minister ambassador mayor corporal"""
_ELDER_WOMEN = "mom mum mommy mummy mama mamma momma ma grandma granny nana auntie"
_ELDER_MEN = "dad daddy papa pa grandpa granddad grandad gramps"

ADDRESSES = _table(
    (Form("female", formality="formal"), "ma'am madam madame miss mademoiselle"),
    (Form("male", formality="formal"), "sir mister monsieur"),
    (Form("female", formality="formal", role=True), "madam_president madam_secretary"),
    (Form("male", formality="formal", role=True), "mr_president mr_secretary mr_chairman mr_mayor"),
    (Form(formality="formal", role=True), f"{_OFFICES} your_honor your_honour waiter"),
    (Form("female", formality="informal", role=True), f"{_ELDER_WOMEN} sis"),
    (Form("male", formality="informal", role=True), _ELDER_MEN),
    (Form("female", role=True), "mother grandmother sister princess my_queen"),
    (Form("male", role=True), "father grandfather uncle my_king"),
    (Form("female"), "lady young_lady missy lass my_girl little_girl my_daughter milady my_lady"),
    (Form("male"), "son sonny lad young_man old_man my_boy my_son sire milord my_lord"),
    (Form(formality="informal"), "honey darling sweetheart sweetie babe my_love my_darling kiddo dude"),
    (Form(), "dear my_dear my_friend buddy pal mate kid"),
    (Form(role=True), "doc boss chief your_majesty your_highness"),
    (Form("female", "plural"), "ladies girls"),
    (Form("male", "plural"), "gentlemen gents boys lads fellas"),
    (Form("mixed", "plural"), "ladies_and_gentlemen boys_and_girls"),
    (Form(number="plural"), "guys folks everyone everybody kids children my_friends comrades soldiers people gang"),
)
"""What someone is called instead of a name. "Man", "boy" and "brother" are left out: they are also exclamations.

"My lord" and "Your Majesty" show no formality, since Polish and German do not use their usual formal "you" there.
"""

GROUP_ADDRESSES = frozenset(words.split()[-1] for words, form in ADDRESSES.items() if form.number == "plural")
"""The last word of each address to a group."""
NOBLE = word_set("lord lady milord milady")
"""The last word of a polite address that has no `formality` above."""
CALLS = word_set(f"{_ELDER_WOMEN} {_ELDER_MEN} sir ma'am madam mister doctor officer captain guys gentlemen ladies")
"""The addresses that call someone even as a whole sentence. "Honey." and "Kids." may be answers."""

TITLES = _table(
    (Form("female", formality="formal"), "mrs ms miss madam madame"),
    (Form("male", formality="formal"), "mr mister monsieur"),
    (Form("female"), "aunt auntie grandma granny sister mother lady dame queen princess countess duchess"),
    (Form("male"), "uncle grandpa brother father sir lord master king prince"),
    (Form(formality="formal"), f"{_OFFICES} agent general major president"),
)
"""Titles that stand before a name."""

NOUNS = _table(
    (
        Form("female"),
        f"""{_ELDER_WOMEN} woman girl lady mother daughter sister wife widow bride aunt niece grandmother granddaughter
        girlfriend fiancée stepmother housewife queen princess actress waitress hostess policewoman businesswoman nun
        schoolgirl stewardess maid""",
    ),
    (
        Form("male"),
        f"""{_ELDER_MEN} man boy guy gentleman father son brother husband widower uncle nephew grandfather grandson
        boyfriend stepfather king prince policeman businessman monk schoolboy""",
    ),
    (Form("female", "plural"), "women girls ladies"),
    (Form("male", "plural"), "men boys"),
    (Form(number="plural"), "all both everyone crowd audience group children kids chorus together"),
    (
        Form(),
        f"""{_OFFICES} friend partner colleague boss assistant neighbor neighbour cousin child kid baby person lawyer
        teacher student client patient guest host roommate driver guard soldier agent leader manager waiter clerk cop
        stranger interviewer caller operator receptionist dog cat""",
    ),
)
"""Nouns that say what someone is, as in a speaker label or after "I am a"."""
GENDERED_NOUNS = word_set("parents godfather godmother god goddess lad lass").union(
    *((noun, noun + "s") for noun, form in NOUNS.items() if form.gender)
)

_SHORT = {"dr": "doctor", "prof": "professor", "capt": "captain", "sgt": "sergeant", "lt": "lieutenant"}
ABBREVIATIONS = frozenset(_SHORT) | {"mr", "mrs", "ms"}
"""Titles that are written with a full stop."""
_ALSO_NAMES = word_set("king queen prince son monk ma pa")
_UNHEARD = word_set("narrator narration announcer reporter newscaster newsreader anchor tv radio pa recording vo")
_WORD = re.compile(r"[^\W_]+(?:['-][^\W_]+)*")


@lru_cache(maxsize=4096)
def name_words(phrase: str) -> tuple[str, ...]:
    """A name's words as the tables have them: `Dr. Lee` is doctor, lee."""
    return tuple(_SHORT.get(word, word) for word in _WORD.findall(phrase.casefold().replace("’", "'")))


def title_of(words: tuple[str, ...]) -> Form | None:
    return TITLES.get(words[0]) if len(words) > 1 else None


def role_of(words: tuple[str, ...]) -> Form | None:
    """What a description such as `OLD MAN 2`, `Anna's mother` or `FEMALE VOICE` shows; `None` for a proper name."""
    end = next((at for at, word in enumerate(words) if word in ("on", "in", "over") or word.isdigit()), len(words))
    if not end or "and" in words:
        return Form(number="plural") if end else None
    head = words[end - 1]
    if head in _ALSO_NAMES and end > 1 and not words[end - 2].endswith("'s"):
        return None
    form = NOUNS.get(head) or (Form(number="plural") if head[-1] == "s" and head[:-1] in NOUNS else None)
    if words[0] in ("female", "male"):
        return Form("female" if words[0] == "female" else "male", form.number if form else "singular")
    return form or (Form(number=None) if is_unheard(words) else None)


def is_unheard(words: tuple[str, ...]) -> bool:
    """Whether a label is that of a narrator or a broadcast, with whom nobody converses."""
    return not _UNHEARD.isdisjoint(words)
