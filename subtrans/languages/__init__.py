"""Language codes, as people type them and as file names carry them."""

import re
from difflib import get_close_matches

from subtrans.errors import UsageError

_TABLE = """
en eng english | pl pol polish polski | de deu ger german deutsch | fr fra fre french français francais
pt-BR pob pb ptbr brazilian brazilian-portuguese portuguese-br | pt por portuguese | es spa spanish español
it ita italian | ru rus russian | cs ces cze czech | sk slk slo slovak | uk ukr ukrainian | be bel belarusian
nl nld dut dutch | sv swe swedish | da dan danish | no nor nb nob norwegian | fi fin finnish | is isl ice icelandic
hu hun hungarian | ro ron rum romanian | bg bul bulgarian | el ell gre greek | tr tur turkish | hr hrv croatian
sr srp serbian | bs bos bosnian | sl slv slovenian | mk mkd mac macedonian | sq sqi alb albanian | et est estonian
lv lav latvian | lt lit lithuanian | ca cat catalan | eu eus baq basque | gl glg galician | ar ara arabic
he heb hebrew | fa fas per persian | hi hin hindi | bn ben bengali | ur urd urdu | ta tam tamil | te tel telugu
th tha thai | vi vie vietnamese | id ind indonesian | ms msa may malay | zh zho chi chs cht chinese
ja jpn japanese | ko kor korean
"""
_CODES = {word.lower(): row.split()[0] for row in re.split(r"[|\n]", _TABLE) for word in row.split()}
_VARIETIES = {"pt-BR": "Brazilian Portuguese", "pt": "European Portuguese"}
_WITH_REGION = re.compile(r"([a-z]{2,3})-(?:[a-z]{2}|\d{3}|hans|hant|latn|cyrl)")


def find_language(word: str) -> str | None:
    """The code of a language that we know by this name (`pol`, `Polish`, `pt_br`, `de-AT`)."""
    word = re.sub(r"[\s_]+", "-", word.strip().lower())
    if word not in _CODES and (regional := _WITH_REGION.fullmatch(word)):
        word = regional[1]
    return _CODES.get(word)


def language_name(code: str) -> str:
    """What a language is called in English."""
    names = (word.title() for word, its_code in _CODES.items() if its_code == code and len(word) > 3)
    return _VARIETIES.get(code) or next(names, f"the language with the ISO 639 code {code!r}")


def target_language(word: str) -> str:
    """The code of a target language. A code that we do not know is left for the model to accept or refuse."""
    code = find_language(word) or (word.lower() if re.fullmatch(r"[A-Za-z]{2,3}", word) else None)
    if code == "en":
        raise UsageError("the source is English; the target must be another language, such as pl, de, fr or pt-BR")
    if code is None:
        nearest = get_close_matches(word.lower(), _CODES, 1)
        advice = f"did you mean {_CODES[nearest[0]]}?" if nearest else "use a code such as pl, de, fr or pt-BR"
        raise UsageError(f"unknown language {word!r}; {advice}")
    return code
