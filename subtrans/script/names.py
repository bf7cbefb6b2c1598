"""Names as scripts write them: `ANNA (V.O.)`, `BEN'S VOICE`, `Anna & Ben`, `(to the others)`."""

import re
from functools import lru_cache

from subtrans.english.titles import name_words, role_of
from subtrans.support.word_sets import word_set

MAX_NAME = 80

_EXTENSION = re.compile(
    r"""[(\[].*
    | ['’]s?\ (?:voice(?:[ -]?over)?|thoughts)\W*$
    | [\s,/-]+(?:v\.?o\.?|o\.s\.?|o\.c\.?|os|voice[ -]?over|off(?:[ -]?screen)?|cont(?:['’]?d|inued|\.))\W*$
    | \s(?:on|over)\ (?:the\ )?(?:tele)?phone$""",
    re.IGNORECASE | re.VERBOSE,
)
_AND = re.compile(r"\s*(?:,?\s\band\b\s|[&/+;\n]|,(?!\s*[js]r\b))\s*", re.IGNORECASE)
_NOBODY = word_set("none n/a na unknown self himself herself themselves nobody camera tbd tbc x ditto")
_GROUPS = word_set("""all both everyone everybody others them rest guys gang group crowd class room team crew troops
    audience family friends people several various plural together wszyscy alle tous todos""")
_TO = re.compile(
    r"""(?:^|[,;.]\s*|\b(?:\w+ly|then|back|aside|and|now|over|up|down|out
        |(?:turn|whisper|call|shout|yell|say|speak|talk|scream|mutter|mumbl|sing)\w*|sotto|quiet|low)\s+)
    to\s+(?P<who>[^;:]{1,80})""",
    re.IGNORECASE | re.VERBOSE,
)
_NOT_SPEAKING = re.compile(r"\b(?:point|gestur|refer|motion|walk|run|go|mov|cross|hand|giv)(?:e?s|ing)\b", re.I)
_AFTER_NAMES = re.compile(r"\s(?:who|as|on|in|at|with|while|about|re|over|through|but|then)\b.*|\.\s*$", re.IGNORECASE)


@lru_cache(maxsize=4096)
def read_speaker(label: str) -> str | None:
    """The name in a speaker's label, in ordinary case. Several are joined with "and"."""
    if len(label) > 4 * MAX_NAME or label.strip().lower() in _NOBODY:
        return None
    name = " and ".join(members(_bare(label)))
    return name if 0 < len(name) <= MAX_NAME else None


@lru_cache(maxsize=4096)
def members(name: str) -> tuple[str, ...]:
    """Each person in `Anna, Ben and Celia`. In `Mr. and Mrs. Lee` both get the surname."""
    names = [_cased(each) for each in map(_bare, _AND.split(name)) if any(map(str.isalpha, each))]
    if len(names) == 2 and name_words(names[0]) in (("mr",), ("mrs",), ("doctor",)):
        names[0] = " ".join([names[0], *names[1].split()[1:]])
    return tuple(names)


def is_group(name: str) -> bool:
    """Whether a name is a word for several people, such as `All` or `The Kids`."""
    words = name_words(name)
    role = role_of(words) if words else None
    return bool(words) and (
        words[-1] in _GROUPS or words[0] in ("all", "both") or bool(role and role.number == "plural")
    )


@lru_cache(maxsize=4096)
def read_addressees(text: str, *, is_cell: bool) -> tuple[tuple[str, ...], bool]:
    """Who is addressed, and whether that includes an unnamed group, from a table's cell or a stage direction."""
    if not is_cell:
        found = _TO.search(text)
        if not found or _NOT_SPEAKING.search(text, 0, found.start("who")):
            return (), False
        text = _AFTER_NAMES.sub("", found["who"])
        text = text if re.search(r",.*(?:\band\b|&)", text, re.IGNORECASE) else text.partition(",")[0]
    if len(text) > 8 * MAX_NAME or text.strip().lower() in _NOBODY:
        return (), False
    names = members(re.sub(r"(?i)^\W*to\s+", "", text))
    if any(map(is_group, names)):
        return (), True
    return tuple(dict.fromkeys(name for name in names if len(name) <= MAX_NAME and name.lower() not in _NOBODY)), False


def _bare(label: str) -> str:
    """A label without its extensions and the marks around it."""
    label = re.sub(r"[^\S\n]+", " ", label).strip(' \n*_#@^:"“”-–—')
    if label.startswith(("(", "[")) and label.endswith((")", "]")):
        label = label[1:-1]
    label = re.sub(r"\([^()]*\)", "", label).strip()
    return "".join(char for char in _EXTENSION.sub("", label) if char.isprintable() or char == "\n").strip(" ,:")


def _cased(name: str) -> str:
    """`ANNA'S MOTHER` as `Anna's Mother`, and `McCOY` as `McCoy`. A name in mixed case stays as it is."""
    prefix = name[:2] if name.startswith("Mc") else ""
    rest = name[len(prefix) :]
    if not (rest.isupper() or name.islower()):
        return name
    return prefix + re.sub(r"(?<=['’])S\b|(?<=\d)[A-Z](?=[a-z])", lambda found: found[0].lower(), rest.title())
