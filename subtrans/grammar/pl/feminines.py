"""Which nouns for people have a feminine form, and whether a woman has to be called by it."""

import re
from collections.abc import Mapping

from subtrans.grammar.pl.morphology import analyse, first_with
from subtrans.grammar.words import noun_pairs
from subtrans.support.word_sets import word_set

_ADD_KA = word_set(
    """aktor amator autor bohater blondyn brunet debil dziennikarz emeryt fan fryzjer
    kandydat kelner kretyn kucharz kuzyn malarz menedżer narkoman opiekun partner pasażer pielęgniarz
    piosenkarz pisarz reporter sąsiad tancerz trener tłumacz lokator współlokator frajer wariat kasjer barman
    organizator sponsor mentor instruktor narrator lider oszust hipokryta weteran ekspert włamywacz
    biegacz słuchacz poeta idiota patriota demokrata psychopata socjopata arystokrata akrobata astronauta
    kolekcjoner milioner miliarder wolontariusz szczęściarz spryciarz nudziarz flirciarz łyżwiarz
    piłkarz koszykarz siatkarz sprinter hindus szwed rumun litwin palacz"""
)
_IRREGULAR = """
    przyjaciel:przyjaciółka nieprzyjaciel:nieprzyjaciółka kolega:koleżanka uczeń:uczennica mistrz:mistrzyni
    kłamca:kłamczucha złodziej:złodziejka więzień:więźniarka gospodarz:gospodyni
    członek:członkini szef:szefowa wdowiec:wdowa kochanek:kochanka nastolatek:nastolatka małolat:małolata
    jedynak:jedynaczka pływak:pływaczka
    świr:świruska czarodziej:czarodziejka towarzysz:towarzyszka morderca:morderczyni
    model:modelka ulubieniec:ulubienica biedak:biedaczka mieszkaniec:mieszkanka cudzoziemiec:cudzoziemka
    polak:polka niemiec:niemka francuz:francuzka anglik:angielka włoch:włoszka czech:czeszka
    hiszpan:hiszpanka grek:greczynka turek:turczynka chińczyk:chinka japończyk:japonka szkot:szkotka norweg:norweżka
    irlandczyk:irlandka kanadyjczyk:kanadyjka brytyjczyk:brytyjka australijczyk:australijka holender:holenderka
    brazylijczyk:brazylijka koreańczyk:koreanka europejczyk:europejka węgier:węgierka ukrainiec:ukrainka
    słowak:słowaczka duńczyk:dunka portugalczyk:portugalka fin:finka żyd:żydówka arab:arabka wampir:wampirzyca
    przewodniczący:przewodnicząca narzeczony:narzeczona służący:służąca znajomy:znajoma krewny:krewna
"""
_OPTIONAL = """
    lekarz:lekarka doktor:doktorka profesor:profesorka dyrektor:dyrektorka prezes:prezeska adwokat:adwokatka
    prawnik:prawniczka kierownik:kierowniczka inżynier:inżynierka architekt:architektka psycholog:psycholożka
    żołnierz:żołnierka pilot:pilotka detektyw:detektywka prezydent:prezydentka senator:senatorka poseł:posłanka
    prokurator:prokuratorka redaktor:redaktorka reżyser:reżyserka fotograf:fotografka dowódca:dowódczyni
    doradca:doradczyni kierowca:kierowczyni komendant:komendantka porucznik:poruczniczka pułkownik:pułkowniczka
    sierżant:sierżantka mechanik:mechaniczka technik:techniczka muzyk:muzyczka polityk:polityczka
    naukowiec:naukowczyni sekretarz:sekretarka obrońca:obrończyni łowca:łowczyni dziwak:dziwaczka
"""
_SUFFIXES = (
    ("sta", "stka"),
    ("anin", "anka"),
    ("ciel", "cielka"),
    ("ik", "iczka"),
    ("yk", "yczka"),
    ("nt", "ntka"),
    ("ca", "czyni"),
)


def _pairs(text: str) -> dict[str, str]:
    return {masculine: feminine for masculine, _, feminine in (pair.partition(":") for pair in text.split())}


class Feminines:
    """A table of nouns, and the suffixes that form a feminine wherever the dictionary knows both words.

    A woman may be a *lekarz* ("doctor"), so that masculine stays. A man is never a *lekarka*, its feminine.
    """

    def __init__(self, users: Mapping[str, str]) -> None:
        built_in = {noun: re.sub("a$|(?<=r)z$", "", noun) + "ka" for noun in _ADD_KA} | _pairs(_IRREGULAR)
        self._feminine = noun_pairs(built_in, users)
        self._kept = _pairs(_OPTIONAL).keys() | {noun.lower() for noun in users}
        self._masculine = {f: m for m, f in (_pairs(_OPTIONAL) | built_in | self._feminine).items()}

    def feminine(self, noun: str) -> str | None:
        if noun in self._feminine or noun in self._kept:
            return self._feminine.get(noun)
        return _derive(noun, _SUFFIXES, "f")

    def masculine(self, noun: str) -> str | None:
        return self._masculine.get(noun) or _derive(noun, tuple((f, m) for m, f in _SUFFIXES), "m1")


def _derive(noun: str, suffixes: tuple[tuple[str, str], ...], gender: str) -> str | None:
    for old, new in suffixes:
        derived = noun.removesuffix(old) + new
        if noun.endswith(old) and first_with(
            (r for r in analyse(derived.capitalize()) if not r.is_name), "subst", "nom", gender
        ):
            return derived
    return None
