import pytest

from subtrans.grammar import marked_tags
from subtrans.grammar.fr import French
from subtrans.tags import Tags
from tests.grammar.fr.pairs import assert_turns, sides, versions

SPEAKER = """
Je suis [prêt|prête].
Étant [marié|mariée], je ne peux pas.
[Épuisé|Épuisée], je me suis [endormi|endormie].
Après être [parti|partie], j'ai pleuré.
J'ai gagné en étant [patient|patiente].
Je ne suis ni aveugle ni [sourd|sourde].
Je suis, bien sûr, [surpris|surprise].
Je suis plus [déçu|déçue] que [fâché|fâchée].
Je suis [fatigué|fatiguée] de mentir et [prêt|prête] à parler.
Je suis en retard et [soûl|soûle].
Je suis [infirmier|infirmière], pas [magicien|magicienne].
Je suis [l'un des meilleurs|l'une des meilleures].
Je travaille comme [serveur|serveuse].
Je me suis [réveillé nu|réveillée nue].
Je ne suis pas tout à fait [sûr|sûre].
Suis-je [fou|folle] ?
J'ai été [surpris|surprise].
J'aurais dû être plus [prudent|prudente].
Je suis [allé|allée] au marché et je suis [rentré|rentrée] [seul|seule].
Je suis [devenu|devenue] [vieux|vieille].
Je suis [fatigué|fatiguée], [inquiet|inquiète] et [nerveux|nerveuse].
Je suis jeune et [beau|belle].
Je suis [tout petit|toute petite].
Je suis tout [étonné|étonnée].
Je suis [sain et sauf|saine et sauve].
Je me suis [levé|levée] ce matin.
Je me suis [trompé|trompée] de porte.
Je me suis [senti seul|sentie seule].
Je me sens [nul|nulle].
Je suis [tombé amoureux|tombée amoureuse].
Je veux rester [assis|assise].
J'ai peur d'être [viré|virée].
Je suis [censé|censée] être [parti|partie].
J'ai l'air [idiot|idiote].
Je l'ai fait [tout seul|toute seule].
C'est moi qui suis [venu|venue].
Il m'a [vu|vue] hier.
Ils m'ont [trouvé|trouvée] et [laissé seul|laissée seule].
Tu m'as [appelé|appelée] ce matin.
Merci de m'avoir [aidé|aidée].
Ça me rend [fou|folle].
Laisse-moi [seul|seule].
[Désolé|Désolée], c'est fermé.
[Ravi|Ravie] de te voir.
[Enchanté|Enchantée].
[Content|Contente] d'être [venu|venue].
Je suis [acteur|actrice].
Je ne suis qu'[un idiot|une idiote].
Je suis [le|la] même.
Je suis [sorti|sortie] sans être [vu|vue].
Tu me prends pour [un idiot|une idiote] ?
Il m'a [traité|traitée] de [menteur|menteuse].
Pour être [franc|franche], j'en doute.
Je suis [un bon danseur|une bonne danseuse].
Je suis [un|une] journaliste.
Je ne suis plus [un|une] enfant.
Je suis [un grand|une grande] fan.
Je suis [le nouveau directeur|la nouvelle directrice].
Je suis [son meilleur ami|sa meilleure amie].
Je suis [ton vieil ami|ta vieille amie].
Je suis [le seul|la seule] à savoir.
Je suis [le plus fort|la plus forte].
Je suis [celui|celle] qui paie.
Je suis [Français|Française].
En tant qu'[avocat|avocate], je refuse.
Je suis [prêt|prête], chef, et Paul est content.
JE SUIS [PRÊT|PRÊTE] !
J’étais [heureux|heureuse]\u00a0!
""".strip().splitlines()
ADDRESSEE = """
Tu es [beau|belle].
T'es [sérieux|sérieuse] ?
Êtes-vous [marié|mariée] ?
Vous êtes [prêts|prêtes] ?
Vous êtes [tous invités|toutes invitées].
Sois [gentil|gentille].
Tiens-toi [prêt|prête].
Tu t'es [blessé|blessée] ?
Tu es [le bienvenu|la bienvenue].
Je t'ai [cherché|cherchée] partout.
Je vous ai [vus|vues].
Je te trouve très [élégant|élégante].
Merci d'être [venu|venue].
[Prêt|Prête] ?
Espèce de [menteur|menteuse] !
Merci, [mon cher ami|ma chère amie].
Bonjour, [mon chéri|ma chérie].
Toi [seul|seule] le sais.
""".strip().splitlines()
WE = """
Nous sommes [arrivés|arrivées].
On est [perdus|perdues].
Il nous a [suivis|suivies].
Soyons [prudents|prudentes].
Nous sommes de [bons amis|bonnes amies].
""".strip().splitlines()
BY_TAG = [
    (tag, pair)
    for tag, pairs in {"speaker_gender": SPEAKER, "addressee_gender": ADDRESSEE, "we_gender": WE}.items()
    for pair in pairs
]
WOMEN = Tags(speaker_gender="female", addressee_gender="female", we_gender="female")


