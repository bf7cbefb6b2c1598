"""What each family of models calls a language."""

_THREE_LETTERS = {
    "af": "afr", "ar": "ara arb", "be": "bel", "bg": "bul", "bn": "ben", "bs": "bos", "ca": "cat", "cs": "ces",
    "cy": "cym", "da": "dan", "de": "deu", "el": "ell", "en": "eng", "eo": "epo", "es": "spa", "et": "est",
    "eu": "eus", "fa": "fas pes", "fi": "fin", "fr": "fra", "ga": "gle", "gl": "glg", "he": "heb", "hi": "hin",
    "hr": "hrv", "hu": "hun", "id": "ind", "is": "isl", "it": "ita", "ja": "jpn", "ko": "kor", "lt": "lit",
    "lv": "lav lvs", "mk": "mkd", "ms": "msa zsm", "nb": "nob", "nl": "nld", "no": "nor nob", "pl": "pol",
    "pt": "por", "ro": "ron", "ru": "rus", "sk": "slk", "sl": "slv", "sq": "sqi als", "sr": "srp", "sv": "swe",
    "sw": "swa swh", "ta": "tam", "th": "tha", "tl": "tgl", "tr": "tur", "uk": "ukr", "ur": "urd", "vi": "vie",
    "zh": "zho cmn",
}  # fmt: skip
_VARIETIES = {"pt-BR": "pob", "zh-TW": "zho_hant cmn_hant"}

T5_NAMES = {"de": "German", "fr": "French", "ro": "Romanian"}
"""The languages that T5 was taught to translate into."""


def spellings(language: str) -> list[str]:
    """The codes under which a model may offer a language, the most exact first: pob, pt_br, pt, por."""
    base = language.partition("-")[0]
    exact = [*_VARIETIES.get(language, "").split(), language.replace("-", "_").lower()]
    return list(dict.fromkeys([*exact, base, *_THREE_LETTERS.get(base, "").split()]))
