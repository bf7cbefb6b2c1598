"""Who a line says is speaking: `ANNA:`, `[Anna]`, `Man 2:`."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

from subtrans.dialogue.casing import WORD, initial
from subtrans.support.word_sets import word_set

_ROLES = word_set("""man woman boy girl men women child children kid kids baby guy lady teenager mom mum mother dad
    father son daughter brother sister wife husband grandma grandpa grandmother grandfather uncle aunt friend neighbor
    neighbour stranger interviewer interviewee narrator announcer reporter host anchor newscaster newsreader presenter
    journalist commentator moderator speaker caller voice computer radio crowd audience all both everyone together group
    doctor nurse patient officer policeman policewoman cop detective sheriff guard soldier captain sergeant general
    pilot driver operator dispatcher waiter waitress bartender clerk cashier customer receptionist secretary assistant
    manager boss worker teacher student professor judge lawyer attorney prosecutor witness priest agent senator
    president king queen servant maid passenger attendant translator interpreter singer chorus coach""")
_QUALIFIERS = word_set("""young old older little male female first second third other another police security news tv
    radio taxi flight the on over in phone""")
_NOT_SPEAKERS = word_set("""i you he she it we they me this that these those what who why how where when and but or so
    yes no ok okay well now then here there said says say asked is was are look listen remember note warning caution
    attention danger notice question answer problem reason result example translation subtitles source subject title
    rule step lesson tip fact plan option number chapter episode part act scene season day date time location status
    one two three first second third next last finally also again please see think imagine wait like because plus
    update error correction conclusion news breaking ps re to from for of name age address password target mission""")
_SOUNDS = word_set("""music applause laughter laugh silence static thunder noise bang crash gunshot gunfire explosion
    inaudible unintelligible indistinct chatter crosstalk beep buzz click thud knock sigh gasp groan grunt scream cough
    sob whisper phone door bell doorbell alarm siren horn engine wind rain pause loud soft softly quietly loudly angrily
    muffled distant foreign english french german spanish russian italian japanese chinese sarcastic offscreen""")
_INFLECTED = re.compile(r"(?:[^aiosu]s|\w\w[^e]ed|[aeiouy]\w*ing|echos|moos|boos|coos)$")
"""`sighs`, `muffled` and `laughing`; not `Thomas`, `Ross`, `Fred` or `Ming`."""
_NAMES = word_set("""james charles miles myles giles jules agnes frances dolores mercedes ines moses hermes gladys
    rhys hans lars anders niels nils jens mats piers jacques georges yves wes les jones holmes hughes barnes hayes
    williams adams roberts edwards evans stevens richards rogers peters phillips collins jenkins watkins hastings
    higgins simmons daniels matthews reynolds sanders myers brooks torres flores alfred wilfred manfred mildred
    winifred jared ahmed mohammed mohamed khaled irving sterling manning fleming""")
"""Common names that look inflected."""
_COMMON_ENDINGS = ("ly", "s", "ing", "ed", "tion", "ment", "ness", "ity", "ous", "ful", "ble", "ple")

_BEFORE_COLON = re.compile(
    r"(?P<name>[^\W\d_][\w .'’#&-]{0,39}?) ?(?:[(\[](?P<aside>[^()\[\]\n]{1,40})[)\]])?[ \u00a0\u202f]?:(?!\d|//|\\)\s*"
)
_ID = r"(?i:(?:speaker|spk)[ _-]?(?:\d{1,3}|[a-z](?!\w)|\?|unknown)|s\d{1,2}|unknown(?:[ _]speaker)?(?=[\])]:))"
_MACHINE = re.compile(rf"(?:[(\[] ?({_ID}) ?:?[)\]] ?:?|({_ID})[ \u00a0]?(?::(?!\d)|\|))\s*")
"""What speech recognisers call the voices that they tell apart: `[SPEAKER_00]:`, `spk_1:`, `(speaker 0)`."""
MACHINE_IN_LINE = re.compile(rf"(?<=\s)(?=[(\[]{_ID}[)\]]|(?=\w+_\d){_ID}:)")
_IN_BRACKETS = re.compile(r"[(\[] ?(?P<name>[^\W\d_][\w .'’#&-]{0,39}?) ?:?[)\]]:?\s*")


@dataclass(frozen=True, slots=True)
class Label:
    """A speaker's name at the start of a line, and where the speech after it starts."""

    name: str
    end: int
    role: tuple[int, int] | None = None
    """Where the words to translate are, if this is not a name."""
    aside: tuple[int, int] | None = None
    """Where `whispering` is in `ANNA (whispering):`."""


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """A name without its case and punctuation, so that `DR. LEE` and `Dr Lee` compare equal."""
    return " ".join(re.findall(r"\w+", unicodedata.normalize("NFKC", name).casefold())) or name


def find_label(plain: str, position: int, cast: Collection[str], *, english: bool = True) -> Label | None:
    """The label that starts at `position`. `cast` holds the `name_key` of every known name."""
    if machine := _MACHINE.match(plain, position):
        return Label(machine[1] or machine[2], machine.end())
    found = _BEFORE_COLON.match(plain, position) or _IN_BRACKETS.match(plain, position)
    if not found:
        return None
    name, bracketed = found["name"].strip(), found.re is _IN_BRACKETS
    speech = plain[found.end() : found.end() + 20]
    aside = found.span("aside") if not bracketed and found["aside"] else None
    if name_key(name) in cast:
        return Label(name, found.end(), aside=aside)
    if bracketed and (not initial(speech) or speech.startswith(("-", "[", "(", "♪", "¶"))):
        return None
    if english and _is_role(name):
        start = found.start("name")
        return Label(name, found.end(), (start, start + len(name.rstrip("0123456789# "))), aside)
    if bracketed:
        plausible = plain[position] == "[" and not _is_sound(name)
    else:
        leads_in = initial(speech).islower() and name.endswith(_COMMON_ENDINGS)  # `Honestly: no.`
        plausible = name.isupper() or (english and bool(speech) and not leads_in)
    return Label(name, found.end(), aside=aside) if plausible and _is_name(name) else None


def _is_role(name: str) -> bool:
    """`Interviewer`, `OLD MAN 2`, `Anna's father`, `Woman on TV`; not `Dr Lee` or `I told the doctor`."""
    words = WORD.findall(re.sub(r"^\w+['’]s ", "", name.lower()))
    return not _ROLES.isdisjoint(words) and all(word in _ROLES or word in _QUALIFIERS for word in words)


def _is_name(name: str) -> bool:
    words = name.split()
    capitalised = all(not word[0].islower() for word in words)
    return len(words) <= 3 and capitalised and _NOT_SPEAKERS.isdisjoint(WORD.findall(name.lower()))


def _is_sound(name: str) -> bool:
    """`[Sighs]`, `[LAUGHING]` and `[Applause]` have a name's capitals."""
    words = WORD.findall(name.lower())
    return any(word in _SOUNDS or (_INFLECTED.search(word) and word not in _NAMES) for word in words)
