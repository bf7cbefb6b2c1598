"""Whether the numbers of an English sentence are in its translation, however they are written there."""

import re
from collections import defaultdict
from functools import cache

from subtrans.engines.shield import unaccented
from subtrans.languages.conventions import conventions_for, described_languages

_NUMBER = re.compile(r"(\d+(?:[.,:]\d+)*)((?:'?s\b)?)")
_CLOCK = re.compile(r"(?<![\d:.])(\d\d?)(?:[:.]([0-5]\d))?(?: ?[ap]\.?m\b| o'clock|(?<=:\d\d)\b)", re.IGNORECASE)
_IDIOM = re.compile(r"\b(?:9/11|24/7|50[-/]50|1(?= (?:hundred|thousand|million|billion)))\b")
"""Digits that a good translation may well not have."""
_ROMAN = [
    "",
    *(
        "X" * tens + units
        for tens in range(3)
        for units in ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")
    ),
]
_NUMERIC = re.compile(
    r"\d|\b(?-i:[IVX]{2,})\b|\b(?:zero|one|first|two|second|three|third|four|five|fif|six|seven|eight|nin|ten|eleven|twe"
    r"|thir|fort|hundred|thousand|grand|dozen|half|quarter|noon|midnight|centur|decade|million|billion)",
    re.IGNORECASE,
)
_THOUSANDS = re.compile(r"(?<=\d)[ .,'](?=\d{3}(?!\d))")


def lost_numbers(source: str, text: str) -> list[str]:
    """The numbers that `source` has in digits and `text` lacks in any form.

    "2" may be the Polish *dwa* ("two"), "3.50" may be "3,50", "1,000" may be "1 000", and "5 pm" may be "17 h".
    """
    if not _NUMBER.search(source):
        return []
    found = _Numbers(text)
    times = [clock[0] for clock in _CLOCK.finditer(source) if not found.has_time(int(clock[1]), int(clock[2] or 0))]
    rest = _IDIOM.sub(" ", _CLOCK.sub(" ", source))
    return times + [number[1] for number in _NUMBER.finditer(rest) if not found.has_number(number[1], number[2])]


def invents_number(source: str, text: str) -> bool:
    """Whether `text` has digits though the source names no number or time: "No." as "No. 2001/108"."""
    return bool(_NUMBER.search(text)) and not _NUMERIC.search(source)


@cache
def _spellings() -> dict[int, str]:
    """For each number that has words of its own, a pattern for them in any language: a request names none.

    The word may also follow "und", since German writes 21 as *einundzwanzig* ("one-and-twenty").
    """
    stems: dict[int, set[str]] = defaultdict(set)
    for language in described_languages():
        for digits, words in conventions_for(language).numbers.items():
            stems[int(digits)] |= {word.replace("$", r"\b") for word in words}
    return {value: rf"(?:\b|(?<=und))(?:{'|'.join(sorted(words))})" for value, words in stems.items()}


class _Numbers:
    """The numbers of a translation."""

    def __init__(self, text: str) -> None:
        self._words = unaccented(text).lower()
        forms = self._words, _THOUSANDS.sub("", self._words)
        self._digits = {run.lstrip("0") for form in forms for run in re.findall(r"\d+", form)}
        self._digits.update(
            str(_ROMAN.index(word)) for word in re.findall(r"\b[IVX]+(?=e?r?\b)", text) if word in _ROMAN
        )

    def has_time(self, hour: int, minutes: int) -> bool:
        """Whether the time is there, on the 12- or 24-hour clock, or counted back from the next hour.

        5:30 is *wpół do szóstej* ("half to six") in Polish, and 5:50 is *six heures moins dix* ("six less ten") in
        French.
        """
        ways = [(hour, minutes), (hour + 1, 60 - minutes)] if minutes >= 30 else [(hour, minutes)]
        return any(
            any(self._has(str(form)) for form in (h, (h + 12) % 24, h % 12 or 12)) and (not m or self._has(str(m)))
            for h, m in ways
        )

    def has_number(self, number: str, suffix: str) -> bool:
        """Whether the number is there. "1990s" may be the French *années 90*, and "5" may be the hour "17"."""
        whole, *rest = re.split("[.,:]", re.sub(r",(?=\d{3}(?!\d))", "", number))
        if suffix and self._has(whole[-2:]):
            return True
        if len(number) <= 2 and int(number) <= 12 and str(int(number) + 12) in self._digits:
            return True
        return self._has(whole) and all(
            self._has(part) or self._has(part.rstrip("0")) for part in rest if part.strip("0")
        )

    def _has(self, digits: str) -> bool:
        return digits.lstrip("0") in self._digits or (len(digits) < 10 and self._is_spelt(int(digits)))

    def _is_spelt(self, value: int) -> bool:
        """A number without a word of its own is there if its parts are: 21, 300, 5,000."""
        if spelling := _spellings().get(value):
            return re.search(spelling, self._words) is not None
        if value < 100:
            return self._is_spelt(value - value % 10) and self._is_spelt(value % 10)
        unit = next(unit for unit in (1000000, 1000, 100) if value >= unit)
        count, rest = divmod(value, unit)
        has_unit = self._is_spelt(unit) or (
            unit == 100 and count > 1 and self._is_spelt(count)
        )  # Polish "dwieście", 200
        return has_unit and (count == 1 or self._has(str(count))) and (not rest or self._has(str(rest)))
