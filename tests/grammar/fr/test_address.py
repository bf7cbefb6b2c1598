import pytest

from subtrans.grammar import marked_tags
from subtrans.tags import Tags
from tests.grammar.fr.pairs import assert_turns, sides, versions

FORMAL = Tags(formality="formal")
INFORMAL = Tags(formality="informal")
ONE_FRIEND = Tags(formality="informal", addressee_number="singular")
FRIENDS = Tags(formality="informal", addressee_number="plural")

BOTH_WAYS = """
[Tu es|Vous êtes] en retard.
[Tu|Vous] ne le lui [as|avez] pas dit ?
[Tu ne vas|Vous n'allez] pas sortir.
[Tu t'en vas|Vous vous en allez] déjà ?
[Tu te souviens|Vous vous souvenez] de moi ?
[Tu achètes|Vous achetez] et [tu jettes|vous jetez].
[Tu commençais|Vous commenciez] à m'inquiéter.
[Tu verras|Vous verrez], [tu aimerais|vous aimeriez] ça.
[Tu étudies|Vous étudiez] le droit ?
[Tu nettoies|Vous nettoyez] la cuisine.
[Tu|Vous] me [sous-estimes|sous-estimez].
[Tu googlises|Vous googlisez] tout.
[Tu appâtes|Vous appâtez] le poisson.
[Tu entres|Vous entrez] sans frapper ?
[Tu ouvres|Vous ouvrez] la porte et [sors|sortez] le chien.
C'est [toi|vous] qui [décides|décidez].
[Toi|Vous] qui [te plains|vous plaignez] toujours, [écoute|écoutez].
[Toi|Vous] seul [peux|pouvez] l'arrêter.
Il faut que [tu partes|vous partiez].
Je veux que [tu restes|vous restiez] ici.
Avant que [tu parles|vous parliez], je dois partir.
Je ne crois pas que [tu comprennes|vous compreniez].
Je savais que [tu mentais|vous mentiez].
Je lisais pendant que [tu chantais|vous chantiez].
Que [tu le veuilles|vous le vouliez] ou non.
C'est bien que [tu restes|vous restiez].
Je vois bien que [tu pleures|vous pleurez].
Jusqu'à ce que [tu arrives|vous arriviez].
Oui et [tu peux|vous pouvez] rester.
Un mot et [tu sors|vous sortez].
[Laisse|Laissez] tomber.
[Ta|Votre] grand-mère a [ton|votre] porte-monnaie.
Où [vas-tu|allez-vous] ?
[As-tu|Avez-vous] faim ?
Comment [t'appelles-tu|vous appelez-vous] ?
Pourquoi ne [viens-tu|venez-vous] pas ?
[Te rends-tu|Vous rendez-vous] compte ?
[Penses-tu|Pensez-vous], Paul, que ce soit vrai ?
[Assieds-toi|Asseyez-vous], [veux-tu|voulez-vous] ?
[Viens|Venez] ici !
[Regarde|Regardez], il neige.
Paul, [ferme|fermez] la porte.
Ne [bouge|bougez] pas.
N'[aie|ayez] pas peur.
[Ne va|N'allez] pas là-bas.
Ne [t'inquiète|vous inquiétez] pas.
[T'en fais|Vous en faites] pas.
[Donne|Donnez]-le-moi, s'il [te|vous] plaît.
S'il [te|vous] plaît, [aide|aidez]-moi.
[Vas|Allez]-y.
[Tu fus|Vous fûtes] brave et [tu parlas|vous parlâtes].
[Tu vis|Vous vivez] ici et [tu goûtes|vous goûtez] tout.
Ne m'en [veux|voulez] pas.
[Va-t'en|Allez-vous-en] !
[Manges|Mangez]-en un peu.
[Souviens-t'en|Souvenez-vous-en].
[Tais-toi|Taisez-vous] et [mange|mangez].
[Va te|Allez vous] coucher.
Allez, [dépêche-toi|dépêchez-vous] !
Si [tu veux|vous voulez], [appelle|appelez] demain.
[Prends|Prenez] ce que [tu veux|vous voulez] et [pars|partez].
[Fais|Faites] attention à [toi|vous].
[Suis|Suivez]-moi.
[Entre|Entrez] !
- [Attends|Attendez] !
Je [t'|vous ]aime.
Je [te|vous] hais.
Je [t'en|vous en] prie.
Je [t'y|vous y] emmène.
Marie [te|vous] la rendra.
Ça [te|vous] dit ?
Je viens pour [te|vous] le dire.
Content de [t'|vous ]entendre.
J'ai fait ça pour [toi|vous] hier.
Ce que je pense de [toi|vous] est simple.
C'est à [toi|vous] de jouer.
C'est [toi|vous] le chef.
Il est plus grand que [toi|vous].
Quelqu'un comme [toi|vous] peut comprendre.
J'ai lu en [t'|vous ]attendant.
J'ai confiance en [toi|vous] maintenant.
[Te|Vous] voilà enfin.
[Fais|Faites]-le [toi|vous]-même.
Et [toi|vous] ?
[Toi|Vous] et moi sommes pareils.
[Toi|Vous] et [ta|votre] sœur êtes en retard.
Paul et [toi|vous] avez tort.
[Toi|Vous] et Anna, vous vous trompez.
[Tu as|Vous avez] rendez-vous à midi.
[Ta|Votre] voiture et [ton|votre] vélo sont avec [tes|vos] affaires.
[Ton|Votre] amie a pris [ton|votre] histoire pour [ta|votre] hache.
[Ta|Votre] nouvelle collègue connaît [ton|votre] jeune frère.
[Ta|Votre] propre décision, [ton|votre] dernier message.
C'est le [tien|vôtre] ou la [tienne|vôtre] ?
Je n'aime pas le ton de [ta|votre] voix.
[TU N'ES|VOUS N'ÊTES] PAS CHEZ [TOI|VOUS] !
[Tu t’es|Vous vous êtes] trompé d’étage\u00a0?
[Viens-tu|Venez-vous]\u202f?
Il a dit « tu mens », [tu sais|vous savez].
""".strip().splitlines()


