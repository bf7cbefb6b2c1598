"""German's closed word classes."""

from subtrans.grammar.word_lists import read_sections
from subtrans.support.word_sets import word_set

CASE_WORDS = read_sections(__package__, "cases")

NOMINATIVES = word_set("ich du er wir man wer")
"""Pronouns that can only be a subject."""
SURE_SUBJECTS = NOMINATIVES - {"wer"}
SUBJECT_PRONOUNS = NOMINATIVES | word_set("sie es ihr")
OBJECT_PRONOUNS = word_set("mich mir dich dir ihn ihm uns euch ihnen sich")

COORDINATORS = word_set("und oder sondern")
OPENING_COORDINATORS = COORDINATORS | word_set("aber denn doch")
SUBORDINATORS = word_set("dass daß wenn weil ob obwohl obgleich bevor nachdem falls sobald sofern indem sodass solange")
QUESTION_WORDS = word_set(
    "was wer wen wem wessen wie wo wann warum wieso weshalb weswegen woher wohin womit wofür wovon worüber worauf "
    "woran worum wozu wobei wodurch worin wonach wovor wogegen welche welcher welches welchen welchem wieviel "
    "wieviele inwiefern"
)
RELATIVES = word_set("der die das den dem denen deren dessen")
INTRODUCERS = (
    SUBORDINATORS
    | QUESTION_WORDS
    | RELATIVES
    | word_set("als da damit bis seit seitdem während ehe je umso soweit sooft")
)
"""Words that may open a clause whose verb comes last."""

ACCUSATIVE_PREPOSITIONS = word_set("für um durch gegen ohne wider")
DATIVE_PREPOSITIONS = word_set("mit von zu bei nach aus außer gegenüber wegen dank seit statt trotz")
TWO_WAY_PREPOSITIONS = word_set("an auf in über vor hinter neben unter zwischen")
PREPOSITIONS = (
    ACCUSATIVE_PREPOSITIONS
    | DATIVE_PREPOSITIONS
    | TWO_WAY_PREPOSITIONS
    | word_set("am im ins ans aufs beim vom zum zur fürs ums vorm hinterm überm unterm durchs übers während bis ab pro")
    | word_set("per via")
)

POSSESSIVE_STEMS = ("mein", "dein", "sein", "ihr", "unser", "euer", "eur")
DETERMINERS = word_set("der die das den dem des") | frozenset(
    stem + ending
    for stem in (*POSSESSIVE_STEMS, "ein", "kein", "dies", "jen", "jed", "all", "manch", "solch", "irgendein")
    for ending in ("", "e", "em", "en", "er", "es")
)

OPENERS_OF_PHRASES = DETERMINERS | PREPOSITIONS | SUBJECT_PRONOUNS | OBJECT_PRONOUNS
"""Words that cannot stand between an article and its noun."""

ADVERBS = word_set(
    "nicht nie niemals auch nur noch schon doch ja mal wohl eben halt denn aber also nun jetzt dann da hier dort so "
    "sehr ganz gar wirklich echt einfach eigentlich immer wieder bloß sogar selbst selber vielleicht wahrscheinlich "
    "sicher sicherlich bestimmt leider bereits bald endlich früher damals heute gestern morgen einmal einst gern gerne "
    "lieber eher ziemlich total absolut natürlich schließlich tatsächlich übrigens offenbar offensichtlich jedoch "
    "allerdings trotzdem außerdem zwar bitte etwa überhaupt zufällig lange erst zuerst fast sonst oft nämlich gerade "
    "ausgerechnet ebenfalls"
)

GROUP_NOUNS = word_set(
    "leute jungs mädels kinder männer frauen freunde herren damen herrschaften menschen typen kerle idioten narren "
    "soldaten feiglinge schweine bastarde verlierer gäste brüder schwestern geschwister eltern zwillinge "
    "gentlemen ladies ladys lords gebrüder angsthasen dummköpfe hunde ratten würmer "
    "geschworenen cousins cousinen söhne töchter eheleute elfen zwerge orks trolle truppen wachen"
)
"""Plurals that a group is called by."""

INSEPARABLE_PREFIXES = word_set("be ge er ver zer ent miss über unter hinter wider wieder um durch voll")
PARTICLES = word_set(
    "ab an auf aus bei ein mit nach vor zu weg los her hin fest fort zurück zusammen weiter wieder um durch über unter "
    "raus rein rauf runter rüber ran rum heraus herein herauf herunter herüber heran herum hervor herbei hinaus hinein "
    "hinauf hinunter hinüber hinzu hinterher vorbei voran voraus vorüber davon dazu dabei daran dran darauf drauf dar "
    "da entgegen gegenüber nieder hoch frei teil statt kennen fern wahr heim bereit fertig kaputt klar leid weh wohl "
    "gut sicher übrig überein zurecht auseinander voll zuvor nahe still offen schief gefangen umher empor "
    "zugute bevor schwer leicht"
)