@pytest.mark.parametrize(("tag", "pair"), BY_TAG)
def test_gender_in_both_directions(french, tag, pair):
    masculine, feminine = sides(pair)
    assert_turns(french, masculine, feminine, Tags(**{tag: "female"}))
    assert_turns(french, feminine, masculine, Tags(**{tag: "male"}))


@pytest.mark.parametrize(("tag", "pair"), BY_TAG)
def test_the_other_people_s_genders_change_nothing(french, tag, pair):
    others = {name: "female" for name in WOMEN.known() if name != tag}
    assert french.rewrite(sides(pair)[0], Tags(**others)) == []


@pytest.mark.parametrize(
    "pair",
    [
        "[Tu es prête|Vous êtes prêtes] ?",
        "[Tu es|Vous êtes] [calme|calmes] et [loyal|loyaux].",
        "[Sois prudent|Soyez prudents].",
        "Je [t'ai vue|vous ai vues].",
        "[Fais-le toi-même|Faites-le vous-mêmes].",
    ],
)
def test_number_keeps_the_gender_shown(french, pair):
    one, several = sides(pair)
    assert_turns(french, one, several, Tags(addressee_number="plural"))
    assert_turns(french, several, one, Tags(addressee_number="singular", formality="informal"))


@pytest.mark.parametrize(
    ("pair", "tags"),
    [
        ("[Tu es un menteur|Vous êtes des menteurs].", Tags(addressee_number="plural")),
        ("[Tu es mon amie|Vous êtes mes amies].", Tags(addressee_number="plural")),
        ("[Tu es|Vous êtes] contente.", Tags(formality="formal")),
        ("Vous êtes [prêtes|prêts] ?", Tags(addressee_gender="mixed")),
        ("Je suis [votre serveur|ta serveuse].", Tags(speaker_gender="female", formality="informal")),
        ("Je suis [ton serveur|votre serveuse].", Tags(speaker_gender="female", formality="formal")),
        ("Je suis [votre|ta] psychiatre.", Tags(speaker_gender="female", formality="informal")),
        ("Je suis [le héros|l'héroïne].", Tags(speaker_gender="female")),
    ],
)
def test_tags_together(french, pair, tags):
    assert_turns(french, *sides(pair), tags)


@pytest.mark.parametrize(
    "text",
    [
        "Il est content.",
        "J'ai mangé.",
        "Je me suis dit que non.",
        "Je me suis lavé les mains.",
        "Je me suis fait avoir.",
        "Je me suis rendu compte de tout.",
        "Il m'a parlé.",
        "Tu m'as manqué.",
        "Il m'a sauvé la vie.",
        "Le livre que tu m'as envoyé.",
        "Tu m'as laissé partir.",
        "Je l'ai laissé tout seul.",
        "Je suis René.",
        "Je suis là-bas.",
        "Parfait, j'arrive.",
        "Une fois cuit, je le sers.",
        "Épuisé, il me donne les clés.",
        "Étant donné le prix, je refuse.",
        "Il a dit : « Je suis désolé",
        "Je suis un homme heureux.",
        "Je suis le seul espoir.",
        "Je suis son petit ami.",
        "Je suis médecin.",
        "Je suis prof.",
        "Je suis ici.",
        "On est prêt à tout.",
        "Voici Paul, mon ami.",
        "Il est là, content de partir.",
        "C'est un rendez-vous important.",
        "Il a dit : « Je suis désolé. »",
    ],
)
def test_what_does_not_agree_with_these_people_stays(french, text):
    assert french.rewrite(text, WOMEN) == []


def test_suis_may_be_to_follow(french):
    assert french.rewrite("Je suis le directeur.", WOMEN, "I'm following the director.") == []


def test_read_names_each_person(french):
    assert marked_tags(french.read("Je suis contente que tu sois venu, nous étions inquiètes.")) == Tags(
        "female", "male", "singular", "informal", "female"
    )


def test_users_extend_and_trim_the_nouns():
    french = French({"auteur": "autrice", "ingénieur": "keep"})
    assert versions(french, "Je suis un auteur.", WOMEN) == ["Je suis une autrice."]
    assert versions(french, "Je suis un ingénieur.", WOMEN) == ["Je suis un ingénieur."]