@pytest.mark.parametrize("pair", BOTH_WAYS)
def test_tu_becomes_vous(french, pair):
    assert_turns(french, *sides(pair), FORMAL)


@pytest.mark.parametrize("pair", BOTH_WAYS)
def test_vous_becomes_tu(french, pair):
    assert_turns(french, *reversed(sides(pair)), INFORMAL)


@pytest.mark.parametrize(
    ("pair", "tags"),
    [
        ("[T'as|Vous avez] vu ça ?", FORMAL),
        ("[T'en veux|Vous en voulez] ?", FORMAL),
        ("Je [t'|vous ]avais prévenu.", FORMAL),
        ("[T'inquiète|Vous inquiétez] pas.", FORMAL),
        ("[Tu peut|Vous pouvez] venir.", FORMAL),
        ("[Tu payes|Vous payez] ?", FORMAL),
        ("[Tu|Vous]...", FORMAL),
        ("[T'inquiète|Ne vous inquiétez pas], j'arrive.", FORMAL),
        ("[Va-t-en|Allez-vous-en] !", FORMAL),
        ("[Allez-vous en|Va-t'en] !", INFORMAL),
        ("[Tu e\u0301tais|Vous étiez] là.", FORMAL),
        ("[Avez vous|As tu] fini ?", INFORMAL),
        ("[Ecoutez|Écoute]-moi.", INFORMAL),
        ("[Veuillez vous |Merci de t']asseoir.", INFORMAL),
        ("Tu sais que je [vous |t']aime.", INFORMAL),
        ("[Tu viens|Vous venez] avec [ton|votre] chien ?", FRIENDS),
        ("[Vous êtes prêts|Tu es prêt] ?", ONE_FRIEND),
    ],
)
def test_one_way(french, pair, tags):
    assert_turns(french, *sides(pair), tags)


