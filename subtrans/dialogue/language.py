"""Which language subtitles are in, as the CLD3 identifier sees it."""

import re
from collections.abc import Iterable, Sequence

from subtrans.dialogue.sentence import Sentence

_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")
_SAMPLE = 200
"""About how many sentences are sampled, evenly from the whole file."""
_MAX_BYTES = 5000
_SURE = 0.9
_ENOUGH, _PLENTY = 80, 240
"""`_ENOUGH` bytes of words decide the language if the identifier is sure, and `_PLENTY` even if it is not."""
_SOME = 0.2
"""A film with this share of English lines is English, whatever else is spoken in it."""


def identify(texts: Iterable[str]) -> str | None:
    """The language of these texts, such as `fr`, if it is sure."""
    language, probability = _ask(" ".join(texts))
    return language if probability >= _SURE else None


def foreign_language(sentences: Sequence[Sentence]) -> str | None:
    """The language of speech that is plainly not English. Names look foreign, so words with a capital do not count."""
    speech = [sentence for sentence in sentences if sentence.kind == "speech"]
    sample = [sentence.text for sentence in speech[:: len(speech) // _SAMPLE + 1]]
    lines = [" ".join(dict.fromkeys(w for w in _WORD.findall(text) if not w[0].isupper())) for text in sample]
    different = " ".join(dict.fromkeys(lines))
    language, probability = _ask(different)
    size, repeated = len(different.encode()), len(" ".join(lines).encode())
    shows_names = any(not sentence.shouted and not sentence.text.islower() for sentence in speech)
    is_enough = size >= _ENOUGH or (3 * size >= _ENOUGH and repeated >= _PLENTY)
    if size < _PLENTY and not (is_enough and shows_names and (probability >= _SURE or 2 * size >= _PLENTY)):
        return None
    if language == "en" or _is_in_doubt(language, " ".join(dict.fromkeys(sample)), different):
        return None
    english = (line for line, text in zip(lines, sample, strict=True) if "en" in (_ask(line)[0], _ask(text)[0]))
    return None if sum(map(len, english)) >= _SOME * sum(map(len, lines)) else language


def _is_in_doubt(language: str, text: str, small_words: str) -> bool:
    """Whether any second opinion disagrees, since English must never be refused.

    CLD3 is misled by dialect, so chardet is asked too. It is also misled by a repeated phrase, so it is asked again
    with each word only once.
    """
    import chardet

    distinct = " ".join(dict.fromkeys(small_words.split()))
    if len(distinct.encode()) < _PLENTY and _ask(distinct)[0] != language:
        return True
    return "en" in (_ask(text)[0], chardet.detect(text.encode(errors="replace"))["language"])


def _ask(text: str) -> tuple[str, float]:
    import gcld3

    found = gcld3.NNetLanguageIdentifier(min_num_bytes=0, max_num_bytes=_MAX_BYTES).FindLanguage(text=text)
    return found.language, found.probability
