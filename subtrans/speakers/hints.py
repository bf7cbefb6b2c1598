"""What a human translation of the same film shows about its people."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from unicodedata import normalize

from subtrans.dialogue import Sentence, split_sentences
from subtrans.dialogue.align import Version, pair_sentences
from subtrans.dialogue.language import identify
from subtrans.dialogue.sentence import same_turn
from subtrans.english import analyse
from subtrans.english.descriptions import names_role
from subtrans.errors import FileError
from subtrans.formats import Cue
from subtrans.grammar import CONTROLLED, load_grammar, marked_tags
from subtrans.speakers.claims import Claim, Origin
from subtrans.speakers.witness import Account, Inquiry
from subtrans.tags import TagName, Tags

_HINT = Origin("hint", 0.95)
_MASCULINE = Origin("hint", 0.85)
"""A masculine is weaker evidence, since a translator who does not know who is speaking writes it by default."""
_SUGGESTION = Origin("hint", 0.7)
"""Too weak to change a translation, but enough for `review` to suggest."""
_MANY = 10
"""A file with this many masculine forms and no feminine one was probably translated without seeing the film."""


class Hint:
    """A translation, read once. Called with a film's cues and sentences, it gives its claims about them."""

    def __init__(self, cues: Sequence[Cue], name: str, language: str | None, *, english: bool = True) -> None:
        """`english` is whether the film that the hint is compared with is the English source, not a translation."""
        self._english = english
        self._language = _language(name, language, cues)
        self._sentences = split_sentences(cues, language=self._language)
        self._version = Version(cues, self._sentences, name)
        self._tags: dict[tuple[str, str], Tags] = {}
        self._last: tuple[Sequence[Sentence], Account] | None = None

    def __call__(self, inquiry: Inquiry) -> Account:
        if not self._last or self._last[0] != inquiry.sentences:
            self._last = inquiry.sentences, Account([*self._claims(inquiry.cues, inquiry.sentences)])
        return self._last[1]

    def _claims(self, cues: Sequence[Cue], sentences: Sequence[Sentence]) -> Iterator[Claim]:
        matches = pair_sentences(self._version, Version(cues, sentences))
        grammar = load_grammar(self._language)
        assert grammar
        marked = []
        for theirs, ours in zip(self._sentences, matches, strict=True):
            if not ours or theirs.kind != "speech" or theirs.quoted:
                continue
            source = " ".join(sentences[index].text for index in ours) if self._english else ""
            if (theirs.text, source) not in self._tags:
                self._tags[theirs.text, source] = marked_tags(grammar.read(normalize("NFC", theirs.text), source))
            marked.append((ours, source, self._tags[theirs.text, source]))
        values = Counter(value for _, _, tags in marked for value in tags.known().values())
        masculine = _SUGGESTION if values["male"] >= _MANY and not values["female"] else _MASCULINE
        for ours, source, tags in marked:
            one_turn = all(same_turn(sentences[a], sentences[b]) for a, b in pairwise(ours))
            for tag, value in tags.known().items():
                sure = one_turn and _carries_over(tag, tags, source)
                origin = (masculine if value == "male" else _HINT) if sure else _SUGGESTION
                yield from (Claim(index, tag, value, origin) for index in ours)


def _carries_over(tag: TagName, tags: Tags, source: str) -> bool:
    """Whether a tag in the hint's language also holds in others.

    Formality differs by language. A masculine proves nothing in a group, nor in a noun that serves both genders, such
    as Polish *lekarz* ("doctor").
    """
    if tag == "formality" or analyse(source).unquoted.text != source:
        return False
    group = tag == "we_gender" or (tag == "addressee_gender" and tags.addressee_number == "plural")
    return getattr(tags, tag) != "male" or not (group or names_role(source))


def _language(name: str, named: str | None, cues: Sequence[Cue]) -> str:
    language = named or identify(cue.text.plain for cue in cues if not cue.frozen)
    if language in (*CONTROLLED, "pt"):
        return "pt-BR" if language == "pt" else language
    if language:
        raise FileError(f"{name} is in {language}, but a hint must be in one of {', '.join(CONTROLLED)}")
    raise FileError(f"cannot tell the language of {name}; name it like film.fr.srt ({', '.join(CONTROLLED)})")