@pytest.mark.parametrize(
    "text",
    [
        "J'ai un rendez-vous.",
        "Rendez-vous à midi devant la gare.",
        "Garde-à-vous !",
        "Il s'est tu.",
        "Il a changé de ton.",
        "Tiens, il pleut.",
        "Allez, on y va !",
        "Allez les Bleus !",
        "Je le tiens.",
        "Paul entre et regarde la table.",
        "Le train, comme toujours, arrive en retard.",
        "Cet homme qui, dit-on, habite ici.",
        "Nous, les elfes, ne sommes pas pressés.",
        "Des sacs, remplis de sable.",
        "Porte 12.",
        "Reste à savoir pourquoi.",
        "N'importe quoi.",
        "Entre nous, c'est faux.",
        "Gomez habite chez Sanchez.",
        "Les choses sont faites.",
        "Oui, Votre Honneur.",
        "Elle a crié : « Lève-toi, vous êtes tous en retard ! »",
    ],
)
def test_homographs_and_quotations_mark_nothing(french, text):
    assert french.read(text) == []
    assert french.rewrite(text, FORMAL) == french.rewrite(text, ONE_FRIEND) == []


@pytest.mark.parametrize(
    ("text", "source"),
    [
        ("Vous venez, vous deux ?", ""),
        ("L'un de vous ment.", ""),
        ("Vous êtes tous là ?", ""),
        ("Entrez, messieurs.", ""),
        ("Vous, les humains, vous mentez.", ""),
        ("Où vous êtes-vous rencontrés ?", ""),
        ("Vous êtes des idiots.", ""),
        ("Vous venez ?", "Are you guys coming?"),
    ],
)
def test_a_group_keeps_vous(french, text, source):
    assert french.rewrite(text, INFORMAL, source) == french.rewrite(text, ONE_FRIEND, source) == []
    assert marked_tags(french.read(text, source)).addressee_number == "plural"
    assert marked_tags(french.read(text, source)).formality is None


def test_a_plural_predicate_stops_the_assumption_of_one_person(french):
    assert french.rewrite("Vous êtes prêts ?", INFORMAL) == []


def test_a_plural_beside_tu_is_meant(french):
    assert french.rewrite("Tu sais que vous êtes fous ?", ONE_FRIEND) == []


def test_vous_is_formal_yet_fits_a_group(french):
    marks = french.read("Vous venez ?")
    assert marked_tags(marks) == FORMAL
    assert not any(mark.contradicts(FRIENDS) for mark in marks)
    assert marked_tags(french.read("Tu viens ?")) == ONE_FRIEND


def test_number_alone_does_not_make_vous_informal(french):
    assert french.rewrite("Vous venez ?", Tags(addressee_number="singular")) == []


def test_a_verb_that_looks_like_a_participle_is_not_made_a_possessive(french):
    her = Tags(addressee_gender="female", addressee_number="singular", formality="informal")
    assert versions(french, "Cessez d'être nerveux et dites à Paul la vérité.", her) == [
        "Cesse d'être nerveuse et dis à Paul la vérité."
    ]


def test_generic_you_is_left_alone(french):
    assert french.rewrite("Vous ne savez jamais.", ONE_FRIEND, "You never know.") == []


def test_the_english_tells_a_command_from_an_idiom(french):
    assert versions(french, "Rendez-vous !", INFORMAL, "Surrender!") == ["Rends-toi !"]
    assert versions(french, "Tiens.", FORMAL, "Here.") == ["Tenez."]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Votre tour.", ["Ton tour.", "Ta tour."]),
        ("Ce sont les vôtres.", ["Ce sont les tiens.", "Ce sont les tiennes."]),
        ("Votre maison.", ["Ta maison."]),
        ("Je veux que vous restiez.", ["Je veux que tu restes."]),
        ("Je comprends que vous pleuriez.", ["Je comprends que tu pleurais.", "Je comprends que tu pleures."]),
    ],
)
def test_several_rewrites_only_where_grammar_cannot_decide(french, text, expected):
    assert versions(french, text, INFORMAL) == expected


def test_an_edit_covers_one_word(french):
    text = "Je crois que vous avez perdu votre clé."
    (rewrite,) = french.rewrite(text, INFORMAL)
    assert [(text[edit.start : edit.end], edit.new) for edit in rewrite] == [
        ("vous", "tu"),
        ("avez", "as"),
        ("votre", "ta"),
    ]
