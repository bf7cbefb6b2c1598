"""Whether the numbers of an English sentence are in its translation, however they are written there."""

import re

from subtrans.engines.shield import unaccented

_NUMBER = re.compile(r"\d+(?:[.,:]\d+)*")
_CLOCK = re.compile(r"(?<![\d:.])(\d{1,2})(?:[:.](\d\d))?(?: ?([ap])\.?m\b|(?<=:\d\d)| o'clock)", re.IGNORECASE)
_THOUSANDS = re.compile(r"(?<=\d)[ .,'](?=\d{3}(?!\d))")

_SPELT = {
    0: "zer null nul cero",
    1: "one first jedn jeden pierw raz ein erst un$ une$ premi um$ uma$ primeir uno$ una$ prim",
    2: "two second dw drug oba obie oboj zwei zwo beide deux dois duas segund dos$ due$",
    3: "three third trz troj drei dritt trois tres terce tre$ terz",
    4: "four czter czwart czwor vier quatr quart cuatr cuart quattr",
    5: "five fifth piec piat funf cinq cinc quint",
    6: "six szesc szost sechs seis sext sei$ sest",
    7: "seven sied siod sieb sept set siete",
    8: "eight osiem osm acht huit oit och oct ott",
    9: "nine ninth dziewie dziewia neun neuf neuv nove non[oa]$ nuev",
    10: "ten dziesi zehn dix dez decim diez dieci",
    11: "eleven jedenas elf onz once undic",
    12: "twel dwanas dwunas zwolf douz doze doce dodic midi minuit polnoc poludni mittag mitternacht meio meia",
    13: "thirteen trzynas dreizehn treiz treze trece tredic",
    14: "fourteen czternas vierzehn quatorz catorz catorc quattordic",
    15: "fifteen pietnas kwadrans funfzehn viertel quinz quart quinc quindic",
    16: "sixteen szesnas sechzehn seiz dezesseis dieciseis sedic",
    17: "seventeen siedemnas siebzehn dix-sept dezessete diecisiete diciassett",
    18: "eighteen osiemnas achtzehn dix-huit dezoito dieciocho diciott",
    19: "nineteen dziewietnas neunzehn dix-neuf dezenove diecinueve diciannov",
    20: "twent dwadzies dwudzies zwanzig vingt vinte veint vent",
    30: "thirt trzydzies pol$ wpol dreissig halb trent demi trinta meia treint",
    40: "fort czterdzies vierzig quarant quarent cuarent",
    50: "fift piecdziesi funfzig cinquant cinquent cincuent",
    60: "sixt szescdziesi sechzig soixant sessent sesent sessant",
    70: "sevent siedemdziesi siebzig soixante-dix setent settant",
    80: "eight osiemdziesi achtzig quatre-vingt oitent ochent ottant",
    90: "ninet dziewiecdziesi neunzig quatre-vingt-dix novent novant",
    100: "hundred sto$ stu set hundert einhundert cent cem$ cien",
    1000: "thousand tysi tausend eintausend mil",
    1000000: "million milion milh millon",
}
"""How the words for a number begin, without accents, in English, Polish, German, French, Portuguese and more."""
_SPELLINGS = {
    value: r"(?:\b|(?<=und))(?:{})".format(stems.replace(" ", "|").replace("$", r"\b"))
    for value, stems in _SPELT.items()
}


def lost_numbers(source: str, text: str) -> list[str]:
    """The numbers in digits that `text` lacks. "2" may be "dwa", "3.50" "3,50", "1,000" "1 000", and "5 pm" "17 h"."""
    if not _NUMBER.search(source):
        return []
    plain = unaccented(text).lower()
    written = {run.lstrip("0") for form in (plain, _THOUSANDS.sub("", plain)) for run in re.findall(r"\d+", form)}

    def has(digits: str) -> bool:
        return digits.lstrip("0") in written or (len(digits) < 8 and _is_spelt(int(digits), plain))

    lost = []
    for clock in _CLOCK.finditer(source):
        hour, minutes = int(clock[1]), clock[2] or "00"
        hours = hour, (hour + 12) % 24, (hour + (minutes == "30")) % 12 or 12  # 5:30 is "wpół do szóstej"
        if not any(has(str(form)) for form in hours) or (minutes != "00" and not has(minutes)):
            lost.append(clock[0])
    for number in _NUMBER.findall(_CLOCK.sub(" ", source)):
        whole, *rest = re.split("[.,:]", re.sub(r",(?=\d{3}(?!\d))", "", number))
        if not (has(whole) and all(has(part) or has(part.rstrip("0")) for part in rest if part.strip("0"))):
            lost.append(number)
    return lost


def _is_spelt(value: int, text: str) -> bool:
    """A number without a word of its own is there if its parts are: 21, 300, 5,000."""
    if value in _SPELLINGS:
        return re.search(_SPELLINGS[value], text) is not None
    if value < 100:
        return _is_spelt(value - value % 10, text) and _is_spelt(value % 10, text)
    unit = next(unit for unit in (1000000, 1000, 100) if value >= unit)
    count, rest = divmod(value, unit)
    return not rest and (_is_spelt(count, text) or str(count) in text) and (unit == 100 or _is_spelt(unit, text))
